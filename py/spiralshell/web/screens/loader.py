"""Builds the screen for a route, and hands it what it needs.

A screen that the first move does not need is imported when it is opened, to keep start-up short.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, assert_never

from spiralshell.games import Game
from spiralshell.phrases import Phrase
from spiralshell.storage.storage import Storage
from spiralshell.study.topics import Topic, has_topic
from spiralshell.web.screens.loading import Loading
from spiralshell.web.screens.play.opening import open_game
from spiralshell.web.screens.play.screen import PlayScreen
from spiralshell.web.seams.routes import TRAPS, Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.worker.appraiser import Appraiser
from spiralshell.web.worker.client import EngineClient

if TYPE_CHECKING:
    from spiralshell.web.worker.reviewer import Reviewer

_TOPICS: dict[Page, Topic] = {
    Page.LESSON: "lessons",
    Page.PUZZLE: "puzzles",
    Page.NEW_SET: "puzzles",
    Page.GUIDE: "guide",
    Page.RULES: "rulebook",
    Page.ANNOTATED: "annotated",
    Page.ENDING: "endings",
}


class Loader:
    def __init__(self, ui: Ui, storage: Storage, engine: EngineClient) -> None:
        self._ui, self._storage, self._engine = ui, storage, engine
        self._files: dict[str, str] = {}
        self._unsaved: dict[tuple[str, str], Route] = {}  # by player and game
        self._copied: dict[str, Route] = {}  # by game, a real board that is in use
        self._appraiser = Appraiser(ui.platform, storage.store, engine)

    @cached_property
    def _reviewer(self) -> "Reviewer":
        from spiralshell.web.worker.books import Books
        from spiralshell.web.worker.reviewer import Reviewer

        ui = self._ui
        books = Books(ui.platform, ui.run, lambda: ui.visit)
        return Reviewer(self._storage, self._appraiser, books)

    def left(self, route: Route) -> None:
        """Play comes back to a shared position, though it is saved only once a move is made."""
        if route.page is Page.EDITOR:
            self._copied[route.game_shown] = route
        if route.page is Page.PLAY and route.link:
            self._copied.pop(route.game_shown, None)
            game = route.link.game
            key = self._storage.player.id, game.rules.name
            self._unsaved.pop(key, None)
            if not route.saved_id and game.position != game.rules.start:
                self._unsaved[key] = route

    def screen_for(self, route: Route) -> Screen:
        """Raises SpiralShellError."""
        ui, storage, engine, name = self._ui, self._storage, self._engine, route.game_name
        if route.page in _TOPICS and not has_topic(name, _TOPICS[route.page]):
            ui.refuse(Phrase("This game has none of those yet."))
            route = Route(Page.LEARN, name)
        match route.page:
            case Page.PLAY:
                if not (route.link or route.saved_id):
                    route = self._unsaved.get((storage.player.id, name), route)
                opened = open_game(ui, storage, route)
                screen = PlayScreen(ui, storage, engine, self._appraiser, opened)
                if route.ply is not None:
                    screen.stepper.jump(route.ply)
                return screen
            case Page.ANALYSIS | Page.REVIEW | Page.ANNOTATED:
                from spiralshell.web.screens.study.screen import StudyScreen
                from spiralshell.web.screens.study.source import GameSource

                source = GameSource(storage, route)
                return StudyScreen(ui, storage, engine, self._reviewer, route, source)
            case Page.STUDY:
                return self._study(route)
            case Page.MISTAKES:
                from spiralshell.web.screens.exercise.practice import PracticeScreen

                return PracticeScreen(ui, storage, engine, self._reviewer.books, name)
            case Page.EDITOR:
                from spiralshell.web.screens.editor.screen import Editor

                return Editor(ui, storage, route.link.game if route.link else Game(name))
            case Page.GAMES:
                from spiralshell.web.screens.library.screen import LibraryScreen

                return LibraryScreen(ui, storage, self._reviewer, name)
            case Page.LESSON:
                from spiralshell.web.screens.exercise.lesson import LessonScreen

                return LessonScreen(ui, storage, route)
            case Page.PUZZLE:
                from spiralshell.study.puzzles import puzzle_file
                from spiralshell.web.screens.exercise.puzzle import PuzzleScreen

                return self._with_file(
                    route, puzzle_file(name), lambda t: PuzzleScreen(ui, storage, route, t)
                )
            case Page.GUIDE:
                from spiralshell.study.guide import measurements_file
                from spiralshell.web.screens.learn.guide import guide_page

                return self._with_file(
                    route,
                    measurements_file(name),
                    lambda t: guide_page(route, t, ui.settings.board),
                )
            case Page.PRINT:
                from spiralshell.web.screens.learn.print_out import PrintOut

                return PrintOut(ui, name)
            case Page.RULES:
                from spiralshell.web.screens.learn.rules import rules_screen

                return rules_screen(ui, route, self._copied.get(name, Route(Page.PLAY, name)))
            case Page.NEW_SET:
                from spiralshell.study.puzzles import puzzle_file
                from spiralshell.web.screens.sets.maker import SetMaker

                return self._with_file(
                    route, puzzle_file(name), lambda t: SetMaker(ui, storage, name, t)
                )
            case Page.SET | Page.CHALLENGE:
                from spiralshell.web.screens.sets.opening import set_in
                from spiralshell.web.screens.sets.solving import SetScreen

                return SetScreen(ui, storage, set_in(storage, route))
            case Page.RESULTS:
                from spiralshell.web.screens.sets.results import ResultsScreen

                return ResultsScreen(ui, storage, route)
            case Page.ENDING:
                from spiralshell.web.screens.ending.screen import EndingScreen

                return EndingScreen(ui, engine, route)
            case Page.LEARN:
                from spiralshell.web.screens.learn.learn import learn_page

                return learn_page(storage.progress, name, ui.settings.board)
        assert_never(route.page)

    def _study(self, route: Route) -> Screen:
        from spiralshell.formats.studies import Study
        from spiralshell.study import built_in, puzzles
        from spiralshell.web.screens.study.chapter import ChapterSource
        from spiralshell.web.screens.study.screen import StudyScreen

        ui, storage, name = self._ui, self._storage, route.game_name

        def board(given: Study | None) -> Screen:
            chapter = ChapterSource(ui, storage, route, given)
            return StudyScreen(ui, storage, self._engine, self._reviewer, route, chapter)

        if route.id == TRAPS and has_topic(name, "openings"):
            return self._with_file(
                route,
                puzzles.puzzle_file(name),
                lambda text: board(built_in.traps_study(puzzles.read_puzzles(text))),
            )
        return board(built_in.opening_study(name, route.id))

    def _with_file(self, route: Route, name: str, build: Callable[[str], Screen]) -> Screen:
        def fetch(done: Callable[[bool], None]) -> None:
            def arrived(data: bytes | None) -> None:
                self._files |= {} if data is None else {name: data.decode()}
                done(data is not None)

            self._ui.platform.fetch_data(f"study/{name}", arrived)

        return build(self._files[name]) if name in self._files else Loading(self._ui, route, fetch)
