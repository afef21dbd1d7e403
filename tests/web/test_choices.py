"""No choice changes by itself."""

from tests.web.fake_browser import Tab
from tests.web.test_study_screens import solve
from tests.web.test_trust import clocks, timed


def watching():
    return Tab().click("New game", "watch=", "Start").wait(3)


def near(tab):
    return next(e.text for e in tab.elements if "seat near" in e["class"])


def test_after_watching_two_computers_a_new_game_is_ones_own():
    assert "Your side" in watching().click("New game").text("dialog-body")


def test_two_computers_stay_paused():
    tab = watching().click("Pause")
    ply = tab.game.ply
    assert tab.click("Learn", "Play").wait(5).reload().wait(5).game.ply == ply
    assert tab.click("Resume").click("Learn", "Play").wait(5).game.ply > ply


def test_dangers_are_switched_for_the_game_and_leave_the_setting():
    tab = Tab().play("8-17").click("Show dangers").reload()
    assert tab.click("More").find(data_action="switch_help")[0]["aria-pressed"] == "false"
    assert tab.click("Show dangers").app.storage.settings.help == ""


def test_a_rule_stays_chosen_when_the_number_of_pieces_changes():
    tab = Tab("#game=mill").click("New game", "game=mill,repeat=allowed")
    tab.click("game=mill,pieces=12,repeat=allowed", "Start")
    assert tab.game.variant == "mill,pieces=12,repeat=allowed"


def test_a_clock_comes_back_after_a_loss_on_time_was_taken_back():
    tab = timed().wait(181).click("Take back").play("7-9").reload().wait(200)
    assert clocks(tab) == [] and not tab.result
    assert clocks(tab.click("Resign", "resign=w", "Play again")) == ["3:00", "3:00"]


def test_a_crash_leaves_the_clock_about_where_it_was():
    assert clocks(Tab(storage=timed().wait(13.1).storage))[1] in ("2:47", "2:48")


def test_a_run_is_resumed_or_begun_as_the_button_says():
    tab = solve(Tab("#page=puzzle&game=mill&id=run").wait()).click("Next puzzle")
    assert "Solved in a row: 1" in tab.click("Choose", "Back to my run").text()
    assert "Solved in a row: 0" in tab.click("Choose", "Start a run").text()


def test_studying_a_game_keeps_its_seats():
    tab = Tab("#game=retsami&computer=w&moves=8-17").play("7-9")
    assert "You" in near(tab) and "You" in near(tab.click("Analyse game"))


def test_either_of_two_friends_with_one_name_can_resign():
    tab = Tab("#game=retsami&names=Sam,Sam").click("Resign")
    assert {"White resigns", "Red resigns"} <= {control.text for control in tab.controls}


def test_play_leads_to_the_game_in_progress_after_a_look_at_a_finished_one():
    tab = Tab("#game=retsami").play("8-17").click("Resign", "resign=r", "Play again").play("8-9")
    assert tab.back().result and tab.click("Play").game.last_move.text == "8-9"


def test_a_tab_learns_that_another_has_the_game_even_if_no_time_has_passed():
    first = timed().wait(2.1)
    Tab(storage=first.storage)
    assert "open in another tab" in first.wait(1).text("message")
