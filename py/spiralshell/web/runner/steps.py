"""The judge of an `Exercise`: a lesson, a puzzle or a challenge."""

from collections.abc import Callable

from spiralshell.games import Move
from spiralshell.phrases import Phrase
from spiralshell.study.exercise import Attempt, Exercise, Outcome
from spiralshell.web.runner.judge import Judge, Prompt, Ruling, Tally


class Steps(Judge):
    def __init__(self, exercise: Exercise, *, shows_gesture: bool = False) -> None:
        self.title, self._shows_gesture = exercise.title, shows_gesture
        self.attempt = Attempt.begin(exercise)
        self._found: list[str] = []

    @property
    def prompt(self) -> Prompt:
        attempt = self.attempt
        return Prompt(
            attempt.game,
            attempt.step.prompt,
            attempt.solution,
            attempt.steps_done / len(attempt.exercise.steps),
            highlights=attempt.step.highlights,
            shows_gesture=self._shows_gesture and not attempt.steps_done,
        )

    def try_move(self, move: Move, then: Callable[[Ruling], None]) -> None:
        outcome = self._try(move.text)
        reply = outcome.replied.last_move if outcome.replied else None
        then(Ruling(outcome.is_right, outcome.text, reply))

    def _try(self, move: str) -> Outcome:
        outcome = self.attempt.try_move(move)
        self.attempt = outcome.attempt
        self._found += [move] * outcome.is_right
        return outcome

    def praise(self, tally: Tally) -> Phrase:
        return self.attempt.step.praise

    @property
    def state(self) -> list[str]:
        return self._found

    def restore(self, state: list[str]) -> None:
        for move in state:
            self._try(move)
