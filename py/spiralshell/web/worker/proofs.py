"""The worker's answers that tell what is proven: the values of moves, and solved endings."""

from collections.abc import Iterator
from random import Random

from spiralshell.engine import Engine, Limit
from spiralshell.engine.defence import defend, quickest_win
from spiralshell.engine.move_values import move_values
from spiralshell.engine.profile import profile_for
from spiralshell.games import Game
from spiralshell.web.worker.protocol import (
    EndingTurn,
    FindEnding,
    MoveValue,
    MoveValues,
    ValueMoves,
)


def values(engine: Engine, game: Game, task: ValueMoves) -> Iterator[MoveValues]:
    answer, written = MoveValues(depth=0, values=[]), None
    for found in move_values(engine, game, Limit(seconds=task["seconds"]), task["lines"]):
        if found is not written:
            listed = [
                MoveValue(moves=[*map(str, moves)], chances=[*wdl], mate=mate, is_proven=is_proven)
                for moves, wdl, mate, is_proven in found.values
            ]
            answer, written = MoveValues(depth=found.depth, values=listed), found
        yield answer


def ending(like: Game, task: FindEnding) -> EndingTurn:
    plies, random = 2 * task["moves_to_win"] - 1, Random(task["seed"])
    position = profile_for(like.rules.name).won_position(like.position, plies, random)
    return _turn(Game(like.variant, str(position)))


def defence(game: Game) -> EndingTurn:
    return _turn(defend(game))


def _turn(game: Game) -> EndingTurn:
    moves_to_win, best = quickest_win(game) or (None, None)
    return EndingTurn(
        position=str(game.position),
        reply=game.last_move.text if game.last_move else None,
        moves_to_win=moves_to_win,
        best=best.text if best else None,
    )
