"""Where the study board gets its tree of moves, and puts it back."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import htpy as h

from spiralshell.formats.compression import decompress
from spiralshell.formats.links import Link
from spiralshell.formats.records import Record
from spiralshell.formats.studies import read_study
from spiralshell.games import Game
from spiralshell.language import tr
from spiralshell.session.seats import Person
from spiralshell.session.session import Session
from spiralshell.storage.as_records import from_record
from spiralshell.storage.notes import Notes, holds_all
from spiralshell.storage.saved_game import SavedGame
from spiralshell.storage.storage import Storage
from spiralshell.study.annotated import annotated_game_for
from spiralshell.web.dialogs.share import Share, notes_code
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.shell.ui import Ui


class Source(ABC):
    session: Session  # the game as it was played: its seats, its result, and the line to review
    game: SavedGame | None = None  # the same, if it is in the library. Its moves cannot be deleted
    components: Sequence[object] = ()  # they handle the actions of `heading`

    @property
    @abstractmethod
    def record(self) -> Record:
        """The board edits it in place. After `save` or `catch_up` it may be another object."""

    @property
    @abstractmethod
    def is_stored(self) -> bool: ...

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def route(self, line: Game, ply: int) -> Route:
        """What opens it so many moves along this line."""

    @abstractmethod
    def save(self) -> None: ...

    @abstractmethod
    def catch_up(self) -> None:
        """Another tab may have written."""

    @abstractmethod
    def share(self, ui: Ui, shown: Game) -> Dialog: ...

    def heading(self) -> h.Node:
        """What stands above the board, if not the title."""
        return None


class GameSource(Source):
    """The notes on a saved game, on a link's, or on the annotated game."""

    def __init__(self, storage: Storage, route: Route) -> None:
        link = route.link or Link(Game(route.game_name))
        given = SavedGame().with_session(Session.from_link(link._replace(match=None)))
        self._annotated = route.page is Page.ANNOTATED and annotated_game_for(route.game_name)
        if self._annotated:
            given = from_record(self._annotated.record(tr), storage.now(), storage.person)
        last_game = storage.saved_id(route.game_name) * (
            route.page is Page.REVIEW and not route.link
        )
        self._storage, self._notes = storage, Notes(storage, route.saved_id or last_game, given)
        if route.data and not (route.saved_id and self._notes.saved.holders):
            sent = read_study(decompress(route.data)).chapters[0]
            if not holds_all(self.record.root, sent.root):  # or else it is my own bookmark
                given = from_record(sent, storage.now(), Person())
                self._notes = Notes(storage, route.saved_id, given)
        self._code = notes_code(self.record)
        self.session, self.game = self._notes.session, self._notes.game

    @property
    def record(self) -> Record:
        return self._notes.record

    @property
    def is_stored(self) -> bool:
        return self._notes.is_stored

    def title(self) -> str:
        return tr(self._annotated.title) if self._annotated else self._notes.saved.title

    def route(self, line: Game, ply: int) -> Route:
        is_as_played = line == self.session.game
        if self._annotated and is_as_played and not self._notes.saved.holders:
            return Route(Page.ANNOTATED, line.rules.name, ply=ply)
        link = self.session.link._replace(match=None) if is_as_played else Link(line)
        return Route(
            Page.ANALYSIS, link=link, data=self._code, ply=ply, saved_id=self._notes.saved_id
        )

    def save(self) -> None:
        self._notes.save()

    def catch_up(self) -> None:
        self._notes.catch_up()
        self._code = notes_code(self.record)

    def share(self, ui: Ui, shown: Game) -> Dialog:
        return Share(ui, self._storage, self._notes.saved, shown)
