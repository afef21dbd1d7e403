"""Mines opening traps into the puzzles: python -m tools.book.traps GAME [--seed N]

Two beginners play on impulse. A trap is one of their moves that loses by force, from a position
that the engine finds playable. The plain rules prove the loss, and that the engine's move
avoids it.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from spiralshell.engine.book import key_of
from spiralshell.engine.impulse import impulsive_move
from spiralshell.engine.scores import mate_in
from spiralshell.games import Game
from spiralshell.study.proof import Prover, Target
from spiralshell.study.puzzles import Puzzle, puzzle_file, write_puzzles
from tools.book.native import NativeEngine, Scored
from tools.study.composing import compose
from tools.study.mine import Collection, parse_arguments, published
from tools.study.prospecting import Lead

QUOTA = 12
NODES = 3_000
CAREFUL_NODES = 1_000_000  # for the moves that a study shows as models
SPOILED = 160  # the opponent's score, in the search's units
# A piece that simply hangs is no trap, nor is a win in one.
WIN_LENGTHS, GAIN_LENGTH = (2, 3, 4), 2


class Beginners(NamedTuple):
    last_ply: int
    oversight_rate: float
    are_corrected: bool  # they play on from the engine's move, and so keep to sound openings


# In Retsami they race, and seldom take. Corrected, they would never come near enough to Home.
BEGINNERS = {"retsami": Beginners(24, 0.9, False), "mill": Beginners(10, 0, True)}


def traps_in(game: Game, engine: NativeEngine, random: Random) -> Iterator[Puzzle]:
    def best(game: Game, nodes: int = NODES) -> Scored:
        return engine.score(game.moves, game.legal_moves, nodes, 1).moves[0]

    last_ply, oversight_rate, are_corrected = BEGINNERS[game.rules.name]
    while game.ply < last_ply and not game.result:
        before, game = (
            game,
            game.play(impulsive_move(game, oversight_rate, random) or best(game)[0]),
        )
        if game.result or (answer := best(game))[1] < SPOILED:
            continue
        escape, score = best(before)
        start = Game(game.variant, str(game.position))
        if -score < SPOILED and (puzzle := _punishment(start, answer)):
            model = best(before, CAREFUL_NODES)[0]
            if not Prover(game.rules).can_force(before.play(model).position, puzzle.target):
                trap = puzzle._replace(trap=tuple(map(str, game.moves)), escape=model)
                yield _with_best_ending(trap, engine)
        if are_corrected:
            game = before.play(escape)


def _punishment(game: Game, answer: Scored) -> Puzzle | None:
    move, mate = game.rules.read_move(answer[0]), mate_in(answer[1])
    if mate:
        return compose(game, Lead(move, "win", mate)) if mate in WIN_LENGTHS else None
    if Prover(game.rules).forces(game.position, move, Target(GAIN_LENGTH, 1)):
        return compose(game, Lead(move, "gain", GAIN_LENGTH), is_strict=False)
    return None


def _with_best_ending(puzzle: Puzzle, engine: NativeEngine) -> Puzzle:
    """Any of its removals solves the puzzle, but the study shows only one."""
    *lead, last = puzzle.line
    game, endings = Game(puzzle.variant).play_all([*puzzle.trap, *lead]), puzzle.other_endings
    choices = [game.rules.read_move(text) for text in (last, *endings)]
    best = engine.score(game.moves, choices, CAREFUL_NODES, 1).moves[0][0]
    others = tuple(move.text for move in choices if move.text != best)
    return puzzle._replace(line=(*lead, best), other_endings=others)


def _key(puzzle: Puzzle) -> int:
    """One trap is enough for each position, however many moves fall into it."""
    game = Game(puzzle.variant).play_all(puzzle.trap[:-1])
    return key_of(game.rules, game.position)


def main() -> None:
    arguments = parse_arguments(__doc__, games=3000)
    path = arguments.folder / puzzle_file(arguments.game)
    collection = Collection(published(path), {})
    found = {_key(puzzle) for puzzle in collection.puzzles.values() if puzzle.trap}
    with NativeEngine(arguments.game) as engine:
        for number in range(arguments.games):
            if len(found) >= QUOTA:
                break
            random = Random(f"{arguments.seed} {number}")
            for puzzle in traps_in(Game(arguments.game), engine, random):
                if _key(puzzle) not in found and collection.offer(puzzle):
                    found.add(_key(puzzle))
                    path.write_text(write_puzzles(collection.puzzles.values()), "utf-8")
                    print(f"game {number + 1}:", *puzzle.trap, "|", *puzzle.line, flush=True)
                    break


if __name__ == "__main__":
    main()
