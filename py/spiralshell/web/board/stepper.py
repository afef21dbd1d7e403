"""Steps a board back and forward through one line of moves."""

from collections.abc import Callable

from spiralshell.games import Game
from spiralshell.web.board.controller import BoardController
from spiralshell.web.seams.actions import on
from spiralshell.web.seams.commands import BACK, FIRST, FORWARD, JUMP, LAST


class Stepper:
    def __init__(
        self,
        board: BoardController,
        line: Callable[[], Game],
        on_step: Callable[[], object] = lambda: None,
    ) -> None:
        self.board, self._line, self._on_step = board, line, on_step
        self.components = (board, board.cursor, self)

    @property
    def is_looking_back(self) -> bool:
        return self.board.game is not self._line()

    @on(JUMP)
    def jump(self, ply: int) -> None:
        line = self._line()
        self.board.show(line.history[max(0, min(ply, line.ply))])
        self._on_step()

    @on(BACK)
    def back(self) -> None:
        if not self.board.undo_half_move():
            self.jump(self.board.game.ply - 1)

    @on(FORWARD)
    def forward(self) -> None:
        self.jump(self.board.game.ply + 1)

    @on(FIRST)
    def first(self) -> None:
        self.jump(0)

    @on(LAST)
    def last(self) -> None:
        self.jump(self._line().ply)
