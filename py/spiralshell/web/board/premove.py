"""What a player does with their own pieces while the opponent thinks."""

from collections.abc import Callable

from spiralshell.games import Game


class Premove:
    """A piece picked up early and, where that is allowed, the cell that it is to go to."""

    def __init__(
        self,
        side: Callable[[], str | None] = lambda: None,
        is_allowed: Callable[[], bool] = lambda: False,
    ) -> None:
        """`side` is the player's while they wait for a reply, and None at any other time."""
        self.side, self._is_allowed = side, is_allowed
        self.origin: str | None = None
        self.target: str | None = None

    @property
    def cells(self) -> tuple[str, ...]:
        return tuple(cell for cell in (self.origin, self.target) if cell)

    @property
    def held(self) -> str | None:
        return None if self.target else self.origin

    def can_pick_up(self, game: Game, cell: str) -> bool:
        rules, side = game.rules, self.side()
        if not side or rules.pieces(game.position).get(cell) != side:
            return False
        return rules.taken_pieces_return or not rules.in_hand(game.position, side)

    def can_place_on(self, game: Game, cell: str) -> bool:
        side, is_vacant = self.side(), cell not in game.rules.pieces(game.position)
        return bool(
            side and is_vacant and self._is_allowed() and game.rules.in_hand(game.position, side)
        )

    def cancel(self) -> None:
        self.origin = self.target = None

    def tap(self, game: Game, cell: str, *, is_drop: bool) -> bool:
        """False if it has to wait. A drop on one's own piece is meant to take back its taker."""
        if not self.side():
            return False
        if cell != self.origin and self.can_pick_up(game, cell) and not is_drop:
            self.origin, self.target = cell, None
        elif cell == self.origin or self.target:
            self.cancel()
        elif (self.origin and self._is_allowed()) or self.can_place_on(game, cell):
            self.target = cell
        else:
            return False
        return True
