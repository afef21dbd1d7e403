"""Counting move sequences with the plain rules."""

from collections.abc import Generator
from typing import Any

from spiralshell.games import Position, Rules

MAX_DEPTH = 64
_REMEMBERED = 500_000


def perft(rules: Rules[Any], position: Position, depth: int) -> Generator[None, None, int]:
    """Draws are ignored. Yields often, so that the count can be abandoned."""
    known: dict[tuple[Position, int], int] = {}

    def count(position: Position, depth: int) -> Generator[None, None, int]:
        total = known.get((position, depth))
        if total is not None:
            return total
        if depth == 1:
            total = sum(1 for _ in rules.moves(position))
        else:
            yield
            total = 0
            for move in rules.moves(position):
                total += yield from count(rules.after(position, move), depth - 1)
        if len(known) < _REMEMBERED:
            known[position, depth] = total
        return total

    return (yield from count(position, depth)) if depth else 1
