"""The engine against itself: python -m tools.book.selfplay VARIANT... --games N [--lopsided]

Games are added to a log in build/, so a run can be stopped, resumed and extended. Each begins with
a few random moves: left to itself, the engine would play the same few games. Equals seldom reach a
position that clearly favours one side, so a lopsided game goes on at random until it does.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from spiralshell.cli.match_games import opening
from spiralshell.engine.book import key_of
from spiralshell.engine.profile import profile_for
from spiralshell.games import Game
from tools.book.native import NativeEngine
from tools.yardstick import BUILD

LOGS = BUILD / "selfplay"
NODES = 2_000
MOST_RANDOM_PLIES = 8
# Scores are in the search's units.
NOISY_PLIES, NOISE = 8, 40
LOPSIDED = range(250, 700)
NODES_FOR_A_GLANCE = 200


class Played(NamedTuple):
    number: int
    result: str  # the winner's letter, or "draw"
    ending: str  # the reason's code, or "stopped"
    moves: list[str]
    scores: list[int]  # of the last moves: all but the random ones

    def __str__(self) -> str:
        moves, scores = " ".join(self.moves), " ".join(map(str, self.scores))
        return f"{self.number}\t{self.result}\t{self.ending}\t{moves}\t{scores}\n"


class Log(NamedTuple):
    variant: str
    is_lopsided: bool = False
    folder: Path = LOGS

    @property
    def path(self) -> Path:
        return self.folder / f"{Game(self.variant).variant}{'.lopsided' * self.is_lopsided}.tsv"

    def games(self) -> Iterator[Played]:
        for row in self.path.read_text().splitlines() if self.path.exists() else ():
            number, result, ending, moves, scores = row.split("\t")
            yield Played(int(number), result, ending, moves.split(), [*map(int, scores.split())])

    def distinct_games(self) -> list[Played]:
        """Without those that leave the opening as an earlier one did: it would count twice."""
        firsts: dict[int, Played] = {}
        for played in self.games():
            plies = max(NOISY_PLIES, len(played.moves) - len(played.scores))
            opened = Game(self.variant).play_all(played.moves[:plies])
            firsts.setdefault(key_of(opened.rules, opened.position), played)
        return list(firsts.values())

    def extend(self, games: int) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        done = sum(1 for _ in self.games())
        with NativeEngine(self.variant) as engine, self.path.open("a") as file:
            for number in range(done, games):
                file.write(str(self._play(engine, number)))
                file.flush()

    def _play(self, engine: NativeEngine, number: int) -> Played:
        if self.is_lopsided:
            game = _lopsided(engine, self.variant, Random(number))
        else:
            game = opening(self.variant, 1 + number % MOST_RANDOM_PLIES, str(number))
        rest = engine.play_out(game.moves, NODES, number, NOISY_PLIES, NOISE)
        game = game.play_all(move for move, _ in rest)  # the plain rules referee
        result = str(game.result or "draw")
        ending = game.result.reason.code if game.result else "stopped"
        return Played(number, result, ending, [*map(str, game.moves)], [s for _, s in rest])


def _lopsided(engine: NativeEngine, variant: str, random: Random) -> Game:
    game = Game(variant)
    appeal = profile_for(game.rules.name).appeal
    while True:
        moves = game.legal_moves
        game = game.play(random.choices(moves, [appeal(game.position, m) for m in moves])[0])
        if game.result:
            game = Game(variant)
        elif game.ply >= NOISY_PLIES:
            glance = engine.score(game.moves, game.legal_moves, NODES_FOR_A_GLANCE, 1)
            score = abs(glance.moves[0][1])
            if score in LOPSIDED:
                return game
            if score >= LOPSIDED.stop:
                game = Game(variant)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+")
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--lopsided", action="store_true")
    arguments = parser.parse_args()
    for variant in arguments.variants:
        Log(variant, arguments.lopsided).extend(arguments.games)


if __name__ == "__main__":
    main()
