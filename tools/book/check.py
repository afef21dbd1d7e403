"""Checks a book against fresh, deeper searches: python -m tools.book.check VARIANT..."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from spiralshell.engine import knowledge
from spiralshell.engine.book import Book, book_moves, distinct_moves
from spiralshell.engine.judgement import chances_at
from spiralshell.engine.scores import UNITS_PER_CENTIPAWN
from spiralshell.games import Game
from tools.book.grow import NODES, Grower, book_file, opened
from tools.book.native import NativeEngine

CLOSE = 0.05


class Comparison(NamedTuple):
    """In expected results."""

    difference: float  # between the book's value of the position and the deeper search's
    regret: float  # what the deeper search thinks that the book's best move gives away
    nodes: int


def compare(engine: NativeEngine, book: Book, game: Game, nodes: int) -> Comparison:
    listed = book_moves(book, game)[0]
    choices = [alike[0] for alike in distinct_moves(game.rules, game.position)]
    found = engine.score(game.moves, choices, nodes, 1, listed.moves[:1])
    values = {
        move: chances_at(game, round(score / UNITS_PER_CENTIPAWN)).expected
        for move, score in found.moves
    }
    best = max(values.values())
    difference = abs(chances_at(game, listed.score).expected - best)
    return Comparison(difference, best - values[listed.moves[0].text], found.nodes)


def check(variant: str, path: Path, size: int, nodes: int, seed: int) -> Iterator[Comparison]:
    book = opened(path)
    games = [game for _, game in Grower(variant, book, 0, 0).walk()]
    with NativeEngine(variant) as engine:
        for game in Random(seed).sample(games, size):
            yield compare(engine, book, game, nodes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+")
    parser.add_argument("--sample", type=int, default=60)
    parser.add_argument("--nodes", type=int, default=10 * NODES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=knowledge.DIRECTORY)
    arguments = parser.parse_args()
    for variant in arguments.variants:
        path = book_file(variant, arguments.folder)
        found = list(check(variant, path, arguments.sample, arguments.nodes, arguments.seed))
        differences, regrets, nodes = zip(*found, strict=True)
        print(f"{variant}: {len(found)} positions, {fmean(nodes):,.0f} nodes on average")
        for name, values in (("value", differences), ("best move", regrets)):
            print(
                f"  {name}: {sum(value <= CLOSE for value in values)} within {CLOSE:.0%}, "
                f"mean {fmean(values):.1%}, worst {max(values):.1%}",
                flush=True,
            )


if __name__ == "__main__":
    main()
