"""The board's marks, the characters, the beginner's help, and the end of a game."""

import pytest

from spiralshell import Game
from spiralshell.characters import CHARACTERS
from spiralshell.study.beginner import risky_targets, warning
from tests.playouts import playout
from tests.web.fake_browser import Tab

PADLOCKS = "#game=mill&from=a0,a2,b1,c8/b4,b6,c5,c2_l_0/0_a1:a0a2b1,b5:b4b6c5"
RACE = ["8-17", "17-32", "32-45", "45-56", "56-65", "65-72", "72-77", "77-80", "80-81"]


def win_a_race(tab, help_with=None):
    """The computer is made to shuffle, by answering for its worker."""
    for number, move in enumerate(RACE):
        if help_with and number == 1:
            tab.click(help_with)
            if help_with == "Take back":
                tab.play("8-17").app.screen._live.play(Game("retsami").rules.read_move("7-8"))
        if not tab.play(move).result:
            quiet = (move for move in tab.game.legal_moves if not move.taken)
            shuffle = min(quiet, key=lambda move: int(move.target))
            tab.app.ui.run(tab.app.screen._live.play, shuffle)
    return tab


def test_rings_show_only_when_they_say_something():
    assert "target" not in Tab("#game=mill&moves=a0").markup
    assert len(Tab("#game=retsami&from=40/1_w").find(class_="target entry")) == 7


def test_a_padlock_says_why_when_it_is_tapped_or_its_piece_is_picked_up():
    tab = Tab(PADLOCKS)
    assert len(tab.find(class_="padlock")) == 2 and not tab.find(class_="lit")
    for cell in ("a1", "b1"):
        assert tab.tap(cell).find(class_="lit") and "used mill" in tab.text("advice")
        assert not tab.alerts and not tab.tap(cell).find(class_="lit")


def test_the_count_steps_through_the_used_mills():
    tab = Tab(PADLOCKS)
    told = [tab.click("2 used mills").text("announcer")[:23] for _ in range(2)]
    assert told == ["Used mill on a0, a1, a2", "Used mill on b4, b5, b6"]
    assert not tab.click("2 used mills").find(class_="lit")


@pytest.mark.parametrize(
    ("fragment", "move", "pile", "sounds"),
    [
        ("#game=mill&moves=a0.b1.a2.b3", "a1xb3", '[data-tray="d"]', ["mill", "take"]),
        ("#game=retsami", "6x7", '[data-hand="r"]', ["take"]),
    ],
)
def test_a_taken_piece_flies_to_its_pile(fragment, move, pile, sounds):
    tab = Tab(fragment).play(move)
    assert (tab.flights, tab.sounds) == ([pile], sounds) and pile[1:-1] in tab.markup


@pytest.mark.parametrize("variant", ["retsami", "mill"])
@pytest.mark.parametrize("seed", range(3))
def test_every_red_triangle_is_true_and_in_retsami_none_is_missing(variant, seed):
    for game in playout(variant, seed, 40).history[:-1:3]:
        for move in (move for move in game.legal_moves if not move.taken):
            after = game.play(move)
            is_taken = any(reply.taken == move.target for reply in after.legal_moves)
            is_marked = move.target in risky_targets(game, move.origin)
            assert is_marked <= is_taken if variant == "mill" else is_marked == is_taken


def test_a_beginner_is_warned_at_the_low_levels_and_told_what_happened():
    assert (
        Tab("#game=retsami&computer=r&level=3")
        .tap(8)
        .find(aria_label="17, empty, danger, possible move")
    )
    assert not Tab("#game=retsami&computer=r&level=4").tap(8).find(class_="target risky")
    assert not Tab().click("Show dangers").tap(8).find(class_="target risky")
    tab = Tab("#game=retsami&moves=8-17.1x2&computer=r&level=1")
    assert "Lili took one of your pieces. To bring it back" in tab.text("message")
    assert not warning(Game("retsami"))
    assert warning(Game("mill").play_all(["c0", "a0", "c4", "a1"])).dangers == ("a2",)


@pytest.mark.parametrize("level", CHARACTERS)
def test_each_character_introduces_itself_and_reacts(level):
    said = [
        Tab(f"#game=retsami&computer=r&level={level}{rest}").find(class_="speech")[0].text
        for rest in ("", "&moves=6x7", "&moves=8-17.1x2", "&result=w", "&result=r")
    ]
    assert said[0] == str(CHARACTERS[level].claim) and len(set(said)) == 5


def test_a_win_with_no_help_earns_a_crown():
    tab = win_a_race(Tab().click("New game", "level=3", "Start"))
    assert tab.find(id="result", data_outcome="win") and tab.sounds[-1] == "win"
    assert "You win! White reached Home.Your first win! You earn a crown!" in tab.text("result")
    assert "Coco, 3, crown won" in tab.reload().click("Me").text()
    assert "crown won" not in tab.visit("#page=games&game=mill").text()


@pytest.mark.parametrize("help_with", ["Hint", "Take back"])
def test_a_win_with_help_earns_none(help_with):
    tab = win_a_race(Tab(), help_with)
    assert tab.result == "w" and not tab.app.storage.progress.crowns("retsami")


def test_a_head_start_earns_no_crown():
    tab = Tab("#game=retsami&from=79/1_w&computer=r").play("79-81")
    assert tab.result == "w" and not tab.app.storage.progress.crowns("retsami")
    assert "You earn" not in Tab("#game=retsami&computer=r&result=w").text()


def test_after_a_loss_the_next_step_is_the_moment_that_could_have_saved_it():
    tab = Tab("#game=retsami&from=1,79/77_w&moves=1-2.77x79.2-3&computer=r&level=8").wait()
    assert tab.find(id="result", data_outcome="loss") and tab.sounds[-1] == "loss"
    (lost,) = tab.saved
    assert tab.click("Could I have saved it?").wait().position == "1,79/77 w"
    assert "Much better!" in tab.play("79-81").text("solved") and tab.saved == [lost]


def test_a_saved_moment_can_be_played_on_and_a_gentler_opponent_survives_a_reload():
    tab = Tab("#game=mill&from=b4,c8/a0,a1_l_7/7&moves=c2.a2xb4.c3&computer=d&level=3")
    tab.click("Resign", "Resign", "Could I have saved it?").wait().play("a2").click(
        "Play from here"
    )
    assert tab.fragment.endswith("_l_7/7&moves=a2&computer=d&level=3")
    assert (
        "Try Gus"
        in Tab().click("New game", "level=3", "Start", "Resign", "Resign").reload().wait().text()
    )


def test_a_kept_clock_is_in_plain_sight_and_the_ladder_starts_without_one():
    tab = Tab().click("New game", "opponent=friend", "clock=3+2", "Start", "New game")
    assert "Clock: 3 minNo clockStart" in tab.text()
    assert not tab.click("Close", "Me", "play_level=1", "Start").find(role="timer")


def test_the_offer_of_an_update_waits_until_it_is_taken():
    tab = Tab()
    tab.app.new_release()
    assert "new version" in tab.tap(8, 17).wait(60).text("notices")
    assert "new version" in tab.find(class_="panel")[0].text  # where it covers nothing
    assert not tab.click("dismiss=release").text("notices")
    assert "new version" in tab.click("Me").text("notices")


def test_the_screen_stays_awake_only_while_a_clock_runs():
    tab = Tab().click("New game", "opponent=friend", "clock=3+2", "Start")
    assert not tab.is_awake and tab.play("8-17").is_awake
    assert not tab.look(away=True).is_awake and tab.look(away=False).is_awake
    assert not tab.click("Me").is_awake and tab.click("Play").is_awake
    assert not tab.wait(200).is_awake and tab.result


def test_in_a_retsami_rematch_the_score_stays_with_the_people():
    tab = Tab("#game=retsami&from=79/1_w").play("79-81")
    assert tab.find(id="result", data_outcome="w") and "colours swap" in tab.text("result")
    near = next(e for e in tab.click("Play again").elements if "seat near" in e["class"])
    assert near.text == "Player 1 RedScore 1"


@pytest.mark.parametrize("page", ["learn", "puzzle", "games", "rules", "print"])
def test_the_game_switch_keeps_the_section(page):
    tab = Tab(f"#page={page}&game=retsami").wait().click("Pentagon MillMill").wait()
    assert tab.fragment.startswith(f"#page={page}&game=mill")


def test_play_comes_back_to_a_shared_position():
    tab = Tab().play("8-17").visit("#game=retsami&from=40/1_w").click("Learn", "Play")
    assert tab.position == "40/1 w"
