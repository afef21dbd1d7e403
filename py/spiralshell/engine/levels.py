"""The eight levels. `tools.strength.ladder` measures the steps between them.

From a beginner to full strength is too far for seven even steps that a person could climb. So the
levels in between overlap: like people, they have good days and bad days.
"""

from random import Random
from typing import NamedTuple

from spiralshell.difficulty import STRONGEST, WEAKEST
from spiralshell.games import Game

SECONDS_AT_FULL_STRENGTH = 2.0

# Taking the day from the game keeps it the same all game long, through take-backs and reloads.
_MOVES_THAT_SET_THE_DAY = 6


class Style(NamedTuple):
    nodes: int  # the work that it puts into a move; 0 leaves that to the caller or the clock
    whim: float  # the spread of its random liking for each move, in the search's units
    haste: float = 0.0  # how often it moves on impulse, without looking at replies
    blindness: float = 0.0  # how often, when hasty, it sees neither a take nor a threat to win

    def towards(self, other: "Style", share: float) -> "Style":
        nodes = round(self.nodes * (other.nodes / self.nodes) ** share)
        return Style(
            nodes, *(a + (b - a) * share for a, b in zip(self[1:], other[1:], strict=True))
        )


_FULL_STRENGTH = Style(0, 2)
# The eighth style of a ladder is only what level 7 leans towards on a good day.
_USUAL_LADDER = (
    Style(100, 50, haste=1.0, blindness=0.63),
    Style(200, 50, haste=0.9, blindness=0.51),
    Style(400, 50, haste=0.64, blindness=0.22),
    Style(800, 40, haste=0.38),
    Style(1_500, 30, haste=0.15),
    Style(4_000, 20, haste=0.03),
    Style(12_000, 10),
    Style(80_000, 2),
)
_RETSAMI_LADDER = (
    Style(100, 50, haste=1.0, blindness=0.53),
    Style(200, 50, haste=0.8, blindness=0.37),
    Style(400, 50, haste=0.52, blindness=0.15),
    Style(600, 40, haste=0.3),
    Style(800, 35, haste=0.16),
    Style(1_300, 25, haste=0.06),
    Style(6_000, 10, haste=0.003),
    Style(40_000, 2),
)


def style_for(game: Game, level: int) -> Style:
    if not WEAKEST <= level <= STRONGEST:
        raise ValueError(f"the level must be from {WEAKEST} to {STRONGEST}, not {level}")
    if level == STRONGEST:
        return _FULL_STRENGTH
    ladder = _RETSAMI_LADDER if game.rules.name == "retsami" else _USUAL_LADDER
    usual = ladder[level - WEAKEST]
    if level == WEAKEST or game.ply < _MOVES_THAT_SET_THE_DAY:
        return usual
    day = Random(f"{level} {game.history[_MOVES_THAT_SET_THE_DAY].position}").uniform(-1, 1)
    return usual.towards(ladder[level - WEAKEST + (1 if day > 0 else -1)], abs(day))
