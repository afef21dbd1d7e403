"""A seeded monkey with a real mouse and keyboard."""

import random

from spiralshell import Game
from spiralshell.formats.stored.saved_game import read_saved_game
from tools.bench import rig

KEYS = ["Tab", "Enter", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "Home", "End", *"bhumnpl?"]
SPARED = "[data-action=delete], [data-action=print], [type=file]"
CONTROLS = """(spared) => [...(document.querySelector("dialog") ?? document)
  .querySelectorAll("[data-action], [data-change], a, summary")]
  .filter((control) => !control.matches(spared))
  .map((control) => control.getBoundingClientRect())
  .filter((box) => box.width > 1 && box.top > 0 && box.bottom < innerHeight)
  .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
STATE = """() => ({
  board: { ...document.getElementById("board")?.dataset },
  games: Object.entries(localStorage).filter(([key]) => key.startsWith("spiralshell:game:")),
})"""


def test_monkey(visitor):
    player, chance, known = visitor().open(), random.Random(5), set()
    page, state = player.page, {"board": {}}
    for step in range(1, 401):
        roll, board = chance.random(), state["board"]
        if step % 150 == 0:
            player.reload()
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
            page.mouse.click(*chance.choice(controls))
        rig.wait_until_ready(page)
        state = page.evaluate(STATE)
        games = dict(state["games"])
        assert known <= games.keys() and not player.problems
        known = set(games)
    assert known and all(read_saved_game(key, text).replay() for key, text in games.items())
