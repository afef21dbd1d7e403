"""What the engine is asked, and what it answers."""

from typing import NamedTuple

from spiralshell.games import Move


class Limit(NamedTuple):
    """Thinking ends at the first bound reached. With none, it ends when the caller stops asking."""

    depth: int | None = None
    nodes: int | None = None  # positions evaluated
    seconds: float | None = None


class Line(NamedTuple):
    """Expected play, judged for the side to move."""

    moves: tuple[Move, ...]
    score: int  # centipawns; `judgement.win_chance` says what they are worth
    mate: int | None = None  # a proven end within so many own moves; negative for a loss


class Report(NamedTuple):
    """The engine's opinion so far. `lines` is never empty, and the first begins with `move`."""

    move: Move
    depth: int
    nodes: int
    lines: tuple[Line, ...]
