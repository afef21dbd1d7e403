"""What the library screen does."""

from collections.abc import Iterable
from itertools import islice

import htpy as h

from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.storage.decoder import Count, decode_or
from spiralshell.storage.entries import DAMAGED, StoredDataError
from spiralshell.storage.facts import day_of
from spiralshell.storage.game_entry import GAME, GONE, KEPT
from spiralshell.storage.library import Unreadable
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.storage.trash import DAYS_KEPT
from spiralshell.storage.upgrade import left_aside
from spiralshell.web.dialogs.confirm import Confirm
from spiralshell.web.dialogs.rename import Rename
from spiralshell.web.files import exports, keeping
from spiralshell.web.screens.library import view
from spiralshell.web.screens.library.habits import Habits
from spiralshell.web.screens.library.importing import route_to
from spiralshell.web.screens.library.profile import profile
from spiralshell.web.screens.library.shelf import Shelf
from spiralshell.web.screens.library.today import today
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import on
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.worker.reviewer import Reviewer

PAGE_SIZE = 12
_READ_AT_A_TIME, _CARDS_AT_A_TIME = 400, 4
_PAUSE_SECONDS = 0.02


def _one_each(games: Iterable[SavedGame]) -> list[SavedGame]:
    """Notes are on their game's card."""
    by_id = {saved.id: saved for saved in games}
    notes = {saved.notes_id for saved in by_id.values()}
    return [saved for saved in by_id.values() if saved.id not in notes]


class LibraryScreen(Screen):
    section = Page.GAMES

    def __init__(self, ui: Ui, storage: Storage, reviewer: Reviewer, game_name: str) -> None:
        self._ui, self._storage, self._name = ui, storage, game_name
        self._habits = Habits(ui, storage, reviewer, game_name)
        self._shelf = Shelf(ui, storage, game_name)
        self.components = (self._shelf,)
        self._games: list[SavedGame] = []
        self._unreadable: list[Unreadable] = []
        self._cards: list[view.GameCard] | None = None
        self._deleted: list[SavedGame] = []
        self._page = self._just_deleted = 0

    @property
    def _today(self) -> h.Node:
        """Not before the games are read, or its first button would change under the finger."""
        if self._cards is None:
            return None
        return today(self._storage, self._name, self._games, self._habits.render())

    def title(self) -> str:
        return tr("My games")

    def route(self) -> Route:
        return Route(Page.GAMES, self._name)

    @property
    def state(self) -> object:
        return self._page

    def restore(self, state: object) -> None:
        self._page = decode_or(Count, state, 0)

    def render(self) -> h.Node:
        lists = self._games, self._unreadable, self._deleted, self._just_deleted
        storage = self._storage
        notice = self._ui.notices.get("import")  # which offers it first
        can_undo = bool(storage.undo_import) and not (notice and notice.offer)
        head = profile(storage, self._name, self._today, self._ui.platform.installs_empty, can_undo)
        head = [head, self._shelf.render()]
        style = self._ui.settings.board
        return view.library_view(head, style, self._cards, self._page, self._page_count, *lists)

    @property
    def _page_count(self) -> int:
        return max(1, -(-len(self._games) // PAGE_SIZE))

    def enter(self) -> None:
        """A large library is read in slices, so that the page never freezes."""
        unread, read = self._storage.library.read_all(), list[SavedGame | Unreadable]()
        storage = self._storage

        def read_more() -> None:
            read.extend(more := list(islice(unread, _READ_AT_A_TIME)))
            if len(more) == _READ_AT_A_TIME:
                self._ui.set_timer("read", 0, read_more)
                return
            games, age = [e for e in read if isinstance(e, SavedGame)], storage.library.age
            storage.players.adopt({holder for game in games for holder in game.holders})
            owner = storage.player.id
            begun = (
                g for g in games if owner in g.holders and (any(g.play[1:]) or g.record or g.match)
            )
            self._games = sorted(_one_each(begun), key=lambda g: (not g.awaits_you, age(g)))
            self._list_deleted(_one_each(game for game in games if game.deleted))
            self._unreadable = [entry for entry in read if isinstance(entry, Unreadable)]
            self._unreadable += map(Unreadable._make, left_aside(storage.store).items())
            lost = self._shelf.studies.damaged()
            self._unreadable += (Unreadable(key, StoredDataError(DAMAGED)) for key in lost)
            self._habits.count(self._games)
            self._fill_page([], max(len(self._cards or ()), _CARDS_AT_A_TIME))
            if self._games:
                keeping.ask_browser(self._ui, storage)

        read_more()

    storage_changed = enter

    def _list_deleted(self, games: list[SavedGame]) -> None:
        """The date only hides a game, since it may be wrong. As many days of play erase it."""
        storage, self._deleted = self._storage, []
        for saved in sorted(games, key=lambda saved: -saved.deleted):
            if storage.facts.today - day_of(saved.deleted) <= DAYS_KEPT:
                self._deleted.append(saved)
            elif storage.progress.days_played_since(day_of(saved.deleted)) > DAYS_KEPT:
                storage.library.hold(saved, GONE)

    def _fill_page(self, cards: list[view.GameCard], most: int = _CARDS_AT_A_TIME) -> None:
        """Only the games on show are replayed; one that fails joins the unreadable entries."""
        self._page, self._cards = min(self._page, self._page_count - 1), cards
        waiting = self._games[self._page * PAGE_SIZE :][len(cards) : PAGE_SIZE]
        for saved in waiting[:most]:
            if session := self._storage.library.replayed(saved):
                cards.append(view.GameCard(saved, session.game, bool(self._notes_on(saved))))
            else:
                self._games.remove(saved)
                self._unreadable.append(Unreadable(GAME + saved.entry_id, StoredDataError(DAMAGED)))
        self._ui.cancel_timers("fill")
        if waiting:
            self._ui.set_timer("fill", _PAUSE_SECONDS, lambda: self._fill_page(cards))

    def _notes_on(self, saved: SavedGame) -> SavedGame | None:
        notes = self._storage.library.find(saved.notes_id)
        return notes if notes and not notes.deleted else None

    @on(view.TURN_PAGE)
    def turn_page(self, page: int) -> None:
        self._page = page
        self._fill_page([])
        self._ui.focus("main")

    @on(commands.RESUME)
    def resume(self, saved_id: str) -> None:
        self._ui.go(route_to(self._storage.library, saved_id))

    @on(view.REPLAY)
    def replay(self, saved_id: str) -> None:
        """A game that is not over stays away from the review, which would count as help."""
        saved, route = self._storage.library.load(saved_id), Route(ply=0, saved_id=saved_id)
        is_studied = saved and (saved.result or saved.is_analysis)
        self._ui.go(route._replace(page=Page.REVIEW) if is_studied else route)

    @on(view.RENAME)
    def rename(self, saved_id: str) -> None:
        if saved := self._storage.library.load(saved_id):
            self._ui.open(Rename(self._ui, self._storage, saved, self.enter))

    @on(view.EXPORT)
    def export(self, saved_id: str) -> None:
        if saved := self._storage.library.load(saved_id):
            exports.download_record(self._ui.platform, saved, self._notes_on(saved))

    @on(view.SAVE_ENTRY)
    def save_entry(self, key: str) -> None:
        exports.download(self._ui.platform, key, "txt", self._storage.store.stored_text(key) or "")

    @on(view.ASK_TO_DISCARD)
    def ask_to_discard(self, key: str) -> None:
        answers = {tr("Delete for good"): view.DISCARD(key)}
        self._ui.open(Confirm(tr("Delete this damaged entry for good?"), answers, tr("Cancel")))

    @on(view.DISCARD)
    def discard(self, key: str) -> None:
        self._storage.store.remove(key)
        self.enter()

    @on(view.DELETE)
    def delete(self, saved_id: str) -> None:
        if saved := self._storage.library.find(saved_id):
            # Never before what has already happened, or a date in the past would erase it at once.
            moments = [each.deleted + 1 for each in self._deleted[: self._just_deleted]]
            moments += [each.updated for each in self._games]
            self._storage.library.hold(saved, max(self._storage.now(), *moments, saved.updated))
            self._just_deleted += 1
        self.enter()
        self._ui.focus("#undo button")

    @on(view.UNDELETE)
    def undelete(self, saved_id: str) -> None:
        if saved := self._storage.library.find(saved_id):
            self._storage.library.hold(saved, KEPT)
            if self._storage.store.held(GAME + saved.entry_id):
                self._ui.refuse(
                    Phrase("There is no room to save it. Download it before you leave.")
                )
        self._just_deleted = max(0, self._just_deleted - 1)
        self.enter()

    @on(view.ASK_TO_EMPTY)
    def ask_to_empty(self) -> None:
        answers = {tr("Delete for good"): view.EMPTY}
        self._ui.open(Confirm(tr("Delete these games for good?"), answers, tr("Cancel")))

    @on(view.EMPTY)
    def empty(self) -> None:
        for saved in self._storage.library.everyones():
            if saved.deleted:
                self._storage.library.hold(saved, GONE)
        self.enter()
