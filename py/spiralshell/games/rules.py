"""The one interface through which the page, the search, links and records see a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from spiralshell.errors import IllegalMove, InvalidPosition, excerpt
from spiralshell.games import reasons
from spiralshell.phrases import Phrase, Reason


class Move(NamedTuple):
    """A whole turn. `origin` is None for a piece from the hand; `taken` is the victim's cell."""

    text: str
    origin: str | None
    target: str
    taken: str | None

    @property
    def cells(self) -> tuple[str, ...]:
        """The cells that a player taps to make this move, in order."""
        cells = (self.origin, self.target) if self.origin else (self.target,)
        return (*cells, self.taken) if self.taken and self.taken != self.target else cells

    def __str__(self) -> str:
        return self.text


class Position(Protocol):
    """An immutable, hashable value whose `str` is its notation."""

    @property
    def turn(self) -> str:
        """The letter of the side to move."""

    def __hash__(self) -> int: ...


class Result(NamedTuple):
    """How a game ended. `winner` is a side's letter, or None for a draw."""

    winner: str | None
    reason: Reason

    def __str__(self) -> str:
        return self.winner or "draw"


class Choice(NamedTuple):
    label: Phrase
    explanation: Phrase


class Option(NamedTuple):
    """A rule that can vary. The first choice is the default."""

    name: str
    title: Phrase
    choices: Mapping[str, Choice]
    picks_starter: bool = False  # then its choices are the sides' letters
    evident: bool = False  # a move that only another choice allows shows it, and is no mistake

    @property
    def default(self) -> str:
        return next(iter(self.choices))


class Spent(NamedTuple):
    """A line that three pieces may not close again, and where they stand now."""

    line: str
    pieces: tuple[str, ...]


class Rematch(NamedTuple):
    variant: str
    swaps_sides: bool


P = TypeVar("P", bound=Position)


class Rules(ABC, Generic[P]):
    """One variant of one game. Get an instance from `rules_for`."""

    name: ClassVar[str]
    menu_order: ClassVar[int]
    presets: ClassVar[tuple[str, ...]]  # the variants that deserve a name of their own
    tagline: ClassVar[Phrase]
    sides: ClassVar[tuple[str, str]]  # letters, player 1 first
    side_names: ClassVar[Mapping[str, Phrase]]
    options: ClassVar[tuple[Option, ...]]
    cells: ClassVar[tuple[str, ...]]
    look_module: ClassVar[str]  # holds `LOOK`; named, not imported, so that it loads late
    quiet_move_limit: ClassVar[int | None] = None  # this many without progress is a draw
    taken_pieces_return: ClassVar[bool] = False  # then whatever is off the board is in hand

    def __init__(self, settings: Mapping[str, str]) -> None:
        self.settings = {o.name: settings.get(o.name, o.default) for o in self.options}

    @cached_property
    def variant(self) -> str:
        return self.variant_with({})

    def variant_with(self, changes: Mapping[str, str]) -> str:
        """The written form of this variant with some options changed."""
        settings = {**self.settings, **changes}
        unusual = [o.name for o in self.options if settings[o.name] != o.default]
        return ",".join([self.name, *(f"{name}={settings[name]}" for name in unusual)])

    def opponent(self, side: str) -> str:
        return self.sides[side == self.sides[0]]

    def describe(self, result: Result) -> Phrase:
        """Why the game ended."""
        if result.winner is None:
            return Phrase(result.reason.template)
        winner, loser = result.winner, self.opponent(result.winner)
        names = self.side_names
        return Phrase(result.reason.template, winner=names[winner], loser=names[loser])

    def read_cells(self, field: str) -> list[str]:
        """Read a position's comma-separated list of cells, `-` for none."""
        cells = [] if field == "-" else field.split(",")
        for cell in cells:
            if cell not in self.cells:
                raise InvalidPosition(reasons.NO_SUCH_CELL, cell=excerpt(cell))
        return cells

    def read_pieces(self, first: str, second: str) -> dict[str, str]:
        """Read both sides' lists of cells into a map from cell to side."""
        pieces: dict[str, str] = {}
        for side, field in zip(self.sides, (first, second), strict=True):
            for cell in self.read_cells(field):
                if cell in pieces:
                    raise InvalidPosition(reasons.CELL_TWICE, cell=cell)
                pieces[cell] = side
        return pieces

    def ownership_refusal(self, position: P, cell: str) -> IllegalMove | None:
        """Why the mover cannot pick up what stands on `cell`, if they cannot."""
        owner = self.pieces(position).get(cell)
        if owner == position.turn:
            return None
        return IllegalMove(reasons.NOT_YOURS if owner else reasons.NO_PIECE, cell=cell)

    @cached_property
    def pieces_each(self) -> int:
        start, side = self.start, self.sides[0]
        return list(self.pieces(start).values()).count(side) + self.in_hand(start, side)

    @property
    def lines(self) -> Mapping[str, tuple[str, ...]]:
        """The cells of each line that can be spent, by its name."""
        return {}

    @property
    def symmetries(self) -> list[dict[str, str]]:
        """The ways to turn or mirror the board, as maps of its cells. The first changes nothing."""
        return [{cell: cell for cell in self.cells}]

    def spent(self, position: P) -> list[Spent]:
        return []

    def with_spent(self, position: P, spent: Sequence[Spent]) -> P:
        return position

    def is_progress(self, move: Move) -> bool:
        """Whether the move restarts the count towards `quiet_move_limit`."""
        return not self.taken_pieces_return and (move.origin is None or move.taken is not None)

    @property
    @abstractmethod
    def title(self) -> Phrase: ...

    @property
    @abstractmethod
    def start(self) -> P: ...

    @abstractmethod
    def read_position(self, text: str) -> P:
        """Raises InvalidPosition."""

    @abstractmethod
    def set_up(self, pieces: Mapping[str, str], turn: str, in_hand: Mapping[str, int]) -> P:
        """Build a position from a map of cell to side. Raises InvalidPosition."""

    @abstractmethod
    def read_move(self, text: str) -> Move:
        """Read notation, legal or not. Raises UnreadableMove."""

    @abstractmethod
    def moves(self, position: P) -> Iterator[Move]:
        """The legal moves: none once a side has won. Draws are the business of `Game`."""

    @abstractmethod
    def after(self, position: P, move: Move) -> P:
        """The position that a move from `moves` leads to. `Game.play` is the checked way."""

    @abstractmethod
    def victory(self, position: P) -> Result | None: ...

    @abstractmethod
    def refusal(self, position: P, move: Move) -> IllegalMove:
        """Why a move that is not in `moves` is forbidden."""

    @abstractmethod
    def attempt(self, position: P, cells: Sequence[str]) -> Move:
        """The move, legal or not, that tapping these cells asks for."""

    @abstractmethod
    def pieces(self, position: P) -> dict[str, str]:
        """Which side stands on each occupied cell."""

    @abstractmethod
    def in_hand(self, position: P, side: str) -> int:
        """Pieces that wait to come onto the board."""

    @abstractmethod
    def lost(self, position: P, side: str) -> int:
        """Pieces that are out for good."""

    @abstractmethod
    def path(self, position: P, move: Move) -> tuple[str, ...]:
        """The cells at which a legal move starts, may turn, and ends."""

    @abstractmethod
    def remark(self, position: P, move: Move) -> Phrase | None:
        """Why a legal move is allowed, if it could be taken for cheating."""

    @abstractmethod
    def advice(self, position: P, cells: Sequence[str]) -> Phrase:
        """What the mover should do next, having tapped these cells."""

    @abstractmethod
    def rematch(self, winner: str | None) -> Rematch:
        """How the next game of a series begins."""
