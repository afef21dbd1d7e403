"""Records come in as entries, by the merge. One that the player has already is not added."""

from spiralshell.formats.records import Record, write_record
from spiralshell.storage.as_records import fingerprint, from_record, has_names_of, to_record
from spiralshell.storage.digest import id_from
from spiralshell.storage.entries import StoredDataError
from spiralshell.storage.game_entry import GAME
from spiralshell.storage.restore import Fate, Restore
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage


class RecordImport:
    def __init__(self, storage: Storage, restore: Restore) -> None:
        self._storage, self._restore, self._me = storage, restore, storage.person
        self._by_play: dict[tuple[str, ...], list[SavedGame]] = {}
        self._by_fingerprint: dict[str, list[SavedGame]] = {}
        for saved in storage.library.games():
            self._by_play.setdefault(saved.play, []).append(saved)

    def take(self, record: Record) -> SavedGame:
        """The game, which may have found no room. Its id comes from the text and the player."""
        library, me = self._storage.library, self._me
        saved = from_record(record, self._storage.now(), me)
        saved = saved._replace(id=id_from(f"{me.player} {write_record(record)}", 12))
        known = library.find(saved.id)
        if known := (known if known and known.holders else self._exported(saved, record)):
            self._restore.games[Fate.SKIPPED] += 1
            return known
        self._restore.take(GAME + saved.id, library.new_entry(saved)[1])
        return saved

    def _exported(self, saved: SavedGame, record: Record) -> SavedGame | None:
        """The game here that this record was made from."""
        for candidate in self._by_play.pop(saved.play, ()):
            try:
                mark = fingerprint(to_record(candidate))
            except StoredDataError:
                continue
            self._by_fingerprint.setdefault(mark, []).append(candidate)
        alike = self._by_fingerprint and self._by_fingerprint.get(fingerprint(record))
        return next((each for each in alike or () if has_names_of(each, record)), None)
