"""Three nested rings. Points are numbered from 0, outer ring first; a set of them is a bit mask."""

from collections.abc import Iterable, Iterator

RINGS = "abc"


def mask_of(points: Iterable[int]) -> int:
    return sum(1 << point for point in set(points))


def points_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Board:
    """Rings with so many corners, joined by a spoke through the middle of each side."""

    def __init__(self, corners: int) -> None:
        self.ring_size = size = 2 * corners
        self.names = tuple(f"{ring}{step}" for ring in RINGS for step in range(size))
        self.points = points = {name: point for point, name in enumerate(self.names)}
        self.every_point = mask_of(points.values())
        middles = range(1, size, 2)
        # Each line's name and its three points, in order along it.
        self.lines: dict[str, tuple[int, ...]] = {
            f"{ring}{middle}": tuple(points[f"{ring}{(middle + i) % size}"] for i in (-1, 0, 1))
            for ring in RINGS
            for middle in middles
        } | {f"s{middle}": tuple(points[f"{ring}{middle}"] for ring in RINGS) for middle in middles}
        self.line_masks = {name: mask_of(line) for name, line in self.lines.items()}
        self.lines_through = tuple(
            tuple(name for name, line in self.lines.items() if point in line)
            for point in points.values()
        )
        self.links = tuple((line[i], line[i + 1]) for line in self.lines.values() for i in (0, 1))
        self.neighbours = tuple(
            mask_of(end for link in self.links if point in link for end in link if end != point)
            for point in points.values()
        )

    def names_in(self, mask: int) -> list[str]:
        return [self.names[point] for point in points_in(mask)]

    def mills_in(self, pieces: int) -> list[str]:
        """The lines that these pieces fill."""
        return [name for name, mask in self.line_masks.items() if pieces & mask == mask]

    def in_mills(self, pieces: int) -> int:
        """Those of the pieces that stand in a mill."""
        standing = 0
        for line in self.mills_in(pieces):
            standing |= self.line_masks[line]
        return standing

    def routes_from(self, origin: int, empty: int) -> dict[int, tuple[int, ...]]:
        """A shortest route to each point that can be reached through empty ones."""
        routes: dict[int, tuple[int, ...]] = {}
        frontier: list[tuple[int, ...]] = [(origin,)]
        for route in frontier:
            for point in points_in(self.neighbours[route[-1]] & empty):
                if point not in routes:
                    routes[point] = (*route, point)
                    frontier.append(routes[point])
        return routes


PENTAGON = Board(corners=5)
