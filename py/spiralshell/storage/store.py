"""Our share of the browser's storage: the one place that knows whether a write happened."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from spiralshell.storage.entries import NEWER, Fields, StoredDataError, checksum, write_entry
from spiralshell.storage.merge import merge, read_fields, revised

PREFIX = "spiralshell:"
SET_ASIDE = "damaged:"
Journal = dict[str, tuple[Fields, Fields]]  # each entry that changed: as it was, and as it became


class Backend(Protocol):
    """localStorage. When it is blocked, reading finds nothing."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> bool:
        """Whether the value was stored."""

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...

    def items(self) -> dict[str, str]: ...


class Retention(Protocol):
    """What need not be kept."""

    def pruned(self, key: str, fields: Fields) -> Fields:
        """Without what has been deleted for good."""

    def expendable(self) -> Iterator[tuple[str, Fields]]:
        """Entries that may give up their room, in order, and what must stay of each."""


class Store:
    """Every write is a merge. What the browser refuses is held, to be used and backed up."""

    retention: Retention

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._held: dict[str, Fields] = {}
        self._evicted: set[str] = set()  # held, having given up their room
        self._parsed: dict[str, tuple[str, Fields]] = {}
        self._superseded: dict[str, tuple[str, set[str]]] = {}  # text, and the keys it waits for
        self._successors: dict[str, list[str]] = {}  # the old keys that wait for each
        self._journal: Journal | None = None
        self._keys: tuple[int, list[str]] = -1, []
        self.changes = 0  # counts writes, here or in another tab, for whoever keeps a cache

    def refresh(self) -> None:
        """Another tab may have written."""
        self.changes += 1

    # Reading. The fields are shared, so nobody may change them.

    def read(self, key: str) -> Fields:
        """Empty if there is no such entry. Raises StoredDataError."""
        stored = self._parse(key, self.stored_text(key))
        return merge(stored, self._held[key]) if key in self._held else stored

    def get(self, key: str) -> Fields:
        """As `read`, but an unreadable entry is taken for an empty one."""
        try:
            return self.read(key)
        except StoredDataError:
            return self._held.get(key, {})

    def stored_text(self, key: str) -> str | None:
        return self._backend.get(PREFIX + key)

    def keys_under(self, prefix: str = "") -> list[str]:
        if self._keys[0] != self.changes:
            everyones = self._backend.keys()
            stored = [key[len(PREFIX) :] for key in everyones if key.startswith(PREFIX)]
            self._keys = self.changes, [*dict.fromkeys([*stored, *self._held])]
        return [key for key in self._keys[1] if key.startswith(prefix)]

    def texts(self, prefix: str = "") -> dict[str, str]:
        """With what is held, and without the old entries that it is to replace."""
        start, stored = PREFIX + prefix, self._backend.items().items()
        texts = {key[len(PREFIX) :]: text for key, text in stored if key.startswith(start)}
        texts |= {key: write_entry(self.get(key)) for key in self._held if key.startswith(prefix)}
        return {key: text for key, text in texts.items() if key not in self._superseded}

    def held(self, key: str) -> Fields | None:
        """What will be gone when the page closes."""
        return self._held.get(key)

    @property
    def is_all_saved(self) -> bool:
        return self._held.keys() <= self._evicted

    def _parse(self, key: str, text: str | None) -> Fields:
        if text is None:
            return {}
        if self._parsed.get(key, (None,))[0] != text:
            self._parsed[key] = text, read_fields(text)
        return self._parsed[key][1]

    # Writing.

    def merge(self, key: str, fields: Fields, *, hold: bool = True) -> bool:
        """Whether it is stored. Without `hold`, what is refused is dropped."""
        is_stored = self.replace(key, merge(self.get(key), fields), hold=hold)
        if self._held and (is_stored or hold):
            self.retry()
        return is_stored

    def change(self, key: str, changes: Fields) -> None:
        if news := revised(self.get(key), changes):
            self.merge(key, news)

    def replace(self, key: str, fields: Fields, *, hold: bool = True) -> bool:
        """Only to drop something: what is left out here comes back with the next merge."""
        before, whole = self.get(key), fields
        fields = self.retention.pruned(key, whole)
        if fields == before and key not in self._held:
            return True
        if fields is not whole:
            self._drop_superseded(key)
        is_stored = self._write(key, fields)
        if fields != before:
            self._evicted.discard(key)
        if not is_stored and key not in self._evicted:
            is_stored = self._make_room(lambda: self._write(key, fields), key)
        if not is_stored and hold:
            self._held[key] = fields
        self.changes += 1
        if self._journal is not None:
            self._journal[key] = self._journal.get(key, (before,))[0], self.get(key)
        return is_stored

    def cache(self, key: str, fields: Fields) -> None:
        """For what can be worked out again: nothing gives way to it, and it may not be stored."""
        self._write(key, fields)
        self.changes += 1

    def put_back(self, key: str, fields: Fields) -> None:
        """As an entry was, even if it has been deleted for good since."""
        if not self._write(key, fields):
            self._held[key] = fields
        self.changes += 1

    def remove(self, key: str) -> None:
        self._held.pop(key, None)
        self._backend.remove(PREFIX + key)
        self.changes += 1

    def set_aside(self, key: str, text: str) -> bool:
        """Keep a text that cannot be read. The same one always gets the same place."""
        place = key if key.startswith(SET_ASIDE) else f"{SET_ASIDE}{key}-{checksum(text)}"
        self.changes += 1
        return self._backend.set(PREFIX + place, text)

    def supersede(self, old_key: str, old_text: str, entries: dict[str, Fields]) -> None:
        """An old entry goes only once all that replaces it is stored."""
        self._superseded[old_key] = old_text, set(entries)
        for key, fields in entries.items():
            self._held[key] = merge(self._held.get(key, {}), fields)
            self._successors.setdefault(key, []).append(old_key)
        self.changes += 1

    def is_superseded(self, old_key: str, text: str) -> bool:
        return self._superseded.get(old_key, (None,))[0] == text

    def retry(self) -> None:
        """Old entries are rewritten first, in order, since that frees room."""
        for key in list(self._successors):
            if key in self._held and not self.replace(key, self.get(key)):
                break
        for key in sorted(self._held.keys() - self._successors.keys()):
            if key in self._held:
                self.replace(key, self.get(key))

    @contextmanager
    def recording(self, journal: Journal) -> Iterator[None]:
        self._journal = journal
        try:
            yield
        finally:
            self._journal = None

    def _write(self, key: str, fields: Fields) -> bool:
        present = self.stored_text(key)
        try:
            self._parse(key, present)
        except StoredDataError as error:
            if error.reason is NEWER or not self.set_aside(key, present or ""):
                return False
        text = write_entry(fields)
        if not fields:
            self._backend.remove(PREFIX + key)
        elif text != present and not self._backend.set(PREFIX + key, text):
            return False
        self._held.pop(key, None)
        self._evicted.discard(key)
        self._drop_superseded(key)
        return True

    def _is_newer(self, key: str) -> bool:
        try:
            self.read(key)
        except StoredDataError as error:
            return error.reason is NEWER
        return False

    def _drop_superseded(self, stored_key: str) -> None:
        for old_key in self._successors.pop(stored_key, ()):
            text, waiting = self._superseded.get(old_key, ("", set()))
            waiting.discard(stored_key)
            if not waiting and old_key in self._superseded:
                del self._superseded[old_key]
                if self.stored_text(old_key) == text:  # or an old tab has written again
                    self._backend.remove(PREFIX + old_key)

    def _make_room(self, write: Callable[[], bool], wanted: str) -> bool:
        """What gives way is held meanwhile, and goes back if even that is not enough."""
        if self._is_newer(wanted):
            return False
        evicted: dict[str, Fields] = {}
        for key, remains in self.retention.expendable():
            if key == wanted or key in self._evicted:
                continue
            whole = self.get(key)
            self._drop_superseded(key)
            self._write(key, remains)
            self._held[key] = evicted[key] = whole
            if write():
                self._evicted |= evicted.keys()
                return True
        for key, whole in evicted.items():
            self._write(key, whole)
        return False
