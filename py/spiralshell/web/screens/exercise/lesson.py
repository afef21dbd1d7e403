"""A lesson."""

import htpy as h
from markupsafe import Markup

from spiralshell.difficulty import STRONGEST
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.storage.decoder import Count, decode_if_sound
from spiralshell.storage.storage import Storage
from spiralshell.study.exercise import Exercise
from spiralshell.study.lessons import basics_for, find_lesson, lessons_for, tactics_for
from spiralshell.web.files import keeping
from spiralshell.web.runner.judge import Tally
from spiralshell.web.runner.runner import Runner, RunnerState
from spiralshell.web.runner.steps import Steps
from spiralshell.web.seams.commands import FIRST_GAME, GO, RESUME
from spiralshell.web.seams.routes import Page, Route
from spiralshell.web.shell.screen import Screen
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.card import stars
from spiralshell.web.widgets.controls import button, link
from spiralshell.web.widgets.portraits import portrait


class LessonScreen(Screen):
    section = Page.LEARN

    def __init__(self, ui: Ui, storage: Storage, route: Route) -> None:
        """With no `id`, the first lesson not yet done."""
        self._ui, self._storage, self._name = ui, storage, route.game_name
        lessons, wanted = lessons_for(self._name), find_lesson(self._name, route.id)
        if route.id and not wanted:
            ui.refuse(Phrase("There is no such lesson. Here is another."))
        self._lesson = wanted or next(iter(self._to_do(lessons)), lessons[0])
        self._is_basic, self._stars = self._lesson in basics_for(self._name), 0
        self._invitation = ""  # the id of a game by link that waits for the learner
        self.runner = Runner(ui, Steps(self._lesson, shows_gesture=self._is_basic), self._heard)
        self.components = self.runner.components

    def title(self) -> str:
        return tr(self._lesson.title)

    def route(self) -> Route:
        return Route(Page.LESSON, self._name, id=self._lesson.id)

    @property
    def state(self) -> object:
        return self.runner.state, self._stars, self._invitation

    def restore(self, state: object) -> None:
        if kept := decode_if_sound(tuple[RunnerState, Count, str], state):
            runner, self._stars, self._invitation = kept
            self.runner.restore(runner)

    def _to_do(self, lessons: tuple[Exercise, ...]) -> list[Exercise]:
        progress = self._storage.progress
        return [lesson for lesson in lessons if not progress.has_learned(self._name, lesson.id)]

    def _heard(self, tally: Tally) -> None:
        storage = self._storage
        if not tally.is_solved:
            storage.progress.slip(self._name, self._lesson.id)
            return
        self._stars = storage.progress.learn(self._name, self._lesson.id)
        self._invitation = next((saved.id for saved in storage.library.awaiting()), "")
        keeping.ask_browser(self._ui, storage)

    def render(self) -> h.Node:
        solved, onward = self._ending() if self.runner.tally.is_solved else (None, None)
        return self.runner.render(
            h.h2[self.title()],
            link(tr("All lessons"), Route(Page.LEARN, self._name), "learn", "button"),
            onward,
            button(tr("Start again"), GO(self.route()), "rematch"),
            solved=solved,
        )

    def _ending(self) -> tuple[h.Node, h.Node]:
        """The card, and the one next step."""
        name, card = self._name, self.runner.card
        path = basics_for(name) if self._is_basic else tactics_for(name)
        following = [*path[path.index(self._lesson) + 1 :], *self._to_do(path)]
        if following:
            step = _step(tr("Next lesson"), Route(Page.LESSON, name, id=following[0].id))
            return card(tr("Lesson done!"), not self._is_basic and stars(self._stars)), step
        if not self._is_basic:
            step = _step(tr("Try the puzzles"), Route(Page.PUZZLE, name))
            return card(tr("You have done every lesson!"), stars(self._stars)), step
        step = button(tr("Play my first game"), FIRST_GAME, "play", "primary")
        if self._invitation:
            step = button(tr("Back to my game"), RESUME(self._invitation), "play", "primary")
        return card(tr("You know the rules!"), portrait(STRONGEST, "happy")), step


def _step(label: str, route: Route) -> Markup:
    return link(label, route, "forward", "button primary")
