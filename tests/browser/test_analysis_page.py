"""Analysis and ending practice on the smallest phone, with the real worker."""

from playwright.sync_api import expect

SMALL = {"width": 320, "height": 568}


def test_the_verdict_the_editor_and_the_saving_are_in_sight(visitor):
    player = visitor(viewport=SMALL).open("#game=mill&from=a0,a3,b6/c1,c4,b8_d_0/0&page=analysis")
    page = player.tap("c1", "c2").page
    expect(page.locator("#verdict")).to_have_attribute("data-proven", "draw", timeout=30_000)
    for selector in ("#verdict", "#saved", "[data-action=edit]"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)
    player.tap("a0")
    expect(page.locator(".badge.draw")).to_have_count(1)
    player.tap("c3").expect_position("a3,b6,c3/b8,c2,c4 d 0/0 -")


def test_a_copied_board_gets_its_answer_in_sight(visitor):
    player = visitor(viewport=SMALL, has_touch=True).open("#game=mill").click("Copy my board")
    player.tap("a0", "a2", "b1", finger=True).act("brush=d").tap("a5", "b7", "c3", finger=True)
    expect(player.click("Try a move").page.locator("#mover [data-value=l]")).to_be_checked()
    player.tap("b1", "a1", finger=True).click("They did").expect_text("#status", "No.")
    for selector in ("#ruling", ".grounds", "[data-action=by_rules]:checked"):
        expect(player.page.locator(selector)).to_be_in_viewport(ratio=1)


def test_an_ending_is_reached_from_learn_and_won_with_hints(visitor):
    player = visitor(viewport=SMALL).open("#page=learn&game=mill").click("Four against three")
    for moves_left in (2, 1):
        expect(player.page.locator("#status")).to_contain_text(f"in {moves_left}", timeout=30_000)
        move = player.click("Hint", "Hint").page.text_content("#announcer").partition(".")[0]
        player.tap(*move.replace("x", "-").split("-"))
    player.expect_text("#solved", "You got there!")
    player.expect_text("#tally", "4 hints, answer shown")
