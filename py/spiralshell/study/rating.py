"""A solver's rating, and the choice of the next puzzle to suit it."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from spiralshell.study.puzzles import Puzzle

LOWEST_RATING = 100
FIRST_K_FACTOR, SETTLED_K_FACTOR = 200, 40  # large while we know little of the solver
K_FACTOR_DECAY = 0.85
ENCOURAGEMENT = 100  # aim this far below the rating, so that about two tries in three succeed
SHORTLIST = 8
NEWCOMER_TRIES = 6  # these are all first-day puzzles
RUN_STEP = 30  # each puzzle of a run is rated at least this much above the last


class Rating(NamedTuple):
    """Two integers, to store as they are."""

    points: int = 800
    tries: int = 0

    @property
    def is_new(self) -> bool:
        return self.tries < NEWCOMER_TRIES

    def after(self, puzzle: Puzzle, *, solved: bool) -> "Rating":
        """Count a puzzle as solved only if it took no wrong try and no hint."""
        return self.against(puzzle.rating, solved=solved)

    def against(self, difficulty: int, *, solved: bool) -> "Rating":
        expected = 1 / (1 + 10 ** ((difficulty - self.points) / 400))
        k_factor = (
            SETTLED_K_FACTOR + (FIRST_K_FACTOR - SETTLED_K_FACTOR) * K_FACTOR_DECAY**self.tries
        )
        if self.is_new and not solved:
            k_factor = SETTLED_K_FACTOR  # a first day should not cost a fifth of the points
        points = self.points + round(k_factor * (solved - expected))
        return Rating(max(LOWEST_RATING, points), self.tries + 1)


class Run(NamedTuple):
    """Puzzles that get harder, until the first miss or until none is harder."""

    floor: int  # the lowest rating that the next may have
    length: int = 0
    is_over: bool = False

    @classmethod
    def begin(cls, rating: Rating) -> "Run":
        """A newcomer's points are only a guess, so their run starts from the easiest."""
        return cls(0 if rating.is_new else rating.points - 2 * ENCOURAGEMENT)

    def next_puzzle(
        self, puzzles: Sequence[Puzzle], seen: Collection[str], seed: int | None = None
    ) -> Puzzle:
        """One of the easiest that are hard enough, and not in `seen` if there is a choice."""
        ratings = [puzzle.rating for puzzle in puzzles]
        lowest = min((rating for rating in ratings if rating >= self.floor), default=max(ratings))
        near = [puzzle for puzzle in puzzles if lowest <= puzzle.rating < lowest + RUN_STEP]
        return Random(seed).choice([puzzle for puzzle in near if puzzle.id not in seen] or near)

    def after(self, puzzle: Puzzle, puzzles: Sequence[Puzzle], *, solved: bool) -> "Run":
        floor = puzzle.rating + RUN_STEP
        goes_on = solved and any(other.rating >= floor for other in puzzles)
        return Run(floor, self.length + solved, not goes_on)


def next_puzzle(
    puzzles: Sequence[Puzzle], rating: Rating, seen: Collection[str], seed: int | None = None
) -> Puzzle:
    """One whose id is not in `seen`: a first-day one for a newcomer, else one near the rating.

    Once all have been seen, any of them.
    """
    chance = Random(seed)
    fresh = [puzzle for puzzle in puzzles if puzzle.id not in seen]
    if not fresh:
        return chance.choice(puzzles)
    first_day = [puzzle for puzzle in fresh if puzzle.is_first_day]
    if rating.is_new and first_day:
        return chance.choice(first_day)
    fresh.sort(key=lambda puzzle: abs(puzzle.rating - rating.points + ENCOURAGEMENT))
    return chance.choice(fresh[:SHORTLIST])
