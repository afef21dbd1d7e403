"""Puzzles: the daily one, one from a link, a drill, a run, or those that suit the solver."""

import random
from datetime import date
from functools import lru_cache, partial

import htpy as h

from spiralshell.formats.links import Link
from spiralshell.language import tr, trn
from spiralshell.phrases import Phrase
from spiralshell.storage.decoder import decode_if_sound
from spiralshell.storage.entries import new_id
from spiralshell.storage.points import rating
from spiralshell.storage.progress import Progress, RunStep
from spiralshell.storage.storage import Storage
from spiralshell.study import puzzles
from spiralshell.study.chapters import puzzle_chapter
from spiralshell.study.puzzles import Puzzle
from spiralshell.study.rating import Rating, Run, next_puzzle
from spiralshell.web.dialogs.add_chapter import ADD_CHAPTER, AddChapter, add_button
from spiralshell.web.dialogs.confirm import Confirm
from spiralshell.web.dialogs.link_panel import ShareLink
from spiralshell.web.files import keeping
from spiralshell.web.runner.judge import Tally
from spiralshell.web.runner.runner import Runner, RunnerState
from spiralshell.web.runner.steps import Steps
from spiralshell.web.screens.exercise.puzzle_menu import DAILY, NEW_RUN, RUN, PuzzleMenu
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.seams.commands import GO, HINT, SHARE
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.controls import button

CHOOSE = Action("choose_puzzles")
NEXT, TAKE_HINT = Action("next_puzzle"), Action("take_hint")

_read_puzzles = lru_cache(maxsize=2)(puzzles.read_puzzles)


class PuzzleScreen(Screen):
    section = Page.PUZZLE

    def __init__(self, ui: Ui, storage: Storage, route: Route, file: str) -> None:
        self._ui, self._storage, self._name = ui, storage, route.game_name
        collection = _read_puzzles(file)
        self._daily_of = lru_cache(1)(partial(puzzles.daily_puzzle, collection))
        self._drill = next((d for d in puzzles.drills_for(self._name) if d.id == route.id), None)
        self._pool = list(filter(self._drill.includes, collection)) if self._drill else collection
        self._run = Run.begin(self._rating) if route.id == RUN else None
        self._run_id = new_id(6)
        self._shown: set[str] = set()
        wanted = self._daily if route.id == DAILY else puzzles.find_puzzle(collection, route.id)
        if route.id and not (wanted or self._drill or self._run):
            ui.refuse(Phrase("There is no such puzzle. Here is another."))
        self._show(wanted or self._resume_run() or self._choose())

    def title(self) -> str:
        return tr(self.runner.judge.title)

    def route(self) -> Route:
        series = self._drill.id if self._drill else self._run and RUN
        return Route(Page.PUZZLE, self._name, id=series or self._puzzle.id)

    @property
    def state(self) -> object:
        return self._puzzle.id, self._run_id, self._rating_change, self.runner.state

    def restore(self, state: object) -> None:
        kept = decode_if_sound(tuple[str, str, int, RunnerState], state)
        if kept and (puzzle := puzzles.find_puzzle(self._pool, kept[0])):
            self._set(puzzle)
            _, self._run_id, self._rating_change, runner = kept
            self.runner.restore(runner)
            if self._run:
                length, is_over = self._progress.runs(self._name).get(self._run_id, (0, False))
                self._run = Run(puzzle.rating, length, is_over)

    @property
    def _progress(self) -> Progress:
        return self._storage.progress

    @property
    def _rating(self) -> Rating:
        return rating(self._progress, self._name)

    @property
    def _daily(self) -> Puzzle:
        return self._daily_of(date.fromordinal(self._storage.facts.today))

    @property
    def _is_daily(self) -> bool:
        return self._puzzle is self._daily and not self._run

    @property
    def _is_daily_solved(self) -> bool:
        return self._progress.has_solved_daily(self._name)

    @property
    def _is_first_try(self) -> bool:
        return self._puzzle.id not in self._progress.puzzles_tried(self._name)

    def _resume_run(self) -> Puzzle | None:
        run_id, puzzle_id = self._storage.device.run(self._storage.player.id, self._name)
        length, is_over = self._progress.runs(self._name).get(run_id, (0, False))
        if is_over or not (self._run and (puzzle := puzzles.find_puzzle(self._pool, puzzle_id))):
            return None
        self._run, self._run_id = Run(puzzle.rating, length), run_id
        return puzzle

    def _choose(self) -> Puzzle:
        seen = self._progress.puzzles_tried(self._name) | self._shown
        seed = random.getrandbits(32)
        if self._run:
            return self._run.next_puzzle(self._pool, seen, seed)
        return next_puzzle(self._pool, self._rating, seen, seed)

    def _show(self, puzzle: Puzzle) -> None:
        self._remember_run(puzzle.id)
        self._set(puzzle)

    def _set(self, puzzle: Puzzle) -> None:
        self._puzzle, self._rating_change = puzzle, 0
        self._shown.add(puzzle.id)
        self.runner = Runner(self._ui, Steps(puzzle.exercise), self._heard)
        self.components = self.runner.components
        if self._is_daily and self._is_daily_solved:
            self.runner.restore(RunnerState(list(puzzle.line[::2])))

    def _remember_run(self, puzzle_id: str) -> None:
        if self._run:
            storage = self._storage
            storage.device.remember_run(storage.player.id, self._name, self._run_id, puzzle_id)

    def _heard(self, tally: Tally) -> None:
        """The first outcome is the try. Only the first try at a puzzle counts for points."""
        progress, puzzle, is_solved = self._progress, self._puzzle, tally.is_solved
        if tally.is_first_outcome:
            self._storage.reload()  # another tab may have tried it
            before = self._rating.points
            progress.try_puzzle(self._name, puzzle.id, puzzle.rating, is_solved)
            self._rating_change = self._rating.points - before
        if is_solved:
            keeping.ask_browser(self._ui, self._storage)
            if puzzle is self._daily:
                progress.solve_daily(self._name)
        if (run := self._run) and not run.is_over:
            progress.step_in_run(self._name, RunStep(self._run_id, run.length, int(is_solved)))
            length, is_missed = progress.runs(self._name)[self._run_id]
            run = run.after(puzzle, self._pool, solved=is_solved)
            self._run = run = run._replace(length=length, is_over=run.is_over or is_missed)
            self._remember_run("" if run.is_over else self._choose().id)
            if run.is_over:
                self._ui.announce(f"{self._ui.announcement} {tr('The run is over.')}")

    @on(NEXT)
    def show_next(self) -> None:
        if self._run and self._run.is_over:
            self._run, self._run_id = Run.begin(self._rating), new_id(6)
        elif self._run and not self.runner.tally.is_solved:
            return
        self._ui.change_screen()
        self._show(self._resume_run() or self._choose())

    @on(HINT)
    def offer_hint(self) -> None:
        before = self._rating
        cost = before.points - before.after(self._puzzle, solved=False).points
        if not self.runner.board.takes_moves:
            return
        if self._run and not self._run.is_over:
            question = tr("A hint ends your run, and may cost points.")
        elif not before.tries:
            question = tr("With a hint, this puzzle counts as missed.")
        elif cost and self._is_first_try:
            question = trn("A hint costs {count} point.", "A hint costs {count} points.", cost)
        else:
            self.runner.hint()
            return
        self._ui.open(Confirm(question, {tr("Show the hint"): TAKE_HINT}, tr("Keep looking")))

    @on(TAKE_HINT)
    def take_hint(self) -> None:
        self.runner.hint()

    @on(CHOOSE)
    def show_menu(self) -> None:
        run_id, puzzle_id = self._storage.device.run(self._storage.player.id, self._name)
        length, is_over = self._progress.runs(self._name).get(run_id, (0, False))
        has_run = bool(puzzle_id and length and not is_over)
        self._ui.open(PuzzleMenu(self._name, self._is_daily_solved, has_run))

    @on(NEW_RUN)
    def new_run(self) -> None:
        self._storage.device.remember_run(self._storage.player.id, self._name, "", "")
        self._ui.go(Route(Page.PUZZLE, self._name, id=RUN))

    @on(SHARE)
    def share(self) -> None:
        route, words = Route(Page.PUZZLE, self._name, id=self._puzzle.id), tr("Puzzle")
        self._ui.open(ShareLink(self._ui, tr("Share"), route, words, beside=add_button()))

    @on(ADD_CHAPTER)
    def add_chapter(self) -> None:
        self._ui.open(AddChapter(self._ui, self._storage, puzzle_chapter(self._puzzle)))

    def render(self) -> h.Node:
        run, runner = self._run, self.runner
        is_run_over, is_solved = run and run.is_over, runner.tally.is_solved
        has_points = bool(self._rating.tries)
        panel = h.p(".advice.note.last")[
            h.span[has_points and tr("Difficulty: {points}", points=self._puzzle.rating)],
            button(tr("Share"), SHARE, "share", "small"),
        ]
        onward = button(tr("Next puzzle"), NEXT, "forward", "primary")
        last = button(tr("Skip"), NEXT, "last", enabled=not run)
        if is_run_over:
            onward = button(tr("New run"), NEXT, "rematch", "primary")
            last = button(tr("New run"), NEXT, "rematch")
        if is_solved:
            route = Route(Page.ANALYSIS, link=Link(runner.board.game))
            last = button(tr("Analyse"), GO(route), "analysis", enabled=not run or run.is_over)
        elif is_run_over:
            panel = h.p("#run-over")[h.b[tr("The run is over.")], " ", self._points()]
        choose = button(tr("Choose"), CHOOSE, "puzzle")
        return runner.render(self._heading(), choose, onward, last, panel=panel)

    def _heading(self) -> h.Node:
        if run := self._run:
            best = tr("Your record: {count}", count=self._progress.best_run(self._name))
            count = tr("Solved in a row: {count}", count=run.length)
            is_closed = run.is_over and self.runner.tally.is_solved  # till then the panel says so
            return [h.h2[tr("The run is over.") if is_closed else count], h.span[best]]
        rules = self.runner.board.game.rules  # another variant is named, or its pieces look wrong
        title = tr("Puzzle") if rules.variant == rules.name else tr(rules.title)
        title = tr("Daily puzzle") if self._is_daily else title
        return [h.h2[tr(self._drill.title) if self._drill else title], h.span[self._points()]]

    def _points(self) -> str:
        if not self._rating.tries:
            return ""
        change = f" ({self._rating_change:+})" if self._rating_change else ""
        return tr("Your points: {points}", points=f"{self._rating.points}{change}")
