"""localStorage, which may throw at any touch."""

import json
from contextlib import suppress

from pyodide.ffi import JsException

import js


class LocalStorage:
    def get(self, key: str) -> str | None:
        with suppress(JsException, AttributeError):
            value = js.localStorage.getItem(key)
            return value if isinstance(value, str) else None
        return None

    def set(self, key: str, value: str) -> bool:
        with suppress(JsException, AttributeError):
            js.localStorage.setItem(key, value)
            return True
        return False

    def remove(self, key: str) -> None:
        with suppress(JsException, AttributeError):
            js.localStorage.removeItem(key)

    def keys(self) -> list[str]:
        with suppress(JsException, AttributeError):
            return list(json.loads(js.JSON.stringify(js.Object.keys(js.localStorage))))
        return []

    def items(self) -> dict[str, str]:
        with suppress(JsException, AttributeError):
            # One crossing for all the entries, instead of two for each.
            return dict(json.loads(js.JSON.stringify(js.Object.entries(js.localStorage))))
        return {}
