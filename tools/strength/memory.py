"""Memory in long analysis: `python -m tools.strength.in_pyodide tools.strength.memory`.

One engine analyses each kind of position twice, without a limit and then with one, which fills its
lasting table and a temporary one at the same time.
"""

import argparse
from importlib import import_module
from time import perf_counter

from spiralshell.engine import Engine, Limit
from spiralshell.games import Game

GAMES = (
    Game("mill", "a0,b3,b7,c5/a4,b0,c8 d 0/0 -"),  # long lists of moves, and the endgame tables
    Game("retsami"),
    Game("mill,pieces=12"),
)
NODES_THAT_FILL_A_TABLE = 4_000_000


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
    parser.add_argument("--rounds", type=int, default=1)
    engine, started = Engine(), perf_counter()
    for game in GAMES * parser.parse_args().rounds:
        for limit in (Limit(), Limit(nodes=NODES_THAT_FILL_A_TABLE)):
            nodes = analyse(engine, game, limit)
            print(
                f"{(perf_counter() - started) / 60:.1f} min, {game.variant}, {nodes:,} nodes: "
                f"{heap_megabytes():.0f} MB",
                flush=True,
            )


if __name__ == "__main__":
    main()
