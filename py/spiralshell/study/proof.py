"""Exhaustive search for forced wins and gains, built on the rules alone.

It shares nothing with the engine: no evaluation, and no move is passed over unless the answer is
already known. Draws are ignored, since the quickest forced line never repeats a position.
"""

from collections import Counter
from typing import Any, NamedTuple

from spiralshell.games import Move, Position, Rules


class Target(NamedTuple):
    """What the mover must force within `moves` of their own moves, whatever the replies.

    Winning the game always meets it. If `pieces` is given, so does having taken that many more
    pieces than the opponent, counted after the opponent's reply.
    """

    moves: int
    pieces: int | None = None

    def after_move(self, move: Move) -> "Target":
        pieces = None if self.pieces is None else self.pieces - bool(move.taken)
        return Target(self.moves - 1, pieces)

    def after_reply(self, reply: Move) -> "Target":
        if self.pieces is None or not reply.taken:
            return self
        return Target(self.moves, self.pieces + 1)

    @property
    def is_met(self) -> bool:
        return self.pieces is not None and self.pieces <= 0


class TooHard(Exception):
    """The proof needs more positions than the prover was allowed."""


class Prover:
    def __init__(self, rules: Rules[Any], most_positions: int | None = None) -> None:
        self.rules = rules
        self.positions = 0
        self._most_positions = most_positions
        self._known: dict[tuple[Position, Target], bool] = {}
        self._successes: Counter[Move] = Counter()

    def solutions(self, position: Position, target: Target) -> list[Move]:
        """Every move that forces the target, sorted as text."""
        return sorted(m for m in self.rules.moves(position) if self.forces(position, m, target))

    def can_force(self, position: Position, target: Target) -> bool:
        if target.moves == 0:
            return False
        key = (position, target)
        if key not in self._known:
            moves = self.likeliest_first(position)
            found = next((move for move in moves if self.forces(position, move, target)), None)
            if found:
                self._successes[found] += 1
            self._known[key] = found is not None
        return self._known[key]

    def forces(self, position: Position, move: Move, target: Target) -> bool:
        after = self._after(position, move)
        if result := self.rules.victory(after):
            return result.winner == position.turn
        rest = target.after_move(move)
        return (rest.moves > 0 or rest.is_met) and self.escape(after, rest) is None

    def escape(self, position: Position, rest: Target) -> Move | None:
        """A reply by the defender, who is to move, after which `rest` cannot be forced."""
        for reply in self.likeliest_first(position):
            after = self._after(position, reply)
            if result := self.rules.victory(after):
                escapes = result.winner == position.turn
            else:
                left = rest.after_reply(reply)
                escapes = not left.is_met and not self.can_force(after, left)
            if escapes:
                self._successes[reply] += 1
                return reply
        return None

    def likeliest_first(self, position: Position) -> list[Move]:
        """All the legal moves. Their order changes the time a proof takes, never its answer."""
        successes = self._successes.get
        return sorted(self.rules.moves(position), key=lambda m: (not m.taken, -successes(m, 0)))

    def _after(self, position: Position, move: Move) -> Position:
        self.positions += 1
        if self.positions == self._most_positions:
            raise TooHard
        after: Position = self.rules.after(position, move)
        return after
