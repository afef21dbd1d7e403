"""Takes in a record, a backup or a link, a slice at a time, so that the page never freezes."""

from collections.abc import Iterator
from functools import reduce

from spiralshell.errors import SpiralShellError
from spiralshell.formats.limits import FILE_TOO_LARGE, MAX_BACKUP_BYTES, MAX_FILE_BYTES
from spiralshell.formats.messages import find_link, whole_links
from spiralshell.formats.records import Record, RecordError, words
from spiralshell.formats.records.decoding import decode_text, may_hold_a_game
from spiralshell.formats.records.reader import read_leniently
from spiralshell.formats.results import Results, read_results
from spiralshell.formats.studies import STUDY_NAME, Study, study_of
from spiralshell.phrases import Phrase, Reason
from spiralshell.storage import backup
from spiralshell.storage.exercise_sets import ExerciseSets
from spiralshell.storage.library import Library
from spiralshell.storage.namesakes import Question
from spiralshell.storage.players import Player
from spiralshell.storage.record_import import RecordImport
from spiralshell.storage.restore import Restore
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.storage.studies import Studies, entry_of
from spiralshell.web.screens.library.players import whole_summary
from spiralshell.web.screens.library.report import report
from spiralshell.web.screens.library.who import EraseToo, Who
from spiralshell.web.seams.commands import UNDO_IMPORT
from spiralshell.web.seams.routes import Page, Route, read_route
from spiralshell.web.shell.notices import DOWNLOAD_FAILED, Notice
from spiralshell.web.shell.ui import Ui

_SLICE_SECONDS = 0.1
_MOST_FAULTS_TOLD, _MOST_RESULTS = 3, 200
TOO_MANY_RESULTS = Reason("too-many-results", "Paste at most {limit} results at a time.")


def route_to(library: Library, saved_id: str) -> Route:
    saved = library.load(saved_id)
    return Route(Page.ANALYSIS if saved and saved.is_analysis else Page.PLAY, saved_id=saved_id)


class Import:
    def __init__(self, ui: Ui, storage: Storage) -> None:
        self._ui, self._storage, self._visit = ui, storage, ui.visit
        self._restore = Restore(storage)
        self._faults: list[SpiralShellError] = []
        self._records: list[SavedGame] = []
        self._studies: list[str] = []
        self._results: list[Results] = []
        self._link = ""

    def begin(self, data: bytes | str) -> None:
        """Raises SpiralShellError for what is not worth decoding."""

        def loaded(worked: bool) -> None:
            self._ui.dismiss("import")
            if not worked:
                raise SpiralShellError(DOWNLOAD_FAILED)
            text = data if isinstance(data, str) else decode_text(data)
            self._work(self._restored(text) if is_backup else self._read(text))

        glance = data if isinstance(data, str) else data.replace(b"\0", b"").decode("latin-1")
        is_backup = backup.is_meant_as_backup(glance)
        if len(data) > (limit := MAX_BACKUP_BYTES if is_backup else MAX_FILE_BYTES):
            raise SpiralShellError(FILE_TOO_LARGE, megabytes=limit // 10**6)
        if not (is_backup or may_hold_a_game(glance)):
            raise RecordError(words.NO_GAME)
        if isinstance(data, str):
            loaded(True)
            return
        self._ui.notify("import", Notice(Phrase("Importing…"), progress=0))
        self._ui.platform.load_library("chardet", lambda worked: self._ui.run(loaded, worked))

    def _work(self, steps: Iterator[float]) -> None:
        ui, now = self._ui, self._ui.platform.monotonic
        deadline = now() + _SLICE_SECONDS
        try:
            fraction = next((done for done in steps if now() >= deadline), None)
        except SpiralShellError as error:
            self._faults.append(error)
            fraction = None
        if fraction is None:
            self._finish()
            return
        ui.notify("import", Notice(Phrase("Importing…"), progress=fraction))
        ui.platform.later(0, lambda: ui.run(self._work, steps))

    def _restored(self, text: str) -> Iterator[float]:
        yield from self._restore.run(backup.read_backup(text))

    def _read(self, text: str) -> Iterator[float]:
        self._link, fraction, records = find_link(text), 0.0, None
        if len(links := whole_links(text)) > 1 and read_route(self._link).page is Page.RESULTS:
            yield from self._take_results(links)
            return
        chapters: dict[str, list[Record]] = {}
        for item in read_leniently(text):
            if isinstance(item, Record) and STUDY_NAME in item.tags:
                chapters.setdefault(item.tags[STUDY_NAME], []).append(item)
            elif isinstance(item, Record):
                if self._restore.is_full:
                    self._records.clear()  # it is not one game, to be played from memory
                    return
                records = records or RecordImport(self._storage, self._restore)
                self._records[1:] = [records.take(item)]
            elif isinstance(item, RecordError):
                self._faults.append(item)
            else:
                fraction = item
            yield fraction
        for each in chapters.values():
            self._take_study(study_of(each))
            yield fraction

    def _take_results(self, links: list[str]) -> Iterator[float]:
        """A class's, from one message."""
        if len(links) > _MOST_RESULTS:
            raise SpiralShellError(TOO_MANY_RESULTS, limit=_MOST_RESULTS)
        sets, self._link = ExerciseSets(self._storage), ""
        for done, route in enumerate(map(read_route, links)):
            try:
                sets.take_in(results := read_results(route.data))
            except SpiralShellError as error:
                self._faults.append(route.problem or error)
            else:
                self._results.append(results)
            yield done / len(links)

    def _take_study(self, study: Study) -> None:
        studies = Studies(self._storage)
        if not (saved := studies.same_as(study)):
            saved = studies.unsaved(study)
            self._restore.take(saved.key, entry_of(saved))
        self._studies.append(saved.id)

    def _finish(self) -> None:
        ui, restore, library = self._ui, self._restore, self._storage.library
        ui.dismiss("import")
        if self._results:
            ui.go(Route(Page.RESULTS, id=self._results[-1].set_id))
            count, lost = len(self._results), len(self._faults)
            ui.notify("results", Notice(Phrase("Results read: {count}.", count=count)))
            if lost:
                ui.refuse(Phrase("Links that are damaged, or not results: {count}.", count=lost))
            return
        if self._link and not (self._records or self._studies or restore.is_full):  # a message
            ui.go(read_route(self._link))
            return
        is_one_game = len(self._records) == 1 and not (self._faults or self._studies)
        if is_one_game and restore.is_full:
            library.add(self._records[0])
        if ui.visit != self._visit or (self._faults and (ui.dialog or not self._records)):
            ui.storage_changed()  # the player has moved on, or has text to correct
        elif is_one_game:
            ui.go(route_to(library, self._records[0].id))
        elif len(self._studies) == 1 and not (self._records or restore.is_full):
            ui.go(Route(Page.STUDY, id=self._studies[0]))
        else:
            ui.go(Route(Page.GAMES))
        self._ask(restore.questions(), is_brief=is_one_game)

    def _ask(self, questions: Iterator[Question], is_brief: bool = False) -> None:
        def answered(same: Player | None) -> None:
            self._ui.close()
            if question and same:
                self._restore.unite(question, same)
                self._ui.storage_changed()
            self._ask(questions)

        def erase() -> None:
            for player in erased:
                storage.delete_for_good(player.id)
            self._ui.go(Route(Page.GAMES))

        storage, erased = self._storage, self._restore.erased_there
        self._tell(is_brief)
        if question := next(questions, None):
            self._ui.open(Who(question, lambda p: whole_summary(storage, p), answered))
        elif erased:
            self._ui.open(EraseToo(erased, erase))

    def _tell(self, is_brief: bool) -> None:
        ui, restore, faults = self._ui, self._restore, self._faults
        told = report(restore, self._storage) + [f.phrase for f in faults[:_MOST_FAULTS_TOLD]]
        if untold := len(faults[_MOST_FAULTS_TOLD:]):
            told.append(Phrase("More games with a fault: {count}.", count=untold))
        text = reduce(_joined, told or [Phrase("There was nothing new in this file.")])
        self._storage.was_switched = False  # the report says so
        ui.dismiss("player")
        if restore.has_changed:
            self._storage.undo_import = restore.undo
        if faults or restore.is_full or restore.set_aside:
            ui.refuse(text)
        else:
            offer = (
                (Phrase("Undo the import"), UNDO_IMPORT)
                if restore.has_changed and not is_brief
                else None
            )
            ui.notify("import", Notice(text, offer, stays=not is_brief))


def _joined(first: Phrase, second: Phrase) -> Phrase:
    return Phrase("{first} {second}", first=first, second=second)
