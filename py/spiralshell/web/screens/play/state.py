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
    is_welcomed: bool  # they are new to this game
    is_first_win: bool
    is_rematch: bool
    shows_notation: bool

    @property
    def is_looking_back(self) -> bool:
        return self.board.game is not self.session.game

    @property
    def card_offers_review(self) -> bool:
        """Not where it would compete with the one next step."""
        session = self.session
        has_step = self.is_first_win or (session.level and session.outcome == "loss")
        return bool(session.result) and session.game.ply > 3 and not has_step

    @property
    def doubts_side(self) -> bool:
        """In a game by link, whether the message offers to change sides."""
        session = self.session
        is_asked = (
            self.is_claimed or session.unsent or session.draw_offer not in (None, session.you)
        )
        return len(self.may_be) == 1 and not (is_asked or self.is_looking_back)

    @property
    def can_take_back(self) -> bool:
        """Never moves that are out of sight."""
        is_half_made = self.board.picture.position != self.board.game.position
        return is_half_made or (bool(self.session.after_take_back) and not self.is_looking_back)
