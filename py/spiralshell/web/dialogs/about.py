"""Who made the games, and what the page is made of."""

from collections.abc import Callable
from dataclasses import dataclass

import htpy as h

from spiralshell.language import tr
from spiralshell.web.shell.screen import Dialog


@dataclass
class About(Dialog):
    is_ready_offline: Callable[[], bool]

    def title(self) -> str:
        return tr("About")

    def render(self) -> h.Node:
        credit = tr(
            "An unofficial edition. Retsami is by John Wildsmith. "
            "Pentagon Mill is published by Ludens Planet."
        )
        ready, waiting = tr("Ready to play offline."), tr("Not yet ready to play offline.")
        return [
            h.p[credit],
            h.p[ready if self.is_ready_offline() else waiting],
            h.a(href="licences.txt", target="_blank")[tr("The software inside, and its licences")],
        ]
