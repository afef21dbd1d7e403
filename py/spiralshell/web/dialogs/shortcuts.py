"""The list of keyboard shortcuts."""

import htpy as h

from spiralshell.language import tr
from spiralshell.web.shell.screen import Dialog


class Shortcuts(Dialog):
    def title(self) -> str:
        return tr("Keyboard")

    def render(self) -> h.Node:
        keys = {
            "B": tr("Go to the board"),
            "← ↑ → ↓": tr("On the board: go to another square or point"),
            tr("Enter"): tr("On the board: choose it"),
            tr("Esc"): tr("Cancel a half-made move"),
            "M": tr("Type a move, such as 8-17, @3 or a0-a1xb3"),
            "← →": tr("Off the board: previous or next move"),
            tr("Home, End"): tr("First or latest move"),
            "P": tr("Read the position"),
            "L": tr("Read the last move"),
            "H": tr("Hint"),
            "U": tr("Take back"),
            "F": tr("Turn the board"),
            "N": tr("New game"),
            "?": tr("This list"),
        }
        return h.dl(".keys")[([h.dt[h.kbd[key]], h.dd[meaning]] for key, meaning in keys.items())]
