"""The choice among the daily puzzle, the run and the drills."""

from dataclasses import dataclass

import htpy as h

from spiralshell.language import tr
from spiralshell.study.puzzles import drills_for
from spiralshell.web.seams.actions import Action
from spiralshell.web.seams.commands import GO
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Dialog
from spiralshell.web.widgets.controls import button

DAILY, RUN = "daily", "run"
NEW_RUN = Action("new_run")


@dataclass
class PuzzleMenu(Dialog):
    game_name: str
    is_daily_solved: bool
    has_run: bool  # that is not over

    def title(self) -> str:
        return tr("Puzzles")

    def render(self) -> h.Node:
        def entry(label: str, route_id: str, symbol: str = "") -> h.Node:
            return button(label, GO(Route(Page.PUZZLE, self.game_name, id=route_id)), symbol)

        drills, new_set = drills_for(self.game_name), Route(Page.NEW_SET, self.game_name)
        return [
            h.div(".actions")[
                entry(tr("Daily puzzle"), DAILY, "check" if self.is_daily_solved else "star"),
                entry(tr("Just right for me"), "", "me"),
                self.has_run and entry(tr("Back to my run"), RUN, "play"),
                button(tr("Start a run"), NEW_RUN, "graph"),
            ],
            h.p(".note")[tr("A run gets harder and harder, until your first miss.")],
            h.h3[tr("Practise one thing")],
            h.div(".actions")[(entry(tr(drill.title), drill.id) for drill in drills)],
            h.div(".actions.quiet")[button(tr("Make a set of exercises"), GO(new_set), "people")],
        ]
