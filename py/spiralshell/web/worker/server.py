"""The worker's side: it answers the latest question, and holds no game of its own."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic
from typing import Protocol

from spiralshell.difficulty import STRONGEST
from spiralshell.engine import Engine, Limit, knowledge
from spiralshell.engine.judgement import accepts_draw, chance_of
from spiralshell.games import Game
from spiralshell.web.worker import proofs
from spiralshell.web.worker.protocol import Evaluation, Line, Question, Reply, Task

_SECONDS_BETWEEN_REPLIES = 0.25
_DRAW_OFFER_SECONDS = 0.5


class Host(Protocol):
    def post(self, message: str) -> None: ...

    def soon(self, work: Callable[[], object]) -> None:
        """Let messages in, then do the work. If it raises, reply that it failed."""

    def download(self, name: str, then: Callable[[], object]) -> None:
        """Put a file in the engine's folder, with a sign of life whenever bytes arrive."""


class Server:
    def __init__(self, host: Host, engine: Engine) -> None:
        self._host, self._engine = host, engine
        self._latest: Question | None = None
        self._reply(Reply(state="ready"))

    def hear(self, message: str) -> None:
        if question := json.loads(message):
            self._host.soon(lambda: self._begin(question))
        self._latest = question

    def _begin(self, question: Question) -> None:
        task = question["task"]
        game = Game(question["variant"], question["start"]).play_all(question["moves"])
        stages = game.history[task["first"] :] if task["kind"] == "look" else [game]
        level = task["level"] if task["kind"] == "move" or task["kind"] == "prepare" else STRONGEST
        files = {name for stage in stages for name in knowledge.files_for(stage, level)}
        steps = self._work(question["number"], _answers(self._engine, task, game, question["seed"]))

        def step() -> None:
            if self._latest is question and files:
                self._host.download(files.pop(), step)
            elif self._latest is question and next(steps, False):
                self._host.soon(step)

        step()

    def _work(self, number: int, answers: Iterator[object]) -> Iterator[bool]:
        """Yields about every 10 ms."""
        answer, replied = None, None
        for answer in answers:
            if replied is None:
                replied = monotonic() - _SECONDS_BETWEEN_REPLIES / 2
                self._reply(Reply(state="thinking", number=number))
            elif monotonic() - replied > _SECONDS_BETWEEN_REPLIES:
                replied = monotonic()
                self._reply(Reply(state="news", number=number, answer=answer))
            yield True
        self._reply(Reply(state="done", number=number, answer=answer))

    def _reply(self, reply: Reply) -> None:
        self._host.post(json.dumps(reply))


def _answers(engine: Engine, task: Task, game: Game, seed: int) -> Iterator[object]:
    think = partial(engine.think, game, seed=seed)
    if task["kind"] == "move":
        limit = Limit(seconds=task["seconds"]) if task["seconds"] else None
        for report in think(level=task["level"], limit=limit):
            yield report.move.text
    elif task["kind"] == "analyse":
        for report in think(limit=Limit(seconds=task["seconds"]), lines=task["lines"]):
            lines = [
                Line(moves=[*map(str, line.moves)], mate=line.mate, chance=chance_of(game, line))
                for line in report.lines
            ]
            yield Evaluation(depth=report.depth, lines=lines)
    elif task["kind"] == "values":
        yield from proofs.values(engine, game, task)
    elif task["kind"] == "ending":
        yield proofs.ending(game, task)
    elif task["kind"] == "defend":
        yield proofs.defence(game)
    elif task["kind"] == "draw":
        for report in think(limit=Limit(seconds=_DRAW_OFFER_SECONDS)):
            yield accepts_draw(game, task["side"], report.lines[0])
    elif task["kind"] == "prepare":
        yield from (None for _ in think(level=task["level"], limit=Limit(nodes=1)))
    elif task["kind"] == "ponder":
        yield from (None for _ in engine.ponder(game))
    else:
        from spiralshell.study.review import review

        first = task["first"] if task["kind"] == "look" else game.ply
        yield from (progress["appraisals"] for progress in review(game, first=first))
