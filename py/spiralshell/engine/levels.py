"""The eight levels."""

from typing import NamedTuple

WEAKEST, STRONGEST = 1, 8


class Level(NamedTuple):
    nodes: int | None  # the work that it puts into a move; None leaves that to the clock
    whim: int  # the spread of its random liking for each move, in the search's units
    haste: float = 0.0  # how often it moves on impulse, without looking at replies
    blindness: float = 0.0  # how often, when hasty, it fails to see that it can take


SECONDS_AT_FULL_STRENGTH = 2.0

_LEVELS = (
    Level(100, 400, haste=1.0, blindness=0.6),
    Level(100, 400, haste=0.7, blindness=0.3),
    Level(100, 300, haste=0.4),
    Level(200, 200, haste=0.15),
    Level(600, 100),
    Level(5_000, 40),
    Level(50_000, 15),
    Level(None, 3),
)


def level_for(game_name: str, number: int) -> Level:
    if not WEAKEST <= number <= STRONGEST:
        raise ValueError(f"the level must be from {WEAKEST} to {STRONGEST}, not {number}")
    return _LEVELS[number - WEAKEST]
