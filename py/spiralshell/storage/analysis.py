"""The notes on a game. They have an entry of their own, so the game stays as it was played."""

from collections.abc import Iterable

from spiralshell.formats.links import Link
from spiralshell.formats.records import Node
from spiralshell.games import Move, Result
from spiralshell.session.session import Session
from spiralshell.storage.as_records import to_record, with_notes
from spiralshell.storage.entries import checksum, new_id
from spiralshell.storage.game_entry import KEPT
from spiralshell.storage.library import Library
from spiralshell.storage.saved_game import FORK, SavedGame

_NOTES = "-notes"  # after the id of the game, so that analysing it again finds them


class Analysis:
    def __init__(self, library: Library, player_id: str, saved_id: str, link: Link) -> None:
        """Of the saved game or analysis with this id; failing that, of the link."""
        self._library, self._player_id, self.is_edited = library, player_id, False
        opened = library.load(saved_id)
        source = opened or library.load(saved_id.removesuffix(_NOTES))
        source = source or SavedGame().with_session(Session.from_link(link))
        if source.is_analysis or saved_id.endswith(_NOTES):
            self.id = saved_id
        elif source.id:
            self.id = source.id.replace(FORK, "-") + _NOTES
        else:
            own_link = player_id + checksum(str(source.play))
            self.id = (own_link if link.game.ply else new_id(10)) + _NOTES
        notes = library.load(self.id)
        if notes and not notes.holders and self.id != saved_id:  # in the trash: these are new ones
            self.id, notes = new_id(10) + _NOTES, None
        self._known = notes or SavedGame()
        self.saved = notes or source._replace(
            id=self.id,
            clock=(),
            is_analysis=True,
            match="",
            unsent="",
            opening=None,
            updated=0,
            holders=(),
        )
        self.session = self.saved.session()
        self.record = to_record(self.saved)
        if notes and not source.is_analysis and self.id != saved_id:  # it may have gone on since
            self.session, node = source.session(), self.record.root
            for move in self.session.game.moves:
                node = node.add(move)

    def node_after(self, moves: Iterable[Move]) -> Node:
        """As far along these moves as the notes go."""
        node = self.record.root
        for move in moves:
            following = [child for child in node.children if child.game.last_move == move]
            if not following:
                break
            node = following[0]
        return node

    def result_at(self, node: Node) -> Result | None:
        """A resignation belongs to the line that was played."""
        return self.session.result if node.game == self.session.game else node.game.result

    def save(self) -> None:
        if self.is_edited:
            end = self.record.root.main_line()[-1]
            session = Session(end.game, self.saved.seats, self.result_at(end))
            saved = with_notes(self.saved.with_session(session), self.record)
            stored = self._library.save(saved, self._known)
            if self._player_id not in stored.holders:
                self._library.hold(stored, KEPT)
            # Another tab may have added to the notes. What is on show here goes on from its own.
            if stored.record == saved.record:
                self._known = self.saved = stored
            self.id, self.is_edited = stored.id, False
