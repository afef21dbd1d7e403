"""Runs inside the Web Worker: answers the latest question, and drops it when another comes."""

import asyncio
import gc
import json
import traceback
from pathlib import Path
from typing import Any

from pyodide.ffi import create_proxy

import js
from spiralshell.engine import Engine, knowledge
from spiralshell.web.answers import Question, answers, files_needed, game_in
from spiralshell.web.browser.ffi import fetch_bytes, spawn

_HEARTBEAT_SECONDS = 1


class Server:
    def __init__(self, knowledge_address: str) -> None:
        self._address = knowledge_address
        self._engine = Engine()
        self._latest: Question = {}

    def hear(self, event: Any) -> None:
        """An empty question only cancels the one before."""
        self._latest = json.loads(event.data)
        if self._latest:
            spawn(self._answer(self._latest))
            spawn(self._beat(self._latest))

    async def _answer(self, question: Question) -> None:
        try:
            game = game_in(question)
            for name in files_needed(question, game):
                await self._download(name)
            steps = answers(self._engine, question, game)
            while self._latest is question:
                if answer := next(steps):
                    _post(answer)
                    if answer["done"]:
                        self._latest = {}
                await asyncio.sleep(0)  # lets the next message in
        except Exception:
            js.console.warn(traceback.format_exc())
            _post({"failed": True})

    async def _beat(self, question: Question) -> None:
        while self._latest is question:
            _post({})
            await asyncio.sleep(_HEARTBEAT_SECONDS)

    async def _download(self, name: str) -> None:
        path = knowledge.DIRECTORY / name
        if not path.exists():
            path.write_bytes(await fetch_bytes(f"{self._address}/{name}"))


def serve(knowledge_address: str) -> None:
    gc.enable()
    knowledge.DIRECTORY = Path("/knowledge")
    knowledge.DIRECTORY.mkdir()
    js.addEventListener("message", create_proxy(Server(knowledge_address).hear))
    _post({"ready": True})


def _post(message: dict[str, Any]) -> None:
    js.postMessage(json.dumps(message))
