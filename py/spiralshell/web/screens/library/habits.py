"""The mistake that a player makes most often, counted over their latest games."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import htpy as h

from spiralshell.games import Game, rules_for
from spiralshell.language import tr
from spiralshell.storage import reviewing
from spiralshell.storage.reviews import Reviews
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.study.appraisal import Coaching
from spiralshell.study.themes import themes_for
from spiralshell.web.seams.commands import GO
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.widgets.controls import button
from spiralshell.web.worker.client import EngineClient

_FEWEST_GAMES, _FEWEST_TIMES = 5, 3  # before anything is called a habit


class _Played(NamedTuple):
    game: Game
    side: str
    created: int


class Habits:
    """A game counts whether or not its review was opened: the worker catches up here."""

    def __init__(self, storage: Storage, engine: EngineClient, game_name: str) -> None:
        self._storage, self._engine, self._name = storage, engine, game_name
        self._waiting: list[_Played] = []

    def count(self, games: Iterable[SavedGame]) -> None:
        deck, name = self._storage.deck(), self._name
        whole = (g for g in games if g.is_final and g.moves and not (g.start or g.record))
        ours = (saved for saved in whole if rules_for(saved.variant).name == name)
        noted, begun = deck.recent_themes(name), {saved.created: saved for saved in ours}
        latest = deck.latest({*noted, *begun})
        waiting = [*self._replayed(begun[created] for created in latest if created not in noted)]
        is_enough = len(waiting) + len(noted) >= _FEWEST_GAMES
        self._waiting = waiting if is_enough and themes_for(name) else []
        self._review_next()

    def _replayed(self, games: Iterable[SavedGame]) -> Iterator[_Played]:
        for saved in games:
            session = self._storage.library.replayed(saved)
            if session and (side := reviewing.own_side(self._storage, saved)):
                yield _Played(session.game, side, saved.created)

    def _review_next(self) -> None:
        def progressed(coaching: Coaching) -> None:
            if (findings := coaching["findings"]) and played in self._waiting:
                Reviews(self._storage.store).keep(played.game, played.side, findings)
                reviewing.note_themes(self._storage.deck(), played.game, findings, played.created)
                self._waiting.remove(played)
                self._review_next()

        if self._waiting:
            played = self._waiting[0]
            self._engine.coach(played.game, played.side, progressed)

    def render(self) -> h.Node:
        """Its place is kept while it counts, so that nothing moves under a finger."""
        box, games = h.p("#habit.advice.remark"), self._storage.deck().recent_themes(self._name)
        if self._waiting:
            return box[tr("I am looking through your last games…")]
        times = Counter(str(theme) for themes in games.values() for theme in themes)
        theme = max(themes_for(self._name), key=lambda theme: times[theme.id], default=None)
        if not theme or len(games) < _FEWEST_GAMES:
            return None
        if times[theme.id] < _FEWEST_TIMES:
            return box[tr("I found no bad habit in your last {games} games.", games=len(games))]
        words = tr(
            "In {count} of your last {games} games, {habit}",
            count=times[theme.id],
            games=len(games),
            habit=theme.habit,
        )
        drill = GO(Route(Page.PUZZLE, self._name, id=f"theme-{theme.id}"))
        return box[words, button(tr("Practise"), drill, style="small")]
