"""Moves at two characters each, for the links of long games. `js/moves.js` reads them too.

A move names a piece and a cell, not its rank among the legal moves, so reading it takes no rules.
"""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase, digits
from zlib import crc32

from spiralshell.games import Game, Move

MARK = "-"  # no move starts with it
_DIGITS = digits + ascii_lowercase
_BASE = len(_DIGITS)
_HEAD = len(MARK) + 2


class _Pieces:
    """Each side's cells. A piece keeps its place in the list as it moves; a new one goes last."""

    def __init__(self, start: Game) -> None:
        owners = start.rules.pieces(start.position)
        self.cells = sorted(start.rules.cells)
        self.own = [cell for cell in self.cells if owners.get(cell) == start.turn]
        self.other = [cell for cell in self.cells if cell in owners and cell not in self.own]

    def play(self, move: Move) -> None:
        if move.origin:
            self.own[self.own.index(move.origin)] = move.target
        else:
            self.own.append(move.target)
        if move.taken:
            self.other.remove(move.taken)
        self.own, self.other = self.other, self.own


@lru_cache(1)  # the address is written at every redraw
def pack(game: Game) -> str:
    pieces, code = _Pieces(game.history[0]), ""
    numbers = {cell: number for number, cell in enumerate(pieces.cells)}
    for move in game.moves:
        piece = pieces.own.index(move.origin) + 1 if move.origin else 0
        removes = move.taken not in (None, move.target)
        code += _two_digits((piece * len(numbers) + numbers[move.target]) * 2 + removes)
        if move.taken and removes:
            code += _DIGITS[pieces.other.index(move.taken)]
        pieces.play(move)
    return _head(code) + code


def unpack(start: Game, text: str) -> tuple[Game, bool]:
    """The game as far as it is legal, and whether that is all that was packed."""
    game, pieces, code = start, _Pieces(start), iter(text[_HEAD:])
    while move := _next_move(game, pieces, code):
        game = game.play(move)
        pieces.play(move)
    return game, pack(game) == text


def count(text: str) -> int:
    """How many moves are packed here, give or take the few that remove a piece."""
    return len(text[_HEAD:]) // 2


def _next_move(game: Game, pieces: _Pieces, code: Iterator[str]) -> Move | None:
    try:
        number, removes = divmod(_DIGITS.index(next(code)) * _BASE + _DIGITS.index(next(code)), 2)
        piece, target = divmod(number, len(pieces.cells))
        cells = (pieces.own[piece - 1],) if piece else ()
        removed = (pieces.other[_DIGITS.index(next(code))],) if removes else ()
    except (StopIteration, ValueError, IndexError):
        return None
    wanted = (*cells, pieces.cells[target], *removed)
    legal = () if game.result else game.rules.moves(game.position)
    return next((m for m in legal if m.target == pieces.cells[target] and m.cells == wanted), None)


def _head(code: str) -> str:
    """A checksum, since nobody can see that packed moves have been changed."""
    return MARK + _two_digits(crc32(code.encode()) % _BASE**2)


def _two_digits(number: int) -> str:
    return _DIGITS[number // _BASE] + _DIGITS[number % _BASE]
