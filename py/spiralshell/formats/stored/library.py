"""The saved games. Each has a key of its own, so saving costs the same however many there are."""

import random
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from spiralshell.formats.stored.entries import StoredDataError
from spiralshell.formats.stored.notebook import NOTEBOOKS
from spiralshell.formats.stored.saved_game import SavedGame, read_saved_game, write_saved_game
from spiralshell.formats.stored.shelf import Shelf

GAME_KEY = "game:"
_UPDATED = re.compile(r'"updated": ?([0-9]{1,15})')

# Unrelated games often open alike. A link is taken for the reply in a saved game if it adds no
# more than a reply does, or if the two have gone a long way together.
_MOVES_IN_A_REPLY = 2
_TELLING_OPENING = 6


class Unreadable(NamedTuple):
    key: str
    error: StoredDataError


class Library:
    def __init__(self, shelf: Shelf, now: Callable[[], float]) -> None:
        self.shelf = shelf
        self._now = now
        self._parsed: dict[str, tuple[str, SavedGame]] = {}

    def load(self, game_id: str) -> SavedGame | None:
        """Raises StoredDataError."""
        text = self.shelf.get(GAME_KEY + game_id)
        return None if text is None else read_saved_game(game_id, text)

    def put(self, saved: SavedGame) -> None:
        self.shelf.put(GAME_KEY + saved.id, write_saved_game(saved))

    def save(self, saved: SavedGame, known: SavedGame) -> SavedGame:
        """Store what became of `known`, under a new id if another tab has changed it since."""
        try:
            stored = self.load(saved.id) if saved.id else None
            is_ours = not stored or (stored.play, stored.record) == (known.play, known.record)
        except StoredDataError:
            stored, is_ours = None, False
        now = round(self._now() * 1000)
        if not (saved.id and is_ours):
            saved = saved._replace(id=f"{random.getrandbits(48):012x}")
        elif stored and (saved.title, saved.names) == (known.title, known.names):
            saved = saved._replace(title=stored.title, names=stored.names)
        saved = saved._replace(created=saved.created or now, updated=now)
        self.put(saved)
        return saved

    def latest_first(self) -> Iterator[SavedGame | Unreadable]:
        """Each entry is read only when its turn comes, so the first ones cost little."""
        entries = self.shelf.everything()
        self._parsed = {key: known for key, known in self._parsed.items() if key in entries}
        for key in sorted(entries.keys() - NOTEBOOKS, key=lambda key: -_updated(entries[key])):
            text = entries[key]
            try:
                if key not in self._parsed or self._parsed[key][0] != text:
                    self._parsed[key] = (text, _read(key, text))
                yield self._parsed[key][1]
            except StoredDataError as error:
                yield Unreadable(key, error)

    def games(self) -> list[SavedGame]:
        return [entry for entry in self.latest_first() if isinstance(entry, SavedGame)]

    def find_continued(self, linked: SavedGame) -> SavedGame | None:
        """The saved game that a link shows, or that it carries on by a friend's move."""
        candidates = [
            saved
            for saved in self._beginning_like(linked)
            if linked.continues(saved)
            and (saved.computer, saved.is_analysis) == (linked.computer, False)
            and (not saved.computer or saved.level == linked.level)
            and (saved.play == linked.play or _is_reply(linked, saved))
        ]
        return max(candidates, key=lambda saved: (saved.ply, saved.updated), default=None)

    def _beginning_like(self, linked: SavedGame) -> list[SavedGame]:
        """A quick sift of the raw entries, since opening a link waits for it."""
        games = []
        for key, text in self.shelf.everything().items():
            moves = text.partition('"moves"')[2].partition('"')[2].partition('"')[0]
            if moves and linked.moves.startswith(moves):
                try:
                    games.append(_read(key, text))
                except StoredDataError:
                    continue
        return games


def _updated(text: str) -> int:
    found = _UPDATED.search(text)
    return int(found[1]) if found else 0


def _read(key: str, text: str) -> SavedGame:
    return read_saved_game(key.removeprefix(GAME_KEY), text)


def _is_reply(linked: SavedGame, saved: SavedGame) -> bool:
    if saved.result or saved.computer:
        return False
    return linked.ply - saved.ply <= _MOVES_IN_A_REPLY or saved.ply >= _TELLING_OPENING
