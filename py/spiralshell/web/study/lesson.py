"""A lesson."""

from typing import TYPE_CHECKING

import htpy as h

from spiralshell.games import rules_for
from spiralshell.language import say, tr
from spiralshell.phrases import Phrase
from spiralshell.study.exercise import Exercise
from spiralshell.study.lessons import find_lesson, lessons_for
from spiralshell.web.requests import Request
from spiralshell.web.screen import Screen
from spiralshell.web.study.exercise import ExerciseScreen
from spiralshell.web.views.widgets import button, link

if TYPE_CHECKING:
    from spiralshell.web.app import App


def open_page(app: "App", request: Request) -> Screen:
    """With no `id`, the first lesson not yet done."""
    lessons = lessons_for(request.game_name)
    lesson = find_lesson(request.game_name, request.fields.get("id", ""))
    if not lesson and "id" in request.fields:
        app.complaint = Phrase("There is no such lesson. Here is another.")
    to_do = (lesson for lesson in lessons if not is_learned(app, lesson))
    return LessonScreen(app, lesson or next(to_do, lessons[0]))


def lesson_link(lesson: Exercise) -> str:
    return f"#page=lesson&game={rules_for(lesson.variant).name}&id={lesson.id}"


def is_learned(app: "App", lesson: Exercise) -> bool:
    return app.progress.get(_progress_name(lesson), False)


def _progress_name(lesson: Exercise) -> str:
    return f"lesson:{rules_for(lesson.variant).name}:{lesson.id}"


class LessonScreen(ExerciseScreen):
    section = "learn"

    def fragment(self) -> str:
        return lesson_link(self.exercise)

    def heading(self) -> str:
        return say(self.exercise.title)

    def finished(self) -> None:
        self.app.progress.update({_progress_name(self.exercise): True})
        self.app.preferences.notebook.update({"welcome": False})

    def extras(self) -> h.Node:
        done, steps = self.attempt.steps_done, len(self.exercise.steps)
        return h.progress(value=done, max=steps, aria_label=tr("Progress in this lesson"))

    def onward(self) -> h.Node:
        lessons = lessons_for(self.game_name)
        later = lessons[lessons.index(self.exercise) + 1 :]
        is_done = self.attempt.is_done
        return [
            is_done
            and bool(later)
            and button(
                tr("Next lesson"), "go", lesson_link(later[0]), symbol="forward", style="primary"
            ),
            link(
                tr("All lessons"),
                f"#page=learn&game={self.game_name}",
                symbol="learn",
                style="button",
            ),
            button(tr("Play"), "play", symbol="play", style="primary" * (is_done and not later)),
        ]
