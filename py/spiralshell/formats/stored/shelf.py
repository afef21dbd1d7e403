"""Our share of the browser's storage, which keeps working when the browser refuses."""

from collections.abc import Callable
from typing import Protocol

PREFIX = "spiralshell:"


class Storage(Protocol):
    """localStorage. When it is blocked, reading finds nothing."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> bool:
        """Whether the value was stored."""

    def remove(self, key: str) -> None: ...

    def items(self) -> dict[str, str]: ...


class Shelf:
    """What cannot be stored is held in memory, so that it can still be played and backed up."""

    def __init__(self, storage: Storage, on_first_failure: Callable[[], object]) -> None:
        self._storage = storage
        self._on_first_failure = on_first_failure
        self._has_failed = False
        self._unstored: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._unstored.get(key) or self._storage.get(PREFIX + key)

    def put(self, key: str, value: str) -> None:
        if self._storage.set(PREFIX + key, value):
            self._unstored.pop(key, None)
            return
        self._unstored[key] = value
        if not self._has_failed:
            self._has_failed = True
            self._on_first_failure()

    def remove(self, key: str) -> None:
        self._unstored.pop(key, None)
        self._storage.remove(PREFIX + key)
        for waiting, value in list(self._unstored.items()):  # there may be room now
            self.put(waiting, value)

    def everything(self) -> dict[str, str]:
        ours = {
            key.removeprefix(PREFIX): value
            for key, value in self._storage.items().items()
            if key.startswith(PREFIX)
        }
        return ours | self._unstored
