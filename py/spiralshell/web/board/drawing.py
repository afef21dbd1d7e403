"""A picture as SVG: a list of shapes, each the markup of one element, from the bottom up."""

import re
from collections.abc import Iterable
from typing import Any, Literal

import htpy as h
from markupsafe import Markup

from spiralshell.games import Position, Rules
from spiralshell.games.look import SIZE, BoardStyle, Mark, at, look_for, piece
from spiralshell.web.board import markers
from spiralshell.web.board.picture import Picture
from spiralshell.web.widgets.cache import cached_view

VIEW_BOX = f"0 0 {SIZE} {SIZE}"
FONT = "system-ui, sans-serif"
Use = Literal["live", "still", "ink"]

_COLOUR = re.compile(r'(?<=")#[0-9a-f]{6}(?=")')


def live_shapes(picture: Picture) -> list[str]:
    ground = live_backdrop(picture.rules, picture.labelled, picture.style)
    return [ground, *_shapes(picture, "live")]


def _shapes(picture: Picture, use: Use) -> list[str]:
    """All that stands on the backdrop. Only live pieces have hooks."""
    game, trace = picture.rules.name, picture.trace
    under, over = _position_marks(game, picture.position, picture.arrival)
    shapes = [
        under,
        picture.lit and _lit(game, picture.lit),
        trace and markers.trail(game, trace),
        *(stone(game, cell, side, use) for cell, side in sorted(picture.pieces.items())),
        over,
        use == "live" and trace and trace.taken and markers.victim(game, trace.taken, trace.victim),
        *_signs(picture),
    ]
    return [shape for shape in shapes if shape]


def _signs(picture: Picture) -> list[str]:
    game, pieces, selected = picture.rules.name, picture.pieces, picture.selected
    is_everywhere = not selected and len(picture.targets) + len(pieces) == len(picture.rules.cells)
    targets = picture.risky if is_everywhere else picture.targets  # or the rings would say nothing
    targets -= {badge.cell for badge in picture.badges if badge.cell not in pieces}
    starred = [cell for cell in picture.highlights if cell not in pieces]
    return [
        *(markers.danger(game, cell) for cell in picture.dangers),
        *(markers.highlight(game, cell, cell in pieces) for cell in picture.highlights),
        markers.selection(game, selected) if selected else "",
        *(markers.target(game, c, _kind(picture, c)) for c in sorted(targets) if c not in starred),
        *(markers.pending(game, cell) for cell in picture.pending),
        *(markers.arrow(game, arrow) for arrow in picture.arrows),
        *(markers.badge(game, badge) for badge in picture.badges),
        *(markers.hand(game, cell) for cell in picture.gesture[:1]),
    ]


def _kind(picture: Picture, target: str) -> str:
    if target in picture.pieces:
        return "victim"
    if target in picture.risky:
        return "risky"
    if any(mark.padlock == target for mark in marks_of(picture.rules.name, picture.position)):
        return "locked"
    return "free" if picture.selected else "entry"


@cached_view(4)
def marks_of(game: str, position: Position) -> list[Mark]:
    return look_for(game).marks(position)


def diagram(picture: Picture, label: str, *, shares_backdrop: bool = False) -> h.Element:
    """A board to look at. Unless it borrows from `backdrop_definitions`, it is a whole file."""
    shared = h.use(href=f"#{_backdrop_id(picture.rules)}")
    ground = shared if shares_backdrop else backdrop(picture.rules, picture.labelled, picture.style)
    return _file(label, ground, "".join(_shapes(picture, "still")))


def ink_diagram(picture: Picture, label: str) -> h.Element:
    """A whole file in black and white, for paper."""
    ground = backdrop(picture.rules, picture.labelled, BoardStyle.INK)
    return _file(label, ground, _COLOUR.sub(_grey, "".join(_shapes(picture, "ink"))))


def _grey(colour: re.Match[str]) -> str:
    red, green, blue = bytes.fromhex(colour[0][1:])
    return "#" + f"{round(0.3 * red + 0.59 * green + 0.11 * blue):02x}" * 3


def _file(label: str, ground: h.Node, shapes: str) -> h.Element:
    return h.svg(
        ".diagram",
        xmlns="http://www.w3.org/2000/svg",
        viewBox=VIEW_BOX,
        width=SIZE,
        height=SIZE,
        font_family=FONT,
        role="img",
    )[h.title[label], ground, Markup(shapes)]


def backdrop_definitions(variants: Iterable[Rules[Any]], style: BoardStyle) -> h.Element:
    backdrops = {_backdrop_id(rules): backdrop(rules, False, style) for rules in variants}
    return h.svg(".unseen", aria_hidden="true")[
        h.defs[(h.g(id=name)[shapes] for name, shapes in backdrops.items())]
    ]


def _backdrop_id(rules: Rules[Any]) -> str:
    return "-".join(["backdrop", rules.name, *rules.settings.values()])


@cached_view(32)
def backdrop(rules: Rules[Any], labelled: bool, style: BoardStyle) -> Markup:
    return Markup(h.fragment[look_for(rules.name).backdrop(rules, labelled, style)])


@cached_view(32)
def live_backdrop(rules: Rules[Any], labelled: bool, style: BoardStyle) -> Markup:
    return Markup(h.g("#backdrop")[backdrop(rules, labelled, style)])


@cached_view(4)
def _position_marks(game: str, position: Position, arrival: str | None) -> tuple[str, str]:
    look = look_for(game)
    return str(h.g[look.underlay(position, arrival)]), str(h.g[look.overlay(position)])


@cached_view(4)
def _lit(game: str, mark: Mark) -> str:
    return str(h.g[look_for(game).lit(mark)])


@cached_view(1024)
def stone(game: str, cell: str, side: str, use: Use) -> str:
    look = look_for(game)
    style = look.inked(side) if use == "ink" else look.styles[side]
    place, shape = at(look.centres[cell]), piece(style, look.piece_radius)
    if use != "live":
        return str(h.g(transform=place)[shape])
    # The inner group has no transform of its own, so that the page can animate it.
    return str(h.g(id=f"piece-{cell}", data_piece=side, data_at=cell, transform=place)[h.g[shape]])
