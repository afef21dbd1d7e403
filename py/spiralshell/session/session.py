"""One game between two seats."""

from dataclasses import dataclass, replace
from typing import Literal
from zlib import crc32

from spiralshell.difficulty import DEFAULT_LEVEL
from spiralshell.errors import IllegalMove
from spiralshell.formats.links import Link, Match
from spiralshell.games import Game, Move, Result, reasons
from spiralshell.session.clock import Clock
from spiralshell.session.handicap import Handicap, handicap_of
from spiralshell.session.seats import TWO_PEOPLE, Computer, Friend, Person, Seat, Seats, seated

# What a friend far away has not been sent: a move, which can still be changed, or other news.
Unsent = Literal["", "move", "news"]
HelpHere = Literal["", "on", "off"]  # beginner's help, if it was switched for this game alone


@dataclass
class Session:
    game: Game
    seats: Seats = TWO_PEOPLE
    ending: Result | None = None  # a result that the moves cannot show
    clock: Clock | None = None
    series: tuple[int, int] = (0, 0)  # half-points won in their other games, by side
    draw_offer: str | None = None  # the side whose offer awaits an answer
    match: str = ""  # names a game played by link
    unsent: Unsent = ""
    is_turned: bool = False  # rematches have given the first person the second side
    is_strict: bool = False  # no hints and no take-backs
    is_guided: bool = False  # a first game, with a tip at every turn
    is_aided: bool = False  # then a win earns no crown
    help: HelpHere = ""
    helped: str = ""  # the side that alone gets help, in a game between unequal people

    @classmethod
    def against(cls, computer: Computer, game: Game, person: Person | None = None) -> "Session":
        """A person has the move."""
        return cls.begin(
            game, seated(game.rules.sides.index(game.turn), person or Person(), computer)
        )

    @classmethod
    def begin(cls, game: Game, seats: Seats, match: str = "") -> "Session":
        """A head start counts as aid. A friend who has the first move must be told."""
        is_aided = bool(game.ply) or game.start != game.rules.start
        session = cls(game, seats, match=match, is_aided=is_aided)
        session.unsent = "news" if isinstance(session.mover, Friend) else ""
        return session

    @classmethod
    def from_link(cls, link: Link) -> "Session":
        def seat(side: str, name: str) -> Seat:
            if side in link.computer:
                return Computer(link.level)
            return Friend(name) if match and side != match.you else Person(name)

        match = link.match
        first, second = map(seat, link.game.rules.sides, link.names)
        session = replace(cls.begin(link.game, (first, second)), ending=link.ending, unsent="")
        session.is_aided |= bool(link.ending)
        if match:
            session.match, session.draw_offer, session.series = match.id, match.offer, match.series
        return session

    @property
    def link(self) -> Link:
        """For the address bar. People send that too, so it seats whoever has to act next."""
        has_news = self.unsent or self.draw_offer == self.you
        is_yours = isinstance(self.mover, Person) and not has_news
        return self._link_for(self.you if is_yours else next(iter(self.sides_of(Friend)), None))

    @property
    def link_to_send(self) -> Link:
        """It spells out any result, for a page that is still waiting for the rules."""
        return self._link_for(next(iter(self.sides_of(Friend)), None))._replace(ending=self.result)

    def _link_for(self, side: str | None) -> Link:
        computer = "".join(self.sides_of(Computer))
        link = Link(self.game, computer, self.level or DEFAULT_LEVEL, self.ending)
        if not (self.match and side):
            return link
        match = Match(self.match, side, self.draw_offer, self.series)
        return link._replace(names=(self.seats[0].name, self.seats[1].name), match=match)

    @property
    def result(self) -> Result | None:
        return self.game.result or self.ending

    def seat(self, side: str) -> Seat:
        return self.seats[self.game.rules.sides.index(side)]

    def seat_alone(self, person: Person) -> None:
        """In place of the one person here."""
        first, second = (person if isinstance(seat, Person) else seat for seat in self.seats)
        self.seats = first, second

    def sides_of(self, kind: type[Seat]) -> list[str]:
        return [side for side in self.game.rules.sides if isinstance(self.seat(side), kind)]

    @property
    def mover(self) -> Seat | None:
        return None if self.result else self.seat(self.game.turn)

    @property
    def you(self) -> str | None:
        """The side of the person at this device, if there is only one."""
        people = self.sides_of(Person)
        return people[0] if len(people) == 1 else None

    @property
    def near_side(self) -> str:
        """Whose seat is below the board. People keep their places when a rematch swaps colours."""
        return self.you or self.game.rules.sides[self.is_turned]

    @property
    def level(self) -> int | None:
        return max((seat.level for seat in self.seats if isinstance(seat, Computer)), default=None)

    @property
    def score(self) -> tuple[int, int]:
        """The series in half-points by side, this game included."""
        first, second = (half_points(str(self.result), side) for side in self.game.rules.sides)
        return self.series[0] + first, self.series[1] + second

    @property
    def outcome(self) -> str | None:
        """`win`, `loss` or `draw` for you; with no you, the winner's letter or `draw`."""
        if not (self.result and self.result.winner and self.you):
            return self.result and str(self.result)
        return "win" if self.result.winner == self.you else "loss"

    @property
    def earns_crown(self) -> bool:
        return bool(self.level) and self.outcome == "win" and not self.is_aided

    @property
    def allows_help(self) -> bool:
        return not (self.is_strict or self.match)

    @property
    def helps_mover(self) -> bool:
        return self.allows_help and self.helped in ("", self.game.turn)

    def play(self, move: Move) -> None:
        """Raises IllegalMove. Moving declines the other side's offer."""
        if self.result:
            raise IllegalMove(reasons.GAME_OVER)
        before, self.game = self.game, self.game.play(move)
        if clock := self.live_clock:
            self.clock = clock.after_move(_mover(before), is_timed=before.ply > 0)
        if self.draw_offer != before.turn or self.result:
            self.draw_offer = None
        self.unsent = "move" if self.match else ""

    @property
    def after_take_back(self) -> Game | None:
        """Where a take-back leads: to before a resignation, or to the asker's previous turn."""
        if not self.allows_help:
            return self.game.previous if self.unsent == "move" and not self.ending else None
        game = self.game if self.ending else self.game.previous
        if game and not self.ending and (self.you or self.helped) not in ("", game.turn):
            return game.previous
        return game

    def take_back(self) -> None:
        if game := self.after_take_back:
            if self.clock and all(self.clock.left):
                self.clock = self.clock.at_start_of_turn(_mover(self.game))
                for undone in reversed(self.game.history[game.ply : -1]):
                    self.clock = self.clock.before_move(_mover(undone))
            self.game, self.ending, self.draw_offer = game, None, None
            self.unsent, self.is_aided = "", True

    def resign(self, side: str) -> None:
        self._end(Result(self.game.rules.opponent(side), reasons.RESIGNATION))

    def offer_draw(self) -> None:
        if not self.result:
            self.draw_offer = self.you or self.game.turn
            self._tell_friend()

    def answer_draw(self, *, accepts: bool) -> None:
        if accepts and self.draw_offer:
            self._end(Result(None, reasons.AGREEMENT))
        self.draw_offer = None

    @property
    def live_clock(self) -> Clock | None:
        """After a loss on time is taken back there is none, or the same loss would follow."""
        return (
            self.clock if self.clock and (all(self.clock.left) or self._is_lost_on_time) else None
        )

    @property
    def _is_lost_on_time(self) -> bool:
        return bool(self.ending and self.ending.reason == reasons.OUT_OF_TIME)

    @property
    def time_left(self) -> int | None:
        """The mover's, if their clock should be running. The first move is free."""
        is_timed = self.game.ply and not self.result
        return clock.left[_mover(self.game)] if is_timed and (clock := self.live_clock) else None

    def wait(self, milliseconds: int) -> None:
        """Take time from the mover, who loses when it runs out."""
        if self.clock and self.time_left is not None:
            self.clock = self.clock.after_waiting(_mover(self.game), milliseconds)
            if not self.time_left:
                self._end(Result(self.game.rules.opponent(self.game.turn), reasons.OUT_OF_TIME))

    def rematch(self, level: int | None = None) -> "Session":
        """The next game between the same two on the same terms, or against another level."""
        rules, seats, handicap = self.game.rules, self.seats, handicap_of(self.game)
        variant, swaps = rules.rematch(self.result and self.result.winner)
        if level and level != self.level:
            first, second = (Computer(level) if isinstance(s, Computer) else s for s in seats)
            seats, swaps, handicap = (first, second), False, Handicap()
        new_side = {side: rules.opponent(side) if swaps else side for side in rules.sides}
        game = handicap._replace(side=new_side.get(handicap.side, "")).game(variant)
        match = self.match and next_match(self.match)
        return replace(
            Session.begin(game, (seats[swaps], seats[not swaps]), match),
            is_turned=self.is_turned != swaps,
            is_strict=self.is_strict,
            help=self.help,
            helped=new_side.get(self.helped, ""),
            clock=self.clock and Clock.fresh(self.clock.allowance, self.clock.increment),
        )

    def _end(self, ending: Result) -> None:
        if not self.result:
            self.ending, self.draw_offer = ending, None
            self._tell_friend()

    def _tell_friend(self) -> None:
        if self.match:
            self.unsent = self.unsent or "news"


def next_match(match: str) -> str:
    """Both friends work out the same name, so two offers of a rematch make one game."""
    return f"{match[:8]}{crc32(match.encode()):08x}"


def half_points(result: str, side: str) -> int:
    """`result` is the winner's letter or `draw`."""
    return {side: 2, "draw": 1}.get(result, 0)


def _mover(game: Game) -> int:
    return game.rules.sides.index(game.turn)
