"""Where a position stands in an endgame table, for the engine and for the solver alike.

The *defender* has three pieces and the *attacker* three or four. One of the board's 20 symmetries
turns the defender's pieces into a standard shape; the same one is applied to the attacker's.
"""

from functools import cache
from itertools import combinations

from spiralshell.engine.forms.mill_board import NOWHERE, points_in

# For each symmetry, the bit that each point is sent to.
SYMMETRIES = tuple(
    tuple(1 << 10 * ring + (turn + way * step) % 10 for ring in rings for step in range(10))
    for rings in ((0, 1, 2), (2, 1, 0))
    for way in (1, -1)
    for turn in range(0, 10, 2)
)


def transform(symmetry: tuple[int, ...], pieces: int) -> int:
    return sum(map(symmetry.__getitem__, points_in(pieces)))


@cache
def ranks(count: int) -> dict[int, int]:
    """Every mask of so many points, numbered in ascending order."""
    masks = map(sum, combinations([1 << point for point in range(NOWHERE)], count))
    return {mask: rank for rank, mask in enumerate(sorted(masks))}


@cache
def shapes() -> tuple[list[int], dict[int, tuple[int, tuple[int, ...]]]]:
    """The standard shapes; and for any three points, their shape's number and the way to it."""
    standard: list[int] = []
    ways: dict[int, tuple[int, tuple[int, ...]]] = {}
    inverses = [tuple(1 << each.index(1 << at) for at in range(NOWHERE)) for each in SYMMETRIES]
    for mask in ranks(3):
        if mask not in ways:
            for symmetry, inverse in zip(SYMMETRIES, inverses, strict=True):
                ways.setdefault(transform(symmetry, mask), (len(standard), inverse))
            standard.append(mask)
    return standard, ways
