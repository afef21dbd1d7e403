"""The page's listeners. Each is made once, on the window, and finds its meaning in `data-`."""

import json
from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

import js
from spiralshell.web.app import App
from spiralshell.web.browser import dom, files
from spiralshell.web.browser.ffi import spawn
from spiralshell.web.browser.platform import DARK_SCHEME, BrowserPlatform, history_game_id
from spiralshell.web.browser.pointer import Pointer

_TEXT_ENTRY = "textarea, input:not([type=radio], [type=checkbox], [type=file])"


def listen(app: App, platform: BrowserPlatform) -> None:
    def wake_speaker(event: Any) -> None:
        if event.isTrusted and app.preferences.is_on("sound"):
            platform.wake_speaker()

    page, pointer = Page(app), Pointer(app)
    listeners: dict[str, Callable[[Any], object]] = {
        "pointerdown": pointer.down,
        "pointerup": pointer.up,
        "pointercancel": pointer.abandon,
        "click": page.click,
        "keydown": page.key,
        "change": page.change,
        "input": page.edit,
        "submit": page.submit,
        "cancel": page.close_dialog,
        "paste": page.paste,
        "dragover": page.allow_drop,
        "drop": page.drop,
        "popstate": lambda _: app.navigated(js.location.hash, history_game_id()),
        "resize": lambda _: dom.fit_to_window(),
        "pagehide": lambda _: app.signal("hidden"),
        "visibilitychange": lambda _: app.signal(js.document.visibilityState),
    }
    for name, listener in listeners.items():
        js.addEventListener(name, create_proxy(listener), True)
    js.addEventListener("click", create_proxy(pointer.click), True)
    for name in ("pointerup", "keydown"):
        js.addEventListener(name, create_proxy(wake_speaker), True)
    DARK_SCHEME.addEventListener("change", create_proxy(lambda _: app.signal("redraw")))


def closest(event: Any, selector: str) -> Any:
    return hasattr(event.target, "closest") and event.target.closest(selector)


class Page:
    def __init__(self, app: App) -> None:
        self._app = app

    def click(self, event: Any) -> None:
        if control := closest(event, "[data-action]"):
            if not control.hasAttribute("aria-disabled"):
                self._app.act(control.dataset.action, control.getAttribute("data-value") or "")
        elif link := closest(event, 'a[href^="#"]'):
            if not (event.ctrlKey or event.metaKey or event.shiftKey):
                event.preventDefault()
                self._app.act("go", link.getAttribute("href"))
        elif event.target.tagName == "DIALOG":  # its backdrop
            self._app.act("close")

    def key(self, event: Any) -> None:
        key = getattr(event, "key", "")  # autofill sends key events that have none
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if closest(event, _TEXT_ENTRY):
            if key == "Escape" and not self._app.dialog:
                self._app.act("focus_board")
            return
        cell = closest(event, "#board [data-cell]")
        if cell and key in ("Enter", " "):
            self._app.act("tap", cell.dataset.cell)
        elif cell and key.startswith("Arrow"):
            self._app.signal("step", f"{key} {cell.dataset.cell}")
        elif (closest(event, "[type=radio]") and key.startswith("Arrow")) or not self._app.press(
            key.lower() if len(key) == 1 else key
        ):
            return
        event.preventDefault()

    def change(self, event: Any) -> None:
        if closest(event, "[type=file]"):
            self._read(event.target.files)
            event.target.value = ""
        elif field := closest(event, "[data-change]"):
            self._app.act(field.dataset.change, field.value)

    def edit(self, event: Any) -> None:
        if field := closest(event, "[data-input]"):
            self._app.act(field.dataset.input, field.value)

    def submit(self, event: Any) -> None:
        event.preventDefault()
        fields = {entry[0]: entry[1] for entry in js.FormData.new(event.target).entries()}
        self._app.act(event.target.dataset.submit, json.dumps(fields))

    def close_dialog(self, event: Any) -> None:
        if event.target.tagName == "DIALOG":  # a file picker sends the same event
            event.preventDefault()
            self._app.act("close")

    def paste(self, event: Any) -> None:
        if closest(event, _TEXT_ENTRY):
            return
        if text := event.clipboardData.getData("text/plain"):
            self._app.receive_file(text)
        else:
            self._read(event.clipboardData.files)

    def allow_drop(self, event: Any) -> None:
        if "Files" in list(event.dataTransfer.types):
            event.preventDefault()

    def drop(self, event: Any) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            self._read(event.dataTransfer.files)

    def _read(self, chosen: Any) -> None:
        for index in range(chosen.length):
            spawn(files.read(chosen.item(index), self._app))
