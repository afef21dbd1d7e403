"""What a player can do in a game while the computer thinks, or with a move half made."""

import pytest

from spiralshell.web.seams import commands
from tests.web.fake_browser import Tab

RETSAMI = "#game=retsami&computer=r&level=1"
HALF_A_MILL = "#game=mill&moves=a0.b0.a1.b1"


def thinking(fragment, *, premoves=False):
    """The computer is to move. The test plays its reply."""
    tab = Tab(fragment)
    if premoves:
        tab.click("Settings", "switch=premoves", "Close")
    return tab


def reply(tab, text):
    tab.app.ui.run(tab.app.screen._live.play, tab.game.rules.read_move(text))
    return tab.wait(0)


def moves(tab):
    return " ".join(map(str, tab.game.moves))


def test_a_piece_picked_up_early_is_still_in_hand_after_the_reply():
    tab = thinking(f"{RETSAMI}&moves=8-17").tap(17)
    assert tab.find(class_="selection") and not tab.alerts
    assert "not your turn" in tab.tap(20).alerts and not tab.find(class_="pending")
    assert reply(tab, "7-9").find(class_="target free") and not tab.alerts
    tab.app.act(commands.DROP("20"))
    assert moves(tab) == "8-17 7-9 17-20"


def test_a_piece_that_the_reply_takes_is_no_longer_held():
    tab = reply(thinking("#game=retsami&from=2,8/7_r&computer=r").tap(8), "7x8")
    assert not tab.find(class_="selection") and tab.app.board.held is None


@pytest.mark.parametrize(
    ("fragment", "cell"),
    [
        (f"{RETSAMI}&moves=8-17", 7),
        ("#game=mill&computer=d&moves=a0", "a0"),  # no piece moves while some are in hand
        ("#game=retsami&moves=8-17&match=m1&you=w", 17),  # a far friend may take days
    ],
)
def test_nothing_else_is_picked_up_early(fragment, cell):
    tab = thinking(fragment, premoves=True).tap(cell)
    assert "not your turn" in tab.alerts and not tab.find(class_="selection")


@pytest.mark.parametrize(
    ("fragment", "cells", "answer", "played"),
    [
        (f"{RETSAMI}&moves=8-17", (17, 20), "7-9", "8-17 7-9 17-20"),
        (f"{RETSAMI}&moves=8-17", (17, 40), "7-9", "8-17 7-9"),
        (f"{RETSAMI}&moves=8-17", (17, 20, 40), "7-9", "8-17 7-9"),
        ("#game=mill&computer=d&moves=a0", ("b1",), "c0", "a0 c0 b1"),
        ("#game=mill&computer=d&moves=a0", ("b1",), "b1", "a0 b1"),
    ],
)
def test_a_premove_is_played_if_it_is_still_wanted_and_legal(fragment, cells, answer, played):
    tab = thinking(fragment, premoves=True).tap(*cells)
    assert ("in a moment" in tab.text("advice")) == (len(cells) < 3)
    assert moves(reply(tab, answer)) == played
    assert not (tab.alerts or tab.find(class_="pending") or tab.find(class_="selection"))


def test_a_premove_dropped_on_ones_own_piece_takes_its_taker():
    tab = thinking("#game=retsami&from=6,8/7,9_r&computer=r", premoves=True).tap(6)
    tab.app.act(commands.DROP("8"))
    assert moves(reply(tab, "7x8")) == "7x8 6x8"


def test_a_premove_that_closes_a_mill_waits_for_its_removal():
    tab = thinking("#game=mill&computer=d&moves=a0.b0.a1", premoves=True).tap("a2")
    assert moves(reply(tab, "c4").tap("c4")) == "a0 b0 a1 c4 a2xc4"


@pytest.mark.parametrize("way_out", ["Cancel", "Take back", "Previous move"])
def test_a_premove_does_not_outlive_a_change_of_mind(way_out):
    tab = thinking(f"{RETSAMI}&moves=8-17", premoves=True).tap(17, 20).click(way_out).wait(5)
    assert "17-20" not in tab.fragment and not tab.find(class_="pending")


@pytest.mark.parametrize(
    ("page", "control"),
    [("play", "Take back"), ("play", "Previous move"), ("analysis", "Previous move")],
)
def test_going_back_before_a_removal_lifts_only_the_new_piece(page, control):
    tab = Tab(f"{HALF_A_MILL}&page={page}").tap("a2")
    assert tab.find(data_at="a2") and not tab.click(control).find(data_at="a2")
    assert moves(tab) == "a0 b0 a1 b1"


def test_half_a_first_move_can_be_taken_back():
    tab = Tab("#game=mill&from=a0,a1/b0,b1_l_7/7").tap("a2")
    assert not tab.click("Take back").find(data_at="a2")


def test_nothing_speaks_of_a_red_ring_while_a_mill_awaits_its_removal():
    tab = Tab(f"{HALF_A_MILL}&computer=d&level=1")
    assert "red ring" in tab.text("message") and tab.find(class_="danger")
    assert "red ring" not in tab.tap("a2").text() and not tab.find(class_="danger")


def test_the_board_is_turned_from_more():
    assert Tab().click("Turn the board").find(id="board")[0]["class"] == "turned"


@pytest.mark.parametrize("controls", [("Offer a draw", "Hint"), ("Hint", "Offer a draw")])
def test_an_offer_of_a_draw_and_a_hint_are_both_answered(controls):
    said = Tab(RETSAMI).click(*controls).wait(5).text("message")
    assert "declines the draw" in said and "glowing piece" in said


def test_an_offer_of_a_draw_is_answered_after_a_look_at_another_tab():
    tab = Tab(RETSAMI).click("Offer a draw").look(away=True).look(away=False)
    assert "declines the draw" in tab.wait(5).text("message")


def test_a_move_withdraws_the_offer_and_the_hint():
    tab = Tab(RETSAMI).click("Offer a draw", "Hint").play("8-17").wait(5)
    assert tab.game.ply == 2 and "draw" not in tab.text("message")
    assert not tab.find(class_="highlight")
