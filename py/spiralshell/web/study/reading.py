"""A finished line of play to step through. Touching the board goes to the next move."""

from typing import TYPE_CHECKING

from spiralshell.formats.links import Link
from spiralshell.games import Game, Move
from spiralshell.web.line_screen import LineScreen
from spiralshell.web.requests import page_link

if TYPE_CHECKING:
    from spiralshell.web.app import App


class ReadingScreen(LineScreen):
    def __init__(self, app: "App", line: Game, shown: Game) -> None:
        super().__init__(app, shown)
        self._line = line

    @property
    def line(self) -> Game:
        return self._line

    def accepts_moves(self) -> bool:
        return False

    def refuse_input(self) -> None:
        self.on_forward("")

    def make_move(self, move: Move) -> None:
        raise AssertionError("this board takes no moves")

    def on_analyse(self, _: str) -> None:
        self.app.open(page_link("analysis", Link(self.line), self.shown.ply))
