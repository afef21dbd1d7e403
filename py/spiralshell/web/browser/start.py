"""Starts the app in the page."""

import gc
import json

import js
from spiralshell.web.app import App
from spiralshell.web.browser import events, late, offline
from spiralshell.web.browser.ffi import spawn
from spiralshell.web.browser.platform import BrowserPlatform, history_bookmark

# The worker and the other downloads would compete with the first drawing of the board.
_WORKER_DELAY = 0.05
_OFFLINE_DELAY = 0.5


def start() -> None:
    folders = json.loads(js.document.getElementById("release").textContent)["folders"]
    archives = late.install(folders["app"], folders["runtime"])
    platform = BrowserPlatform()
    app = App(platform, js.location.hash, history_bookmark())
    events.listen(app, platform)
    js.document.documentElement.setAttribute("data-ready", "")
    gc.freeze()  # modules live for ever, and scanning them would stall a tap now and then
    gc.enable()

    def ready_offline(is_news: bool) -> None:
        app.offline_changed(True, is_news)
        spawn(late.fetch(archives.spare))  # an import could not reach the offline copy

    platform.later(_WORKER_DELAY, lambda: spawn(late.fetch(archives.later)))
    platform.later(_WORKER_DELAY, app.engine.start)
    platform.later(_OFFLINE_DELAY, lambda: spawn(offline.register(ready_offline, app.new_release)))
