"""Every stored value is a JSON object with a version."""

import json
import random
import re
from itertools import accumulate
from string import ascii_lowercase, digits
from typing import Any
from zlib import crc32

from spiralshell.errors import SpiralShellError
from spiralshell.phrases import Reason

Fields = dict[str, Any]

VERSION = 3
DIGITS = digits + ascii_lowercase
_DEEPEST = 20

DAMAGED = Reason("damaged-entry", "This entry is damaged. It is kept, and you can download it.")
NEWER = Reason(
    "newer-entry", "This comes from a newer version of Spiral & Shell, and is left untouched."
)

_ESCAPE = re.compile(r"\\.")
_BRACKET = re.compile(r"[][{}]")


class StoredDataError(SpiralShellError):
    """A stored entry or a backup cannot be read."""


def write_entry(fields: Fields) -> str:
    return json.dumps({"version": VERSION, **fields}, separators=(",", ":"))


def read_entry(text: str, latest: int = VERSION) -> tuple[int, Fields]:
    """Its version and its other fields. Raises StoredDataError."""
    try:
        fields = None if _nests_too_deep(text) else json.loads(text, parse_constant=str)
    except ValueError as cause:
        raise StoredDataError(DAMAGED) from cause
    version = fields.pop("version", None) if isinstance(fields, dict) else None
    if fields is None or type(version) is not int or version < 1:
        raise StoredDataError(DAMAGED)
    if version > latest:
        raise StoredDataError(NEWER)
    return version, fields


def kind_of(key: str) -> str:
    return key.partition(":")[0]


def new_id(length: int) -> str:
    return "".join(random.choices(DIGITS, k=length))


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def _nests_too_deep(text: str) -> bool:
    """The JSON parser recurses, and in the browser a stack overflow kills Python for good."""
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    outside_strings = "".join(_ESCAPE.sub("", text).split('"')[::2])
    steps = (1 if bracket[0] in "[{" else -1 for bracket in _BRACKET.finditer(outside_strings))
    return any(depth > _DEEPEST for depth in accumulate(steps))
