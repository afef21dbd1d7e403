"""How far a player has come, worked out from their facts: stars, crowns, runs and days."""

from typing import Annotated, NamedTuple

from spiralshell.difficulty import STRONGEST
from spiralshell.games import rules_for
from spiralshell.session.seats import Computer
from spiralshell.session.session import half_points
from spiralshell.storage.decoder import Count, Level
from spiralshell.storage.facts import Fact, Facts, Kind, day_of, stamp
from spiralshell.storage.saved_game import SavedGame

MOST_STARS = 3
FIRST_GAME = "first-game"  # the game with a guide counts as a lesson
_LATELY = 100  # days

Flag = Annotated[int, range(2)]
Points = Annotated[int, range(10_000)]


class LessonTry(NamedTuple):
    lesson: str
    stars: Annotated[int, range(MOST_STARS + 1)]  # none for a wrong move or a hint


class PuzzleTry(NamedTuple):
    puzzle: str
    is_solved: Flag
    difficulty: Points  # none if the starting points already count it


class StartingPoints(NamedTuple):
    points: Points
    tries: Count  # none for the points at the end of a day


class RunStep(NamedTuple):
    run: str
    place: Count  # how many puzzles came before this one
    is_solved: Flag


class Outcome(NamedTuple):
    """Of a whole game against the computer."""

    level: Level
    half_points: Annotated[int, range(3)]
    is_crowned: Flag


class Marked(NamedTuple):
    """The day says it all."""


LESSONS, PUZZLES = Kind("lessons", LessonTry), Kind("puzzles", PuzzleTry)
POINTS, RUNS = Kind("points", StartingPoints), Kind("runs", RunStep)
OUTCOMES, DAILIES, DAYS = Kind("games", Outcome), Kind("dailies", Marked), Kind("days", Marked)


def marked(day: int) -> Fact[Marked]:
    return Fact(str(day), day, Marked())


class Progress:
    def __init__(self, facts: Facts, player_id: str) -> None:
        self.facts, self.player_id = facts, player_id

    # Days.

    def note_day(self) -> None:
        self.facts.put(self.player_id, DAYS, "", marked(self.facts.today))

    def has_played_on(self, day: int) -> bool:
        """A day that has not come was marked under a wrong date."""
        return day <= self.facts.today and self._is_marked(DAYS, "", day)

    @property
    def is_new_day(self) -> bool:
        """They have played before, but not yet today."""
        return self.facts.exist(self.player_id, DAYS) and not self.has_played_on(self.facts.today)

    def days_played_since(self, day: int) -> int:
        today = self.facts.today
        return sum(day < fact.day <= today for fact in self.facts.all(self.player_id, DAYS))

    def _is_marked(self, kind: Kind[Marked], game_name: str, day: int) -> bool:
        return marked(day) in self.facts.near(self.player_id, kind, game_name, day)

    # Lessons.

    def stars(self, game_name: str, lesson_id: str) -> int:
        """The best try counts."""
        return max((fact.what.stars for fact in self._tries_at(game_name, lesson_id)), default=0)

    def has_learned(self, game_name: str, lesson_id: str) -> bool:
        return bool(self.stars(game_name, lesson_id))

    def slip(self, game_name: str, lesson_id: str) -> None:
        self.facts.add(self.player_id, LESSONS, game_name, LessonTry(lesson_id, 0))

    def learn(self, game_name: str, lesson_id: str) -> int:
        """The stars earned. A slip since it was last done, today, costs one; three cost two."""
        slips, today = 0, self.facts.today
        for fact in self._tries_at(game_name, lesson_id):
            slips = 0 if fact.what.stars else slips + (fact.day == today)
        stars = MOST_STARS - (slips > 0) - (slips > 2)
        self.facts.add(self.player_id, LESSONS, game_name, LessonTry(lesson_id, stars))
        self.note_day()
        return stars

    def _tries_at(self, game_name: str, lesson_id: str) -> list[Fact[LessonTry]]:
        tries = self.facts.all(self.player_id, LESSONS, game_name)
        return [fact for fact in tries if fact.what.lesson == lesson_id]

    # Games against the computer.

    def note_outcome(self, saved: SavedGame) -> None:
        if fact := _outcome(saved):
            self.facts.put(self.player_id, OUTCOMES, rules_for(saved.variant).name, fact)

    def withdraw_outcome(self, saved: SavedGame) -> None:
        if fact := _outcome(saved):
            self.facts.withdraw(self.player_id, OUTCOMES, rules_for(saved.variant).name, fact)

    def crowns(self, game_name: str) -> frozenset[int]:
        """The levels beaten with no help."""
        outcomes = self.facts.all(self.player_id, OUTCOMES, game_name)
        return frozenset(fact.what.level for fact in outcomes if fact.what.is_crowned)

    def wins(self, game_name: str) -> list[int]:
        """The level beaten in each, with help or not, in order."""
        outcomes = self.facts.all(self.player_id, OUTCOMES, game_name)
        return [fact.what.level for fact in outcomes if fact.what.half_points == 2]

    def next_level(self, game_name: str) -> int | None:
        """The last opponent again or, once beaten, the next who has not been."""
        if not (outcomes := self.facts.all(self.player_id, OUTCOMES, game_name)):
            return None
        last, beaten = outcomes[-1].what, self.wins(game_name)
        if last.half_points < 2:
            return last.level
        return next((n for n in range(last.level, STRONGEST) if n not in beaten), STRONGEST)

    def is_new_to(self, game_name: str) -> bool:
        """They have tried no lesson, and finished no game against the computer."""
        facts, player = self.facts, self.player_id
        return not (
            facts.exist(player, LESSONS, game_name) or facts.exist(player, OUTCOMES, game_name)
        )

    def latest_scores(self, game_name: str, level: int) -> list[float]:
        today = self.facts.today
        outcomes = self.facts.near(self.player_id, OUTCOMES, game_name, today - _LATELY, today)
        return [fact.what.half_points / 2 for fact in outcomes if fact.what.level == level]

    # Puzzles. The points are in `points.py`.

    def try_puzzle(self, game_name: str, puzzle_id: str, difficulty: int, solved: bool) -> None:
        tried = PuzzleTry(puzzle_id, int(solved), difficulty)
        self.facts.add(self.player_id, PUZZLES, game_name, tried)
        self.note_day()

    def has_tried_puzzles(self, game_name: str) -> bool:
        facts, player = self.facts, self.player_id
        return facts.exist(player, PUZZLES, game_name) or facts.exist(player, POINTS, game_name)

    def puzzles_tried(self, game_name: str) -> set[str]:
        return {fact.what.puzzle for fact in self.facts.all(self.player_id, PUZZLES, game_name)}

    def solve_daily(self, game_name: str) -> None:
        self.facts.put(self.player_id, DAILIES, game_name, marked(self.facts.today))

    def has_solved_daily(self, game_name: str) -> bool:
        return self._is_marked(DAILIES, game_name, self.facts.today)

    def step_in_run(self, game_name: str, step: RunStep) -> None:
        self.facts.add(self.player_id, RUNS, game_name, step)

    def runs(self, game_name: str) -> dict[str, tuple[int, bool]]:
        """By its id, each run's length and whether a miss has ended it."""
        reached, missed = dict[str, int](), dict[str, int]()
        for run, place, is_solved in (
            f.what for f in self.facts.all(self.player_id, RUNS, game_name)
        ):
            reached[run] = max(reached.get(run, 0), place + is_solved)
            if not is_solved:
                missed[run] = min(missed.get(run, place), place)
        return {run: (missed.get(run, length), run in missed) for run, length in reached.items()}

    def best_run(self, game_name: str) -> int:
        return max((length for length, _ in self.runs(game_name).values()), default=0)


def _outcome(saved: SavedGame) -> Fact[Outcome] | None:
    levels = [seat.level if isinstance(seat, Computer) else 0 for seat in saved.seats]
    if not saved.result or saved.start or saved.record or levels.count(0) != 1:
        return None
    halves = half_points(saved.result, rules_for(saved.variant).sides[levels.index(0)])
    outcome = Outcome(max(levels), halves, int(halves == 2 and not saved.is_aided))
    return Fact(stamp(saved.updated) + saved.id[:4], day_of(saved.updated), outcome)
