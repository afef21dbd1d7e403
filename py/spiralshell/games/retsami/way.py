"""The Way as every style of board draws it: squares, corners, walls and names."""

from collections import defaultdict

import htpy as h

from spiralshell.games.look import SIZE, Palette, Point, at, points
from spiralshell.games.retsami import board
from spiralshell.games.retsami.board import CORNERS, HOME, PLACES
from spiralshell.games.shapes import fill, outlined, rounded, stroke

HALF = 52  # half the side of a square

MARGIN = SIZE // 2 - board.SIZE * HALF
CENTRES = {
    square: (MARGIN + (2 * column + 1) * HALF, MARGIN + (2 * row + 1) * HALF)
    for square, (column, row) in PLACES.items()
}
FRAME = f"M{MARGIN - 4} {MARGIN - 4}H{SIZE - MARGIN + 4}V{SIZE - MARGIN + 4}H{MARGIN - 4}Z"

Shades = tuple[str, str]  # for even squares, then odd ones: a diagonal keeps to one shade

_BOW = 6  # how far the front edge of a square bows out, to show the way
_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_ANGLES = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_HOUSE = "M0-34 36-2H25V32H8V10H-8V32H-25V-2H-36Z"


def plain(palette: Palette, last_entry: int, labelled: bool) -> h.Node:
    shades = (palette.light, palette.dark)
    return rounded(
        h.rect(width=SIZE, height=SIZE, rx=22, fill=palette.ground),
        paving(last_entry, shades, shades, shades, palette.light),
        ripples(last_entry, palette.sign),
        signposts(palette.sign),
        stroke(f"M{points(wall())}{FRAME}", palette.line, 8),
        h.g(".snail", transform=at(CENTRES[HOME]))[outlined(_HOUSE, palette.dark, palette.line, 5)],
        labelled and names(palette.line),
    )


def heading(square: int) -> Point:
    """The direction in which the Way leaves a square."""
    square = min(max(square, 1), HOME - 1)
    (column, row), (next_column, next_row) = PLACES[square], PLACES[square + 1]
    return next_column - column, next_row - row


def outside(corner: int, distance: int) -> Point:
    """A point on the outside of a bend, `distance` across and down from its centre."""
    (x, y), (in_x, in_y), (out_x, out_y) = CENTRES[corner], heading(corner - 1), heading(corner)
    return x + distance * (in_x - out_x), y + distance * (in_y - out_y)


def paving(last_entry: int, entries: Shades, corners: Shades, others: Shades, home: str) -> h.Node:
    slabs: dict[str, str] = defaultdict(str)
    for square in PLACES:
        shades = entries if square <= last_entry else corners if square in CORNERS else others
        slabs[home if square == HOME else shades[square % 2]] += _slab(square)
    return [fill(path, colour) for colour, path in slabs.items()]


def _slab(square: int) -> str:
    """A square, clockwise from its top left, with its two edges across the Way bowed forwards."""
    x, y = CENTRES[square]
    ahead, (in_x, in_y) = heading(square), heading(square - 1)
    bows = {ahead: ahead} if square < HOME else {}
    if square > 1:
        bows[-in_x, -in_y] = (in_x, in_y)
    edges = [bows.get(side, (0, 0)) for side in _SIDES]
    # An edge's ends fall back as far as its middle goes forward, so a piece sits in the centre.
    corners = [
        (
            x + HALF * across - _BOW * (edges[i][0] + edges[i - 1][0]),
            y + HALF * down - _BOW * (edges[i][1] + edges[i - 1][1]),
        )
        for i, (across, down) in enumerate(_ANGLES)
    ]
    path = f"M{points(corners[:1])}"
    for (across, down), (bow_x, bow_y), end in zip(
        _SIDES, edges, corners[1:] + corners[:1], strict=True
    ):
        middle = (x + HALF * across + 3 * _BOW * bow_x, y + HALF * down + 3 * _BOW * bow_y)
        path += f"Q{points([middle, end])}" if bow_x or bow_y else f"L{points([end])}"
    return path


def ripples(last_entry: int, colour: str) -> h.Node:
    """They mark the squares that a piece may come back on."""
    ripple = "q7 7 14 0q7 7 14 0"
    places = (CENTRES[square] for square in range(1, last_entry + 1))
    path = "".join(f"M{x - 10} {y - 22}{ripple}M{x - 20} {y + 24}{ripple}" for x, y in places)
    return stroke(path, colour, 4, opacity="0.6")


def signposts(colour: str) -> h.Node:
    """An arrow bends round each corner."""
    arrows = ""
    for corner in CORNERS:
        (in_x, in_y), (out_x, out_y) = heading(corner - 1), heading(corner)
        x, y = CENTRES[corner]
        tail, bend, turned, tip, barb, other_barb = (
            f"{x + along * in_x + out * out_x} {y + along * in_y + out * out_y}"
            for along, out in ((-21, -15), (8, -15), (8, 10), (8, 21), (-4, 9), (20, 9))
        )
        arrows += f"M{tail}Q{bend} {turned}L{tip}M{barb} {tip} {other_barb}"
    return stroke(arrows, colour, 7)


def wall() -> list[Point]:
    """From the end of the first lap to Home."""
    x, y = CENTRES[HOME]
    round_home = [(x + HALF, y + HALF), (x + HALF, y - HALF), (x - HALF + 8, y - HALF)]
    return [*(outside(corner, HALF) for corner in CORNERS[3:]), *round_home]


def names(colour: str, tab: str = "") -> h.Node:
    """Each is inside its square, at the top left, where a piece leaves room."""
    places = {square: (x - 31, y - 36) for square, (x, y) in CENTRES.items() if square != HOME}
    return [
        tab and stroke("".join(f"M{x - 5} {y}h10" for x, y in places.values()), tab, 23),
        h.g(fill=colour, font_size=22, font_weight=700, text_anchor="middle")[
            (h.text(x=x, y=y + 8)[square] for square, (x, y) in places.items())
        ],
    ]
