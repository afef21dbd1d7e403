"""The notes on a game. They have an entry of their own, so the game stays as it was played."""

from spiralshell.formats.records import Node
from spiralshell.games import Game
from spiralshell.session.session import Session
from spiralshell.storage.as_records import to_record, with_notes
from spiralshell.storage.entries import checksum, new_id
from spiralshell.storage.game_entry import GAME, KEPT
from spiralshell.storage.saved_game import NOTES, SavedGame
from spiralshell.storage.storage import Storage


class Notes:
    def __init__(self, storage: Storage, saved_id: str, given: SavedGame) -> None:
        """On the saved game or analysis with this id; failing that, on the one given."""
        self._storage, library = storage, storage.library
        found = library.load(saved_id.removesuffix(NOTES))
        if not (found and found.holders):
            found = library.load(saved_id)
        if not (found or saved_id or given.record):  # a bookmark, perhaps
            alike = (each for each in library.begun_like(given) if each.play == given.play)
            found = min(alike, key=lambda each: each.is_analysis, default=None)
        source = found or given
        self.game = None if source.is_analysis else found
        if self.game:
            notes_id = self.game.notes_id
        elif found or saved_id.endswith(NOTES):
            notes_id = source.id or saved_id
        else:
            own_link = storage.player.id + checksum(str(given.play))
            notes_id = (own_link if given.moves and not given.record else new_id(10)) + NOTES
        notes = library.find(notes_id)
        if notes and notes.deleted and notes_id != saved_id:  # these are new ones
            notes_id, notes = new_id(10) + NOTES, None
        self._known = notes or SavedGame()
        self.saved = notes or source._replace(
            id=notes_id, clock=(), match="", unsent="", opening=None, updated=0, holders=()
        )._replace(is_analysis=True)
        self.session = (self.game or self.saved).session()
        self._read()

    @property
    def saved_id(self) -> str:
        """What opens them again. Notes that found no room need their own id, to be kept."""
        is_held = self._storage.store.held(GAME + self.saved.entry_id)
        return self.game.id if self.game and not is_held else self.saved.id

    @property
    def is_stored(self) -> bool:
        return bool(self._known.id) and not self._storage.store.held(GAME + self.saved.entry_id)

    def catch_up(self) -> None:
        """If another tab has written, `record` becomes theirs, with the changes made here."""
        latest = self._storage.library.latest(self._known._replace(id=self.saved.id))
        if latest and latest.record != self._known.record:
            before, ours = to_record(self.saved).root, self.record.root
            self.saved = self._known = latest
            self._read()
            redo(before, ours, self.record.root)

    def save(self) -> None:
        self.catch_up()
        library, end = self._storage.library, self.record.game
        ending = self.session.ending if end == self.session.game else None
        saved = self.saved.with_session(Session(end, self.saved.seats, ending))
        self.saved = self._known = library.save(with_notes(saved, self.record), self._known)
        if self._storage.player.id not in self.saved.holders:
            library.hold(self.saved, KEPT)

    def _read(self) -> None:
        if game := self.game:  # since the notes were made, it may have been renamed or played on
            self.saved = self.saved._replace(title=game.title or self.saved.title, seats=game.seats)
        self.record = to_record(self.saved)
        if game and len(along(self.record.root, self.session.game)) <= game.ply:
            node = self.record.root
            for move in self.session.game.moves:
                node = node.add(move)
            node.promote()


def along(root: Node, line: Game) -> list[Node]:
    """From the root, as far along this line as the tree goes."""
    nodes = [root]
    for move in line.moves:
        if not (following := _children(nodes[-1]).get(move.text)):
            break
        nodes.append(following)
    return nodes


def holds_all(root: Node, other: Node) -> bool:
    """Whether this tree has every move and comment of the other."""
    pending: list[tuple[Node | None, Node]] = [(root, other)]
    while pending:
        ours, theirs = pending.pop()
        if not ours or theirs.comment not in ours.comment:
            return False
        pending += ((_children(ours).get(move), node) for move, node in _children(theirs).items())
    return True


def _children(node: Node | None) -> dict[str, Node]:
    return {str(child.game.last_move): child for child in reversed(node.children)} if node else {}


def redo(before: Node, ours: Node, theirs: Node) -> None:
    """Do to their tree what turned `before` into ours. Of two new comments, both are kept."""
    pending: list[tuple[Node | None, Node, Node]] = [(before, ours, theirs)]
    while pending:
        was, mine, other = pending.pop()
        old, earlier, kept = was.comment if was else "", _children(was), _children(mine)
        if mine.comment not in (old, other.comment):
            other.comment = f"{other.comment * (other.comment != old)} {mine.comment}".strip()
        for move in earlier.keys() - kept.keys():
            other.add(move).remove()
        for move, child in reversed(kept.items()):
            if move in _children(other) or move not in earlier:
                pending.append((earlier.get(move), child, other.add(move)))
