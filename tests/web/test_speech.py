"""What the page says aloud."""

import pytest

from spiralshell import Game
from spiralshell.games.mill.board import PENTAGON
from spiralshell.web.widgets.narration import directions
from tests.web.fake_browser import Tab


def speaking(language="en"):
    tab = Tab(language=language)
    tab.voice.languages = {language}
    tab.visit("#page=games").click("show_settings=", "audio=speech", "close=")
    assert len(tab.voice.said) == 1  # the greeting
    tab.voice.said.clear()
    return tab


def test_speech_is_off_until_asked_for_and_offered_only_with_a_voice_for_the_language():
    tab = Tab()
    tab.voice.languages = {"en"}
    tab.visit("#game=retsami&page=lesson").press("h")
    assert not tab.voice.said
    assert tab.visit("#page=games").click("show_settings=").find(data_action="audio")
    assert not tab.find(data_value="sound")
    assert not tab.click("language=fr").find(data_action="audio") and tab.find(data_value="sound")


def test_silence_stops_the_voice_and_the_sounds():
    tab = speaking().click("show_settings=", "audio=speech", "audio=silent", "close=")
    assert not tab.voice.is_speaking
    tab.visit("#game=retsami&computer=r").play("8-17").wait()
    assert tab.game.ply == 2 and len(tab.voice.said) == 1 and not tab.sounds


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", ["retsami", "mill"])
def test_every_task_of_a_lesson_is_read_with_its_hints_and_praise(game, language):
    tab = speaking(language).visit(f"#game={game}&page=lesson")
    runner, said = tab.app.screen.runner, tab.voice.said
    assert said == [tab.text("status")]
    while not runner.tally.is_solved:
        assert said[-1].endswith(tab.text("status"))
        assert tab.press("h").text("message") == said[-1]
        count = len(said)
        tab.play(runner.judge.prompt.solution).wait()
        assert len(said) == count + 1
        runner.go_on()
        tab.app.ui.redraw()
    assert said[-1] in tab.text("solved")
    assert not tab.visit("#page=learn").voice.is_speaking


def test_a_refusal_is_read():
    tab = speaking().visit("#game=retsami&moves=8-17.7-9").tap(17, 12)
    assert tab.voice.said == [tab.alerts] == ["A piece never goes backwards."]


def test_only_the_computers_move_is_said_and_the_next_move_cuts_it_short():
    tab = speaking().visit("#game=mill&computer=d").play("a0")
    assert not tab.voice.said
    assert tab.wait().voice.said == [directions(tab.game, is_turned=False)]
    assert tab.text("announcer").strip() == f"Dark: a new piece on {tab.game.last_move}."
    assert not tab.play(tab.game.legal_moves[0]).voice.is_speaking


def test_a_winning_move_is_said_with_the_result():
    tab = speaking().visit("#game=retsami&from=2/80_w&computer=r").play("2-3").wait()
    assert tab.voice.said == ["My leader goes Home. Gus wins! Red reached Home."]


@pytest.mark.parametrize(
    ("variant", "start", "move", "words"),
    [
        ("retsami", None, "8-17", "My leader goes 9 squares forward. It stops on the corner."),
        ("retsami", None, "6x7", "My second piece takes your leader."),
        ("retsami", None, "4x5", "My third piece takes your second piece."),
        ("retsami", "2,20/40 w", "2-3", "My last piece goes one square forward."),
        ("retsami", "2,20/40 w", "@5", "I put a piece back on starting square 5."),
        ("mill", None, "c5", "I place a piece: small pentagon, middle of the side at the bottom."),
        (
            "mill",
            "a0,a1,a3,c8/b4,b6,c2,c4 l 0/0 -",
            "a3-a2xb6",
            "I pick up my piece: large pentagon, middle of the side on the right. "
            "I put it down: large pentagon, corner on the right. "
            "Mill! I take your piece: medium pentagon, corner at the bottom left.",
        ),
    ],
)
def test_a_move_is_told_without_the_names_of_cells(variant, start, move, words):
    assert directions(Game(variant, start).play(move), is_turned=False) == words


@pytest.mark.parametrize(("is_turned", "a0"), [(False, "at the top."), (True, "at the bottom.")])
def test_no_two_points_of_the_mill_sound_alike_whichever_way_it_lies(is_turned, a0):
    told = [directions(Game("mill").play(name), is_turned) for name in PENTAGON.names]
    assert len(set(told)) == len(told) and told[0].endswith(a0)


def test_the_guide_is_read_aloud_after_the_computers_move():
    tab = speaking().visit("#page=learn&game=retsami").click("first_game=")
    assert tab.voice.said[-1].endswith("I will help you.")
    tab.play("8-17").wait()
    words = tab.find(class_="guide")[0].text
    assert tab.voice.said[-1].endswith(words) and tab.voice.said[-1] != words
