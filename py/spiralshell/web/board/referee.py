"""A board on which either side may try any move, and is told whether the rules allow it."""

from collections.abc import Callable

import htpy as h

from spiralshell.errors import IllegalMove, SpiralShellError
from spiralshell.games import Game, Move, reasons
from spiralshell.language import tr
from spiralshell.study.referee import Ruling, completions, rule_on, under
from spiralshell.web.board.controller import BoardController
from spiralshell.web.board.figures import source_label
from spiralshell.web.board.picture import Picture, refused_arrow
from spiralshell.web.board.stage import status_line
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import ActionWith, on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import choices, link

BY_RULES = ActionWith("by_rules", str)  # a variant
_NOT_YET_A_MOVE = (reasons.PICK_FIRST.code, reasons.NOT_YOURS.code, reasons.GAME_OVER.code)


def turn_to_whoever_is_touched(game: Game, cell: str) -> Game:
    rules, position = game.rules, game.position
    pieces = rules.pieces(position)
    if pieces.get(cell, game.turn) == game.turn:
        return game
    hands = {side: rules.in_hand(position, side) for side in rules.sides}
    passed = rules.with_spent(rules.set_up(pieces, pieces[cell], hands), rules.spent(position))
    return Game(game.variant, str(passed))


class RefereeBoard(BoardController):
    def __init__(
        self, ui: Ui, game: Game, adapt: Callable[[Game, str], Game] = turn_to_whoever_is_touched
    ) -> None:
        """`adapt` gives the game in which to try a move that starts on this cell."""
        super().__init__(ui, game, self._allow)
        self._adapt, self._asked = adapt, game
        self.ruling: Ruling | None = None
        self.decorate = self.with_ruling

    def start_from(self, game: Game) -> None:
        self.ruling = None
        self.show(game)

    def judge(self, game: Game, move: Move) -> None:
        """Play the move as far as it goes, or show why it cannot be played."""
        self.start_from(game)
        self._rule(game, move)
        legal = completions(game, move)
        if len(legal) == 1 and legal[0].cells == move.cells:
            self.show(game.play(legal[0]))
        elif legal:
            self.picker.cells = move.cells

    def _rule(self, game: Game, move: Move) -> None:
        self._asked, self.ruling = game, rule_on(game, move)

    def _allow(self, move: Move) -> None:
        self._rule(self.game, move)
        self.show(self.game.play(move))

    @on(commands.TAP)
    def tap(self, cell: str) -> None:
        self.ruling = None
        if not (self.held or self.game.result):
            if (adapted := self._adapt(self.game, cell)) != self.game:
                self.show(adapted)
            is_own = adapted.rules.pieces(adapted.position).get(cell) == adapted.turn
            if is_own and not self.picker.can_pick_up(cell):
                self.picker.cells = (cell,)  # sliding before all are placed may be the very doubt
                return
        game, cells = self.game, (*self.picker.cells, cell)
        try:
            super().tap(cell)
        except IllegalMove as refusal:
            if refusal.code in _NOT_YET_A_MOVE:
                raise
            self._rule(game, game.rules.attempt(game.position, cells))
        else:
            if half_move := self.picker.awaiting_removal:
                self._rule(game, half_move)

    @on(commands.CANCEL)
    def cancel(self) -> None:
        super().cancel()
        if self.ruling and self.ruling.game is self.game:
            self.ruling = None

    @on(BY_RULES)
    def judge_by(self, variant: str) -> None:
        """From the game as it was asked about, since some rules forget what others remember."""
        if ruling := self.ruling:
            asked = self._asked
            self.judge(under(variant, asked), ruling.move)
            self._asked, self.ruling = asked, self.ruling._replace(option=ruling.option)

    @property
    def question(self) -> list[str] | None:
        """What is being ruled on, for `ask_again`."""
        if not (ruling := self.ruling):
            return None
        asked = self._asked
        return [asked.variant, str(asked.position), ruling.move.text, ruling.game.variant]

    def ask_again(self, question: object) -> None:
        match question:
            case [str(variant), str(position), str(move), str(chosen)]:
                try:
                    game = Game(variant, position)
                    self.judge(game, game.rules.read_move(move))
                    self.judge_by(chosen)
                except SpiralShellError:  # another release wrote it
                    self.ruling = None

    def with_ruling(self, picture: Picture) -> Picture:
        return _marked(picture, self.ruling) if self.ruling else picture


def _marked(picture: Picture, ruling: Ruling) -> Picture:
    picture = picture._replace(highlights=ruling.cells, lit=None)
    if ruling.is_allowed:
        return picture
    move = ruling.move
    if picture.position != ruling.game.position:  # only the removal is refused
        move = move._replace(origin=None, target=move.cells[-1])
    return picture._replace(trace=None, arrows=(refused_arrow(ruling.game, move),))


def answer(ruling: Ruling) -> h.Element:
    word, why = tr("Yes.") if ruling.is_allowed else tr("No."), tr(ruling.why)
    return h.div("#ruling", data_allowed=str(ruling.is_allowed).lower())[
        status_line([h.b[word], " ", why])
    ]


def grounds(board: RefereeBoard) -> h.Node:
    """Whose rule it is, and the option that changes the answer."""
    if not (ruling := board.ruling):
        return None
    rules, section, option, game = ruling.game.rules, ruling.section, ruling.option, board.game
    return [
        game.result and h.p(".praise")[narration.status(game, game.result)],
        section
        and h.div(".grounds")[
            h.p(".source.ours")[tr("By an option, not the usual rules")]
            if ruling.is_by_option
            else source_label(section),
            link(tr("See the rule"), Route(Page.RULES, rules.name, id=section.id)),
        ],
        option
        and choices(
            tr("Option: {title}", title=option.title),
            BY_RULES,
            {
                rules.variant_with({option.name: value}): tr(choice.label)
                for value, choice in option.choices.items()
            },
            rules.variant,
            style="brief",
        ),
    ]
