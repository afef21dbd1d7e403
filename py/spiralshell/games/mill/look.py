"""The Mill's board: its points and lines on a turtle's shell, its mills and spent mills."""

import math
from functools import cache
from typing import ClassVar

import htpy as h
from markupsafe import Markup

from spiralshell.games.look import PALETTES, SIZE, BoardStyle, Look, Mark, PieceStyle, Point, at
from spiralshell.games.mill import turtle
from spiralshell.games.mill.board import PENTAGON
from spiralshell.games.mill.directions import directions
from spiralshell.games.mill.position import DARK, LIGHT, MillPosition, SpentMill
from spiralshell.games.rules import Move, Rules
from spiralshell.games.shapes import discs, fill, outlined, rounded, stroke
from spiralshell.phrases import Phrase

# These hold whether repeating a mill is forbidden or only removes nothing.
_USED = Phrase("A used mill: these three pieces made it. Next time, one must be different.")
_LOCKED = Phrase("A used mill: these three pieces already made it. Bring a different piece!")

_GROOVE = "#54330f"
_GOLD, _GOLD_EDGE = "#ffe760", "#e8890c"
_LAMP, _LAMP_EDGE = "#a6fbef", "#0b7783"
_SCALLOP = (
    "M0 17-7-24Q0-34 7-24ZM-4 18-22-17Q-20-28-11-24ZM4 18 11-24Q20-28 22-17Z"
    "M-8 19-30 0Q-33-11-25-13ZM8 19 25-13Q33-11 30 0ZM-10 22H10L13 28H-13Z"
)
_STARFISH = (
    "M-4-28Q0-35 4-28L10-13 26-12Q34-11 28-5L15 5 20 21Q21 29 14 25L0 16-14 25Q-21 29-20 21"
    "L-15 5-28-5Q-34-11-26-12L-10-13Z"
)
_SHACKLE = "M-11-4V-14a11 11 0 0 1 22 0V-4"
_LOCK = "M-14-7h28q6 0 6 6v19q0 6-6 6h-28q-6 0-6-6v-19q0-6 6-6Z"
_KEYHOLE = "M-2 9a5 5 0 1 1 4 0l1 8h-6Z"


class MillLook(Look[MillPosition]):
    centres: ClassVar = {
        name: turtle.on_pentagon(
            turtle.RADII[point // PENTAGON.ring_size], point % PENTAGON.ring_size
        )
        for point, name in enumerate(PENTAGON.names)
    }
    piece_radius = 41
    cell_radius = 52
    cell_rounding = 52
    icon = "M12 2.5 22 10 18 21H6L2 10ZM12 8.5 16 11.5 14.5 16h-5L8 11.5Z"
    nickname = Phrase("Mill")
    styles: ClassVar = {
        LIGHT: PieceStyle("#fffdf5", "#5c4a2c", _SCALLOP, "#d9966b"),
        DARK: PieceStyle("#26375a", "#0b1222", _STARFISH, "#8fc3e6"),
    }

    def backdrop(self, rules: Rules[MillPosition], labelled: bool, style: BoardStyle) -> h.Node:
        lines = "".join(self._path(_cells_of(line)) for line in PENTAGON.lines)
        ground: h.Node
        if palette := PALETTES.get(style):
            outer = self._path(PENTAGON.names[: PENTAGON.ring_size : 2]) + "Z"
            colour = palette.line
            ground = [
                h.rect(width=SIZE, height=SIZE, rx=22, fill=palette.ground),
                outlined(outer, palette.light, palette.light, 130),
            ]
        else:
            gleam = stroke(lines, "#fff3cf", 10, opacity="0.6", transform=at((0, 3)))
            colour, ground = _GROOVE, [turtle.turtle(), gleam]
        return rounded(
            ground,
            stroke(lines, colour, 7 if palette else 10),
            fill(discs(*((x, y, 14) for x, y in self.centres.values())), colour),
            labelled
            and h.g(fill=colour, font_size=28 if palette else 23, text_anchor="middle")[
                map(self._label, range(len(PENTAGON.names)))
            ],
        )

    def underlay(self, position: MillPosition, arrival: str | None) -> h.Node:
        glows, bars = [], []
        for side in self.styles:
            for cells in map(_cells_of, PENTAGON.mills_in(position.pieces_of(side))):
                bars.append(_bar(side, self._path(cells)))
                if arrival in cells:
                    glows.append(_glow(self._path(cells)))
        return [glows, bars]

    def overlay(self, position: MillPosition) -> h.Node:
        locked = sorted(
            {(mark.padlock, mark.side) for mark in self.marks(position) if mark.padlock}
        )
        cells = [cell for cell, _ in locked]
        padlocks = []
        for cell, side in locked:
            x, y = self.centres[cell]
            shift = (-23 if side == LIGHT else 23) if cells.count(cell) > 1 else 0
            padlocks.append(_padlock(side, (x + shift, y)))
        return padlocks

    def directions(self, position: MillPosition, move: Move, is_turned: bool) -> list[Phrase]:
        return directions(move, is_turned)

    def marks(self, position: MillPosition) -> list[Mark]:
        return [_mark(position, mill) for mill in sorted(position.spent)]

    def lit(self, mark: Mark) -> h.Node:
        line = self._path(mark.line)
        halos = discs(*((*self.centres[cell], self.piece_radius + 15) for cell in mark.pieces))
        return h.g(".lit", stroke_linecap="round")[
            stroke(line, _LAMP_EDGE, 44),
            stroke(halos, _LAMP_EDGE, 10),
            stroke(line, _LAMP, 34),
            fill(halos, _LAMP),
            stroke(line, _LAMP_EDGE, 9, stroke_dasharray="0 18"),
        ]

    def _path(self, cells: tuple[str, ...]) -> str:
        return f"M{self.line_through(cells)}"

    def _label(self, point: int) -> h.Element:
        """A point's name stands beside it, where no piece hides it."""
        ring, step = divmod(point, PENTAGON.ring_size)
        x, y = self.centres[PENTAGON.names[point]]
        is_innermost = ring == len(turtle.RADII) - 1
        # Inwards from the innermost points; from the others, aslant between two lines.
        turn = 0 if is_innermost else 28 if step % 2 == 0 else 62
        angle = math.radians(360 * step / PENTAGON.ring_size + 180 - turn)
        across, down = round(63 * math.sin(angle)), round(-60 * math.cos(angle))
        return h.text(x=x + across, y=y + down + 8)[PENTAGON.names[point]]


@cache
def _cells_of(line: str) -> tuple[str, ...]:
    return tuple(PENTAGON.names[point] for point in PENTAGON.lines[line])


def _mark(position: MillPosition, mill: SpentMill) -> Mark:
    side = LIGHT if mill.pieces & position.light else DARK
    line, pieces = _cells_of(mill.line), tuple(PENTAGON.names_in(mill.pieces))
    mask = PENTAGON.line_masks[mill.line]
    gaps, strays = mask & ~mill.pieces, mill.pieces & ~mask
    if gaps.bit_count() != 1 or not gaps & position.empty:
        spoken = Phrase(
            "Used mill on {line}, made by the pieces now on {pieces}.",
            line=", ".join(line),
            pieces=", ".join(pieces),
        )
        return Mark(side, line, pieces, None, None, _USED, spoken)
    (padlock,), (barred,) = PENTAGON.names_in(gaps), PENTAGON.names_in(strays)
    spoken = Phrase(
        "Used mill on {line}. Padlock on {padlock}: a new mill needs a piece other than {barred}.",
        line=", ".join(line),
        padlock=padlock,
        barred=barred,
    )
    return Mark(side, line, pieces, padlock, barred, _LOCKED, spoken)


@cache
def _bar(side: str, path: str) -> Markup:
    style = MillLook.styles[side]
    return Markup(rounded(stroke(path, style.edge, 26), stroke(path, style.face, 18)))


@cache
def _glow(path: str) -> Markup:
    glow = h.g(".closed-mill", fill="none", stroke=_GOLD_EDGE, stroke_width=118)
    return Markup(rounded(glow[h.path(d=path), stroke(path, _GOLD, 108)]))


@cache
def _padlock(side: str, place: Point) -> Markup:
    style = MillLook.styles[side]
    ink = style.edge if side == LIGHT else "#fff"
    return Markup(
        h.g(".padlock", transform=at(place))[
            stroke(_SHACKLE, ink, 13),
            stroke(_SHACKLE, style.face, 6),
            outlined(_LOCK, style.face, ink, 4),
            fill(_KEYHOLE, ink),
        ]
    )


LOOK = MillLook()
