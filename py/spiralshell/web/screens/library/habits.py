"""The mistake that a player makes most often, counted over their latest games."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import htpy as h

from spiralshell.games import Game, rules_for
from spiralshell.language import tr
from spiralshell.storage import reviewing
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.study.themes import themes_for
from spiralshell.web.seams.commands import GO
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button
from spiralshell.web.worker.reviewer import Reviewer

_FEWEST_GAMES, _FEWEST_TIMES = 5, 3  # before anything is called a habit


class _Played(NamedTuple):
    game: Game
    side: str
    created: int


class Habits:
    """A game counts whether or not its review was opened: the worker catches up here."""

    def __init__(self, ui: Ui, storage: Storage, reviewer: Reviewer, game_name: str) -> None:
        self._ui, self._storage, self._reviewer, self._name = ui, storage, reviewer, game_name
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
        """One game at a time, with the page drawn in between."""

        def reviewed() -> None:
            themes = self._reviewer.of(played.game).themes(played.side)
            self._storage.deck().note_themes(self._name, played.created, themes)
            self._waiting = [each for each in self._waiting if each is not played]
            self._review_next()

        if self._waiting:
            played = self._waiting[0]
            self._ui.set_timer("habits", 0, lambda: self._reviewer.ask(played.game, then=reviewed))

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
