"""Files in and out of the page."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import js
from spiralshell.formats.limits import MAX_BACKUP_BYTES
from spiralshell.phrases import Phrase
from spiralshell.web.browser.ffi import fetch_bytes, js_object, outcome, request, spawn
from spiralshell.web.shell.ui import Ui

_PNG_SIZE = 1200
_SECONDS_TO_SAVE = 30


async def read(file: Any, ui: Ui, receive: Callable[[bytes], None]) -> None:
    """Of a file that is too large, just enough for `receive` to see that it is."""
    try:
        start = await outcome(request(file.slice(0, MAX_BACKUP_BYTES + 1), "arrayBuffer"))
    except OSError:
        ui.run(ui.refuse, Phrase("The browser could not read this file."))
    else:
        receive(start.to_bytes())


async def fetch(address: str, done: Callable[[bytes | None], object]) -> None:
    try:
        data = await fetch_bytes(address)
    except OSError:
        data = None
    done(data)


async def load_zip(address: str, done: Callable[[bool], object]) -> None:
    """Make an archive's modules ready to import, if the network allows."""
    path = Path("/", address.rpartition("/")[2])
    if not path.exists():
        with suppress(OSError):
            path.write_bytes(await fetch_bytes(address))
            sys.path.append(str(path))
    done(path.exists())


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
