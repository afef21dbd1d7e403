"""The top of the player's own page: one next thing, the others that wait, and any habit."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

import htpy as h

from spiralshell.characters import CHARACTERS
from spiralshell.games import all_games, rules_for
from spiralshell.language import tr, trn
from spiralshell.session.seats import Person
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.study.lessons import basics_for
from spiralshell.study.topics import has_topic
from spiralshell.web.seams.actions import Action
from spiralshell.web.seams.commands import GO, PLAY_LEVEL, RESUME
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import button


class Suggestion(NamedTuple):
    label: str
    action: Action
    symbol: str


def today(storage: Storage, name: str, games: Sequence[SavedGame], habit: h.Node) -> h.Element:
    """`games` are the player's, with those that await a move first."""
    first, *others = _suggestions(storage, name, games)
    is_solved = storage.progress.has_solved_daily(name)
    return h.section("#today")[
        h.h2[tr("Today"), _week(storage)],
        button(*first, "primary"),
        h.div(".actions")[(button(*suggestion) for suggestion in others)],
        is_solved and h.p(".praise")[tr("Daily puzzle solved!")],
        habit,
    ]


def _suggestions(storage: Storage, name: str, games: Sequence[SavedGame]) -> Iterator[Suggestion]:
    """The most pressing first. There is always an opponent to play."""
    progress, waiting = storage.progress, next((g for g in games[:1] if g.awaits_you), None)
    if waiting:
        yield _resume(waiting)
    deck = storage.deck()
    if due := len(deck.due(name)):
        label = trn("Fix {count} mistake", "Fix {count} mistakes", due)
        yield Suggestion(label, GO(Route(Page.MISTAKES, name)), "undo")
    latest = storage.resumed(name)
    if latest and latest.moves and not (latest.result or latest.match):
        yield _resume(latest)
    crowns = progress.crowns(name)
    if not (crowns or all(progress.has_learned(name, each.id) for each in basics_for(name))):
        yield Suggestion(tr("Next lesson"), GO(Route(Page.LESSON, name)), "learn")
    if has_topic(name, "puzzles") and not progress.has_solved_daily(name):
        yield Suggestion(tr("Daily puzzle"), GO(Route(Page.PUZZLE, name, id="daily")), "puzzle")
    level = progress.next_level(name)
    yield Suggestion(tr("Play {name}", name=CHARACTERS[level].name), PLAY_LEVEL(level), "play")
    for other in all_games():
        if other != name and (due := len(deck.due(other))):
            title = rules_for(other).title
            label = trn(
                "{game}: fix {count} mistake", "{game}: fix {count} mistakes", due, game=title
            )
            yield Suggestion(label, GO(Route(Page.MISTAKES, other)), "undo")


def _resume(saved: SavedGame) -> Suggestion:
    seats = zip(saved.seats, narration.player_names(saved.seats), strict=True)
    other = next((name for seat, name in seats if not isinstance(seat, Person)), "")
    label = tr("Play on with {name}", name=other) if other else tr("Back to my game")
    return Suggestion(label, RESUME(saved.id), "play")


def _week(storage: Storage) -> h.Element:
    monday = storage.facts.today - date.fromordinal(storage.facts.today).weekday()
    played = [storage.progress.has_played_on(monday + day) for day in range(7)]
    label = trn("{count} day played this week", "{count} days played this week", sum(played))
    days = zip(tr("M T W T F S S").split(), played, strict=True)
    return h.span(".week", role="img", aria_label=label)[
        (
            h.span(class_={"played": is_played, "now": monday + day == storage.facts.today})[
                initial
            ]
            for day, (initial, is_played) in enumerate(days)
        )
    ]
