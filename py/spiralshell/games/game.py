"""A game in progress: a variant, a start and the moves played since."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from spiralshell.errors import IllegalMove
from spiralshell.games import reasons
from spiralshell.games.registry import rules_for
from spiralshell.games.rules import Move, Position, Result, Rules
from spiralshell.games.tally import Tally

DRAWING_REPETITIONS = 3
_PAGE_SIZE = 32


def move_number(ply: int, starter: int) -> tuple[int, bool]:
    """Moves are numbered in pairs: this one's pair, and whether it is the second side's."""
    pair, half = divmod(ply + starter + 1, 2)
    return pair, bool(half)


class Game:
    """Immutable: `play` returns a new game that shares this one as its `previous`.

    >>> str(Game("retsami").play("8-17").play("7-9").position)
    '2,4,6,17/1,3,5,9 w'
    """

    __slots__ = (
        "_distant",
        "_recent",
        "_seen",
        "last_move",
        "ply",
        "position",
        "quiet_moves",
        "result",
        "rules",
        "start",
    )

    rules: Rules[Any]
    start: Position
    position: Position
    last_move: Move | None
    ply: int  # how many moves have been played
    quiet_moves: int  # how many of them since the last that made progress
    result: Result | None
    _seen: Tally
    # Earlier games are held in pages, not in a chain: freeing a long chain overflows
    # WebAssembly's stack.
    _distant: tuple[tuple["Game", ...], ...]
    _recent: tuple["Game", ...]

    def __init__(self, variant: str, start: str | None = None) -> None:
        self.rules = rules_for(variant)
        self.start = self.rules.start if start is None else self.rules.read_position(start)
        self.last_move = None
        self._distant = self._recent = ()
        self.ply = self.quiet_moves = 0
        self._arrive(self.start, Tally())

    @property
    def variant(self) -> str:
        return self.rules.variant

    @property
    def turn(self) -> str:
        return self.position.turn

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Sorted as text; none once the game is over."""
        return () if self.result else tuple(sorted(self.rules.moves(self.position)))

    @property
    def previous(self) -> "Game | None":
        return self._recent[-1] if self._recent else None

    @property
    def history(self) -> list["Game"]:
        """The game as it stood after each move, from the start to this one."""
        return [*chain.from_iterable(self._distant), *self._recent, self]

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(game.last_move for game in self.history if game.last_move)

    @property
    def starter(self) -> int:
        """Which of the two sides had the first move: 0 or 1."""
        return self.rules.sides.index(self.start.turn)

    def score_of(self, side: str) -> float:
        """1 for a win, 0 for a loss, and a half for a draw or an unfinished game."""
        winner = self.result and self.result.winner
        return float(winner == side) if winner else 0.5

    def play(self, move: str | Move) -> "Game":
        """Raises UnreadableMove or IllegalMove."""
        rules = self.rules
        move = rules.read_move(str(move))
        if self.result:
            raise IllegalMove(reasons.GAME_OVER)
        if move not in rules.moves(self.position):
            raise rules.refusal(self.position, move)
        game = object.__new__(Game)
        game.rules, game.start = rules, self.start
        game.last_move, game.ply = move, self.ply + 1
        if len(self._recent) == _PAGE_SIZE:
            game._distant, game._recent = (*self._distant, self._recent), (self,)
        else:
            game._distant, game._recent = self._distant, (*self._recent, self)
        game.quiet_moves = 0 if rules.is_progress(move) else self.quiet_moves + 1
        game._arrive(rules.after(self.position, move), self._seen)
        return game

    def play_all(self, moves: Iterable[str | Move]) -> "Game":
        game = self
        for move in moves:
            game = game.play(move)
        return game

    def _arrive(self, position: Position, seen: Tally) -> None:
        self.position = position
        self._seen, occurrences = seen.add(position)
        self.result = self.rules.victory(position)
        if self.result:
            return
        if occurrences >= DRAWING_REPETITIONS:
            self.result = Result(None, reasons.REPETITION)
        elif self.quiet_moves == self.rules.quiet_move_limit:
            self.result = Result(None, reasons.NO_PROGRESS)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (self is other or self._identity() == other._identity())

    def __hash__(self) -> int:
        return hash((self.variant, self.position, self.ply))

    def _identity(self) -> tuple[str, Position, tuple[Move, ...]]:
        return self.variant, self.start, self.moves

    def __repr__(self) -> str:
        return f"<Game {self.variant}: {self.position}>"
