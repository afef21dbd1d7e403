"""A board, pieces to cut out, and the rules, laid out for A4 or Letter."""

from typing import TYPE_CHECKING

import htpy as h

from spiralshell.games import Game, rules_for
from spiralshell.games.look import SIZE, at, look_for, piece
from spiralshell.language import say, tr
from spiralshell.web.requests import Request
from spiralshell.web.screen import Screen
from spiralshell.web.study.figures import rules_with_pictures
from spiralshell.web.study.game_page import GamePage
from spiralshell.web.views.drawing import diagram
from spiralshell.web.views.picture import picture_of
from spiralshell.web.views.widgets import button

if TYPE_CHECKING:
    from spiralshell.web.app import App

_PIECES_IN_A_ROW = 10


def open_page(app: "App", request: Request) -> Screen:
    return PrintOut(app, request.game_name)


class PrintOut(GamePage):
    page = "print"

    def title(self) -> str:
        return say(self.rules.title)

    def on_print(self, _: str) -> None:
        self.app.platform.print_page()

    def content(self) -> h.Node:
        empty = picture_of(Game(self.game_name))._replace(pieces={})
        return [
            h.div(".row")[
                button(tr("Print"), "print", symbol="print", style="primary"),
                h.p(".note")[tr("Cut out the pieces, or use coins or buttons of two colours.")],
            ],
            h.div(".table-set")[diagram(empty, self.title()), self._pieces()],
            rules_with_pictures(self.game_name, level=2),
        ]

    def _pieces(self) -> h.Element:
        """At the board's scale, and enough for the variant that needs most."""
        look, step = look_for(self.game_name), SIZE // _PIECES_IN_A_ROW
        each = max(_pieces_each(preset) for preset in self.rules.presets)
        sides = [side for side in self.rules.sides for _ in range(each)]
        shapes = [
            h.g(transform=at((column * step + step // 2, row * step + step // 2)))[
                piece(look.styles[side], look.piece_radius)
            ]
            for index, side in enumerate(sides)
            for row, column in [divmod(index, _PIECES_IN_A_ROW)]
        ]
        height = -(-len(sides) // _PIECES_IN_A_ROW) * step
        return h.svg(viewBox=f"0 0 {SIZE} {height}", role="img", aria_label=tr("Pieces"))[shapes]


def _pieces_each(variant: str) -> int:
    rules = rules_for(variant)
    side = rules.sides[0]
    return list(rules.pieces(rules.start).values()).count(side) + rules.in_hand(rules.start, side)
