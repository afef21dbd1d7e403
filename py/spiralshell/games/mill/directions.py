"""A move in words that can be followed on a wooden board, whose points have no names."""

from spiralshell.games.mill.board import PENTAGON
from spiralshell.games.rules import Move
from spiralshell.phrases import Phrase

_RINGS = Phrase("large pentagon"), Phrase("medium pentagon"), Phrase("small pentagon")
_RIGHT, _LEFT = Phrase("on the right"), Phrase("on the left")
# At each tenth of a turn. Of two neighbours one is a corner, so they may share their words.
_BEARINGS = (
    Phrase("at the top"),
    Phrase("at the top right"),
    _RIGHT,
    _RIGHT,
    Phrase("at the bottom right"),
    Phrase("at the bottom"),
    Phrase("at the bottom left"),
    _LEFT,
    _LEFT,
    Phrase("at the top left"),
)


def directions(move: Move, is_turned: bool) -> list[Phrase]:
    target = _place(move.target, is_turned)
    if move.origin:
        origin = _place(move.origin, is_turned)
        told = Phrase(
            "I pick up my piece: {origin}. I put it down: {target}.", origin=origin, target=target
        )
    else:
        told = Phrase("I place a piece: {target}.", target=target)
    if not move.taken:
        return [told]
    return [told, Phrase("Mill! I take your piece: {place}.", place=_place(move.taken, is_turned))]


def _place(cell: str, is_turned: bool) -> Phrase:
    size = PENTAGON.ring_size
    ring, step = divmod(PENTAGON.points[cell], size)
    where = {"ring": _RINGS[ring], "bearing": _BEARINGS[(step + is_turned * size // 2) % size]}
    if step % 2:
        return Phrase("{ring}, middle of the side {bearing}", **where)
    return Phrase("{ring}, corner {bearing}", **where)
