"""Retsami's board: a road between hedges that warms from sand to gold as it nears Home."""

from typing import ClassVar

import htpy as h

from spiralshell.games.look import IVORY, SIZE, Look, PieceStyle, Point, at
from spiralshell.games.retsami import board
from spiralshell.games.retsami.board import CORNERS, HOME, PLACES, SQUARE_AT
from spiralshell.games.retsami.position import RED, WHITE, RetsamiPosition
from spiralshell.games.rules import Rules

_STEP = 108
_HALF = _STEP // 2
_MARGIN = (SIZE - board.SIZE * _STEP) // 2
_HEDGE = "#27503f"
_INK = "#5d4320"
_SAND, _GOLD = (248, 238, 212), (243, 190, 96)
_STARTING_ROW = ("#c9e4df", "#bbdcd6")
_HEADING_ANGLES = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}


def _centre(square: int) -> Point:
    column, row = PLACES[square]
    return _MARGIN + column * _STEP + _HALF, _MARGIN + row * _STEP + _HALF


class RetsamiLook(Look[RetsamiPosition]):
    centres: ClassVar = {str(square): _centre(square) for square in PLACES}
    piece_radius = 40
    cell_radius = _HALF
    cell_rounding = 14
    styles: ClassVar = {
        WHITE: IVORY,
        RED: PieceStyle("#c5322d", "#64120f", "M0-29 22 0 0 29-22 0Z", "#ffdfd2"),
    }

    def backdrop(self, rules: Rules[RetsamiPosition], labelled: bool) -> h.Node:
        last_entry = int(rules.settings["entry"])
        return [
            h.rect(width=SIZE, height=SIZE, rx=22, fill=_HEDGE),
            [_paving(square, last_entry) for square in PLACES],
            h.g(fill="none", stroke_linecap="round", stroke_linejoin="round")[
                h.g(stroke=_INK, stroke_width=5, opacity="0.3")[map(_signpost, range(1, HOME))],
                h.path(d=_walls(), stroke="#000", stroke_width=20, opacity="0.12"),
                h.path(d=_walls(), stroke=_HEDGE, stroke_width=13),
            ],
            _home(),
            labelled
            and h.g(fill=_INK, font_size=23, font_weight=600)[map(_number, range(1, HOME))],
        ]


def _paving(square: int, last_entry: int) -> h.Element:
    x, y = _centre(square)
    if square <= last_entry:
        colour = _STARTING_ROW[square % 2]
    else:
        warmth, shade = (square / HOME) ** 1.5, 9 * (square % 2)
        mixed = (round(a + (b - a) * warmth) - shade for a, b in zip(_SAND, _GOLD, strict=True))
        colour = "#" + bytes(mixed).hex()
    return h.rect(x=x - _HALF, y=y - _HALF, width=_STEP + 1, height=_STEP + 1, fill=colour)


def _signpost(square: int) -> h.Element:
    """A chevron along the Way, or a bent arrow on a corner."""
    (column, row), (next_column, next_row) = PLACES[square], PLACES[square + 1]
    angle = _HEADING_ANGLES[next_column - column, next_row - row]
    shape = "M-10-18V-6Q-10 10 6 10H20M10 0 20 10 10 20" if square in CORNERS else "M-5-11 6 0-5 11"
    x, y = _centre(square)
    return h.path(d=shape, transform=f"{at((x + 2, y + 5))} rotate({angle})")


def _walls() -> str:
    """A wall stands between neighbouring squares that do not follow each other."""
    walls = []
    for square, (column, row) in PLACES.items():
        x, y = _centre(square)
        if abs(SQUARE_AT.get((column + 1, row), square) - square) > 1:
            walls.append(f"M{x + _HALF} {y - _HALF}v{_STEP}")
        if abs(SQUARE_AT.get((column, row + 1), square) - square) > 1:
            walls.append(f"M{x - _HALF} {y + _HALF}h{_STEP}")
    return "".join(walls)


def _number(square: int) -> h.Element:
    x, y = _centre(square)
    return h.text(x=x - _HALF + 11, y=y - _HALF + 30)[square]


def _home() -> h.Element:
    return h.g(transform=at(_centre(HOME)))[
        h.circle(r=44, fill="#fff6d8", stroke="#b3541e", stroke_width=4),
        h.path(d="M0-30 31-2H22V25H7V6H-7V25H-22V-2H-31Z", fill="#b3541e"),
    ]


LOOK = RetsamiLook()
