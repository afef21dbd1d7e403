"""Round badges: the opponents' portraits, the players' emblems, and a crown."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import htpy as h
from markupsafe import Markup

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
from spiralshell.web.widgets.cache import cached_view

Mood = Literal["calm", "happy", "worried"]

_INK, _WHITE, _BLUSH, _GOLD = "#33222a", "#fff", "#ff7f8a", "#ffcb3d"


class _Face(NamedTuple):
    """The eyes are `spread` either side of `x`. `eyes` and `mouth` are heights."""

    eyes: int
    spread: int
    mouth: int
    cheeks: int
    x: int = 50


def _both(*half: h.Node) -> h.Node:
    return mirrored(half, 100)


def _ladybird() -> h.Node:
    return [
        fill(oval(50, 55, 38, 35), "#e63b35"),
        stroke("M50 21V40", _INK, 2.5),
        _both(
            fill(discs((35, 32, 5.5), (20, 49, 5), (21, 65, 3.5)), _INK),
            stroke("M44 22Q42 13 35 12", _INK, 2.5),
            fill(discs((34, 12, 3.6)), _INK),
        ),
        fill(oval(50, 65, 27, 26), _INK),
        fill("M50 53C40 43 26 52 26 67C26 95 74 95 74 67C74 52 60 43 50 53Z", "#ffe6cc"),
    ]


def _snail() -> h.Node:
    skin = "#ffdf94"
    return [
        fill("M24 70H80Q84 80 88 80Q78 88 42 87Q24 86 24 70Z", "#f2c46d"),
        fill(discs((66, 54, 26)), "#d9712b"),
        stroke(spiral(71, 55, 6.5, 5), "#ffd9a0", 3.5),
        stroke("M30 54 26 32M42 54 46 32", skin, 6),
        fill("M16 62C16 40 56 40 56 62Q56 78 66 86Q50 89 36 86Q17 80 16 62Z", skin),
        outlined(discs((25, 29, 9), (47, 29, 9)), _WHITE, skin, 2.5),
    ]


def _crab() -> h.Node:
    shell, shade = "#f4683f", "#d1452a"
    return [
        _both(
            stroke("M28 70 17 73M32 76 23 82M39 80 33 88M28 60Q16 57 16 46", shade, 4.5),
            fill("M17 50C3 48 4 30 14 25L17 38 24 27C32 35 29 50 17 50Z", shell),
            stroke("M42 52 40 38", shade, 5),
        ),
        fill(oval(50, 65, 29, 20), shell),
        outlined(discs((40, 35, 9), (60, 35, 9)), _WHITE, shell, 2),
    ]


def _frog() -> h.Node:
    skin = "#5fb648"
    return [
        fill("M24 92.7Q26 70 50 70T76 92.7A50 50 0 0 1 24 92.7Z", "#459a3c"),
        fill(oval(50, 57, 37, 26) + discs((32, 34, 14), (68, 34, 14)), skin),
        fill("M17 65Q50 76 83 65C77 78 63 83 50 83S23 78 17 65Z", "#dff2a8"),
        fill(discs((32, 34, 9.5), (68, 34, 9.5)), _WHITE),
        fill(discs((46, 50, 1.3), (54, 50, 1.3)), _INK),
        fill(blossom(50, 26, 4), _WHITE),
        fill(discs((50, 26, 2.5)), _GOLD),
    ]


def _hedgehog() -> h.Node:
    skin = "#ffe2b8"
    return [
        outlined(star(50, 51, 43, 33, 15), "#6e4326", "#6e4326", 3),
        fill(star(50, 52, 36, 26, 15), "#9a6538"),
        _both(fill(discs((28, 40, 7)), skin), fill(discs((28, 40, 3.5)), "#f0a58f")),
        fill("M50 43C40 28 23 40 23 59C23 76 38 85 50 85S77 76 77 59C77 40 60 28 50 43Z", skin),
        fill(oval(50, 63, 5, 3.8), _INK),
    ]


def _fox() -> h.Node:
    fur = "#f0802b"
    return [
        fill("M26 93.8Q28 70 50 70T74 93.8A50 50 0 0 1 26 93.8Z", "#d9661d"),
        _both(
            fill("M20 48Q16 28 23 13Q38 17 47 32Z", fur),
            fill("M25 38Q23 28 26 21Q34 25 38 32Z", "#5c2c1c"),
        ),
        fill("M50 27C72 27 81 42 90 60Q72 84 50 85Q28 84 10 60C19 42 28 27 50 27Z", fur),
        fill("M10 60Q34 50 50 68Q66 50 90 60Q72 85 50 86Q28 85 10 60Z", "#fff6e8"),
        fill(oval(50, 66, 5, 3.6), _INK),
    ]


def _octopus() -> h.Node:
    skin = "#9a62d0"
    return [
        _both(
            stroke("M32 60Q20 70 13 62Q9 56 14 52", "#7e48b5", 8),
            stroke("M36 64Q32 82 21 77M45 66Q47 88 36 88", skin, 9),
        ),
        fill("M50 12C72 12 81 28 79 46C78 62 68 73 50 73S22 62 21 46C19 28 28 12 50 12Z", skin),
        fill(discs((62, 22, 3.5), (69, 28, 2.2), (54, 19, 1.8)), "#c5a0ea"),
        fill(discs((38, 44, 9), (62, 44, 9)), _WHITE),
        outlined("M50 76 40 71V81L60 71V81Z", _GOLD, _GOLD, 2.5),
    ]


def _turtle() -> h.Node:
    skin = "#9bd07f"
    return [
        fill("M6 73.7C4 18 96 18 94 73.7A50 50 0 0 1 6 73.7Z", "#8a5522"),
        _both(fill("M10 69Q11 52 22 42L31 62ZM11 74 31 68 33 93Q18 87 11 74Z", "#d09a48")),
        fill("M35 97.7 38 66H62L65 97.7A50 50 0 0 1 35 97.7Z", "#7ab86a"),
        fill("M50 17C70 17 79 33 79 50C79 68 66 77 50 77S21 68 21 50C21 33 30 17 50 17Z", skin),
        fill(discs((50, 24, 3), (42, 27, 2), (58, 27, 2)), "#6fae60"),
        outlined(discs((37, 46, 10), (63, 46, 10)), "#f1fbe6", "#9a5f12", 2.5),
        stroke("M47 45q3-3 6 0", "#9a5f12", 2.5),
        stroke("M37 80Q50 90 63 80", _WHITE, 4.5, stroke_dasharray="0 5.5"),
    ]


# By level: the background, the animal and its face.
_ANIMALS: dict[int, tuple[str, Callable[[], h.Node], _Face]] = {
    1: ("#cdeaa5", _ladybird, _Face(eyes=64, spread=11, mouth=75, cheeks=17)),
    2: ("#8fd0c0", _snail, _Face(eyes=29, spread=11, mouth=63, cheeks=13, x=36)),
    3: ("#ffe7ad", _crab, _Face(eyes=35, spread=10, mouth=64, cheeks=17)),
    4: ("#ffd0dc", _frog, _Face(eyes=34, spread=18, mouth=58, cheeks=24)),
    5: ("#f9cf72", _hedgehog, _Face(eyes=54, spread=12, mouth=71, cheeks=19)),
    6: ("#b5dcf2", _fox, _Face(eyes=49, spread=15, mouth=73, cheeks=23)),
    7: ("#b4ecea", _octopus, _Face(eyes=44, spread=12, mouth=58, cheeks=20)),
    8: ("#1f7590", _turtle, _Face(eyes=46, spread=13, mouth=63, cheeks=19)),
}


def _features(face: _Face, mood: Mood) -> h.Node:
    x, y, mouth = face.x, face.eyes, face.mouth
    left, right = x - face.spread, x + face.spread
    blush = oval(x - face.cheeks, mouth - 1, 4.5, 3) + oval(x + face.cheeks, mouth - 1, 4.5, 3)
    cheeks = fill(blush, "#ffa3a0", opacity="0.9")
    if mood == "happy":
        return [
            cheeks,
            stroke("".join(f"M{eye - 5} {y + 2}q5-8 10 0" for eye in (left, right)), _INK, 3),
            outlined(f"M{x - 8} {mouth - 1}q8 2 16 0a8 10 0 0 1-16 0Z", _INK, _INK, 1.5),
            fill(oval(x, mouth + 6, 4.2, 2.5), _BLUSH),
        ]
    eyes = [
        fill(oval(left, y, 4.4, 5.2) + oval(right, y, 4.4, 5.2), _INK),
        fill(discs((left + 1.4, y - 2, 1.7), (right + 1.4, y - 2, 1.7)), _WHITE),
    ]
    if mood == "calm":
        return [cheeks, eyes, stroke(f"M{x - 7} {mouth}q7 7 14 0", _INK, 2.6)]
    return [
        eyes,
        stroke(f"M{left - 6} {y - 7}q5 0 9-4M{right + 6} {y - 7}q-5 0-9-4", _INK, 2.3),
        stroke(f"M{x - 6} {mouth + 5}q6-6 12 0", _INK, 2.6),
        outlined(f"M{right + 14} {y - 10}q9 12 0 13q-9-1 0-13Z", "#6cc8f5", _WHITE, 1.3),
    ]


def _sun() -> h.Node:
    return [
        outlined(star(50, 50, 37, 25, 10), _GOLD, _GOLD, 3),
        outlined(discs((50, 50, 21)), "#fff0a8", "#e8702a", 3),
    ]


def _star() -> h.Node:
    return outlined(star(50, 52, 32, 15), _GOLD, _GOLD, 7)


def _moon() -> h.Node:
    return [
        fill("M46 19A31 31 0 1 0 79 61A26 26 0 0 1 46 19Z", "#fff0b8"),
        fill(star(67, 35, 11, 3.5, 4), _WHITE),
    ]


def _flower() -> h.Node:
    return [fill(blossom(50, 50, 19, 6), _WHITE), fill(discs((50, 50, 11)), _GOLD)]


def _shell() -> h.Node:
    fan = "M50 78 19 52Q14 40 26 37Q28 24 40 26Q50 16 60 26Q72 24 74 37Q86 40 81 52Z"
    return [
        outlined("M39 68H61L64 79H36Z", "#ffc4a8", "#ffc4a8", 3),
        fill(fan, "#ffe9d9"),
        stroke("M44 66 28 40M48 64 41 30M52 64 59 30M56 66 72 40", "#f0a582", 2.5),
    ]


def _boat() -> h.Node:
    return [
        outlined("M53 17V58H78Q72 32 53 17ZM46 28V58H25Z", _WHITE, _WHITE, 2),
        fill("M20 64H82Q77 80 66 80H36Q25 80 20 64Z", "#e63b35"),
        fill("M9 78.6q10-7 20.5 0t20.5 0t20.5 0t20.5 0A50 50 0 0 1 9 78.6Z", "#1d66ad"),
    ]


def _leaf() -> h.Node:
    return [
        fill("M29 70C16 40 42 22 76 24C78 58 60 82 29 70Z", "#d4f29a"),
        stroke("M24 77 62 38M39 61V45M49 51H63", "#8bc060", 3.5),
    ]


def _rocket() -> h.Node:
    return h.g(transform="rotate(40 50 50)")[
        fill("M42 68Q42 82 50 90Q58 82 58 68Z", _GOLD),
        fill("M50 42Q26 54 29 76L42 67H58L71 76Q74 54 50 42Z", "#ffb3a0"),
        fill("M50 11Q73 34 60 70H40Q27 34 50 11Z", _WHITE),
        outlined(discs((50, 39, 6.5)), "#6cc8f5", "#2b3a78", 3),
    ]


_EMBLEMS: tuple[tuple[str, Callable[[], h.Node]], ...] = (
    ("#7a4cc2", _star),
    ("#e8702a", _sun),
    ("#2b3a78", _moon),
    ("#e85d94", _flower),
    ("#16909a", _shell),
    ("#62b8ec", _boat),
    ("#37864a", _leaf),
    ("#cf3a3a", _rocket),
)
AVATARS = len(_EMBLEMS)


@cached_view(64)
def portrait(level: int, mood: Mood = "calm") -> Markup:
    """The opponent who plays at a level, from 1 to 8."""
    background, animal, face = _ANIMALS[level]
    return _badge(background, animal(), _features(face, mood))


@cached_view(32)
def avatar(index: int) -> Markup:
    """An emblem that a player may choose, from 0 to `AVATARS - 1`."""
    background, emblem = _EMBLEMS[index % AVATARS]
    return _badge(background, emblem())


@cached_view(1)
def crown() -> Markup:
    edge = "#a5650b"
    return _svg(
        "crown",
        outlined("M20 78 11 32 34 51 50 21 66 51 89 32 80 78Z", _GOLD, edge, 5),
        outlined(discs((11, 30, 7), (50, 18, 7), (89, 30, 7)), "#ffe98f", edge, 4),
        outlined("M19 74H81V87H19Z", "#f2a81d", edge, 5),
        fill(oval(50, 58, 6, 8), "#e63b35"),
    )


def prize(is_crown: bool) -> Markup:
    """A win earns a star, or with no help a crown."""
    return (
        crown() if is_crown else _svg("crown", outlined(star(50, 54, 46, 23), _GOLD, "#a5650b", 5))
    )


def _badge(background: str, *shapes: h.Node) -> Markup:
    return _svg("portrait", h.circle(cx=50, cy=50, r=50, fill=background), *shapes)


def _svg(kind: str, *shapes: h.Node) -> Markup:
    return Markup(h.svg(class_=kind, viewBox="0 0 100 100", aria_hidden="true")[rounded(*shapes)])
