"""Everything stored, as one file; and merging such a file back in."""

from collections.abc import Iterator
from contextlib import suppress

from spiralshell.formats.limits import FILE_TOO_LARGE, MAX_BACKUP_BYTES
from spiralshell.formats.records.decoding import decode_text
from spiralshell.formats.stored.entries import NEWER, StoredDataError, read_entry, write_entry
from spiralshell.formats.stored.library import GAME_KEY
from spiralshell.formats.stored.notebook import NOTEBOOKS, Notebook, key_for_copy
from spiralshell.formats.stored.saved_game import read_saved_game
from spiralshell.formats.stored.shelf import Shelf
from spiralshell.phrases import Reason

FORMAT = "spiralshell-backup"

NOT_A_BACKUP = Reason(
    "not-a-backup", "This file is not a whole Spiral & Shell backup. It was cut short or edited."
)


def write_backup(shelf: Shelf) -> str:
    """Entries are copied as text, so damaged and newer ones are kept too."""
    return write_entry({"format": FORMAT, "entries": shelf.everything()})


def looks_like_backup(data: bytes) -> bool:
    """Records may start with a brace too, but not with a brace and then one of our fields."""
    head = bytes(byte for byte in data[:500] if ord(" ") < byte < 0x7F)
    is_named = f'"format":"{FORMAT}"'.encode() in head
    return is_named or head.startswith((b'{"version":', b'{"entries":'))


def read_backup(data: bytes) -> dict[str, str]:
    """Raises StoredDataError."""
    if len(data) > MAX_BACKUP_BYTES:
        raise StoredDataError(FILE_TOO_LARGE, megabytes=MAX_BACKUP_BYTES // 10**6)
    text = decode_text(data)
    try:
        fields = read_entry(text[text.find("{") : text.rfind("}") + 1])  # mail adds lines round it
    except StoredDataError as error:
        raise error if error.reason is NEWER else StoredDataError(NOT_A_BACKUP) from None
    entries = fields.get("entries")
    if fields.get("format") != FORMAT or not isinstance(entries, dict):
        raise StoredDataError(NOT_A_BACKUP)
    if not all(isinstance(entry, str) for entry in entries.values()):
        raise StoredDataError(NOT_A_BACKUP)
    return entries


def restore(shelf: Shelf, entries: dict[str, str]) -> Iterator[bool]:
    """Add each entry, overwriting nothing. Yields for each whether it brought a game."""
    for key, text in entries.items():
        if key in NOTEBOOKS and _merge_notebook(shelf, key, text):
            yield False
        else:
            place = key_for_copy(key, text) if key in NOTEBOOKS else key
            yield add_entry(shelf, place, text)[1] and key.startswith(GAME_KEY)


def add_entry(shelf: Shelf, key: str, text: str) -> tuple[str, bool]:
    """Store an entry beside any other that has its key. Returns its key, and whether it is new."""
    while (present := shelf.get(key)) is not None:
        if _includes(present, text):
            return key, False
        key = key_for_copy(key, text)
    shelf.put(key, text)
    return key, True


def _merge_notebook(shelf: Shelf, key: str, text: str) -> bool:
    try:
        values = read_entry(text)
    except StoredDataError:
        return False
    notebook = Notebook(shelf, key)
    present = set(notebook.names())
    notebook.update({name: value for name, value in values.items() if name not in present})
    return True


def _includes(present: str, offered: str) -> bool:
    """Whether the entry here is the offered one, perhaps played further since."""
    if present != offered:
        with suppress(StoredDataError):
            here, there = read_saved_game("", present), read_saved_game("", offered)
            has_ending = there.result in ("", here.result)
            return here.continues(there) and has_ending and there.record in ("", here.record)
    return present == offered
