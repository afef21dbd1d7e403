"""What has been deleted: how long it can be brought back, and what is left of it afterwards."""

import re
from collections.abc import Iterator

from spiralshell.storage.entries import Fields, StoredDataError, kind_of
from spiralshell.storage.game_entry import ALIAS, GAME, GONE, KEPT, SIDE, WITH, holdings, labels_of
from spiralshell.storage.merge import LINES, only
from spiralshell.storage.players import IS_GONE, PLAYER, SAME_AS, Players
from spiralshell.storage.store import Store

DAYS_KEPT = 30
STUDY, ERASED = "study:", "erased"
_DELETED = re.compile(rf'"{WITH}[^"]*":[1-9]')
_PERSONAL = ("facts", "cards", "study")  # kinds of entry whose key goes on with a player's id


class Trash:
    """A mark stays of whatever is gone for good, or the next backup would bring it back."""

    def __init__(self, store: Store, players: Players) -> None:
        self._store, self._players = store, players

    def pruned(self, key: str, fields: Fields) -> Fields:
        is_gone = self._players.is_gone
        if kind_of(key) in _PERSONAL and is_gone(kind_of(key.partition(":")[2])):
            return {}
        if key.startswith(STUDY) and fields.get(ERASED):
            return only(fields, {ERASED})
        if key.startswith(PLAYER) and (fields.get(IS_GONE) or is_gone(key[len(PLAYER) :])):
            return only(
                fields, {name for name in fields if name.startswith(SAME_AS)} | {IS_GONE, "deleted"}
            )
        states = self._states(key, fields)
        if states and all(state == GONE for state in states):
            return self._remains(fields)
        if not (states and self._players.has_gone):
            return fields
        gone = [name[len(SIDE) :] for name in fields if name.startswith(SIDE)]
        gone = [player for player in gone if is_gone(player)]
        names = {f"name{str(fields[SIDE + p])[1:2]}" for p in gone} | {ALIAS + p for p in gone}
        return only(fields, fields.keys() - names) if fields.keys() & names else fields

    def sweep(self) -> None:
        """Once a player is gone, so is all that was theirs alone."""
        if self._players.has_gone:
            for key in self._store.keys_under():
                if kind_of(key) in _PERSONAL or key.startswith((GAME, PLAYER)):
                    self._store.replace(key, self._store.get(key))

    def expendable(self) -> Iterator[tuple[str, Fields]]:
        """Deleted games, the oldest first."""
        keys = [key for key, text in self._store.texts(GAME).items() if _DELETED.search(text)]
        entries = {key: self._store.get(key) for key in keys}
        states = {key: self._states(key, entries[key]) for key in keys}
        deleted = [key for key in keys if states[key] and KEPT not in states[key]]
        for key in sorted(deleted, key=lambda key: max(states[key])):
            yield key, self._remains(entries[key])

    def _states(self, key: str, fields: Fields) -> list[int]:
        """Of every player in every line of a game; none if nothing of it can have been deleted."""
        if not key.startswith(GAME):
            return []
        if not (self._players.has_gone or any(name.startswith(WITH) for name in fields)):
            return []
        try:
            labels = [labels_of(fields, line["log"]) for line in fields.get(LINES, ())]
            return [state for each in labels for state in holdings(each, self._players).values()]
        except StoredDataError:
            return []

    def _remains(self, fields: Fields) -> Fields:
        marks = (name for name in fields if name.startswith(WITH))
        return only(
            fields, {name for name in marks if not self._players.is_gone(name[len(WITH) :])}
        )
