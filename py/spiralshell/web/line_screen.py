"""A board that steps back and forward through one line of moves."""

from abc import abstractmethod

from spiralshell.games import Game
from spiralshell.web.board_screen import BoardScreen


class LineScreen(BoardScreen):
    @property
    @abstractmethod
    def line(self) -> Game:
        """The game at its latest move."""

    @property
    def is_looking_back(self) -> bool:
        return self.shown is not self.line

    def on_back(self, _: str) -> None:
        self.display(self.shown.previous or self.shown)

    def on_forward(self, _: str) -> None:
        self.on_jump(str(self.shown.ply + 1))

    def on_first(self, _: str) -> None:
        self.on_jump("0")

    def on_last(self, _: str) -> None:
        self.display(self.line)

    def on_jump(self, ply: str) -> None:
        self.display(self.line.history[min(int(ply), self.line.ply)])
