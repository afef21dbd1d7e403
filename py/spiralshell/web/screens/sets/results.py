"""The sender's page of a set: its code, its paper, and who solved what."""

import htpy as h

from spiralshell.errors import SpiralShellError
from spiralshell.formats.compression import compress
from spiralshell.formats.results import read_results
from spiralshell.language import tr, trn
from spiralshell.phrases import Phrase
from spiralshell.storage.exercise_sets import ExerciseSets
from spiralshell.storage.storage import Storage
from spiralshell.web.dialogs.link_panel import LinkPanel
from spiralshell.web.files.exports import download
from spiralshell.web.screens.sets.grid import grid_view
from spiralshell.web.screens.sets.opening import NOT_HERE
from spiralshell.web.screens.sets.sheets import page_count, sheets
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.seams.commands import SHOW_IMPORT
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.notices import Notice
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button, link

PRINT, SAVE = Action("print"), Action("save_set")


class ResultsScreen(Screen, LinkPanel):
    section = Page.GAMES

    def __init__(self, ui: Ui, storage: Storage, route: Route) -> None:
        """Of the set that the route names, or that its results do. Raises SpiralShellError."""
        self._ui, self._sets, set_id = ui, ExerciseSets(storage), route.id
        if route.data:
            results = read_results(route.data)
            set_id, name = results.set_id, results.name or Phrase("No name")
            news = Phrase("{name}: results added.", name=name)
            if not self._sets.take_in(results):
                news = Phrase("{name}: you have these results already.", name=name)
            ui.notify("results", Notice(news))
        exercises = self._sets.find(set_id)
        if not exercises:
            raise SpiralShellError(NOT_HERE)
        self._set, self._name = exercises, route.game_name
        # A new set's stay folded, so that a class sees only the code on the projector.
        self._shows_results = bool(self._sets.grid(exercises))
        self._code = exercises.record and compress(exercises.record)

    def title(self) -> str:
        return self._set.title or tr("Exercises")

    def route(self) -> Route:
        return Route(Page.RESULTS, self._name, id=self._set.id)

    def shared(self) -> tuple[Route | None, str]:
        return Route(Page.SET, data=self._code) if self._code else None, self.title()

    @on(PRINT)
    def print(self) -> None:
        self._ui.platform.print_page()

    @on(SAVE)
    def save(self) -> None:
        download(self._ui.platform, self.title(), "pgn", self._set.record)

    def render(self) -> h.Node:
        exercises, rows = self._set, self._sets.grid(self._set)
        how = tr("Solvers on other devices send you a link or a code. Open it here to add them.")
        results = h.details("#solvers", open=self._shows_results)[
            h.summary[h.h2[tr("Who solved what"), f" ({len(rows)})"]],
            grid_view(rows, exercises.size) if rows else h.p[tr("Nobody has begun yet.")],
            h.p(".note")[how],
            h.div(".row")[button(tr("Paste results"), SHOW_IMPORT, "upload")],
        ]
        return h.main("#results.page", tabindex=-1)[
            h.div(".heading")[
                h.h1[h.bdi[self.title()]],
                h.p(".note")[trn("{count} exercise", "{count} exercises", exercises.size)],
            ],
            h.div(".columns")[results, exercises.record and self._handing_out()],
            exercises.record and sheets(exercises.record),
        ]

    def _handing_out(self) -> h.Element:
        pages = page_count(self._set.size)
        paper = trn("Print ({count} page)", "Print ({count} pages)", pages)
        return h.section("#hand-out")[
            h.h2[tr("Hand them out")],
            h.div(".actions")[
                link(tr("Solve them here"), Route(Page.SET, self._name, id=self._set.id), "play"),
                button(paper, PRINT, "print"),
            ],
            self.link_panel(button(tr("Download the file"), SAVE, "download")),
        ]
