"""The layout of every screen with a live board."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import htpy as h
from markupsafe import Markup

from spiralshell import language
from spiralshell.games import Result
from spiralshell.games.look import look_for
from spiralshell.language import say, tr
from spiralshell.web.views import frame
from spiralshell.web.views.seat import Seat, seat_view
from spiralshell.web.views.widgets import button

if TYPE_CHECKING:
    from spiralshell.web.board_screen import BoardScreen
    from spiralshell.web.cell_screen import CellScreen


def layout(
    screen: "CellScreen",
    board: h.Node,
    seats: Sequence[h.Node],
    status: str,
    message: h.Node,
    panel: h.Node,
    controls: h.Node,
    style: str,
) -> h.Element:
    """`seats` is the near one, then the far one. A complaint takes the place of `message`."""
    app = screen.app
    return h.main("#stage", class_=style or None, tabindex=-1)[
        h.h1(".unseen")[screen.title()],
        seats[1],
        h.div(".board-frame")[board],
        seats[0],
        h.div(".panel")[
            h.p("#status", role="status")[status],
            h.div("#message")[
                frame.complaint(app.complaint) if app.complaint and not app.dialog else message
            ],
            panel,
        ],
        h.div(".controls", role="group", aria_label=tr("Actions"))[controls],
    ]


def stage(
    screen: "BoardScreen",
    *,
    status: str,
    controls: h.Node,
    message: h.Node = None,
    panel: h.Node = None,
    seats: Sequence[Seat] = (),
    result: Result | None = None,
    style: str = "study",
) -> h.Element:
    game, picker = screen.shown, screen.picker
    rules = game.rules
    picture = screen.picture()
    seats = seats or [Seat(side, is_to_move=side == game.turn) for side in rules.sides]
    strips = [
        seat_view(seat, rules, picture.position, place)
        for seat, place in zip(seats, ("near", "far"), strict=True)
    ]
    if picker.cells:
        cancel = button(tr("Cancel"), "cancel", symbol="close", style="small")
        message = h.p(".advice")[say(picker.advice), " ", cancel]
    legend = look_for(rules.name).legend(game.position)
    extras = [
        h.p(".note.legend")[say(legend[0])] if legend else None,
        _entry(screen.moves_typed, language.current()),
    ]
    board = screen.board(picture, result or game.result)
    return layout(screen, board, strips, status, message, [panel, extras], controls, style)


def steppers(can_go_back: bool, can_go_forward: bool) -> list[Markup]:
    return [
        button(tr("First move"), "first", symbol="first", style="bare wide", enabled=can_go_back),
        button(tr("Previous move"), "back", symbol="back", style="bare", enabled=can_go_back),
        button(tr("Next move"), "forward", symbol="forward", style="bare", enabled=can_go_forward),
        button(tr("Latest move"), "last", symbol="last", style="bare wide", enabled=can_go_forward),
    ]


@lru_cache(maxsize=2)
def _entry(moves_typed: int, _language: str) -> Markup:
    """The field's id changes with each move typed, which empties it."""
    return Markup(
        h.form("#entry.entry", data_submit="type_move")[
            h.input(
                id=f"typed-{moves_typed}",
                name="move",
                type="text",
                placeholder=tr("Type a move"),
                aria_label=tr("Type a move"),
                autocomplete="off",
                autocapitalize="off",
                spellcheck="false",
                maxlength=20,
                data_draft=True,
            ),
            button(tr("Read the position"), "read_position", style="for-readers"),
            button(tr("Read the last move"), "read_last_move", style="for-readers"),
        ]
    )
