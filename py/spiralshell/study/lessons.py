"""Each game's lessons, in teaching order. `exercise.Attempt` plays them."""

from spiralshell.study.exercise import Exercise
from spiralshell.study.knowledge import knowledge_of


def lessons_for(variant: str) -> tuple[Exercise, ...]:
    """Lessons teach the usual rules, whatever the variant's options."""
    module = knowledge_of(variant, "lessons")
    return module.LESSONS if module else ()


def find_lesson(variant: str, lesson_id: str) -> Exercise | None:
    return next((lesson for lesson in lessons_for(variant) if lesson.id == lesson_id), None)
