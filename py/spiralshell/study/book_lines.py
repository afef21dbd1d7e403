"""Games seen through an opening book: where one left it, and how a player's own have gone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from spiralshell.engine.book import Book, key_of
from spiralshell.games import Game, Move, Position, Rules


def departure(book: Book, game: Game) -> int | None:
    """The ply of the first move that led out of the book. None if it began outside, or stayed."""
    outside = (g.ply for g in game.history if key_of(g.rules, g.position) not in book)
    return next(outside, None) or None


class Results:
    """How a player's games went after each of their own moves from a position of the book."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._keys: dict[Position, int] = {}
        self._scores: defaultdict[tuple[int, int], Counter[float]] = defaultdict(Counter)

    def add(self, rules: Rules[Any], moves: Iterable[str], side: str, score: float) -> None:
        """A game from the usual start. It counts up to its first move that cannot be played."""
        position, steps = rules.start, set()
        for text in moves:
            is_known = self._key(rules, position) in self._book
            move = is_known and next((m for m in rules.moves(position) if m.text == text), None)
            if not move:
                break
            if position.turn == side:
                steps.add(self._step(rules, position, move))
            position = rules.after(position, move)
        for step in steps:
            self._scores[step][score] += 1

    def after(self, game: Game, move: Move) -> Sequence[int]:
        """Wins, draws and losses, by any order of moves and under any symmetry."""
        scores = self._scores[self._step(game.rules, game.position, move)]
        return scores[1], scores[0.5], scores[0]

    def _step(self, rules: Rules[Any], position: Position, move: Move) -> tuple[int, int]:
        return self._key(rules, position), self._key(rules, rules.after(position, move))

    def _key(self, rules: Rules[Any], position: Position) -> int:
        if position not in self._keys:
            self._keys[position] = key_of(rules, position)
        return self._keys[position]
