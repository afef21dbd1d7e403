"""The signs drawn over any board: rings, dots, stars, arrows, the last move and the hand."""

import math

import htpy as h
from markupsafe import Markup

from spiralshell.games.look import at, look_for, piece, points
from spiralshell.games.shapes import outlined, rounded, star, stroke
from spiralshell.web.board.picture import Arrow, Badge, Trace
from spiralshell.web.widgets.cache import cached_view

_GO, _DANGER, _TRAIL = "#0b7a46", "#d61f1f", "#1f6fd6"
_GOLD, _GOLD_EDGE, _CASING = "#ffd52e", "#9a5a00", "#fff"
_ADVICE = "#7a2fd0"  # green would be lost among the hedges
_INK = "#22302f"
_PENS = {"drawn": _INK, "G": "#15781b", "R": "#882020", "B": "#003088", "Y": "#e68f00"}
_TONES = {"best": _ADVICE, "other": _TRAIL, "danger": _DANGER, "refused": _DANGER} | _PENS
_BADGES = {"win": _GO, "draw": "#54605d", "loss": "#b31818", "best": _ADVICE}
_CROSS = "M-20-20 20 20M20-20-20 20"
_WARNING = "M0-27 29 22H-29Z"
_HAND = (
    "M-9 6a10 10 0 0 1 20 0v30q16-8 21 5q15-5 19 7q16-3 16 14v22q0 34-32 34h-14q-16 0-27-16"
    "l-26-36c-7-12 7-21 16-12l7 8Z"
)


@cached_view(256)
def selection(game: str, cell: str) -> str:
    return _on(game, cell, "selection", _halo(look_for(game).piece_radius + 7))


@cached_view(4)
def _halo(radius: int) -> Markup:
    """The disc pales the piece while it is being dragged."""
    return Markup(h.circle(".lifted", r=radius, fill=_CASING, opacity=0)) + _ring(
        radius, _GO, "none"
    )


@cached_view(512)
def target(game: str, cell: str, kind: str) -> str:
    """`kind` is `victim`, `risky`, `locked` (round a padlock), `entry` (from hand) or `free`."""
    return _on(game, cell, f"target {kind}", _target(kind, look_for(game).piece_radius))


@cached_view(16)
def _target(kind: str, piece_radius: int) -> Markup:
    if kind == "victim":  # green, since red is kept for danger
        near, length = piece_radius - 9, 22
        sights = f"M{near} 0h{length}M-{near} 0h-{length}M0 {near}v{length}M0-{near}v-{length}"
        ring = _ring(piece_radius + 7, _GO, "none")
        return Markup(rounded(stroke(sights, _CASING, 15), ring, stroke(sights, _GO, 9)))
    if kind == "risky":
        sign = [outlined(_WARNING, _DANGER, _CASING, 5), stroke("M0-9V4M0 14v.1", _CASING, 7)]
        return Markup(rounded(sign))
    if kind == "free":
        return Markup(h.circle(r=20, fill=_GO, stroke=_CASING, stroke_width=5))
    return _ring(40 if kind == "locked" else 27, _GO, "none")


@cached_view(256)
def highlight(game: str, cell: str, is_occupied: bool) -> str:
    if not is_occupied:
        shape = outlined(star(0, 2, 43, 21), _GOLD, _GOLD_EDGE, 5)
        return _on(game, cell, "highlight", h.g(stroke_linejoin="round")[shape])
    radius = look_for(game).piece_radius + 11
    rings = [(_GOLD_EDGE, 20), (_GOLD, 14)]
    circles = [h.circle(r=radius, stroke=colour, stroke_width=width) for colour, width in rings]
    return _on(game, cell, "highlight", h.g(fill="none")[circles])


@cached_view(256)
def danger(game: str, cell: str) -> str:
    return _on(game, cell, "danger", _ring(look_for(game).piece_radius + 7, _DANGER, "16 9"))


@cached_view(64)
def badge(game: str, badge: Badge) -> str:
    colour = _BADGES.get(badge.tone)
    fill, ink = (colour, _CASING) if colour else (_CASING, _INK)
    shape = [
        h.rect(x=-45, y=-28, width=90, height=56, rx=18, fill=fill, stroke=ink, stroke_width=4),
        h.text(y=13, fill=ink, font_size=36, font_weight=700, text_anchor="middle")[badge.text],
    ]
    return _on(game, badge.cell, f"badge {badge.tone}", shape)


@cached_view(16)
def pending(game: str, cell: str) -> str:
    return _on(game, cell, "pending", _ring(look_for(game).piece_radius + 7, _GO, "14 10"))


@cached_view(8)
def hand(game: str, cell: str) -> str:
    finger = h.g(".finger", stroke_linejoin="round")[outlined(_HAND, _CASING, _INK, 5)]
    x, y = look_for(game).centres[cell]
    turn = 150 if y > 800 else -15  # it stays on the board
    return str(h.g(".gesture", transform=f"{at((x, y))} rotate({turn}) translate(0 22)")[finger])


@cached_view(4)
def trail(game: str, trace: Trace) -> str:
    look, width = look_for(game), 14 if trace.is_surprising else 9
    start, end = at(look.centres[trace.path[0]]), at(look.centres[trace.path[-1]])
    line, gone = look.line_through(trace.path), trace.taken != trace.path[-1] and trace.taken
    return str(
        h.g(".trail")[
            h.g(fill="none", stroke_linejoin="round", stroke_opacity="0.8", fill_opacity="0.8")[
                h.polyline(points=line, stroke=_CASING, stroke_width=width + 7),
                h.polyline(points=line, stroke=_TRAIL, stroke_width=width),
                h.circle(transform=start, r=15, fill=_CASING, stroke=_TRAIL, stroke_width=8),
                h.circle(transform=end, cy=1, r=look.piece_radius + 11, fill=_TRAIL),
            ],
            gone and _on(game, gone, "gone", _cross()),
        ]
    )


@cached_view(4)
def victim(game: str, cell: str, side: str) -> str:
    """The piece that the last move took. It is seen only while it flies off."""
    look = look_for(game)
    shape = piece(look.styles[side], look.piece_radius)
    return _on(game, cell, "victim", h.g("#taken", opacity=0)[shape])


@cached_view(64)
def arrow(game: str, arrow: Arrow) -> str:
    look = look_for(game)
    colour, corners = _TONES[arrow.tone], [look.centres[cell] for cell in arrow.path]
    (x, y), is_refused = corners[-1], arrow.tone == "refused"
    if len(corners) == 1 and arrow.tone in _PENS:  # it may stand round a piece
        shape: h.Node = h.g(transform=at((x, y)))[_ring(look.piece_radius + 7, colour, "none")]
    elif len(corners) == 1:
        shape = h.circle(cx=x, cy=y, r=look.piece_radius - 6, fill="none")
    else:
        angle = math.atan2(y - corners[-2][1], x - corners[-2][0])
        neck = (round(x - 44 * math.cos(angle)), round(y - 44 * math.sin(angle)))
        line, turn = points([*corners[:-1], neck]), f"rotate({math.degrees(angle):.0f})"
        shape = [
            h.polyline(points=line, fill="none", stroke=_CASING, stroke_width=24),
            h.polyline(points=line, fill="none", stroke_dasharray=is_refused and "22 14"),
            h.path(
                d="M-2-27 40 0-2 27Z",
                stroke=_CASING,
                stroke_width=4,
                transform=f"{at(neck)} {turn}",
            ),
        ]
    crossed = arrow.path[-1] if is_refused else arrow.taken
    is_crossed = crossed and (is_refused or crossed != arrow.path[-1])
    return str(
        h.g(
            class_=["arrow", arrow.tone],
            fill=colour,
            stroke=colour,
            stroke_width=16,
            stroke_linejoin="round",
            opacity="0.55" if arrow.tone == "other" else "0.9",
        )[shape, crossed and is_crossed and h.g(transform=at(look.centres[crossed]))[_cross()]]
    )


def _on(game: str, cell: str, kind: str, shape: h.Node) -> Markup:
    return Markup(h.g(class_=kind, transform=at(look_for(game).centres[cell]))[shape])


@cached_view(16)
def _ring(radius: int, colour: str, dashes: str) -> Markup:
    casing = h.circle(r=radius, fill="none", stroke=_CASING, stroke_width=14, opacity="0.85")
    ring = h.circle(r=radius, fill="none", stroke=colour, stroke_width=9, stroke_dasharray=dashes)
    return Markup(h.fragment[casing, ring])


def _cross() -> h.Element:
    return h.g(stroke_linecap="round")[stroke(_CROSS, _CASING, 19), stroke(_CROSS, _DANGER, 11)]
