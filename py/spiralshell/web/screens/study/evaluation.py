"""What the computer thinks, in words and on the board. Every number is for the side to move."""

from collections.abc import Sequence

import htpy as h

from spiralshell.games import Game
from spiralshell.games.look import look_for
from spiralshell.language import tr, trn
from spiralshell.web.board.picture import Badge
from spiralshell.web.seams.actions import Action, ActionWith
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import acting, button
from spiralshell.web.widgets.icons import icon
from spiralshell.web.widgets.seat import token
from spiralshell.web.worker.protocol import MoveValue, MoveValues

FOLLOW, PLAY_OUT = ActionWith("follow", str), Action("play_out")
LINES = 3

_MOVES_SHOWN_IN_A_LINE = 8
_WON, _DRAWN, _LOST = "★", "=", "▼"


def best_of(values: Sequence[MoveValue]) -> MoveValue:
    """Of moves that are in order. Short of a win, one unproven move leaves the choice unproven."""
    best = values[0]
    if best["chance"] == 1 or all(value["is_proven"] for value in values):
        return best
    return MoveValue(moves=best["moves"], chance=best["chance"], mate=None, is_proven=False)


def by_next_cell(
    game: Game, values: Sequence[MoveValue], tapped: tuple[str, ...]
) -> dict[str, MoveValue]:
    """The best that can come of each cell that may be tapped next, the best cell first."""
    groups: dict[str, list[MoveValue]] = {}
    for value in values:
        move = game.rules.read_move(value["moves"][0])
        if move.cells[: len(tapped)] == tapped and (tapped or not move.origin):
            groups.setdefault(move.cells[len(tapped)], []).append(value)
    return {cell: best_of(group) for cell, group in groups.items()}


def badge(cell: str, value: MoveValue, best: MoveValue) -> Badge:
    if mate := value["mate"]:
        sign = _WON if mate > 0 else _LOST
        return Badge(cell, f"{sign}{abs(mate)}", "win" if mate > 0 else "loss")
    if value["is_proven"]:
        return Badge(cell, _DRAWN, "draw")
    is_best = value["moves"][0] == best["moves"][0]
    return Badge(cell, f"{_percent(value)}%", "best" if is_best else "plain")


def in_words(value: MoveValue) -> str:
    if mate := value["mate"]:
        if mate > 0:
            return tr("wins in {moves}", moves=mate)
        return tr("loses in {moves}", moves=-mate)
    return tr("draws") if value["is_proven"] else tr("about {percent}%", percent=_percent(value))


def evaluation_view(game: Game, found: MoveValues | None, is_on: bool, is_playing: bool) -> h.Node:
    """`found` is None until the computer has something to say."""
    if game.result or not is_on:  # the status line tells of the end
        return h.p("#verdict", data_proven=str(game.result or ""), hidden=True)
    values = found["values"] if found else []
    best = best_of(values) if values else None
    proven = _proven(game, best) if best else ""
    label, symbol = (tr("Pause"), "pause") if is_playing else (tr("Play it out"), "play")
    return [
        h.div("#evaluation")[
            h.p("#verdict", data_proven=proven)[
                bool(proven) and icon("check"), _sentence(game, best) if best else tr("Thinking…")
            ],
            bool(is_playing or (best and best["mate"]))
            and button(label, PLAY_OUT, symbol, "small"),
            _bar(game, best["chance"] if best else 0.5),
        ],
        h.div("#lines")[[_line(game, value) for value in values[:LINES]]],
        _key(game, found["depth"] if found else 0),
    ]


def _proven(game: Game, value: MoveValue) -> str:
    if mate := value["mate"]:
        return game.turn if mate > 0 else game.rules.opponent(game.turn)
    return "draw" if value["is_proven"] else ""


def _sentence(game: Game, value: MoveValue) -> str:
    if mate := value["mate"]:
        return trn(
            "Proven: {side} wins in {count} move.",
            "Proven: {side} wins within {count} moves.",
            abs(mate),
            side=narration.side_name(game, _proven(game, value)),
        )
    if value["is_proven"]:
        return tr("Proven: a draw, with best play.")
    side = narration.side_name(game, game.turn)
    return tr("Estimate: {percent}% for {side}.", percent=_percent(value), side=side)


def _bar(game: Game, chance: float) -> h.Element:
    """The first side is always on the left, so that the bar stays still from move to move."""
    sides = game.rules.sides
    first, second = (look_for(game.rules.name).styles[side].face for side in sides)
    width = round(100 * (chance if game.turn == sides[0] else 1 - chance))
    return h.svg(".bar", viewBox="0 0 100 1", preserveAspectRatio="none", aria_hidden="true")[
        h.rect(width=100, height=1, fill=second), h.rect(width=width, height=1, fill=first)
    ]


def _line(game: Game, value: MoveValue) -> h.Element:
    return h.button(".line", type="button", **acting(FOLLOW(value["moves"][0])))[
        token(game.rules.name, game.turn),
        h.b[h.span(".unseen")[narration.side_name(game, game.turn), " "], in_words(value)],
        h.span(translate="no")[" ".join(value["moves"][:_MOVES_SHOWN_IN_A_LINE])],
    ]


def _key(game: Game, depth: int) -> h.Element:
    side = narration.side_name(game, game.turn)
    return h.details("#key.note")[
        h.summary[tr("All numbers are for {side}.", side=side)],
        h.p[tr("Pick up a piece to see what each move is worth.")],
        h.p[
            tr(
                "Proven: {won}3 wins within 3 moves, {lost}3 loses within 3, and {drawn} draws.",
                won=_WON,
                lost=_LOST,
                drawn=_DRAWN,
            )
        ],
        h.p[tr("A percentage is the computer’s guess at the chances. A draw counts as half.")],
        h.p[tr("Depth {depth}", depth=depth)],
    ]


def _percent(value: MoveValue) -> int:
    return round(100 * value["chance"])
