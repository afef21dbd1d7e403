"""Times what a player waits for: python -m tools.study.benchmark

To time the browser's Python: python -m tools.strength.in_pyodide tools.study.benchmark
"""

from collections.abc import Callable, Iterable
from itertools import count, pairwise
from statistics import median
from time import perf_counter
from typing import TypeVar

from spiralshell.engine.reports import Line
from spiralshell.games import Game, all_games
from spiralshell.study.hints import reason_for
from spiralshell.study.review import review
from spiralshell.study.threats import threats
from spiralshell.study.verdicts import Verdict, judge
from tools.study.selfplay import play_levels

MOVES = 80

T = TypeVar("T")


def summary(seconds: list[float]) -> str:
    return f"median {1000 * median(seconds):.1f} ms, longest {1000 * max(seconds):.0f} ms"


def time_each(work: Callable[[T], object], items: Iterable[T]) -> str:
    moments = [perf_counter()]
    for item in items:
        work(item)
        moments.append(perf_counter())
    return summary([end - start for start, end in pairwise(moments)])


def hint(after: Game) -> object:
    return after.previous and reason_for(after.previous, Line(after.moves[-1:], 0))


def main() -> None:
    for name in all_games():
        games = (play_levels(Game(name), seed, (3, 3), 500) for seed in count(1))
        game = next(game for game in games if game.ply >= MOVES).history[MOVES]
        moments = [perf_counter()]
        for progress in review(game):
            moments.append(perf_counter())
            appraisals = progress["appraisals"]
        verdicts = judge(game, appraisals or []).verdicts
        print(f"{name}: review of {MOVES} moves in {moments[-1] - moments[0]:.1f} s")
        print("  between yields:", summary([end - start for start, end in pairwise(moments)]))
        print("  explaining an error:", time_each(Verdict.explain, verdicts))
        print("  threats:", time_each(threats, game.history))
        print("  reason for a hint:", time_each(hint, game.history[1:]))


if __name__ == "__main__":
    main()
