"""The strategy guide."""

from typing import TYPE_CHECKING

import htpy as h

from spiralshell.language import say, tr
from spiralshell.study.guide import guide_for, measurements_file
from spiralshell.web.requests import Request
from spiralshell.web.screen import Screen
from spiralshell.web.study.figures import definitions, illustrated
from spiralshell.web.study.game_page import GamePage
from spiralshell.web.study.loading import with_data

if TYPE_CHECKING:
    from spiralshell.web.app import App


def open_page(app: "App", request: Request) -> Screen:
    name = request.game_name
    return with_data(app, request, measurements_file(name), lambda text: GuidePage(app, name, text))


class GuidePage(GamePage):
    page = "guide"

    def __init__(self, app: "App", game_name: str, measurements: str) -> None:
        super().__init__(app, game_name)
        self._guide = guide_for(game_name, measurements)

    def title(self) -> str:
        return tr("Strategy guide")

    def content(self) -> h.Node:
        if not self._guide:
            return None
        method, tips = self._guide
        return [
            definitions(tip.diagram for tip in tips),
            [illustrated(tip.title, h.p[say(tip.text)], tip.diagram, level=2) for tip in tips],
            h.p(".note")[say(method)],
        ]
