"""The people who share this device. Each has an id that is the same on every other."""

from collections.abc import Iterable
from typing import NamedTuple

from spiralshell.formats.names import name_key, plain_name
from spiralshell.storage.decoder import Count, Milliseconds, decode_or
from spiralshell.storage.entries import Fields, new_id
from spiralshell.storage.store import Store

PLAYER = "player:"
SAME_AS = "is:"  # followed by the id of the player whom this one turned out to be
IS_GONE = "gone"


class Player(NamedTuple):
    id: str
    name: str = ""
    avatar: int = 0
    is_deleted: bool = False  # in the trash


def new_player_id() -> str:
    return new_id(8)


class Players:
    """Two who turn out to be one keep their ids. One of those, the main one, stands for both."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._entries: dict[str, Fields] = {}
        self._main_ids: dict[str, str] = {}
        self._players: dict[str, Player] = {}
        self._gone: set[str] = set()
        self.changes = 0
        self.reload()

    def reload(self) -> None:
        entries = {
            key[len(PLAYER) :]: self._store.get(key) for key in self._store.keys_under(PLAYER)
        }
        if entries == self._entries:
            return
        self._entries, self.changes = entries, self.changes + 1
        same = {each: _same_as(fields) for each, fields in entries.items()}
        groups = {each: {each} for each in entries}
        for one, others in same.items():
            group = groups[one].union(*(groups.get(other, {other}) for other in others))
            groups |= dict.fromkeys(group, group)
        self._main_ids = {
            each: min(group, key=lambda one: (one not in same, bool(same.get(one)), one))
            for each, group in groups.items()
        }
        gone = {each for each, fields in entries.items() if fields.get(IS_GONE)}
        self._gone = {each for each, group in groups.items() if group & gone}
        came = {each: decode_or(Milliseconds, f.get("created"), 0) for each, f in entries.items()}
        in_order = sorted(entries.keys() - self._gone, key=lambda each: (came[each], each))
        self._players = {each: self.as_born(each) for each in map(self.main_id, in_order)}

    def everyone(self) -> list[Player]:
        """In the order in which they came, with those in the trash."""
        return list(self._players.values())

    def present(self) -> list[Player]:
        return [player for player in self.everyone() if not player.is_deleted]

    def find(self, player_id: str) -> Player:
        return self._players.get(self.main_id(player_id)) or Player(player_id)

    def all_named(self, name: str) -> list[Player]:
        """Whatever the capitals and accents."""
        return [player for player in self.present() if name_key(player.name) == name_key(name)]

    def named(self, name: str) -> Player | None:
        """None if nobody is, or several are."""
        found = self.all_named(name)
        return found[0] if name and len(found) == 1 else None

    def main_id(self, player_id: str) -> str:
        return self._main_ids.get(player_id, player_id)

    def ids_of(self, player_id: str) -> list[str]:
        main = self.main_id(player_id)
        return sorted({main, *(each for each, its in self._main_ids.items() if its == main)})

    def is_known(self, player_id: str) -> bool:
        return player_id in self._entries

    def is_gone(self, player_id: str) -> bool:
        return player_id in self._gone

    @property
    def has_gone(self) -> bool:
        return bool(self._gone)

    def as_born(self, player_id: str) -> Player:
        """Whoever they have been merged with since."""
        fields = self._entries.get(player_id, {})
        return Player(
            player_id,
            plain_name(decode_or(str, fields.get("name"), "")),
            decode_or(Count, fields.get("avatar"), 0),
            decode_or(bool, fields.get("deleted"), False),
        )

    def put(self, player: Player, now: int = 0) -> None:
        """`now` places a newcomer in the list."""
        known, labels = self.as_born(player.id), ("name", "avatar", "deleted")
        pairs = zip(labels, player[1:], known[1:], strict=True)
        changes: Fields = {label: value for label, value, before in pairs if value != before}
        if not self.is_known(player.id):
            came = (decode_or(Milliseconds, f.get("created"), 0) for f in self._entries.values())
            changes["created"] = max(now, max(came, default=0) + 1)
        self.change(player.id, changes)

    def adopt(self, player_ids: Iterable[str]) -> None:
        """Games whose player's entry was lost must still be reached."""
        for player_id in sorted(set(player_ids) - self._entries.keys()):
            self.put(Player(player_id))

    def unite(self, player_id: str, into: str) -> None:
        """The second keeps their name and picture."""
        if self.main_id(player_id) != self.main_id(into):
            self.change(self.main_id(player_id), {SAME_AS + self.main_id(into): True})

    def separate(self, player_id: str) -> None:
        """Each gets back what was done under their own id."""
        for each in self.ids_of(player_id):
            others = _same_as(self._entries.get(each, {}))
            cut = others if each == player_id else others & {player_id}
            self.change(each, {SAME_AS + other: False for other in cut})

    def preference(self, player_id: str, name: str) -> object:
        return self._entries.get(self.main_id(player_id), {}).get(name)

    def change(self, player_id: str, changes: Fields) -> None:
        self._store.change(PLAYER + player_id, changes)
        self.reload()


def _same_as(fields: Fields) -> set[str]:
    return {name[len(SAME_AS) :] for name, on in fields.items() if on and name.startswith(SAME_AS)}
