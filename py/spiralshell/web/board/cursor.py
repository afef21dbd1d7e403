"""Moving over a board's cells with the arrow keys."""

import math
from collections.abc import Callable

from spiralshell.games.look import look_for
from spiralshell.web.seams.actions import on
from spiralshell.web.seams.commands import FOCUS_BOARD, STEP
from spiralshell.web.shell.ui import Ui

_DIRECTIONS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Cursor:
    def __init__(self, ui: Ui, game_name: Callable[[], str], is_turned: Callable[[], bool]) -> None:
        self._ui, self._game_name, self._is_turned = ui, game_name, is_turned
        self.cell = ""  # the one that Tab lands on

    @on(STEP)
    def step(self, key_and_cell: list[str]) -> None:
        key, cell = key_and_cell
        self.cell = neighbour(self._game_name(), cell, key, is_turned=self._is_turned())
        self._ui.focus(f'#board [data-cell="{self.cell}"]')

    @on(FOCUS_BOARD)
    def focus(self) -> None:
        self._ui.focus('#board [tabindex="0"]')


def neighbour(game_name: str, cell: str, key: str, *, is_turned: bool = False) -> str:
    """The cell that an arrow key leads to: the nearest one, by preference straight ahead."""
    centres = look_for(game_name).centres
    (x, y), (across, down) = centres[cell], _DIRECTIONS[key]
    if is_turned:
        across, down = -across, -down

    def detour(other: str) -> float:
        dx, dy = centres[other][0] - x, centres[other][1] - y
        ahead, aside = dx * across + dy * down, abs(dx * down - dy * across)
        return ahead + 1.5 * aside if ahead > aside / 2 else math.inf

    nearest = min(centres, key=detour)
    return cell if detour(nearest) == math.inf else nearest
