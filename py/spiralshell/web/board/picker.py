"""A half-made move: the cells tapped so far."""

from functools import cached_property

from spiralshell.errors import IllegalMove
from spiralshell.games import Game, Move, reasons
from spiralshell.phrases import Phrase


class Picker:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.cells: tuple[str, ...] = ()

    @cached_property
    def _legal(self) -> dict[tuple[str, ...], Move]:
        """By the cells to tap."""
        return {move.cells: move for move in self.game.legal_moves}

    @property
    def candidates(self) -> list[Move]:
        """The legal moves that begin with the cells tapped so far."""
        return [
            move for cells, move in self._legal.items() if cells[: len(self.cells)] == self.cells
        ]

    @property
    def awaiting_removal(self) -> Move | None:
        """The move so far, if all that it lacks is the piece to remove."""
        move = next(iter(self.candidates), None) if self.cells else None
        if move and self.cells[-1] == move.target:
            return move._replace(taken=None)
        return None

    @property
    def advice(self) -> Phrase:
        if self.cells and not self.candidates:
            return Phrase(reasons.STUCK.template, cell=self.cells[0])
        return self.game.rules.advice(self.game.position, self.cells)

    def cancel(self) -> None:
        self.cells = ()

    def tap(self, cell: str) -> Move | None:
        """The whole move, once this tap completes it. Raises IllegalMove."""
        if self.game.result:
            raise IllegalMove(reasons.GAME_OVER)
        if cell in self.cells:
            self.cancel()
            return None
        wanted = (*self.cells, cell)
        move = next((m for cells, m in self._legal.items() if cells[: len(wanted)] == wanted), None)
        if move and move.cells == wanted:
            self.cancel()
            return move
        if move:
            self.cells = wanted
        elif not self.awaiting_removal and self.can_pick_up(cell):
            self.cells = (cell,)
        else:
            refusal = self._refusal(wanted)
            if not self.awaiting_removal:
                self.cancel()
            raise refusal
        return None

    def read(self, text: str) -> Move:
        """Notation, or a move's cells with spaces between them. Raises the reason for a refusal."""
        rules, words = self.game.rules, text.lower().replace("×", "x").split()
        if len(words) > 1 and set(words) <= set(rules.cells):
            trial = Picker(self.game)
            for count, cell in enumerate(words, 1):
                if move := trial.tap(cell):
                    return move if count == len(words) else rules.read_move(" ".join(words))
            if trial.awaiting_removal:
                raise trial._refusal(trial.cells)
        move = rules.read_move("".join(words))
        self.game.play(move)
        return move

    def can_pick_up(self, cell: str) -> bool:
        """Even a piece that cannot move, so that trying it somewhere gets the exact reason."""
        is_own = self.game.rules.pieces(self.game.position).get(cell) == self.game.turn
        return is_own and any(move.origin for move in self._legal.values())

    def _refusal(self, cells: tuple[str, ...]) -> IllegalMove:
        rules, position = self.game.rules, self.game.position
        if len(cells) == 1 and any(move.origin for move in self._legal.values()):
            if cells[0] in rules.pieces(position):
                return IllegalMove(reasons.NOT_YOURS, cell=cells[0])
            if not rules.in_hand(position, position.turn):
                return IllegalMove(reasons.PICK_FIRST)
        return rules.refusal(position, rules.attempt(position, cells))
