"""Looks at every position of a game. This is the worker's half of a review; see `verdicts`.

Each position gets one search of its own, so what is found there is the same whenever it is done.
"""

from collections.abc import Generator, Iterator

from spiralshell.engine.judgement import chance_of
from spiralshell.engine.player import Engine
from spiralshell.engine.reports import Limit, Line
from spiralshell.games import Game
from spiralshell.study.appraisal import Look, ReviewProgress, worth_showing

NODES = 6000
_NODES_TO_GO_ON = 500


def review(
    game: Game, *, nodes: int = NODES, seconds: float | None = None, first: int = 0
) -> Iterator[ReviewProgress]:
    """Yields about every 10 ms; only the last holds the appraisals, from ply `first` on.

    `nodes` is the work for each position. With a limit of `seconds` in all, it may not repeat.
    """
    stages, found = game.history[first:], list[Look]()
    limit = Limit(nodes=nodes, seconds=seconds and seconds / len(stages))
    for stage in stages:
        progress = ReviewProgress(fraction=len(found) / len(stages), appraisals=None)
        found.append((yield from _look(stage, limit, progress)))
    yield ReviewProgress(fraction=1.0, appraisals=found)


def _look(
    game: Game, limit: Limit, progress: ReviewProgress
) -> Generator[ReviewProgress, None, Look]:
    if game.result:
        return Look(chance=game.score_of(game.turn), mate=None, line=[], lead=0.0)
    # Asked for two lines, the engine neither shuns draws nor varies its opening.
    for report in Engine().think(game, limit=limit, lines=2):
        best, second = report.lines[0], report.lines[-1]
        yield progress
    end = _played_out(game, best)
    # The search's line stops at a position that it had solved already. A win is shown to its end.
    while best.mate and not end.result and end.ply - game.ply < 2 * abs(best.mate):
        for report in Engine().think(end, limit=limit._replace(nodes=_NODES_TO_GO_ON), lines=2):
            rest = report.lines[0]
            yield progress
        end = _played_out(end, rest)
    chance = chance_of(game, best)
    return Look(
        chance=round(chance, 3),
        mate=best.mate,
        line=worth_showing([*map(str, end.moves[game.ply :])], best.mate),
        lead=round(chance - chance_of(game, second), 3),
    )


def _played_out(game: Game, line: Line) -> Game:
    """The search does not see every draw by repetition, which may cut its line short."""
    for move in line.moves:
        game = game if game.result else game.play(move)
    return game
