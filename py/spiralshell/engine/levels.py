"""The eight levels. `tools.strength` measures what each does, and the steps between them."""

from typing import NamedTuple

from spiralshell.difficulty import STRONGEST, WEAKEST

SECONDS_AT_FULL_STRENGTH = 2.0


class Style(NamedTuple):
    nodes: int  # the work that it puts into a move; 0 leaves that to the caller or the clock
    noise: float  # the spread of its error in judging each move, in the search's units
    material_bias: int = 0  # what it adds for `exchange.balance`, so that noise never hides a take
    impulse_rate: float = 0.0  # how often it moves without looking at replies
    oversight_rate: float = 0.0  # how often an impulse sees neither a take nor a threat to win


_FULL_STRENGTH = Style(0, 2)
# Levels 1 to 7.
USUAL_LADDER = (
    Style(100, 50, impulse_rate=1.0, oversight_rate=0.63),
    Style(100, 30, material_bias=800, impulse_rate=0.76, oversight_rate=0.63),
    Style(100, 110, material_bias=1_500, impulse_rate=0.45, oversight_rate=0.7),
    Style(100, 280, material_bias=3_000),
    Style(100, 110, material_bias=1_500),
    Style(800, 50, material_bias=600),
    Style(8_000, 12, material_bias=600),
)


def style_for(ladder: tuple[Style, ...], level: int) -> Style:
    if not WEAKEST <= level <= STRONGEST:
        raise ValueError(f"the level must be from {WEAKEST} to {STRONGEST}, not {level}")
    return (*ladder, _FULL_STRENGTH)[level - WEAKEST]
