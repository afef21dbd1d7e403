"""Win, draw and loss, from a score and the stage of the game. `tools.book.fit` fits the models.

The score becomes a *lead*. A win is as likely as logistic(lead - margin), a loss as
logistic(-lead - margin), and the rest is a draw.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import copysign, exp, inf, tanh
from typing import NamedTuple

# The lead rises in a straight line between these centipawns.
KNOTS = (0, 25, 75, 150, 300, 600, inf)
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

    slopes: Sequence[float]  # of the lead, after each knot, for 100 centipawns
    stretch: Sequence[float]  # weighs the stage into the logarithm of a factor on the lead
    margin: Sequence[float]  # likewise, for the logarithm of the margin

    def chances(self, stage: Sequence[float], score: int) -> Chances:
        stretch, margin = (
            exp(sum(weight * number for weight, number in zip(weights, stage, strict=True)))
            for weights in (self.stretch, self.margin)
        )
        height = sum(
            slope * max(min(abs(score), end) - start, 0) / 100
            for slope, (start, end) in zip(self.slopes, pairwise(KNOTS), strict=True)
        )
        lead = copysign(stretch * height, score)
        win, loss = ((1 + tanh((each - margin) / 2)) / 2 for each in (lead, -lead))
        return Chances(win, max(1 - win - loss, 0), loss)


# For a game that nobody has measured: 200 centipawns multiply the odds by e, and draws are rare.
GUESS = ChanceModel(slopes=[0.5] * (len(KNOTS) - 1), stretch=[0], margin=[-2])
