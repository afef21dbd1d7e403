"""A player's studies. Each chapter is a line of the entry, so the one merge loses no notes.

A line's log is the chapter's id, then a few random letters for each save. A chapter that was
changed in two places has two lines, and shows as two chapters.
"""

from collections.abc import Iterable
from typing import NamedTuple

from spiralshell.formats.limits import MAX_CHAPTERS, TOO_MANY_CHAPTERS
from spiralshell.formats.records import Record, RecordError, write_record
from spiralshell.formats.records.reader import read_own
from spiralshell.formats.studies import Study, join_chapters, write_study
from spiralshell.storage.decoder import Milliseconds, decode_if_sound, decode_or
from spiralshell.storage.digest import id_from
from spiralshell.storage.entries import DAMAGED, Fields, StoredDataError, new_id
from spiralshell.storage.merge import LINES
from spiralshell.storage.storage import Storage
from spiralshell.storage.trash import ERASED, STUDY

_PLACE = "at:"  # followed by a chapter's id
_ID_LENGTH, _SAVE_LENGTH = 5, 3


class Chapter(NamedTuple):
    log: str
    record: str = ""  # empty once it is removed

    @property
    def id(self) -> str:
        return self.log[:_ID_LENGTH]

    def read(self) -> Record:
        """Raises StoredDataError."""
        try:
            return read_own(self.record)
        except RecordError as cause:
            raise StoredDataError(DAMAGED) from cause


class SavedStudy(NamedTuple):
    key: str = ""
    title: str = ""
    created: Milliseconds = 0
    is_deleted: bool = False
    lines: tuple[Chapter, ...] = ()

    @property
    def id(self) -> str:
        return self.key.rpartition(":")[2]

    @property
    def text(self) -> str:
        return join_chapters(self.title, (chapter.record for chapter in self.lines))


class Studies:
    """Those of the player in this tab."""

    def __init__(self, storage: Storage) -> None:
        self._storage, self._store, self._player_id = storage, storage.store, storage.player.id

    def all(self) -> list[SavedStudy]:
        """The newest first, with the deleted."""
        return sorted(filter(None, map(self.at, self._keys())), key=lambda study: -study.created)

    def damaged(self) -> list[str]:
        """The keys of those that cannot be read."""
        lost = (key for key in self._keys() if not self.at(key))
        return [key for key in lost if ERASED not in self._store.get(key)]

    def _keys(self) -> list[str]:
        ids = self._storage.players.ids_of(self._player_id)
        return [key for each in ids for key in self._store.keys_under(f"{STUDY}{each}:")]

    def at(self, key: str) -> SavedStudy | None:
        fields = self._store.get(key)
        saved = decode_if_sound(SavedStudy, fields) if LINES in fields else None
        if not saved:
            return None
        kept = (chapter for chapter in saved.lines if chapter.record)
        ordered = sorted(kept, key=lambda chapter: (_place(fields, chapter), chapter.log))
        return saved._replace(key=key, lines=tuple(ordered))

    def find(self, study_id: str) -> SavedStudy | None:
        return next((s for s in self.all() if s.id == study_id and not s.is_deleted), None)

    def same_as(self, study: Study) -> SavedStudy | None:
        """The one that this was sent from, or that was made from it before."""
        text = write_study(study)
        same = (saved for saved in self.all() if not saved.is_deleted and saved.text == text)
        return next(same, None) or self.find(_id_of(study))

    def unsaved(self, study: Study) -> SavedStudy:
        """Its ids come from its text, so that keeping it on two devices makes one study."""
        key = f"{STUDY}{self._player_id}:{_id_of(study)}"
        if self._store.get(key):  # that one has been deleted
            key = f"{STUDY}{self._player_id}:{new_id(10)}"
        texts = enumerate(map(write_record, study.chapters))
        chapters = tuple(Chapter(f"{place:0{_ID_LENGTH}}", text) for place, text in texts)
        return SavedStudy(key, study.title, self._storage.now(), lines=chapters)

    def keep(self, study: SavedStudy) -> None:
        if not self._store.get(study.key):
            self._store.merge(study.key, entry_of(study))

    def change(self, study: SavedStudy, **changes: object) -> None:
        self.keep(study)
        self._store.change(study.key, changes)

    def add_chapter(self, study: SavedStudy, record: Record) -> Chapter:
        """Raises RecordError."""
        if len(study.lines) >= MAX_CHAPTERS:
            raise RecordError(TOO_MANY_CHAPTERS, limit=MAX_CHAPTERS)
        chapter = self.save_chapter(study, Chapter(new_id(_ID_LENGTH)), write_record(record))
        self.arrange(study, (*study.lines, chapter))
        return chapter

    def save_chapter(self, study: SavedStudy, known: Chapter, text: str) -> Chapter:
        """With no text, it is removed."""
        chapter = Chapter(known.log + new_id(_SAVE_LENGTH), text)
        self.keep(study)
        self._store.merge(study.key, {LINES: [chapter._asdict()]})
        return chapter

    def arrange(self, study: SavedStudy, chapters: Iterable[Chapter]) -> None:
        self.change(study, **_places(chapters))

    def delete_for_good(self, study: SavedStudy) -> None:
        self._store.merge(study.key, {ERASED: True})


def entry_of(study: SavedStudy) -> Fields:
    lines = [chapter._asdict() for chapter in study.lines]
    return {"title": study.title, "created": study.created, LINES: lines, **_places(study.lines)}


def _places(chapters: Iterable[Chapter]) -> Fields:
    return {_PLACE + chapter.id: place for place, chapter in enumerate(chapters)}


def _place(fields: Fields, chapter: Chapter) -> int:
    return decode_or(int, fields.get(_PLACE + chapter.id), MAX_CHAPTERS)


def _id_of(study: Study) -> str:
    return id_from(write_study(study), 10)
