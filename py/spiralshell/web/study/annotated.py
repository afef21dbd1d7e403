"""The annotated game."""

from typing import TYPE_CHECKING

import htpy as h

from spiralshell.games import Game
from spiralshell.language import say, tr
from spiralshell.study.annotated import PROVENANCE, AnnotatedGame, annotated_game_for
from spiralshell.web import narration
from spiralshell.web.requests import Request
from spiralshell.web.screen import Screen
from spiralshell.web.study.learn import Learn
from spiralshell.web.study.reading import ReadingScreen
from spiralshell.web.views.move_list import move_list
from spiralshell.web.views.stage import stage, steppers
from spiralshell.web.views.widgets import button

if TYPE_CHECKING:
    from spiralshell.web.app import App


def open_page(app: "App", request: Request) -> Screen:
    annotated = annotated_game_for(request.game_name)
    return AnnotatedScreen(app, annotated, request) if annotated else Learn(app, request.game_name)


class AnnotatedScreen(ReadingScreen):
    section = "learn"

    def __init__(self, app: "App", annotated: AnnotatedGame, request: Request) -> None:
        game = annotated.game
        super().__init__(app, game, request.moment_in(game, 0))
        self._annotated = annotated
        self._notes = {0: annotated.introduction, **annotated.notes}

    def title(self) -> str:
        return say(self._annotated.title)

    def fragment(self) -> str:
        return f"#page=annotated&game={self.game_name}&ply={self.shown.ply}"

    def display(self, game: Game) -> None:
        super().display(game)
        if note := self._notes.get(game.ply):
            self.app.announce(f"{narration.last_move(game)} {say(note)}")

    def view(self) -> h.Node:
        note = self._notes.get(self.shown.ply)
        marks = dict.fromkeys(self._annotated.notes, "*")
        return stage(
            self,
            status=self.title(),
            message=h.p(".remark")[say(note)] if note else h.p[narration.last_move(self.shown)],
            panel=[move_list(self.line, self.shown.ply, marks), h.p(".note")[say(PROVENANCE)]],
            controls=[
                button(tr("Analyse"), "analyse", symbol="analysis"),
                steppers(self.shown.ply > 0, self.is_looking_back),
            ],
        )
