"""Crossing into JavaScript."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from pyodide.ffi import to_js

import js

_tasks: set[asyncio.Task[None]] = set()


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Run in the background. The event loop alone would not keep the task alive."""
    task = asyncio.ensure_future(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
