"""What a handicap is worth: a weaker level plays a stronger one that gives it.

A handicap is a number of pieces that the stronger goes without, or `help`: the weaker is shown
dangers, as on the page, and heeds them.
"""

import argparse

from spiralshell.cli.match_scores import summary
from spiralshell.difficulty import LEVELS
from spiralshell.games import Game, Move
from spiralshell.session.handicap import Handicap
from spiralshell.study import beginner
from tools.strength.ladder import player
from tools.strength.players import Player, play_out

HELP = "help"
SECOND_THOUGHTS = 3


def helped(level: int, seed: int) -> Player:
    """When a mark speaks against its move it thinks again, a few times. It asks for no hints."""

    def choose(game: Game) -> Move:
        for attempt in range(1 + SECOND_THOUGHTS):
            move = player(level, seed + (attempt << 32))(game)
            if move.taken or not _is_warned_against(game, move):
                break
        return move

    return choose


def _is_warned_against(game: Game, move: Move) -> bool:
    if move.target in beginner.risky_targets(game, move.origin):
        return True
    return bool(beginner.warning(game) and any(m.taken for m in game.play(move).legal_moves))


def scores(
    variant: str, weaker: int, stronger: int, handicap: str, games: int, seed: int
) -> list[float]:
    """The weaker's, who has each side in turn."""
    rules, results = Game(variant).rules, []
    for number in range(games):
        own_seed, side = 2 * (seed * 1_000_000 + number), rules.sides[number % 2]
        lower = (helped if handicap == HELP else player)(weaker, own_seed)
        upper = player(stronger, own_seed + 1)
        fewer = 0 if handicap == HELP else int(handicap)
        game = Handicap(rules.opponent(side), fewer).game(variant)
        game = play_out(game, (upper, lower) if number % 2 else (lower, upper))
        results.append(game.score_of(side))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant")
    parser.add_argument("weaker", type=int, choices=LEVELS)
    parser.add_argument("stronger", type=int, choices=LEVELS)
    parser.add_argument("handicaps", nargs="+", choices=[HELP, *"0123456"])
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for handicap in args.handicaps:
        results = scores(args.variant, args.weaker, args.stronger, handicap, args.games, args.seed)
        pairing = f"level {args.weaker} against {args.stronger}, handicap {handicap}"
        print(f"{args.variant}, {pairing}, {summary(results)}", flush=True)


if __name__ == "__main__":
    main()
