"""How one solver did on a set of exercises, as it travels back to whoever sent the set."""

import re
from enum import IntEnum
from typing import NamedTuple

from spiralshell.formats.compression import DAMAGED, compress, decompress
from spiralshell.formats.fields import LinkError
from spiralshell.formats.limits import MAX_CHAPTERS, MAX_NAME_LENGTH
from spiralshell.formats.names import plain_name

_TEXT = re.compile(rf"([0-9a-z]{{10}}) ([0-9a-z]{{1,20}}) ([0-3]{{1,{MAX_CHAPTERS}}}) (.*)\n(.*)")


class Mark(IntEnum):
    """One solver's mark for an exercise only ever rises, so the later of two is the greater."""

    UNTRIED, UNSOLVED, HELPED, SOLVED = range(4)


class Results(NamedTuple):
    set_id: str
    solver_id: str
    marks: str  # a digit for each exercise
    name: str
    title: str  # the sender may open them where the set has never been


def write_results(results: Results) -> str:
    set_id, solver_id, marks, name, title = results
    return compress(f"{set_id} {solver_id} {marks} {name}\n{' '.join(title.split())}")


def read_results(code: str) -> Results:
    """Raises LinkError."""
    found = _TEXT.fullmatch(decompress(code))
    if not found:
        raise LinkError(DAMAGED)
    return Results(found[1], found[2], found[3], plain_name(found[4]), found[5][:MAX_NAME_LENGTH])
