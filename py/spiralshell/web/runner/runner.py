"""Sets one exercise on a board: takes tries, shows what the judge says of them, and hints."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import htpy as h

from spiralshell.games import Game, Move
from spiralshell.language import tr, trn
from spiralshell.phrases import Phrase
from spiralshell.web.board.controller import BoardController
from spiralshell.web.board.hint import Hint
from spiralshell.web.board.picture import Picture, arrow_for
from spiralshell.web.board.premove import Premove
from spiralshell.web.board.stage import stage, status_line
from spiralshell.web.runner.judge import Judge, Ruling, Tally
from spiralshell.web.seams.actions import on
from spiralshell.web.seams.commands import FORWARD, HINT
from spiralshell.web.shell.ui import Ui
from spiralshell.web.widgets.card import card
from spiralshell.web.widgets.controls import button
from spiralshell.web.widgets.seat import PlayerBar

_REPLY_SECONDS = 0.7
Help = Literal["", "clue", "answer"]


class RunnerState(NamedTuple):
    judge: list[str]
    tally: Tally = Tally()
    help: Help = ""


class Runner:
    def __init__(
        self, ui: Ui, judge: Judge, heard: Callable[[Tally], object] = lambda _: None
    ) -> None:
        """`heard` is told after each wrong try, each new hint, and the last right move."""
        self._ui, self.judge, self._heard = ui, judge, heard
        self.tally = Tally()
        self._prompt = judge.prompt  # the one on show: the judge may be a step ahead
        self._game = self._prompt.game  # where a wrong try is taken back to
        self._help: Help = ""
        self._ruling: Ruling | None = None
        self._is_waiting = False  # for a ruling, or for its reply
        self._is_paused = False  # the board shows how a try turned out
        self.board = BoardController(ui, self._game, self._try, self._is_locked, self.go_on)
        self.board.decorate = self._decorate
        self.board.premove = Premove(self._waiting_side)
        self.components = (self.board, self.board.cursor, self)
        self._tell_task()

    @property
    def state(self) -> RunnerState:
        """A try that awaits its ruling is to be made again."""
        return RunnerState(self.judge.state, self.tally, self._help)

    def restore(self, state: RunnerState) -> None:
        """Nobody hears of it again."""
        self.judge.restore(state.judge)
        self.show_prompt()
        self.tally = state.tally._replace(is_solved=self._prompt.progress == 1)
        self._help = state.help

    def show_prompt(self) -> None:
        """The judge has a new position."""
        self._prompt, self._ruling, self._is_paused = self.judge.prompt, None, False
        self._game = self._prompt.game
        self.board.show(self._game)
        self._tell_task()

    def _tell_task(self) -> None:
        """Until there is a position, there is nothing to do."""
        prompt = self._prompt
        task = " ".join(tr(each) for each in (prompt.text, prompt.note) if each)
        self._ui.announce(task, aloud=task if prompt.solution else "")

    def stop(self) -> None:
        """For a holder that drops it and stays on show."""
        self.judge.withdraw()
        self._ui.cancel_timers("reply")

    def _is_locked(self) -> bool:
        return self._is_paused or self.tally.is_solved or not self._prompt.solution

    def _waiting_side(self) -> str | None:
        return self._game.turn if self._is_waiting and self.judge.takes_premoves else None

    def _try(self, move: Move) -> None:
        self._ruling, self._is_waiting, self._is_paused = None, True, True
        self._play(move)
        self.judge.try_move(move, self._ruled)

    def _play(self, move: Move) -> None:
        """An exercise goes on where a game would be drawn for its length or by repetition."""
        game = self.board.game
        if (after := game.play(move)).result and not after.result.winner:
            after = Game(game.variant, str(game.position)).play(move)
        self.board.show(after)

    def _ruled(self, ruling: Ruling) -> None:
        def reply(move: Move) -> None:
            self._play(move)
            self._settle(ruling, self._ui.announcement)

        self._ruling, self._help = ruling, "" if ruling.is_right else self._help
        if move := ruling.reply:
            self._ui.announce(tr(ruling.text))
            self._ui.set_timer("reply", _REPLY_SECONDS, lambda: reply(move))
        else:
            self._settle(ruling)
        if not ruling.is_right:
            self._count(self.tally._replace(wrong_tries=self.tally.wrong_tries + 1))
        elif self.judge.prompt.progress == 1:
            self._ui.sound("win")
            self._count(self.tally._replace(is_solved=True))

    def _settle(self, ruling: Ruling, reply: str = "") -> None:
        """Play goes straight on if the next move is to be found on the board as it stands."""
        self._is_waiting, prompt, asked = False, self.judge.prompt, self._prompt.text
        if ruling.is_right:
            if prompt.game.position == self.board.game.position:
                self._prompt, self._game, self._is_paused = prompt, self.board.game, False
            else:
                self._game = prompt.game
        is_new = self._prompt.text != asked and prompt.progress < 1
        said, task = tr(ruling.text), tr(prompt.text) * is_new
        heard = " ".join(words for words in (said, reply, task) if words)
        self._ui.announce(heard, aloud=f"{said} {task}".strip())

    def _count(self, tally: Tally) -> None:
        self.tally = tally
        self._heard(tally)

    @on(FORWARD)
    def go_on(self) -> None:
        if self._is_paused and not (self._is_waiting or self.tally.is_solved):
            self._prompt, self._ruling, self._is_paused = self.judge.prompt, None, False
            self.board.show(self._game)
            self._tell_task()

    @on(HINT)
    def hint(self) -> None:
        """First the piece, or a clue; then the move."""
        move, before = self._prompt.solution, self._help
        if not (move and self.board.takes_moves):
            return
        self.board.cancel()
        has_clue = not before and (move.origin or self._prompt.clue)
        self._help, self._ruling = "clue" if has_clue else "answer", None
        text = self._help_text
        self._ui.announce(hint.spoken if (hint := self._hint) else text, aloud=text)
        if self._help != before:
            hints, saw_answer = self.tally.hints + 1, self.tally.saw_answer or not has_clue
            self._count(self.tally._replace(hints=hints, saw_answer=saw_answer))

    @property
    def _hint(self) -> Hint | None:
        """What of the help can be drawn."""
        move, is_answer = self._prompt.solution, self._help == "answer"
        if move and (is_answer or (self._help and move.origin)):
            return Hint(self._game, (move.text,), shows_move=is_answer)
        return None

    @property
    def _help_text(self) -> str:
        return tr(hint.text if (hint := self._hint) else self._prompt.clue or "")

    def _decorate(self, picture: Picture) -> Picture:
        prompt, start = self._prompt, self._prompt.game.history[0]
        if not prompt.solution:
            return picture._replace(pieces={})
        if self._is_paused:
            # The stars stay, to show where a wrong try should have gone.
            taken = {*picture.rules.pieces(self._game.position), *picture.pieces}
            stars = tuple(cell for cell in prompt.highlights if cell not in taken)
            is_wrong = self._ruling and not self._ruling.is_right
            return picture._replace(highlights=stars) if is_wrong else picture
        if prompt.mistake and not self.board.picker.awaiting_removal:
            picture = picture._replace(arrows=(arrow_for(start, prompt.mistake, "danger"),))
        if self.tally.is_solved:
            return picture
        picture = picture._replace(highlights=prompt.highlights)
        if prompt.shows_gesture:
            cells, done = prompt.solution.cells, self.board.picker.cells
            picture = picture._replace(gesture=cells[len(done) * (cells[: len(done)] == done) :])
        return hint.drawn_on(picture) if (hint := self._hint) else picture

    def render(
        self,
        heading: h.Node,
        before: h.Node,
        onward: h.Node,
        after: h.Node,
        *,
        solved: h.Node = None,
        panel: h.Node = None,
        names: tuple[str, str] = ("", ""),
        place: tuple[int, int] = (0, 1),
    ) -> h.Node:
        """The main control stands between `before` and `after`; once all is solved it is `onward`.

        `solved` replaces the plain `card`. `names` has the solver's first. `place` is how many
        exercises came before this one, and how many there are.
        """
        shown, side = self.board.game, self._prompt.game.start.turn
        is_over = self.tally.is_solved and not self._is_waiting
        done = f"{place[0] + self.judge.prompt.progress:.2f}"
        progress = h.progress(value=done, max=place[1], aria_label=tr("Progress"))
        other = shown.rules.opponent(side)
        return stage(
            self.board.state(),
            tr(self.judge.title),
            status=is_over and (solved or self.card()),
            message=not is_over and self._message(),
            panel=panel,
            task=[h.div[heading], progress, status_line(tr(self._prompt.text))],
            controls=[before, onward if self.tally.is_solved else self._main_control(), after],
            bars=[
                PlayerBar(side, names[0] or tr("You"), side == shown.turn),
                PlayerBar(other, names[1], other == shown.turn),
            ],
            style="exercise",
        )

    def _message(self) -> h.Node:
        if ruling := self._ruling:
            return h.p(class_="praise" if ruling.is_right else "remark")[tr(ruling.text)]
        if self._is_waiting:
            return h.p(".advice")[tr("Let me see…")]
        if self._help:
            return h.p(".remark")[self._help_text]
        note = self._prompt.note
        return h.p(".advice")[tr(note)] if note and not self.board.held else None

    def _main_control(self) -> h.Node:
        if not (self._is_paused and self._ruling):
            return button(tr("Hint"), HINT, "hint", "main", enabled=self.board.takes_moves)
        if self._ruling.is_right:
            return button(
                tr("Continue"), FORWARD, "forward", "primary", enabled=not self._is_waiting
            )
        return button(tr("Try again"), FORWARD, "undo", "primary", enabled=not self._is_waiting)

    def card(
        self, headline: str = "", picture: h.Node = None, news: Phrase | None = None
    ) -> h.Node:
        """For when all is solved. It says what help it took."""
        tally, praise = self.tally, self.judge.praise(self.tally)
        usual = tr(self.judge.headline) if tally.is_clean else tr("You got there!")
        costs = [
            tally.wrong_tries
            and trn("{count} wrong try", "{count} wrong tries", tally.wrong_tries),
            tally.hints and trn("{count} hint", "{count} hints", tally.hints),
            tally.saw_answer and tr("answer shown"),
        ]
        words = [
            h.p[h.b[headline or usual]],
            (h.p[tr(each)] for each in (praise, news) if each),
            not tally.is_clean and h.p("#tally.note")[", ".join(cost for cost in costs if cost)],
        ]
        return card({"id": "solved"}, picture, words, is_party=True)
