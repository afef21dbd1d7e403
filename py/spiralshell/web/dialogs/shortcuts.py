"""The list of keyboard shortcuts, and their switch."""

from dataclasses import dataclass

import htpy as h

from spiralshell.language import tr
from spiralshell.storage.settings import Settings, Switch
from spiralshell.web.seams.actions import on
from spiralshell.web.seams.commands import SWITCH
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.widgets.controls import switch


@dataclass
class Shortcuts(Dialog):
    settings: Settings

    @on(SWITCH)
    def flip(self, name: Switch) -> None:
        self.settings.turn(name, on=not self.settings.is_on(name))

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
        is_on = self.settings.is_on(Switch.SHORTCUTS)
        return [
            switch(tr("Single-key shortcuts"), SWITCH(Switch.SHORTCUTS), is_on),
            h.dl(".keys")[([h.dt[h.kbd[key]], h.dd[meaning]] for key, meaning in keys.items())],
        ]
