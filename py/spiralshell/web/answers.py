"""The worker's side: it takes a whole question and holds no game of its own."""

from collections.abc import Iterator
from time import monotonic
from typing import Any

from spiralshell.difficulty import STRONGEST
from spiralshell.engine import Engine, Limit, Report, knowledge
from spiralshell.engine.judgement import accepts_draw, chance_of
from spiralshell.games import Game

Question = dict[str, Any]
Answer = dict[str, Any]

_SECONDS_BETWEEN_UPDATES = 0.25
_DRAW_OFFER_SECONDS = 0.5


def game_in(question: Question) -> Game:
    return Game(question["variant"], question["start"]).play_all(question["moves"])


def files_needed(question: Question, game: Game) -> set[str]:
    stages = game.history if question["kind"] == "review" else [game]
    level = question.get("level", STRONGEST)
    return {name for stage in stages for name in knowledge.files_for(stage, level)}


def answers(engine: Engine, question: Question, game: Game) -> Iterator[Answer | None]:
    """Yields about every 10 ms: None, or news for the page. The last has `done` set."""
    answer: Answer = {}
    shows_progress = question["kind"] in ("analyse", "review")
    last_update = monotonic() - _SECONDS_BETWEEN_UPDATES / 2
    for answer in _KINDS[question["kind"]](engine, question, game):
        if shows_progress and monotonic() - last_update > _SECONDS_BETWEEN_UPDATES:
            last_update = monotonic()
            yield {**answer, "number": question["number"], "done": False}
        else:
            yield None
    yield {**answer, "number": question["number"], "done": True}


def _move(engine: Engine, question: Question, game: Game) -> Iterator[Answer]:
    limit = Limit(seconds=question["seconds"]) if question.get("seconds") else None
    for report in engine.think(game, level=question["level"], limit=limit):
        yield {"move": report.move.text}


def _prepare(engine: Engine, question: Question, game: Game) -> Iterator[Answer]:
    """Loads the game's knowledge while the person chooses their first move."""
    return ({} for _ in engine.think(game, level=question["level"], limit=Limit(nodes=1)))


def _ponder(engine: Engine, question: Question, game: Game) -> Iterator[Answer]:
    return ({} for _ in engine.ponder(game))


def _analyse(engine: Engine, question: Question, game: Game) -> Iterator[Answer]:
    limit = Limit(seconds=question["seconds"])
    for report in engine.think(game, limit=limit, lines=question.get("lines", 1)):
        yield _plain(report, game)


def _draw_offer(engine: Engine, question: Question, game: Game) -> Iterator[Answer]:
    for report in engine.think(game, limit=Limit(seconds=_DRAW_OFFER_SECONDS)):
        yield {"accepts": accepts_draw(game, question["side"], report.lines[0])}


def _review(engine: Engine, question: Question, game: Game) -> Iterator[Answer]:
    from spiralshell.study.review import review  # slow to import, and seldom asked for

    return (dict(progress) for progress in review(game))


def _plain(report: Report, game: Game) -> Answer:
    lines = [
        {
            "moves": [move.text for move in line.moves],
            "mate": line.mate,
            "chance": chance_of(game, line),
        }
        for line in report.lines
    ]
    return {"depth": report.depth, "lines": lines}


_KINDS = {
    "move": _move,
    "prepare": _prepare,
    "ponder": _ponder,
    "analyse": _analyse,
    "hint": _analyse,
    "draw": _draw_offer,
    "review": _review,
}
