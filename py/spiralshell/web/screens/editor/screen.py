"""What the editor does."""

import htpy as h

from spiralshell.errors import InvalidPosition
from spiralshell.formats.links import Link
from spiralshell.games import Game
from spiralshell.games.rules import Spent
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.storage.storage import Storage
from spiralshell.web.board.controller import BoardController
from spiralshell.web.board.picture import Picture
from spiralshell.web.dialogs.new_game import NewGame
from spiralshell.web.screens.editor import view
from spiralshell.web.screens.editor.setup import Setup
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import Fields, on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui


class Editor(Screen):
    section = Page.LEARN

    def __init__(self, ui: Ui, storage: Storage, game: Game) -> None:
        self._ui, self._storage = ui, storage
        self.board = BoardController(ui, game, is_locked=lambda: True)
        self.board.decorate = self._decorate
        self.components = (self.board, self.board.cursor)
        self._load(game)

    def _load(self, game: Game) -> None:
        self._setup, self._brush = Setup.of(game), game.rules.sides[0]
        self._edited()

    def _edited(self) -> None:
        self._typed, self._marked = "", list[str]()
        self._problem: Phrase | None = None
        try:
            self._game = Game(self._setup.rules.variant, str(self._setup.position()))
        except InvalidPosition as problem:
            self._problem = problem.phrase  # and `_game` stays the last that was possible
        self.board.show(self._game)

    def title(self) -> str:
        return tr("Set up a position")

    def route(self) -> Route:
        return Route(Page.EDITOR, link=Link(self._game))

    def render(self) -> h.Node:
        board = self.board.state()._replace(error=self._ui.error_on_screen or self._problem)
        return view.editor_view(board, self._setup, self._brush, self._problem, self._typed)

    def _decorate(self, plain: Picture) -> Picture:
        """The pieces as they were put down, even where no game could have them so."""
        rules, marked = plain.rules, tuple(self._marked)
        position = rules.start if self._problem else plain.position
        return Picture(rules, position, self._setup.pieces, highlights=marked, labelled=True)

    @on(commands.TAP)
    def tap(self, cell: str) -> None:
        self.board.cursor.cell = cell
        if self._brush == view.SPENT:
            self._mark(cell)
            return
        if self._setup.take_off(cell) != self._brush:
            self._setup.put(cell, self._brush)
        self._edited()

    def _mark(self, cell: str) -> None:
        """A spent mill is three pieces of one side, then two points of its line."""
        setup, marked = self._setup, [*self._marked, cell]
        pieces, points = sorted(set(marked[:3])), set(marked[3:])
        sides = {setup.pieces.get(piece) for piece in pieces}
        lines = [name for name, line in setup.rules.lines.items() if points <= set(line)]
        if len(pieces) < len(marked[:3]) or len(sides) > 1 or None in sides:
            self._marked = []
            self._ui.refuse(Phrase("Choose three pieces of one colour."))
        elif not lines or len(points) < len(marked[3:]):
            self._marked = marked[:3]
            self._ui.refuse(Phrase("Choose two points on one line."))
        elif len(points) < 2:
            self._marked = marked
        else:
            setup.spent = sorted({*setup.spent, Spent(lines[0], tuple(pieces))})
            self._edited()

    @on(view.FORGET)
    def forget(self, index: int) -> None:
        del self._setup.spent[index]
        self._edited()

    @on(commands.CHOOSE_GAME)
    def choose_game(self, variant: str) -> None:
        self._load(Game(variant))

    @on(view.BRUSH)
    def choose_brush(self, brush: str) -> None:
        self._brush, self._marked = brush, []

    @on(view.TURN)
    def choose_turn(self, side: str) -> None:
        self._setup.turn = side
        self._edited()

    @on(view.MORE)
    def more_in_hand(self, side: str) -> None:
        self._setup.hands[side] += 1
        self._edited()

    @on(view.FEWER)
    def fewer_in_hand(self, side: str) -> None:
        self._setup.hands[side] -= 1
        self._edited()

    @on(view.CLEAR)
    def clear(self) -> None:
        for cell in list(self._setup.pieces):
            self._setup.take_off(cell)
        self._edited()

    @on(view.TYPE)
    def type_text(self, text: str) -> None:
        self._typed = text.strip()

    @on(view.READ_TEXT)
    def read_text(self, fields: Fields) -> None:
        self._load(Game(self._game.variant, fields["position"]))

    @on(commands.ANALYSE)
    def analyse(self) -> None:
        self._ui.go(Route(Page.ANALYSIS, link=Link(self._wanted())))

    @on(commands.PLAY_ON)
    def play_on(self) -> None:
        if not self._wanted().result:
            self._ui.open(NewGame(self._ui, self._storage, self._game, plays_on=True))

    def _wanted(self) -> Game:
        """What has been typed counts, even if it was not set."""
        if self._typed:
            self.read_text({"position": self._typed})
        return self._game
