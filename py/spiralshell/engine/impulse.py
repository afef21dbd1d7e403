"""How a beginner moves: with a plan of their own, and no thought for the reply."""

from collections.abc import Callable
from random import Random
from typing import Any

from spiralshell.games import Game, Move, Position, Rules
from spiralshell.games.mill.board import NEIGHBOURS, POINTS
from spiralshell.games.mill.position import MillPosition
from spiralshell.games.retsami.board import CORNERS
from spiralshell.games.retsami.position import RetsamiPosition


def impulsive_move(game: Game, blindness: float, random: Random) -> Move | None:
    """Win if possible, take if it notices, or else look busy. None if it sees danger."""
    rules, position, moves = game.rules, game.position, game.legal_moves
    if win := _winning_move(rules, position):
        return win
    blind = random.random() < blindness
    noticed = [move for move in moves if bool(move.taken) != blind] or list(moves)
    appeal = _APPEALS.get(rules.name)
    weights = [appeal(position, move) for move in noticed] if appeal else None
    move = random.choices(noticed, weights)[0]
    return move if blind or not _winning_move(rules, rules.after(position, move)) else None


def _winning_move(rules: Rules[Any], position: Position) -> Move | None:
    for move in sorted(rules.moves(position)):
        result = rules.victory(rules.after(position, move))
        if result and result.winner == position.turn:
            return move
    return None


def _hurry_along_the_way(position: RetsamiPosition, move: Move) -> float:
    if move.origin is None:
        return 2
    distance = int(move.target) - int(move.origin)
    return distance * (3 if int(move.target) in CORNERS else 1)


def _keep_pieces_together(position: MillPosition, move: Move) -> float:
    own = position.mover_and_enemy[0] & ~(1 << POINTS[move.origin] if move.origin else 0)
    return 4 if NEIGHBOURS[POINTS[move.target]] & own else 1


_APPEALS: dict[str, Callable[[Any, Move], float]] = {
    "retsami": _hurry_along_the_way,
    "mill": _keep_pieces_together,
}
