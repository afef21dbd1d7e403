"""How long a review keeps a player waiting, and what it costs the game before it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, Page

from spiralshell.cli.hosting import SITE
from spiralshell.games import Game, Move
from tools.bench import rig
from tools.study.selfplay import play_levels

_LENGTHS, _PLAYED_MOVES, _JOINED_AT = range(50, 111), 20, 80
_THINKING = 450  # milliseconds for a move: a quick player, and just too slow for a double tap
_REPLYING_LEVEL, _REPLIES = 7, 8  # the strongest whose work is fixed

_FIND_A_BETTER_MOVE = "[data-action=next_exercise]:enabled:not([aria-disabled])"
_EXERCISE = "[data-action=hint], [data-action=show_answer]"
_WHOLE_GRAPH = "[data-exercises], svg.graph[role=img]"
_TO_THE_GRAPH = "[data-action=whole_game]"  # where it has a screen of its own, as in 83a9b76
_PROGRESS = "#stage progress"

# The page pads a quick reply to a human pace, so the time is the worker's own.
_WATCH_REPLIES = """(() => {
  window.replies = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (typeof message === "string" && message.includes('"kind": "move"')) {
      const [asked, { number }] = [performance.now(), JSON.parse(message)];
      this.addEventListener("message", ({ data }) => {
        const reply = JSON.parse(data);
        if (reply.state === "done" && reply.number === number) {
          replies.push([(performance.now() - asked) / 1000, reply.answer]);
        }
      });
    }
    post.call(this, message, ...rest);
  };
})()"""

Timings = Iterator[tuple[str, float]]


def measure(browser: Browser, runs: int, baseline: Path | None) -> Iterator[str]:
    """Each run is another lost game by link, as a review is kept. Both sites get it, in turn."""
    with ExitStack() as stack:
        sites = filter(None, (SITE, baseline))
        pages = [rig.settled_page(browser, site, stack, _WATCH_REPLIES) for site in sites]
        for variant in ("retsami", "mill"):
            games = (play_levels(Game(variant), seed, (3, 3), 500) for seed in count(1))
            lost = (g for g in games if g.ply in _LENGTHS and not g.score_of(g.rules.sides[0]))
            played, *linked = islice(lost, runs + 1)
            seconds = defaultdict[str, list[list[float]]](lambda: [[] for _ in pages])
            trials = [
                (_played_here, played),
                (_replies, rig.long_game(variant, _JOINED_AT, Random(1))),
            ]
            for trial, game in [*trials, *((_by_link, game) for game in linked)]:
                for index, page in enumerate(pages):
                    for label, taken in trial(page, game):
                        seconds[label][index].append(taken)
                    rig.go(page, f"#game={variant}&page=rules")  # which stops its worker
            for label, (ours, *theirs) in seconds.items():
                line = f"{variant}, {label}: median {median(ours):.2f} s, longest {max(ours):.2f} s"
                for old in map(median, theirs):
                    line += f"; against {old:.2f} s; ratio {median(ours) / old:.2f}"
                yield line


def _by_link(page: Page, game: Game) -> Timings:
    started = _ask_for_review(page, game)
    _open_exercise(page)
    yield "by link, first exercise", perf_counter() - started


def _played_here(page: Page, game: Game) -> Timings:
    """Two people tap out the last moves, and ask for the review straight after."""
    rig.go(page, _link(game.history[-_PLAYED_MOVES - 1]))
    for move in game.moves[-_PLAYED_MOVES:]:
        _play(page, move)
    assert page.get_attribute("#board", "data-position") == str(game.position)
    started = _ask_for_review(page, game)
    if has_own_screen := page.locator(_TO_THE_GRAPH).count():
        _open_exercise(page)
        yield "played here, first exercise", perf_counter() - started
        page.dispatch_event(_TO_THE_GRAPH, "click")
    page.wait_for_selector(_WHOLE_GRAPH, state="attached", timeout=rig.PATIENCE)
    yield "played here, whole graph", perf_counter() - started
    if not has_own_screen:
        _open_exercise(page)
        yield "played here, first exercise", perf_counter() - started


def _replies(page: Page, game: Game) -> Timings:
    """The game is joined late, so the player moves while the worker is looking through it."""
    rig.go(page, f"{_link(game)}&computer={game.rules.opponent(game.turn)}&level={_REPLYING_LEVEL}")
    page.evaluate("replies.length = 0")
    for done in range(1, _REPLIES + 1):
        after = game.play(game.legal_moves[0])
        if after.result:
            break
        _play(page, after.moves[-1])
        page.wait_for_function(f"() => replies.length === {done}", timeout=rig.PATIENCE)
        seconds, reply = page.evaluate("replies.at(-1)")
        yield "the computer's reply", seconds
        game = after.play(reply)
        if game.result:
            break
        page.wait_for_selector(f'#board[data-position="{game.position}"]')


def _link(game: Game) -> str:
    """With the moves as typed, which every commit reads."""
    return f"#game={game.variant}&moves={'.'.join(map(str, game.moves))}"


def _play(page: Page, move: Move) -> None:
    page.wait_for_timeout(_THINKING)
    for cell in move.cells:
        page.click(f'#board [data-cell="{cell}"]')


def _ask_for_review(page: Page, game: Game) -> float:
    started = perf_counter()
    rig.go(page, f"{_link(game)}&computer={game.rules.sides[1]}&page=review")
    page.wait_for_selector("[data-action=next_exercise], [data-exercises]", state="attached")
    return started


def _open_exercise(page: Page) -> None:
    """Or wait for the end of a review that has none. Playwright's own waits poll too seldom."""
    is_ready = "([find, busy]) => !!document.querySelector(find) || !document.querySelector(busy)"
    page.wait_for_function(is_ready, arg=[_FIND_A_BETTER_MOVE, _PROGRESS], timeout=rig.PATIENCE)
    if page.locator(_FIND_A_BETTER_MOVE).count():
        page.dispatch_event(_FIND_A_BETTER_MOVE, "click")
        page.wait_for_selector(_EXERCISE, state="attached")
