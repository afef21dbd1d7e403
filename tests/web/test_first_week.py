"""From a first visit to a first win, and the day after."""

import json

import pytest

from spiralshell import Game
from spiralshell.storage.deck import Task
from spiralshell.storage.settings import Help
from spiralshell.study.appraisal import Appraisal
from spiralshell.study.beginner import warning
from spiralshell.study.lessons import lessons_for, picture_for
from tests.playouts import playout
from tests.web.fake_browser import FakeStorage, Tab
from tests.web.test_delight import win_a_race

DAY = 24 * 3600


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
    assert tab.text("message").startswith("Lili took one of your pieces. To bring it back")
    assert not tab.app.board.state().picture.highlights
    other = answer(guided().play("2x3"), "1-2")
    assert other.text("message") == "You can take a piece! Follow the glow."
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


def tomorrow(tab, fragment=""):
    tab.look(away=True)
    later = Tab(fragment, tab.storage)
    later.time += DAY
    return later.look(away=False)


@pytest.mark.parametrize(("help_with", "prize"), [(None, "crown"), ("Hint", "star")])
def test_a_first_win_is_celebrated_has_one_next_step_and_shows_in_me(help_with, prize):
    tab = win_a_race(guided(), help_with)
    assert tab.text("result").endswith(f"Your first win! You earn a {prize}!")
    assert [e.text for e in tab.controls if "primary" in e["class"]] == ["Next: Gus"]
    assert "you beat Lili!" in tab.reload().click("Me").text("today")
    assert f"Lili, 1, {prize} won" in tab.click("Me").text() and "Play Gus" in tab.text("today")
    second = win_a_race(tab.click("Play Gus", "Start"), "Hint")
    assert "first" not in second.text("result") and "no hint" in second.text("result")


def test_a_new_opponent_leaves_the_colour_and_a_rematch_says_that_it_has_changed():
    assert win_a_race(guided()).click("Next: Gus").app.screen.session.you == "w"
    tab = win_a_race(guided()).click("Play again")
    assert "This time you have Red" in answer(tab, "8-9").reload().text("message")
    assert "This time" not in tab.play("7-8").text("message")


def test_a_new_day_says_what_is_waiting_and_the_board_takes_moves():
    tab = Tab("#game=mill&names=Ada,Bo&match=m&you=d&moves=a0").visit("#page=play&game=retsami")
    assert not tab.play("8-17").wait().text("notices")
    tab = tomorrow(tab)
    assert not tab.text("notices")  # start-up does not wait for it
    said = tab.wait().text("notice-today")
    assert said.startswith("Waiting for you: your game with Ada, the daily puzzle.")
    assert not tab.play(tab.game.legal_moves[0]).text("notices") and not tab.app.ui.dialog
    assert not tab.click("Me", "Play").wait().text("notices")


def test_the_greeting_leads_to_the_one_thing_that_waits_and_reads_no_other_game():
    tab = tomorrow(Tab().play("8-17").wait())
    tab.storage.items = None  # the only way to read the whole library
    assert "Daily puzzle" in tab.wait().click("Go").wait().text()


def test_the_greeting_counts_the_mistakes_of_either_game():
    tab = Tab("#game=mill").play("a0")
    even = Appraisal(chance=0.5, mate=None, line=["a1"])
    task = Task(variant="mill", position=tab.position, played="b1", best=even, outcome=even)
    tab.app.storage.deck().add(tab.saved[0], "mill", [task])
    assert "1 mistake to fix, the daily" in tomorrow(tab).wait().text("notices")
    elsewhere = tomorrow(tab, "#page=play&game=retsami").wait()
    assert "1 mistake in Pentagon Mill" in elsewhere.text("notices")
    assert "Pentagon Mill: fix 1 mistake" in elsewhere.click("Go").text("today")


def test_someone_who_plays_only_tara_is_sent_to_tara():
    tab = Tab().click("New game", "level=8", "Start").play("8-17").click("Resign", "Resign")
    for game in ("retsami", "mill"):
        assert tab.visit(f"#page=games&game={game}").find(class_="primary")[0].text == "Play Tara"
        assert "lesson" not in tab.text("today")
    assert "Next lessonPlay Lili" in Tab("#page=games").text("today")


def test_each_game_welcomes_a_player_until_they_know_it_or_hide_it():
    tab = win_a_race(guided()).click("Next: Gus")
    assert not tab.find(id="welcome")
    assert str(Game("mill").rules.tagline) in tab.click("Pentagon MillMill").text("welcome")
    assert not tab.click("Hide").reload().find(id="welcome")
    assert Tab().click("Hide", "Pentagon MillMill").find(id="welcome")


def test_a_welcome_hidden_in_an_earlier_release_stays_hidden_in_the_game_that_was_played():
    tab = Tab().play("8-17")
    tab.storage.data["spiralshell:settings"] = '{"version":3,"welcome":false}'
    tab = tab.reload()
    assert not tab.find(id="welcome")
    assert tab.click("Pentagon MillMill").find(id="welcome")


def test_a_beginner_sees_notation_once_they_ask():
    def is_hidden(tab):
        assert "8-17" in tab.text("moves") and tab.find(id="typed")  # for screen readers
        return "no-notation" in tab.find(id="stage")[0]["class"]

    assert is_hidden(Tab().play("8-17"))
    assert not is_hidden(Tab().play("8-17").click("Show the moves").reload())
    assert not is_hidden(Tab().play("8-17").press("m"))
    assert not is_hidden(Tab().click("New game", "level=4", "Start").play("8-17"))


def test_there_are_no_points_before_a_first_puzzle():
    tab = Tab("#page=games")
    assert "points" not in tab.text()
    assert "points" not in tab.click("Puzzles").wait().text() and "Difficulty" not in tab.text()
    assert "points" not in tab.click("Hint").text()
    assert "Your points" in tab.click("Show the hint").text()
    assert "Your points" in tab.click("Me").text()


def test_learn_begins_with_the_rules_and_folds_what_is_done():
    tab = Tab("#page=learn&game=retsami")
    assert tab.text("learn").index("RulesAnalysis") < tab.text("learn").index("Along the Way")
    tab.app.storage.progress.learn("retsami", "the-way")
    folded = tab.reload().text("done-the-way")
    assert folded.startswith("1 lesson done") and "Along the Way" in folded
    assert "One corner" not in folded


@pytest.mark.parametrize("game", ["retsami", "mill"])
def test_each_lesson_has_a_true_picture_of_its_own(game):
    pictures = [picture_for(lesson) for lesson in lessons_for(game)]
    assert len({picture.position for picture in pictures}) == len(pictures)
    for picture in pictures:
        assert picture.arrows or picture.highlights
        assert set(picture.arrow_moves) <= set(picture.game.legal_moves)
