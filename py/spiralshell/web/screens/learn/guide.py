"""The strategy guide: what is proven, what is measured, and what is open."""

import htpy as h

from spiralshell.formats.compression import compress
from spiralshell.formats.links import Link
from spiralshell.formats.records import Record, write_record
from spiralshell.games import Game
from spiralshell.games.look import BoardStyle
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.study.guide import Tip, guide_for
from spiralshell.web.board.figures import definitions, figure
from spiralshell.web.screens.learn.article import Article
from spiralshell.web.seams.routes import Page, Route, write_route
from spiralshell.web.widgets.icons import icon


def guide_page(route: Route, measurements: str, style: BoardStyle) -> Article:
    def content() -> h.Node:
        guide = guide_for(route.game_name, measurements)
        if guide is None:
            return None
        parts = {
            "proven": (tr("Proven"), tr("A program has tried every reply. These are certain.")),
            "measured": (tr("Measured"), tr(guide.method)),
            "open": (tr("Still open"), tr("Questions that we cannot answer yet.")),
        }
        return [
            definitions((tip.diagram for tip in guide.tips), style),
            (
                h.section(id=standing)[
                    h.h2[heading],
                    h.p(".note")[note],
                    [_claim(tip) for tip in guide.tips if tip.standing == standing],
                ]
                for standing, (heading, note) in parts.items()
            ),
        ]

    return Article(route, Phrase("Strategy guide"), content)


def _claim(tip: Tip) -> h.Element:
    board = _board_with(tip, tip.board) if tip.board else None
    label = h.span[tr("Try it on the board"), h.span(".unseen")[" (", tr(tip.title), ")"]]
    return h.section(".illustrated")[
        h.div[
            h.h3[tr(tip.title)],
            h.p[tr(tip.text)],
            board and h.a(".button.small", href=write_route(board))[icon("analysis"), label],
        ],
        tip.diagram and figure(tip.diagram),
    ]


def _board_with(tip: Tip, game: Game) -> Route:
    """The claim comes along, as the comment on its position."""
    record = Record.of(game, {"Event": tr(tip.title)})
    record.root.main_line()[-1].comment = tr(tip.text)
    return Route(Page.ANALYSIS, link=Link(game), data=compress(write_record(record)))
