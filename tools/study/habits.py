"""Habits that a player might have. Each narrows the moves that the engine may choose from."""

from collections.abc import Callable

from spiralshell.games import Game, Move

Habit = Callable[[Game, Move], bool]


def takes(game: Game, move: Move) -> bool:
    return move.taken is not None


def never_comes_back(game: Game, move: Move) -> bool:
    return move.origin is not None


def comes_back_at_once(game: Game, move: Move) -> bool:
    """Taking is still allowed."""
    is_waiting = game.rules.in_hand(game.position, game.turn)
    return not is_waiting or move.origin is None or move.taken is not None


def moves_only_the_leader(game: Game, move: Move) -> bool:
    """Taking and coming back are still allowed."""
    own = [cell for cell, side in game.rules.pieces(game.position).items() if side == game.turn]
    return move.origin is None or move.taken is not None or move.origin == max(own, key=int)


def chases_mills(game: Game, move: Move) -> bool:
    """While placing, closes or threatens a mill whenever it can."""
    if move.origin or move.taken:
        return True
    after = game.rules.after(game.position, move)._replace(turn=game.turn)
    return any(next_move.taken for next_move in game.rules.moves(after))


HABITS: dict[str, tuple[Habit, ...]] = {
    "retsami": (takes, never_comes_back, comes_back_at_once, moves_only_the_leader),
    "mill": (chases_mills,),
}
