"""A double tap does once what a tap does, whatever the first tap brought under the finger."""

import math
from typing import NamedTuple

_SECONDS = 0.4  # from when the first tap's effect was shown
_PIXELS = 20


class Press(NamedTuple):
    x: float
    y: float
    target: str  # names the cell or the control; empty for anything else
    repeats: bool = False  # as a button that steps through the moves does
    is_on_board: bool = False


class DoubleTapGuard:
    def __init__(self) -> None:
        self._last: Press | None = None
        self._shown_at = -math.inf

    def is_echo(self, press: Press, time: float) -> bool:
        """Whether this press only repeats the one before."""
        last, self._last = self._last, press
        is_soon, self._shown_at = time - self._shown_at < _SECONDS, time
        if not (last and is_soon):
            return False
        if press.target and press.target == last.target:
            return not press.repeats
        if press.is_on_board and last.is_on_board:
            return False  # the next cell of a move may be as near as that
        return math.dist(press[:2], last[:2]) < _PIXELS

    def shown(self, time: float) -> None:
        self._shown_at = time

    def forget(self) -> None:
        """A drag or a scroll is not half of a double tap."""
        self._last = None
