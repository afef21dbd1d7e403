"""What the worker and the opening book say of a game, as plain data that survives JSON."""

from typing import NamedTuple, TypedDict

SAVABLE = 0.25  # with chances below this, a side is losing
PLIES_TO_FOLLOW = 5  # a longer line is more than a player can picture


class Appraisal(TypedDict):
    """One position, from the mover's view."""

    chance: float  # the expected result: 1 for a win, a half for a draw
    mate: int | None  # the mover's own moves to a forced end, negative when they lose
    line: list[str]  # the best play found; empty once the game is over


class Look(Appraisal):
    """What one search of the position found, with no hindsight."""

    lead: float  # of the best move's chance over the second best's


class ReviewProgress(TypedDict):
    fraction: float
    appraisals: list[Look] | None  # one per position from the start, once finished


class BookStep(NamedTuple):
    """A move played from a position of the book. Chances are the mover's expected results."""

    best_moves: tuple[str, ...]
    best: float
    played: float  # at most, if the move is not listed
    is_listed: bool


def worth_showing(line: list[str], mate: int | None) -> list[str]:
    """A forced win is kept whole, so that it can be played out."""
    return line if mate else line[:PLIES_TO_FOLLOW]
