"""Plays a game worth annotating: python -m tools.study.showcase GAME [--seed N]

It prints the first short, decisive game between two strong levels, with the review's chances and
the coach's words on each move, as raw material for the notes.
"""

import argparse
from itertools import count

from spiralshell.engine.reports import Line
from spiralshell.games import Game, all_games
from spiralshell.study.hints import reason_for
from spiralshell.study.review import review
from spiralshell.study.verdicts import judge
from tools.study.selfplay import play_levels

LEVELS = (6, 5)
NODES_PER_MOVE = 5000
REVIEW_NODES = 30_000
MOST_MOVES = 64


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=all_games())
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    start = Game(arguments.game)
    games = (
        play_levels(start, seed, LEVELS, NODES_PER_MOVE, MOST_MOVES)
        for seed in count(arguments.seed)
    )
    game = next(game for game in games if game.result and game.result.winner)
    *_, last = review(game, nodes=REVIEW_NODES)
    judged = judge(game, last["appraisals"] or [])
    errors = {verdict.ply: verdict for verdict in judged.verdicts}
    print(*game.moves)
    for ply, (before, move) in enumerate(zip(game.history, game.moves, strict=False), 1):
        error = errors.get(ply)
        words = reason_for(before, Line((move,), 0))
        comment = f"{error.grade}, better {error.better}. {error.explain()}" if error else words
        print(f"{ply} [{before.position}] {move} {judged.chances[ply]:.0%} {comment}")


if __name__ == "__main__":
    main()
