"""Evaluates every position of a game. This is the worker's half of a review; see `verdicts`."""

from collections.abc import Generator, Iterator

from spiralshell.engine.judgement import chance_of
from spiralshell.engine.player import Engine
from spiralshell.engine.reports import Limit
from spiralshell.games import Game
from spiralshell.study.appraisal import Appraisal, ReviewProgress
from spiralshell.study.verdicts import INACCURACY

SECONDS_IN_ALL = 20.0
MOST_SECONDS_EACH = 0.4
SECOND_LOOK_SHARE = 0.3  # of the time, kept for checking the moves that look like errors
SECOND_LOOK_EFFORT = 3


def review(
    game: Game, *, seconds: float = SECONDS_IN_ALL, nodes: int | None = None
) -> Iterator[ReviewProgress]:
    """Yields about every 10 ms; only the last `ReviewProgress` holds the appraisals.

    The search takes `seconds` at most, however long the game and however slow the device. Give
    `nodes` per position instead for a review that repeats exactly.
    """
    history, engine = game.history, Engine()
    effort = len(history) / (1 - SECOND_LOOK_SHARE)
    seconds_each = min(MOST_SECONDS_EACH, seconds / effort)

    def appraise(ply: int, weight: int, spent: int) -> Generator[ReviewProgress, None, Appraisal]:
        stage = history[ply]
        if stage.result:
            return Appraisal(chance=stage.score_of(stage.turn), mate=None, line=[])
        limit = Limit(nodes=nodes * weight) if nodes else Limit(seconds=seconds_each * weight)
        for report in engine.think(stage, limit=limit, seed=0):
            lines = report.lines
            yield ReviewProgress(fraction=spent / effort, appraisals=None)
        return Appraisal(
            chance=round(chance_of(stage, lines[0]), 3),
            mate=lines[0].mate,
            line=[str(move) for move in lines[0].moves],
        )

    found: list[Appraisal] = []
    for ply in range(len(history)):
        found.append((yield from appraise(ply, 1, ply)))

    played = [move.text for move in game.moves]
    unchecked = set(range(game.ply))
    for spent in range(len(history), int(effort) - SECOND_LOOK_EFFORT + 1, SECOND_LOOK_EFFORT):
        known = with_hindsight(found, played)
        losses = {ply: known[ply]["chance"] + known[ply + 1]["chance"] - 1 for ply in unchecked}
        suspect = max(losses, key=losses.__getitem__, default=None)
        if suspect is None or losses[suspect] < INACCURACY:
            break
        unchecked.remove(suspect)
        found[suspect] = yield from appraise(suspect, SECOND_LOOK_EFFORT, spent)
    yield ReviewProgress(fraction=1.0, appraisals=with_hindsight(found, played))


def with_hindsight(appraisals: list[Appraisal], played: list[str]) -> list[Appraisal]:
    """Where the move played was the engine's choice, or proved as good, trust the later search.

    So no move raises its own side's chances, and the engine's own choice is never blamed.
    """
    known = list(appraisals)
    for ply in reversed(range(len(played))):
        own, later = known[ply], known[ply + 1]
        chance = round(1 - later["chance"], 3)
        if own["line"][0] == played[ply] or chance > own["chance"]:
            line = [played[ply], *later["line"]][: max(len(own["line"]), 2)]
            known[ply] = Appraisal(chance=chance, mate=_mate_one_move_earlier(later), line=line)
    return known


def _mate_one_move_earlier(later: Appraisal) -> int | None:
    if not later["line"]:
        return 1 if later["chance"] == 0 else None
    mate = later["mate"]
    if mate is None:
        return None
    return -mate if mate > 0 else 1 - mate
