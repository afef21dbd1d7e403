"""Files in and out of the page, and the clipboard."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import js
from spiralshell.errors import SpiralShellError
from spiralshell.formats.limits import FILE_TOO_LARGE, MAX_BACKUP_BYTES, MAX_FILE_BYTES
from spiralshell.phrases import Reason
from spiralshell.web.browser.ffi import fetch_bytes, js_object, outcome, request, spawn

if TYPE_CHECKING:
    from spiralshell.web.app import App

_PNG_SIZE = 1200
_SECONDS_TO_SAVE = 30

UNREADABLE_FILE = Reason("unreadable-file", "The browser could not read this file.")


async def read(file: Any, app: "App") -> None:
    if file.size > MAX_BACKUP_BYTES:
        limit = MAX_BACKUP_BYTES if file.name.endswith(".json") else MAX_FILE_BYTES
        app.run(app.complain, SpiralShellError(FILE_TOO_LARGE, megabytes=limit // 10**6))
        return
    try:
        data = (await outcome(request(file, "arrayBuffer"))).to_bytes()
    except OSError:
        app.run(app.complain, SpiralShellError(UNREADABLE_FILE))
    else:
        app.receive_file(data)


async def fetch_text(address: str, done: Callable[[str | None], object]) -> None:
    try:
        text = (await fetch_bytes(address)).decode()
    except OSError:
        text = None
    done(text)


def copy(text: str, done: Callable[[bool], object]) -> None:
    # Safari allows this only during the click, so it cannot wait for a task to start.
    writing = request(getattr(js.navigator, "clipboard", None), "writeText", text)

    async def report() -> None:
        try:
            await outcome(writing)
        except OSError:
            done(False)
        else:
            done(True)

    spawn(report())


def download(name: str, text: str, media_type: str) -> None:
    spawn(_save(name, _address_of(text, media_type)))


async def download_as_png(name: str, svg: str) -> None:
    image = js.Image.new()
    image.src = _address_of(svg, "image/svg+xml")
    await image.decode()
    canvas = js.OffscreenCanvas.new(_PNG_SIZE, _PNG_SIZE)
    canvas.getContext("2d").drawImage(image, 0, 0, _PNG_SIZE, _PNG_SIZE)
    js.URL.revokeObjectURL(image.src)
    await _save(name, js.URL.createObjectURL(await canvas.convertToBlob()))


def _address_of(text: str, media_type: str) -> Any:
    return js.URL.createObjectURL(js.Blob.new(js.Array.of(text), js_object(type=media_type)))


async def _save(name: str, address: str) -> None:
    link = js.document.createElement("a")
    link.href, link.download = address, name
    link.click()
    await asyncio.sleep(_SECONDS_TO_SAVE)
    js.URL.revokeObjectURL(address)
