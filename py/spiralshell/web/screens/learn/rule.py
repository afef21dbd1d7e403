"""One rule, with its picture as a whole board that can be played on."""

import htpy as h

from spiralshell.language import tr
from spiralshell.study.rulebook import Section, rulebook_for
from spiralshell.web.board.figures import marked, source_label
from spiralshell.web.board.picture import Picture
from spiralshell.web.board.referee import RefereeBoard, answer, grounds
from spiralshell.web.board.stage import stage, status_line
from spiralshell.web.dialogs.copying import copy
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.seams.routes import Page, Route, write_route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button, link

RESET, COPY_LINK = Action("reset_rule"), Action("copy_rule")


def back_to_the_game(route: Route) -> h.Node:
    return link(tr("Back to the game"), route, style="button primary")


class RuleScreen(Screen):
    section = Page.LEARN

    def __init__(self, ui: Ui, game_name: str, rule: Section, back: Route) -> None:
        self._back = back
        self._ui, self._name, self._rule, self._start = ui, game_name, rule, rule.diagram.game
        self.board = RefereeBoard(ui, self._start)
        self.board.decorate = self._decorate
        self.components = (self.board, self.board.cursor)

    def title(self) -> str:
        return tr(self._rule.title)

    def route(self) -> Route:
        return Route(Page.RULES, self._name, id=self._rule.id)

    @property
    def state(self) -> object:
        return self.board.question

    def restore(self, state: object) -> None:
        self.board.ask_again(state)

    @property
    def _is_untouched(self) -> bool:
        return self.board.game == self._start and not self.board.ruling

    def _decorate(self, plain: Picture) -> Picture:
        is_shown = self._is_untouched and plain.position == self._start.position
        return marked(plain, self._rule.diagram) if is_shown else self.board.with_ruling(plain)

    @on(RESET)
    def reset(self) -> None:
        self.board.start_from(self._start)

    @on(commands.FORWARD)
    def next_rule(self) -> None:
        rules = rulebook_for(self._name).sections
        following = rules[(rules.index(self._rule) + 1) % len(rules)]
        self._ui.go(self.route()._replace(id=following.id))

    @on(COPY_LINK)
    def copy_link(self) -> None:
        copy(self._ui, self._ui.platform.address + write_route(self.route()))

    def render(self) -> h.Node:
        rule, ruling = self._rule, self.board.ruling
        status: h.Node = [status_line(self.title()), h.p[tr(rule.text)]]
        panel: h.Node = [
            h.div(".grounds")[
                source_label(rule), button(tr("Copy the link"), COPY_LINK, "copy", "small bare")
            ],
            h.p(".note")[
                self._is_untouched and tr(rule.diagram.caption), " ", tr("Try it on the board!")
            ],
        ]
        if ruling:
            status = answer(ruling)
            panel = [grounds(self.board), h.p(".note")[h.b[self.title()], h.br, tr(rule.text)]]
        return stage(
            self.board.state(),
            self.title(),
            status=status,
            panel=panel,
            controls=[
                link(tr("Rules"), Route(Page.RULES, self._name), "help", "button"),
                button(tr("Reset"), RESET, "undo", enabled=not self._is_untouched),
                back_to_the_game(self._back),
                button(tr("Next rule"), commands.FORWARD, "forward", repeats=True),
            ],
            style="study seatless referee",
        )
