"""Measures the habits that the guide warns of: python -m tools.study.measure GAME [--seed N]

For each habit, a copy of the engine that is bound to it plays a free one, changing sides every
game. Both look equally far ahead.
"""

import argparse
import json
from collections.abc import Iterable, Mapping
from random import Random
from statistics import fmean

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


def play(variant: str, seed: str, habit: Habit, side: str) -> Game:
    game, chance = Game(variant), Random(seed)
    while not game.result and game.ply < LONGEST_GAME:
        game = game.play(choose(game, habit if game.turn == side else None, chance))
    return game


def percent(values: Iterable[float]) -> int:
    return round(100 * fmean(list(values) or [0]))


def measure(name: str, seed: int, games_per_habit: int) -> dict[str, int]:
    sides = Game(name).rules.sides * (games_per_habit // 2)
    return {"games": len(sides)} | {
        habit.__name__: percent(
            play(name, f"{seed} {habit.__name__} {number}", habit, side).score_of(side)
            for number, side in enumerate(sides)
        )
        for habit in HABITS[name]
    }


def record(name: str, parts: Mapping[str, object]) -> None:
    """Replace these parts of the game's file of figures."""
    path = DATA / measurements_file(name)
    figures = json.loads(path.read_bytes()) if path.exists() else {}
    path.write_text(json.dumps({**figures, **parts}, indent=2) + "\n", "utf-8")
    print(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=HABITS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games-per-habit", type=int, default=80)
    arguments = parser.parse_args()
    habits = measure(arguments.game, arguments.seed, arguments.games_per_habit)
    record(arguments.game, {"habits": habits})


if __name__ == "__main__":
    main()
