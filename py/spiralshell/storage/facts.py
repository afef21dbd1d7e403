"""What a player has done. A fact never changes, so two devices' facts are simply put together."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, Generic, NamedTuple, TypeVar

from spiralshell.storage.decoder import decode_if_sound
from spiralshell.storage.entries import DIGITS, Fields, new_id
from spiralshell.storage.players import Players
from spiralshell.storage.store import Store

T = TypeVar("T", bound=tuple[Any, ...])

FACTS = "facts:"
STARTING = "-"  # begins the id of what an earlier version had added up, which so comes first
_DAYS_A_PAGE = 128  # adding a fact rewrites one page
_EPOCH, _STAMP_LENGTH = 1_700_000_000, 6


class Kind(Generic[T]):
    def __init__(self, name: str, shape: type[T]) -> None:
        self.name, self.shape = name, shape


class Fact(NamedTuple, Generic[T]):
    id: str  # they sort in the order in which things happened
    day: int
    what: T


def stamp(milliseconds: int, after: str = "") -> str:
    """Sorts by time, yet after `after` whatever the clock says."""
    earlier = after[:_STAMP_LENGTH]
    least = int(earlier, len(DIGITS)) + 1 if earlier.isascii() and earlier.isalnum() else 0
    count, base = max(milliseconds // 1000 - _EPOCH, least), len(DIGITS)
    return "".join(DIGITS[count // base**place % base] for place in range(_STAMP_LENGTH))[::-1]


def day_of(milliseconds: int) -> int:
    """As an ordinal, in the device's time zone."""
    return date.fromtimestamp(milliseconds / 1000).toordinal()


def fact_entry(player_id: str, kind: Kind[T], game_name: str, fact: Fact[T]) -> tuple[str, Fields]:
    page, day = divmod(fact.day, _DAYS_A_PAGE)
    return f"{_prefix(player_id, kind, game_name)}{page}", {fact.id: [day, *fact.what]}


def _prefix(player_id: str, kind: Kind[T], game_name: str) -> str:
    return f"{FACTS}{player_id}:{kind.name}:{game_name}:"


class Facts:
    def __init__(self, store: Store, players: Players, now: Callable[[], int]) -> None:
        self._store, self._players, self.now = store, players, now
        self._pages: dict[str, tuple[Fields, list[Fact[Any]]]] = {}
        self._lists: dict[tuple[str, str, str], tuple[int, list[Fact[Any]]]] = {}

    @property
    def today(self) -> int:
        return day_of(self.now())

    def all(self, player_id: str, kind: Kind[T], game_name: str = "") -> Sequence[Fact[T]]:
        """In order."""
        name = player_id, kind.name, game_name
        if self._lists.get(name, (None,))[0] != self._store.changes:
            keys = self._keys(player_id, kind, game_name)
            self._lists[name] = self._store.changes, self._read(keys, kind)
        return self._lists[name][1]

    def exist(self, player_id: str, kind: Kind[T], game_name: str = "") -> bool:
        """Without reading any."""
        return bool(self._keys(player_id, kind, game_name))

    def near(self, player_id: str, kind: Kind[T], game_name: str, *days: int) -> list[Fact[T]]:
        """Those of these days, among others. It costs the same however many there are in all."""
        ids, pages = self._players.ids_of(player_id), {day // _DAYS_A_PAGE for day in days}
        return self._read([f"{_prefix(i, kind, game_name)}{n}" for i in ids for n in pages], kind)

    def add(self, player_id: str, kind: Kind[T], game_name: str, what: T) -> None:
        known = self.all(player_id, kind, game_name)
        fact_id = stamp(self.now(), after=known[-1].id if known else "") + new_id(4)
        self.put(player_id, kind, game_name, Fact(fact_id, self.today, what))

    def put(self, player_id: str, kind: Kind[T], game_name: str, fact: Fact[T]) -> None:
        """For a fact whose id every device works out alike."""
        key, fields = fact_entry(player_id, kind, game_name, fact)
        if fact.id in self._store.get(key):
            self._store.change(key, fields)
        else:
            self._store.merge(key, fields)

    def withdraw(self, player_id: str, kind: Kind[T], game_name: str, fact: Fact[T]) -> None:
        """It was filed under the wrong player."""
        for each in self._players.ids_of(player_id):
            key, _ = fact_entry(each, kind, game_name, fact)
            if fact.id in self._store.get(key):
                self._store.change(key, {fact.id: None})

    def _keys(self, player_id: str, kind: Kind[T], game_name: str) -> list[str]:
        prefixes = (_prefix(each, kind, game_name) for each in self._players.ids_of(player_id))
        return [key for prefix in prefixes for key in self._store.keys_under(prefix)]

    def _read(self, keys: list[str], kind: Kind[T]) -> list[Fact[T]]:
        by_id = {fact.id: fact for key in sorted(keys) for fact in self._page(key, kind)}
        return [by_id[fact_id] for fact_id in sorted(by_id)]

    def _page(self, key: str, kind: Kind[T]) -> list[Fact[T]]:
        fields, number = self._store.get(key), key.rpartition(":")[2]
        if self._pages.get(key, (None,))[0] is not fields:
            first = int(number) * _DAYS_A_PAGE if number.isdecimal() and len(number) < 5 else 0
            facts = [
                Fact(fact_id, first + value[0] % _DAYS_A_PAGE, what)
                for fact_id, value in fields.items()
                if type(value) is list and value and type(value[0]) is int
                if (what := decode_if_sound(kind.shape, value[1:])) is not None
            ]
            self._pages[key] = fields, facts
        return self._pages[key][1]
