"""The annotated game."""

import htpy as h

from spiralshell.formats.links import Link
from spiralshell.language import tr
from spiralshell.study.annotated import PROVENANCE, AnnotatedGame
from spiralshell.web.board.stage import stage, status_line, steppers
from spiralshell.web.board.stepper import Stepper
from spiralshell.web.seams.commands import GO
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import button
from spiralshell.web.widgets.move_list import move_list


class AnnotatedScreen(Screen):
    section = Page.LEARN

    def __init__(self, ui: Ui, annotated: AnnotatedGame, route: Route) -> None:
        self._ui, self._annotated, self._line = ui, annotated, annotated.game
        self._notes = {0: annotated.introduction, **annotated.notes}
        stepper = Stepper.for_reading(ui, self._line, route.moment_in(self._line, 0), self._stepped)
        self.board, self.components = stepper.board, stepper.components

    def title(self) -> str:
        return tr(self._annotated.title)

    def route(self) -> Route:
        return Route(Page.ANNOTATED, self._line.rules.name, ply=self.board.game.ply)

    def _stepped(self) -> None:
        if note := self._notes.get(self.board.game.ply):
            self._ui.announce(f"{narration.last_move(self.board.game)} {tr(note)}")

    def render(self) -> h.Node:
        shown, line = self.board.game, self._line
        note, marks = self._notes.get(shown.ply), dict.fromkeys(self._annotated.notes, "*")
        analysis = Route(Page.ANALYSIS, link=Link(line), ply=shown.ply)
        return stage(
            self.board.state(),
            self.title(),
            status=status_line(self.title()),
            message=h.p(".remark")[tr(note)] if note else h.p[narration.last_move(shown)],
            panel=h.p(".note")[tr(PROVENANCE)],
            moves=move_list(line, shown.ply, marks),
            controls=[
                button(tr("Analyse"), GO(analysis), "analysis"),
                steppers(shown.ply > 0, shown is not line),
            ],
        )
