"""Crossing into JavaScript."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from pyodide.ffi import to_js

import js

_tasks: set[asyncio.Task[None]] = set()


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def request(owner: Any, method: str, *inputs: object) -> Any:
    """Start a call that may be missing or may refuse. Failure is silent unless `outcome` asks."""
    return js.attempt(owner, method, *inputs)


async def outcome(requested: Any) -> Any:
    """What a `request` came to. Raises OSError."""
    settled = await requested
    if settled.error:
        raise OSError(settled.error)
    return settled.value


async def fetch_bytes(address: str) -> bytes:
    """Raises OSError."""
    response = await outcome(request(js.self, "fetch", address))
    if not response.ok:
        raise OSError(f"{address}: HTTP {response.status}")
    content: bytes = (await outcome(request(response, "arrayBuffer"))).to_bytes()
    return content


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Run in the background. The event loop alone would not keep the task alive."""
    task = asyncio.ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
