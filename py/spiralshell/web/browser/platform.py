"""`Platform`, done with a real browser."""

import json
import pkgutil
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, create_once_callable, create_proxy

import js
from spiralshell.language import SOURCE_LANGUAGE
from spiralshell.web.browser import dom, files, offline
from spiralshell.web.browser.ffi import js_object, outcome, report, request, spawn
from spiralshell.web.browser.sound import Speaker
from spiralshell.web.browser.storage import LocalStorage
from spiralshell.web.browser.voice import Voice
from spiralshell.web.browser.worker import Worker
from spiralshell.web.seams.platform import Cancel, Sound

DARK_SCHEME = js.matchMedia("(prefers-color-scheme: dark)")
_HISTORY_RETRY_SECONDS = 2
_SOUND_DELAY = 0.03  # audio must not hold up the frame that shows the move


def history_bookmark() -> str:
    state = js.history.state
    return state if isinstance(state, str) else ""


def _shared_file(name: str, text: str) -> Any:
    """As plain text, since Chrome refuses to share JSON."""
    file = js.File.new(js.Array.of(text), name, js_object(type="text/plain"))
    return js_object(files=js.Array.of(file))


class BrowserPlatform:
    def __init__(self) -> None:
        release = json.loads(js.document.getElementById("release").textContent)
        self.storage = LocalStorage()
        self.languages: dict[str, str] = release["languages"]
        self.preferred_languages = [tag.partition("-")[0] for tag in js.navigator.languages]
        self.address: str = js.location.origin + js.location.pathname
        self.can_share = hasattr(js.navigator, "share")
        self.waits_for_share = "Windows" not in js.navigator.userAgent
        self.can_share_files = hasattr(js.navigator, "canShare") and js.navigator.canShare(
            _shared_file("backup.txt", "")
        )
        # Safari on a Mac has `standalone` too. An iPad calls itself a Mac, but can be touched.
        is_in_safari = getattr(js.navigator, "standalone", None) is False
        self.installs_empty = is_in_safari and js.navigator.maxTouchPoints > 0
        self._folders = {
            role: js.URL.new(name, self.address).href for role, name in release["folders"].items()
        }
        self._speaker = Speaker()
        self.voice = Voice(self.later)
        self._document = ("", "", "")
        self._wake_lock: Any = None  # the request for it
        self._refused_address: tuple[bool, Cancel] | None = None  # whether it was a new entry
        self._timers: dict[int, Callable[[], object]] = {}
        self._timer_count = 0
        self._ring = create_proxy(lambda number: self._timers.pop(number)())

    @property
    def prefers_dark(self) -> bool:
        return bool(DARK_SCHEME.matches)

    @property
    def is_visible(self) -> bool:
        return bool(js.document.visibilityState == "visible")

    def catalogue(self, language: str) -> bytes | None:
        if language == SOURCE_LANGUAGE:
            return None
        return pkgutil.get_data("spiralshell.language", f"{language}.mo")

    now = staticmethod(time.time)
    monotonic = staticmethod(time.monotonic)

    def later(self, seconds: float, action: Callable[[], object]) -> Cancel:
        number = self._timer_count = self._timer_count + 1
        self._timers[number] = action
        handle = js.setTimeout(self._ring, seconds * 1000, number)

        def cancel() -> None:
            js.clearTimeout(handle)
            self._timers.pop(number, None)

        return cancel

    def _after_frame(self, action: Callable[[], object]) -> None:
        def framed(_time: float) -> None:  # a value returned to JavaScript would never be freed
            self.later(0, action)

        js.requestAnimationFrame(create_once_callable(framed))

    show = staticmethod(dom.show)
    board_slot = staticmethod(dom.board_slot)
    fly = staticmethod(dom.fly)
    focus = staticmethod(dom.focus)
    glide = staticmethod(dom.glide)
    download = staticmethod(files.download)

    def set_document(self, title: str, language: str, theme: str) -> None:
        if (title, language, theme) != self._document:
            self._document = (title, language, theme)
            js.document.title = title
            js.document.documentElement.lang = language
            js.document.documentElement.dataset.theme = theme

    def set_address(self, fragment: str, bookmark: str, *, push: bool) -> None:
        def retry() -> None:
            if (js.location.hash, history_bookmark()) == before:  # or the player has gone Back
                self.set_address(fragment, bookmark, push=push)
            else:
                self._refused_address = None

        if self._refused_address:
            (was_new, cancel), self._refused_address = self._refused_address, None
            push = push or was_new
            cancel()
        try:
            (js.history.pushState if push else js.history.replaceState)(bookmark, "", fragment)
        except JsException:  # Safari allows 100 in 30 seconds
            before = js.location.hash, history_bookmark()
            self._refused_address = push, self.later(_HISTORY_RETRY_SECONDS, retry)

    def go_back(self) -> None:
        js.history.back()

    @property
    def scroll(self) -> int:
        return round(float(js.scrollY))

    def scroll_to(self, top: int) -> None:
        js.scrollTo(0, top)

    def play_sound(self, sound: Sound) -> None:
        self._after_frame(lambda: self._speaker.play(sound))

    def wake_speaker(self) -> None:
        if not self._speaker.is_awake:
            self.later(_SOUND_DELAY, self._speaker.wake)

    def copy(self, text: str, done: Callable[[bool], object]) -> None:
        report(request(getattr(js.navigator, "clipboard", None), "writeText", text), done)

    def share(self, text: str, address: str, done: Callable[[bool], object]) -> None:
        # Given `text` and `url`, Copy on iOS may keep only the text.
        report(request(js.navigator, "share", js_object(text=f"{text}\n{address}")), done)

    def share_file(self, name: str, text: str, done: Callable[[bool], object]) -> None:
        report(request(js.navigator, "share", _shared_file(name, text)), done)

    def download_as_png(self, name: str, svg: str) -> None:
        spawn(files.download_as_png(name, svg))

    def print_page(self) -> None:
        self.later(0, js.print)

    def fetch_data(self, path: str, done: Callable[[bytes | None], object]) -> None:
        spawn(files.fetch(f"{self._folders['data']}/{path}", done))

    def load_library(self, name: str, done: Callable[[bool], object]) -> None:
        spawn(files.load_zip(f"{self._folders['app']}/{name}.zip", done))

    def start_worker(
        self, on_message: Callable[[str], object], on_error: Callable[[], object]
    ) -> Worker:
        return Worker(self._folders, on_message, on_error)

    def keep_storage(self, done: Callable[[bool], object]) -> None:
        async def ask() -> None:
            answer = await request(getattr(js.navigator, "storage", None), "persist")
            done(not answer.error and answer.value is True)

        spawn(ask())

    def stay_awake(self, is_wanted: bool) -> None:
        async def release(requested: Any) -> None:
            with suppress(OSError):
                request(await outcome(requested), "release")

        if is_wanted and self._wake_lock is None:
            self._wake_lock = request(getattr(js.navigator, "wakeLock", None), "request", "screen")
        elif not is_wanted and self._wake_lock is not None:
            spawn(release(self._wake_lock))
            self._wake_lock = None

    def switch_to_new_release(self) -> None:
        spawn(offline.switch_to_new_release())
