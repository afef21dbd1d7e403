"""The page's side of the worker: one question at a time, and a restart when it fails."""

import json
from collections.abc import Callable
from typing import Any

from spiralshell.games import Game
from spiralshell.web.platform import Cancel, Platform, WorkerPort

Answer = dict[str, Any]

# The worker speaks every second while it works. Silence is counted in ticks of our own timer, not
# by the clock, so that a sleeping phone does not look like a dead worker.
_SILENT_SECONDS = 10
_SILENT_SECONDS_WHILE_STARTING = 120
_MOST_FAILURES_IN_A_ROW = 3


class Thinker:
    def __init__(
        self, platform: Platform, on_failure: Callable[[bool], None], run: Callable[..., None]
    ) -> None:
        self._platform = platform
        self._on_failure = on_failure
        self._run = run
        self._worker: WorkerPort | None = None
        self.is_ready = False
        self._number = 0
        self._question: str | None = None
        self._on_answer: Callable[[Answer], object] | None = None
        self._cancel_watch: Cancel | None = None
        self._silence = self._failures = 0

    def start(self) -> None:
        if not self._worker:
            self._worker = self._platform.start_worker(self._hear, self._fail)
            self._silence = 0
            self._watch()

    def ask(
        self, kind: str, game: Game, on_answer: Callable[[Answer], object], **details: object
    ) -> None:
        """Replaces any earlier question. See `answers` for the kinds and what comes back."""
        self._number += 1
        self._on_answer = on_answer
        self._question = json.dumps(
            {
                "number": self._number,
                "kind": kind,
                "variant": game.variant,
                "start": str(game.start),
                "moves": [move.text for move in game.moves],
                **details,
            }
        )
        self.start()
        self._send()

    def cancel(self) -> None:
        if self._question and self._worker and self.is_ready:
            self._worker.post("{}")
        self._question = self._on_answer = None

    def _send(self) -> None:
        if self._worker and self.is_ready and self._question:
            self._silence = 0
            self._worker.post(self._question)
            self._watch()

    def _hear(self, message: str) -> None:
        answer: Answer = json.loads(message)
        self._silence = 0
        if answer.get("ready"):
            self.is_ready = True
            self._send()
        elif answer.get("failed"):
            self._fail()
        elif answer.get("number") == self._number and (on_answer := self._on_answer):
            if answer["done"]:
                self._question = self._on_answer = None
                self._failures = 0
            self._run(on_answer, answer)

    def _watch(self) -> None:
        if not self._cancel_watch:
            self._cancel_watch = self._platform.later(1, self._tick)

    def _tick(self) -> None:
        self._cancel_watch = None
        if self._worker and (self._question or not self.is_ready):
            self._silence += 1
            patience = _SILENT_SECONDS if self.is_ready else _SILENT_SECONDS_WHILE_STARTING
            if self._silence > patience:
                self._fail()
            else:
                self._watch()

    def _fail(self) -> None:
        if self._worker:
            self._worker.terminate()
        self._worker, self.is_ready = None, False
        self._failures += 1
        will_restart = self._failures < _MOST_FAILURES_IN_A_ROW
        if will_restart:
            self.start()
        self._run(self._on_failure, will_restart)
