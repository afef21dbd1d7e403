"""The least that a game must draw."""

from typing import ClassVar

import htpy as h

from spiralshell.games.look import SIZE, Look, PieceStyle
from tests.morris.rules import SQUARE

# Clockwise from the top left corner.
AROUND = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))


class MorrisLook(Look):
    centres: ClassVar = {
        f"{ring}{step}": (SIZE // 2 + x * reach, SIZE // 2 + y * reach)
        for ring, reach in zip("abc", (420, 280, 140), strict=True)
        for step, (x, y) in enumerate(AROUND)
    }
    piece_radius = 45
    cell_radius = cell_rounding = 60
    styles: ClassVar = {
        "l": PieceStyle("#fff", "#000", "M-20-20h40v40h-40z", "#999"),
        "d": PieceStyle("#222", "#000", "M0-25 25 20h-50z", "#999"),
    }

    def backdrop(self, rules, labelled, style):
        lines = ([SQUARE.names[point] for point in line] for line in SQUARE.lines.values())
        return h.g(stroke="#888", stroke_width=8)[
            [h.polyline(points=self.line_through(line)) for line in lines]
        ]


LOOK = MorrisLook()
