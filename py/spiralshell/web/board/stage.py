"""The layout of every screen with a live board."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import htpy as h
from markupsafe import Markup

from spiralshell.games import Game, Position, Result, Rules
from spiralshell.language import tr, trn
from spiralshell.phrases import Phrase
from spiralshell.web.board.drawing import FONT, VIEW_BOX, marks_of
from spiralshell.web.board.picture import Picture
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import Action, form_action
from spiralshell.web.shell.frame import alert, notices_view
from spiralshell.web.shell.notices import Notice
from spiralshell.web.widgets.cache import cached_view
from spiralshell.web.widgets.controls import button, form
from spiralshell.web.widgets.seat import PlayerBar, seat_view

TYPE_MOVE, NEXT_MARK = form_action("type_move"), Action("next_mark")


class BoardState(NamedTuple):
    game: Game
    picture: Picture
    advice: Phrase | None = None  # what to tap next
    error: Phrase | None = None
    is_turned: bool = False
    notices: Mapping[str, Notice] = {}


def stage(
    board: BoardState,
    title: str,
    *,
    controls: h.Node,
    task: h.Node = None,
    status: h.Node = None,
    message: h.Node = None,
    panel: h.Node = None,
    moves: h.Node = None,
    bars: Sequence[PlayerBar] = (),
    result: Result | None = None,
    style: str = "study",
) -> h.Element:
    """`bars` is the near one, then the far one, until the board is turned.

    `task` or `status` holds a `status_line`. A task takes the far seat's place, above the board.
    A `seatless` stage takes no moves.
    """
    game, picture, has_seats = board.game, board.picture, "seatless" not in style
    near, far = bars or [PlayerBar(side, is_to_move=side == game.turn) for side in game.rules.sides]
    colour = tr(game.rules.side_names[near.side])
    if task and near.name not in ("", colour):  # there is no first move to show whose it is
        near = near._replace(note=colour)
    if board.is_turned:
        near, far = far, near
    seats = [
        has_seats and seat_view(bar, game, picture.position, place)
        for bar, place in ((near, "near"), (far, "far"))
    ]
    marks = len(marks_of(game.rules.name, picture.position)) * has_seats
    used = marks and trn("{count} used mill", "{count} used mills", marks)
    return h.main("#stage", class_=style, tabindex=-1)[
        h.h1(".unseen")[title],
        h.div(".task")[task] if task else seats.pop(),
        h.div(".board-frame")[
            _slot(game.rules, game.position, result or game.result, board.is_turned),
            button(used, NEXT_MARK, "lock", "small marks", repeats=True) if used else None,
        ],
        h.div(".seats")[seats],
        h.div(".panel", tabindex=0)[
            status,
            _advice_of(board),
            h.div("#message")[message],
            notices_view(board.notices),
            panel,
            has_seats and _entry(),
        ],
        h.div(".history")[moves] if moves else None,
        h.div(".controls", role="group", aria_label=tr("Actions"))[controls],
    ]


@cached_view(1)
def _slot(rules: Rules[Any], position: Position, result: Result | None, is_turned: bool) -> Markup:
    """The board fills it. `position` is the real one; the picture's may include half a move."""
    return Markup(
        h.svg(
            "#board",
            class_={"turned": is_turned},
            viewBox=VIEW_BOX,
            font_family=FONT,
            role="application",
            translate="no",
            aria_label=tr("{game} board. Arrow keys move, Enter chooses.", game=tr(rules.title)),
            data_game=rules.variant,
            data_position=str(position),
            data_result=str(result or ""),
        )
    )


def status_line(text: h.Node) -> h.Element:
    return h.p("#status", role="status")[text]


def _advice_of(board: BoardState) -> h.Node:
    """What the board itself has to say. It stands beside the screen's message."""
    picture = board.picture
    if board.error:
        return h.div("#advice")[alert(board.error)]
    text = picture.lit.text if picture.lit else board.advice
    if picture.selected and picture.risky - picture.pieces.keys() and not picture.lit:
        text = Phrase("Now tap where it should go. A red triangle means danger!")
    is_removing = picture.position != board.game.position
    is_half_made = bool(picture.selected or picture.pending)
    style = "praise" if is_removing else "remark" if picture.lit else "idle" * (not is_half_made)
    return _advice(tr(text) if text else "", style, is_half_made)


@cached_view(32)
def _advice(text: str, style: str, is_half_made: bool) -> Markup:
    cancel = is_half_made and button(tr("Cancel"), commands.CANCEL, "close", "small bare")
    return Markup(h.div("#advice")[text and h.p(class_=["advice", style])[text, cancel]])


def turn_button(board: BoardState) -> Markup:
    return button(tr("Turn the board"), commands.TURN_BOARD, "turn", pressed=board.is_turned)


def steppers(can_go_back: bool, can_go_on: bool) -> list[Markup]:
    return [
        button(tr("First move"), commands.FIRST, "first", "bare wide", enabled=can_go_back),
        button(
            tr("Previous move"), commands.BACK, "back", "bare", enabled=can_go_back, repeats=True
        ),
        button(
            tr("Next move"), commands.FORWARD, "forward", "bare", enabled=can_go_on, repeats=True
        ),
        button(tr("Latest move"), commands.LAST, "last", "bare wide", enabled=can_go_on),
    ]


@cached_view(1)
def _entry() -> Markup:
    label = tr("Type a move")
    return Markup(
        form(TYPE_MOVE, id="entry", class_="entry", data_retyped=True)[
            h.input(
                "#typed",
                name="move",
                type="text",
                placeholder=label,
                aria_label=label,
                autocomplete="off",
                autocapitalize="off",
                spellcheck="false",
                maxlength=20,
                data_draft=True,
            ),
            button(tr("Read the position"), commands.READ_POSITION, style="for-readers"),
            button(tr("Read the last move"), commands.READ_LAST_MOVE, style="for-readers"),
        ]
    )
