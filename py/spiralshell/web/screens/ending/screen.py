"""A won ending, to be played out against perfect defence."""

import htpy as h

from spiralshell.formats.links import Link
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.storage.decoder import decode_if_sound
from spiralshell.study.endings import endings_for
from spiralshell.web.runner.runner import Runner, RunnerState
from spiralshell.web.screens.ending.judge import WonEnding
from spiralshell.web.screens.ending.task import new_task, read_task, write_task
from spiralshell.web.seams.actions import ActionWith, on
from spiralshell.web.seams.commands import GO
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button
from spiralshell.web.worker.client import EngineClient

ANOTHER = ActionWith("another", int)


class EndingScreen(Screen):
    section = Page.LEARN

    def __init__(self, ui: Ui, engine: EngineClient, route: Route) -> None:
        endings = endings_for(route.game_name)
        task = read_task(route.id, endings)
        if route.id and not task:
            ui.refuse(Phrase("There is no such ending. Here is another."))
        self._ui, self._task = ui, task or new_task(endings[0], endings[0].lengths[0])
        self._judge = WonEnding(engine, self._task)
        self.runner = Runner(ui, self._judge)
        self.components = self.runner.components

    def title(self) -> str:
        return tr(self._judge.title)

    def route(self) -> Route:
        return Route(Page.ENDING, self._task.ending.example.rules.name, id=write_task(self._task))

    @property
    def state(self) -> object:
        return self.runner.state

    def restore(self, state: object) -> None:
        if kept := decode_if_sound(RunnerState, state):
            self.runner.restore(kept)

    def enter(self) -> None:
        if not self._judge.prompt.solution:
            self._judge.deal(self.runner.show_prompt)

    @on(ANOTHER)
    def another(self, moves: int) -> None:
        self._ui.go(self.route()._replace(id=write_task(new_task(self._task.ending, moves))))

    def render(self) -> h.Node:
        moves, lengths = self._task.moves, self._task.ending.lengths
        step = lengths.index(moves) + 1
        place = tr("Difficulty {step} of {count}", step=step, count=len(lengths))
        first = button(tr("Easier"), ANOTHER(moves - 1), "minus", enabled=moves - 1 in lengths)
        if self.runner.tally.is_solved:  # until then, the analysis would be a hint
            route = Route(Page.ANALYSIS, link=Link(self.runner.board.game))
            first = button(tr("Analyse"), GO(route), "analysis")
        return self.runner.render(
            [h.h2[self.title()], h.span[place]],
            first,
            button(tr("Another one"), ANOTHER(moves), "forward", "primary"),
            button(tr("Harder"), ANOTHER(moves + 1), "plus", enabled=moves + 1 in lengths),
        )
