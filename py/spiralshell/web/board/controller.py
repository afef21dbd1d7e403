"""A board that takes moves, by tap, drag, keyboard or notation, and reports each whole one."""

from collections.abc import Callable

from spiralshell.errors import IllegalMove, SpiralShellError
from spiralshell.formats.limits import MAX_MOVES, TOO_MANY_MOVES
from spiralshell.games import Game, Move
from spiralshell.games.look import Mark, look_for
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.storage.settings import Switch
from spiralshell.web.board.annotations import Annotations
from spiralshell.web.board.cursor import Cursor
from spiralshell.web.board.drawing import marks_of
from spiralshell.web.board.picker import Picker
from spiralshell.web.board.picture import Picture, picture_of
from spiralshell.web.board.premove import Premove
from spiralshell.web.board.stage import NEXT_MARK, TYPE_MOVE, BoardState
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import Action, ActionWith, Fields, on
from spiralshell.web.seams.platform import Sound
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets import narration

SKETCH = ActionWith[list[str]]("sketch", str.split, " ".join)  # from a cell, to a cell
FINISH_SKETCH = Action("finish_sketch")


class BoardController:
    def __init__(
        self,
        ui: Ui,
        game: Game,
        on_move: Callable[[Move], object] = lambda _: None,
        is_locked: Callable[[], bool] = lambda: False,
        on_locked_input: Callable[[], object] = lambda: None,
    ) -> None:
        self._ui, self._on_move = ui, on_move
        self._is_locked, self._on_locked_input = is_locked, on_locked_input
        self.picker = Picker(game)
        self.premove = Premove()  # a screen with an opponent gives it one that knows who waits
        self.is_turned = False
        self.cursor = Cursor(ui, lambda: self.game.rules.name, lambda: self.is_turned)
        self._annotations = Annotations()
        self._arrived_at: str | None = None  # where the piece already is, by drag or half a move
        self._lit: Mark | None = None
        self._is_typed_to = False  # then the cells need their names
        self.decorate: Callable[[Picture], Picture] = lambda plain: plain
        self.picture = picture_of(game)  # as `state` last gave it to a view, to go in its slot

    @property
    def game(self) -> Game:
        """As the board shows it."""
        return self.picker.game

    @property
    def takes_moves(self) -> bool:
        return not (self.game.result or self._is_locked())

    @property
    def side(self) -> str | None:
        """Whose pieces can be picked up."""
        return self.game.turn if self.takes_moves else self.premove.side()

    @property
    def held(self) -> str | None:
        """The cell of the piece that has been picked up."""
        return self.picker.cells[-1] if self.picker.cells else self.premove.held

    def can_pick_up(self, cell: str) -> bool:
        if self.takes_moves:
            return not self.picker.awaiting_removal and self.picker.can_pick_up(cell)
        return self.premove.can_pick_up(self.game, cell)

    def answers(self, cell: str) -> bool:
        """Whether a tap here begins a move, now or as a premove."""
        if cell == self.held or self._can_place_on(cell):
            return True
        return self.premove.can_place_on(self.game, cell)

    def show(self, game: Game) -> None:
        """Put a game on the board, playing the move out if it is one on or back."""
        before, self.picker, self._lit = self.game, Picker(game), None
        arrived_at, self._arrived_at = self._arrived_at, None
        held, early = self.premove.held, self.premove.cells
        self.premove.cancel()
        self._annotations.clear()
        if game.previous is before:
            self.play_out(arrived_at)
            if held and self.picker.can_pick_up(held):
                self.picker.cells = (held,)
            elif early and not held:  # once the screen has taken in the reply
                self._ui.set_timer("premove", 0, lambda: self._play_premove(game, early))
        elif before.previous is game and before.last_move:
            self._glide(game.rules.path(game.position, before.last_move)[::-1])
        if game is not before and (game.last_move or before.last_move):
            self._ui.announce(f"{narration.last_move(game)} {narration.remark(game)}".strip())

    def _play_premove(self, game: Game, cells: tuple[str, ...]) -> None:
        """One that the reply has made illegal is dropped without a word."""
        is_legal = any(move.cells[: len(cells)] == cells for move in self.picker.candidates)
        if is_legal and self.game is game and self.takes_moves:
            self.picker.cells = cells[:-1]
            self.tap(cells[-1])

    def play_out(self, arrived_at: str | None = None) -> None:
        """The last move, in motion and sound."""
        game, move, before = self.game, self.game.last_move, self.game.previous
        if not (move and before):
            return
        if move.target != arrived_at:
            self._glide(game.rules.path(before.position, move))
        sound: Sound = "move"
        if move.taken:
            pile = f'[data-{"hand" if game.rules.taken_pieces_return else "tray"}="{game.turn}"]'
            self._ui.after_drawing(lambda: self._ui.platform.fly("#taken", pile))
            sound = "take" if move.target in (move.taken, arrived_at) else "mill"
        self._ui.sound(sound)

    def state(self) -> BoardState:
        picker = self.picker if self.takes_moves else None
        advice, error = picker.advice if picker else None, self._ui.error_on_screen
        labelled = self._is_typed_to or self._ui.settings.is_on(Switch.COORDINATES)
        picture = picture_of(self.game, picker)._replace(lit=self._lit)
        picture = picture._replace(labelled=labelled, style=self._ui.settings.board)
        if self.premove.target:
            picture = picture._replace(pending=self.premove.cells)
            advice = Phrase("Your move will be played in a moment, if the rules allow it.")
        elif self.premove.held:
            picture = picture._replace(selected=self.premove.held)
        picture = self.decorate(picture)
        self.picture = picture._replace(arrows=picture.arrows + self._annotations.arrows)
        return BoardState(self.game, self.picture, advice, error, self.is_turned, self._ui.notices)

    @on(commands.TAP)
    def tap(self, cell: str) -> None:
        self._annotations.clear()
        self.cursor.cell, picker = cell, self.picker
        padlocks = [mark for mark in self._marks if mark.padlock == cell]
        if padlocks and not (self.held or self._can_place_on(cell)):
            self._light(next((mark for mark in padlocks if mark != self._lit), None))
            return
        if self._is_locked():
            if not self.premove.tap(self.game, cell, is_drop=self._arrived_at == cell):
                self._on_locked_input()
            return
        self._lit = next((mark for mark in padlocks if mark.barred == self.held), None)
        try:
            move = picker.tap(cell)
        except IllegalMove:
            self._ui.sound("refusal")
            raise
        if move:
            self.play(move)
        elif half_move := picker.awaiting_removal:
            self._ui.announce(tr(picker.advice))
            self._ui.sound("mill")
            if self._arrived_at != cell:
                self._arrived_at = cell
                self._glide(self.game.rules.path(self.game.position, half_move))
        else:
            self._picked_up()

    def _can_place_on(self, cell: str) -> bool:
        return self.takes_moves and any(move.cells[0] == cell for move in self.picker.candidates)

    def _picked_up(self) -> None:
        self._arrived_at = self._lit = None
        if self.held:
            self._ui.announce(tr(self.picker.advice))
            self._light(next((mark for mark in self._marks if mark.barred == self.held), None))

    @property
    def _marks(self) -> list[Mark]:
        return marks_of(self.game.rules.name, self.game.position)

    def _light(self, mark: Mark | None) -> None:
        self._lit = mark
        if mark:
            self._ui.announce(tr(mark.spoken))

    @on(commands.DROP)
    def drop(self, cell: str) -> None:
        if not cell:
            self.cancel()
            return
        self._arrived_at = cell
        try:
            self.tap(cell)
        finally:
            self._arrived_at = cell if self.picker.awaiting_removal else None

    @on(commands.CANCEL)
    def cancel(self) -> None:
        self.picker.cancel()
        self.premove.cancel()
        self._arrived_at = self._lit = None

    def undo_half_move(self) -> bool:
        """A mill that awaits its removal is taken back first. False if there is none."""
        if is_half_made := bool(self.picker.awaiting_removal):
            self.cancel()
        return is_half_made

    @on(SKETCH)
    def sketch(self, cells: list[str]) -> None:
        self._annotations.sketch(cells)

    @on(FINISH_SKETCH)
    def finish_sketch(self) -> None:
        self._annotations.finish()

    @on(commands.TURN_BOARD)
    def turn(self) -> None:
        self.is_turned = not self.is_turned

    @on(NEXT_MARK)
    def next_mark(self) -> None:
        """Lights each in turn, and then none."""
        marks = [None, *self._marks, None]
        following = marks[marks.index(self._lit) + 1]
        self.cancel()
        self._light(following)

    @on(TYPE_MOVE)
    def type_move(self, fields: Fields) -> None:
        self._is_typed_to = True
        text = fields["move"].strip()
        if self._is_locked():
            self._on_locked_input()  # which may unlock it, by going to the latest move
        if text and not self._is_locked():
            move = self.picker.read(text)
            self.cancel()
            self.play(move)

    @on(commands.FOCUS_ENTRY)
    def focus_entry(self) -> None:
        self._is_typed_to = True
        self._ui.focus("#typed")

    @on(commands.READ_POSITION)
    def read_position(self) -> None:
        marks = [tr(mark.spoken) for mark in self._marks]
        self._ui.announce(" ".join([narration.position(self.game), *marks]))

    @on(commands.READ_LAST_MOVE)
    def read_last_move(self) -> None:
        told = narration.directions(self.game, self.is_turned)
        self._ui.announce(narration.last_move(self.game), aloud=told)

    def play(self, move: Move) -> None:
        if self.game.ply >= MAX_MOVES:
            raise SpiralShellError(TOO_MANY_MOVES, limit=MAX_MOVES)
        self._on_move(move)

    def _glide(self, path: tuple[str, ...]) -> None:
        centres = look_for(self.game.rules.name).centres
        end_x, end_y = centres[path[-1]]
        offsets = [(centres[cell][0] - end_x, centres[cell][1] - end_y) for cell in path]
        self._ui.after_drawing(lambda: self._ui.platform.glide(f"#piece-{path[-1]} > g", offsets))
