"""Speed, pauses and answer times: `python -m tools.strength.in_pyodide tools.strength.timing`."""

from collections.abc import Sequence
from statistics import median, quantiles
from time import perf_counter

from spiralshell.difficulty import STRONGEST, WEAKEST
from spiralshell.engine import Engine, Limit
from spiralshell.games import Game
from tools.strength.players import at_level, play_out

VARIANTS = ("retsami", "mill", "mill,pieces=12")
POSITIONS = 30
SECONDS = 0.2


def sample_positions(variant: str) -> list[Game]:
    """Positions from all through two games between middling players."""
    games = [play_out(Game(variant), [at_level(5, None, seed)] * 2) for seed in (1, 2)]
    stages = [stage for game in games for stage in game.history[:-1]]
    return [stages[at * len(stages) // POSITIONS] for at in range(POSITIONS)]


def time_search(positions: Sequence[Game]) -> str:
    engine, gaps, totals, nodes, depths = Engine(), [], [], 0, []
    for game in positions:
        started = last = perf_counter()
        for report in engine.think(game, limit=Limit(seconds=SECONDS), seed=1):  # noqa: B007
            gaps.append(perf_counter() - last)
            last = perf_counter()
        totals.append(last - started)
        nodes += report.nodes
        depths.append(report.depth)
    return (
        f"{nodes / sum(totals):,.0f} nodes a second, median depth {median(depths)} in {SECONDS} s, "
        f"slowest {max(totals):.3f} s, 99% of reports within "
        f"{quantiles(gaps, n=100)[-1] * 1000:.0f} ms"
    )


def slowest_answer(positions: Sequence[Game], level: int) -> float:
    player, times = at_level(level, None, 1), []
    for game in positions:
        started = perf_counter()
        player(game)
        times.append(perf_counter() - started)
    return max(times)


def main() -> None:
    for variant in VARIANTS:
        started = perf_counter()
        next(Engine().think(Game(variant)))
        print(f"{variant}: first report after {perf_counter() - started:.2f} s")
        positions = sample_positions(variant)
        slowest = (slowest_answer(positions, level) for level in range(WEAKEST, STRONGEST))
        print("  slowest answers of levels 1 to 7:", *(f"{seconds:.2f}" for seconds in slowest))
        print(f"  {time_search(positions)}", flush=True)


if __name__ == "__main__":
    main()
