"""Everything that is stored, as one text."""

import re
from typing import NamedTuple

from spiralshell.formats.limits import FILE_TOO_LARGE, MAX_BACKUP_BYTES
from spiralshell.phrases import Reason
from spiralshell.storage.decoder import decode_if_sound
from spiralshell.storage.device import DEVICE, REVIEWS
from spiralshell.storage.entries import NEWER, StoredDataError, read_entry, write_entry
from spiralshell.storage.players import PLAYER
from spiralshell.storage.storage import Storage

FORMAT = "spiralshell-backup"

NOT_A_BACKUP = Reason(
    "not-a-backup", "This file is not a whole Spiral & Shell backup. It was cut short or edited."
)

_QUOTING = re.compile(r"^(?:> ?)+", re.MULTILINE)
_MOVE = r"(?:[a-c]\d(?:-[a-c]\d)?(?:x[a-c]\d)?|\d+[-x]\d+|@\d)"
_ENDS_WITH_MOVE, _STARTS_WITH_MOVE = re.compile(rf'[" ]{_MOVE}$'), re.compile(rf"{_MOVE}(?![\w-])")


class _Backup(NamedTuple):
    format: str
    entries: dict[str, str]


def write_backup(storage: Storage) -> str:
    """Entries are copied as text, so damaged and newer ones are kept too.

    It has no space in it, so that wherever mail breaks it, the pieces can simply be joined.
    """
    storage.reload()
    storage.trash.sweep()
    nobodies = [PLAYER + p.id for p in storage.players.everyone() if storage.is_blank(p.id)]
    texts = storage.store.texts()
    entries = {key: texts[key] for key in sorted(texts.keys() - {DEVICE, REVIEWS, *nobodies})}
    return write_entry({"format": FORMAT, "entries": entries}).replace(" ", "\\u0020")


def is_meant_as_backup(start: str) -> bool:
    """Whole or not. Records may start with a brace too, but not then with one of our fields."""
    return f'"{FORMAT}"' in start or start.startswith(('{"version":', '{"entries":'))


def read_backup(text: str) -> dict[str, str]:
    """Raises StoredDataError."""
    if len(text) > MAX_BACKUP_BYTES:
        raise StoredDataError(FILE_TOO_LARGE, megabytes=MAX_BACKUP_BYTES // 10**6)
    lines = _QUOTING.sub("", text).splitlines()
    first = next((number for number, line in enumerate(lines) if "{" in line), 0)
    last = max((number for number, line in enumerate(lines) if "}" in line), default=0)
    text = _unwrapped(lines[first : last + 1])
    try:
        _, fields = read_entry(text[text.find("{") : text.rfind("}") + 1])
    except StoredDataError as error:
        raise error if error.reason is NEWER else StoredDataError(NOT_A_BACKUP) from None
    backup = decode_if_sound(_Backup, fields)
    if not backup or backup.format != FORMAT:
        raise StoredDataError(NOT_A_BACKUP)
    # Entries are written in ASCII, so a no-break space was put there by a note or a message.
    return {key: entry.replace("\xa0", " ") for key, entry in backup.entries.items()}


def _unwrapped(lines: list[str]) -> str:
    """Earlier versions wrote spaces, and mail breaks a line at one where it can."""
    joined = "".join(lines)
    if len(lines) < 2:
        return joined
    if write_entry({})[:-1] in joined:
        return "".join(line.strip() for line in lines)
    lengths = [len(line) for line in lines[:-1]]
    width = max(lengths) if lengths.count(max(lengths)) > 1 or len(lengths) == 1 else 0
    pieces = []
    for line, after in zip(lines, [*lines[1:], " "], strict=True):
        is_between_moves = _ENDS_WITH_MOVE.search(line[-12:]) and _STARTS_WITH_MOVE.match(after)
        was_space = is_between_moves or (len(line) != width and not line.endswith((" ", "-")))
        pieces += [line, " " * bool(was_space and not after.startswith(" "))]
    return "".join(pieces)
