"""Takes in a record or a backup, a slice at a time, so that the page never freezes."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from spiralshell.errors import SpiralShellError
from spiralshell.formats.records import Record, read_gradually
from spiralshell.formats.stored import backup
from spiralshell.formats.stored.as_records import from_record
from spiralshell.formats.stored.library import GAME_KEY
from spiralshell.formats.stored.saved_game import SavedGame, write_saved_game
from spiralshell.phrases import Phrase
from spiralshell.web.library.screen import open_saved
from spiralshell.web.notices import Notice

if TYPE_CHECKING:
    from spiralshell.web.app import App

_SLICE_SECONDS = 0.02
_SECONDS_BETWEEN_REDRAWS = 0.2


def begin(app: "App", data: bytes | str) -> None:
    text = data.strip() if isinstance(data, str) else ""
    if "#" in text and "game=" in text and len(text.split()) == 1:
        app.open(text[text.index("#") :])
    else:
        Import(app, data).work()


class Import:
    def __init__(self, app: "App", data: bytes | str) -> None:
        self._app = app
        self._added = 0
        self._ids: list[str] = []
        as_bytes = data.encode(errors="replace") if isinstance(data, str) else data
        is_backup = backup.looks_like_backup(as_bytes)
        self._steps = self._restore(as_bytes) if is_backup else self._read_records(data)
        self._next_redraw = 0.0
        self._screen = app.screen

    def work(self) -> None:
        app, now = self._app, self._app.platform.now
        deadline = now() + _SLICE_SECONDS
        try:
            fraction = next((done for done in self._steps if now() >= deadline), None)
        except SpiralShellError as error:
            app.run(self._fail, error)
            return
        if fraction is None:
            app.run(self._finish)
            return
        if now() >= self._next_redraw:
            self._next_redraw = now() + _SECONDS_BETWEEN_REDRAWS
            app.run(app.notify, "import", Notice(Phrase("Importing…"), progress=fraction))
        app.platform.later(0, self.work)

    def _read_records(self, data: bytes | str) -> Iterator[float]:
        fraction = 0.0
        for item in read_gradually(data):
            if isinstance(item, Record):
                self._keep(from_record(item, self._app.platform.now()))
            else:
                fraction = item
            yield fraction

    def _keep(self, saved: SavedGame) -> None:
        key, is_new = backup.add_entry(
            self._app.shelf, GAME_KEY + saved.id, write_saved_game(saved)
        )
        self._added += is_new
        self._ids.append(key.removeprefix(GAME_KEY))

    def _restore(self, data: bytes) -> Iterator[float]:
        entries = backup.read_backup(data)
        for done, is_new_game in enumerate(backup.restore(self._app.shelf, entries)):
            self._added += is_new_game
            yield done / len(entries)
        for notebook in (self._app.preferences.notebook, self._app.progress, self._app.last_opened):
            notebook.reload()
        self._app.use_language()

    def _finish(self) -> None:
        app = self._app
        app.notify("import", Notice(Phrase("Games added to My games: {count}", count=self._added)))
        if app.screen is not self._screen:
            app.signal("library_changed")  # the player has moved on
        elif len(self._ids) == 1:
            open_saved(app, self._ids[0])
        else:
            app.open("#page=games")

    def _fail(self, error: SpiralShellError) -> None:
        app = self._app
        app.dismiss("import")
        app.signal("library_changed")
        app.complain(error)
        if self._added:
            app.complaint = Phrase(
                "{problem} Games added before that: {count}", problem=error, count=self._added
            )
