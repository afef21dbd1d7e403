"""200 games in one tab, with take-backs, reviews and changes of screen: does anything grow?"""

import random
from collections.abc import Iterator

from playwright.sync_api import Browser, CDPSession, Page

from spiralshell.cli.hosting import SITE
from spiralshell.formats.links import Link, write_link
from spiralshell.games import Game
from tools.bench import rig

GAMES = 200
_REPORT_EVERY = 50
_THOROUGH_EVERY = 25  # these games wait for their review to finish, and open the rules

_MORE = "[data-action=show_more]"
_CLICK = """selectors => selectors.forEach((selector) => document.querySelector(selector)
  .dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true })))"""
# PyScript keeps its interpreter to itself; its hook hands it over.
_CATCH_PYODIDE = """addEventListener("DOMContentLoaded", async () => {
  const { runtime } = JSON.parse(document.getElementById("release").textContent).folders;
  const { hooks } = await import(new URL(`${runtime}/core.js`, location));
  hooks.main.onReady.add(({ interpreter }) => {
    window.pyodide = interpreter;
    pyodide._module.enable_pyproxy_allocation_tracing();
  });
});"""
# Caches of drawings and moves are bounded, but fill so slowly that they would pass for a leak.
_COUNT_OBJECTS = """
import functools, gc
gc.unfreeze()
for each in gc.get_objects():
    if type(each) is functools._lru_cache_wrapper:
        each.cache_clear()
gc.collect()
len(gc.get_objects())
"""
_PYTHON_COUNTS = """(countObjects) => {
  const objects = pyodide.runPython(countObjects);
  const { HEAPU8, pyproxy_alloc_map, _hiwire_num_refs } = pyodide._module;
  return [HEAPU8.length, objects, pyproxy_alloc_map.size, _hiwire_num_refs()];
}"""


def measure(browser: Browser, runs: int) -> Iterator[str]:
    chance = random.Random(4)
    with rig.serving(SITE) as server, browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(_CATCH_PYODIDE)
        page.goto(server.address)
        rig.wait_until_settled(page)
        session = context.new_cdp_session(page)
        for number in range(1, GAMES + 1):
            _play(page, _finished_game(("retsami", "mill", "mill,pieces=12")[number % 3], chance))
            _wander(page, is_thorough=number % _THOROUGH_EVERY == 0)
            if number % _REPORT_EVERY == 0:
                yield f"After {number} games: {_counts(page, session)}"


def _finished_game(variant: str, chance: random.Random) -> Game:
    game = Game(variant)
    while not game.result:
        moves = game.legal_moves
        if game.rules.taken_pieces_return:
            game = game.play(max(moves, key=lambda move: int(move.target) + 6 * chance.random()))
        else:
            game = game.play(chance.choice([move for move in moves if move.taken] or moves))
    return game


def _play(page: Page, game: Game) -> None:
    rig.go(page, write_link(Link(game.history[0])))
    taps = [[f'[data-cell="{cell}"]' for cell in m.cells] for m in game.moves]
    clicks = [selector for move in taps for selector in move]
    again = [_MORE, "[data-action=take_back]", "[data-action=hint]", *taps[-1]]
    page.evaluate(_CLICK, [*clicks, *again])


def _wander(page: Page, is_thorough: bool) -> None:
    page.evaluate(_CLICK, [_MORE, "[data-value=review]", "[data-action=show_ply]"])
    if is_thorough:
        page.locator("[data-exercises]").wait_for(timeout=rig.PATIENCE)
    learn, rules, me = (f'a[href^="#page={name}"]' for name in ("learn", "rules", "games"))
    stops = [*([learn, rules] * is_thorough), learn, "a.step", me]
    page.evaluate(_CLICK, stops)


def _counts(page: Page, session: CDPSession) -> str:
    rig.go(page, "#game=retsami")
    page.wait_for_timeout(1500)
    heap, objects, proxies, references = page.evaluate(_PYTHON_COUNTS, _COUNT_OBJECTS)
    for _pass in range(3):  # DOM nodes go one collection after their wrappers
        session.send("HeapProfiler.collectGarbage")
    dom = session.send("Memory.getDOMCounters")
    javascript = session.send("Runtime.getHeapUsage")["usedSize"]
    return (
        f"Python heap {heap / 1e6:.1f} MB, {objects} objects;"
        f" JavaScript heap {javascript / 1e6:.1f} MB; {dom['nodes']} nodes;"
        f" {dom['jsEventListeners']} listeners; {proxies} proxies,"
        f" {references} references from Python to JavaScript"
    )
