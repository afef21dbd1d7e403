"""From a tap on the board to the first and the last frame that it changes, on a slow processor."""

import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, CDPSession, Page

from spiralshell.cli.hosting import SITE
from spiralshell.games import Game
from tools.bench import rig

# A message posted from an animation frame arrives once that frame has been laid out and painted.
# It is asked for before the page's listeners run, or their work after that frame would come first.
# Changes to the page count until the position changes again, which is the computer's reply.
WATCH_TAPS = """(() => {
  const position = () => document.getElementById("board")?.dataset.position;
  let pressed, positions, isChanged;
  const timeNextFrame = () => requestAnimationFrame(() => {
    if (!isChanged) return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => delays.push(performance.now() - pressed);
    port2.postMessage(0);
  });
  addEventListener("pointerdown", (event) => {
    [pressed, positions, isChanged] = [event.timeStamp, new Set([position()]), false];
    window.delays = [];
    timeNextFrame();
  }, true);
  new MutationObserver(() => {
    isChanged = pressed && positions.add(position()).size <= 2;
    timeNextFrame();
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
})()"""
_MEASURES = ("until all is drawn", "until the first frame", "in scripts")
_PROCESSOR_SLOWDOWN = 4
_MILLISECONDS_BETWEEN_TAPS = 500  # so that no two are a double tap
_MOVES_A_RUN = 2


def measure(browser: Browser, runs: int, baseline: Path | None) -> Iterator[str]:
    """Both sites get the same taps, in turn: early and late, with a friend and the computer."""
    delays = defaultdict[str, list[list[float]]](lambda: [[], []])
    count = runs * _MOVES_A_RUN
    with ExitStack() as stack:
        sites = filter(None, (SITE, baseline))
        pages = [rig.settled_page(browser, site, stack, WATCH_TAPS) for site in sites]
        for variant in ("retsami", "mill"):
            game = rig.long_game(variant, 60 + 2 * count, random.Random(1))
            for first, has_computer in ((0, False), (60, False), (10, True)):
                for ply in range(first, first + count):
                    for side, page in enumerate(pages):
                        with _slowed(page) as session:
                            *early, last = _play(page, session, game, ply, first, has_computer)
                        for kind, taps in (("Picking up", early), ("Finishing a move", [last])):
                            for tap in taps:
                                for name, delay in zip(_MEASURES, tap, strict=True):
                                    delays[f"{kind}, {name}"][side].append(delay)
    for label, (ours, theirs) in sorted(delays.items()):
        line = f"{label} ({len(ours)}): {_summary(ours)}"
        if theirs:
            line += f"; against {_summary(theirs)}; ratio {median(ours) / median(theirs):.2f}"
        yield line


@contextmanager
def _slowed(page: Page) -> Iterator[CDPSession]:
    """Only for its own turn: a slowed page keeps a core busy even while it is idle."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": _PROCESSOR_SLOWDOWN})
    session.send("Performance.enable")
    yield session
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()


def _play(
    page: Page, session: CDPSession, game: Game, ply: int, first: int, has_computer: bool
) -> list[tuple[float, float, float]]:
    """The measures of each tap of one move. The computer's reply is not waited for."""
    before = game.history[ply]
    if has_computer or ply == first:
        computer = before.rules.opponent(before.turn) * has_computer
        moves = ".".join(map(str, before.moves))  # the long form, which every commit reads
        rig.go(page, f"#game={before.variant}&computer={computer}&moves={moves}")
        page.wait_for_timeout(_MILLISECONDS_BETWEEN_TAPS)
    assert page.get_attribute("#board", "data-position") == str(before.position)
    taps = []
    for cell in game.moves[ply].cells:
        # By coordinates: `page.tap` would put Playwright's own checks inside the measured time.
        box = page.locator(f'#board [data-cell="{cell}"]').bounding_box()
        assert box
        started = _script_time(session)
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(_MILLISECONDS_BETWEEN_TAPS)
        spent = _script_time(session) - started
        delays = page.evaluate("delays")
        taps.append((max(delays), min(delays), spent))
    if has_computer:
        rig.go(page, "#game=retsami")
    return taps


def _script_time(session: CDPSession) -> float:
    metrics = session.send("Performance.getMetrics")["metrics"]
    return 1000 * next(float(each["value"]) for each in metrics if each["name"] == "ScriptDuration")


def _summary(delays: list[float]) -> str:
    most = quantiles(delays, n=20, method="inclusive")[-1]
    return f"median {median(delays):.0f} ms, 95% {most:.0f} ms"
