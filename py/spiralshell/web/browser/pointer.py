"""Mouse and finger on the board: taps, drags, and drawing by the right button or a long press."""

import math
from typing import Any, Literal

from pyodide.ffi import create_proxy

import js
from spiralshell.games import Game
from spiralshell.web.app import App
from spiralshell.web.board.controller import FINISH_SKETCH, SKETCH, BoardController
from spiralshell.web.seams.actions import Action
from spiralshell.web.seams.commands import CANCEL, DROP, TAP
from spiralshell.web.seams.platform import Cancel
from spiralshell.web.shell.double_tap import DoubleTapGuard, Press
from spiralshell.web.widgets.seat import token

_DRAG_PIXELS = 8
_LONG_PRESS_SECONDS = 0.6
_RIGHT_BUTTON = 2
_CELL = "#board [data-cell]"
_TARGET = "[data-cell], [data-action]:not(form), a, input, textarea, label, summary"
_GHOST_SIZE = 0.11  # of the board's width


class Pointer:
    def __init__(self, app: App) -> None:
        self._app, self._guard = app, DoubleTapGuard()
        self._ghost = js.document.getElementById("ghost")
        self._on_move = create_proxy(self._move)
        self._pointer: int | None = None  # the one that is being followed
        self._board: BoardController | None = None  # which it pressed
        self._gesture: Literal["press", "hold", "drag", "draw"] = "press"
        self._origin = self._reached = ""  # cells; the first is empty for a piece from the hand
        self._start = (0.0, 0.0)
        self._cancel_long_press: Cancel = lambda: None
        self._seen: Game | None = None  # as the last press left it
        self._taps_on_release = self._expects_click = self._is_echo = False

    def down(self, event: Any) -> None:
        if not event.isPrimary:
            return
        self._abandon()
        board, cell = self._app.board, _cell_of(event.target)
        if event.button == _RIGHT_BUTTON and cell:
            self._follow(event, cell)
            self._begin_drawing()
        if event.button:
            return
        if cell and board and board.game is not self._seen:
            self._guard.forget()  # a reply came between the two presses
        self._is_echo = self._guard.is_echo(_press(event, board), event.timeStamp / 1000)
        self._expects_click, hand = bool(cell), event.target.closest("[data-hand]")
        if board and cell:
            self._press_cell(event, board, cell)
        elif board and hand and hand.dataset.hand == board.side:
            self._app.act(CANCEL)
            self._follow(event, "")

    def _press_cell(self, event: Any, board: BoardController, cell: str) -> None:
        if cell == board.held:
            self._follow(event, cell, taps_on_release=not self._is_echo)
            return
        if self._is_echo:
            return
        # A finger may be about to draw, unless it ends a move. Outside a study, one that rests on
        # a piece is only making up its mind.
        picks_up = board.can_pick_up(cell)
        may_draw = event.pointerType != "mouse" and bool(
            event.target.closest(".study") if picks_up else not board.held
        )
        waits = may_draw and not picks_up
        if not waits:
            self._app.act(TAP(cell))
        if waits or cell == board.held:
            self._follow(event, cell, taps_on_release=waits)
            if may_draw:
                later = self._app.ui.platform.later
                self._cancel_long_press = later(_LONG_PRESS_SECONDS, self._long_press)

    def up(self, event: Any) -> None:
        if event.pointerId == self._pointer:
            gesture = self._gesture
            self._let_go()
            if gesture == "draw":
                self._act_on_board(FINISH_SKETCH)
            elif gesture == "drag":
                # The reply may have taken the piece from under the finger.
                if (target := _cell_under(event)) != self._origin and self._carries_piece:
                    self._act_on_board(DROP(target))
            elif self._taps_on_release:
                self._act_on_board(TAP(self._origin))
            if gesture in ("drag", "draw"):
                self._guard.forget()
        self.handled()

    def cancel(self, _event: Any) -> None:
        self._abandon()
        self._guard.forget()

    def context_menu(self, event: Any) -> None:
        if self._gesture == "draw" or event.target.closest("#board"):
            event.preventDefault()

    def swallows(self, event: Any) -> bool:
        """Stops the mouse events of an echo, which would move the focus or work a control."""
        if is_swallowed := bool(self._is_echo and event.detail):
            event.preventDefault()
        return is_swallowed

    def handled(self) -> None:
        self._guard.shown(js.performance.now() / 1000)
        self._seen = board.game if (board := self._app.board) else None

    def click_on(self, cell: str, event: Any) -> None:
        """Screen readers click without pressing first."""
        if not (self._expects_click and event.detail):
            self._app.act(TAP(cell))
        self._expects_click = False

    @property
    def _carries_piece(self) -> bool:
        board = self._board
        return bool(board and board.side and (board.held or "") == self._origin)

    def _act_on_board(self, action: Action) -> None:
        """Back, or a key, may have changed the screen since the press."""
        if self._app.board is self._board:
            self._app.act(action)

    def _follow(self, event: Any, origin: str, *, taps_on_release: bool = False) -> None:
        self._pointer, self._start = event.pointerId, (event.clientX, event.clientY)
        self._board = self._app.board
        self._origin, self._taps_on_release = origin, taps_on_release
        js.addEventListener("pointermove", self._on_move)

    def _let_go(self) -> None:
        if self._pointer is not None:
            self._cancel_long_press()
            js.removeEventListener("pointermove", self._on_move)
            js.document.documentElement.classList.remove("dragging")
            self._pointer, self._gesture = None, "press"

    def _abandon(self) -> None:
        if self._gesture == "draw":
            self._act_on_board(SKETCH([]))
        self._let_go()

    def _long_press(self) -> None:
        """Where a tap would play, it still does, unless the finger goes on to another cell."""
        if self._board and self._board.answers(self._origin):
            self._gesture = "hold"
        else:
            self._begin_drawing()

    def _begin_drawing(self) -> None:
        self._gesture, self._reached = "draw", self._origin
        self._act_on_board(SKETCH([self._origin]))

    def _move(self, event: Any) -> None:
        x, y = event.clientX, event.clientY
        if event.pointerId != self._pointer:
            return
        if self._gesture == "hold" and _cell_under(event) not in ("", self._origin):
            if self._carries_piece:
                self._act_on_board(CANCEL)
            self._begin_drawing()
        if self._gesture == "draw":
            if (cell := _cell_under(event)) not in ("", self._reached):
                self._reached = cell
                self._act_on_board(SKETCH([self._origin, cell]))
        elif self._gesture == "press" and math.dist((x, y), self._start) > _DRAG_PIXELS:
            self._cancel_long_press()
            self._begin_dragging()
        self._ghost.style.translate = f"{x}px {y}px"

    def _begin_dragging(self) -> None:
        board = self._board
        if board and board is self._app.board and board.side and self._carries_piece:
            self._gesture = "drag"
            width = js.document.getElementById("board").getBoundingClientRect().width
            self._ghost.innerHTML = str(token(board.game.rules.name, board.side))
            self._ghost.style.width = f"{width * _GHOST_SIZE}px"
            js.document.documentElement.classList.add("dragging")


def _cell_of(element: Any) -> str:
    cell = element and element.closest(_CELL)
    return str(cell.dataset.cell) if cell else ""


def _cell_under(event: Any) -> str:
    return _cell_of(js.document.elementFromPoint(event.clientX, event.clientY))


def _press(event: Any, board: BoardController | None) -> Press:
    target, x, y = event.target.closest(_TARGET), event.clientX, event.clientY
    if event.target.closest("#board"):
        # A closing card may have moved the board, and brought another cell under the finger.
        return Press(x, y, _cell_of(target), is_on_board=bool(board and board.side))
    if not target:
        return Press(x, y, "")
    if target.matches("[data-action]:not(textarea, [type=text])"):
        name = str([target.getAttribute(f"data-{key}") for key in ("action", "value")])
        return Press(x, y, name, target.hasAttribute("data-repeats"))
    is_text = target.matches("textarea, [type=text]")  # where a double click selects a word
    return Press(x, y, target.id + target.textContent * (not is_text), is_text)
