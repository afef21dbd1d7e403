"""The sea turtle whose shell is the Mill's board."""

import math

import htpy as h

from spiralshell.games.look import SIZE, Point, at, points

CENTRE = (500, 562)
RADII = (426, 298, 170)  # to the corners of the outer, middle and inner pentagons

_SEA = "#1b6f7d"
_SKIN, _SKIN_EDGE, _SPOT = "#8fbf7a", "#35603a", "#6c9f5e"
_RIM, _RIM_EDGE = "#8a6a32", "#4a3415"
_PLATES = (("#c9a257", "#d6b36b"), ("#d6b36b", "#e2c482"), ("#e2c482", "#edd59c"))

_WAVES = "".join(
    f"M{x} {y}q14-14 28 0t28 0t28 0" for x, y in ((270, 46), (330, 82), (18, 700), (30, 56))
)
_FRONT_FLIPPER = "M340 215C285 120 185 92 108 140C48 178 14 262 20 372C58 300 108 270 190 330Z"
_HIND_FLIPPER = "M190 780C110 800 58 880 62 972C140 978 225 950 275 900Z"
_SPOTS = ((236, 160, 17), (186, 152, 13), (140, 172, 16), (98, 206, 13), (66, 252, 10))
_HIND_SPOTS = ((128, 868, 13), (102, 922, 11), (150, 920, 14))
_HEAD = "M438 140C418 70 448 8 500 8C552 8 582 70 562 140Z"
_TAIL = "M470 950Q490 990 500 996Q510 990 530 950Z"


def polar(radius: float, step: float) -> Point:
    """`step` counts tenths of a turn, clockwise from the top."""
    angle = step * math.tau / 10
    return round(CENTRE[0] + radius * math.sin(angle)), round(CENTRE[1] - radius * math.cos(angle))


def on_pentagon(radius: float, step: int) -> Point:
    """A corner at even steps, the middle of a side at odd ones."""
    return polar(radius * math.cos(math.pi / 5) if step % 2 else radius, step)


def turtle() -> h.Node:
    half = _left_half()
    return [
        h.rect(width=SIZE, height=SIZE, rx=22, fill=_SEA),
        h.g(fill=_SKIN, stroke=_SKIN_EDGE, stroke_width=5, stroke_linejoin="round")[
            h.path(d=_HEAD),
            h.path(d=_TAIL),
            half,
            h.g(transform=f"{at((SIZE, 0))} scale(-1 1)")[half],
        ],
        _shell(),
    ]


def _left_half() -> h.Node:
    return [
        h.path(d=_WAVES, fill="none", stroke="#fff", stroke_linecap="round", opacity="0.2"),
        h.path(d=_FRONT_FLIPPER),
        h.path(d=_HIND_FLIPPER),
        h.g(stroke="none")[
            [h.circle(cx=x, cy=y, r=r, fill=_SPOT) for x, y, r in _SPOTS + _HIND_SPOTS],
            h.ellipse(cx=463, cy=52, rx=9, ry=12, fill="#1d2a1c"),
            h.circle(cx=465, cy=47, r=3, fill="#fff"),
        ],
    ]


def _shell() -> h.Node:
    def rim_radius(step: float) -> float:
        return 446 + 32 * math.cos(step * math.pi)

    outline = points(polar(rim_radius(step / 10), step / 10) for step in range(100))
    seams = "".join(
        f"M{points([polar(300, step), polar(rim_radius(step), step)])}"
        for step in (quarter / 2 + 0.25 for quarter in range(20))
    )
    return h.g(stroke_linejoin="round")[
        h.polygon(points=outline, fill="#000", opacity="0.22", transform=at((0, 9))),
        h.polygon(points=outline, fill=_RIM, stroke=_RIM_EDGE, stroke_width=6),
        h.path(d=seams, stroke=_RIM_EDGE, stroke_width=4, opacity="0.55"),
        [_plates(ring) for ring in range(len(RADII))],
    ]


def _plates(ring: int) -> h.Node:
    """One pentagon of the shell, with a paler growth mark inside each of its plates."""
    base, pale = _PLATES[ring]
    radius = RADII[ring]
    if ring == len(RADII) - 1:
        marks = [[on_pentagon(radius - 75, step) for step in range(0, 10, 2)]]
    else:
        marks = [_growth_mark(radius - 50, RADII[ring + 1] + 50, step) for step in range(0, 10, 2)]
    return [
        h.polygon(points=points(on_pentagon(radius, s) for s in range(0, 10, 2)), fill=base),
        h.g(fill=pale, stroke=pale, stroke_width=30)[(h.polygon(points=points(m)) for m in marks)],
    ]


def _growth_mark(outer: int, inner: int, corner: int) -> list[Point]:
    def edge(radius: int) -> list[Point]:
        tip = on_pentagon(radius, corner)
        share = 1 - 48 / (radius * math.sin(math.pi / 5))
        left, right = (
            (round(tip[0] + (x - tip[0]) * share), round(tip[1] + (y - tip[1]) * share))
            for x, y in (on_pentagon(radius, corner - 1), on_pentagon(radius, corner + 1))
        )
        return [left, tip, right]

    return edge(outer) + edge(inner)[::-1]
