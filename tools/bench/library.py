"""What 2,000 games and 20,000 tries cost, and how much room five years of use take."""

import random
import time
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Browser, Page

from spiralshell.cli.hosting import SITE
from spiralshell.games import Game
from tools.bench import rig
from tools.bench.family import years_of_use
from tools.bench.startup import WATCH_READY

GAMES = 2000
_MOVES_A_RUN = 16
_STORE = "entries => entries.forEach(([key, value]) => localStorage.setItem(key, value))"
_TIME_CLICK = """selector => {
  const start = performance.now();
  const click = new MouseEvent("click", { bubbles: true, cancelable: true });
  document.querySelector(selector).dispatchEvent(click);
  document.body.offsetHeight;
  return performance.now() - start;
}"""

_READ_DEVICE = "() => [['spiralshell:device', localStorage['spiralshell:device']]]"
_PRESS = """selector => {
  const control = document.querySelector(selector);
  control.matches("form") ? control.requestSubmit() : control.click();
}"""
_TIME_WITH_TIMERS = """async selector => {
  const start = performance.now();
  document.querySelector(selector).click();
  await new Promise((resolve) => setTimeout(resolve));
  document.body.offsetHeight;
  if (!document.getElementById("result")) throw new Error("The game did not end.");
  return performance.now() - start;
}"""


def measure(browser: Browser, runs: int) -> Iterator[str]:
    game = rig.long_game("retsami", runs * _MOVES_A_RUN, random.Random(2))
    times: dict[str, list[list[float]]] = {
        name: [[], []] for name in ("Start-up", "Saving a move", "Ending a game", "Opening Me")
    }
    with rig.serving(SITE) as server, ExitStack() as contexts:
        pages = []
        for entries in ([], [*years_of_use(1, GAMES, 8, 2, time.time()).items()]):
            page = contexts.enter_context(browser.new_context(service_workers="block")).new_page()
            page.add_init_script(WATCH_READY)
            page.goto(server.address + "licences.txt")
            page.evaluate(_STORE, entries)
            page.goto(server.address + "#game=retsami")
            rig.wait_until_ready(page)
            _timed_moves(page, game, 0, 1)
            page.goto("about:blank")
            pages.append(page)
        for run in range(runs):
            for side, page in enumerate(pages):
                page.goto(server.address)
                rig.wait_until_settled(page, is_offline_capable=False)
                times["Start-up"][side].append(page.evaluate("readyAt"))
                first = 1 + run * (_MOVES_A_RUN - 1)
                times["Saving a move"][side] += _timed_moves(page, game, first, _MOVES_A_RUN - 1)
                resumed = page.evaluate(_READ_DEVICE)
                times["Ending a game"][side] += [_timed_ending(page) for _ in range(3)]
                opening = page.evaluate(_TIME_CLICK, 'a[href^="#page=games"]')
                times["Opening Me"][side].append(opening)
                page.goto(server.address + "licences.txt")
                page.evaluate(_STORE, resumed)
    for name, (without, loaded) in times.items():
        empty, full = median(without), median(loaded)
        figures = f"{empty:.1f} ms with none, {full:.1f} ms with {GAMES}"
        yield f"{name}: {figures}, ratio {full / empty:.2f}"
    stored = years_of_use(4, 5 * 365 + 1, 4, 2, time.time())
    size = sum(len(key) + len(text) for key, text in stored.items())
    yield f"Five years of daily use by four people: {size / 10**6:.2f} MB"


def _timed_moves(page: Page, game: Game, first: int, count: int) -> list[float]:
    """The last tap of each move, which is the one that saves."""
    return [
        [page.evaluate(_TIME_CLICK, f'#board [data-cell="{cell}"]') for cell in move.cells][-1]
        for move in game.moves[first : first + count]
    ]


def _timed_ending(page: Page) -> float:
    """Resigning against the computer, with all that is put off until the end is on screen."""
    for action in (
        "show_more",
        "new_game",
        'opponent"][data-value="computer',
        "start",
        "show_more",
        "ask_to_resign",
    ):
        page.evaluate(_PRESS, f'[data-action="{action}"]')
    return float(page.evaluate(_TIME_WITH_TIMERS, '[data-action="resign"]'))
