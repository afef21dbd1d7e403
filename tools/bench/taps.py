"""From a tap on the board to the frame that shows its effect."""

import random
from collections.abc import Iterator
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from spiralshell.cli.hosting import SITE
from spiralshell.formats.links import Link, write_link
from spiralshell.games import Game
from tools.bench import rig

# A message posted from an animation frame arrives once that frame has been laid out and painted.
WATCH_TAPS = """
window.delays = [];
for (const kind of ["pointerdown", "click"]) addEventListener(kind, (event) => {
  if (Boolean(event.target.closest("[data-cell]")) !== (kind === "pointerdown")) return;
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => delays.push(performance.now() - event.timeStamp);
    port2.postMessage(0);
  });
}, true);
"""
_SECONDS_BETWEEN_TAPS = 0.25
_TAPS_WHILE_THINKING = 6


def measure(browser: Browser, runs: int) -> Iterator[str]:
    moves = 4 * runs
    with rig.serving(SITE) as server, browser.new_context(**rig.PHONE) as context:
        page = context.new_page()
        page.add_init_script(WATCH_TAPS)
        page.goto(server.address)
        rig.wait_until_settled(page)
        for variant in ("retsami", "mill"):
            game = rig.long_game(variant, 200 + moves, random.Random(1))
            for first in (0, 200):
                _play_moves(page, game, first, moves)
                yield _report(page, f"{variant}, from move {first + 1}")
        for run in range(runs):
            _tap_while_thinking(page, rig.long_game("retsami", 200 + 2 * run, random.Random(1)))
        yield _report(page, "retsami, move 200, while level 8 thinks")


def _play_moves(page: Page, game: Game, first: int, count: int) -> None:
    rig.go(page, write_link(Link(game.history[first])))
    for move in game.moves[first : first + count]:
        for cell in move.cells:
            _tap(page, f'#board [data-cell="{cell}"]')


def _tap_while_thinking(page: Page, game: Game) -> None:
    rig.go(page, write_link(Link(game, computer=game.turn, level=8)))
    for _ in range(_TAPS_WHILE_THINKING):
        if page.locator(".seat.thinking").count():
            _tap(page, "[data-action=back]")


def _tap(page: Page, selector: str) -> None:
    """By coordinates: `page.tap` would put Playwright's own checks inside the measured time."""
    box = page.locator(selector).bounding_box()
    assert box
    page.wait_for_timeout(500 * _SECONDS_BETWEEN_TAPS)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(500 * _SECONDS_BETWEEN_TAPS)


def _report(page: Page, label: str) -> str:
    delays = page.evaluate("delays.splice(0)")
    most = quantiles(delays, n=20, method="inclusive")[-1]
    return (
        f"{label}: median {median(delays):.0f} ms, 95% {most:.0f} ms,"
        f" worst {max(delays):.0f} ms, of {len(delays)} taps"
    )
