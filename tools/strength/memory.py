"""Memory in long analysis: `python -m tools.strength.in_pyodide tools.strength.memory`.

One engine analyses each kind of position twice, without a limit and then with one, which fills its
lasting table and a temporary one at the same time. It goes round until the time is up.
"""

import argparse
from importlib import import_module
from itertools import cycle, product
from time import perf_counter

from spiralshell.engine import Engine, Limit
from spiralshell.games import Game

GAMES = (
    Game("mill", "a0,b3,b7,c5/a4,b0,c8 d 0/0 -"),  # long lists of moves, and the endgame tables
    Game("retsami"),
    Game("mill,pieces=12"),
)
NODES_THAT_FILL_A_TABLE = 8_000_000


def heap_megabytes() -> float:
    """WebAssembly's memory never shrinks, so this is also the peak."""
    return float(import_module("pyodide_js")._module.HEAP8.length / 1e6)


def analyse(engine: Engine, game: Game, limit: Limit) -> int:
    for report in engine.think(game, limit=limit, lines=3):
        if report.nodes >= NODES_THAT_FILL_A_TABLE:
            break
    return report.nodes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    most_minutes = parser.parse_args().minutes
    engine, started, nodes = Engine(), perf_counter(), 0
    for game, limit in cycle(product(GAMES, (Limit(), Limit(nodes=NODES_THAT_FILL_A_TABLE)))):
        nodes += analyse(engine, game, limit)
        minutes = (perf_counter() - started) / 60
        print(f"{minutes:.1f} min, {nodes:,} nodes: {heap_megabytes():.0f} MB", flush=True)
        if minutes >= most_minutes:
            return


if __name__ == "__main__":
    main()
