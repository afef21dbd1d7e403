"""The page's side of the worker: one question at a time, and a restart when it fails."""

import json
import random
from collections.abc import Callable
from typing import Any, NamedTuple

from spiralshell.games import Game, Move
from spiralshell.study.appraisal import Appraisal, Look
from spiralshell.web.seams.platform import Platform, WorkerPort
from spiralshell.web.worker.protocol import (
    EndingTurn,
    Evaluation,
    MoveValues,
    Question,
    Reply,
    Task,
)

# Silence is counted in ticks of our own timer, so that a sleeping phone is not a dead worker.
_SILENT_SECONDS = 20
_MOST_FAILURES_IN_A_ROW = 3
_LATER = {"look": 1, "ponder": 2, "prepare": 2}  # among questions that are equally awaited


class _Request(NamedTuple):
    question: Question
    then: Callable[[Any], object] | None
    wants_news: bool
    is_awaited: bool

    @property
    def rank(self) -> tuple[bool, int]:
        return not self.is_awaited, _LATER.get(self.question["task"]["kind"], 0)


class EngineClient:
    """Questions are answered in turn. Only a later one of its own kind replaces a question."""

    def __init__(self, platform: Platform, run: Callable[[Callable[[], object]], None]) -> None:
        self._platform, self._run = platform, run
        self._worker: WorkerPort | None = None
        self._requests: dict[str, _Request] = {}  # by kind
        self._loading_since: float | None = None
        self._seconds_loading = 0.0
        self._is_ready = self._is_watching = False
        self._number = self._silence = self._failures = 0

    @property
    def _request(self) -> _Request | None:
        """The one that the worker has: work that nobody waits for comes last."""
        return min(self._requests.values(), key=lambda request: request.rank, default=None)

    @property
    def is_failing(self) -> bool:
        """Someone is waiting for an answer, and the worker has let them down."""
        return bool(self._failures and self._request and self._request.is_awaited)

    @property
    def has_given_up(self) -> bool:
        return self.is_failing and not self._worker

    def monotonic(self) -> float:
        """Seconds that stand still while someone waits for the worker or its files to load."""
        if self._loading_since is not None:
            return self._loading_since
        return self._platform.monotonic() - self._seconds_loading

    def move(
        self, game: Game, level: int, seconds: float | None, then: Callable[[Move], object]
    ) -> None:
        task: Task = {"kind": "move", "level": level, "seconds": seconds}
        self._ask(game, task, lambda text: then(game.rules.read_move(text)))

    def evaluate(self, game: Game, seconds: float, then: Callable[[Evaluation], object]) -> None:
        self._ask(game, {"kind": "analyse", "seconds": seconds, "lines": 1}, then)

    def value_moves(
        self, game: Game, seconds: float, lines: int, deepened: Callable[[MoveValues], object]
    ) -> None:
        self._ask(game, {"kind": "values", "seconds": seconds, "lines": lines}, deepened, True)

    def find_ending(
        self, like: Game, moves_to_win: int, seed: int, then: Callable[[EndingTurn], object]
    ) -> None:
        self._ask(like, {"kind": "ending", "moves_to_win": moves_to_win, "seed": seed}, then)

    def defend(self, game: Game, then: Callable[[EndingTurn], object]) -> None:
        self._ask(game, {"kind": "defend"}, then)

    def appraise(self, game: Game, then: Callable[[Appraisal], object]) -> None:
        self._ask(game, {"kind": "appraise"}, lambda looks: then(looks[0]))

    def look(
        self, game: Game, first: int, then: Callable[[list[Look]], object], *, is_awaited: bool
    ) -> None:
        """If nobody waits, the answer redraws nothing, and a failing worker is left alone."""
        if is_awaited or not self._failures:
            self._ask(game, {"kind": "look", "first": first}, then, is_awaited=is_awaited)

    def offer_draw(self, game: Game, side: str, then: Callable[[bool], object]) -> None:
        self._ask(game, {"kind": "draw", "side": side}, then)

    def prepare(self, game: Game, level: int) -> None:
        self._ask(game, {"kind": "prepare", "level": level})

    def ponder(self, game: Game) -> None:
        self._ask(game, {"kind": "ponder"})

    def cancel(self, *kinds: str) -> None:
        """Withdraw the questions of these kinds of task, or all of them."""
        before = self._request
        for kind in self._requests.keys() & (kinds or self._requests):
            del self._requests[kind]
        self._move_on(before)

    def start(self) -> None:
        if not self._worker:
            self._worker = self._platform.start_worker(self._hear, self._fail)
            self._watch()

    def restart(self) -> None:
        self._stop()
        self._failures = 0
        self.start()

    def _ask(
        self,
        game: Game,
        task: Task,
        then: Callable[[Any], object] | None = None,
        news: bool = False,
        *,
        is_awaited: bool = True,
    ) -> None:
        self._number += 1
        question = Question(
            number=self._number,
            variant=game.variant,
            start=str(game.start),
            moves=[move.text for move in game.moves],
            task=task,
            seed=random.getrandbits(32),
        )
        before = self._request
        self._requests[task["kind"]] = _Request(question, then, news, is_awaited and bool(then))
        self.start()
        self._move_on(before)

    def _move_on(self, before: _Request | None) -> None:
        if self._request is not before:
            self._set_loading(True)
            self._send()

    def _send(self) -> None:
        if self._worker and self._is_ready:
            self._worker.post(json.dumps(self._request and self._request.question))
            self._watch()

    def _hear(self, message: str) -> None:
        reply: Reply = json.loads(message)
        state, request, self._silence = reply.get("state"), self._request, 0
        if state == "ready":
            self._is_ready = True
            self._send()
        elif state == "failed":
            self._fail()
        elif request and reply.get("number") == request.question["number"]:
            self._set_loading(False)
            if state == "done":
                self.cancel(request.question["task"]["kind"])
            if state == "done" or (state == "news" and request.wants_news):
                self._failures = 0
                if (then := request.then) and request.is_awaited:
                    self._run(lambda: then(reply["answer"]))
                elif then:
                    then(reply["answer"])

    def _watch(self) -> None:
        self._silence = 0
        if not self._is_watching:
            self._tick()

    def _tick(self) -> None:
        self._is_watching = bool(self._worker and (self._request or not self._is_ready))
        if self._is_watching:
            self._platform.later(1, self._tick)
            self._silence += 1
            if self._silence > _SILENT_SECONDS:
                self._fail()

    def _fail(self) -> None:
        self._stop()
        self._failures += 1
        self._run(self.start if self._failures < _MOST_FAILURES_IN_A_ROW else lambda: None)

    def _stop(self) -> None:
        if self._worker:
            self._worker.terminate()
        self._worker, self._is_ready = None, False
        self._set_loading(True)

    def _set_loading(self, is_loading: bool) -> None:
        self._seconds_loading = self._platform.monotonic() - self.monotonic()
        is_awaited = is_loading and self._request and self._request.is_awaited
        self._loading_since = self.monotonic() if is_awaited else None
