"""A move in words that can be followed on a wooden board, whose squares have no numbers."""

from spiralshell.games.retsami.board import CORNERS, HOME
from spiralshell.games.retsami.position import RetsamiPosition
from spiralshell.games.rules import Move
from spiralshell.phrases import Phrase

_LEADER, _LAST = Phrase("leader"), Phrase("last piece")
_BETWEEN = {1: Phrase("second piece"), 2: Phrase("third piece")}


def directions(position: RetsamiPosition, move: Move) -> list[Phrase]:
    own, enemy = position.mover_and_enemy
    target = int(move.target)
    if not move.origin:
        return [Phrase("I put a piece back on starting square {number}.", number=target)]
    origin = int(move.origin)
    piece = _rank(origin, own)
    if move.taken:
        victim = _rank(target, enemy)
        return [Phrase("My {piece} takes your {victim}.", piece=piece, victim=victim)]
    if target == HOME:
        return [Phrase("My {piece} goes Home.", piece=piece)]
    count = target - origin
    if count == 1:
        return [Phrase("My {piece} goes one square forward.", piece=piece)]
    told = [Phrase("My {piece} goes {count} squares forward.", piece=piece, count=count)]
    return told + [Phrase("It stops on the corner.")] * (target in CORNERS)


def _rank(square: int, squares: tuple[int, ...]) -> Phrase:
    ahead = sum(other > square for other in squares)
    if not ahead:
        return _LEADER
    return _LAST if square == min(squares) else _BETWEEN[ahead]
