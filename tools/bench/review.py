"""From opening a game's review until it has something to show."""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, Page

from spiralshell.cli.hosting import SITE
from spiralshell.games import Game
from tools.bench import rig
from tools.study.selfplay import play_levels

_MOVES = 80
_FIRST_EXERCISE = "[data-action=next_exercise]:enabled"


def measure(browser: Browser, runs: int, baseline: Path | None) -> Iterator[str]:
    """Each run is another game, since a review is kept. Both sites get it, in turn."""
    with ExitStack() as stack:
        pages = [rig.settled_page(browser, site, stack) for site in (SITE, baseline) if site]
        for variant in ("retsami", "mill"):
            games = (play_levels(Game(variant), seed, (3, 3), 500) for seed in count(1))
            long_ones = (game.history[_MOVES] for game in games if game.ply >= _MOVES)
            timed = [
                [_seconds(page, game) for page in pages]
                for _, game in zip(range(runs), long_ones, strict=False)
            ]
            ours, *theirs = map(median, zip(*timed, strict=True))
            line = f"{variant}: median {ours:.1f} s, longest {max(t[0] for t in timed):.1f} s"
            yield line + "".join(f"; against {old:.1f} s; ratio {ours / old:.2f}" for old in theirs)


def _seconds(page: Page, game: Game) -> float:
    """Until the first exercise is on the board, where the review has any."""
    progress, started = page.locator("#stage progress"), perf_counter()
    moves = ".".join(map(str, game.moves))  # as typed, which every commit reads
    rig.go(page, f"#game={game.variant}&computer={game.rules.sides[1]}&moves={moves}&page=review")
    progress.wait_for()
    progress.wait_for(state="detached", timeout=rig.PATIENCE)
    if page.locator(_FIRST_EXERCISE).count():
        page.click(_FIRST_EXERCISE)
        page.wait_for_selector("[data-action=show_answer]", state="attached")
    return perf_counter() - started
