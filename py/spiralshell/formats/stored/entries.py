"""Every stored value is a JSON object with a version."""

import json
import re
from itertools import accumulate
from typing import Any

from spiralshell.errors import SpiralShellError
from spiralshell.phrases import Reason

VERSION = 1
_DEEPEST = 20

DAMAGED = Reason("damaged-entry", "This entry is damaged. It is kept, and you can download it.")
NEWER = Reason(
    "newer-entry", "This comes from a newer version of Spiral & Shell, and is left untouched."
)

_ESCAPE = re.compile(r"\\.")
_BRACKET = re.compile(r"[][{}]")


class StoredDataError(SpiralShellError):
    """A stored entry or a backup cannot be read."""


def write_entry(fields: dict[str, Any]) -> str:
    return json.dumps({"version": VERSION, **fields}, separators=(",", ":"))


def read_entry(text: str) -> dict[str, Any]:
    """The fields, without the version. Raises StoredDataError."""
    try:
        fields = None if _nests_too_deep(text) else json.loads(text)
    except ValueError:
        fields = None
    version = fields.pop("version", None) if isinstance(fields, dict) else None
    if type(version) is int and version > VERSION:
        raise StoredDataError(NEWER)
    if not isinstance(fields, dict) or version != VERSION:
        raise StoredDataError(DAMAGED)
    return fields


def _nests_too_deep(text: str) -> bool:
    """The JSON parser recurses, and in the browser a stack overflow kills Python for good."""
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    outside_strings = "".join(_ESCAPE.sub("", text).split('"')[::2])
    steps = (1 if bracket[0] in "[{" else -1 for bracket in _BRACKET.finditer(outside_strings))
    return any(depth > _DEEPEST for depth in accumulate(steps))
