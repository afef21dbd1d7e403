import pytest

from spiralshell.games import all_games
from spiralshell.study.puzzles import drills_for, find_puzzle, puzzle_file, read_puzzles
from tests.web.fake_browser import Tab
from tests.web.test_family import points
from tests.web.test_study_screens import solve, try_a_wrong_move
from tools.study import DATA

games = pytest.mark.parametrize("name", all_games())
PUZZLES = [
    puzzle
    for name in all_games()
    for puzzle in read_puzzles((DATA / puzzle_file(name)).read_text("utf-8"))
]


def shown(tab):
    exercise = tab.app.screen.runner.judge.attempt.exercise  # an id is unique only within its game
    return find_puzzle([each for each in PUZZLES if each.variant == exercise.variant], exercise.id)


@games
def test_a_newcomer_starts_with_a_first_day_puzzle_and_skipping_never_repeats_it(name):
    tab = Tab(f"#page=puzzle&game={name}").wait()
    puzzles = [shown(tab), *(shown(tab.click("Skip")) for _ in range(8))]
    assert len(set(puzzles)) == 9 and all(puzzle.is_first_day for puzzle in puzzles)
    assert tab.fragment.endswith(f"id={puzzles[-1].id}")


@games
def test_each_drill_is_in_the_menu_and_keeps_to_its_subject(name):
    tab = Tab(f"#page=puzzle&game={name}").wait()
    for drill in drills_for(name):
        tab.click("Choose", str(drill.title)).wait()
        for _ in range(2):
            assert drill.includes(shown(tab)) and str(drill.title) in tab.text()
            assert tab.fragment == f"#page=puzzle&game={name}&id={drill.id}"
            solve(tab).click("Next puzzle")
    assert tab.click("Share", "Copy the link").clipboard.endswith(f"id={shown(tab).id}&end")


def test_an_unknown_drill_is_explained():
    assert "no such puzzle" in Tab("#page=puzzle&game=mill&id=theme-leader").wait().alerts


def test_a_hint_says_its_cost_first_and_costs_that_once():
    tab = Tab("#page=puzzle&game=retsami").wait()
    before, _ = points(tab.click("Hint", "Show the hint", "Skip"), "retsami")
    question = tab.click("Hint").app.ui.dialog.title()
    tab.click("Keep looking")
    assert points(tab, "retsami") == (before, 1)
    tab.click("Hint", "Show the hint")
    left, _ = points(tab, "retsami")
    assert question == f"A hint costs {before - left} points." and tab.text("message")
    assert not tab.click("Hint").app.ui.dialog
    assert points(tab, "retsami") == (left, 2)


@games
def test_a_solved_daily_stays_solved_until_tomorrow_even_after_a_wrong_try(name):
    address = f"#page=puzzle&game={name}&id=daily"
    tab = try_a_wrong_move(Tab(address).wait()).reload().wait()
    assert not tab.find(id="solved")
    end = solve(tab).position
    tab = tab.reload().wait()
    assert tab.find(id="solved") and tab.position == end
    tab.clock_change += 24 * 3600
    tab.visit(address).wait()
    assert "Daily puzzle" in tab.text() and not tab.find(id="solved")


@games
def test_a_run_gets_harder_ends_at_the_first_miss_and_keeps_its_record(name):
    tab, ratings = Tab(f"#page=puzzle&game={name}").wait().click("Choose", "Start a run").wait(), []
    for _ in range(3):
        ratings.append(shown(tab).rating)
        solve(tab).click("Next puzzle")
    assert ratings == sorted(set(ratings)) and not tab.find(role="timer")
    over = try_a_wrong_move(tab).text("run-over")
    left, _ = points(tab, name)
    assert over.startswith(f"The run is over. Your points: {left} (-")
    assert "Solved in a row: 3" in tab.text()
    solve(tab.click("Try again")).click("New run")
    assert "Solved in a row: 0" in tab.text()
    assert "Your record: 3" in tab.reload().wait().text()


def test_a_run_goes_on_after_a_reload_with_the_same_puzzle():
    tab = solve(Tab("#page=puzzle&game=mill&id=run").wait()).click("Next puzzle")
    again = tab.reload().wait()
    assert again.position == tab.position and "Solved in a row: 1" in again.text()
    over = try_a_wrong_move(again).reload().wait()
    assert "The run is over." in over.text()
    assert "Solved in a row: 0" in over.visit(over.fragment).wait().text()


def test_a_hint_ends_a_run_after_a_warning():
    tab = Tab("#page=puzzle&game=mill&id=run").wait().click("Hint")
    assert "A hint ends your run" in tab.text() and not tab.find(id="run-over")
    assert tab.click("Show the hint").find(id="run-over")
