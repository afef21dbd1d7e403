"""Which of the Mill's rules decides a move."""

from typing import cast

from spiralshell.errors import IllegalMove
from spiralshell.games import Game, Move
from spiralshell.games.mill import words
from spiralshell.games.mill.board import PENTAGON, RINGS
from spiralshell.games.mill.notation import points_of
from spiralshell.games.mill.position import MillPosition
from spiralshell.games.mill.rules import closed_lines
from spiralshell.phrases import Phrase
from spiralshell.study.referee import Grounds

_BY_REFUSAL = {
    "game-over": "goal",
    "must-place": "slide-early",
    "not-linked": "corners",
    "no-route": "last-three",
    "no-mill": "mills",
    "not-an-enemy": "mills",
}
# Threes that get taken for mills: round a corner, and three corners in a row.
_LOOKALIKES = [
    *({f"{ring}{(c + i) % 10}" for i in (-1, 0, 1)} for ring in RINGS for c in range(0, 10, 2)),
    *({f"{ring}{corner}" for ring in RINGS} for corner in range(0, 10, 2)),
]


def against(game: Game, move: Move, refusal: IllegalMove) -> Grounds:
    position = cast(MillPosition, game.position)
    if refusal.code == "spent-mill":
        fresh, repeated = _closed(game, move)
        pieces = {*_cells(repeated), move.origin or move.target} - {move.target}
        return Grounds("used-and-new" if fresh else "same-mill", cells=tuple(sorted(pieces)))
    if refusal.code == "shielded":
        enemy = position.mover_and_enemy[1]
        mills = [line for line in PENTAGON.mills_in(enemy) if move.taken in _cells([line])]
        section = "all-in-mills" if PENTAGON.in_mills(enemy) == enemy else "shield"
        return Grounds(section, cells=_cells(mills))
    otherwise = "place" if position.hand_of(game.turn) else "move"
    return Grounds(_BY_REFUSAL.get(refusal.code, otherwise))


def for_move(game: Game, move: Move) -> Grounds:
    fresh, repeated = _closed(game, move)
    remark = game.rules.remark(game.position, move)
    if remark == words.ALL_SHIELDED:
        return Grounds("all-in-mills", remark)
    if remark in (words.REPEATED_MILL, words.SHIELD_BROKEN):
        return Grounds("house-rules", remark, _cells(repeated))
    if remark == words.LONG_MOVE:
        path = set(game.rules.path(game.position, move))
        is_straight = any(path == set(_cells([line])) for line in PENTAGON.lines)
        return Grounds("last-three" if is_straight else "turning", remark)
    if len(fresh) > 1:
        return Grounds("removing", Phrase("Two mills at once remove just one piece."))
    if fresh:
        # Where every mill counts, nothing remembers whether this one was made before.
        option = "repeat" * bool(move.origin and game.rules.settings["repeat"] == "allowed")
        return Grounds("mills", Phrase("It makes a mill, which removes one piece."), option=option)
    after = game.rules.pieces(game.play(move).position)
    for cells in _LOOKALIKES:
        if move.target in cells and all(after.get(cell) == game.turn for cell in cells):
            why = Phrase("But these three are not a mill, so nothing is removed.")
            return Grounds("not-mills", why, tuple(sorted(cells)))
    if move.origin:
        return Grounds("move", Phrase("It slides one step along a line, and makes no mill."))
    return Grounds("place", Phrase("A piece from your hand goes on any empty point."))


def _closed(game: Game, move: Move) -> tuple[list[str], list[str]]:
    origin, target, _ = points_of(PENTAGON, move)
    return closed_lines(cast(MillPosition, game.position), origin, target)


def _cells(lines: list[str]) -> tuple[str, ...]:
    return tuple(sorted({PENTAGON.names[p] for line in lines for p in PENTAGON.lines[line]}))
