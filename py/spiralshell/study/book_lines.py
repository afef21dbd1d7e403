"""Games seen through an opening book: what their moves were worth, and how a player's own went."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from spiralshell.engine.book import Book, book_moves, ceiling_of, key_of
from spiralshell.engine.chances import Chances
from spiralshell.engine.judgement import chances_at
from spiralshell.games import Game, Move, Position, Rules
from spiralshell.study.appraisal import BookStep


class Row(NamedTuple):
    moves: tuple[Move, ...]  # alike by symmetry
    chances: Chances  # for the mover


class Listing(NamedTuple):
    """What the book says of a position."""

    rows: list[Row]  # the best first
    ceiling: Chances  # no other move is better

    @property
    def by_move(self) -> dict[str, Chances]:
        return {move.text: chances for moves, chances in self.rows for move in moves}


def listing(book: Book, game: Game) -> Listing | None:
    def estimate(score: int) -> Chances:
        return chances_at(game, score).with_doubt()

    rows = [Row(moves, estimate(score)) for moves, score in book_moves(book, game)]
    return Listing(rows, estimate(ceiling_of(book, game))) if rows else None


def step_of(book: Book, game: Game, move: Move) -> BookStep | None:
    if not (found := listing(book, game)):
        return None
    values, top = found.by_move, found.rows[0].chances
    best_moves = tuple(text for text, chances in values.items() if chances == top)
    played = values.get(move.text, found.ceiling)
    return BookStep(best_moves, top.expected, played.expected, move.text in values)


def trail(book: Book, game: Game) -> tuple[BookStep, ...]:
    """One step for each of the game's first moves, until it is out of the book."""
    steps = map(partial(step_of, book), game.history, game.moves)
    return tuple(filter(None, takewhile(bool, steps)))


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
