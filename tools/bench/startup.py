"""Time until the board takes moves, against an empty PyScript page on unmodified Pyodide."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from spiralshell.cli.hosting import SITE
from tools.bench import rig
from tools.build.runtime import PYODIDE, PYSCRIPT, unpacked

_EMPTY_PAGE = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='CONFIG'>
import js; js.document.documentElement.setAttribute("data-ready", "")
</script>""".replace("CONFIG", json.dumps({"interpreter": "./pyodide/pyodide.mjs"}))

WATCH_READY = """
new MutationObserver(() => { window.readyAt ??= performance.now(); })
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""


def measure(browser: Browser, runs: int) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(unpacked(PYODIDE), folder / "pyodide")
        shutil.copytree(unpacked(PYSCRIPT) / "dist", folder / "pyscript")
        (folder / "index.html").write_text(_EMPTY_PAGE)
        with rig.serving(folder) as empty, rig.serving(SITE) as ours:
            pairs = [
                (_first_visit(browser, empty.address), _first_visit(browser, ours.address))
                for _ in range(runs)
            ]
    baseline, ready = (median(visit[0] for visit in side) for side in zip(*pairs, strict=True))
    ratios = sorted(our[0] / theirs[0] for theirs, our in pairs)
    yield f"Empty PyScript page, first line: {baseline:.0f} ms"
    yield f"Board drawn: {median(our[1] for _, our in pairs):.0f} ms"
    yield f"Board takes moves: {ready:.0f} ms"
    yield f"Ratio: {ready / baseline:.2f} (pairs from {ratios[0]:.2f} to {ratios[-1]:.2f})"


def _first_visit(browser: Browser, address: str) -> tuple[float, float]:
    """Milliseconds until ready, and until the first paint, in a new profile."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(WATCH_READY)
        page.goto(address)
        rig.wait_until_ready(page)
        paint = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0"
        return page.evaluate("readyAt"), page.evaluate(paint)
