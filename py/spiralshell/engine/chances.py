"""Win, draw and loss, from a score and the stage of the game. `tools.book.fit` fits the models.

It is a multinomial logit. At a level score, a draw's log-odds are a *margin* above either side's.
As the score grows, those of the side ahead *rise* and those of the side behind *fall*.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import exp, inf
from typing import NamedTuple

# The log-odds change in a straight line between these centipawns.
KNOTS = (0, 25, 75, 150, 225, 300, 450, inf)
MOST_CERTAIN = 0.98


class Chances(NamedTuple):
    """For the side to move. They add up to 1."""

    win: float
    draw: float
    loss: float

    @property
    def expected(self) -> float:
        """The expected result, in which a draw counts as half."""
        return 0.5 + (self.win - self.loss) / 2

    @property
    def percents(self) -> tuple[int, int, int]:
        """They add up to 100."""
        win, loss = round(100 * self.win), round(100 * self.loss)
        return win, 100 - win - loss, loss

    def with_doubt(self) -> "Chances":
        """Only a proof reads 100%. What the likeliest outcome gives up goes to its neighbours."""
        win, draw, loss = self
        spare = max(*self, MOST_CERTAIN) - MOST_CERTAIN
        if draw > MOST_CERTAIN:
            return Chances(win + spare / 2, MOST_CERTAIN, loss + spare / 2)
        return Chances(min(win, MOST_CERTAIN), draw + spare, min(loss, MOST_CERTAIN))


WON, DRAWN, LOST = Chances(1, 0, 0), Chances(0, 1, 0), Chances(0, 0, 1)


class ChanceModel(NamedTuple):
    """A *stage* is a few numbers from the game's profile, of which the first is always 1."""

    rise: Sequence[float]  # after each knot, for 100 centipawns
    fall: Sequence[float]
    stretch: Sequence[float]  # weighs the stage into the logarithm of a factor on both
    margin: Sequence[float]  # weighs it into the margin

    def chances(self, stage: Sequence[float], score: int) -> Chances:
        ramps = [max(min(abs(score), end) - start, 0) / 100 for start, end in pairwise(KNOTS)]
        stretch, margin = exp(_dot(self.stretch, stage)), _dot(self.margin, stage)
        logits = stretch * _dot(self.rise, ramps), margin, -stretch * _dot(self.fall, ramps)
        odds = [exp(each - max(logits)) for each in (logits if score >= 0 else logits[::-1])]
        return Chances(*(each / sum(odds) for each in odds))


def _dot(weights: Sequence[float], numbers: Sequence[float]) -> float:
    return sum(weight * number for weight, number in zip(weights, numbers, strict=True))


# For a game that nobody has measured: 200 centipawns multiply the odds by e, and draws are rare.
_EVENLY = [0.25] * (len(KNOTS) - 1)
GUESS = ChanceModel(rise=_EVENLY, fall=_EVENLY, stretch=[0], margin=[-2])
