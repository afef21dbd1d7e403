"""A parent and a child at one device: help for one seat, and fewer pieces for the other."""

import pytest

from spiralshell import Game
from spiralshell.session.handicap import Handicap, handicap_of
from tests.web.fake_browser import Tab


def begun(variant, *choices):
    return Tab(f"#game={variant}").press("n").click("opponent=friend", *choices, "Start")


def has_hint(tab):
    return "Hint" in [control.text for control in tab.controls]


def test_only_the_helped_seat_sees_dangers_and_gets_hints():
    tab = begun("mill", "helped=second").play("a0", "b4", "a1").reload()
    assert "Watch out" in tab.text("message") and has_hint(tab)
    tab.play("a2", "c0", "b5")
    assert "Watch out" not in tab.text("message") and not has_hint(tab)
    assert not tab.press("h").wait().find(class_="arrow best")
    assert not {"Show dangers", "Analyse game"} & {c.text for c in tab.click("More").controls}


def test_a_take_back_returns_to_the_helped_seats_turn():
    tab = begun("mill", "helped=second").play("a0")
    assert tab.press("u").game.ply == 1
    assert tab.play("b4", "a1").press("u").game.ply == 1
    assert tab.play("b4").press("u").game.ply == 1


def test_help_follows_the_child_when_a_rematch_swaps_colours():
    tab = begun("retsami", "helped=first").play("8-17")
    assert not has_hint(tab.click("Resign", "Red resigns", "Play again"))
    assert has_hint(tab.play("8-17"))


def test_missing_pieces_are_not_counted_as_taken_here_or_in_a_link():
    tab = begun("mill", "helped=first", "fewer=2")
    assert tab.position == "-/- l 9/7 -" and not tab.find(class_="pile tray")
    tab.play("a0", "b4", "a1", "c0", "a2xb4")
    for each in (tab, tab.reload(), Tab(tab.fragment)):
        assert [e["aria-label"] for e in each.find(class_="pile tray")] == ["1 piece taken"]


def test_the_handicap_stays_for_a_rematch_and_a_new_game_and_the_score_counts():
    tab = begun("mill,pieces=12", "helped=second", "fewer=3").play("a0")
    assert tab.click("Resign", "Light resigns", "Play again").position == "-/- d 9/12 -"
    assert [e.text for e in tab.find(class_="score")] == ["Score 1", "Score 0"]  # Dark's first
    assert tab.press("n").click("Start").position == "-/- d 9/12 -"


@pytest.mark.parametrize("change", ["helped=both", "opponent=computer", "game=retsami"])
def test_a_handicap_that_is_no_longer_on_show_is_not_applied(change):
    tab = Tab("#game=mill").press("n").click("opponent=friend", "helped=first", "fewer=2", change)
    assert not tab.find(data_action="fewer")
    assert tab.click("Start").game.start == tab.game.rules.start


@pytest.mark.parametrize("start", ["a0/- d 8/7 -", "-/- l 8/7 -", "-/- l 2/9 -", None])
def test_other_starts_are_no_handicap(start):
    assert handicap_of(Game("mill", start)) == Handicap()
