"""A screen with a board that takes moves: by tap, drag, keyboard or notation."""

import json
from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

import htpy as h

from spiralshell.errors import IllegalMove, SpiralShellError
from spiralshell.formats.limits import MAX_MOVES, TOO_MANY_MOVES
from spiralshell.games import Game, Move, Result
from spiralshell.games.look import look_for
from spiralshell.language import say
from spiralshell.web import narration
from spiralshell.web.cell_screen import CellScreen
from spiralshell.web.picker import Picker
from spiralshell.web.views import board
from spiralshell.web.views.picture import Picture, picture_of

if TYPE_CHECKING:
    from spiralshell.web.app import App


class BoardScreen(CellScreen):
    keys: ClassVar[Mapping[str, str]] = {
        "Escape": "cancel",
        "ArrowLeft": "back",
        "ArrowRight": "forward",
        "Home": "first",
        "End": "last",
        "b": "focus_board",
        "m": "focus_entry",
        "p": "read_position",
        "l": "read_last_move",
        "h": "hint",
        "u": "take_back",
    }

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.picker = Picker(game)
        self.moves_typed = 0
        self._arrived_at: str | None = None  # where the piece already is, by drag or half a move

    @property
    def shown(self) -> Game:
        """The game as the board shows it."""
        return self.picker.game

    @property
    def game_name(self) -> str:
        return self.shown.rules.name

    @abstractmethod
    def make_move(self, move: Move) -> None:
        """The player made this legal move in `shown`."""

    def accepts_moves(self) -> bool:
        return not self.shown.result

    def refuse_input(self) -> None:
        """Called when the board is touched while it takes no moves."""

    def display(self, game: Game) -> None:
        """Put a game on the board, gliding the piece if it is one move on or back."""
        before, self.picker = self.shown, Picker(game)
        arrived_at, self._arrived_at = self._arrived_at, None
        if game.previous is before and game.last_move:
            if game.last_move.target != arrived_at:
                self._glide(game.rules.path(before.position, game.last_move))
            self.app.sound("end" if game.result else "take" if game.last_move.taken else "move")
        elif before.previous is game and before.last_move:
            self._glide(game.rules.path(game.position, before.last_move)[::-1])
        if game is not before:
            self.app.announce(f"{narration.last_move(game)} {self.remark()}".strip())

    def remark(self) -> str:
        """Why the last move was allowed, if it may have surprised."""
        game = self.shown
        if not (game.previous and game.last_move):
            return ""
        remark = game.rules.remark(game.previous.position, game.last_move)
        return say(remark) if remark else ""

    def picture(self) -> Picture:
        picture = picture_of(self.shown, self.picker if self.accepts_moves() else None)
        return picture._replace(labelled=self.app.preferences.is_on("coordinates"))

    def board(self, picture: Picture, result: Result | None) -> h.Node:
        return board.live_board(picture, self.shown.position, result, self.cursor)

    def on_tap(self, cell: str) -> None:
        self.cursor = cell
        if not self.accepts_moves():
            self.refuse_input()
            return
        try:
            move = self.picker.tap(cell)
        except IllegalMove:
            self.app.sound("refusal")
            raise
        if move:
            self.submit(move)
        elif not self.picker.cells:
            self._arrived_at = None
        else:
            self.app.announce(say(self.picker.advice))
            half_move = self.picker.awaiting_removal
            if half_move and self._arrived_at != cell:
                self._arrived_at = cell
                self._glide(self.shown.rules.path(self.shown.position, half_move))

    def on_drop(self, cell: str) -> None:
        """A piece was dragged here from the board or the hand. No cell means off the board."""
        if not cell:
            self.on_cancel("")
            return
        self._arrived_at = cell
        try:
            self.on_tap(cell)
        finally:
            self._arrived_at = cell if self.picker.awaiting_removal else None

    def on_cancel(self, _: str) -> None:
        self.picker.cancel()
        self._arrived_at = None

    def on_type_move(self, form: str) -> None:
        text = "".join(json.loads(form)["move"].lower().replace("×", "x").split())
        if not self.accepts_moves():
            self.refuse_input()
        elif text:
            move = self.shown.rules.read_move(text)
            self.shown.play(move)  # raises with the reason
            self.moves_typed += 1
            self.on_cancel("")
            self.submit(move)
            self.on_focus_entry("")

    def on_focus_board(self, _: str) -> None:
        self.app.focus('#board [tabindex="0"]')

    def on_focus_entry(self, _: str) -> None:
        self.app.focus(".entry input")

    def on_read_position(self, _: str) -> None:
        legend = look_for(self.game_name).legend(self.shown.position)
        self.app.announce(" ".join([narration.position(self.shown), *map(say, legend[1:])]))

    def on_read_last_move(self, _: str) -> None:
        self.app.announce(narration.last_move(self.shown))

    def submit(self, move: Move) -> None:
        if self.shown.ply >= MAX_MOVES:
            raise SpiralShellError(TOO_MANY_MOVES, limit=MAX_MOVES)
        self.make_move(move)

    def _glide(self, path: tuple[str, ...]) -> None:
        centres = look_for(self.game_name).centres
        end_x, end_y = centres[path[-1]]
        offsets = [(centres[cell][0] - end_x, centres[cell][1] - end_y) for cell in path]
        self.app.after_drawing(lambda: self.app.platform.glide(f"#piece-{path[-1]} > g", offsets))
