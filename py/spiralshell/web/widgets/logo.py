"""The name and the mark: a spiral on a five-sided shell."""

import math

import htpy as h
from markupsafe import Markup

from spiralshell.web.widgets.cache import cached_view

NAME = "Spiral & Shell"
SEA, SHELL = "#14545c", "#f3be60"
RADIUS = 100
PITCH, TURNS, STROKE = 28, 2.2, 13


def spiral_point(turns: float) -> tuple[float, float]:
    angle = turns * math.tau
    return PITCH * turns * math.sin(angle), -PITCH * turns * math.cos(angle)


@cached_view(1)
def logo() -> Markup:
    fifths = (step * math.tau / 5 for step in range(5))
    corners = " ".join(f"{RADIUS * math.sin(a):.0f},{-RADIUS * math.cos(a):.0f}" for a in fifths)
    spiral = (spiral_point(TURNS * step / 60) for step in range(61))
    return Markup(
        h.svg(
            ".logo",
            xmlns="http://www.w3.org/2000/svg",
            viewBox="-100 -108 200 200",
            aria_hidden="true",
        )[
            h.polygon(points=corners, fill=SHELL),
            h.polyline(
                points=" ".join(f"{x:.0f},{y:.0f}" for x, y in spiral),
                fill="none",
                stroke=SEA,
                stroke_width=STROKE,
                stroke_linecap="round",
            ),
        ]
    )
