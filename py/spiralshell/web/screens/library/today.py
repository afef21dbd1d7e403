"""The top of the player's own page: what to do next. On a new day, Play says it too."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

import htpy as h

from spiralshell.characters import CHARACTERS
from spiralshell.games import all_games, rules_for
from spiralshell.language import tr, trn
from spiralshell.phrases import Phrase
from spiralshell.session.seats import Person
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.study.beginner import LOW_LEVELS
from spiralshell.study.lessons import basics_for
from spiralshell.study.topics import has_topic
from spiralshell.web.seams.actions import Action
from spiralshell.web.seams.commands import GO, PLAY_LEVEL, RESUME
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.notices import Notice
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import button
from spiralshell.web.widgets.portraits import prize


class Suggestion(NamedTuple):
    label: str
    action: Action
    symbol: str
    news: str = ""  # how the greeting names it, if it is waiting


def today(storage: Storage, name: str, games: Sequence[SavedGame], habit: h.Node) -> h.Element:
    """`games` are the player's, with those that await a move first."""
    first, *others = _suggestions(storage, name, games)
    is_solved, wins = storage.progress.has_solved_daily(name), storage.progress.wins(name)
    first_win = len(wins) == 1 and tr(
        "Your first win: you beat {name}!", name=CHARACTERS[wins[0]].name
    )
    return h.section("#today")[
        h.h2[tr("Today"), _week(storage)],
        first_win
        and h.p("#first-win.end.party")[prize(bool(storage.progress.crowns(name))), first_win],
        button(*first[:3], "primary"),
        h.div(".actions")[(button(*suggestion[:3]) for suggestion in others)],
        is_solved and h.p(".praise")[tr("Daily puzzle solved!")],
        habit,
    ]


def greeting(storage: Storage, name: str, shown_id: str) -> Notice | None:
    """It leads to the one thing that waits, or else to the list. A friend's move comes first."""
    waiting = [
        each for each in _suggestions(storage, name, storage.library.awaiting()) if each.news
    ]
    if not waiting or any(each.action == RESUME(shown_id) for each in waiting):
        return None
    text = Phrase("Waiting for you: {things}.", things=", ".join(each.news for each in waiting))
    action = waiting[0].action if len(waiting) == 1 else GO(Route(Page.GAMES, name))
    return Notice(text, (Phrase("Go"), action), stays=True)


def _suggestions(storage: Storage, name: str, games: Sequence[SavedGame]) -> Iterator[Suggestion]:
    """The most pressing first. There is always an opponent to play."""
    progress, deck, level = storage.progress, storage.deck(), storage.next_level(name)
    if games and (waiting := games[0]).awaits_you:
        friend = _opponent(waiting)
        news = tr("your game with {name}", name=friend) if friend else tr("your game by link")
        yield _resume(waiting)._replace(news=news)
    if due := len(deck.due(name)):
        label = trn("Fix {count} mistake", "Fix {count} mistakes", due)
        news = trn("{count} mistake to fix", "{count} mistakes to fix", due)
        yield Suggestion(label, GO(Route(Page.MISTAKES, name)), "undo", news)
    latest = storage.resumed(name)
    if latest and latest.moves and not (latest.result or latest.match):
        yield _resume(latest)
    knows_rules = progress.wins(name) or level not in LOW_LEVELS
    if not (knows_rules or all(progress.has_learned(name, each.id) for each in basics_for(name))):
        yield Suggestion(tr("Next lesson"), GO(Route(Page.LESSON, name)), "learn")
    pastimes = [
        Suggestion(tr("Play {name}", name=CHARACTERS[level].name), PLAY_LEVEL(level), "play")
    ]
    if has_topic(name, "puzzles") and not progress.has_solved_daily(name):
        route = Route(Page.PUZZLE, name, id="daily")
        daily = Suggestion(tr("Daily puzzle"), GO(route), "puzzle", tr("the daily puzzle"))
        pastimes.insert(0 if progress.has_tried_puzzles(name) else 1, daily)
    yield from pastimes
    for other in all_games():
        if other != name and (due := len(deck.due(other))):
            game = rules_for(other).title
            label = trn(
                "{game}: fix {count} mistake", "{game}: fix {count} mistakes", due, game=game
            )
            news = trn("{count} mistake in {game}", "{count} mistakes in {game}", due, game=game)
            yield Suggestion(label, GO(Route(Page.MISTAKES, other)), "undo", news)


def _opponent(saved: SavedGame) -> str:
    seats = zip(saved.seats, narration.player_names(saved.seats), strict=True)
    return next((name for seat, name in seats if not isinstance(seat, Person)), "")


def _resume(saved: SavedGame) -> Suggestion:
    other = _opponent(saved)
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
