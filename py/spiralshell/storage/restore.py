"""Entries from a file come in by the merge, and can be taken out again."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from spiralshell.games import rules_for
from spiralshell.storage.device import DEVICE, REVIEWS
from spiralshell.storage.entries import NEWER, Fields, StoredDataError, checksum, kind_of
from spiralshell.storage.game_entry import GAME, read_games
from spiralshell.storage.merge import LINES, merge, only, read_fields
from spiralshell.storage.migration import Migration
from spiralshell.storage.players import PLAYER, Player
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.settings import SETTINGS
from spiralshell.storage.storage import Storage
from spiralshell.storage.store import SET_ASIDE, Journal
from spiralshell.storage.upgrade import OLD_KINDS, read_old, renamings, why_unreadable

_FIRST = (kind_of(PLAYER), SETTINGS, "facts", "cards")  # these get what room there is


class Fate(Enum):
    ADDED = auto()
    UPDATED = auto()
    DELETED = auto()
    SKIPPED = auto()
    LEFT_DELETED = auto()


class Question(NamedTuple):
    """Ids cannot say whether this player is one of these."""

    player: Player
    candidates: list[Player]
    is_here: bool  # the player was here, and the candidates came from the backup


class Restore:
    def __init__(self, storage: Storage) -> None:
        self._storage, self._journal = storage, Journal()
        self.players_before, self.player_before = storage.players.everyone(), storage.player.id
        self._was_here = {p.id for p in self.players_before if not storage.is_blank(p.id)}
        self._in_backup: list[str] = []
        self._latest: dict[tuple[str, str], SavedGame] = {}  # by player and game
        self.games = Counter[Fate]()
        self.is_full = self.has_progress = self.has_settings = False
        self.unreadable = self.newer = 0

    def run(self, texts: dict[str, str]) -> Iterator[float]:
        """The fraction done. It stops at the first entry for which there is no room."""
        storage = self._storage
        entries, unreadable = self._read(texts)
        self._in_backup = [key[len(PLAYER) :] for key, _ in entries if key.startswith(PLAYER)]
        entries.sort(key=lambda entry: (*_FIRST, kind_of(entry[0])).index(kind_of(entry[0])))
        for done, (key, fields) in enumerate(entries):
            if not self.take(key, fields):
                break
            yield done / len(entries)
        for key, text in {} if self.is_full else unreadable.items():
            if text != storage.store.stored_text(key):
                self.is_full |= not storage.store.set_aside(key, text)
        with storage.store.recording(self._journal):
            storage.trash.sweep()
            storage.players.adopt(player for player, _ in self._latest)
            self._choose_player()
            self._resume_latest()
        storage.reload()

    def take(self, key: str, fields: Fields) -> bool:
        """Whether it was stored."""
        store, before = self._storage.store, self._storage.store.get(key)
        if key == SETTINGS:  # they suit this device, so only those that it has not chosen are taken
            fields = only(fields, fields.keys() - before.keys())
        with store.recording(self._journal):
            is_stored = store.merge(key, fields, hold=False)
        after = store.get(key)
        self.is_full |= not is_stored
        if key.startswith(PLAYER):
            self._storage.players.reload()
        elif key.startswith(GAME) and is_stored and LINES in before | fields:
            self._count(key, before, after)
        elif after != before:
            self.has_settings |= key == SETTINGS
            self.has_progress |= key != SETTINGS
        return is_stored

    @property
    def has_changed(self) -> bool:
        return any(before != after for before, after in self._journal.values())

    # Who is who.

    def questions(self) -> Iterator[Question]:
        """Each is worked out once the one before has been answered. Nobody is asked about twice,
        since they are then no longer new here."""
        players = self._storage.players

        def came() -> list[Player]:
            return [p for p in players.present() if not self._is_in(p, self._was_here)]

        def stayed() -> list[Player]:
            others = (p for p in players.present() if not self._is_in(p, set(self._in_backup)))
            return [p for p in others if self._is_in(p, self._was_here)]

        for player in came():
            name = player.name.casefold()
            if name and (namesakes := [p for p in stayed() if p.name.casefold() == name]):
                yield Question(player, namesakes, is_here=False)
        for player in came():
            if not player.name and stayed():
                yield Question(player, stayed(), is_here=False)
        for player in stayed():
            if not player.name and (named := [p for p in came() if p.name]):
                yield Question(player, named, is_here=True)

    def unite(self, question: Question, candidate: Player) -> None:
        storage = self._storage
        with storage.store.recording(self._journal):
            resumed = storage.library.find(storage.saved_id(storage.game_name))
            storage.players.unite(question.player.id, into=candidate.id)
            if resumed:
                storage.remember(storage.library.find(resumed.id) or resumed)
            self._resume_latest()

    def _is_in(self, player: Player, ids: set[str]) -> bool:
        return not ids.isdisjoint(self._storage.players.ids_of(player.id))

    def _choose_player(self) -> None:
        """Only on a device where nobody has played yet."""
        storage = self._storage
        arrived = [p for p in storage.players.present() if self._is_in(p, set(self._in_backup))]
        if arrived and storage.player not in arrived and storage.is_blank(storage.player.id):
            storage.switch_player(arrived[0].id)

    # Undoing.

    def undo(self) -> None:
        """What has changed again since then stays."""
        storage, store = self._storage, self._storage.store
        for key in sorted(self._journal, key=lambda key: not key.startswith(PLAYER)):
            (before, after), now = self._journal[key], store.get(key)
            same = {name for name in before | after if now.get(name) == after.get(name)}
            if now == after:
                store.put_back(key, before)
            elif not key.startswith(GAME):
                store.put_back(key, merge(only(before, same), only(now, now.keys() - same)))
        self._journal.clear()
        storage.players.reload()
        storage.players.adopt(each for game in storage.library.everyones() for each in game.holders)
        storage.reload()

    # Reading, and counting.

    def _read(self, texts: dict[str, str]) -> tuple[list[tuple[str, Fields]], dict[str, str]]:
        """The entries as today's version has them, and the texts that cannot be read."""
        players, entries = self._storage.players, list[tuple[str, Fields]]()
        old = read_old({k: t for k, t in texts.items() if kind_of(k) in (*OLD_KINDS, SETTINGS)})
        unread = {key: text for key, text in texts.items() if key not in (DEVICE, REVIEWS)}
        if old.keys() - {SETTINGS} or (old and not any(key.startswith(PLAYER) for key in texts)):
            whole = checksum(str(sorted(texts.items())))
            renamed = renamings(_fields_or_none(texts.get(DEVICE, "")) or {})
            migrated = Migration(old, players, renamed, lambda was: whole + checksum(was)[:2])
            for key, successors in migrated.entries().items():
                entries += successors.items()
                if key in old:
                    del unread[key]
        for key, text in list(unread.items()):
            is_current = kind_of(key) not in OLD_KINDS and not key.startswith(SET_ASIDE)
            fields = _fields_or_none(text) if is_current else None
            if fields is not None and (
                not key.startswith(GAME) or self._games(key, fields) is not None
            ):
                entries.append((key, fields))
                del unread[key]
            elif why_unreadable(key, text).reason is NEWER:
                self.newer += 1
            elif text != self._storage.store.stored_text(key):
                self.unreadable += 1
        return entries, unread

    def _games(self, key: str, fields: Fields) -> list[SavedGame] | None:
        try:
            return read_games(key[len(GAME) :], fields, self._storage.players, "")
        except StoredDataError:
            return None

    def _count(self, key: str, before: Fields, after: Fields) -> None:
        had, has = ([g for g in self._games(key, f) or () if g.holders] for f in (before, after))
        if len(has) != len(had):
            self.games[Fate.ADDED if len(has) > len(had) else Fate.DELETED] += abs(
                len(has) - len(had)
            )
        elif not has:
            self.games[Fate.LEFT_DELETED] += bool(before)
        else:
            self.games[Fate.SKIPPED if has == had else Fate.UPDATED] += len(has)
        for game in has if has != had else ():
            for player_id in () if game.is_analysis else game.holders:
                place = player_id, rules_for(game.variant).name
                self._latest[place] = min(
                    self._latest.get(place, game), game, key=self._storage.library.age
                )

    def _resume_latest(self) -> None:
        """Of two games, the one played later is resumed."""
        storage, age = self._storage, self._storage.library.age
        for (player_id, name), game in sorted(self._latest.items(), key=lambda each: -age(each[1])):
            player_id, device = storage.players.main_id(player_id), storage.device
            shown = device.game_name(player_id)
            resumed = {
                each: storage.library.find(device.saved_id(player_id, each))
                for each in (name, shown)
            }
            is_later = {
                each: not saved or age(game) < age(saved) for each, saved in resumed.items()
            }
            if is_later[name]:
                device.remember(player_id, name, game.id)
            if not is_later[shown]:
                device.remember(player_id, shown, device.saved_id(player_id, shown))


def _fields_or_none(text: str) -> Fields | None:
    try:
        return read_fields(text)
    except StoredDataError:
        return None
