"""The strategy guide."""

import htpy as h

from spiralshell.games.look import BoardStyle
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.study.guide import guide_for
from spiralshell.web.board.figures import definitions, illustrated
from spiralshell.web.screens.learn.article import Article
from spiralshell.web.seams.routes import Route


def guide_page(route: Route, measurements: str, style: BoardStyle) -> Article:
    def content() -> h.Node:
        guide = guide_for(route.game_name, measurements)
        return guide and [
            definitions((tip.diagram for tip in guide.tips), style),
            [illustrated(tip.title, h.p[tr(tip.text)], tip.diagram) for tip in guide.tips],
            h.p(".note")[tr(guide.method)],
        ]

    return Article(route, Phrase("Strategy guide"), content)
