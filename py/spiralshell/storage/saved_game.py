"""A game of the library, as one player sees it."""

from typing import NamedTuple

from spiralshell.errors import SpiralShellError
from spiralshell.games import Game, Result, reasons
from spiralshell.session.clock import Clock
from spiralshell.session.seats import TWO_PEOPLE, Friend, Person, Seats
from spiralshell.session.session import HelpHere, Session, Unsent
from spiralshell.storage.entries import DAMAGED, StoredDataError
from spiralshell.storage.game_log import Course

# The results that the moves cannot show.
ENDINGS = {r.code: r for r in (reasons.RESIGNATION, reasons.AGREEMENT, reasons.OUT_OF_TIME)}
FLAGS = ("is_turned", "is_strict", "is_guided", "is_aided", "help", "helped")
_AS_IN_SESSION = ("seats", "match", "unsent", *FLAGS)
FORK = "~"  # between the id of a game that went two ways, and the mark of one of them
NOTES = "-notes"  # after the id of a game, for the entry that holds the notes on it


class SavedGame(NamedTuple):
    """Plain values, so that thousands can be listed without replaying one. Pairs go by side."""

    id: str = ""  # empty until it is saved
    variant: str = ""
    start: str = ""  # empty for the usual one
    moves: str = ""  # joined by spaces
    result: str = ""  # the winner's letter, "draw", or empty
    reason: str = ""  # the result's code
    seats: Seats = TWO_PEOPLE
    created: int = 0  # milliseconds since 1970
    updated: int = 0
    title: str = ""
    series: str = ""  # the id of the first of a run of rematches, if that is another game
    opening: tuple[int, int] | None = None  # half-points from earlier games that may not be here
    replaces: str = ""  # a finished game whose end was taken back to play this one
    clock: tuple[int, ...] = ()  # allowance, increment, left to each side, spent, then history
    record: str = ""  # the game as a record, where that holds more than these fields do
    is_analysis: bool = False
    match: str = ""
    unsent: Unsent = ""
    draw_offer: str = ""  # in a game by link; at one device it is answered at once
    is_turned: bool = False
    is_strict: bool = False
    is_guided: bool = False
    is_aided: bool = False
    help: HelpHere = ""
    helped: str = ""
    holders: tuple[str, ...] = ()  # the players who have it in their list
    deleted: int = 0  # when it went to the trash of the player who sees it
    log: str = ""
    revision: int = 0  # how often it has been saved since the log last grew

    @property
    def entry_id(self) -> str:
        return self.id.partition(FORK)[0]

    @property
    def notes_id(self) -> str:
        return self.id.replace(FORK, "-") + NOTES

    @property
    def series_id(self) -> str:
        return self.series or self.entry_id

    @property
    def play(self) -> tuple[str, str, str, str]:
        """What happened on the board, as opposed to how it is labelled."""
        return self.variant, self.start, self.moves, self.result

    @property
    def course(self) -> Course:
        return Course(tuple(self.moves.split()), self.result, self.reason, self.draw_offer)

    @property
    def ply(self) -> int:
        return self.moves.count(" ") + 1 if self.moves else 0

    @property
    def is_final(self) -> bool:
        """Whether it may never change again."""
        return bool(self.result) and not (self.is_analysis or self.unsent == "move")

    @property
    def awaits_you(self) -> bool:
        """In a game by link: there is a move to make, or something to send."""
        if not self.match or self.result or self.unsent:
            return bool(self.unsent)
        starter = Game(self.variant, self.start or None).starter
        return isinstance(self.seats[(starter + self.ply) % 2], Person)

    @property
    def friends_side(self) -> int | None:
        """In a game by link, the index of the seat that is far away."""
        return next((i for i, seat in enumerate(self.seats) if isinstance(seat, Friend)), None)

    @property
    def own_side(self) -> int:
        """In a game by link, the index of the seat that is here."""
        return int(self.friends_side == 0)

    @property
    def players(self) -> list[str]:
        """By side: the id of one of the device's players, or nothing."""
        return [seat.player if isinstance(seat, Person) else "" for seat in self.seats]

    def continues(self, earlier: "SavedGame") -> bool:
        """Whether all that happened in `earlier` happened in this game too."""
        if earlier.result:
            return self.play == earlier.play
        is_same_start = (self.variant, self.start) == (earlier.variant, earlier.start)
        return is_same_start and f"{self.moves} ".startswith(f"{earlier.moves} ".lstrip())

    def with_session(self, session: Session) -> "SavedGame":
        game, result, clock = session.game, session.result, session.clock
        return self._replace(
            variant=game.variant,
            start="" if game.start == game.rules.start else str(game.start),
            moves=" ".join([move.text for move in game.moves]),
            result=str(result or ""),
            reason=result.reason.code if result else "",
            draw_offer=session.draw_offer or "" if session.match else "",
            clock=(*clock[:2], *clock.left, clock.spent, *clock.history) if clock else (),
            **{name: getattr(session, name) for name in _AS_IN_SESSION},
        )

    def session(self, game: Game | None = None) -> Session:
        """Replays the moves, unless given their `game`. Raises StoredDataError."""
        try:
            game = game or Game(self.variant, self.start or None).play_all(self.moves.split())
        except SpiralShellError as cause:
            raise StoredDataError(DAMAGED) from cause
        session = Session(game, **{name: getattr(self, name) for name in _AS_IN_SESSION})
        session.draw_offer = self.draw_offer or None
        if self.result and self.reason in ENDINGS:
            winner = None if self.result == "draw" else self.result
            session.ending = Result(winner, ENDINGS[self.reason])
        if times := self.clock:
            session.clock = Clock(times[0], times[1], (times[2], times[3]), times[5:], *times[4:5])
        return session
