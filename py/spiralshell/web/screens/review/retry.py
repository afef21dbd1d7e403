"""“Find a better move”: one mistake on a board. The answer is kept back until after a try."""

from collections.abc import Callable
from typing import NamedTuple

import htpy as h

from spiralshell.games import Game, Move
from spiralshell.language import tr
from spiralshell.phrases import Phrase
from spiralshell.study.appraisal import Appraisal
from spiralshell.study.retry import Mistake
from spiralshell.web.board.controller import BoardController
from spiralshell.web.board.hint import Hint
from spiralshell.web.board.picture import Picture, arrow_for
from spiralshell.web.board.stage import stage, status_line
from spiralshell.web.seams.actions import Action, on
from spiralshell.web.seams.commands import FORWARD
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.card import card
from spiralshell.web.widgets.controls import button
from spiralshell.web.widgets.seat import PlayerBar
from spiralshell.web.worker.client import EngineClient

SHOW_ANSWER, NEXT = Action("show_answer"), Action("next_exercise")
_REPLY_SECONDS = 0.6


class RetryState(NamedTuple):
    has_tried: bool = False
    is_answer_shown: bool = False
    found: str = ""  # the better move


class Retry:
    def __init__(
        self,
        ui: Ui,
        engine: EngineClient,
        mistake: Mistake,
        first_try: Callable[[bool], None] = lambda _: None,
        names: tuple[str, str] = ("", ""),
    ) -> None:
        """`first_try` hears whether that one was good. `names` has the mover's first."""
        self._ui, self._engine, self._mistake, self._first_try = ui, engine, mistake, first_try
        self._names, self._answer = names, Hint(mistake.game, (mistake.better.text,), None, True)
        self.board = BoardController(ui, mistake.game, self._try, self._is_locked, self.go_back)
        self.board.decorate = self._decorate
        self.components = (self.board, self.board.cursor, self)
        self.is_done = self._has_tried = self._is_waiting = self._is_shown = False
        self._words: list[Phrase] = []

    @property
    def state(self) -> RetryState:
        move = self.board.game.last_move
        return RetryState(self._has_tried, self._is_shown, str(move) if self.is_done else "")

    def restore(self, state: RetryState) -> None:
        self._has_tried, self._is_shown, found = state
        if found in map(str, self._mistake.game.legal_moves):
            self.board.show(self._mistake.game.play(found))
            self._judge(self.board.game, None)

    def _is_locked(self) -> bool:
        return self.is_done or self.board.game is not self._mistake.game

    def _decorate(self, picture: Picture) -> Picture:
        game, played = self._mistake.game, self._mistake.played
        marked = picture._replace(arrows=(arrow_for(game, played, "danger"),))
        if self.is_done:  # the words speak of the move that was played
            return marked
        if self.board.game is not game or self.board.picker.awaiting_removal:
            return picture
        return self._answer.drawn_on(marked) if self._is_shown else marked

    def _try(self, move: Move) -> None:
        mistake, after = self._mistake, self._mistake.game.play(move)
        self.board.show(after)
        if move == mistake.better:
            self._judge(after, None)
        elif move == mistake.played:
            self._judge(after, mistake.outcome)
        else:
            self._is_waiting, self._words = True, [Phrase("Let me see…")]
            self._engine.appraise(
                after, lambda a: self._judge(after, None if mistake.accepts(a) else a)
            )

    def _judge(self, after: Game, refutation: Appraisal | None) -> None:
        def answer(reply: str) -> None:
            self._is_waiting = False
            self.board.show(after.play(reply))

        if not self._has_tried:
            self._first_try(not refutation)
        line = refutation["line"] if refutation else []
        self._has_tried, self._is_waiting, self.is_done = True, bool(line), not refutation
        if refutation and after.last_move:
            why = self._mistake._replace(played=after.last_move, outcome=refutation).explain()
            self._words = [Phrase("Not that one."), why]
            if line:  # the reply that the words speak of, which may be plainer than the engine's
                reply = str(why.values.get("reply", line[0]))
                self._ui.set_timer("reply", _REPLY_SECONDS, lambda: answer(reply))
        else:
            self._words = [Phrase("And your move in the game? {why}", why=self._mistake.explain())]
            self._ui.sound("win")
        self._ui.announce(" ".join([tr("Much better!") * self.is_done, *map(tr, self._words)]))

    @on(FORWARD)
    def go_back(self) -> None:
        if not (self.is_done or self._is_waiting):
            self._words = []
            self.board.show(self._mistake.game)

    @on(SHOW_ANSWER)
    def show_answer(self) -> None:
        self._engine.cancel()
        self._ui.cancel_timers("reply")
        self._is_waiting, self._is_shown = False, True
        self.go_back()
        self._ui.announce(self._answer.spoken)

    def _legend(self) -> str:
        if self._is_shown:
            return tr(self._answer.text)
        if self._mistake.played.origin:
            return tr("The arrow shows what you played.")
        return tr("The red ring shows where you played.")

    def render(self, title: str, heading: str, before: h.Node, after: h.Node) -> h.Node:
        """`before` is the first control. `after` may take the last place once it is solved."""
        game, words = self._mistake.game, " ".join(map(tr, self._words))
        picking = bool(self.board.picker.cells)
        answer = button(
            tr("Show the answer"), SHOW_ANSWER, "hint", enabled=self._has_tried and not self.is_done
        )
        again = button(tr("Try again"), FORWARD, "undo", "primary", enabled=not self._is_waiting)
        praise = card({"id": "solved"}, None, h.p[words], is_party=True)
        message = h.p(".remark")[words] if words else not picking and h.p(".advice")[self._legend()]
        task = tr("Much better!") if self.is_done else tr("Find a better move than you played.")
        main = again if self._is_locked() else button(tr("Skip"), NEXT, "last", "main")
        if self.is_done:
            main = button(tr("Continue"), NEXT, "forward", "primary")
        return stage(
            self.board.state(),
            title,
            status=self.is_done and praise,
            message=not self.is_done and message,
            task=[h.div[h.h2[heading]], status_line(task)],
            controls=[before, main, (self.is_done and after) or answer],
            bars=[
                PlayerBar(game.turn, self._names[0] or tr("You")),
                PlayerBar(game.rules.opponent(game.turn), self._names[1]),
            ],
            style="exercise",
        )
