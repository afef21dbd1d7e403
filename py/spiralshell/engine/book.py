"""Opening books: what a long search found of early positions. `tools.book.grow` makes them.

Positions that differ only by a symmetry of the board, or by swapping the colours, are one entry.
"""

import struct
import zlib
from collections.abc import Mapping
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from spiralshell.engine.profile import profile_for
from spiralshell.games import Game, Move, Position, Rules

Symmetry = Mapping[str, str]


class Entry(NamedTuple):
    scores: Mapping[int, int]  # centipawns for the mover, by index into `distinct_moves`
    ceiling: int  # the search found no other move better than this
    nodes: int  # the least work that went into it, apart from the entries after it


class BookMove(NamedTuple):
    moves: tuple[Move, ...]  # alike by symmetry
    score: int  # centipawns for the mover


Book = Mapping[int, Entry]  # by `key_of`


def book_name(rules: Rules[Any]) -> str | None:
    """The file in `engine/data`, if these rules have one. It serves whichever side starts."""
    starters = {option.name: option.default for option in rules.options if option.picks_starter}
    return profile_for(rules.name).books.get(rules.variant_with(starters))


def book_moves(book: Book, game: Game) -> list[BookMove]:
    """The best first; none outside the book."""
    entry = None if game.result else book.get(key_of(game.rules, game.position))
    if entry is None:
        return []
    distinct = distinct_moves(game.rules, game.position)
    found = (BookMove(distinct[index], score) for index, score in entry.scores.items())
    return sorted(found, key=lambda each: -each.score)


def ceiling_of(book: Book, game: Game) -> int:
    """The most that an unlisted move is worth, in a position of the book."""
    entry = book[key_of(game.rules, game.position)]
    return min(entry.ceiling, max(entry.scores.values()))


def key_of(rules: Rules[Any], position: Position) -> int:
    """Sixty-four bits: with 32, a book of this size would mistake one position for another."""
    form = min(form for form, _ in _forms(rules, position)).encode()
    return zlib.crc32(form) << 32 | zlib.crc32(form[::-1])


def distinct_moves(rules: Rules[Any], position: Position) -> list[tuple[Move, ...]]:
    """The legal moves, grouped where they are alike, in an order that no symmetry changes."""
    forms = _forms(rules, position)
    least = min(form for form, _ in forms)
    turns = [symmetry for form, symmetry in forms if form == least]
    groups: dict[tuple[str, ...], list[Move]] = {}
    for move in sorted(rules.moves(position)):
        cells = move.origin or "", move.target, move.taken or ""
        name = min(tuple(turn.get(cell, "") for cell in cells) for turn in turns)
        groups.setdefault(name, []).append(move)
    return [tuple(groups[name]) for name in sorted(groups)]


def write_book(book: Book) -> bytes:
    """Column by column, which compresses better."""
    keys = sorted(book)
    entries = [book[key] for key in keys]
    rows = [row for entry in entries for row in sorted(entry.scores.items())]
    columns = b"".join(
        struct.pack(f"<{len(column)}{code}", *column)
        for code, column in (
            ("Q", keys),
            ("I", [entry.nodes for entry in entries]),
            ("h", [entry.ceiling for entry in entries]),
            ("B", [len(entry.scores) for entry in entries]),
            ("B", [index for index, _ in rows]),
            ("h", [score for _, score in rows]),
        )
    )
    return zlib.compress(struct.pack("<II", len(keys), len(rows)) + columns, 9)


def read_book(file: bytes) -> dict[int, Entry]:
    data = zlib.decompress(file)
    entries, rows = struct.unpack_from("<II", data)
    layout = f"<8x{entries}Q{entries}I{entries}h{entries + rows}B{rows}h"
    numbers = iter(struct.unpack(layout, data))
    keys, nodes, ceilings, counts, indexes, scores = (
        [*islice(numbers, length)] for length in (*[entries] * 4, rows, rows)
    )
    pairs = zip(indexes, scores, strict=True)
    return {
        key: Entry(dict(islice(pairs, count)), ceiling, work)
        for key, work, ceiling, count in zip(keys, nodes, ceilings, counts, strict=True)
    }


def _forms(rules: Rules[Any], position: Position) -> list[tuple[str, Symmetry]]:
    """The position as its mover sees it, under each symmetry."""
    mover, other = position.turn, rules.opponent(position.turn)
    pieces = rules.pieces(position).items()
    own, enemy = ([cell for cell, owner in pieces if owner == side] for side in (mover, other))
    hands = f"{rules.in_hand(position, mover)} {rules.in_hand(position, other)}"
    spent = [(rules.lines[line], pieces) for line, pieces in rules.spent(position)]

    def form(turn: Symmetry) -> str:
        def turned(cells: Any) -> str:
            return ",".join(sorted(map(turn.__getitem__, cells)))

        used = sorted(f"{turned(line)}:{turned(at)}" for line, at in spent)
        return " ".join([turned(own), turned(enemy), hands, *used])

    return [(form(turn), turn) for turn in _symmetries(rules)]


@cache
def _symmetries(rules: Rules[Any]) -> list[dict[str, str]]:
    return profile_for(rules.name).symmetries(rules)
