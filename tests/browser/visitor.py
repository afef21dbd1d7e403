"""Someone using the page, through its public hooks. Any console error counts against the test."""

import math
import random
import re

from playwright.sync_api import expect

from spiralshell.formats.links import read_link
from tools.bench import rig

FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`other${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
CENTRE = """element => {
  element.scrollIntoViewIfNeeded();
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
# The computer's pause before a move is drawn at random, so no other timer has a fraction.
SKIP_PAUSES = """() => {
  const wait = setTimeout;
  window.setTimeout = (action, delay, ...rest) => wait(action, delay % 1 ? 0 : delay, ...rest);
}"""


class Visitor:
    def __init__(self, context, address):
        self.context, self.address, self.problems = context, address, []
        context.set_default_timeout(rig.PATIENCE)
        context.on("console", lambda m: m.type == "error" and self.problems.append(m.text))
        context.on("weberror", lambda error: self.problems.append(str(error.error)))
        context.on("request", self._check_origin)
        self.page, self._spot, self._pressed = context.new_page(), (-99, -99), ""

    def _check_origin(self, request):
        if not request.url.startswith((self.address, "blob:", "file:")):
            self.problems.append(f"left the site: {request.url}")

    def expect_problems(self, pattern):
        assert not re.search(pattern, ""), "That would excuse anything."
        self.problems[:] = [text for text in self.problems if not re.search(pattern, text)]

    def open(self, fragment=""):
        self.page.goto("about:blank")
        self.page.goto(self.address + fragment)
        rig.wait_until_ready(self.page)
        return self

    def reload(self):
        self.page.reload()
        rig.wait_until_ready(self.page)
        return self

    def paste_link(self, fragment):
        """Into the address bar of the open tab."""
        rig.go(self.page, fragment)
        return self

    def cell(self, name):
        return self.page.locator(f'#board [data-cell="{name}"]')

    def centre(self, name):
        return self.cell(name).evaluate(CENTRE)

    def tap(self, *cells, finger=False):
        """At the cell's place on the screen, so that whatever covers it gets the tap."""
        for name in cells:
            spot = self._aim(self.cell(name))
            (self.page.touchscreen.tap if finger else self.page.mouse.click)(*spot)
        return self

    def click(self, *labels):
        for label in labels:
            scope, name = self._in_front, re.compile(f"^{re.escape(label)}$")
            roles = [scope.get_by_role(role, name=name) for role in ("button", "link", "radio")]
            self.press(roles[0].or_(roles[1]).or_(roles[2]).first)
        return self

    def act(self, *actions):
        """Presses controls by `action` or `action=value`, whatever the language."""
        for action, _, value in (each.partition("=") for each in actions):
            control = f'[data-action="{action}"]' + f'[data-value="{value}"]' * bool(value)
            self.press(self._in_front.locator(f"{control}:visible").first)
        return self

    @property
    def _in_front(self):
        return self.page.locator("dialog" if self.page.locator("dialog").count() else "#app")

    def press(self, locator):
        self._aim(locator)
        locator.click()
        return self

    def _aim(self, locator):
        """Deliberately: never so soon after a press on the same spot as to be a double tap."""
        spot = locator.evaluate(CENTRE)
        if math.dist(spot, self._spot) < 25 or str(locator) == self._pressed:
            self.page.wait_for_timeout(450)
        self._spot, self._pressed = spot, str(locator)
        return spot

    def read(self, name):
        return self.page.get_attribute("#board", f"data-{name}")

    def expect_position(self, position):
        expect(self.page.locator("#board")).to_have_attribute("data-position", position)

    def expect_text(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def expect_after_takeover(self, selector):
        """Chromium may hold a new service worker back until it stops the old one, after 30 idle
        seconds. Under a debugger it never would, so that is done here."""
        try:
            expect(self.page.locator(selector)).to_be_attached(timeout=30_000)
        except AssertionError:
            session, versions = self.context.new_cdp_session(self.page), []
            session.on("ServiceWorker.workerVersionUpdated", lambda news: versions.append(news))
            session.send("ServiceWorker.enable")
            self.page.wait_for_timeout(1000)
            known = (each for news in versions for each in news["versions"])
            old = next(each["versionId"] for each in known if each["status"] == "activated")
            session.send("ServiceWorker.stopWorker", {"versionId": old})
            expect(self.page.locator(selector)).to_be_attached()

    @property
    def link(self):
        return read_link(self.page.evaluate("location.hash"))

    def wait_for_turn(self):
        expect(self.page.locator(".seat.thinking")).to_have_count(0)

    def play_to_the_end(self, seed, finger=False):
        """Moves that win or take if possible, and else are random. Checks the page after each."""
        chance = random.Random(seed)
        self.page.evaluate(SKIP_PAUSES)
        while True:
            self.wait_for_turn()
            game = self.link.game
            assert self.read("position") == str(game.position)
            assert self.read("result") == str(game.result or "")
            if game.result:
                return game
            self.tap(*hasty_move(game, chance).cells, finger=finger)
            assert self.link.game.ply > game.ply

    def download(self, *labels):
        with self.page.expect_download() as download:
            self.click(*labels)
        return download.value.path().read_bytes()


def hasty_move(game, chance):
    moves = game.legal_moves
    if game.rules.taken_pieces_return:  # a race: run
        return max(moves, key=lambda move: int(move.target) + 3 * chance.random())
    return chance.choice([move for move in moves if move.taken] or moves)
