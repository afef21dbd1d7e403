"""The page's side of the service worker: whether the offline copy is whole, and new releases."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, create_proxy

import js
from spiralshell.web.browser.ffi import outcome, request, spawn

_MILLISECONDS_BETWEEN_LOOKS = 3_600_000
_TAKEOVER_SECONDS = 3


class OfflineCopy:
    """`on_change` hears whether the copy is whole, and whether it has just become so."""

    def __init__(
        self,
        release: str,
        on_change: Callable[[bool, bool], object],
        on_new_release: Callable[[], object],
    ) -> None:
        self._release, self._on_change, self._on_new_release = release, on_change, on_new_release
        self._registration: Any = None
        self._was_lacking = False
        self._has_changed_hands = False
        self._on_progress = create_proxy(lambda _: self._ask())

    def watch(self) -> None:
        """Does nothing where the browser allows no service worker, as on plain HTTP."""
        if not (workers := _workers()):
            return
        look = create_proxy(lambda *_: None if js.document.hidden else spawn(self._look()))
        workers.onmessage = create_proxy(self._hear)
        workers.addEventListener("controllerchange", create_proxy(self._changed_hands))
        js.addEventListener("online", look)
        js.document.addEventListener("visibilitychange", look)
        js.setInterval(look, _MILLISECONDS_BETWEEN_LOOKS)
        spawn(self._look())

    async def _look(self) -> None:
        """Registers every time: the first try may have failed, or another app undone it."""
        try:
            registration = await outcome(request(_workers(), "register", "sw.js"))
        except OSError:
            registration = None
        if not (registration and registration.active):
            self._report(is_whole=False)
        if registration:
            self._registration, registration.onupdatefound = registration, self._on_progress
            self._ask()
            if registration.active:
                request(registration, "update")

    def _changed_hands(self, _event: Any) -> None:
        self._has_changed_hands = True
        self._ask()

    def _ask(self) -> None:
        if not (registration := self._registration):
            return
        if registration.installing:
            registration.installing.onstatechange = self._on_progress
        if registration.active:
            for worker in filter(None, (registration.active, registration.waiting)):
                worker.postMessage("check")

    def _hear(self, event: Any) -> None:
        worker, is_ours = event.source, event.data.release == self._release
        if worker.state == "redundant":
            return
        is_waiting = worker.state == "installed"
        if is_ours:
            worker.postMessage("take-over" if is_waiting else "tidy")
        elif is_waiting or self._has_changed_hands:
            self._on_new_release()
        if is_ours or not self._registration.waiting:
            self._report(is_whole=event.data.isWhole)

    def _report(self, *, is_whole: bool) -> None:
        self._on_change(is_whole, is_whole and self._was_lacking)
        self._was_lacking = not is_whole


async def switch_to_new_release() -> None:
    """Reloads even if the browser holds the new worker back: the old one then serves its page."""
    workers = _workers()
    with suppress(OSError):  # which a timeout is, too
        registration = await outcome(request(workers, "getRegistration"))
        if registration and registration.waiting:  # or another tab has already let it in
            has_taken_over = asyncio.Event()
            workers.oncontrollerchange = create_proxy(lambda _: has_taken_over.set())
            registration.waiting.postMessage("take-over")
            await asyncio.wait_for(has_taken_over.wait(), _TAKEOVER_SECONDS)
    js.location.reload()


def _workers() -> Any:
    try:
        return js.navigator.serviceWorker
    except (JsException, AttributeError):
        return None
