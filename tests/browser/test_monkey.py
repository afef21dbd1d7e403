"""A seeded monkey with a real mouse and keyboard."""

import random
import time

import pytest

from spiralshell import Game
from spiralshell.storage.storage import Storage
from tests.browser.test_accessibility import CHALLENGE, ENDING, FINISHED, LESSON, REVIEW
from tests.web.fake_browser import FakeStorage
from tools.bench import rig

# Where the monkey is put down, so that it meets what it would rarely find: a fragment and actions.
SCENES = [
    ("#game=retsami&computer=r", ""),
    ("#game=mill&moves=a0.b1.a2.b3", "show_more"),
    ("#game=mill", "new_game opponent=computer"),
    ("#game=mill", "new_game opponent=far"),
    ("#game=retsami", "new_game opponent=friend add_to_game"),
    (FINISHED + "&computer=r", ""),
    ("#game=mill&names=Ada,Bo&match=monkey&you=d&moves=a0", ""),
    ("#page=games", "show_players"),
    ("#page=games", ""),
    (LESSON, ""),
    ("#page=rules&game=mill", ""),
    (CHALLENGE, ""),
    (REVIEW, ""),
    (ENDING, ""),
    (FINISHED + "&page=analysis&ply=1", ""),
]
STEPS_A_SCENE = 14
KEYS = ["Tab", "Enter", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "Home", "End", *"bhumnpl?"]
SPARED = "[data-action=delete], [data-action=print], [type=file], [target]"
CONTROLS = """(spared) => [...(document.querySelector("dialog") ?? document)
  .querySelectorAll("[data-action]:not(form), [type=submit], a, summary")]
  .filter((control) => !control.matches(spared))
  .map((control) => control.getBoundingClientRect())
  .filter((box) => box.width > 1 && box.top > 0 && box.bottom < innerHeight)
  .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
STATE = """() => ({
  board: { ...document.getElementById("board")?.dataset },
  games: Object.entries(localStorage).filter(([key]) => key.startsWith("spiralshell:saved:")),
})"""


# Counts the redraws that a pointer causes, and notes any redraw that leaves the focus nowhere.
WATCH_REDRAWS = """addEventListener("DOMContentLoaded", () => {
  window.redraws = 0;
  const morph = window.morphApp;
  window.morphApp = (markup) => {
    const before = document.activeElement;
    redraws += /^(pointer|click|change|submit)/.test(window.event?.type ?? "");
    morph(markup);
    queueMicrotask(() => {
      if (before !== document.body && document.activeElement === document.body)
        window.lostFocus = before.outerHTML;
    });
  };
});
addEventListener("pointerdown", (event) => {
  window.gap = event.timeStamp - window.releasedAt;
  window.repeats = Boolean(event.target.closest("[data-repeats], [type=text], textarea"));
}, true);
// A tap aimed elsewhere can land on a link that opens another tab.
addEventListener("click", (event) => {
  if (event.target.closest?.("[target]")) event.preventDefault();
}, true);
addEventListener("pointerup", (event) => { window.releasedAt = event.timeStamp; }, true);"""


def assert_double_tap_does_nothing_more(page, x, y):
    page.mouse.click(x, y)
    redraws = page.evaluate("redraws")
    page.mouse.click(x + 2, y + 1)
    is_double_tap = page.evaluate("gap < 400 && !repeats")  # a busy machine may be too slow
    assert not is_double_tap or page.evaluate("redraws") == redraws


@pytest.mark.parametrize("size", [(1280, 800), (390, 844)], ids=["desk", "phone"])
def test_monkey(visitor, size):
    player = visitor(
        viewport={"width": size[0], "height": size[1]},
        permissions=["clipboard-write"],
        reduced_motion="reduce",  # with no graphics card, drawing motion takes most of the time
    )
    chance, known = random.Random(size[0]), set()
    player.page.add_init_script(WATCH_REDRAWS)
    player.open()
    page, state = player.page, {"board": {}}
    for step in range(1, STEPS_A_SCENE * len(SCENES) + 1):
        roll, board = chance.random(), state["board"]
        if step % 150 == 0:
            player.reload()
        elif step % STEPS_A_SCENE == 1:
            fragment, actions = SCENES[step // STEPS_A_SCENE]
            player.paste_link("#page=print").paste_link(fragment)
            page.wait_for_timeout(450)  # or the first press could be half a double tap
            player.act(*actions.split())
        elif roll < 0.3 and board:
            moves = Game(board["game"], board["position"]).legal_moves
            for cell in chance.choice(moves).cells if moves else ():
                if player.cell(cell).count():
                    page.mouse.click(*player.centre(cell))
        elif roll < 0.45:
            if not page.evaluate("(spared) => document.activeElement.matches(spared)", SPARED):
                page.keyboard.press(chance.choice(KEYS))
        elif roll < 0.5 and page.evaluate("navigation.canGoBack"):
            page.go_back()
        elif controls := page.evaluate(CONTROLS, SPARED):
            x, y = chance.choice(controls)
            if roll < 0.7:
                assert_double_tap_does_nothing_more(page, x, y)
            else:
                page.mouse.click(x, y)
        rig.wait_until_ready(page)
        state = page.evaluate(STATE)
        assert not page.evaluate("window.lostFocus"), step
        games = dict(state["games"])
        assert known <= games.keys() and not player.problems
        known = set(games)
    library = Storage(FakeStorage(games), time.time).library
    assert known and all(saved.session() for saved in library.read_all())
