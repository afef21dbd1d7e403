"""A game as versions 1 and 2 stored it."""

import re
from typing import NamedTuple

from spiralshell.difficulty import DEFAULT_LEVEL
from spiralshell.errors import UnknownVariant
from spiralshell.games import rules_for
from spiralshell.session.session import Unsent
from spiralshell.storage.decoder import Count, Level, Milliseconds, decode
from spiralshell.storage.entries import DAMAGED, Fields, StoredDataError
from spiralshell.storage.game_entry import StoredSeat
from spiralshell.storage.saved_game import SavedGame

FIRST_PLAYER = "1"  # every device had one
# What records call the computer.
COMPUTER_NAME = re.compile(r"(?:Computer, level|Ordinateur, niveau)\s([1-8])")
_MOVES = re.compile(r"[a-z0-9@ -]*")


class OldGame(NamedTuple):
    variant: str
    start: str = ""
    moves: str = ""
    result: str = ""
    reason: str = ""
    seats: tuple[StoredSeat, StoredSeat] = (StoredSeat(), StoredSeat())
    created: Milliseconds = 0
    updated: Milliseconds = 0
    title: str = ""
    series: tuple[Count, Count] = (0, 0)
    clock: tuple[Milliseconds, ...] = ()
    record: str = ""
    is_analysis: bool = False
    owner: str = FIRST_PLAYER
    match: str = ""
    unsent: Unsent = ""
    draw_offer: str = ""
    is_turned: bool = False
    is_strict: bool = False
    is_guided: bool = False
    is_aided: bool = False

    @property
    def holders(self) -> set[str]:
        """Someone who only set up a game between two others does not have it."""
        seated = {seat.player for seat in self.seats if seat.player}
        is_between_others = all(seat.player for seat in self.seats) and not self.is_analysis
        return seated if is_between_others else seated | {self.owner}

    def as_saved(self) -> SavedGame:
        """Its players still have their old ids."""
        first, second = (stored.seat for stored in self.seats)
        same = set(self._fields) & set(SavedGame._fields) - {"seats", "series"}
        saved = SavedGame(**{name: getattr(self, name) for name in same})
        return saved._replace(
            seats=(first, second), opening=self.series if any(self.series) else None
        )


class _Version1(NamedTuple):
    computer: str = ""
    level: Level = DEFAULT_LEVEL
    names: tuple[str, str] = ("", "")


def read_old_game(fields: Fields) -> OldGame:
    """Raises StoredDataError."""
    game = decode(OldGame, fields)
    try:
        sides = rules_for(game.variant).sides
    except UnknownVariant as cause:
        raise StoredDataError(DAMAGED) from cause
    if not _MOVES.fullmatch(f"{game.moves} {game.result} {game.reason} {game.draw_offer}"):
        raise StoredDataError(DAMAGED)
    if fields["version"] > 1:
        return game
    computer, level, names = decode(_Version1, fields)
    first, second = (
        StoredSeat(level=int(named[1]))
        if (named := COMPUTER_NAME.fullmatch(name))
        else StoredSeat(name, level=level if side in computer else None)
        for side, name in zip(sides, names, strict=True)
    )
    return game._replace(seats=(first, second))
