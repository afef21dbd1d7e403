"""Presses that last: drawing, and holding a piece through the computer's turn."""

import time

import pytest
from playwright.sync_api import expect

from tools.bench import rig


class Finger:
    """Its events carry their own times, so a busy machine cannot draw them apart."""

    def __init__(self, player):
        self._player, self._session = player, player.context.new_cdp_session(player.page)

    def send(self, kind, spot=None, **more):
        points = [dict(zip("xy", spot, strict=True))] if spot else []
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points} | more)

    def down(self, cell):
        self.send("touchStart", self._player.centre(cell))

    def rest_on(self, cell):
        """For longer than a long press takes, by the page's own timers."""
        self.down(cell)
        self._player.page.evaluate("new Promise((done) => setTimeout(done, 700))")

    def slide_and_lift(self, cell):
        self.send("touchMove", self._player.centre(cell))
        self.send("touchEnd")


def test_arrows_and_rings_by_the_right_button_and_by_a_long_press(visitor):
    player = visitor(**rig.PHONE).open("#game=retsami")
    mouse, finger, drawn = player.page.mouse, Finger(player), player.page.locator(".arrow.drawn")
    for start, end, count in ((8, 17, 1), (40, 40, 2), (8, 17, 1)):
        mouse.move(*player.centre(start))
        mouse.down(button="right")
        mouse.move(*player.centre(end), steps=3)
        mouse.up(button="right")
        expect(drawn).to_have_count(count)

    finger.down(30)
    expect(drawn).to_have_count(2)
    finger.slide_and_lift(30)
    player.tap(8, finger=True)
    expect(drawn).to_have_count(0)

    player.paste_link("#game=retsami&page=analysis").page.wait_for_selector(".study")
    finger.rest_on(8)
    finger.slide_and_lift(17)
    expect(player.page.locator(".arrow.G polyline")).to_have_count(2)  # saved, in green
    expect(player.page.locator("#board .selection")).to_have_count(0)
    player.expect_position("2,4,6,8/1,3,5,7 w")


def test_a_slow_finger_still_plays(visitor):
    player = visitor(**rig.PHONE).open("#game=mill")
    finger = Finger(player)
    finger.rest_on("a0")
    finger.slide_and_lift("a0")
    player.expect_position("a0/- d 8/9 -")
    player.paste_link("#game=retsami").expect_position("2,4,6,8/1,3,5,7 w")
    finger.rest_on(8)
    finger.slide_and_lift(17)
    player.expect_position("2,4,6,17/1,3,5,7 r")


def test_a_double_tap_that_wins_is_not_refused_by_the_board_that_has_shrunk(visitor):
    player = visitor(viewport={"width": 320, "height": 568}, has_touch=True, locale="fr")
    player.open("#game=retsami&from=79/1_w&computer=r").tap(79, finger=True)
    finger, home, start = Finger(player), player.centre(81), time.time()
    for delay in (0, 0.2):
        finger.send("touchStart", home, timestamp=start + delay)
        finger.send("touchEnd", timestamp=start + delay + 0.05)
    expect(player.page.locator("#result")).to_be_visible()
    expect(player.page.locator("[role=alert]")).to_have_count(0)


def test_quick_taps_on_either_side_of_a_border_are_a_move(visitor):
    player = visitor(**rig.PHONE).open("#game=retsami")
    (left, y), (right, _) = player.centre(6), player.centre(7)
    finger, start = Finger(player), time.time()
    for delay, shift in ((0, -8), (0.25, 8)):
        finger.send("touchStart", ((left + right) / 2 + shift, y), timestamp=start + delay)
        finger.send("touchEnd", timestamp=start + delay + 0.05)
    player.expect_position("2,4,7,8/1,3,5 r")


def test_a_turned_board_takes_taps_where_its_pieces_are_seen(visitor):
    player = visitor(reduced_motion="reduce").open("#game=retsami")
    far_corner = player.centre(17)
    player.page.keyboard.press("f")
    assert player.centre(1) == pytest.approx(far_corner, abs=1)
    player.tap(8, 17).expect_position("2,4,6,17/1,3,5,7 r")
    box = player.page.locator("[data-at='17']").bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert middle == pytest.approx(player.centre(17), abs=4)


def test_a_piece_pressed_on_the_computers_turn_and_dropped_after_its_reply(visitor):
    player = visitor(**rig.PHONE)
    player.page.clock.install(time=0)
    player.open("#game=retsami&from=20/1,2,3,4_w&computer=r").page.clock.pause_at(3600)
    player.tap(20, 25)
    finger = Finger(player)
    player.tap(40).expect_text("[role=alert]", "not your turn")
    finger.down(25)
    expect(player.page.locator("#board .selection")).to_have_count(1)
    assert player.link.game.ply == 1
    player.page.clock.resume()
    player.wait_for_turn()
    finger.slide_and_lift(28)
    expect(player.page.locator("[data-piece=w]")).to_have_attribute("data-at", "28")
