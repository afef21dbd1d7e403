"""The engine at a board: it values the moves, marks them, and plays a proof out."""

import htpy as h

from spiralshell.web.board.controller import BoardController
from spiralshell.web.board.picture import Picture, arrow_for
from spiralshell.web.screens.study import evaluation
from spiralshell.web.screens.study.book import BookPanel
from spiralshell.web.screens.study.evaluation import LINES
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.seams.commands import TAP
from spiralshell.web.shell.ui import Ui
from spiralshell.web.worker.client import EngineClient
from spiralshell.web.worker.protocol import MoveValue, MoveValues

SWITCH_ENGINE = Action("switch_engine")

_SECONDS = 30  # then it rests, to spare the battery
_SECONDS_IN_A_HURRY = 0.5
_PROOF_PACE = 0.9  # seconds for each move


class Advisor:
    def __init__(
        self, ui: Ui, engine: EngineClient, board: BoardController, book: BookPanel, is_on: bool
    ) -> None:
        self._book = book
        self._ui, self._engine, self._board, self.is_on = ui, engine, board, is_on
        self._found: MoveValues | None = None
        self._is_playing = False
        self.is_hurried = False  # a review waits for the engine

    @property
    def _values(self) -> list[MoveValue]:
        values = self._found["values"] if self._found else []
        found = self._book.listing(self._board.game)
        return evaluation.with_book(values, found) if found else values

    def think(self) -> None:
        """About the position that is now on the board."""
        self._found, self._is_playing = None, False
        self.think_on()

    def think_on(self) -> None:
        def deepened(found: MoveValues) -> None:
            if found["values"] and found["depth"] >= (self._found or found)["depth"]:
                self._found = found

        self._engine.cancel("values")
        if self.is_on and not self._board.game.result:
            seconds = _SECONDS_IN_A_HURRY if self.is_hurried else _SECONDS
            self._engine.value_moves(self._board.game, seconds, LINES, deepened)

    def render(self) -> h.Node:
        is_on = self.is_on and not self._engine.is_failing
        game, depth = self._board.game, self._found["depth"] if self._found else 0
        return evaluation.evaluation_view(game, self._values, depth, is_on, self._is_playing)

    def _leading(self, values: list[MoveValue]) -> list[MoveValue]:
        """The best few, unless most moves are as good: then none stands out."""
        equal = evaluation.equals(values)
        return [] if 2 * len(equal) > len(values) else equal or values[:LINES]

    def _destinations(self) -> dict[str, MoveValue]:
        """Unasked, as placements are, only the best few: all of them would bury the board."""
        game, cells, values = self._board.game, self._board.picker.cells, self._values
        leading = self._leading(values)
        ordinary = [] if leading else [value["moves"] for value in evaluation.equals(values)]
        found = evaluation.by_next_cell(game, values if cells else leading, cells)
        return {cell: value for cell, value in found.items() if value["moves"] not in ordinary}

    def drawn_on(self, picture: Picture) -> Picture:
        game, values = self._board.game, self._values
        badges = (evaluation.badge(*each, values[0]) for each in self._destinations().items())
        moves = [game.rules.read_move(line["moves"][0]) for line in self._leading(values)[:LINES]]
        arrows = [arrow_for(game, m, "other" if rank else "best") for rank, m in enumerate(moves)]
        arrows *= not self._board.held
        return picture._replace(badges=tuple(badges), arrows=tuple(arrows[::-1]))

    @on(TAP)
    def tap(self, cell: str) -> None:
        """The badges, for those who cannot see them."""
        self._board.tap(cell)
        if self._board.held:
            worth = (f"{to}, {evaluation.in_words(v)}." for to, v in self._destinations().items())
            self._ui.announce(" ".join([self._ui.announcement.strip(), *worth]))

    @on(SWITCH_ENGINE)
    def switch(self) -> None:
        self.is_on = not self.is_on
        self.think()

    @on(evaluation.FOLLOW)
    def follow(self, move: str) -> None:
        self._board.play(self._board.game.rules.read_move(move))

    @on(evaluation.PLAY_OUT)
    def play_out(self) -> None:
        self._is_playing = not self._is_playing
        self._play_on([])

    def _play_on(self, line: list[str]) -> None:
        """Where a proof's line stops short of the end, it waits for the proof of the rest."""
        if not line and self._values and evaluation.best_of(self._values)["mate"]:
            line = self._values[0]["moves"]
        if self._is_playing and line:
            self.follow(line[0])
            self._is_playing = not self._board.game.result
        if self._is_playing:
            self._ui.set_timer("proof", _PROOF_PACE, lambda: self._play_on(line[1:]))
