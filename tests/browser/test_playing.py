import random
import re

import pytest
from playwright.sync_api import expect

from spiralshell.engine import Engine
from spiralshell.formats.links import Link, write_link
from tests.browser.host import SUB_PATH
from tools.bench import rig

SIZES = [(320, 568), (360, 640), (390, 844), (568, 320), (844, 390), (768, 1024), (1024, 768)]
NOTE_ELEMENTS = """() => {
  window.noted = [...document.querySelectorAll("#backdrop, [data-piece], [data-cell]")];
}"""
GONE = "noted.filter((element) => !element.isConnected).map((element) => element.id)"


def test_a_whole_game_of_retsami_against_the_computer_and_a_rematch(visitor, host):
    player = visitor(reduced_motion="reduce").open()
    game = player.play_to_the_end(seed=1)
    player.expect_text("#status[role=status]", str(game.rules.describe(game.result)))
    outcome = {"w": "win", "r": "loss", None: "draw"}[game.result.winner]
    expect(player.page.locator("#result")).to_have_attribute("data-outcome", outcome)
    player.click("Play again").wait_for_turn()
    assert (player.link.computer, player.link.game.ply) == ("w", 1)
    assert all(path.startswith(SUB_PATH) for path in host.requests)


def test_a_whole_game_of_mill_against_the_computer_on_a_phone(visitor, page_seed):
    player = visitor(viewport={"width": 320, "height": 568}, has_touch=True, is_mobile=True).open()
    player.click("Pentagon Mill", "New game").act("level=4").click("Dark", "Start")
    game = player.play_to_the_end(seed=2, finger=True)
    assert game.variant == "mill" and player.link.level == 4
    for before, move in zip(game.history[:10:2], game.moves[:10:2], strict=True):
        *_, report = Engine().think(before, level=4, seed=page_seed)
        assert move == report.move


def test_a_whole_game_of_moulin_de_12_between_friends(visitor):
    player = visitor(locale="fr-FR", reduced_motion="reduce").open()
    player.click("Nouvelle partie", "Moulin de 12", "Un ami, ici")
    game = player.click("Commencer").play_to_the_end(seed=3)
    assert game.variant == "mill,pieces=12"
    assert player.click("Plus", "Annuler mon coup").read("result") == ""


def test_dragging_with_a_mouse_and_with_a_finger(visitor):
    player = visitor(has_touch=True).open("#game=retsami")
    mouse, touch = player.page.mouse, player.context.new_cdp_session(player.page)

    def drag(start, end):
        player.page.wait_for_timeout(450)
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=4)
        expect(player.page.locator("#ghost")).to_be_visible()
        mouse.up()

    drag(player.centre(8), player.centre(18))
    player.expect_text("[role=alert]", "Only one corner per move")
    drag(player.centre(8), (5, 5))
    drag(player.centre(8), player.centre(17))
    for kind, cell in (("touchStart", 7), ("touchMove", 8), ("touchMove", 9), ("touchEnd", None)):
        points = [dict(zip("xy", player.centre(cell), strict=True))] if cell else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    player.expect_position("2,4,6,17/1,3,5,9 w")

    player.paste_link("#game=mill&moves=a0.b0.a2.b4").expect_position("a0,a2/b0,b4 l 7/7 -")
    hand = player.page.locator(".to-move .hand").bounding_box()
    drag((hand["x"] + 9, hand["y"] + 9), player.centre("a1"))
    player.cell("b4").dispatch_event("click")  # as a screen reader does
    player.expect_position("a0,a1,a2/b0 d 6/7 a1:a0a1a2")


def test_picking_up_and_dragging_redraw_only_the_marks_and_leave_none_behind(visitor):
    player = visitor().open("#game=retsami")
    page, mouse = player.page, player.page.mouse
    page.evaluate(NOTE_ELEMENTS)

    def expect_held(origin):
        targets = {m.target for m in player.link.game.legal_moves if m.origin == origin}
        expect(player.cell(origin)).to_have_accessible_name(re.compile("selected"))
        expect(page.locator("#board .selection")).to_have_count(1)
        expect(page.locator("#board .target")).to_have_count(len(targets))
        offered = page.get_by_role("button", name=re.compile("possible move|can be taken"))
        assert {cell.get_attribute("data-cell") for cell in offered.all()} == targets

    at_rest = page.inner_html("#drawing"), page.inner_html("#advice")
    for origin in ("8", "6"):
        player.tap(origin)
        expect_held(origin)
    player.tap(6)
    assert (page.inner_html("#drawing"), page.inner_html("#advice")) == at_rest
    mouse.move(*player.centre(8))
    mouse.down()
    mouse.move(*player.centre(17), steps=4)
    expect_held("8")
    expect(page.locator("#ghost")).to_be_visible()
    assert page.evaluate(GONE) == []

    mouse.up()
    player.expect_position("2,4,6,17/1,3,5,7 r")
    player.wait_for_turn()
    assert page.evaluate(GONE) == ["piece-8"]
    expect(page.locator("#board .selection, #board .target, #ghost:visible")).to_have_count(0)
    expect(page.locator("[data-piece=w][data-at='17']")).to_be_visible()
    expect(player.cell(8)).to_have_accessible_name("8, empty")
    player.tap(7)
    expect_held("7")


def test_a_game_by_link_between_two_browsers(visitor):
    def send(sender, label):
        link = sender.page.get_attribute("#send", "data-link")
        sender.click(label).expect_text("#message", "The link is copied")
        assert sender.page.evaluate("navigator.clipboard.readText()") == link
        return link.removeprefix(sender.address)

    ada, bo = (visitor(permissions=["clipboard-read", "clipboard-write"]) for _ in range(2))
    for player in (ada, bo):
        player.page.add_init_script("delete Navigator.prototype.share")
    ada.open("#game=mill").click("New game", "A friend, far away")
    ada.page.get_by_label("Your name").fill("Zoé & co")
    ada.page.get_by_label("Your friend’s name").fill("Bo")
    ada.click("Start").tap("c0").click("Change my move").tap("a0")
    invitation = send(ada, "Send my move")
    ada.tap("c0").expect_text("[role=alert]", "not your turn")
    ada.expect_text("#status", "Bo to play")

    bo.open(invitation).expect_text("#message", "Zoé & co invites you to play! You have Dark.")
    bo.expect_text("#status", "Your turn")
    ada.paste_link(send(bo.tap("b1"), "Send my move")).expect_position("a0/b1 l 8/8 -")
    bo.paste_link(send(ada.tap("a2"), "Send my move")).expect_position("a0,a2/b1 d 7/8 -")
    bo.paste_link(invitation).expect_text("#message", "older one")
    bo.expect_position("a0,a2/b1 d 7/8 -")
    ada.paste_link(send(bo.click("More", "Resign", "Resign"), "Tell my friend"))
    for player, outcome in ((ada, "win"), (bo, "loss")):
        expect(player.page.locator("#result")).to_have_attribute("data-outcome", outcome)
        expect(player.click("Me").page.locator(".saved")).to_have_count(1)


def test_the_board_is_as_large_as_fits_and_nothing_scrolls(visitor):
    player = visitor(locale="fr").open("#game=mill,pieces=12&moves=a0.b0.a2.b4.a1xb4&computer=l")
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert player.page.evaluate(size) == [width, height]
        assert player.page.locator("#board").bounding_box()["width"] >= 0.85 * min(width, height)
        for part in player.page.locator("#board, #status, .controls > :visible").all():
            expect(part).to_be_in_viewport(ratio=0.99)


def test_the_latest_move_stays_in_view_when_the_phone_turns(visitor):
    game = rig.long_game("retsami", 60, random.Random(1))
    player = visitor(**rig.PHONE).open(write_link(Link(game, "r", level=6)))
    player.page.set_viewport_size({"width": 760, "height": 390})
    expect(player.page.locator("#moves [aria-current]")).to_be_in_viewport(ratio=0.9)


def test_take_back_cancels_the_search(visitor):
    player = visitor().open("#game=retsami&computer=r&level=8").tap(8, 9)
    player.wait_for_turn()  # so the worker is running; at this level its reply can be any
    player.click("Take back").tap(8, 17).page.wait_for_timeout(500)  # a search takes two seconds
    player.click("Take back", "Hint").expect_text("#message", "Ask again")  # the worker moved on
    assert player.read("position") == "2,4,6,8/1,3,5,7 w"


@pytest.mark.parametrize(
    ("failure", "silence"), [("setTimeout(() => { throw new Error('test') })", 0), ("close()", 18)]
)
def test_a_failed_worker_is_reported_and_restarted(visitor, failure, silence):
    player = visitor()
    player.page.clock.install()
    player.open().tap(8, 9).wait_for_turn()
    player.page.workers[0].evaluate(failure)
    player.tap(*player.link.game.legal_moves[0].cells).page.clock.run_for(1000 * silence)
    player.expect_text("[role=alert]", "restarted")
    player.wait_for_turn()
    expect(player.page.get_by_role("alert")).to_have_count(0)
    assert player.link.game.ply == 4
    player.expect_problems("test")


def test_lessons_puzzles_analysis_and_review(visitor):
    player = visitor().open("#game=retsami&from=79/77_w&moves=@1.77x79.1-2.79-81")
    player.click("Review", "Whole game", "Mistakes")
    player.expect_text("#status", "The turning point")
    box = player.page.locator(".graph").bounding_box()
    player.page.mouse.click(box["x"] + 3, box["y"] + 20)
    player.expect_position("79/77 w")
    player.expect_text(".line >> nth=0", "wins in 1")
    player.page.get_by_label("Add a comment").press_sequentially("a note")
    player.reload().expect_text("#status", "White to move")
    expect(player.page.get_by_label("Add a comment")).to_have_value("a note")
    player.click("Puzzles").click("Hint", "Show the hint", "Hint")
    player.expect_text("#message", re.compile("Follow the arrow|Put your piece back here"))
    player.click("Learn").page.click(".step >> nth=0")
    move = player.click("Hint", "Hint").page.text_content("#announcer").partition(".")[0]
    player.tap(*move.split("-"))
    expect(player.page.locator(".praise")).to_be_visible()
