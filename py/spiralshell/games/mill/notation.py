"""Reading and writing Mill moves, and reading spent mills."""

import re
from functools import cache

from spiralshell.errors import InvalidPosition, UnreadableMove, excerpt
from spiralshell.games import reasons
from spiralshell.games.mill import words
from spiralshell.games.mill.board import LINES, NAMES, POINTS, mask_of
from spiralshell.games.mill.position import MillPosition, SpentMill
from spiralshell.games.rules import Move

_MOVE = re.compile(r"(?:([a-z][0-9]+)-)?([a-z][0-9]+)(?:x([a-z][0-9]+))?")
_SPENT_MILL = re.compile(r"(..):([abc][0-9])([abc][0-9])([abc][0-9])")


@cache
def mill_move(origin: int | None, target: int, taken: int | None = None) -> Move:
    start = None if origin is None else NAMES[origin]
    victim = None if taken is None else NAMES[taken]
    text = (f"{start}-" if start else "") + NAMES[target] + (f"x{victim}" if victim else "")
    return Move(text, start, NAMES[target], victim)


def points_of(move: Move) -> tuple[int | None, int, int | None]:
    """The inverse of `mill_move`."""
    return POINTS.get(move.origin or ""), POINTS[move.target], POINTS.get(move.taken or "")


def read_move(text: str) -> Move:
    parts = _MOVE.fullmatch(text)
    if not parts:
        raise UnreadableMove(reasons.NOT_A_MOVE, text=excerpt(text), examples="a0, a0-a1, a0-a1xb3")
    for name in parts.groups():
        if name and name not in POINTS:
            raise UnreadableMove(reasons.NO_SUCH_CELL, cell=excerpt(name))
    return mill_move(POINTS.get(parts[1]), POINTS[parts[2]], POINTS.get(parts[3]))


def read_spent_mill(text: str, position: MillPosition) -> SpentMill:
    parts = _SPENT_MILL.fullmatch(text)
    if parts and parts[1] in LINES:
        pieces = mask_of(POINTS[name] for name in parts.groups()[1:])
        if pieces.bit_count() == 3 and pieces in (pieces & position.light, pieces & position.dark):
            return SpentMill(parts[1], pieces)
    raise InvalidPosition(words.BAD_SPENT_MILL, text=excerpt(text))
