"""Starts the app in the page."""

import gc
import json

import js
from spiralshell.web.app import App
from spiralshell.web.browser import events, offline
from spiralshell.web.browser.platform import BrowserPlatform, history_bookmark

# The worker and the other downloads would compete with the first drawing of the board.
_WORKER_DELAY = 0.05
_OFFLINE_DELAY = 0.5


def start() -> None:
    release = json.loads(js.document.getElementById("release").textContent)
    platform = BrowserPlatform()
    app = App(platform, js.location.hash, history_bookmark())
    events.listen(app, platform)
    js.document.documentElement.setAttribute("data-ready", "")
    gc.freeze()  # modules live for ever, and scanning them would stall a tap now and then
    gc.enable()

    copy = offline.OfflineCopy(release["name"], app.offline_changed, app.new_release)
    platform.later(_WORKER_DELAY, app.engine.start)
    platform.later(_OFFLINE_DELAY, copy.watch)
