"""The page's side of the service worker: offline readiness and new releases."""

from typing import TYPE_CHECKING, Any

from pyodide.ffi import JsException, create_proxy

import js
from spiralshell.web.browser.ffi import outcome, request

if TYPE_CHECKING:
    from spiralshell.web.app import App


async def register(app: "App") -> None:
    """Does nothing where the browser allows no service worker, as on plain HTTP."""
    try:
        workers = js.navigator.serviceWorker
        registration = await outcome(request(workers, "register", "sw.js"))
    except (JsException, AttributeError, OSError):
        return
    if not registration:
        return
    is_first_visit = not registration.active

    def look(_event: Any = None) -> None:
        if registration.installing:
            registration.installing.onstatechange = on_change
        if registration.waiting and registration.active:
            app.signal("new_release")

    def retry(_event: Any) -> None:
        if app.is_ready_offline:
            request(registration, "update")
        else:
            request(workers, "register", "sw.js")

    on_change = create_proxy(look)
    registration.onupdatefound = on_change
    js.addEventListener("online", create_proxy(retry))
    look()
    active = (await workers.ready).active
    app.signal("ready_offline", "news" if is_first_visit else "")
    if not is_first_visit:
        await request(registration, "update")
        active.postMessage("tidy")


async def switch_to_new_release() -> None:
    workers = js.navigator.serviceWorker
    registration = await workers.getRegistration()
    if registration and registration.waiting:
        workers.oncontrollerchange = create_proxy(lambda _: js.location.reload())
        registration.waiting.postMessage("take-over")
    else:  # another tab has already let it in
        js.location.reload()
