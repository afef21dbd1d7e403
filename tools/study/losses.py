"""Does every loss teach something true? python -m tools.study.losses GAME [--losses N] [--seed N]

Players from a novice to level 6 take turns to lose to the full engine, changing sides. Each thing
that the review gives the loser to fix is read back and checked by the plain rules, as the tests do.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count

from spiralshell.difficulty import STRONGEST
from spiralshell.engine import Limit
from spiralshell.games import Game, all_games
from spiralshell.study.book_lines import trail
from spiralshell.study.review import NODES, review
from spiralshell.study.verdicts import Review, Verdict, judge
from tests.study.verdict_checks import check_verdict
from tools.book.grow import book_file, opened
from tools.strength.players import at_level, novice, play_out
from tools.study.selfplay import LONGEST_GAME

LEVELS = range(7)  # 0 is a novice, who only grabs
WINNER_NODES, SECOND_OPINION_NODES = 4000, 5 * NODES


def losses(name: str, wanted: int, seed: int) -> Iterator[tuple[int, Game]]:
    """Each is lost on the board, by the player of the level given with it."""
    seeds = count(1000 * seed)
    for index in range(wanted):
        level, side, game = LEVELS[index % len(LEVELS)], index % 2, Game(name)
        while game.score_of(game.rules.sides[side]):
            each = next(seeds)
            loser = at_level(level, None, each) if level else novice(each)
            winner = at_level(STRONGEST, Limit(nodes=WINNER_NODES), each)
            players = [winner, loser] if side else [loser, winner]
            game = play_out(Game(name), players, LONGEST_GAME)
        yield level, game


def findings(judged: Review) -> Counter[str]:
    game = judged.game
    to_fix = judged.to_fix(min(game.rules.sides, key=game.score_of))
    found = Counter({"losses": 1, "with something to fix": int(bool(to_fix))})
    found["things to fix"] = len(to_fix)
    for verdict in to_fix:
        try:
            check_verdict(verdict)
        except AssertionError as error:
            print("untrue:", *game.moves[: verdict.ply], error)
            found["untrue"] += 1
    for first in to_fix[:1]:
        found["first is seen one move ahead"] += bool(first.given_away())
        found["first rests on the computer's word"] += "computer" in first.explain().template
        found["a deeper search prefers the move played"] += is_disputed(first)
    return found


def is_disputed(verdict: Verdict) -> bool:
    def opponents_chance(after: Game) -> float:
        *_, last = review(after, nodes=SECOND_OPINION_NODES, first=after.ply)
        return (last["appraisals"] or [])[0]["chance"]

    played, better = map(verdict.before.play, (verdict.played, verdict.better))
    return opponents_chance(played) < opponents_chance(better)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=all_games())
    parser.add_argument("--losses", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    book = opened(book_file(arguments.game))
    by_level = {level: Counter[str]() for level in LEVELS}
    for level, game in losses(arguments.game, arguments.losses, arguments.seed):
        *_, last = review(game)
        by_level[level].update(findings(judge(game, last["appraisals"] or [], trail(book, game))))
    print(f"{'loser’s level':40}", *(f"{level:4}" for level in LEVELS), " all")
    for row in dict.fromkeys([*by_level[0], "untrue"]):
        counts = [by_level[level][row] for level in LEVELS]
        print(f"{row:40}", *(f"{each:4}" for each in (*counts, sum(counts))))


if __name__ == "__main__":
    main()
