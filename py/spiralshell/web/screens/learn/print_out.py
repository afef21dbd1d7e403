"""A board, pieces to cut out, and the rules, laid out for A4 or Letter."""

import htpy as h

from spiralshell.games import Game, rules_for
from spiralshell.games.look import SIZE, at, look_for, piece
from spiralshell.language import tr
from spiralshell.study.rulebook import rulebook_for
from spiralshell.web.board.drawing import diagram
from spiralshell.web.board.figures import definitions, illustrated, source_label
from spiralshell.web.board.picture import picture_of
from spiralshell.web.dialogs.copying import copy
from spiralshell.web.files.exports import download
from spiralshell.web.screens.learn.article import Article
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.seams.routes import Page, Route, write_route
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button

PRINT, SAVE, COPY_LINK = map(Action, ("print", "save_board", "copy_link"))
_PIECES_IN_A_ROW = 10


class PrintOut(Article):
    def __init__(self, ui: Ui, game_name: str) -> None:
        self._ui, self.rules = ui, rules_for(game_name)
        super().__init__(Route(Page.PRINT, game_name), self.rules.title, self._content)

    @on(PRINT)
    def print(self) -> None:
        self._ui.platform.print_page()

    @on(SAVE)
    def save(self) -> None:
        download(self._ui.platform, self.rules.name, "png", str(self._empty_board()))

    @on(COPY_LINK)
    def copy_link(self) -> None:
        copy(self._ui, self._ui.platform.address + write_route(self.route()))

    def _empty_board(self) -> h.Element:
        return diagram(picture_of(Game(self.rules.name))._replace(pieces={}), self.title())

    def _content(self) -> h.Node:
        sections, credits = rulebook_for(self.rules.name)
        return [
            h.div(".row")[
                button(tr("Print"), PRINT, "print", "primary"),
                h.p(".note")[tr("Cut out the pieces, or use coins or buttons of two colours.")],
            ],
            h.div(".row")[
                h.p(".note")[tr("Nothing prints? Open this page’s link in your usual browser.")],
                button(tr("Copy the link"), COPY_LINK, "copy", "small"),
                button(tr("Picture (PNG)"), SAVE, "download", "small"),
            ],
            h.div(".table-set")[self._empty_board(), self._pieces()],
            definitions(section.diagram for section in sections),
            [illustrated(s.title, [h.p[tr(s.text)], source_label(s)], s.diagram) for s in sections],
            [h.p(".note")[tr(credit)] for credit in credits],
        ]

    def _pieces(self) -> h.Element:
        """At the board's scale, and enough for the variant that needs most."""
        look, step = look_for(self.rules.name), SIZE // _PIECES_IN_A_ROW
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
