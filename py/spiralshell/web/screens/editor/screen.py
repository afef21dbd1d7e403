"""Copy my board: the pieces are tapped in, and then a move is tried before the referee."""

import htpy as h

from spiralshell.errors import InvalidPosition
from spiralshell.formats.links import Link
from spiralshell.games import Game
from spiralshell.games.rules import Spent
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.storage.storage import Storage
from spiralshell.study.referee import would_spend
from spiralshell.web.board.controller import BoardController
from spiralshell.web.board.picture import Picture
from spiralshell.web.board.referee import BY_RULES, RefereeBoard, turn_to_whoever_is_touched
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
        self._copy = BoardController(ui, game, is_locked=lambda: True)
        self._copy.decorate = self._decorate
        self._referee = RefereeBoard(ui, game, self._adapt)
        self._use(self._copy)
        self._load(game)

    def _use(self, board: BoardController) -> None:
        self.board, self.components = board, (board, board.cursor)

    def _load(self, game: Game) -> None:
        self._setup, self._brush = Setup.of(game), game.rules.sides[0]
        self._edited()

    def _edited(self) -> None:
        self._typed, self._marked = "", list[str]()
        self._problem: Phrase | None = None
        try:
            self._game = self._setup.game()
        except InvalidPosition as problem:
            self._problem = problem.phrase  # and `_game` stays the last that was possible
        self._copy.show(self._game)
        self._referee.start_from(self._game)

    def title(self) -> str:
        return tr("Copy my board")

    def route(self) -> Route:
        return Route(Page.EDITOR, link=Link(self._game))

    @property
    def state(self) -> object:
        """The address cannot tell what was said from what is only assumed."""
        setup = self._setup
        said = [setup.turn is not None, setup.hands is not None, setup.is_placing]
        return [said, self.board is self._referee, self._referee.question]

    def restore(self, state: object) -> None:
        match state:
            case [[bool(has_turn), bool(has_hands), bool() | None as placing], is_trying, question]:
                setup = self._setup
                setup.turn = self._game.turn if has_turn else None
                setup.hands, setup.is_placing = setup.hands if has_hands else None, placing
                self._edited()
                if is_trying:
                    self._use(self._referee)
                    self._referee.ask_again(question)

    def render(self) -> h.Node:
        if self.board is self._referee:
            return view.trial_view(self._referee)
        board = self.board.state()._replace(error=self._ui.error_on_screen or self._problem)
        return view.copy_view(board, self._setup, self._brush, self._problem, self._typed)

    def _decorate(self, plain: Picture) -> Picture:
        """The pieces as they were put down, even where no game could have them so."""
        position = plain.rules.start if self._problem else plain.position
        pieces, marked = self._setup.pieces, tuple(self._marked)
        labelled = plain.labelled or bool(self._setup.spent)  # their list names cells
        return plain._replace(
            position=position, pieces=pieces, highlights=marked, labelled=labelled
        )

    # Copying.

    @on(commands.TAP)
    def tap(self, cell: str) -> None:
        self.board.cursor.cell = cell
        if self.board is self._referee:
            self._referee.tap(cell)
        elif self._brush == view.SPENT:
            self._mark(cell)
        else:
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
            setup.spend(Spent(lines[0], tuple(pieces)))
            self._edited()

    @on(view.FORGET)
    def forget(self, index: int) -> None:
        del self._setup.spent[index]
        self._edited()

    @on(view.BRUSH)
    def choose_brush(self, brush: str) -> None:
        self._brush, self._marked = brush, []

    @on(view.TURN)
    def choose_turn(self, side: str) -> None:
        self._setup.turn = side
        self._edited()

    @on(view.PLACING)
    def choose_phase(self, is_placing: bool) -> None:
        self._setup.is_placing, self._setup.hands = is_placing, None
        self._edited()

    @on(view.MORE)
    def more_in_hand(self, side: str) -> None:
        self._setup.add_to_hand(side, 1)
        self._edited()

    @on(view.FEWER)
    def fewer_in_hand(self, side: str) -> None:
        self._setup.add_to_hand(side, -1)
        self._edited()

    @on(view.CLEAR)
    def clear(self) -> None:
        self._load(Setup(self._setup.rules, {}, []).game())

    @on(view.TYPE)
    def type_text(self, text: str) -> None:
        self._typed = text.strip()

    @on(view.READ_TEXT)
    def read_text(self, fields: Fields) -> None:
        self._load(Game(self._game.variant, fields["position"]))

    # Trying a move.

    @on(view.TRY)
    def try_a_move(self) -> None:
        self._read_typed()
        self._use(self._referee)
        self._edited()

    @on(view.EDIT)
    def edit(self) -> None:
        self._use(self._copy)
        self._edited()

    def _adapt(self, game: Game, cell: str) -> Game:
        if game.rules.pieces(game.position) == self._setup.pieces and not game.ply:
            return self._setup.for_a_move_from(cell).game()
        return turn_to_whoever_is_touched(game, cell)

    @on(BY_RULES)
    def judge_by(self, variant: str) -> None:
        self._referee.judge_by(variant)
        self._setup.rules = self._referee.game.rules
        self._game = self._setup.game()

    @on(view.ALREADY_MADE)
    def already_made(self) -> None:
        """A real board does not show which open mills have been used."""
        ruling = self._referee.ruling
        if not (ruling and (mill := would_spend(ruling))):
            return
        rules, position = ruling.game.rules, ruling.game.position
        if rules.pieces(position) == self._setup.pieces:
            self._setup.spend(mill)
            self._edited()
        position = rules.with_spent(position, [*rules.spent(position), mill])
        self._referee.judge(Game(rules.variant, str(position)), ruling.move._replace(taken=None))

    # Going on from there.

    @on(commands.ANALYSE)
    def analyse(self) -> None:
        self._read_typed()
        self._ui.go(Route(Page.ANALYSIS, link=Link(self.board.game)))

    @on(commands.PLAY_ON)
    def play_on(self) -> None:
        self._read_typed()
        if not self.board.game.result:
            self._ui.open(NewGame(self._ui, self._storage, self.board.game, plays_on=True))

    def _read_typed(self) -> None:
        """What has been typed counts, even without Enter."""
        if self._typed:
            self.read_text({"position": self._typed})
