"""Which of Retsami's rules decides a move."""

from spiralshell.errors import IllegalMove
from spiralshell.games import Game, Move
from spiralshell.games.retsami.board import CORNERS
from spiralshell.phrases import Phrase
from spiralshell.study.referee import Grounds

_LAST_ENTRY_ON_THE_SHEET = 8


def against(game: Game, move: Move, refusal: IllegalMove) -> Grounds:
    if refusal.code == "game-over":
        return Grounds("goal")
    if not move.origin:
        return Grounds("re-enter")
    match refusal.code:
        case "one-corner":
            return Grounds("one-corner", cells=_corners(int(move.origin) + 1, int(move.target) - 1))
        case "way-blocked" | "occupied":
            section = "in-between" if move.taken else "jump"
            return Grounds(section, cells=(str(refusal.values["cell"]),))
        case "backwards":
            return Grounds("backwards")
        case "not-ahead":
            return Grounds("only-ahead")
    return Grounds("take" if move.taken else "advance")


def for_move(game: Game, move: Move) -> Grounds:
    target = int(move.target)
    if not move.origin and target > _LAST_ENTRY_ON_THE_SHEET:
        return Grounds("whole-row", Phrase("With this option, the whole first row is open."))
    if not move.origin:
        return Grounds("re-enter", Phrase("A taken piece may come back on a free starting square."))
    if remark := game.rules.remark(game.position, move):
        return Grounds("walls", remark)
    if move.taken:
        return Grounds("take", Phrase("That piece is ahead, in a clear, straight line."))
    corners = _corners(int(move.origin), target)
    if len(corners) > 1:
        why = Phrase("Starting or stopping on a corner is not going round it.")
        return Grounds("on-a-corner", why, corners)
    if _corners(int(move.origin) + 1, target - 1):
        return Grounds("one-corner", cells=corners)
    return Grounds("advance", Phrase("It goes forward, and nothing is in the way."))


def _corners(first: int, last: int) -> tuple[str, ...]:
    return tuple(str(corner) for corner in CORNERS if first <= corner <= last)
