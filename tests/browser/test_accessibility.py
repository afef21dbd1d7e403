import random
import re

import pytest
from playwright.sync_api import expect

from spiralshell import Game
from spiralshell.formats.links import Link
from spiralshell.study.challenge import seal
from spiralshell.web.seams.routes import Page, Route, write_route
from tests.browser.visitor import hasty_move
from tools.bench import rig
from tools.build.runtime import AXE, unpacked
from tools.contact_sheet import class_links

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
AUDIT = """async (values) => (await axe.run({
  runOnly: { type: "tag", values },
  resultTypes: ["violations"], // describing every element that passes takes most of the time
})).violations.map((v) => `${v.id}: ${v.nodes[0].target} ${v.nodes[0].failureSummary}`)"""
FINISHED = "#game=retsami&from=79/77_w&moves=@1.77x79.1-2.79-81"
A0 = Game("mill").rules.read_move("a0")
CHALLENGE = write_route(Route(Page.CHALLENGE, link=Link(Game("mill")), id=seal(Game("mill"), A0)))
REVIEW = "#game=mill&from=b4,c8/a0,a1_l_7/7&moves=c2.a2xb4&result=d&computer=d&page=review"
ENDING = "#page=ending&game=mill&id=4v3-3-1"
LESSON = "#page=lesson&game=retsami&id=the-way"
STUDY, SET, RESULTS = class_links()

# A fragment, what shows when it has loaded, and the actions or taps that each lead to another view.
TOUR = [
    ("#game=retsami&moves=8-17.7-9.6x9.@3.@7.5-9", "[role=alert]", ""),
    (
        "#game=mill&moves=a0.b0.a2.b4.a1xb4",
        ".marks",
        "next_mark show_more new_game opponent=computer opponent=far opponent=friend add_to_game"
        " close",
    ),
    (FINISHED, "#result", "rematch show_more ask_to_resign resign"),
    ("#game=retsami&from=79/1_w&computer=r", "#board", "tap=79 tap=81"),
    (FINISHED + "&computer=r", "#result[data-outcome=loss]", ""),
    (
        "#game=mill&names=Ada,Bo&match=tour&you=d&moves=a0",
        "#message .remark",
        "tap=b1 show_more name_players close show_more share scope=challenge",
    ),
    (
        "#page=games",
        ".saved",
        "rename close show_import close back_up close show_about close delete",
    ),
    ("#page=games", ".saved", "show_players add_player close close show_settings show_shortcuts"),
    ("#page=learn", ".step", "first_game"),
    (LESSON, ".task", "hint tap=8 tap=10 forward tap=8 tap=12"),
    ("#page=puzzle&game=retsami", "[data-action=share]", "share add_chapter close"),
    ("#page=new-set&game=mill", "#set-maker", ""),
    (STUDY, "#chapters", "share close show_chapters choose_exercises make_set"),
    (SET, "#set", ""),
    (RESULTS, "#grid", ""),
    (CHALLENGE, ".task", "tap=a0 finish"),
    ("#page=rules&game=retsami", ".questions", ""),
    ("#page=rules&game=retsami&id=on-a-corner", ".grounds", "tap=17 tap=33"),
    ("#page=guide&game=mill", ".illustrated", ""),
    ("#page=annotated&game=retsami", "[data-action=forward]", ""),
    ("#page=print&game=mill", ".table-set", "print_rules"),
    (
        "#game=mill&from=a0,a2,b1/a5,b7,c3_l_0/0&page=editor",
        "#assumed",
        "try_move tap=b1 tap=a1 already_made",
    ),
    (REVIEW, "[data-action=next_exercise]:not([aria-disabled])", "next_exercise tap=c3"),
    (REVIEW + "&ply=2", ".graph", ""),
    ("#page=mistakes&game=mill", "main", ""),
    (ENDING, ".task", ""),
    (FINISHED + "&page=analysis&ply=1", ".line", "switch_engine show_more ask_to_prune"),
]


@pytest.mark.parametrize(
    ("locale", "theme", "width"),
    [("en", "light", 1280), ("en", "dark", 1280), ("fr", "light", 320), ("fr", "dark", 320)],
)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visitor, host, locale, theme, width):
    viewport = {"width": width, "height": 800}
    player = visitor(locale=locale, color_scheme=theme, viewport=viewport, reduced_motion="reduce")
    page, found, host.stalled = player.page, [], ".wasm"
    page.goto(player.address, wait_until="domcontentloaded")
    page.evaluate((unpacked(AXE) / "axe.min.js").read_text())

    def audit(where):
        found.extend(f"{where} {violation}" for violation in page.evaluate(AUDIT, TAGS))
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append(f"{where} is too wide")

    audit("waiting")
    host.resume()
    rig.wait_until_ready(page)
    audit("first visit")
    for fragment, landmark, actions in TOUR:
        player.paste_link(fragment).page.wait_for_selector(landmark, state="attached")
        audit(fragment)
        for action in actions.split():
            (player.tap if "tap=" in action else player.act)(action.removeprefix("tap="))
            if action != "close":
                audit(f"{fragment} {action}")
    assert found == []


def test_a_whole_game_by_keyboard_with_every_move_announced(visitor):
    player = visitor(forced_colors="active", reduced_motion="reduce").open("#game=retsami")
    page, keyboard = player.page, player.page.keyboard
    keyboard.press("b")
    for keys in (["ArrowRight"] * 7, ["ArrowRight", "ArrowUp"]):
        for key in (*keys, "Enter"):
            keyboard.press(key)
    player.expect_text("#announcer", "White: 8 to 10.")
    expect(player.cell(10)).to_be_focused()
    expect(player.cell(10)).to_have_accessible_name("10, White")
    assert page.evaluate("document.getAnimations().length") == 0
    keyboard.press("Enter")
    player.expect_text("[role=alert]", "not yours")

    keyboard.press("m")
    chance = random.Random(1)
    while not (game := player.link.game).result:
        move = hasty_move(game, chance)
        keyboard.type(f"{move}\n")
        player.expect_text("#announcer", f" {move.target}.")
    for key in ("Escape", "p"):
        keyboard.press(key)
    player.expect_text("#announcer", "reached Home")

    keyboard.press("?")
    player.expect_text("dialog", "Read the position")
    keyboard.press("Escape")
    expect(page.locator("#board :focus")).to_have_count(1)


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_the_print_out_takes_as_many_pages_as_it_says(visitor, locale):
    player = visitor(locale=locale).open()
    for name in ("retsami", "mill"):
        page = player.paste_link(f"#page=print&game={name}").page
        for choice, pages in (("print_in_ink", 1), ("print_rules", 2), ("print_in_ink", 2)):
            player.act(choice).expect_text("[data-action=print]", f"{pages} page")
            for paper in ("A4", "Letter"):
                printed = len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
                assert printed == pages, (name, choice, paper)
