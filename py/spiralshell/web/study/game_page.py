"""A scrolling page about one game, with a switch to the same page for the others."""

from abc import abstractmethod
from typing import TYPE_CHECKING, ClassVar

import htpy as h

from spiralshell.games import all_games, rules_for
from spiralshell.language import say
from spiralshell.web.screen import Screen
from spiralshell.web.views.widgets import link

if TYPE_CHECKING:
    from spiralshell.web.app import App


class GamePage(Screen):
    section = "learn"
    page: ClassVar[str]

    def __init__(self, app: "App", game_name: str) -> None:
        super().__init__(app)
        self.rules = rules_for(game_name)

    @property
    def game_name(self) -> str:
        return self.rules.name

    @abstractmethod
    def content(self) -> h.Node: ...

    def fragment(self) -> str:
        return f"#page={self.page}&game={self.game_name}"

    def view(self) -> h.Node:
        return h.main(id=self.page, class_="page", tabindex=-1)[
            h.div(".page-head")[h.h1[self.title()], game_switch(self.page, self.game_name)],
            self.content(),
        ]


def game_switch(page: str, current: str) -> h.Element:
    return h.div(".row")[
        (
            link(
                say(rules_for(name).title),
                f"#page={page}&game={name}",
                style="button small",
                current=name == current,
            )
            for name in all_games()
        )
    ]
