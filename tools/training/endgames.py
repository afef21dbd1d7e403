"""Solve the Mill's smallest endgames: `python -m tools.training.endgames FOLDER`.

Working back from the end, one ply in each pass, it finds every position from which the attacker
forces a mill or a blockade before the defender closes any mill. An entry is one more than the
plies that this takes, or 0. Positions in which a mill stands are 0. A file holds the table with
the attacker to move, then the table with the defender to move.
"""

import argparse
import zlib
from itertools import count
from math import comb
from pathlib import Path
from typing import NamedTuple

import numpy as np

from spiralshell.engine.forms import mill_board
from spiralshell.engine.forms.mill_board import BOARD
from spiralshell.engine.forms.mill_endgame_index import ranks, shapes
from spiralshell.engine.knowledge import ENDGAMES
from tools.training.mill import count_points, first_point, reachable
from tools.training.native import Array, compiled

_LINKED = np.array(mill_board.LINKED)
# What each point adds to a mask's rank, by how many points of the mask lie below it.
_BINOMIALS = np.array([[comb(point, below + 1) for below in range(4)] for point in range(30)])


class Index(NamedTuple):
    defenders: Array  # the mask of each shape
    attackers: Array  # the mask of each rank
    attacker_in_mill: Array  # by rank
    defender_in_mill: Array  # by shape
    shape_of: Array  # by the rank of any three points
    symmetry_of: Array  # likewise


def build_index(attacker_count: int) -> Index:
    standard, ways = shapes()
    attackers = list(ranks(attacker_count))
    return Index(
        np.array(standard),
        np.array(attackers),
        np.array([mill_board.in_mills(mask) > 0 for mask in attackers]),
        np.array([mill_board.in_mills(mask) > 0 for mask in standard]),
        np.array([ways[mask][0] for mask in ranks(3)]),
        np.array([ways[mask][1] for mask in ranks(3)]),
    )


@compiled
def _rank(mask: int) -> int:
    rank = below = 0
    while mask:
        rank += _BINOMIALS[first_point(mask), below]
        mask &= mask - 1
        below += 1
    return rank


@compiled
def _can_win(index: Index, defender_to_move: Array, shape: int, attacker: int) -> bool:
    empty = BOARD ^ attacker ^ index.defenders[shape]
    travels = count_points(attacker) == 3
    origins = attacker
    while origins:
        origin = first_point(origins)
        origins &= origins - 1
        targets = reachable(origin, empty) if travels else _LINKED[origin] & empty
        while targets:
            rank = _rank(attacker ^ 1 << origin | targets & -targets)
            targets &= targets - 1
            if index.attacker_in_mill[rank] or defender_to_move[shape, rank]:
                return True
    return False


@compiled
def _must_lose(index: Index, attacker_to_move: Array, defender: int, attacker: int) -> bool:
    empty = BOARD ^ attacker ^ defender
    origins = defender
    while origins:
        origin = first_point(origins)
        origins &= origins - 1
        targets = reachable(origin, empty)
        while targets:
            moved = _rank(defender ^ 1 << origin | targets & -targets)
            targets &= targets - 1
            image, pieces = 0, attacker
            while pieces:
                image |= index.symmetry_of[moved, first_point(pieces)]
                pieces &= pieces - 1
            if not attacker_to_move[index.shape_of[moved], _rank(image)]:
                return False
    return True


@compiled
def _mark(index: Index, tables: Array, plies: int) -> int:
    """Mark the positions that end in exactly so many plies, and count them."""
    attacking = plies % 2 == 1
    table = tables[0 if attacking else 1]
    marked = 0
    for shape, defender in enumerate(index.defenders):
        for rank, attacker in enumerate(index.attackers):
            in_mill = index.defender_in_mill[shape] or index.attacker_in_mill[rank]
            if table[shape, rank] or in_mill or attacker & defender:
                continue
            if (
                _can_win(index, tables[1], shape, attacker)
                if attacking
                else _must_lose(index, tables[0], defender, attacker)
            ):
                table[shape, rank] = plies + 1
                marked += 1
    return marked


def solve(attacker_count: int) -> Array:
    index = build_index(attacker_count)
    tables = np.zeros((2, len(index.defenders), len(index.attackers)), np.uint8)
    for plies in count():
        if not _mark(index, tables, plies) and plies:
            break
    playable = (index.defenders[:, None] & index.attackers == 0) & ~index.attacker_in_mill
    playable &= ~index.defender_in_mill[:, None]
    # A shape stands for as many placings as have it.
    weights = playable * np.bincount(index.shape_of)[:, None]
    for mover, table in zip(("attacker", "defender"), tables, strict=True):
        print(
            f"{attacker_count} against 3, {mover} to move: the attacker wins "
            f"{weights[table > 0].sum() / weights.sum():.2%}, in up to {table.max() - 1} plies"
        )
    return tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for attacker_count, name in ENDGAMES.items():
        (folder / name).write_bytes(zlib.compress(solve(attacker_count).tobytes(), 9))


if __name__ == "__main__":
    main()
