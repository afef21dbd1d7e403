"""What each level does when a piece is at stake, and whether its character tells the truth.

The positions come from seeded games between middling levels. The plain rules judge each answer.
"""

import argparse
from collections.abc import Callable, Iterator
from functools import cache
from itertools import count, islice
from random import Random
from statistics import median
from typing import Any, NamedTuple

from spiralshell.characters import CHARACTERS
from spiralshell.difficulty import LEVELS, STRONGEST
from spiralshell.engine import Limit
from spiralshell.games import Game, Move, all_games
from tools.strength.ladder import limit_for
from tools.strength.players import answer, at_level, play_out

SOURCE_LEVELS = (3, 4, 5)
MOST_PLIES = 120
POSITIONS_PER_GAME = 8
PLIES_OF_A_PLAN = 3  # a move, the reply, and the next move
# Where the end is in sight, material says nothing about a move.
SEARCH_FOR_THE_END = Limit(nodes=2_000)


class Habit(NamedTuple):
    title: str
    is_shown_by: Callable[[Game, Move], bool]
    arises: Callable[[Game], bool] = lambda game: True

    def is_tested_by(self, game: Game) -> bool:
        """Whether it arises, and the mover has a choice."""
        verdicts = (self.is_shown_by(game, move) for move in game.legal_moves)
        return self.arises(game) and len(set(verdicts)) == 2


def takes(game: Game) -> list[Move]:
    return [move for move in game.legal_moves if move.taken]


def passed(game: Game) -> Game:
    position: Any = game.position
    return Game(game.variant, str(position._replace(turn=game.rules.opponent(game.turn))))


def faces_a_lone_open_two(game: Game) -> bool:
    return not takes(game) and len({move.target for move in takes(passed(game))}) == 1


def free_takes_of_the_leader(game: Game) -> list[Move]:
    pieces = game.rules.pieces(game.position)
    leader = max((cell for cell in pieces if pieces[cell] != game.turn), key=int, default=None)
    return [
        move
        for move in takes(game)
        if move.taken == leader and all(back.taken != leader for back in takes(game.play(move)))
    ]


def gives_up_the_leader(game: Game, move: Move) -> bool:
    return not move.taken and bool(free_takes_of_the_leader(game.play(move)))


HABITS = {
    "mill": {
        "takes": Habit("Closes a mill", lambda game, move: bool(move.taken)),
        "protects": Habit(
            "Blocks a lone open two",
            lambda game, move: not takes(game.play(move)),
            faces_a_lone_open_two,
        ),
    },
    "retsami": {
        "takes": Habit(
            "Takes an unguarded leader",
            lambda game, move: move.taken == free_takes_of_the_leader(game)[0].taken,
            lambda game: bool(free_takes_of_the_leader(game)),
        ),
        "protects": Habit(
            "Looks after its attacked leader",
            lambda game, move: not gives_up_the_leader(game, move),
            lambda game: bool(free_takes_of_the_leader(passed(game))),
        ),
        "gives": Habit("Lets its leader be taken", gives_up_the_leader),
    },
}

# The share of each habit, the median "depth", and the share of answers that are "plans".
Figures = dict[str, float]

# What each character's claim means, given its own figures and those of the levels below it.
CLAIMS: dict[int, Callable[[Figures, list[Figures]], bool]] = {
    1: lambda own, below: own["takes"] < 0.5,
    2: lambda own, below: own["protects"] < 0.8,
    3: lambda own, below: 0.5 < own["protects"] < 0.95,
    4: lambda own, below: own["protects"] >= 0.95 and own["plans"] < 0.1,
    5: lambda own, below: own["protects"] >= 0.95 and own["depth"] <= 3,
    6: lambda own, below: own["plans"] >= 1 / 3,
    7: lambda own, below: own["depth"] >= 5,
    8: lambda own, below: all(own["depth"] > other["depth"] for other in below),
}


@cache
def _source(game_name: str, seed: int, number: int) -> list[Game]:
    random = Random(f"{seed} {number}")
    start = Game(random.choice(all_games()[game_name].presets))
    players = [at_level(random.choice(SOURCE_LEVELS), None, random.getrandbits(32))] * 2
    stages = play_out(start, players, MOST_PLIES).history[:-1]
    return random.sample(stages, len(stages))


def positions(game_name: str, habit: Habit, seed: int) -> Iterator[Game]:
    for number in count():
        stages = _source(game_name, seed, number)
        tests = (game for game in stages if habit.is_tested_by(game) and _is_open(game))
        yield from islice(tests, POSITIONS_PER_GAME)


def _is_open(game: Game) -> bool:
    return answer(game, STRONGEST, SEARCH_FOR_THE_END, 0).lines[0].mate is None


def measure(level: int, habits: dict[str, Habit], tests: dict[str, list[Game]]) -> Figures:
    figures, depths = {}, []
    for key, games in tests.items():
        reports = [answer(game, level, limit_for(level), seed) for seed, game in enumerate(games)]
        moves = (report.move for report in reports)
        figures[key] = sum(map(habits[key].is_shown_by, games, moves)) / len(games)
        depths += [report.depth for report in reports]
    plans = sum(depth >= PLIES_OF_A_PLAN for depth in depths) / len(depths)
    return {**figures, "plans": plans, "depth": median(depths)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=HABITS)
    parser.add_argument("--positions", type=int, default=200, help="for each habit")
    parser.add_argument("--slow-positions", type=int, default=40, help="of those, for level 8")
    parser.add_argument("--up-to", type=int, choices=LEVELS, default=STRONGEST, help="this level")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    habits = HABITS[args.game]
    tests = {
        key: list(islice(positions(args.game, habit, args.seed), args.positions))
        for key, habit in habits.items()
    }
    titles = (habit.title for habit in habits.values())
    print("Level", *titles, "Plans", "Median depth", "Claim", sep=" | ")
    below: list[Figures] = []
    for level in LEVELS[: args.up_to]:
        if level == STRONGEST:
            tests = {key: games[: args.slow_positions] for key, games in tests.items()}
        own = measure(level, habits, tests)
        verdict = "true" if CLAIMS[level](own, below) else "FALSE"
        shares = (f"{own[key]:.0%}" for key in (*habits, "plans"))
        claim = f"{verdict}: {CHARACTERS[level].claim}"
        print(level, *shares, f"{own['depth']:g}", claim, sep=" | ", flush=True)
        below.append(own)


if __name__ == "__main__":
    main()
