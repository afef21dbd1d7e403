"""Measures what the strategy guide claims: python -m tools.study.measure GAME [--seed N]

The engine first plays itself freely. Then, for each habit, a copy bound to the habit plays a free
one, changing sides every game. Both look equally far ahead.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from statistics import fmean, median

from spiralshell.difficulty import STRONGEST
from spiralshell.engine.reports import Limit
from spiralshell.games import Game, Move
from spiralshell.study.guide import measurements_file
from tools.strength.players import answer
from tools.study import DATA
from tools.study.habits import HABITS, Habit
from tools.study.selfplay import LONGEST_GAME

DEPTH = 2
VARIED_PLIES = 8  # these are chosen among the best few, so that no two games are alike
VARIED_CHOICES = 4
VARIED_MARGIN = 30  # centipawns
INNER_RINGS = 57  # Retsami's first square inside the two outer rings


def choose(game: Game, habit: Habit | None, chance: Random) -> Move:
    moves = game.legal_moves
    allowed = [move for move in moves if habit and habit(game, move)] or moves
    is_varied = game.ply < VARIED_PLIES
    for count in (len(moves),) if is_varied else (1, len(moves)):
        report = answer(game, STRONGEST, Limit(depth=DEPTH), 0, count)
        lines = [line for line in report.lines if line.moves[0] in allowed]
        if lines:
            break
    if not is_varied:
        return lines[0].moves[0]
    sound = [
        line for line in lines[:VARIED_CHOICES] if lines[0].score - line.score <= VARIED_MARGIN
    ]
    return chance.choice(sound).moves[0]


def play(variant: str, seed: str, habit: Habit | None = None, side: str = "") -> Game:
    game, chance = Game(variant), Random(seed)
    while not game.result and game.ply < LONGEST_GAME:
        game = game.play(choose(game, habit if game.turn == side else None, chance))
    return game


def percent(values: Iterable[float]) -> int:
    return round(100 * fmean(list(values) or [0]))


def score_of_first(games: Sequence[Game], has_done_it: Habit) -> int:
    """How the side that first plays such a move goes on to do."""
    scores = []
    for game in games:
        turns = zip(game.history, game.moves, strict=False)
        if side := next((stage.turn for stage, move in turns if has_done_it(stage, move)), None):
            scores.append(game.score_of(side))
    return percent(scores)


def observe(games: Sequence[Game]) -> dict[str, int]:
    endings = Counter(game.result.reason.code for game in games if game.result)
    figures = {
        "starter_score": percent(game.score_of(game.start.turn) for game in games),
        "drawn": percent(game.score_of(game.turn) == 0.5 for game in games),
        "median_moves": round(median(game.ply for game in games)),
        "median_takes": round(median(sum(bool(m.taken) for m in game.moves) for game in games)),
        "first_take_score": score_of_first(games, lambda stage, move: bool(move.taken)),
    }
    if games[0].rules.name == "retsami":
        figures["first_inside_score"] = score_of_first(
            games, lambda stage, move: int(move.target) >= INNER_RINGS
        )
    else:
        wins = endings["blocked"] + endings["too-few-pieces"]
        figures["won_by_blocking"] = round(100 * endings["blocked"] / max(wins, 1))
    return figures


def measure(name: str, seed: int, free_games: int, games_per_habit: int) -> dict[str, int]:
    figures = observe([play(name, f"{seed} {number}") for number in range(free_games)])
    sides = Game(name).rules.sides * (games_per_habit // 2)
    for habit in HABITS[name]:
        figures[habit.__name__] = percent(
            play(name, f"{seed} {habit.__name__} {number}", habit, side).score_of(side)
            for number, side in enumerate(sides)
        )
    return {
        "games": free_games + len(sides) * len(HABITS[name]),
        "free_games": free_games,
        "games_per_habit": len(sides),
        **figures,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=HABITS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--free-games", type=int, default=120)
    parser.add_argument("--games-per-habit", type=int, default=80)
    parser.add_argument("--folder", type=Path, default=DATA)
    arguments = parser.parse_args()
    figures = measure(
        arguments.game, arguments.seed, arguments.free_games, arguments.games_per_habit
    )
    text = json.dumps(figures, indent=2) + "\n"
    (arguments.folder / measurements_file(arguments.game)).write_text(text, "utf-8")
    print(text, end="")


if __name__ == "__main__":
    main()
