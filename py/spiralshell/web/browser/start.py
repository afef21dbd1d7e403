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
    release = json.loads(js.document.getElementById("release").textContent)
    archives = late.install(release["folders"]["app"], release["folders"]["runtime"])
    platform = BrowserPlatform()
    app = App(platform, js.location.hash, history_bookmark())
    events.listen(app, platform)
    js.document.documentElement.setAttribute("data-ready", "")
    gc.freeze()  # modules live for ever, and scanning them would stall a tap now and then
    gc.enable()

    def offline_changed(is_ready: bool, is_news: bool) -> None:
        app.offline_changed(is_ready, is_news)
        if is_ready:
            spawn(late.fetch(archives.spare))  # an import could not reach the offline copy

    copy = offline.OfflineCopy(release["name"], offline_changed, app.new_release)
    platform.later(_WORKER_DELAY, lambda: spawn(late.fetch(archives.later)))
    platform.later(_WORKER_DELAY, app.engine.start)
    platform.later(_OFFLINE_DELAY, copy.watch)
