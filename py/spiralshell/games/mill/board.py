"""Three nested pentagons. Points a0 to c9 are numbered 0 to 29; a set of points is a bit mask."""

from collections.abc import Iterable, Iterator

RINGS = "abc"
RING_SIZE = 10
NAMES = tuple(f"{ring}{step}" for ring in RINGS for step in range(RING_SIZE))
POINTS = {name: point for point, name in enumerate(NAMES)}
EVERY_POINT = (1 << len(NAMES)) - 1

_MIDDLES = range(1, RING_SIZE, 2)

# Each line's name and its three points, in order along it.
LINES: dict[str, tuple[int, ...]] = {
    **{
        f"{ring}{middle}": tuple(POINTS[f"{ring}{(middle + i) % RING_SIZE}"] for i in (-1, 0, 1))
        for ring in RINGS
        for middle in _MIDDLES
    },
    **{f"s{middle}": tuple(POINTS[f"{ring}{middle}"] for ring in RINGS) for middle in _MIDDLES},
}


def mask_of(points: Iterable[int]) -> int:
    return sum(1 << point for point in set(points))


def points_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def names_in(mask: int) -> list[str]:
    return [NAMES[point] for point in points_in(mask)]


LINE_MASKS = {name: mask_of(points) for name, points in LINES.items()}
LINES_THROUGH = tuple(
    tuple(name for name, points in LINES.items() if point in points) for point in POINTS.values()
)
LINKS = tuple((points[i], points[i + 1]) for points in LINES.values() for i in (0, 1))
NEIGHBOURS = tuple(
    mask_of(end for link in LINKS if point in link for end in link if end != point)
    for point in POINTS.values()
)


def mills_in(pieces: int) -> list[str]:
    """The lines that these pieces fill."""
    return [name for name, mask in LINE_MASKS.items() if pieces & mask == mask]


def routes_from(origin: int, empty: int) -> dict[int, tuple[int, ...]]:
    """A shortest route to each point that can be reached through empty ones."""
    routes: dict[int, tuple[int, ...]] = {}
    frontier: list[tuple[int, ...]] = [(origin,)]
    for route in frontier:
        for point in points_in(NEIGHBOURS[route[-1]] & empty):
            if point not in routes:
                routes[point] = (*route, point)
                frontier.append(routes[point])
    return routes
