"""Play each level against the one below it, and a scripted novice against level 1."""

import argparse

from spiralshell.cli.match_games import opening
from spiralshell.cli.match_scores import summary
from spiralshell.difficulty import LEVELS, STRONGEST
from spiralshell.engine import Limit
from tools.strength.players import Player, at_level, novice, play_out

# What level 8 gets through in its own time in Pyodide. Counting work makes the ladder repeatable.
NODES_AT_FULL_STRENGTH = 200_000


def limit_for(level: int) -> Limit | None:
    return Limit(nodes=NODES_AT_FULL_STRENGTH) if level == STRONGEST else None


def player(level: int, seed: int) -> Player:
    return at_level(level, limit_for(level), seed)


def rung(variant: str, level: int, games: int, seed: int, opening_moves: int) -> list[float]:
    """The scores of this level against the one below; for level 1, the novice's against it."""
    scores = []
    for number in range(games):
        own_seed = 2 * (seed * 1_000_000 + number)
        upper = player(level, own_seed) if level > 1 else novice(own_seed)
        lower = player(max(1, level - 1), own_seed + 1)
        game = opening(variant, opening_moves, f"{seed} {number // 2}")
        game = play_out(game, (lower, upper) if number % 2 else (upper, lower))
        scores.append(game.score_of(game.rules.sides[number % 2]))
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant")
    parser.add_argument("levels", type=int, nargs="+", choices=LEVELS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--opening-moves", type=int, default=0, help="random ones, before a game")
    args = parser.parse_args()
    for level in args.levels:
        pairing = f"level {level} against {level - 1}" if level > 1 else "novice against level 1"
        scores = rung(args.variant, level, args.games, args.seed, args.opening_moves)
        print(f"{args.variant}, {pairing}, {summary(scores)}", flush=True)


if __name__ == "__main__":
    main()
