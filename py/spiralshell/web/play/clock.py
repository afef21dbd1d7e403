"""A chess clock. It stands still while the game is not on show."""

import math
from collections.abc import Callable


class Clock:
    """Sides are 0 and 1. `stored` is in the form of `SavedGame.clock`."""

    def __init__(self, stored: tuple[int, ...], now: Callable[[], float]) -> None:
        self._allowance, self._increment, *self._left = stored
        self._now = now
        self.running: int | None = None
        self._since = 0.0

    @staticmethod
    def fresh(allowance: int, increment: int) -> tuple[int, ...]:
        return allowance, increment, allowance, allowance

    @property
    def stored(self) -> tuple[int, ...]:
        return self._allowance, self._increment, self.left(0), self.left(1)

    def left(self, side: int) -> int:
        """Milliseconds."""
        spent = max(0.0, self._now() - self._since) if side == self.running else 0
        return max(0, self._left[side] - round(1000 * spent))

    def run(self, side: int | None) -> None:
        self._left = [self.left(0), self.left(1)]
        self.running, self._since = side, self._now()

    def press(self) -> None:
        """The side whose time is running has moved."""
        side = self.running
        self.run(None)
        if side is not None:
            self._left[side] += self._increment

    def face(self, side: int) -> str:
        minutes, seconds = divmod(math.ceil(self.left(side) / 1000), 60)
        return f"{minutes}:{seconds:02}"
