"""How Retsami looks: its garden, its pieces and the arrival at Home."""

from typing import ClassVar

import htpy as h

from spiralshell.games.look import PALETTES, BoardStyle, Look, PieceStyle, at
from spiralshell.games.retsami import garden, way
from spiralshell.games.retsami.board import CORNERS, HOME
from spiralshell.games.retsami.directions import directions
from spiralshell.games.retsami.position import RED, WHITE, RetsamiPosition
from spiralshell.games.rules import Move, Rules
from spiralshell.games.shapes import blossom
from spiralshell.phrases import Phrase

_SPIRAL = (
    "M6 3a1 1 0 0 0-19 0a1 1 0 0 0 31 0a1 1 0 0 0-43 0a1 1 0 0 0 55 0a33.5 33.5 0 0 0-33.5-33.5"
    "a1 1 0 0 0 0 7a26.5 26.5 0 0 1 26.5 26.5a1 1 0 0 1-41 0a1 1 0 0 1 29 0a1 1 0 0 1-17 0"
    "a1 1 0 0 1 5 0a1 1 0 0 0 7 0"
)
_FLOWER = blossom(0, 0, 15) + "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0"


class RetsamiLook(Look[RetsamiPosition]):
    centres: ClassVar = {str(square): centre for square, centre in way.CENTRES.items()}
    piece_radius = 41
    cell_radius = way.HALF
    cell_rounding = 14
    icon = "M3 21h18V3H3v13h13V8H8v4h4"
    goal_cells = (str(HOME),)
    styles: ClassVar = {
        WHITE: PieceStyle("#fffdf5", "#5c4a2c", _SPIRAL, "#c79a45"),
        RED: PieceStyle("#c92f2c", "#5e1010", _FLOWER, "#ffd9c9"),
    }

    def backdrop(self, rules: Rules[RetsamiPosition], labelled: bool, style: BoardStyle) -> h.Node:
        last_entry = int(rules.settings["entry"])
        if style in PALETTES:
            return way.plain(PALETTES[style], last_entry, labelled)
        return garden.garden(last_entry, labelled)

    def underlay(self, position: RetsamiPosition, arrival: str | None) -> h.Node:
        if HOME not in position.white + position.red:
            return None
        # The inner group has no transform of its own, so that the page can animate it.
        return h.g(transform=at(way.CENTRES[HOME]))[h.g(".reached-home")[garden.burst()]]

    def route(self, origin: str, target: str) -> tuple[str, ...]:
        corners = (str(corner) for corner in CORNERS if int(origin) < corner < int(target))
        return (origin, *corners, target)

    def directions(self, position: RetsamiPosition, move: Move, is_turned: bool) -> list[Phrase]:
        return directions(position, move)


LOOK = RetsamiLook()
