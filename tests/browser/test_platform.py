"""What the page asks of browsers that differ: history, sharing, sleep and keeping storage."""

import pytest
from playwright.sync_api import expect

from tests.web.fake_browser import Tab

REFUSE_HISTORY = """() => {
  const write = history.replaceState;
  history.replaceState = function (...inputs) {
    if (window.isRefusing) throw new DOMException("Too many", "SecurityError");
    write.apply(this, inputs);
  };
  window.isRefusing = true;
}"""
WATCH = """if (isSecureContext) {
window.held = 0;
navigator.wakeLock.request = async () => (held++, { release: async () => held-- });
navigator.storage.persist = async () => false;
navigator.canShare = () => true;
navigator.share = async ({ text, files }) => { window.shared = text ?? (await files[0].text()); };
}"""
SAFARI = """Object.defineProperties(navigator, {
  standalone: { value: false }, maxTouchPoints: { value: %d } })"""


def test_a_refused_history_write_is_tried_again(visitor):
    player = visitor().open("#game=retsami")
    player.page.evaluate(REFUSE_HISTORY)
    assert player.tap(8, 17).link.game.ply == 0
    player.page.evaluate("isRefusing = false")
    player.page.wait_for_url("**moves=8-17*")


def test_a_clock_keeps_the_screen_awake_and_a_copy_and_a_link_reach_the_share_sheet(visitor):
    player = visitor()
    player.context.add_init_script(WATCH)
    page = player.open("#game=retsami").click("New game").act("opponent=friend").page
    page.get_by_text("More choices").click()
    player.act("clock=3+2").click("Start").tap(8, 17)
    assert page.evaluate("held") == 1
    player.click("More", "Resign", "Red resigns", "Save a copy")
    expect(page.locator("#safe-copy")).to_have_count(0)
    assert page.evaluate("held") == 0
    assert [saved.moves for saved in Tab().receive(page.evaluate("shared")).saved] == ["8-17"]
    player.paste_link("#game=mill&match=a&you=l").tap("a0").click("Send my move")
    player.expect_text("#status", "to move")
    assert page.get_attribute("#send", "data-link") in page.evaluate("shared")


@pytest.mark.parametrize("touch_points", [0, 5], ids=["Mac", "iPad"])
def test_only_a_touch_screen_is_told_that_the_installed_app_starts_empty(visitor, touch_points):
    player = visitor()
    player.context.add_init_script(SAFARI % touch_points)
    text = player.open("#page=games").page.locator("#keeping").inner_text()
    assert ("home screen" in text) == bool(touch_points)


def test_back_closes_a_dialog_and_a_reload_keeps_the_place_in_a_page(visitor):
    player = visitor(viewport={"width": 390, "height": 700}).open("#page=rules&game=mill")
    page = player.page
    page.evaluate("scrollTo(0, 900)")
    page.wait_for_function("() => history.state.includes('900')")
    player.reload().page.wait_for_function("() => scrollY === 900")
    player.paste_link("#game=mill").tap("a0").click("More").page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    player.expect_position("a0/- d 8/9 -")
    player.click("More", "Close").page.go_back()
    page.wait_for_url("**page=rules*")
