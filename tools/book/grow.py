"""Grows an opening book: python -m tools.book.grow VARIANT... [--positions N] [--nodes N]

The book is its own state, and is saved after each round. Run it again to resume, with more
positions to widen it, or with more nodes to deepen it.
"""

import argparse
from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from itertools import count
from math import exp, log
from pathlib import Path
from random import Random

from spiralshell.engine import knowledge
from spiralshell.engine.book import Entry, book_name, distinct_moves, key_of, read_book, write_book
from spiralshell.engine.impulse import impulsive_move
from spiralshell.engine.profile import profile_for
from spiralshell.engine.scores import UNITS_PER_CENTIPAWN
from spiralshell.games import Game, Move, Position
from tools.book.native import NativeEngine

POSITIONS = 5_000
NODES = 5_000_000
BEST_MOVES = 3
# A beginner's two impulses: one that sees every take, and one that sees none.
OVERSIGHT_RATES = (0, 1)
# These first plies come before all others. Every move is scored, with so many times the work.
COMPLETE_PLIES, COMPLETE_WORK = 3, 8
# A move is taken to be e times rarer for each so many centipawns that it gives away,
TEMPERATURE = 25
RANK_EXPONENT = 1.3  # rarer for its place in the order,
LEAST_LIKELIHOOD = 0.04  # and yet never unheard of.
DECIDED = 500  # centipawns: a line stops there
DOUBT = 10  # the other moves are searched again when the listed ones fall so far below them
NO_OTHER_MOVE = -(2**15)
LONGEST_ROUND = 200


class Grower:
    def __init__(
        self, variant: str, book: dict[int, Entry], nodes: int, seed: int, natural: int = 0
    ) -> None:
        """A move seems `natural` centipawns better for being e times more to a beginner's taste."""
        self.book, self._natural = book, natural
        self._start, self._nodes, self._seed = Game(variant), nodes, seed
        self._root = key_of(self._start.rules, self._start.position)
        self._moves: dict[Position, list[Move]] = {}  # one of each distinct kind
        self._children: dict[int, list[int]] = {}  # the keys that they lead to

    def grow(self, engine: NativeEngine, positions: int) -> Iterator[None]:
        """Yields after each round."""
        while pending := self._pending(positions):
            for key, game in pending:
                self._search(engine, key, game)
            self._back_up(self._root, set(), {})
            yield

    def walk(self, outside: int = 0) -> Iterator[tuple[int, Game]]:
        """The book's positions, and so many just outside it, the likeliest to be played first."""
        order, seen = count(), set()
        queue: list[tuple[int, float, int, int, Game, list[Move]]] = []
        heappush(queue, (0, -1.0, next(order), self._root, self._start, []))
        while queue:
            _, reach, _, key, before, moves = heappop(queue)
            if key in seen or not (outside or key in self.book):
                continue
            seen.add(key)
            game = before.play_all(moves)
            if key in self.book:
                (choices, children), scores = self._branches(key, game), self.book[key].scores
                for index, likelihood in _likelihoods(self._as_they_seem(game, choices, scores)):
                    child = children[index]
                    if child in self.book or abs(scores[index]) < DECIDED:
                        step = reach * likelihood, next(order), child, game, [choices[index]]
                        heappush(queue, (min(game.ply + 1, COMPLETE_PLIES), *step))
                yield key, game
            elif not game.result:
                outside -= 1
                yield key, game

    def _as_they_seem(
        self, game: Game, moves: list[Move], scores: Mapping[int, int]
    ) -> dict[int, float]:
        appeal = profile_for(game.rules.name).appeal
        return {
            index: score + self._natural * log(appeal(game.position, moves[index]))
            for index, score in scores.items()
        }

    def _pending(self, positions: int) -> list[tuple[int, Game]]:
        size = len(self.book)
        room = max(0, min(positions - size, 1 + size // 10, LONGEST_ROUND))
        pending = [(key, game) for key, game in self.walk(room) if self._needs_search(key, game)]
        return pending[: 2 * LONGEST_ROUND]

    def _needs_search(self, key: int, game: Game) -> bool:
        entry = self.book.get(key)
        if entry is None or entry.nodes < self._work(game):
            return True
        return max(entry.scores.values()) < entry.ceiling - DOUBT

    def _work(self, game: Game) -> int:
        return self._nodes * (COMPLETE_WORK if game.ply < COMPLETE_PLIES else 1)

    def _branches(self, key: int, game: Game) -> tuple[list[Move], list[int]]:
        rules, position = game.rules, game.position
        if position not in self._moves:
            self._moves[position] = [alike[0] for alike in distinct_moves(rules, position)]
        moves = self._moves[position]
        if key not in self._children:
            self._children[key] = [key_of(rules, rules.after(position, move)) for move in moves]
        return moves, self._children[key]

    def _search(self, engine: NativeEngine, key: int, game: Game) -> None:
        """Scores the moves that leave the book. The others have their values from it."""
        (moves, children), work = self._branches(key, game), self._work(game)
        scores = dict(self.book[key].scores) if key in self.book else {}
        leaving = {moves[i].text: i for i, child in enumerate(children) if child not in self.book}
        ceiling = NO_OTHER_MOVE
        if leaving:
            choices = [moves[index] for index in leaving.values()]
            lines = len(choices) if game.ply < COMPLETE_PLIES else BEST_MOVES
            wanted = {*self._impulses(key, game), *(moves[index] for index in scores)}
            found = engine.score(game.moves, choices, work, lines, wanted).moves
            scores |= {leaving[move]: round(score / UNITS_PER_CENTIPAWN) for move, score in found}
            if len(found) < len(choices):
                ceiling = scores[leaving[found[lines - 1][0]]]
        self.book[key] = Entry(scores, ceiling, work)

    def _impulses(self, key: int, game: Game) -> list[Move]:
        random = Random(f"{self._seed} {key}")
        moves = [impulsive_move(game, rate, random) for rate in OVERSIGHT_RATES]
        distinct = distinct_moves(game.rules, game.position)
        return [alike[0] for alike in distinct if any(move in alike for move in moves)]

    def _back_up(self, key: int, path: set[int], values: dict[int, int]) -> int:
        """Minimax over the book. A position that repeats is a draw."""
        if key in path:
            return 0
        if key not in values:
            entry = self.book[key]
            scores = dict(entry.scores)
            path.add(key)
            for index, child in enumerate(self._children[key]):
                if child in self.book:
                    scores[index] = -self._back_up(child, path, values)
            path.remove(key)
            self.book[key] = entry._replace(scores=scores)
            values[key] = max(scores.values())
        return values[key]


def _likelihoods(scores: Mapping[int, float]) -> list[tuple[int, float]]:
    ranked = sorted(scores.items(), key=lambda row: (-row[1], row[0]))
    weights = [
        exp((score - ranked[0][1]) / TEMPERATURE) / rank**RANK_EXPONENT
        for rank, (_, score) in enumerate(ranked, 1)
    ]
    total = sum(weights)
    return [
        (index, max(weight / total, LEAST_LIKELIHOOD))
        for (index, _), weight in zip(ranked, weights, strict=True)
    ]


def book_file(variant: str, folder: Path = knowledge.DIRECTORY) -> Path:
    name = book_name(Game(variant).rules)
    if name is None:
        raise SystemExit(f"Name a book for {variant} in its profile first.")
    return folder / name


def opened(path: Path) -> dict[int, Entry]:
    return read_book(path.read_bytes()) if path.exists() else {}


def grow(
    variant: str, path: Path, positions: int, nodes: int, seed: int, natural: int = 0
) -> Iterator[int]:
    """Yields the book's size whenever it has been saved."""
    grower = Grower(variant, opened(path), nodes, seed, natural)
    with NativeEngine(variant) as engine:
        for _ in grower.grow(engine, positions):
            draft = path.with_suffix(".draft")
            draft.write_bytes(write_book(grower.book))
            draft.replace(path)
            yield len(grower.book)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+")
    parser.add_argument("--positions", type=int, default=POSITIONS)
    parser.add_argument("--nodes", type=int, default=NODES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--natural", type=int, default=0, help="favours a beginner's moves")
    parser.add_argument("--folder", type=Path, default=knowledge.DIRECTORY)
    arguments = parser.parse_args()
    for variant in arguments.variants:
        path = book_file(variant, arguments.folder)
        limits = arguments.positions, arguments.nodes
        for size in grow(variant, path, *limits, arguments.seed, arguments.natural):
            print(f"{variant}: {size} positions", flush=True)


if __name__ == "__main__":
    main()
