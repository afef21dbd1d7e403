"""From a first visit to a first win, and the day after."""

import json

import pytest

from spiralshell import Game
from spiralshell.storage.settings import Help
from spiralshell.study.beginner import warning
from tests.playouts import playout
from tests.web.fake_browser import FakeStorage, Tab
from tests.web.test_delight import win_a_race


def guided(game="retsami"):
    return Tab(f"#page=learn&game={game}").click("first_game=")


def answer(tab, move):
    """In the computer's place."""
    tab.app.ui.run(tab.app.screen._live.play, tab.game.rules.read_move(move))
    return tab


@pytest.mark.parametrize("variant", ["retsami", "mill"])
def test_a_warning_points_from_a_piece_of_the_opponents_to_each_danger(variant):
    games = [game for game in playout(variant, 1, 80).history[:-1] if warning(game)]
    for game in games:
        tip, pieces = warning(game), game.rules.pieces(game.position)
        assert all(pieces[path[0]] != game.turn for path in tip.attacks)
        if not game.rules.in_hand(game.position, game.rules.opponent(game.turn)):
            assert sorted(path[-1] for path in tip.attacks) == list(tip.dangers)
    assert any(warning(game).attacks for game in games)
    assert warning(Game("retsami").play_all(["8-17", "7-9"])).attacks[0][-1] == "17"


def test_the_guide_says_one_thing_at_a_time():
    tab = answer(guided().play("8-17"), "1x17")
    assert tab.text("message") == "You can take a piece! Follow the glow."
    assert "Now tap where" in tab.tap(6).text("advice") and not tab.text("message")
    assert tab.tap(40).alerts and not tab.text("message")


def test_one_control_silences_the_guide_and_its_marks():
    tab = answer(guided().play("8-17"), "7-9")
    assert tab.find(class_="guide") and tab.find(class_="arrow danger")
    tab.click("Show dangers")
    assert not (tab.find(class_="guide") or tab.find(class_="arrow danger"))


def test_neither_dangers_nor_the_guide_cost_a_crown():
    for tab in (guided(), Tab().click("New game", "level=4", "Start", "Show dangers")):
        assert win_a_race(tab).app.storage.progress.crowns("retsami")


@pytest.mark.parametrize("version", [1, 2, 3])
def test_whoever_had_threats_shown_sees_dangers_until_they_choose(version):
    stored = {"spiralshell:settings": json.dumps({"version": version, "threats": True})}
    tab = Tab("#game=retsami&moves=8-17.7-9", FakeStorage(stored))
    assert tab.find(class_="arrow danger")
    assert tab.click("Settings", "help=").reload().app.storage.settings.help is Help.LOW_LEVELS
