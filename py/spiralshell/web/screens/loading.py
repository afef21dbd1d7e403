"""Holds a screen's place while something that it needs is fetched."""

from collections.abc import Callable

import htpy as h

from spiralshell.errors import SpiralShellError
from spiralshell.language import tr
from spiralshell.web.seams.commands import GO
from spiralshell.web.seams.routes import Route
from spiralshell.web.shell.notices import DOWNLOAD_FAILED
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button


class Loading(Screen):
    def __init__(
        self, ui: Ui, route: Route, fetch: Callable[[Callable[[bool], None]], None]
    ) -> None:
        """`fetch` is handed what to call with whether it worked. Then the route is opened again."""
        self._ui, self._route, self._visit, self._has_failed = ui, route, ui.visit, False
        self.section = route.page
        fetch(lambda worked: ui.run(self._arrived, worked))

    def title(self) -> str:
        return tr("Not loaded") if self._has_failed else tr("Loading…")

    def route(self) -> Route:
        return self._route

    def _arrived(self, worked: bool) -> None:
        if self._ui.visit == self._visit:
            self._has_failed = not worked
            if not worked:
                raise SpiralShellError(DOWNLOAD_FAILED)
            self._ui.go(self._route)

    def render(self) -> h.Node:
        retry = button(tr("Try again"), GO(self._route), style="primary")
        return h.main(".page", tabindex=-1)[
            h.h1[self.title()], self._has_failed and h.div(".row")[retry]
        ]
