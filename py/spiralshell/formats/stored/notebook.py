"""A stored set of named values: the settings, the progress in lessons, the games last opened."""

from typing import Any, TypeVar
from zlib import crc32

from spiralshell.formats.stored.entries import NEWER, StoredDataError, read_entry, write_entry
from spiralshell.formats.stored.shelf import Shelf

NOTEBOOKS = ("settings", "progress", "last")

T = TypeVar("T", str, int, bool)


class Notebook:
    def __init__(self, shelf: Shelf, key: str) -> None:
        self._shelf = shelf
        self._key = key
        self._values: dict[str, Any] = {}
        self.reload()

    def reload(self) -> bool:
        """Take in what other tabs wrote. False if a newer version owns the entry."""
        text = self._shelf.get(self._key)
        try:
            self._values |= {} if text is None else read_entry(text)
        except StoredDataError as error:
            if error.reason is NEWER:
                return False
            self._shelf.put(key_for_copy(self._key, text or ""), text or "")
            self._shelf.put(self._key, write_entry(self._values))
        return True

    def get(self, name: str, default: T) -> T:
        value = self._values.get(name)
        return value if type(value) is type(default) else default

    def names(self) -> list[str]:
        return list(self._values)

    def update(self, changes: dict[str, Any]) -> None:
        is_ours = self.reload()
        if any(self._values.get(name) != value for name, value in changes.items()):
            self._values |= changes
            if is_ours:
                self._shelf.put(self._key, write_entry(self._values))


def key_for_copy(key: str, text: str) -> str:
    """Where `text` goes when its own key is taken. The same text always gets the same place."""
    return f"{key}-{crc32(text.encode(errors='replace')):08x}"
