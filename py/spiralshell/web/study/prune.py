"""Confirms deleting a move that has others after it."""

import htpy as h

from spiralshell.language import tr
from spiralshell.web.screen import Dialog
from spiralshell.web.views.widgets import button


class Prune(Dialog):
    def title(self) -> str:
        return tr("Delete this move and all that follows it?")

    def view(self) -> h.Node:
        delete = button(tr("Delete"), "prune", symbol="trash", style="primary")
        return h.div(".row")[delete, button(tr("Cancel"), "close")]


DIALOG = Prune
