"""All that the play screen's views are given."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from spiralshell.phrases import Phrase
from spiralshell.session.session import Session
from spiralshell.storage.players import Player
from spiralshell.storage.settings import Switch
from spiralshell.web.board.stage import BoardState

Pause = Literal["asked", "elsewhere", "failure"]


class PlayState(NamedTuple):
    session: Session
    board: BoardState
    switches: frozenset[Switch]
    avatars: Mapping[str, int]  # by side, for the device's players
    address: str  # the page's own
    pause: Pause | None
    response: Phrase | None  # the answer to something that the player did
    tip: Phrase | None  # a hint or a warning
    shows_dangers: bool
    is_shared: bool  # a position from a link, which nobody has played in yet
    can_join: bool
    gentler_level: int | None
    is_claimed: bool  # the response says what a link claims that the player did
    may_be: Sequence[Player]  # whose game by link this may be, while their seat is a guess
    is_copy_due: bool

    @property
    def is_looking_back(self) -> bool:
        return self.board.game is not self.session.game

    @property
    def can_take_back(self) -> bool:
        """Never moves that are out of sight."""
        is_half_made = self.board.picture.position != self.board.game.position
        return is_half_made or (bool(self.session.after_take_back) and not self.is_looking_back)
