"""Putting markup on the page, and the little that markup cannot say."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

from pyodide.ffi import create_proxy

import js
from spiralshell.web.browser.ffi import js_object

_REDUCED_MOTION = js.matchMedia("(prefers-reduced-motion: reduce)")
_QUICKEST_GLIDE, _SLOWEST_GLIDE = 180, 480  # milliseconds
_FLIGHT = 750

_opener: Any = None  # what had the focus before a dialog took it
_current_move: Any = None


def show(markup: str) -> None:
    global _opener, _current_move
    document = js.document
    focused = document.activeElement
    js.morphApp(markup)
    dialog = document.querySelector("dialog")
    if dialog and not dialog.open:
        _opener = _opener or focused
        dialog.showModal()
    elif _opener and not dialog:
        focused, _opener = _opener, None
    if focused and focused != document.body and document.activeElement == document.body:
        _refocus(focused)
    current = document.querySelector("#moves [aria-current]")
    if current and current != _current_move:
        js.requestAnimationFrame(_centre_soon)  # after the board is drawn: one layout, not two
    _current_move = current


def board_slot() -> Any:
    return js.document.getElementById("board")


def _refocus(lost: Any) -> None:
    """On the same element if it only moved; else on its replacement, or on what held it."""
    action = lost.getAttribute("data-action") or "none"
    wanted = (f'[data-action="{action}"]', "#dialog-body", '#board [tabindex="0"]', "main")
    for element in (lost, *map(js.document.querySelector, wanted)):
        if element and js.document.activeElement == js.document.body:
            element.focus(js_object(preventScroll=True))


def centre_current_move(_event: object) -> None:
    """In its list. `scrollIntoView` would move the page as well."""
    if move := _current_move:
        moves = js.document.getElementById("moves")
        moves.scrollTo(
            move.offsetLeft - (moves.clientWidth - move.offsetWidth) / 2,
            move.offsetTop - (moves.clientHeight - move.offsetHeight) / 2,
        )


_centre_soon = create_proxy(centre_current_move)


def focus(selector: str) -> None:
    if element := js.document.querySelector(selector):
        element.focus(js_object(preventScroll=selector == "main"))
        if selector == "main":
            js.scrollTo(0, 0)
        elif element.tagName == "SUMMARY":
            element.scrollIntoView()


def glide(selector: str, offsets: Sequence[tuple[int, int]]) -> None:
    """A single offset is a piece that arrives from the hand: it drops into place."""
    element = js.document.querySelector(selector)
    if not element or _REDUCED_MOTION.matches:
        return
    distances = [0.0, *accumulate(math.dist(*leg) for leg in pairwise(offsets))]
    if len(offsets) == 1:
        frames = js_object(transform=["scale(1.7)", "scale(1)"], opacity=[0, 1])
    else:
        frames = js_object(
            transform=[f"translate({x}px, {y}px)" for x, y in offsets],
            offset=[distance / distances[-1] for distance in distances],
        )
    duration = min(_SLOWEST_GLIDE, _QUICKEST_GLIDE + distances[-1] / 5)
    element.animate(frames, js_object(duration=duration, easing="ease-out"))


def fly(selector: str, destination: str) -> None:
    """A taken piece, which is otherwise unseen, jumps up and leaves the board for its pile."""
    piece, pile = js.document.querySelector(selector), js.document.querySelector(destination)
    if not (piece and pile) or _REDUCED_MOTION.matches:
        return
    place, goal = piece.getScreenCTM(), pile.getBoundingClientRect()
    x, y = (goal.x + goal.width / 2 - place.e) / place.a, (goal.y + 12 - place.f) / place.a
    steps = ["0, 0) scale(1", "0, -30px) scale(1.5", f"{x}px, {y}px) scale(0.6"]
    frames = js_object(
        transform=[f"translate({step})" for step in steps], opacity=[1, 1, 1], offset=[0, 0.35, 1]
    )
    piece.animate(frames, js_object(duration=_FLIGHT, easing="ease-in-out"))
