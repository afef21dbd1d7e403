"""A puzzle: the daily one, one from a link, or one to suit the solver's rating."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING

import htpy as h

from spiralshell.formats.links import Link
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.study import puzzles
from spiralshell.study.puzzles import Puzzle
from spiralshell.study.rating import Rating, next_puzzle
from spiralshell.web.notices import Notice
from spiralshell.web.requests import Request, page_link
from spiralshell.web.screen import Screen
from spiralshell.web.study.exercise import ExerciseScreen
from spiralshell.web.study.game_page import game_switch
from spiralshell.web.study.loading import with_data
from spiralshell.web.views.widgets import button

if TYPE_CHECKING:
    from spiralshell.web.app import App

_read_puzzles = lru_cache(maxsize=2)(puzzles.read_puzzles)


def open_page(app: "App", request: Request) -> Screen:
    def build(text: str) -> Screen:
        collection = _read_puzzles(text)
        daily = puzzles.daily_puzzle(collection, date.fromtimestamp(app.platform.now()))
        wanted = request.fields.get("id", "")
        puzzle = daily if wanted == "daily" else puzzles.find_puzzle(collection, wanted)
        if wanted and not puzzle:
            app.complaint = Phrase("There is no such puzzle. Here is another.")
        puzzle = puzzle or _suitable(app, request.game_name, collection)
        return PuzzleScreen(app, puzzle, is_daily=puzzle is daily)

    return with_data(app, request, puzzles.puzzle_file(request.game_name), build)


def _rating(app: "App", game_name: str) -> Rating:
    usual = Rating()
    points = app.progress.get(f"rating:{game_name}", usual.points)
    tries = app.progress.get(f"tries:{game_name}", usual.tries)
    return Rating(points, tries) if 0 <= points < 10_000 and 0 <= tries < 10**9 else usual


def _suitable(app: "App", game_name: str, collection: Sequence[Puzzle]) -> Puzzle:
    prefix = f"puzzle:{game_name}:"
    seen = {name.removeprefix(prefix) for name in app.progress.names()}
    return next_puzzle(collection, _rating(app, game_name), seen)


class PuzzleScreen(ExerciseScreen):
    section = "puzzle"

    def __init__(self, app: "App", puzzle: Puzzle, is_daily: bool) -> None:
        super().__init__(app, puzzle.exercise)
        self._puzzle, self._is_daily = puzzle, is_daily
        self._rating_change = 0

    @property
    def _page(self) -> str:
        return f"#page=puzzle&game={self.game_name}"

    def fragment(self) -> str:
        return f"{self._page}&id={self._puzzle.id}"

    def heading(self) -> str:
        return tr("Daily puzzle") if self._is_daily else tr("Find the best move")

    def finished(self) -> None:
        self._rate(solved=True)

    def stumbled(self) -> None:
        self._rate(solved=False)

    def _rate(self, *, solved: bool) -> None:
        """Only the first outcome of a puzzle counts."""
        progress, name = self.app.progress, self.game_name
        entry = f"puzzle:{name}:{self._puzzle.id}"
        progress.reload()
        if entry not in progress.names():
            before = _rating(self.app, name)
            points, tries = before.after(self._puzzle, solved=solved)
            self._rating_change = points - before.points
            progress.update({entry: solved, f"rating:{name}": points, f"tries:{name}": tries})

    def on_copy_link(self, _: str) -> None:
        def report(worked: bool) -> None:
            text = Phrase("Copied.") if worked else Phrase("Copy the link from the address bar.")
            self.app.run(self.app.notify, "copy", Notice(text))

        self.app.platform.copy(self.app.platform.address + self.fragment(), report)

    def extras(self) -> h.Node:
        points = _rating(self.app, self.game_name).points
        change = f" ({self._rating_change:+})" if self._rating_change else ""
        return [
            h.p(".note")[
                tr("Your rating: {points}", points=f"{points}{change}"),
                " · ",
                tr("This puzzle: {points}", points=self._puzzle.rating),
            ],
            game_switch("puzzle", self.game_name),
        ]

    def onward(self) -> h.Node:
        is_done = self.attempt.is_done
        analysis = page_link("analysis", Link(self.shown))
        return [
            button(tr("Next puzzle"), "go", self._page, symbol="last", style="primary" * is_done),
            is_done and button(tr("Analyse"), "go", analysis, symbol="analysis"),
            button(tr("Daily"), "go", f"{self._page}&id=daily", symbol="puzzle"),
            button(tr("Link"), "copy_link", symbol="copy"),
        ]
