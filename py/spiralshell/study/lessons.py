"""Each game's lessons, in teaching order. `exercise.Attempt` plays them."""

from spiralshell.study.diagram import Diagram
from spiralshell.study.exercise import Exercise
from spiralshell.study.knowledge import knowledge_of


def basics_for(variant: str) -> tuple[Exercise, ...]:
    """The few lessons that teach every rule needed to play."""
    module = knowledge_of(variant, "lessons")
    return module.BASICS if module else ()


def tactics_for(variant: str) -> tuple[Exercise, ...]:
    module = knowledge_of(variant, "lessons")
    return module.TACTICS if module else ()


def lessons_for(variant: str) -> tuple[Exercise, ...]:
    """Lessons teach the usual rules, whatever the variant's options."""
    return basics_for(variant) + tactics_for(variant)


def picture_for(lesson: Exercise) -> Diagram:
    """Its idea, in a few pieces. One with no picture shows how it begins."""
    pictures = getattr(knowledge_of(lesson.variant, "lessons"), "PICTURES", {})
    position, arrows, glowing = pictures.get(lesson.id, (lesson.steps[0].start, "", ""))
    moves, cells = tuple(arrows.split()), tuple(glowing.split())
    return Diagram(lesson.variant, position, lesson.summary, moves, highlights=cells)


def find_lesson(variant: str, lesson_id: str) -> Exercise | None:
    return next((lesson for lesson in lessons_for(variant) if lesson.id == lesson_id), None)
