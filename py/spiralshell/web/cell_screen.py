"""Moving over a board's cells with the arrow keys."""

import math

from spiralshell.games.look import look_for
from spiralshell.web.screen import Screen

_DIRECTIONS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class CellScreen(Screen):
    """Any screen whose cells can be reached with the arrow keys."""

    shows_complaints = True
    cursor = ""  # the cell that Tab lands on

    def on_step(self, value: str) -> None:
        """`value` is an arrow key and the cell it was pressed on."""
        key, cell = value.split()
        self.cursor = neighbour(self.app.game_name, cell, key)
        self.app.focus(f'#board [data-cell="{self.cursor}"]')


def neighbour(game_name: str, cell: str, key: str) -> str:
    """The cell that an arrow key leads to: the nearest one, by preference straight ahead."""
    centres = look_for(game_name).centres
    (x, y), (across, down) = centres[cell], _DIRECTIONS[key]

    def detour(other: str) -> float:
        dx, dy = centres[other][0] - x, centres[other][1] - y
        ahead, aside = dx * across + dy * down, abs(dx * down - dy * across)
        return ahead + 1.5 * aside if ahead > aside / 2 else math.inf

    nearest = min(centres, key=detour)
    return cell if detour(nearest) == math.inf else nearest
