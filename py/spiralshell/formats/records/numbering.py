"""Move numbers. They are optional, but where written they betray a move that was left out."""

import re
from typing import NamedTuple

from spiralshell.errors import SpiralShellError
from spiralshell.formats.records import words
from spiralshell.games import Game

_NOT_DIGITS = re.compile("[^0-9]")


class Scheme(NamedTuple):
    """One way to count."""

    moves_per_number: int
    moves_skipped: int  # 1 where the game opens with the second half of a pair, as in "1..."
    first_number: int = 1

    def number_at(self, ply: int) -> int:
        return self.first_number + (ply + self.moves_skipped) // self.moves_per_number


def number_in(text: str) -> int:
    return int(_NOT_DIGITS.sub("", text))


def marks_second_side(text: str) -> bool:
    return "…" in text or text.count(".") > 1


class Numbering:
    """The schemes that agree with every number read so far."""

    def __init__(self, start: Game) -> None:
        self._schemes = [Scheme(2, start.starter), Scheme(2, 0), Scheme(1, 0)]
        self._may_start_anywhere = start.position != start.rules.start

    def number_after(self, game: Game) -> int:
        return self._schemes[0].number_at(game.ply)

    def check(self, text: str, game: Game) -> None:
        """Raises unless `text` can number the next move of `game`."""
        rules, written = game.rules, number_in(text)
        if not game.ply and marks_second_side(text) and game.turn == rules.sides[0]:
            first, second = (rules.side_names[side] for side in rules.sides)
            raise SpiralShellError(words.WRONG_STARTER, first=first, second=second)
        if self._may_start_anywhere:
            self._may_start_anywhere = False
            self._schemes = [
                scheme._replace(first_number=1 + written - scheme.number_at(game.ply))
                for scheme in self._schemes
            ]
        fitting = [scheme for scheme in self._schemes if scheme.number_at(game.ply) == written]
        if not fitting:
            raise SpiralShellError(words.WRONG_NUMBER, written=written)
        self._schemes = fitting
