"""What a board should show. The drawing is handed this, and makes no moves of its own."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from spiralshell.games import Game, Move, Position, Rules
from spiralshell.games.look import BoardStyle, Mark, look_for
from spiralshell.web.board.picker import Picker

Tone = Literal["best", "other", "danger", "refused", "drawn", "G", "R", "B", "Y"]  # then the pens


class Arrow(NamedTuple):
    path: tuple[str, ...]  # one cell for a piece that comes from the hand
    tone: Tone = "best"
    taken: str | None = None


class Badge(NamedTuple):
    """A few characters on a target, in place of its dot or ring."""

    cell: str
    text: str
    tone: Literal["win", "draw", "loss", "best", "plain"]


class Trace(NamedTuple):
    """The last move."""

    path: tuple[str, ...]
    taken: str | None
    victim: str  # the side that it would belong to
    is_surprising: bool


class Picture(NamedTuple):
    rules: Rules[Any]
    position: Position
    pieces: Mapping[str, str]
    trace: Trace | None = None
    selected: str | None = None
    targets: frozenset[str] = frozenset()  # where the next tap may go
    arrows: tuple[Arrow, ...] = ()
    highlights: tuple[str, ...] = ()  # a piece there glows; an empty cell shows a star
    dangers: tuple[str, ...] = ()
    arrival: str | None = None
    labelled: bool = False
    risky: frozenset[str] = frozenset()  # targets on which the piece could be taken
    lit: Mark | None = None
    gesture: tuple[str, ...] = ()  # cells to tap; a hand points at the first
    badges: tuple[Badge, ...] = ()
    pending: tuple[str, ...] = ()  # the cells of a move that waits for its turn
    style: BoardStyle = BoardStyle.ILLUSTRATED


def arrow_for(game: Game, move: Move, tone: Tone = "best") -> Arrow:
    return Arrow(game.rules.path(game.position, move), tone, move.taken)


def refused_arrow(game: Game, move: Move) -> Arrow:
    """For a move that need not be legal. A take goes straight; any other follows the board."""
    if not move.origin:
        return Arrow((move.target,), "refused", move.taken)
    route = look_for(game.rules.name).route(move.origin, move.target)
    return Arrow((move.origin, move.target) if move.taken else route, "refused", move.taken)


def picture_of(game: Game, picker: Picker | None = None) -> Picture:
    """The position with its last move, and with the half-made move of `picker`."""
    rules, position = game.rules, game.position
    trace, arrival, selected, targets = _trace(game), None, None, frozenset[str]()
    if game.last_move:
        arrival = game.last_move.target
    if picker and picker.cells:
        selected = picker.cells[-1]
        targets = frozenset(move.cells[len(picker.cells)] for move in picker.candidates)
        if half_move := picker.awaiting_removal:
            position, trace, arrival = rules.after(position, half_move), None, half_move.target
    elif picker and rules.in_hand(position, game.turn):
        targets = frozenset(move.target for move in picker.candidates if not move.origin)
    return Picture(
        rules, position, rules.pieces(position), trace, selected, targets, arrival=arrival
    )


def _trace(game: Game) -> Trace | None:
    move, before = game.last_move, game.previous
    if not (move and before):
        return None
    is_surprising = game.rules.remark(before.position, move) is not None
    path = game.rules.path(before.position, move)
    return Trace(path, move.taken, game.turn, is_surprising)
