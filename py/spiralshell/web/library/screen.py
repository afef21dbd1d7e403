"""What the library screen does."""

from itertools import islice
from typing import TYPE_CHECKING

import htpy as h

from spiralshell.formats.stored.entries import DAMAGED, StoredDataError
from spiralshell.formats.stored.library import GAME_KEY, Unreadable
from spiralshell.formats.stored.saved_game import SavedGame
from spiralshell.games import Game
from spiralshell.language import tr
from spiralshell.web.library import view
from spiralshell.web.library.standing import results_by_level
from spiralshell.web.play.screen import PlayScreen
from spiralshell.web.requests import Request
from spiralshell.web.screen import Screen

if TYPE_CHECKING:
    from spiralshell.web.app import App

PAGE_SIZE = 12
_READ_AHEAD, _READ_AT_A_TIME = 24, 300
_CARDS_AT_A_TIME = 4
_PAUSE_SECONDS = 0.03


def open_page(app: "App", request: Request) -> Screen:
    return LibraryScreen(app)


def open_saved(app: "App", game_id: str) -> None:
    saved = app.library.load(game_id)
    if not saved:
        raise StoredDataError(DAMAGED)
    if saved.is_analysis:
        app.open("#page=analysis", game_id)
    else:
        app.show(PlayScreen(app, saved, saved.replay()))


class LibraryScreen(Screen):
    section = "games"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.page = 0
        self.deleted: list[tuple[str, str]] = []  # keys and entries, latest last
        self.shown: list[tuple[SavedGame, Game]] = []
        self.standing: dict[tuple[str, int], list[int]] = {}

    def title(self) -> str:
        return tr("My games")

    def fragment(self) -> str:
        return "#page=games"

    def view(self) -> h.Node:
        return view.library_view(self)

    def enter(self) -> None:
        self.on_library_changed("")

    @property
    def page_count(self) -> int:
        return max(1, -(-len(self.games) // PAGE_SIZE))

    def on_library_changed(self, _: str) -> None:
        self.games: list[SavedGame] = []
        self.unreadable: list[Unreadable] = []
        self._unread = self.app.library.latest_first()
        was_shown, self.shown = len(self.shown), []
        self._read_more((self.page + 1) * PAGE_SIZE + _READ_AHEAD)
        self._fill_page(max(was_shown, _CARDS_AT_A_TIME))

    def _read_more(self, count: int = _READ_AT_A_TIME) -> None:
        """The first page shows before the rest has been read."""
        entries = list(islice(self._unread, count))
        for entry in entries:
            if isinstance(entry, Unreadable):
                self.unreadable.append(entry)
            elif entry.moves or entry.start or entry.result or entry.record:
                self.games.append(entry)
        if len(entries) == count:
            self.set_timer("read", _PAUSE_SECONDS, self._read_more)
        else:
            self.standing = results_by_level(self.games)

    on_visible = on_library_changed

    def on_turn_page(self, page: str) -> None:
        self.page, self.shown = int(page), []
        self._fill_page()
        self.app.focus("main")

    def _fill_page(self, most: int = _CARDS_AT_A_TIME) -> None:
        """Only the games on show are replayed; one that fails joins the unreadable entries."""
        self.page = min(self.page, self.page_count - 1)
        waiting = self.games[self.page * PAGE_SIZE :][len(self.shown) : PAGE_SIZE]
        for saved in waiting[:most]:
            try:
                self.shown.append((saved, saved.replay()))
            except StoredDataError as error:
                self.games.remove(saved)
                self.unreadable.append(Unreadable(GAME_KEY + saved.id, error))
        if waiting:
            self.set_timer("fill", _PAUSE_SECONDS, self._fill_page)

    def on_resume(self, game_id: str) -> None:
        open_saved(self.app, game_id)

    def on_replay(self, game_id: str) -> None:
        open_saved(self.app, game_id)
        self.app.signal("first")

    def on_rename(self, game_id: str) -> None:
        if saved := self.app.library.load(game_id):
            self.app.open_dialog("library.rename", saved)

    def on_export(self, game_id: str) -> None:
        if saved := self.app.library.load(game_id):
            from spiralshell.web import exports  # slow to import, so not before it is needed

            exports.download_record(self.app, saved)

    def on_save_entry(self, key: str) -> None:
        from spiralshell.web import exports

        name = exports.file_name(self.app, key, "txt")
        self.app.platform.download(name, self.app.shelf.get(key) or "", "text/plain")

    def on_delete(self, key: str) -> None:
        if (entry := self.app.shelf.get(key)) is not None:
            self.deleted.append((key, entry))
            self.app.shelf.remove(key)
        self.on_library_changed("")
        self.app.focus('[data-action="undelete"]')

    def on_undelete(self, _: str) -> None:
        from spiralshell.formats.stored.backup import add_entry

        if self.deleted:
            add_entry(self.app.shelf, *self.deleted.pop())
            self.on_library_changed("")
            self.app.focus("main")

    def on_show_import(self, _: str) -> None:
        self.app.open_dialog("library.paste")
