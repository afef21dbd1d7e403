"""A Retsami position and its notation."""

from typing import NamedTuple

WHITE, RED = "w", "r"
PIECES_EACH = 4


class RetsamiPosition(NamedTuple):
    """Each side's squares, ascending. Pieces not listed wait to re-enter."""

    white: tuple[int, ...]
    red: tuple[int, ...]
    turn: str

    def squares_of(self, side: str) -> tuple[int, ...]:
        return self.white if side == WHITE else self.red

    @property
    def mover_and_enemy(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return (self.white, self.red) if self.turn == WHITE else (self.red, self.white)

    def __str__(self) -> str:
        white, red = (",".join(map(str, squares)) or "-" for squares in (self.white, self.red))
        return f"{white}/{red} {self.turn}"
