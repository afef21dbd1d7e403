"""The Mill's board: its points and lines on a turtle's shell, its mills and spent mills."""

from functools import lru_cache
from string import ascii_uppercase
from typing import ClassVar

import htpy as h
from markupsafe import Markup

from spiralshell.games.look import IVORY, Look, PieceStyle, Point, at
from spiralshell.games.mill import turtle, words
from spiralshell.games.mill.board import LINE_MASKS, LINES, NAMES, RING_SIZE, mills_in, names_in
from spiralshell.games.mill.position import DARK, LIGHT, MillPosition, SpentMill
from spiralshell.games.rules import Rules
from spiralshell.phrases import Phrase

_GROOVE = "#4a3415"
_FRESH_MILL = "#ffe14d"
_STAR = "M0-29 8-10 28-9 12 4 17 24 0 13-17 24-12 4-28-9-8-10Z"
_BADGE_PLACES = ((29, -29), (-29, -29), (29, 29), (-29, 29), (0, -41), (0, 41))


class MillLook(Look[MillPosition]):
    centres: ClassVar = {
        name: turtle.on_pentagon(turtle.RADII[point // RING_SIZE], point % RING_SIZE)
        for point, name in enumerate(NAMES)
    }
    piece_radius = 41
    cell_radius = 52
    cell_rounding = 52
    styles: ClassVar = {LIGHT: IVORY, DARK: PieceStyle("#252c3a", "#090c12", _STAR, "#9fb4d4")}

    def backdrop(self, rules: Rules[MillPosition], labelled: bool) -> h.Node:
        return [
            turtle.turtle(),
            h.g(stroke=_GROOVE, stroke_width=9, fill="none")[map(self._line, LINES)],
            h.g(fill=_GROOVE)[(h.circle(cx=x, cy=y, r=23) for x, y in self.centres.values())],
            labelled
            and h.g(fill="#f3e2b6", font_size=22, font_weight=600, text_anchor="middle")[
                (h.text(x=x, y=y + 8)[name] for name, (x, y) in self.centres.items())
            ],
        ]

    def underlay(self, position: MillPosition, arrival: str | None) -> h.Node:
        marks = [
            self._line(mill.line, stroke=colour, stroke_width=width, stroke_dasharray="1 24")
            for mill in _scattered(position)
            for colour, width in (("#7b6a48", 21), (self._style_of(position, mill).face, 17))
        ]
        for side, style in self.styles.items():
            for line in mills_in(position.pieces_of(side)):
                if arrival in names_in(LINE_MASKS[line]):
                    marks.append(
                        self._line(line, class_="closed-mill", stroke=_FRESH_MILL, stroke_width=112)
                    )
                marks.append(self._line(line, stroke=style.edge, stroke_width=26))
                marks.append(self._line(line, stroke=style.face, stroke_width=19))
        return h.g(fill="none", stroke_linecap="round")[marks]

    def overlay(self, position: MillPosition) -> h.Node:
        """One letter ties a spent mill's line to its three pieces, wherever they have gone."""
        badges = []
        worn: dict[str, int] = {}  # how many badges each piece or line has so far
        for letter, mill in _lettered(position):
            style = self._style_of(position, mill)
            if mill.pieces != LINE_MASKS[mill.line]:
                (x1, y1), (x2, y2) = (self.centres[NAMES[point]] for point in LINES[mill.line][:2])
                shift = 26 * worn.setdefault(f"line {mill.line}", 0)
                worn[f"line {mill.line}"] += 1
                badges.append(_badge(letter, ((x1 + x2) // 2 + shift, (y1 + y2) // 2), style))
            for name in names_in(mill.pieces):
                x, y = self.centres[name]
                across, down = _BADGE_PLACES[worn.setdefault(name, 0) % len(_BADGE_PLACES)]
                worn[name] += 1
                badges.append(_badge(letter, (x + across, y + down), style))
        return h.g(class_="spent", font_size=27, font_weight=700, text_anchor="middle")[badges]

    def legend(self, position: MillPosition) -> list[Phrase]:
        mills = [
            Phrase(
                "Spent mill {letter}: the pieces on {pieces} may not close {line} again.",
                letter=letter,
                pieces=", ".join(names_in(mill.pieces)),
                line="-".join(NAMES[point] for point in LINES[mill.line]),
            )
            for letter, mill in _lettered(position)
        ]
        return [words.SPENT_LEGEND, *mills] if mills else []

    def _line(self, line: str, **attributes: str | int) -> h.Element:
        return h.polyline(points=self.line_through(NAMES[p] for p in LINES[line]), **attributes)

    def _style_of(self, position: MillPosition, mill: SpentMill) -> PieceStyle:
        return self.styles[LIGHT if mill.pieces & position.light else DARK]


def _scattered(position: MillPosition) -> list[SpentMill]:
    return [mill for mill in sorted(position.spent) if mill.pieces != LINE_MASKS[mill.line]]


def _lettered(position: MillPosition) -> list[tuple[str, SpentMill]]:
    mills = sorted(position.spent)
    return [(ascii_uppercase[i % len(ascii_uppercase)], mill) for i, mill in enumerate(mills)]


@lru_cache(maxsize=256)
def _badge(letter: str, place: Point, style: PieceStyle) -> Markup:
    ink = "#2b2110" if style is IVORY else "#fff"
    disc = h.circle(r=19, fill=style.face, stroke=ink, stroke_width=3)
    return Markup(h.g(transform=at(place))[disc, h.text(y=10, fill=ink)[letter]])


LOOK = MillLook()
