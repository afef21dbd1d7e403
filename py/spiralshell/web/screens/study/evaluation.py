"""What the computer thinks, in words and on the board.

Values are for the side to move. Three figures are shown in one order, whoever is to move: the first
side's wins, the draws, and the second side's wins.
"""

from collections.abc import Sequence

import htpy as h

from spiralshell.engine.chances import DRAWN, Chances
from spiralshell.games import Game
from spiralshell.games.look import look_for
from spiralshell.language import tr, trn
from spiralshell.study.book_lines import Listing
from spiralshell.web.board.picture import Badge
from spiralshell.web.seams.actions import Action, ActionWith
from spiralshell.web.widgets import narration
from spiralshell.web.widgets.controls import acting, button
from spiralshell.web.widgets.icons import icon
from spiralshell.web.widgets.seat import token
from spiralshell.web.worker.protocol import MoveValue

FOLLOW, PLAY_OUT = ActionWith("follow", str), Action("play_out")
LINES = 3
EQUAL = 0.005  # moves whose expected results are so close are not told apart

_MOVES_SHOWN_IN_A_LINE = 8
_WON, _DRAWN, _LOST = "★", "=", "▼"


def best_of(values: Sequence[MoveValue]) -> MoveValue:
    """Of moves that are in order. Short of a win, one unproven move leaves the choice unproven."""
    best = values[0]
    if (best["mate"] or 0) > 0 or all(value["is_proven"] for value in values):
        return best
    chances = [*Chances(*best["chances"]).with_doubt()]
    return MoveValue(moves=best["moves"], chances=chances, mate=None, is_proven=False)


def with_book(values: Sequence[MoveValue], book: Listing) -> list[MoveValue]:
    """The page would take very long to match the book's search, so only a proof overrules it."""
    listed = book.by_move

    def revised(value: MoveValue) -> MoveValue:
        capped = min(Chances(*value["chances"]), book.ceiling, key=lambda each: each.expected)
        chances = listed.get(value["moves"][0], capped)
        return value if value["is_proven"] else {**value, "chances": [*chances]}

    def order(value: MoveValue) -> tuple[float, bool]:
        return -_expected(value), not (value["is_proven"] or value["moves"][0] in listed)

    return sorted(map(revised, values), key=order)


def equals(values: Sequence[MoveValue]) -> list[MoveValue]:
    """The estimates that are as good as the best, if they are too many to show as lines."""
    least = _expected(values[0]) - EQUAL if values else 0
    found = [value for value in values if _expected(value) >= least]
    is_estimate = not any(value["is_proven"] for value in found)
    return found if is_estimate and len(found) > LINES else []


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
    is_best = _expected(value) >= _expected(best) - EQUAL
    return Badge(cell, f"{round(100 * _expected(value))}%", "best" if is_best else "plain")


def in_words(value: MoveValue) -> str:
    if mate := value["mate"]:
        if mate > 0:
            return tr("wins in {moves}", moves=mate)
        return tr("loses in {moves}", moves=-mate)
    if value["is_proven"]:
        return tr("draws")
    win, draw, loss = Chances(*value["chances"]).percents
    return tr("wins {win}%, draws {draw}%, loses {loss}%", win=win, draw=draw, loss=loss)


def shares(game: Game, chances: Chances) -> tuple[int, int, int]:
    """The mover's chances, in the order in which they are shown."""
    win, draw, loss = chances.percents
    return (win, draw, loss) if game.turn == game.rules.sides[0] else (loss, draw, win)


def triple(game: Game, chances: Chances) -> str:
    return " · ".join(map(str, shares(game, chances)))


def evaluation_view(
    game: Game, values: Sequence[MoveValue], depth: int, is_on: bool, is_playing: bool
) -> h.Node:
    """There are no values until the computer has something to say."""
    if game.result or not is_on:  # the status line tells of the end
        return h.p("#verdict", data_proven=str(game.result or ""), hidden=True)
    best = best_of(values) if values else None
    proven = _proven(game, best) if best else ""
    chances = Chances(*best["chances"]) if best else DRAWN
    wdl = " ".join(map(str, chances.percents)) if best else None
    label, symbol = (tr("Pause"), "pause") if is_playing else (tr("Play it out"), "play")
    return [
        h.div("#evaluation")[
            h.p("#verdict", data_proven=proven, data_wdl=wdl)[
                bool(proven) and icon("check"), _sentence(game, best) if best else tr("Thinking…")
            ],
            bool(is_playing or (best and best["mate"]))
            and button(label, PLAY_OUT, symbol, "small"),
            bar(game, chances),
        ],
        h.div("#lines")[_lines(game, values)],
        _key(game, depth),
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
    win, draw, loss = shares(game, Chances(*value["chances"]))
    side, other = (narration.side_name(game, each) for each in game.rules.sides)
    return tr(
        "Estimate: {side} {win}%, draw {draw}%, {other} {loss}%.",
        side=side,
        other=other,
        win=win,
        draw=draw,
        loss=loss,
    )


def bar(game: Game, chances: Chances) -> h.Element:
    """Each side's wins in its colour, and the draws in grey."""
    first, second = (look_for(game.rules.name).styles[side].face for side in game.rules.sides)
    win, draw, _ = shares(game, chances)
    return h.svg(".bar", viewBox="0 0 100 1", preserveAspectRatio="none", aria_hidden="true")[
        h.rect(width=100, height=1, fill=second),
        h.rect(".drawn", width=win + draw, height=1),
        h.rect(width=win, height=1, fill=first),
    ]


def _lines(game: Game, values: Sequence[MoveValue]) -> h.Node:
    count = len(equals(values))
    if not count:
        return [_line(game, value) for value in values[:LINES]]
    words = tr("{count} moves are equally good here.", count=count)
    if count == len(values):
        words = tr("All {count} moves are equally good here.", count=count)
    return [_line(game, values[0]), h.p("#equal.note")[words]]


def _line(game: Game, value: MoveValue) -> h.Element:
    words = in_words(value)
    shown = words if value["is_proven"] else triple(game, Chances(*value["chances"]))
    return h.button(".line", type="button", **acting(FOLLOW(value["moves"][0])))[
        token(game.rules.name, game.turn),
        h.span(".unseen")[narration.side_name(game, game.turn), " ", words],
        h.b(aria_hidden="true")[shown],
        h.span(translate="no")[" ".join(value["moves"][:_MOVES_SHOWN_IN_A_LINE])],
    ]


def _key(game: Game, depth: int) -> h.Element:
    first, second = (narration.side_name(game, side) for side in game.rules.sides)
    return h.details("#key.note")[
        h.summary[tr("What the numbers mean")],
        h.p[
            tr(
                "Three numbers are the chances that {first} wins, of a draw, and that {second} "
                "wins. They say how such positions ended when the computer played itself quickly. "
                "People’s games may end differently.",
                first=first,
                second=second,
            )
        ],
        h.p[
            tr(
                "Pick up a piece to see what each move is worth. On the board, a number is for "
                "the side to move, and a draw counts as half a win."
            )
        ],
        h.p[
            tr(
                "Proven: {won}3 wins within 3 moves, {lost}3 loses within 3, and {drawn} draws.",
                won=_WON,
                lost=_LOST,
                drawn=_DRAWN,
            )
        ],
        h.p[tr("Depth {depth}", depth=depth)],
    ]


def _expected(value: MoveValue) -> float:
    return Chances(*value["chances"]).expected
