"""Holds a screen's place while the data file that it needs is fetched."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import htpy as h

from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.web.requests import Request
from spiralshell.web.screen import Screen
from spiralshell.web.views.widgets import button

if TYPE_CHECKING:
    from spiralshell.web.app import App

_fetched: dict[str, str] = {}


def with_data(app: "App", request: Request, name: str, build: Callable[[str], Screen]) -> Screen:
    """The screen that `build` makes from the text of a file in `study/data`."""
    return build(_fetched[name]) if name in _fetched else Loading(app, request, name)


class Loading(Screen):
    def __init__(self, app: "App", request: Request, name: str) -> None:
        super().__init__(app)
        self._request, self._name = request, name
        self._has_failed = False

    def title(self) -> str:
        return tr("Loading…")

    def fragment(self) -> str:
        return self._request.fragment

    def enter(self) -> None:
        self._has_failed = False
        self.app.platform.fetch_data(
            f"study/{self._name}", lambda text: self.app.run(self._arrived, text)
        )

    def on_retry(self, _: str) -> None:
        self.enter()

    def _arrived(self, text: str | None) -> None:
        if self.app.screen is not self:
            return
        if text is None:
            self._has_failed = True
            self.app.complaint = Phrase("A download failed. Check your connection.")
        else:
            _fetched[self._name] = text
            self.app.open(self.fragment(), push=False)

    def view(self) -> h.Node:
        return h.main(".page", tabindex=-1)[
            h.h1[self.title()],
            self._has_failed and h.div(".row")[button(tr("Try again"), "retry", style="primary")],
        ]
