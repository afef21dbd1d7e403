"""Which position to practise, and how an address names it."""

import random
import re
from collections.abc import Sequence
from typing import NamedTuple

from spiralshell.study.endings import Ending

_ID = re.compile(r"(\w+)(?:-([0-9]{1,3})(?:-([0-9]{1,9}))?)?")
_SEEDS = 100_000


class EndingTask(NamedTuple):
    ending: Ending
    moves: int  # that the tables' win takes
    seed: int


def new_task(ending: Ending, moves: int) -> EndingTask:
    return EndingTask(ending, moves, random.randrange(_SEEDS))


def write_task(task: EndingTask) -> str:
    return f"{task.ending.id}-{task.moves}-{task.seed}"


def read_task(text: str, endings: Sequence[Ending]) -> EndingTask | None:
    """With no length, the shortest; with no seed, any position."""
    parts = _ID.fullmatch(text)
    ending = next((each for each in endings if parts and each.id == parts[1]), None)
    if not (parts and ending):
        return None
    moves = int(parts[2] or ending.lengths[0])
    if moves not in ending.lengths:
        return None
    return EndingTask(ending, moves, int(parts[3])) if parts[3] else new_task(ending, moves)
