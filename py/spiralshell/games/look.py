"""How a game looks: the part of a board's SVG that only the game itself can draw.

Colours are written into the drawing, so that it stands alone when exported or printed.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple

import htpy as h
from markupsafe import Markup

from spiralshell.games.registry import all_games
from spiralshell.games.rules import Move, P, Rules
from spiralshell.phrases import Phrase

SIZE = 1000  # the side of every board's square view box
Point = tuple[int, int]

_SHADE = "M38-26A46 46 0 1 1-33 32A47 47 0 0 0 38-26"
_GLEAM = "M-39-9A40 40 0 0 1-4-40A62 62 0 0 0-39-9"


class BoardStyle(StrEnum):
    """A plain board is the same drawing without its scenery. The pieces do not change."""

    ILLUSTRATED = ""
    WOOD = auto()
    INK = auto()


class Palette(NamedTuple):
    """The colours of a plain board."""

    ground: str
    light: str
    dark: str
    sign: str
    line: str


PALETTES = {
    BoardStyle.WOOD: Palette("#b9854a", "#f3dfb6", "#dcb67c", "#8a5a22", "#4a2c0c"),
    BoardStyle.INK: Palette("#fff", "#fff", "#e2e2e2", "#666", "#000"),
}


class PieceStyle(NamedTuple):
    """Sides differ by `emblem`, a path within 50 units of the origin, as well as by colour."""

    face: str
    edge: str
    emblem: str
    emblem_colour: str
    is_flat: bool = False


class Mark(NamedTuple):
    """A line that three pieces have used up, wherever those pieces stand now."""

    side: str
    line: tuple[str, ...]
    pieces: tuple[str, ...]
    padlock: str | None  # the line's empty point, when two of the pieces stand on the other two
    barred: str | None  # where the third piece then stands
    text: Phrase  # why, for a child
    spoken: Phrase  # the same with the names of the cells, for a screen reader


class Look(ABC, Generic[P]):
    centres: ClassVar[Mapping[str, Point]]
    piece_radius: int
    cell_radius: int  # half the width of what a finger can hit
    cell_rounding: int
    styles: ClassVar[Mapping[str, PieceStyle]]
    icon = "M4 4h16v16H4zM12 4v16M4 12h16"  # a line on a 24 by 24 grid
    nickname: ClassVar[Phrase | None] = None  # where the title is too long
    goal_cells: tuple[str, ...] = ()  # reaching one ends the game

    @abstractmethod
    def backdrop(self, rules: Rules[P], labelled: bool, style: BoardStyle) -> h.Node:
        """The empty board, with or without the names of its cells."""

    def underlay(self, position: P, arrival: str | None) -> h.Node:
        """Marks beneath the pieces. `arrival` is where the last move ended."""
        return None

    def overlay(self, position: P) -> h.Node:
        """Marks drawn last. They stand on empty cells, so they cover no piece."""
        return None

    def marks(self, position: P) -> list[Mark]:
        """What the position remembers that its pieces do not show, in a stable order."""
        return []

    def lit(self, mark: Mark) -> h.Node:
        """A light beneath a mark's line and pieces."""
        return None

    def route(self, origin: str, target: str) -> tuple[str, ...]:
        """The cells at which to draw a move, even one that the rules refuse."""
        return (origin, target)

    def directions(self, position: P, move: Move, is_turned: bool) -> list[Phrase]:
        """The mover tells a move to someone at a wooden board, which lies as this one is shown."""
        return []

    def inked(self, side: str) -> PieceStyle:
        """For black and white: the first side's pieces are white, and the other's black."""
        face, emblem = ("#fff", "#999") if side == next(iter(self.styles)) else ("#000", "#fff")
        return PieceStyle(face, "#000", self.styles[side].emblem, emblem, is_flat=True)

    def line_through(self, cells: Iterable[str]) -> str:
        return points(self.centres[cell] for cell in cells)


@cache
def look_for(game_name: str) -> Look[Any]:
    look: Look[Any] = import_module(all_games()[game_name].look_module).LOOK
    return look


def points(corners: Iterable[Point]) -> str:
    return " ".join(f"{x},{y}" for x, y in corners)


def at(point: Point) -> str:
    return f"translate({point[0]} {point[1]})"


@cache
def piece(style: PieceStyle, radius: int) -> Markup:
    """A piece centred on the origin."""
    body = [h.circle(r=46, fill=style.face, stroke=style.edge, stroke_width=7)]
    if not style.is_flat:
        body = [
            h.circle(cx=1, cy=8, r=50, fill="#000", opacity="0.22"),
            h.circle(cy=4, r=49, fill=style.edge),
            h.circle(r=47, fill=style.face, stroke=style.edge, stroke_width=4),
            h.path(d=_SHADE, fill=style.edge, opacity="0.2"),
            h.path(d=_GLEAM, fill="#fff", opacity="0.5"),
        ]
    size = style.is_flat and "scale(0.7)"  # on paper, the face must outweigh its emblem
    emblem = h.path(d=style.emblem, fill=style.emblem_colour, transform=size)
    return Markup(h.g(transform=f"scale({radius / 50})")[body, emblem])
