"""Exercises one after another."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import htpy as h

from spiralshell.language import tr
from spiralshell.web.runner.judge import Judge, Tally
from spiralshell.web.runner.runner import Runner, RunnerState
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button

NEXT = Action("next_exercise")


class SeriesState(NamedTuple):
    tallies: list[Tally]
    runner: RunnerState | None


class Series:
    def __init__(
        self,
        ui: Ui,
        judges: Sequence[Judge],
        heard: Callable[[int, Tally], object] = lambda *_: None,
    ) -> None:
        """`heard` is told what a runner tells, with the index of its judge."""
        self._ui, self.judges, self._heard = ui, judges, heard
        self.tallies: list[Tally] = []  # of those left behind, solved or skipped
        self.components: list[object] = []  # changed in place, so a screen can keep it as its own
        self.runner: Runner | None = None  # None once the last is left behind
        self._begin()

    @property
    def index(self) -> int:
        return len(self.tallies)

    @property
    def state(self) -> SeriesState:
        return SeriesState(self.tallies, self.runner.state if self.runner else None)

    def restore(self, state: SeriesState) -> None:
        self.tallies = state.tallies[: len(self.judges)]
        self._begin()
        if self.runner and state.runner:
            self.runner.restore(state.runner)

    def _begin(self) -> None:
        index, self.runner, self.components[:] = self.index, None, ()
        if index < len(self.judges):
            self.runner = Runner(self._ui, self.judges[index], lambda t: self._heard(index, t))
            self.components[:] = *self.runner.components, self

    @on(NEXT)
    def next_exercise(self) -> None:
        if self.runner:
            self.runner.stop()
            self.tallies.append(self.runner.tally)
            self._begin()

    def render(
        self,
        heading: str,
        before: h.Node,
        after: h.Node = None,
        *,
        solved: h.Node = None,
        panel: h.Node = None,
        names: tuple[str, str] = ("", ""),
    ) -> h.Node:
        """While there is a `runner`. Once it is solved, `after` may take the place of Skip."""
        assert self.runner
        index, count, is_solved = self.index, len(self.judges), self.runner.tally.is_solved
        skip = button(tr("Skip"), NEXT, "last", enabled=not is_solved)
        return self.runner.render(
            [h.h2[heading], h.span[tr("{index} of {count}", index=index + 1, count=count)]],
            before,
            button(tr("Continue"), NEXT, "forward", "primary"),
            (is_solved and after) or skip,
            solved=solved,
            panel=panel,
            names=names,
            place=(index, count),
        )
