"""Double taps, the keyboard and the clock, where timing and focus are real."""

import time

import pytest
from playwright.sync_api import expect

from spiralshell.study.exercise import Attempt
from spiralshell.study.puzzles import puzzle_file, read_puzzles
from tools.build import PACKAGE

HIDE = """state => {
  Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def double_tap(player, locator):
    """The taps carry their own times, so a busy machine cannot draw them apart."""
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    player.page.wait_for_timeout(450)
    if player.page.viewport_size["width"] < 500:
        touch, start = player.context.new_cdp_session(player.page), time.time()
        for step, points in enumerate([[{"x": x, "y": y}], []] * 2):
            event = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
            touch.send("Input.dispatchTouchEvent", {**event, "timestamp": start + 0.06 * step})
    else:
        player.page.mouse.dblclick(x, y)
    player.page.wait_for_timeout(450)


@pytest.mark.parametrize(
    "device", [{}, {"viewport": {"width": 390, "height": 700}, "has_touch": True}]
)
def test_a_double_tap_does_once_what_a_tap_does(visitor, device):
    player = visitor(**device).open("#game=mill&moves=a0.b1.a2.b3").tap("a1")
    page = player.page
    double_tap(player, player.cell("b3"))
    player.expect_position("a0,a1,a2/b1 d 6/7 a1:a0a1a2")
    double_tap(player, page.get_by_role("button", name="Previous move"))
    player.expect_position("a0,a2/b1 d 7/8 -")  # stepping counts every tap

    page.keyboard.press("n")
    double_tap(player, page.get_by_role("button", name="Start"))
    assert player.link.game.ply == 0
    player.tap("c0").paste_link("#game=retsami&from=79/1_w")
    double_tap(player, player.cell(79))
    player.tap(81)
    double_tap(player, page.locator("[data-action=rematch]").first)
    expect(page.locator("dialog")).to_have_count(0)

    player.paste_link("#page=games")
    expect(page.locator(".saved")).to_have_count(3)
    double_tap(player, page.locator("[data-action=delete]").first)
    expect(page.locator(".saved")).to_have_count(2)

    puzzles = read_puzzles((PACKAGE / "study" / "data" / puzzle_file("mill")).read_text("utf-8"))
    puzzle = next(each for each in puzzles if len(each.exercise.steps) == 1)
    player.paste_link(f"#page=puzzle&game=mill&id={puzzle.id}")
    player.tap(*Attempt.begin(puzzle.exercise).solution.cells).expect_text("#solved", "Solved")
    progress = page.evaluate(
        "Object.entries(localStorage).filter(([key]) => key.includes(':facts:')).sort()"
    )
    assert progress
    double_tap(player, page.get_by_role("button", name="Next puzzle"))  # where Hint will be
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
    assert (
        page.evaluate(
            "Object.entries(localStorage).filter(([key]) => key.includes(':facts:')).sort()"
        )
        == progress
    )


def test_typing_moves_never_loses_the_field(visitor):
    player = visitor().open("#game=mill&from=a0,a4/c0,c2_l_7/1&computer=d&level=6")
    page, field = player.page, player.page.get_by_label("Type a move")
    page.keyboard.press("m")
    page.keyboard.type("a2\n")  # only a mill saves the computer now
    player.wait_for_turn()
    assert player.link.game.last_move.taken
    page.keyboard.type("c0\n")
    player.expect_text("[role=alert]", "already a piece")
    page.keyboard.type("b3\n")  # replaces the refused move, which is selected
    expect(field).to_be_focused()
    assert player.link.game.moves[2].text == "b3"

    player.wait_for_turn()
    page.get_by_role("button", name="Previous move").press("Enter")
    page.get_by_role("button", name="Back to the game").press("Enter")
    assert page.evaluate("document.activeElement !== document.body")
    page.keyboard.press("n")
    page.keyboard.press("Enter")
    player.expect_position("-/- l 9/9 -")


def test_a_refused_paste_keeps_its_text(visitor):
    player = visitor().open("#page=games").click("Import or restore")
    player.page.get_by_label("Paste a link, a game or a backup").fill("1. a0 a0")
    player.click("Open").expect_text("dialog [role=alert]", "already a piece")
    expect(player.page.get_by_label("Paste a link, a game or a backup")).to_have_value("1. a0 a0")


def test_text_follows_the_browsers_font_size_and_notation_is_not_translated(visitor):
    player = visitor().open("#game=mill&moves=a0")
    sizes = {"fontSizes": {"standard": 24}}
    player.context.new_cdp_session(player.page).send("Page.setFontSizes", sizes)
    expect(player.page.locator("body")).to_have_css("font-size", "24px")
    for notation in ("#moves", "#board"):
        expect(player.page.locator(notation)).to_have_attribute("translate", "no")


def test_a_browsers_translation_outlasts_the_clocks_ticks(visitor):
    player = visitor().open("#game=retsami")
    page = player.page
    page.keyboard.press("n")
    page.click("#more-options summary")
    page.click('[data-value="3+2"]')
    player.click("Start").tap(8, 17).wait_for_turn()
    texts = page.locator("#status, .name bdi, .controls span, .sections span")
    texts.evaluate_all("all => all.forEach((each) => (each.innerHTML = '<font>Zug</font>'))")
    clock = page.locator(".to-move [role=timer]")
    expect(clock).not_to_have_text(clock.text_content())
    assert set(texts.all_text_contents()) == {"Zug"}


def test_a_locked_phone_a_moved_clock_and_a_second_tab_lose_no_game(visitor):
    player = visitor()
    page = player.page
    page.clock.install()
    player.open("#game=retsami").page.keyboard.press("n")
    page.click("#more-options summary")
    page.click('[data-value="3+2"]')
    player.click("Start").tap(8, 17).page.evaluate(HIDE, "hidden")
    page.clock.run_for(400_000)
    page.evaluate(HIDE, "visible")
    page.clock.fast_forward(400_000)  # asleep, with no event to say so
    page.clock.set_system_time("2040-01-01")
    page.clock.run_for(2000)
    assert player.read("result") == ""
    player.page = player.context.new_page()
    player.open().page.close()
    player.page = page
    player.expect_text("#message", "open in another tab")
    page.clock.run_for(400_000)
    assert player.read("result") == ""
    player.click("Play here").page.clock.run_for(181_000)
    assert player.read("result") == "w"


def test_a_stalled_download_is_told(visitor):
    player = visitor()
    player.page.clock.install()
    player.open().page.route("**/*.jsonl", lambda _: None)
    with player.page.expect_request("**/*.jsonl"):
        player.paste_link("#page=puzzle")
    player.page.clock.run_for(29_000)
    player.expect_text("[role=alert]", "download failed")
    player.page.unroute_all()
    expect(player.click("Try again").page.locator("#board")).to_be_visible()
