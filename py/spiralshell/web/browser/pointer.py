"""Mouse and finger on the board: a press is a tap, and a press that travels is a drag."""

import math
from typing import Any

from pyodide.ffi import create_proxy

import js
from spiralshell.web.app import App

_DRAG_PIXELS = 8
_CELL = "#board [data-cell]"
_GHOST_SIZE = 0.11  # of the board's width


class Pointer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._ghost = js.document.getElementById("ghost")
        self._on_move = create_proxy(self._move)
        self._pointer: int | None = None  # the one that holds a piece
        self._origin = ""  # its cell; empty for a piece from the hand
        self._start = (0.0, 0.0)
        self._was_selected = self._is_dragging = self._expects_click = False

    def down(self, event: Any) -> None:
        if event.button or not event.isPrimary:
            return
        self.abandon(event)
        cell = event.target.closest(_CELL)
        self._expects_click = bool(cell)
        if cell:
            self._origin = cell.dataset.cell
            self._was_selected = cell.classList.contains("held")
            if not self._was_selected:
                self._app.act("tap", self._origin)
            if js.document.querySelector(f'{_CELL}.held[data-cell="{self._origin}"]'):
                self._hold(event)
        elif event.target.closest(".seat.to-move .hand"):
            self._origin, self._was_selected = "", False
            self._app.act("cancel")
            self._hold(event)

    def up(self, event: Any) -> None:
        if event.pointerId != self._pointer:
            return
        was_dragging = self._is_dragging
        self.abandon(event)
        if was_dragging:
            below = js.document.elementFromPoint(event.clientX, event.clientY)
            cell = below and below.closest(_CELL)
            target = cell.dataset.cell if cell else ""
            if target != self._origin:
                self._app.act("drop", target)
        elif self._was_selected:
            self._app.act("tap", self._origin)

    def abandon(self, _event: Any) -> None:
        if self._pointer is not None:
            js.removeEventListener("pointermove", self._on_move)
            js.document.documentElement.classList.remove("dragging")
            self._pointer, self._is_dragging = None, False

    def click(self, event: Any) -> None:
        """Screen readers click without pressing first."""
        cell = event.target.closest(_CELL)
        if cell and not (self._expects_click and event.detail):
            self._app.act("tap", cell.dataset.cell)
        self._expects_click = False

    def _hold(self, event: Any) -> None:
        self._pointer, self._start = event.pointerId, (event.clientX, event.clientY)
        js.addEventListener("pointermove", self._on_move)

    def _move(self, event: Any) -> None:
        if event.pointerId != self._pointer:
            return
        x, y = event.clientX, event.clientY
        if not self._is_dragging and math.dist((x, y), self._start) > _DRAG_PIXELS:
            self._lift()
        self._ghost.style.translate = f"{x}px {y}px"

    def _lift(self) -> None:
        token = js.document.querySelector(".seat.to-move .token")
        if token:
            self._is_dragging = True
            width = js.document.getElementById("board").getBoundingClientRect().width
            self._ghost.replaceChildren(token.cloneNode(True))
            self._ghost.style.width = f"{width * _GHOST_SIZE}px"
            js.document.documentElement.classList.add("dragging")
