"""A study's chapter, as the board's source. One that came by link is kept once it is changed."""

import htpy as h

from spiralshell.errors import SpiralShellError
from spiralshell.formats.compression import compress, decompress
from spiralshell.formats.links import Link
from spiralshell.formats.records import Record, write_record
from spiralshell.formats.studies import Study, read_study
from spiralshell.games import Game
from spiralshell.language import tr
from spiralshell.phrases import Phrase, Reason
from spiralshell.session.seats import Person
from spiralshell.storage.as_records import from_record
from spiralshell.storage.notes import redo
from spiralshell.storage.storage import Storage
from spiralshell.storage.studies import SavedStudy, Studies
from spiralshell.study.chapters import chapter_name
from spiralshell.web.dialogs.link_panel import ShareLink
from spiralshell.web.files.exports import download
from spiralshell.web.screens.study.chapter_list import OPEN, REMOVE, ChapterList, route_to
from spiralshell.web.screens.study.source import Source
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.seams.commands import GO
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.notices import Notice
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button

SHOW_CHAPTERS, KEEP, DOWNLOAD = map(Action, ("show_chapters", "keep_study", "download_study"))
NOT_HERE = Reason("no-such-study", "This study is not here. It may be another player’s.")


def _open(studies: Studies, route: Route, given: Study | None) -> SavedStudy:
    study = studies.find(route.saved_id or route.id)
    if route.data and not study:
        given = read_study(decompress(route.data))
    if given and not study:
        study = studies.same_as(given) or studies.unsaved(given)
    if not (study and study.lines):
        raise SpiralShellError(NOT_HERE)
    return study


class ChapterSource(Source):
    def __init__(self, ui: Ui, storage: Storage, route: Route, given: Study | None = None) -> None:
        """`given` is one that comes with the app. Raises SpiralShellError."""
        self._ui, self._storage, self._studies = ui, storage, Studies(storage)
        study = _open(self._studies, route, given)
        self._chapter = study.lines[min(route.chapter or 0, len(study.lines) - 1)]
        self._record = self._chapter.read()
        self._take(study)
        self.session = from_record(self._record, 0, Person()).session()
        self.components = (self,)
        if not (route.saved_id or storage.store.get(study.key)):
            self._point_to_namesake()

    def _point_to_namesake(self) -> None:
        """An old bookmark or a friend's reply: only the player knows which copy they want."""
        for own in self._studies.all():
            if own.title == self._study.title and not own.is_deleted:
                text = Phrase("You have another version of this study.")
                self._ui.notify(
                    "study", Notice(text, (Phrase("Open"), GO(route_to(own, 0))), stays=True)
                )
                return

    def _take(self, study: SavedStudy) -> None:
        self._study, self._code = study, compress(study.text)
        self._place = study.lines.index(self._chapter)

    @property
    def record(self) -> Record:
        return self._record

    @property
    def is_stored(self) -> bool:
        store, key = self._storage.store, self._study.key
        return bool(store.stored_text(key)) and not store.held(key)

    def title(self) -> str:
        return " · ".join(filter(None, (self._study.title, chapter_name(self._record))))

    def route(self, line: Game, ply: int) -> Route:
        """The address holds the whole study, if it can, so that it works wherever it is opened."""
        link = None if line == self._record.game else Link(line)
        route = route_to(self._study, self._place, self._code)
        return route._replace(game_name=line.rules.name, link=link, ply=ply or None)

    def save(self) -> None:
        self.catch_up()
        text = write_record(self._record)
        self._chapter = self._studies.save_chapter(self._study, self._chapter, text)
        self.catch_up()

    def catch_up(self) -> None:
        """One that another tab has removed stays on show, and comes back if it is changed."""
        study = self._studies.at(self._study.key)
        lines = study.lines if study else ()
        latest = next((each for each in lines if each.log.startswith(self._chapter.log)), None)
        if latest and latest != self._chapter:
            before, ours = self._chapter.read(), self._record
            self._chapter, self._record = latest, latest.read()
            redo(before.root, ours.root, self._record.root)
        if study and latest:
            self._take(study)

    def share(self, ui: Ui, shown: Game) -> Dialog:
        route = Route(Page.STUDY, data=self._code) if self._code else None
        note = tr("The whole study: every chapter, with its variations, comments and arrows.")
        as_file = button(tr("Download the file"), DOWNLOAD, "download")
        return ShareLink(ui, tr("Share"), route, self._study.title or self.title(), note, as_file)

    @on(DOWNLOAD)
    def download(self) -> None:
        download(self._ui.platform, self._study.title, "pgn", self._study.text)

    @on(KEEP)
    def keep(self) -> None:
        self._studies.keep(self._study)
        self._ui.notify("study", Notice(Phrase("This study is now in Me.")))

    @on(SHOW_CHAPTERS)
    def show_chapters(self) -> None:
        if write_record(self._record) != write_record(self._chapter.read()):  # a moment ago
            self.save()
        self._ui.open(ChapterList(self._ui, self._storage, self._study, self._place))

    @on(OPEN)
    def open(self, place: int) -> None:
        self._ui.go(route_to(self._study, place, self._code))

    @on(REMOVE)
    def remove(self) -> None:
        self._studies.save_chapter(self._study, self._chapter, "")
        self._ui.go(route_to(self._study, self._place))

    def heading(self) -> h.Node:
        study, place, count = self._study, self._place, len(self._study.lines)

        def step(label: str, to: int, symbol: str) -> h.Node:
            is_there = 0 <= to < count
            return count > 1 and button(label, OPEN(to), symbol, "small bare", enabled=is_there)

        chapters = tr("Chapter {index} of {count}", index=place + 1, count=count)
        return h.div("#chapters")[
            step(tr("Previous chapter"), place - 1, "first"),
            button(chapters, SHOW_CHAPTERS, "book", "small"),
            step(tr("Next chapter"), place + 1, "last"),
            not self._storage.store.get(study.key) and button(tr("Keep"), KEEP, "plus", "small"),
        ]
