"""Memory in long analysis: `python -m tools.strength.in_pyodide tools.strength.memory MINUTES`.

One engine analyses each kind of position in turn, by the clock and then by work, which fills its
lasting table and a temporary one at the same time.
"""

import argparse
from collections import deque
from importlib import import_module
from itertools import cycle
from time import perf_counter

from spiralshell.engine import Engine, Limit
from spiralshell.games import Game

GAMES = (
    Game("mill", "a0,b3,b7,c5/a4,b0,c8 d 0/0 -"),  # long lists of moves, and the endgame tables
    Game("retsami"),
    Game("mill,pieces=12"),
)
SECONDS_A_QUESTION = 40


def heap_megabytes() -> float:
    """WebAssembly's memory never shrinks, so this is also the peak."""
    return float(import_module("pyodide_js")._module.HEAP8.length / 1e6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minutes", type=float)
    minutes = parser.parse_args().minutes
    engine, started = Engine(), perf_counter()
    for game in cycle(GAMES):
        for nodes in (None, 10**9):
            limit = Limit(nodes=nodes, seconds=SECONDS_A_QUESTION)
            report = deque(engine.think(game, limit=limit, lines=3), maxlen=1)[0]
            elapsed = (perf_counter() - started) / 60
            print(
                f"{elapsed:.1f} min, {game.variant}, {report.nodes:,} nodes: "
                f"{heap_megabytes():.0f} MB",
                flush=True,
            )
            if elapsed >= minutes:
                return


if __name__ == "__main__":
    main()
