"""Practising solved endings."""

import pytest

from spiralshell.engine.defence import defend, quickest_win
from spiralshell.games import Game
from spiralshell.study.endings import endings_for
from tests.web.fake_browser import Tab


def practising(task):
    return Tab(f"#page=ending&game=mill&id={task}").wait()


def outcomes(game):
    """For each move that does not win at once, how many moves the win then takes."""
    game = Game(game.variant, str(game.position))
    for move in game.legal_moves:
        if not game.play(move).result:
            win = quickest_win(defend(game.play(move)))
            yield move, win[0] if win else None


def win(tab):
    while not tab.result:
        tab.play(quickest_win(tab.game)[1]).wait()
    return tab


def test_learn_offers_endings_only_where_the_game_has_them():
    assert "Win the ending" not in Tab("#page=learn&game=retsami").text()
    assert "none of those" in Tab("#page=ending&game=retsami").text()
    tab = Tab("#page=learn&game=mill").click("Four against three")
    assert not tab.find(data_piece="l") and "Finding" in tab.text("status")
    assert len(tab.wait().find(data_piece="l")) == 4
    assert tab.reload().wait().position == tab.position


@pytest.mark.parametrize("ending", endings_for("mill"), ids=lambda ending: ending.id)
def test_every_length_is_offered_and_the_longest_is_won_in_that_many_moves(ending):
    tab = practising(ending.id)
    for moves in ending.lengths:
        assert tab.text("status") == f"You can win in {moves} moves."
        if moves < ending.lengths[-1]:
            tab.click("Harder").wait()
    assert "Harder" not in [control.text for control in tab.controls]
    assert "Every move counted!" in win(tab).text("solved")
    assert (tab.result, tab.game.ply) == ("l", 2 * moves - 1)
    assert tab.click("Another one").wait().text("status") == f"You can win in {moves} moves."


@pytest.mark.parametrize("task", ["3v3-3-1", "4v3-3-1"])
def test_a_slip_is_answered_on_the_board_and_can_be_tried_again(task):
    tab = practising(task)
    start = tab.position
    tab.play(next(move for move, left in outcomes(tab.game) if left is None)).wait()
    assert "win slip" in tab.text("message") and tab.game.ply == 2
    assert tab.click("Try again").position == start
    assert win(tab).find(id="solved")


def test_a_win_after_a_slip_and_two_hints_is_told_so_even_after_a_reload():
    tab = practising("3v3-3-1")
    tab.play(next(move for move, left in outcomes(tab.game) if left is None)).wait()
    assert tab.text("status") == "You can win in 3 moves."
    tab = win(tab.click("Try again", "Hint", "Hint", "Hint").reload())
    told = tab.text("solved")
    assert "1 wrong try, 2 hints, answer shown" in told and "Every move counted" not in told
    assert tab.reload().text("solved") == told


def test_a_slower_win_is_said_to_be_slower():
    tab = practising("3v3-2-1")
    slow = next(move for move, left in outcomes(tab.game) if left == 2)
    assert "no closer" in tab.play(slow).wait().text("message")
    assert "You took 3 moves. It can be done in 2." in win(tab).text("solved")


def test_the_move_limit_does_not_end_a_practice():
    tab = practising("3v3-4-1")
    tab.game.quiet_moves = tab.game.rules.quiet_move_limit - 2
    assert win(tab).result == "l"


def test_hints_lead_to_the_win_and_the_game_can_be_analysed():
    tab = practising("4v3-2-5")
    for _ in range(2):
        move = tab.click("Hint", "Hint").text("announcer").partition(".")[0]
        assert tab.find(class_="arrow best")
        tab.play(move).wait()
    assert tab.result == "l" and tab.click("Analyse").find(id="verdict", data_proven="l")


@pytest.mark.parametrize("task", ["5v5", "3v3-99", "3v3-1-1", "3v3-2-x"])
def test_an_unknown_ending_is_explained(task):
    tab = practising(task)
    assert "no such ending" in tab.alerts and tab.text("status") == "You can win in 2 moves."
