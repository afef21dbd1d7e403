"""The page's listeners. Each is made once, on the window, and finds its meaning in `data-`."""

import json
from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

import js
from spiralshell.storage.settings import Switch
from spiralshell.web.app import App
from spiralshell.web.browser import dom, files
from spiralshell.web.browser.ffi import js_object, spawn
from spiralshell.web.browser.platform import DARK_SCHEME, BrowserPlatform, history_bookmark
from spiralshell.web.browser.pointer import Pointer
from spiralshell.web.seams import commands
from spiralshell.web.seams.actions import Action

_TEXT_ENTRY = "textarea, input:not([type=radio], [type=checkbox], [type=file])"
_CELL = "#board [data-cell]"


def listen(app: App, platform: BrowserPlatform) -> None:
    def wake_speaker(event: Any) -> None:
        if event.isTrusted and app.storage.settings.is_on(Switch.SOUND):
            platform.wake_speaker()
        if event.isTrusted and app.storage.settings.is_on(Switch.SPEECH):
            platform.voice.wake()

    pointer = Pointer(app)
    page = Listeners(app, pointer)
    listeners: dict[str, Callable[[Any], object]] = {
        "pointerdown": pointer.down,
        "pointerup": pointer.up,
        "pointercancel": pointer.cancel,
        "contextmenu": pointer.context_menu,
        "mousedown": pointer.swallows,
        "click": page.click,
        "keydown": page.key,
        "change": page.change,
        "input": page.edit,
        "submit": page.submit,
        "cancel": page.close_dialog,
        "paste": page.paste,
        "dragover": page.allow_drop,
        "drop": page.drop,
        "popstate": lambda _: app.navigated(js.location.hash, history_bookmark()),
        "toggle": _show_unfolded,
        "resize": dom.centre_current_move,
        "scrollend": lambda _: app.ui.history.note_scroll(),
        "storage": lambda _: app.storage_changed(),
        "pagehide": lambda _: app.visibility_changed(False),
        "visibilitychange": lambda _: app.visibility_changed(platform.is_visible),
    }
    for name, listener in listeners.items():
        js.addEventListener(name, create_proxy(listener), True)
    for name in ("pointerup", "keydown"):
        js.addEventListener(name, create_proxy(wake_speaker), True)
    DARK_SCHEME.addEventListener("change", create_proxy(lambda _: app.ui.redraw()))
    platform.voice.watch(lambda: app.ui.redraw() if app.ui.dialog else None)  # it may be Settings
    app.play_early_move(**json.loads(js.JSON.stringify(js.earlyMove)))


def closest(event: Any, selector: str) -> Any:
    return hasattr(event.target, "closest") and event.target.closest(selector)


def _show_unfolded(event: Any) -> None:
    if closest(event, ":is(dialog, .panel) details[open]"):
        event.target.scrollIntoView(js_object(block="nearest"))


def _action_of(control: Any) -> Action:
    return Action(control.dataset.action, control.getAttribute("data-value") or "")


class Listeners:
    def __init__(self, app: App, pointer: Pointer) -> None:
        self._app, self._pointer = app, pointer

    def click(self, event: Any) -> None:
        if self._pointer.swallows(event):
            return
        if cell := closest(event, _CELL):
            self._pointer.click_on(cell.dataset.cell, event)
        elif control := closest(event, "#app [data-action]:not(form, input, textarea)"):
            if not control.hasAttribute("aria-disabled"):
                self._app.act(_action_of(control))
        elif link := closest(event, 'a[href^="#"]'):
            if not (event.ctrlKey or event.metaKey or event.shiftKey):
                event.preventDefault()
                self._app.act(Action(commands.GO.name, link.getAttribute("href")))
        elif event.target.tagName == "DIALOG":  # its backdrop
            self._app.act(commands.CLOSE)
        self._pointer.handled()

    def key(self, event: Any) -> None:
        key, app = getattr(event, "key", ""), self._app  # autofill sends key events with no key
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if closest(event, _TEXT_ENTRY):
            if key == "Escape" and not app.ui.dialog:
                app.act(commands.FOCUS_BOARD)
            return
        cell, is_arrow = closest(event, _CELL), key.startswith("Arrow")
        if event.repeat and not is_arrow and key != "Tab":
            pass  # a key held down is a double tap too
        elif cell and key in ("Enter", " "):
            app.act(commands.TAP(cell.dataset.cell))
        elif cell and is_arrow:
            app.act(commands.STEP([key, cell.dataset.cell]))
        elif (is_arrow and closest(event, "[type=radio]")) or not app.press(
            key.lower() if len(key) == 1 else key
        ):
            return
        event.preventDefault()

    def change(self, event: Any) -> None:
        if closest(event, "[type=file]"):
            self._read(event.target.files)
            event.target.value = ""
        elif field := closest(event, "[data-action]:is([type=radio], [type=checkbox])"):
            self._app.act(_action_of(field))

    def edit(self, event: Any) -> None:
        if closest(event, _TEXT_ENTRY) and event.target.hasAttribute("data-action"):
            self._app.act(Action(event.target.dataset.action, event.target.value))

    def submit(self, event: Any) -> None:
        event.preventDefault()
        form = event.target
        fields = {entry[0]: entry[1] for entry in js.FormData.new(form).entries()}
        self._app.act(Action(form.dataset.action, json.dumps(fields)))
        if form.hasAttribute("data-retyped"):  # ready for the next, or to replace a refused one
            field = form.querySelector("input")
            field.value = field.value if self._app.ui.error else ""
            field.select()
        self._pointer.handled()

    def close_dialog(self, event: Any) -> None:
        if event.target.tagName == "DIALOG":  # a file picker sends the same event
            event.preventDefault()
            self._app.act(commands.CLOSE)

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
            spawn(files.read(chosen.item(index), self._app.ui, self._app.receive_file))
