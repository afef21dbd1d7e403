"""A scrolling page about one game."""

from collections.abc import Callable

import htpy as h

from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen


class Article(Screen):
    section = Page.LEARN

    def __init__(self, route: Route, title: Phrase, content: Callable[[], h.Node]) -> None:
        self._route, self._title, self._body = Route(route.page, route.game_name), title, content

    def title(self) -> str:
        return tr(self._title)

    def route(self) -> Route:
        return self._route

    def render(self) -> h.Node:
        return h.main(id=self._route.page, class_="page", tabindex=-1)[
            h.h1[self.title()], self._body()
        ]
