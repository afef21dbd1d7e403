"""The Way: 81 squares that spiral over a 9 by 9 grid."""

SIZE = 9
HOME = SIZE * SIZE
SQUARES = range(1, HOME + 1)

_HEADINGS = ((1, 0), (0, -1), (-1, 0), (0, 1))
_DIRECTIONS = (*_HEADINGS, (1, 1), (1, -1), (-1, 1), (-1, -1))


def _walk_the_way() -> tuple[dict[int, tuple[int, int]], tuple[int, ...]]:
    places = {1: (0, SIZE - 1)}
    corners: list[int] = []
    while len(places) < HOME:
        column, row = places[len(places)]
        across, down = _HEADINGS[len(corners) % 4]
        ahead = (column + across, row + down)
        if min(ahead) < 0 or max(ahead) >= SIZE or ahead in places.values():
            corners.append(len(places))
        else:
            places[len(places) + 1] = ahead
    return places, tuple(corners)


PLACES, CORNERS = _walk_the_way()  # (column, row) from the top left
SQUARE_AT = {place: square for square, place in PLACES.items()}


def _ray(square: int, across: int, down: int) -> tuple[int, ...]:
    column, row = PLACES[square]
    places = ((column + across * step, row + down * step) for step in range(1, SIZE))
    return tuple(SQUARE_AT[place] for place in places if place in SQUARE_AT)


# The furthest square that an advance may reach: the second corner ahead.
REACH = {square: [*(c for c in CORNERS if c > square), HOME, HOME][1] for square in SQUARES}

# The squares in each of the eight directions, nearest first.
RAYS = {
    square: tuple(ray for direction in _DIRECTIONS if (ray := _ray(square, *direction)))
    for square in SQUARES
}


def squares_between(origin: int, target: int) -> tuple[int, ...] | None:
    """The squares that a take crosses, or None if the two are not in line."""
    for ray in RAYS[origin]:
        if target in ray:
            return ray[: ray.index(target)]
    return None
