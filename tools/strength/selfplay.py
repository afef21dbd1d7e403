"""What self-play shows about a variant, and the scale that turns its scores into chances."""

import argparse
from collections import Counter
from collections.abc import Sequence
from math import tanh
from statistics import median

from spiralshell.cli.match_games import LONGEST_GAME, opening
from spiralshell.cli.match_scores import summary
from spiralshell.difficulty import STRONGEST
from spiralshell.engine import Limit
from spiralshell.games import Game
from tools.strength.players import answer

Forecast = tuple[int, float]  # the mover's score in centipawns, and how the game ended for them


def play(game: Game, nodes: int, seed: int) -> tuple[Game, list[Forecast]]:
    opinions = []
    while not game.result and game.ply < LONGEST_GAME:
        report = answer(game, STRONGEST, Limit(nodes=nodes), seed)
        if report.lines[0].mate is None:
            opinions.append((report.lines[0].score, game.turn))
        game = game.play(report.move)
    return game, [(score, game.score_of(side)) for score, side in opinions]


def best_scale(forecasts: Sequence[Forecast]) -> int:
    """The scale of `judgement.win_chance` with the least squared error."""
    counted = Counter(forecasts).items()

    def error(scale: int) -> float:
        return sum(n * ((1 + tanh(cp / scale / 2)) / 2 - end) ** 2 for (cp, end), n in counted)

    return min(range(50, 500, 5), key=error)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--nodes", type=int, default=2000)
    # With none, the engine keeps to a few favourite lines, and the figures describe only those.
    parser.add_argument("--opening-moves", type=int, default=4)
    args = parser.parse_args()
    for variant in args.variants:
        played = [
            play(opening(variant, args.opening_moves, str(seed)), args.nodes, seed)
            for seed in range(args.games)
        ]
        games = [game for game, _ in played]
        endings = Counter(game.result.reason.code if game.result else "stopped" for game in games)
        print(
            f"{variant}, for the side that starts, "
            f"{summary([game.score_of(game.start.turn) for game in games])}\n"
            f"  {len(set(games))} different games, median {median(g.ply for g in games)} plies, "
            f"endings {dict(endings.most_common())}, "
            f"scale {best_scale([each for _, forecasts in played for each in forecasts])}",
            flush=True,
        )


if __name__ == "__main__":
    main()
