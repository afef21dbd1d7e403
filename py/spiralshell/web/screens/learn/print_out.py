"""A board and its pieces on one sheet of A4 or Letter, and the rules on another if wanted."""

import htpy as h

from spiralshell.games import Game, rules_for
from spiralshell.games.look import SIZE, BoardStyle, at, look_for, piece
from spiralshell.language import tr, trn
from spiralshell.storage.settings import Switch
from spiralshell.study.rulebook import SOURCE_LABELS, Section, rulebook_for
from spiralshell.web.board.drawing import diagram, ink_diagram
from spiralshell.web.board.figures import marked
from spiralshell.web.board.picture import Picture, picture_of
from spiralshell.web.dialogs.copying import copy
from spiralshell.web.files.exports import download
from spiralshell.web.screens.learn.article import Article
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.seams.routes import Page, Route, write_route
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button, switch

PRINT, SAVE, COPY_LINK = map(Action, ("print", "save_board", "copy_link"))
INK, WITH_RULES = Action("print_in_ink"), Action("print_rules")
_PIECES_IN_A_ROW = 10


class PrintOut(Article):
    def __init__(self, ui: Ui, game_name: str) -> None:
        self._ui, self.rules, self._rulebook = ui, rules_for(game_name), rulebook_for(game_name)
        self._is_ink, self._has_rules = ui.settings.board is BoardStyle.INK, False
        self._was_tried = False
        super().__init__(Route(Page.PRINT, game_name), self.rules.title, self._content)

    @property
    def state(self) -> object:
        return [self._is_ink, self._has_rules]

    def restore(self, state: object) -> None:
        match state:
            case [bool(is_ink), bool(has_rules)]:
                self._is_ink, self._has_rules = is_ink, has_rules

    @on(INK)
    def flip_ink(self) -> None:
        self._is_ink = not self._is_ink

    @on(WITH_RULES)
    def flip_rules(self) -> None:
        self._has_rules = not self._has_rules

    @on(PRINT)
    def print(self) -> None:
        self._was_tried = True
        self._ui.platform.print_page()

    @on(SAVE)
    def save(self) -> None:
        download(self._ui.platform, self.rules.name, "png", str(self._empty_board()))

    @on(COPY_LINK)
    def copy_link(self) -> None:
        copy(self._ui, self._ui.platform.address + write_route(self.route()))

    def _content(self) -> h.Node:
        pages = trn("Print {count} page", "Print {count} pages", 1 + self._has_rules)
        return [
            h.div(".print-choices")[
                switch(tr("Black and white"), INK, self._is_ink),
                bool(self._rulebook.sections)
                and switch(tr("With the rules"), WITH_RULES, self._has_rules),
                button(pages, PRINT, "print", "primary"),
                h.p(".note")[tr("Cut out the pieces, or use coins or buttons of two colours.")],
                self._was_tried and _other_ways(),
            ],
            h.div(".table-set")[self._empty_board(), self._pieces()],
            self._has_rules and self._rule_sheet(),
        ]

    def _drawn(self, picture: Picture, label: str) -> h.Element:
        if self._is_ink:
            return ink_diagram(picture, label)
        style = self._ui.settings.board
        return diagram(picture if style is BoardStyle.INK else picture._replace(style=style), label)

    def _empty_board(self) -> h.Element:
        labelled = self._ui.settings.is_on(Switch.COORDINATES)
        picture = picture_of(Game(self.rules.name))._replace(pieces={}, labelled=labelled)
        return self._drawn(picture, self.title())

    def _pieces(self) -> h.Element:
        """At the board's scale, and enough for the variant that needs most."""
        look, step = look_for(self.rules.name), SIZE // _PIECES_IN_A_ROW
        each = max(rules_for(preset).pieces_each for preset in self.rules.presets)
        sides = [side for side in self.rules.sides for _ in range(each)]
        shapes = [
            h.g(transform=at((column * step + step // 2, row * step + step // 2)))[
                piece(look.inked(side) if self._is_ink else look.styles[side], look.piece_radius)
            ]
            for index, side in enumerate(sides)
            for row, column in [divmod(index, _PIECES_IN_A_ROW)]
        ]
        height = -(-len(sides) // _PIECES_IN_A_ROW) * step
        return h.svg(viewBox=f"0 0 {SIZE} {height}", role="img", aria_label=tr("Pieces"))[shapes]

    def _rule_sheet(self) -> h.Element:
        sections, credits = self._rulebook

        def words(section: Section) -> h.Element:
            source = section.source != "sheet" and h.i[f" ({tr(SOURCE_LABELS[section.source])})"]
            return h.p[h.b[tr(section.title)], tr(section.text), source]

        def pictured(section: Section) -> h.Element:
            picture = marked(picture_of(section.diagram.game), section.diagram)
            return h.div[self._drawn(picture, tr(section.diagram.caption)), words(section)]

        return h.section(".rule-sheet")[
            h.h2[tr("Rules: {game}", game=self.rules.title)],
            h.div(".pictured")[(pictured(each) for each in sections if not each.is_question)],
            h.div(".asked")[(words(each) for each in sections if each.is_question)],
            h.p(".note")[" ".join(map(tr, credits))],
        ]


def _other_ways() -> h.Element:
    """An app's own browser may ignore Print, and gives no sign of it."""
    return h.div(".row")[
        h.p(".note")[tr("Nothing prints? Open this page’s link in your usual browser.")],
        button(tr("Copy the link"), COPY_LINK, "copy", "small"),
        button(tr("Picture (PNG)"), SAVE, "download", "small"),
    ]
