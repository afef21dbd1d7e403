"""The garden that is Retsami's board: a path between hedges, winding in to a snail's house."""

from collections.abc import Iterator
from itertools import pairwise

import htpy as h

from spiralshell.games.look import SIZE, Point, at, points
from spiralshell.games.retsami.board import CORNERS, HOME
from spiralshell.games.retsami.way import (
    CENTRES,
    FRAME,
    HALF,
    MARGIN,
    heading,
    names,
    outside,
    paving,
    ripples,
    signposts,
    wall,
)
from spiralshell.games.shapes import (
    blossom,
    discs,
    fill,
    mirrored,
    outlined,
    oval,
    rounded,
    spiral,
    star,
    stroke,
)

_HEDGE, _LEAF, _SUNLIT = "#2b6e45", "#459352", "#78b85f"
_LAWN = ("#f5f3d0", "#bcd988")
_WATER = ("#d5eff0", "#a5d8e2")
_CORNER = ("#fbd27f", "#f7bd5c")
_HOME = "#fff"
_LEAVES = ("q3-15 19-13q-2 16-19 13", "q15-5 22 8q-14 7-22-8", "q-9-13 3-22q10 12-3 22")
_LEAF_STALKS = ((-9, 6), (-11, -4), (-1, 11))  # from the middle of each leaf
_DAISIES = ((212, 17), (690, 17), (983, 262), (983, 740), (790, 983), (316, 983), (17, 684))
_ROSES = ((420, 17), (983, 470), (560, 983), (17, 420), (17, 212))


def garden(last_entry: int, labelled: bool) -> h.Node:
    return rounded(
        h.rect(width=SIZE, height=SIZE, rx=22, fill=_HEDGE),
        # Beneath the squares, lest a dark hairline show between them.
        fill(FRAME, _LAWN[0]),
        paving(last_entry, _WATER, _CORNER, _LAWN, _HOME),
        ripples(last_entry, "#4fa3bd"),
        signposts("#a4530f"),
        _hedges(),
        _flowers(() if labelled else CORNERS),
        _visitors(),
        _snail(),
        labelled and names("#1d3b28", tab="#fffdf0"),
    )


def _hedges() -> h.Node:
    """A hedge runs round the garden, and on from the first lap's end to Home."""
    inner = wall()
    near, far = MARGIN // 2, SIZE - MARGIN // 2
    outer = [(near, near), (far, near), (far, far), (near, far), (near, near)]
    line = f"M{points(inner)}{FRAME}"
    leaves = [
        f"M{x + _LEAF_STALKS[i % 3][0]} {y + _LEAF_STALKS[i % 3][1]}{_LEAVES[i % 3]}"
        for i, (x, y) in enumerate([*_along(inner, 50), *_along(outer, 44)])
    ]
    return [
        stroke(line, "#3c4a12", 21, opacity="0.16", transform=at((3, 6))),
        outlined("".join(map(_bush, CORNERS)), _HEDGE, _HEDGE, 6),
        stroke(line, _HEDGE, 16),
        # A dash of no length is a round clump.
        stroke(line, _HEDGE, 23, stroke_dasharray="0 15 0 21 0 17 0 26"),
        fill("".join(leaf for i, leaf in enumerate(leaves) if i % 4), _LEAF),
        fill("".join(leaves[::4]), _SUNLIT),
    ]


def _along(corners: list[Point], spacing: int) -> Iterator[Point]:
    for (x, y), (to_x, to_y) in pairwise(corners):
        count = (abs(to_x - x) + abs(to_y - y)) // spacing
        for i in range(count):
            yield x + (to_x - x) * i // count, y + (to_y - y) * i // count


def _bush(corner: int) -> str:
    """What fills the outside of a bend, so that the Way curves."""
    (in_x, in_y), (out_x, out_y) = heading(corner - 1), heading(corner)
    x, y = outside(corner, HALF - 3)
    size = HALF
    return (
        f"M{x} {y}l{-size * in_x} {-size * in_y}"
        f"a{size} {size} 0 0 0 {size * (in_x + out_x)} {size * (in_y + out_y)}z"
    )


def _flowers(bends: tuple[int, ...]) -> h.Node:
    roses = [*_ROSES, *(outside(corner, HALF - 4) for corner in bends)]
    return [
        fill("".join(blossom(x, y, 9) for x, y in roses), "#ffa9bb"),
        fill("".join(blossom(x, y, 8) for x, y in _DAISIES), "#fff8ea"),
        stroke("".join(f"M{x} {y}h.1" for x, y in [*roses, *_DAISIES]), "#ffd23f", 9),
    ]


def _visitors() -> h.Node:
    """A ladybird and a butterfly, on the outer hedge."""
    ink = "#2a1c1c"
    return [
        h.g(transform="translate(832 18) rotate(-12)")[
            fill(discs((-14, 0, 8)), ink),
            fill(oval(0, 0, 16, 13), "#f0483e"),
            stroke("M-15 0H15", ink, 1.5),
            stroke("M-5-6h.1M6-6h.1M-5 6h.1M6 6h.1", ink, 5),
        ],
        h.g(transform="translate(130 982) rotate(14)")[
            mirrored(fill("M0 0C-8-22-30-16-18 1C-26 14-6 20 0 4Z", "#ffd23f"), 0),
            stroke("M0-7V9", ink, 4),
        ],
    ]


def _snail() -> h.Node:
    """Home: the snail looks down the last step of the Way, with its house on its back."""
    ink, cream = "#5a2f16", "#fff0c4"
    body = "M-48 8C-50-12-20-14-19 8L-16 26H38Q46 38 52 42Q20 48-24 45Q-47 42-48 8Z"
    shell, chimney, roof = (
        discs((13, 7, 32)),
        "M28-49h11v24h-11Z",
        "M-22-15 13-50 48-15Q13-30-22-15Z",
    )
    eyes = discs((-45, -26, 8), (-26, -29, 8))
    return h.g(".snail", transform=at(CENTRES[HOME]))[
        stroke(body + shell + chimney + roof + eyes, _HOME, 12),
        stroke("M-39-4-45-24M-29-4-26-26", ink, 3),
        outlined(body, "#ffe3a6", ink, 3),
        outlined(shell, "#178a9b", ink, 3),
        stroke(spiral(16, 9, 8, 5), cream, 4.5),
        outlined(chimney, cream, ink, 3),
        outlined(roof, "#e04b3c", ink, 3),
        outlined(eyes, "#fff", ink, 2.5),
        stroke("M-46-25h.1M-27-28h.1", ink, 8),
        stroke("M-41 9q6 8 13 0", ink, 3),
    ]


def burst() -> h.Node:
    """Rays for the piece that has reached Home, centred on the origin."""
    return rounded(
        fill(discs((0, 0, 118)), "#fff6c9", opacity="0.6"),
        outlined(star(0, 0, 128, 72, 12), "#ffc531", "#d97a12", 4),
        fill(star(0, 0, 92, 62, 12), "#fff3b0"),
    )
