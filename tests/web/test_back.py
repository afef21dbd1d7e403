"""Back and reload return to where the player was, and Back closes a dialog first."""

import pytest

from tests.web.fake_browser import Tab
from tests.web.test_coach import after_days, reviewed
from tests.web.test_study_screens import solve


def shown(tab):
    return tab.wait().position, tab.text("status"), bool(tab.find(id="solved"))


def test_back_closes_one_dialog_at_a_time_and_then_leaves_the_screen():
    tab = Tab().click("Learn", "Play", "New game", "opponent=friend", "Add your names")
    assert tab.back().app.ui.dialog.title() == "New game"
    assert not tab.back().app.ui.dialog and tab.find(id="board")
    assert tab.back().find(id="learn")


def test_closing_a_form_returns_to_the_dialog_that_opened_it():
    tab = Tab().click("New game", "opponent=friend", "Add your names", "Close")
    assert tab.app.ui.dialog.title() == "New game"


@pytest.mark.parametrize("then", [[], ["Rules"]], ids=["closed", "answered"])
def test_a_dialog_that_has_gone_costs_no_step_back(then):
    tab = Tab().click("Learn", "Play", "More", "Close", "More", *then or ["Close"])
    for _ in then:
        assert tab.back().find(id="board") and not tab.app.ui.dialog
    assert tab.back().find(id="learn")


SCREENS = {
    "looking back": lambda: Tab("#game=mill").play("a0", "b1").press("ArrowLeft"),
    "lesson": lambda: Tab("#page=lesson&game=retsami&id=the-way").play("8-12").click("Continue"),
    "puzzle": lambda: solve(Tab("#page=puzzle&game=mill").wait()),
    "drill": lambda: Tab("#page=puzzle&game=mill&id=theme-block").wait().click("Skip"),
    "run": lambda: solve(Tab("#page=puzzle&game=mill&id=run").wait()),
    "review": lambda: reviewed().click("Find a better move"),
    "review, solved": lambda: reviewed().click("Find a better move").play("79-81"),
    "mistakes": lambda: after_days(reviewed(), 1).click("Fix 1 mistake").play("79-81"),
    "ending": lambda: one_move(Tab("#page=ending&game=mill&id=3v3-4-17").wait()),
}


def one_move(tab):
    return tab.play(tab.app.screen.runner.judge.prompt.solution)


@pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)
def test_a_screen_comes_back_as_it_was_left(screen):
    tab = screen()
    before = shown(tab)
    assert shown(tab.visit("#page=learn").back()) == before == shown(tab.reload())


@pytest.mark.parametrize("page", ["play", "analysis"])
def test_a_turned_board_stays_turned(page):
    tab = Tab(f"#game=mill&moves=a0&page={page}").press("f")
    assert tab.visit("#page=learn").back().app.board.is_turned and tab.reload().app.board.is_turned
    assert not tab.press("f").reload().app.board.is_turned


def test_back_from_the_next_puzzle_is_the_one_before():
    tab = solve(Tab("#page=puzzle&game=mill").wait())
    before = shown(tab)
    assert shown(tab.click("Next puzzle")) != before == shown(tab.back())


def test_a_long_page_comes_back_where_it_was_scrolled_to():
    tab = Tab("#page=rules&game=mill")
    tab.scroll = 900
    assert tab.click("Play").scroll == 0 and tab.back().scroll == tab.reload().scroll == 900


def test_choosing_the_first_game_again_goes_back_to_it():
    tab = Tab("#page=learn&game=mill").click("first_game=").play("a0")
    assert tab.click("Learn", "first_game=").game.ply == 1 and len(tab.saved) == 1
