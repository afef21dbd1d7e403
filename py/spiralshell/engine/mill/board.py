"""The Mill's board as tables indexed by number, for the search and the trainer."""

from spiralshell.games.mill import board
from spiralshell.games.mill.board import PENTAGON

BOARD = PENTAGON.every_point
# The origin of a placing, and the victim of a move that removes nothing.
NOWHERE = 30
LINKED = PENTAGON.neighbours
LINE_NUMBERS = {name: number for number, name in enumerate(PENTAGON.lines)}
LINES = tuple(PENTAGON.line_masks.values())
LINES_THROUGH = tuple(tuple(LINE_NUMBERS[name] for name in two) for two in PENTAGON.lines_through)

_RING = 1023
_MIDDLES = 0b1010101010
_POINTS = [
    [tuple(board.points_in(mask << ring)) for mask in range(_RING + 1)] for ring in (0, 10, 20)
]
_OUTER, _MIDDLE, _INNER = _POINTS
_SIDES = [line for line in LINES if line <= _RING]
_RING_GAPS = [
    sum({side & ~mask for side in _SIDES if (side & mask).bit_count() == 2})
    for mask in range(_RING + 1)
]


def points_in(mask: int) -> tuple[int, ...]:
    return _OUTER[mask & _RING] + _MIDDLE[mask >> 10 & _RING] + _INNER[mask >> 20]


def gaps_in_lines(pieces: int, empty: int) -> int:
    """The empty points on lines that hold two of these pieces."""
    outer, middle, inner = pieces & _RING, pieces >> 10 & _RING, pieces >> 20
    spokes = (outer & middle | inner & (outer | middle)) & _MIDDLES
    return empty & (
        _RING_GAPS[outer] | spokes | (_RING_GAPS[middle] | spokes) << 10
        | (_RING_GAPS[inner] | spokes) << 20
    )  # fmt: skip


def in_mills(pieces: int) -> int:
    standing = 0
    for line in LINES:
        if pieces & line == line:
            standing |= line
    return standing


def reachable(origin: int, empty: int) -> int:
    """The points that a side with three pieces can travel to from here."""
    reached = frontier = LINKED[origin] & empty
    while frontier:
        around = 0
        for point in points_in(frontier):
            around |= LINKED[point]
        frontier = around & empty & ~reached
        reached |= frontier
    return reached
