"""The screen that plays a lesson or a puzzle."""

from abc import abstractmethod
from typing import TYPE_CHECKING

import htpy as h

from spiralshell.games import Move
from spiralshell.language import say, tr
from spiralshell.study.exercise import Attempt, Exercise, Outcome
from spiralshell.web.board_screen import BoardScreen
from spiralshell.web.hint import Hint
from spiralshell.web.views.picture import Picture
from spiralshell.web.views.seat import Seat
from spiralshell.web.views.stage import stage
from spiralshell.web.views.widgets import button

if TYPE_CHECKING:
    from spiralshell.web.app import App

_REPLY_SECONDS = 0.7


class ExerciseScreen(BoardScreen):
    def __init__(self, app: "App", exercise: Exercise) -> None:
        self.attempt = Attempt.begin(exercise)
        super().__init__(app, self.attempt.game)
        self.exercise = exercise
        self._outcome: Outcome | None = None
        self._is_replying = False
        self._hint: Hint | None = None

    @abstractmethod
    def heading(self) -> str:
        """Which exercise this is."""

    @abstractmethod
    def onward(self) -> h.Node:
        """The controls that lead elsewhere."""

    def extras(self) -> h.Node:
        return None

    def finished(self) -> None:
        """Called once the last step is solved."""

    def stumbled(self) -> None:
        """Called on a wrong try or a hint."""

    def title(self) -> str:
        return say(self.exercise.title)

    @property
    def _is_waiting(self) -> bool:
        """The board shows how a try turned out, and waits to be told to go on."""
        return self.shown is not self.attempt.game

    def accepts_moves(self) -> bool:
        return not (self.attempt.is_done or self._is_waiting)

    def refuse_input(self) -> None:
        self.on_forward("")

    def make_move(self, move: Move) -> None:
        outcome = self._outcome = self.attempt.try_move(move)
        self.attempt, self._hint = outcome.attempt, None if outcome.is_right else self._hint
        self.display(outcome.played or self.shown)
        self.app.announce(say(outcome.text))
        if not outcome.is_right:
            self.stumbled()
        elif self.attempt.is_done:
            self.finished()
        if outcome.replied:
            self._is_replying = True
            self.set_timer("reply", _REPLY_SECONDS, self._reply)

    def _reply(self) -> None:
        self._is_replying = False
        if self._outcome and self._outcome.replied:
            self.display(self._outcome.replied)
            self.app.announce(f"{say(self._outcome.text)} {self.app.announcement}")

    def on_forward(self, _: str) -> None:
        if self._is_waiting and not self._is_replying:
            self._outcome = None
            self.display(self.attempt.game)
            self.app.announce(say(self.attempt.step.prompt))

    def on_hint(self, _: str) -> None:
        if self.accepts_moves():
            self.on_cancel("")
            move = self.attempt.solution
            shows_move = bool(self._hint) or not move.origin
            self._hint = Hint(self.shown, (move.text,), shows_move=shows_move)
            self._outcome = None
            self.app.announce(say(self._hint.text))
            self.stumbled()

    def picture(self) -> Picture:
        picture = super().picture()
        if not self.accepts_moves():
            return picture
        picture = picture._replace(highlights=self.attempt.step.highlights)
        return self._hint.drawn_on(picture) if self._hint else picture

    def view(self) -> h.Node:
        attempt, outcome, rules = self.attempt, self._outcome, self.shown.rules
        message: list[h.Node] = []
        if outcome:
            message.append(
                h.p(class_="praise" if outcome.is_right else "remark")[say(outcome.text)]
            )
        if self.accepts_moves():
            message.append(h.p[say(attempt.step.prompt)])
            message.append(self._hint and h.p(".remark")[say(self._hint.text)])
        if self._is_waiting:
            label = tr("Continue") if outcome and outcome.is_right else tr("Try again")
            control = button(
                label, "forward", symbol="forward", style="primary", enabled=not self._is_replying
            )
        else:
            control = button(tr("Hint"), "hint", symbol="hint")
        learner = attempt.game.start.turn
        seats = [
            Seat(side, tr("You") if side == learner else "", side == self.shown.turn)
            for side in (learner, rules.opponent(learner))
        ]
        return stage(
            self,
            status=self.heading(),
            message=message,
            panel=self.extras(),
            controls=[not attempt.is_done and control, self.onward()],
            seats=seats,
        )
