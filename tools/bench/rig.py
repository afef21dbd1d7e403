"""A real Chromium and a local server, for the benchmarks and the browser tests."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from spiralshell.cli.hosting import SiteHandler, SiteServer

PATIENCE = 60_000  # milliseconds; generous, since nothing here is a timed test


def chromium_path() -> str | None:
    """None means Playwright's own download."""
    return os.environ.get("CHROMIUM") or shutil.which("chromium")


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        with playwright.chromium.launch(executable_path=chromium_path()) as browser:
            yield browser


@contextmanager
def serving(folder: Path, handler: type[SiteHandler] = SiteHandler) -> Iterator[SiteServer]:
    with SiteServer(folder, 0, handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def wait_until_ready(page: Page) -> None:
    page.wait_for_selector("html[data-ready]", state="attached", timeout=PATIENCE)
