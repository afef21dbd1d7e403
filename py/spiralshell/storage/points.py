"""Puzzle points, worked out from the first try at each puzzle."""

from collections.abc import Iterator

from spiralshell.storage.progress import POINTS, PUZZLES, Progress
from spiralshell.study.rating import Rating


def rating(progress: Progress, game_name: str) -> Rating:
    return [_starting(progress, game_name), *(r for _, r in _steps(progress, game_name))][-1]


def points_by_day(progress: Progress, game_name: str) -> list[int]:
    """At the start, then at the end of each day with a new puzzle."""
    earlier = progress.facts.all(progress.player_id, POINTS, game_name)
    first, today = _starting(progress, game_name).points, progress.facts.today
    by_day = {0: first} | {fact.day: fact.what.points for fact in earlier if not fact.what.tries}
    by_day = dict(sorted(by_day.items()))
    day = max(by_day)
    for tried_on, after in _steps(progress, game_name):
        day = max(day, tried_on) if tried_on <= today else day or 1  # or the date was wrong
        by_day[day] = after.points
    return list(by_day.values())


def _starting(progress: Progress, game_name: str) -> Rating:
    """Of those that an earlier version stored, the one that rests on the most tries."""
    earlier = progress.facts.all(progress.player_id, POINTS, game_name)
    ratings = (Rating(*fact.what) for fact in earlier if fact.what.tries)
    return max(ratings, key=lambda each: each[::-1], default=Rating())


def _steps(progress: Progress, game_name: str) -> Iterator[tuple[int, Rating]]:
    current, seen = _starting(progress, game_name), set[str]()
    for _, day, tried in progress.facts.all(progress.player_id, PUZZLES, game_name):
        if tried.difficulty and tried.puzzle not in seen:
            current = current.against(tried.difficulty, solved=bool(tried.is_solved))
            yield day, current
        seen.add(tried.puzzle)
