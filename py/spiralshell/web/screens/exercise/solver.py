"""Plays a lesson or a puzzle on a board."""

from collections.abc import Callable, Iterable

import htpy as h
from markupsafe import Markup

from spiralshell.games import Move
from spiralshell.language import tr
from spiralshell.study.exercise import Attempt, Exercise, Outcome
from spiralshell.web.board.controller import BoardController
from spiralshell.web.board.hint import Hint
from spiralshell.web.board.picture import Picture
from spiralshell.web.board.stage import stage, status_line
from spiralshell.web.seams.actions import on
from spiralshell.web.seams.commands import FORWARD, HINT
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.card import card
from spiralshell.web.widgets.controls import button
from spiralshell.web.widgets.seat import PlayerBar

_REPLY_SECONDS = 0.7


class Solver:
    def __init__(
        self, ui: Ui, exercise: Exercise, judged: Callable[[bool], None], *, is_basic: bool = False
    ) -> None:
        """`judged` hears False on each wrong try or hint, and True once the last step is solved."""
        self._ui, self._judged, self._is_basic = ui, judged, is_basic
        self.attempt = Attempt.begin(exercise)
        self.board = BoardController(ui, self.attempt.game, self._try, self._is_locked, self.go_on)
        self.board.decorate = self._decorate
        self._step = self.attempt.step  # the one on the board, until the solver goes on
        self.components = (self.board, self.board.cursor, self)
        self._outcome: Outcome | None = None
        self._is_replying = False
        self._hint: Hint | None = None
        self.moves: list[str] = []  # the right ones so far

    def replay(self, moves: Iterable[str]) -> None:
        """Nobody hears of these: they have been judged before."""
        for move in moves:
            if (outcome := self.attempt.try_move(move)).is_right:
                self.attempt = outcome.attempt
                self.moves.append(move)
        self._step = self.attempt.step
        self.board.show(self.attempt.game)

    @property
    def _is_waiting(self) -> bool:
        """The board shows how a try turned out, and waits to be told to go on."""
        return self.board.game is not self.attempt.game

    def _is_locked(self) -> bool:
        return self.attempt.is_done or self._is_waiting

    def _try(self, move: Move) -> None:
        def reply() -> None:
            self._is_replying = False
            self.board.show(outcome.replied or self.board.game)
            self._step = self._step if self._is_waiting else self.attempt.step
            self._ui.announce(f"{tr(outcome.text)} {self._ui.announcement}")

        outcome = self._outcome = self.attempt.try_move(move)
        self.attempt, self._hint = outcome.attempt, None if outcome.is_right else self._hint
        self.board.show(outcome.played or self.board.game)
        self._step = self._step if self._is_waiting else self.attempt.step
        self._ui.announce(tr(outcome.text))
        self.moves += [move.text] * outcome.is_right
        if self.attempt.is_done:
            self._ui.sound("win")
        if self.attempt.is_done or not outcome.is_right:
            self._judged(outcome.is_right)
        if outcome.replied:
            self._is_replying = True
            self._ui.set_timer("reply", _REPLY_SECONDS, reply)

    @on(FORWARD)
    def go_on(self) -> None:
        if self._is_waiting and not self._is_replying:
            self._outcome, self._step = None, self.attempt.step
            self.board.show(self.attempt.game)
            self._ui.announce(tr(self.attempt.step.prompt))

    @on(HINT)
    def hint(self) -> None:
        if self.board.takes_moves:
            self.board.cancel()
            move = self.attempt.solution
            shows_move = bool(self._hint) or not move.origin
            self._hint, self._outcome = Hint(self.board.game, (move.text,), None, shows_move), None
            self._ui.announce(self._hint.spoken)
            self._judged(False)

    def _decorate(self, picture: Picture) -> Picture:
        if not self.board.takes_moves:
            was_wrong = self._outcome and not self._outcome.is_right
            before = self.attempt.game.rules.pieces(self.attempt.game.position)
            stars = (c for c in self._step.highlights if c not in {*before, *picture.pieces})
            return picture._replace(highlights=tuple(stars)) if was_wrong else picture
        picture = picture._replace(highlights=self.attempt.step.highlights)
        if self._is_basic and not self.attempt.steps_done:
            cells, done = self.attempt.solution.cells, self.board.picker.cells
            picture = picture._replace(gesture=cells[len(done) * (cells[: len(done)] == done) :])
        return self._hint.drawn_on(picture) if self._hint else picture

    @property
    def control(self) -> Markup:
        """The main one, until all is solved."""
        if not self._is_waiting:
            return button(tr("Hint"), HINT, "hint", "main")
        label = tr("Continue") if self._outcome and self._outcome.is_right else tr("Try again")
        return button(label, FORWARD, "forward", "primary", enabled=not self._is_replying)

    def render(
        self, heading: h.Node, ending: h.Node, controls: h.Node, panel: h.Node = None
    ) -> h.Node:
        """`ending` is shown once all is solved."""
        attempt, outcome, shown = self.attempt, self._outcome, self.board.game
        is_over = attempt.is_done and not self._is_replying
        message = [
            outcome
            and not is_over
            and h.p(class_="praise" if outcome.is_right else "remark")[tr(outcome.text)],
            self.board.takes_moves and self._hint and h.p(".remark")[tr(self._hint.text)],
        ]
        learner = attempt.game.start.turn
        return stage(
            self.board.state(),
            tr(attempt.exercise.title),
            status=is_over and ending,
            message=message,
            panel=panel,
            task=[heading, status_line(tr(self._step.prompt))],
            controls=controls,
            bars=[
                PlayerBar(side, tr("You") if side == learner else "", side == shown.turn)
                for side in (learner, shown.rules.opponent(learner))
            ],
            style="exercise",
        )

    def praise(self, headline: str, picture: h.Node = None) -> h.Node:
        """The card for when all is solved."""
        words = [h.p[h.b[headline]], h.p[tr(self.attempt.step.praise)]]
        return card({"id": "solved"}, picture, words, is_party=True)
