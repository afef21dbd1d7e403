"""Entries from a file come in by the merge, and can be taken out again."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto

from spiralshell.games import all_games, rules_for
from spiralshell.phrases import Reason
from spiralshell.storage import namesakes
from spiralshell.storage.backup_entries import entries_in, sound_games
from spiralshell.storage.entries import Fields, kind_of
from spiralshell.storage.game_entry import GAME
from spiralshell.storage.merge import LINES, merge, only
from spiralshell.storage.namesakes import Question
from spiralshell.storage.players import IS_GONE, PLAYER, Player
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.settings import SETTINGS
from spiralshell.storage.storage import Storage
from spiralshell.storage.store import Journal
from spiralshell.storage.trash import STUDY
from spiralshell.storage.upgrade import why_unreadable

_FIRST = (kind_of(PLAYER), SETTINGS, "facts", "cards")  # these get what room there is


class Fate(Enum):
    ADDED = auto()
    UPDATED = auto()
    DELETED = auto()
    SKIPPED = auto()
    LEFT_DELETED = auto()


class Restore:
    def __init__(self, storage: Storage) -> None:
        self._storage, self._journal = storage, Journal()
        self.players_before, self.player_before = storage.players.everyone(), storage.player.id
        self._was_here = {p.id for p in self.players_before if not storage.is_blank(p.id)}
        self._in_backup: set[str] = set()
        self._arrived: dict[str, list[SavedGame]] = {}  # by player, the games that are news
        self._erased_there: set[str] = set()
        self.games, self.set_aside = Counter[Fate](), Counter[Reason]()
        self.left_erased = self.studies = 0
        self.is_full = self.has_progress = False

    def run(self, texts: dict[str, str]) -> Iterator[float]:
        """The fraction done. It stops at the first entry for which there is no room."""
        storage, store = self._storage, self._storage.store
        entries, unreadable = entries_in(texts, storage.players)
        self._in_backup = {key[len(PLAYER) :] for key, _ in entries if key.startswith(PLAYER)}
        entries.sort(key=lambda entry: (*_FIRST, kind_of(entry[0])).index(kind_of(entry[0])))
        for done, (key, fields) in enumerate(entries):
            if not self.take(key, fields):
                break
            yield done / len(entries)
        for key, text in unreadable.items():
            if not self.is_full and text != store.stored_text(key):
                self.is_full = not store.set_aside(key, text)
                self.set_aside[why_unreadable(key, text).reason] += 1
        with store.recording(self._journal):
            storage.trash.sweep()
            storage.players.adopt(self._arrived)
            self._choose_player()
            self._resume_latest()
        storage.reload()

    def take(self, key: str, fields: Fields) -> bool:
        """Whether it was stored."""
        store, before = self._storage.store, self._storage.store.get(key)
        if key == SETTINGS:  # they suit this device, so only those that it has not chosen are taken
            fields = only(fields, fields.keys() - before.keys())
        self.left_erased += bool(before.get(IS_GONE) and not fields.get(IS_GONE))
        if fields.get(IS_GONE) and before and not before.get(IS_GONE):
            # Tidying one device must not erase someone from their own. They wait in the trash.
            fields = only(fields, fields.keys() - {IS_GONE})
            self._erased_there.add(key.removeprefix(PLAYER))
        with store.recording(self._journal):
            is_stored = store.merge(key, fields, hold=False)
        after = store.get(key)
        self.is_full |= not is_stored
        if key.startswith(PLAYER):
            self._storage.players.reload()
        elif key.startswith(GAME) and is_stored and LINES in before | fields:
            self._count(key, before, after)
        elif key.startswith(STUDY):
            self.studies += after != before
        else:
            self.has_progress |= after != before
        return is_stored

    @property
    def has_changed(self) -> bool:
        return any(before != after for before, after in self._journal.values())

    # Who is who.

    def questions(self) -> Iterator[Question]:
        return namesakes.questions(self._storage.players, self._was_here, self._in_backup)

    def unite(self, question: Question, candidate: Player) -> None:
        with self._storage.store.recording(self._journal):
            self._storage.players.unite(question.player.id, into=candidate.id)
            self._resume_latest()

    @property
    def erased_there(self) -> list[Player]:
        """Those whom this restore has sent to the trash, having been deleted for good."""
        was_present = {player.id for player in self.players_before if not player.is_deleted}
        wanted = self._erased_there & was_present
        return [p for p in self._storage.players.everyone() if p.id in wanted and p.is_deleted]

    def _choose_player(self) -> None:
        """Only on a device where nobody has played yet."""
        storage = self._storage
        arrived = [player for player in storage.players.present() if player.id in self._in_backup]
        if arrived and storage.player not in arrived and storage.is_blank(storage.player.id):
            storage.switch_player(arrived[0].id)

    # Undoing.

    def undo(self) -> None:
        """What has changed again since then stays."""
        storage, store, players = self._storage, self._storage.store, self._storage.players
        came = {player: set(players.ids_of(player.id)) for player in players.everyone()}
        for key in sorted(self._journal, key=lambda key: not key.startswith(PLAYER)):
            (before, after), now = self._journal[key], store.get(key)
            same = {name for name in before | after if now.get(name) == after.get(name)}
            if now == after:
                store.put_back(key, before)
            elif not key.startswith(GAME):
                store.put_back(key, merge(only(before, same), only(now, now.keys() - same)))
        players.reload()
        for player, ids in came.items():
            if not (players.is_known(player.id) or storage.is_blank(player.id)):
                players.put(player._replace(name="") if ids & self._was_here else player)
                for own in ids & self._was_here:  # they have played on as one person
                    players.unite(player.id, into=own)
        self._journal.clear()
        storage.reload()

    # The games.

    def _count(self, key: str, before: Fields, after: Fields) -> None:
        players = self._storage.players
        had, has = (
            [game for game in sound_games(key, fields, players) or () if game.holders]
            for fields in (before, after)
        )
        if gained := len(has) - len(had):
            self.games[Fate.ADDED if gained > 0 else Fate.DELETED] += abs(gained)
        elif has:
            self.games[Fate.SKIPPED if has == had else Fate.UPDATED] += len(has)
        else:
            self.games[Fate.LEFT_DELETED] += bool(before)
        for game in has if has != had else ():
            for player_id in game.holders:
                self._arrived.setdefault(player_id, []).append(game)

    def _resume_latest(self) -> None:
        """Of the game that was to be resumed and those that came, the one played last."""
        storage, library = self._storage, self._storage.library
        for player in storage.players.present():
            ids = storage.players.ids_of(player.id)
            games = [game for each in ids for game in self._arrived.get(each, ())]
            resumed = (storage.device.saved_id(each, name) for each in ids for name in all_games())
            games += filter(None, map(library.find, resumed if games else ()))
            played = sorted((g for g in games if not g.is_analysis), key=library.age, reverse=True)
            latest = {rules_for(game.variant).name: game for game in played}
            for name, game in sorted(latest.items(), key=lambda each: -library.age(each[1])):
                storage.device.remember(player.id, name, game.id)
