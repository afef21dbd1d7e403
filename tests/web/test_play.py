import json

import pytest

from spiralshell.games import all_games
from spiralshell.games.look import look_for
from spiralshell.web.board.cursor import neighbour
from spiralshell.web.seams.commands import DROP
from tests.web.fake_browser import Tab

ABOUT_TO_MILL = "#game=mill&from=a0,a2/b0,b1,b2,c5_l_5/5_b1:b0b1b2"
ABOUT_TO_WIN = "#game=retsami&from=79/1_w"


def targets(tab):
    cells = [e for e in tab.elements if e["data-cell"]]
    return [e["data-cell"] for e in cells if e["aria-label"].endswith(("move", "taken"))]


def test_a_first_visit_can_be_played_at_once_and_the_computer_answers():
    tab = Tab().play("8-17")
    assert tab.text("status") == "Gus to play"
    assert tab.tap(7).alerts == "Wait, it is not your turn yet."
    tab.wait()
    assert (tab.text("status"), tab.alerts) == ("Your turn", "")
    assert tab.fragment.startswith("#game=retsami&moves=8-17.")
    assert tab.fragment.endswith("&computer=r&level=2")


def test_the_other_game_is_one_tap_away_and_the_first_is_kept():
    tab = Tab().play("8-17").wait()
    position = tab.position
    assert tab.click("Pentagon MillMill").position == "-/- l 9/9 -"
    assert tab.click("RetsamiRetsami").position == position


def test_targets_show_and_a_half_made_move_can_be_cancelled():
    tab = Tab("#game=retsami").tap(8)
    assert targets(tab) == [str(square) for square in range(9, 18)]
    assert targets(tab.click("Cancel")) == targets(tab.tap(8, 8)) == []


def test_a_mill_shows_which_pieces_may_go_and_keeps_waiting_after_a_wrong_one():
    tab = Tab(ABOUT_TO_MILL).tap("a1")
    assert targets(tab) == ["c5"]
    assert tab.find(id="piece-a1") and tab.find(class_="closed-mill")
    assert tab.position.startswith("a0,a2/")
    assert "safe in its mill" in tab.tap("b1").alerts
    assert tab.tap("c5").position.startswith("a0,a1,a2/b0,b1,b2 d")


@pytest.mark.parametrize(
    ("fragment", "cells", "words"),
    [
        ("#game=retsami", (8, 18), "Only one corner per move"),
        ("#game=retsami", (8, 7), "only take a piece that is ahead of yours"),
        ("#game=retsami", (7,), "not yours"),
        ("#game=retsami", (40,), "First tap one of your pieces"),
        ("#game=retsami&from=12/1_w", (40,), "first 8 squares"),
        ("#game=mill&moves=a0", ("a0",), "already a piece"),
        ("#game=mill&from=a0,a2,b1,c8/b4,b6,c4_l_0/0_a1:a0a2b1", ("b1", "a1"), "already used"),
    ],
)
def test_a_refused_move_says_why(fragment, cells, words):
    tab = Tab(fragment)
    position = tab.position
    assert words in tab.tap(*cells).alerts
    assert tab.position == position


def test_a_surprising_move_is_explained_and_its_path_is_animated():
    tab = Tab("#game=mill&from=a0,a2,c5/a9,b4,b6,c8_l_0/0").play("a0-c0")
    assert "any free path" in tab.text("message")
    assert len(tab.glides[-1][1]) == len(["a0", "a1", "b1", "c1", "c0"])


def test_a_dragged_piece_does_not_glide_again():
    tab = Tab("#game=retsami").tap(8)
    tab.app.act(DROP("17"))
    assert (tab.position, tab.glides) == ("2,4,6,17/1,3,5,7 r", [])


def test_stepping_back_changes_the_board_but_not_the_game():
    tab = Tab("#game=retsami&moves=8-17.7-9").click("Previous move")
    assert (tab.position, tab.fragment) == ("2,4,6,17/1,3,5,7 r", "#game=retsami&moves=8-17.7-9")
    assert tab.click("First move", "Next move", "Next move").position == "2,4,6,17/1,3,5,9 w"


@pytest.mark.parametrize("interruption", ["take back", "new game", "link"])
def test_a_late_answer_is_never_played(interruption):
    tab = Tab().wait().play("8-17").wait(0.4, steps=1)
    worker = tab.workers[-1]
    late = json.dumps({"number": worker.question["number"], "state": "done", "answer": "7-9"})
    if interruption == "link":
        tab.visit("#game=retsami&moves=8-16")
    else:
        tab.click(*{"take back": ["Take back"], "new game": ["New game", "Start"]}[interruption])
    position = tab.position
    assert not worker.question or worker.question["task"]["kind"] != "move"
    worker.say(late)
    assert tab.wait().position == position


@pytest.mark.parametrize("failure", ["error", "silence"])
def test_a_failed_worker_is_reported_and_restarted(failure):
    tab = Tab()
    broken = tab.wait().workers[0]
    broken.is_hung = True
    tab.play("8-17").wait(0.4, steps=0)
    if failure == "error":
        broken.fail()
    while not broken.is_terminated:
        tab.wait(1, steps=0)
    assert "being restarted" in tab.alerts and "thinking" not in tab.text("message")
    assert (tab.wait(2).text("status"), tab.alerts) == ("Your turn", "")


def test_a_worker_that_keeps_failing_waits_to_be_asked_again():
    tab = Tab().play("8-17").wait(0.4, steps=0)
    for _ in range(3):
        tab.workers[-1].fail()
    assert len(tab.workers) == 3 and "cannot start" in tab.alerts
    assert tab.click("Try again").wait().text("status") == "Your turn"


def test_the_end_gives_its_reason_and_can_be_taken_back():
    tab = Tab(ABOUT_TO_WIN).play("79-81")
    assert (tab.result, tab.text("status")) == ("w", "White wins! White reached Home.")
    assert tab.click("Take back").result == ""


def test_a_resignation_is_in_the_link_and_can_be_taken_back():
    tab = Tab().play("8-17").wait().click("Resign", "Resign")
    assert tab.text("status") == "Gus wins! White gave up."
    assert Tab(tab.fragment).result == "r"
    position = tab.position
    assert (tab.click("Take back").result, tab.position) == ("", position)


@pytest.mark.parametrize(("start", "result"), [("78,79,80/1_w", "draw"), ("1/78,79,80_w", "")])
def test_the_computer_answers_a_draw_offer_by_its_evaluation(start, result):
    tab = Tab(f"#game=retsami&from={start}&computer=r").click("Offer a draw").wait()
    assert tab.result == result
    assert ("declines" in tab.text("message")) == (not result)


def test_in_the_mill_the_winner_starts_the_rematch_and_the_score_runs_on():
    tab = Tab("#game=mill").play("a0").click("Resign", "Light resigns", "Play again")
    assert tab.position == "-/- d 9/9 -"
    tab.click("Offer a draw", "Agree to a draw", "Play again")
    assert tab.position == "-/- l 9/9 -"
    assert [e.text for e in tab.reload().find(class_="score")] == ["Score 1½", "Score ½"]


def test_in_retsami_the_players_swap_sides_and_keep_their_score():
    tab = Tab(ABOUT_TO_WIN + "&computer=r&level=1").play("79-81").click("Play again")
    assert tab.fragment == "#game=retsami&computer=w&level=1"
    assert tab.app.screen.session.series == (0, 2)


def test_a_win_offers_the_next_opponent():
    moves = "8-17.7-9.17-32.9-10.32-45.10-11.45-56.11-12.56-65.12-13.65-72.13-14.72-77.14-15.77-80"
    tab = Tab(f"#game=retsami&moves={moves}.15-16&computer=r&level=3").play("80-81").wait()
    assert tab.click("Next: Mila").fragment.endswith("level=4")


def test_new_game_takes_every_choice():
    tab = Tab().click(
        "New game", "game=mill,pieces=12", "game=mill,pieces=12,first=d", "level=1", "side=1"
    )
    assert "The same three pieces cannot" in tab.text()
    tab.click("game=mill,pieces=12,first=d,repeat=allowed", "Start")
    assert tab.fragment == "#game=mill,pieces=12,first=d,repeat=allowed&computer=l&level=1"


def test_computer_against_computer_plays_to_the_end_and_can_be_paused():
    tab = Tab("#game=retsami&computer=wr&level=1").wait(2).click("Pause")
    position = tab.position
    assert tab.wait(5).position == position
    assert tab.click("Resume").wait(3000, steps=10**6).result


def test_clocks_add_the_increment_survive_a_reload_and_end_the_game():
    tab = Tab().click("New game", "opponent=friend", "clock=3+2", "Start")
    tab = tab.play("8-17").wait(10).play("7-9").wait(30).reload()
    assert [e.text for e in tab.find(class_="clock")] == ["2:52", "2:30"]
    assert tab.wait(151).text("status") == "Red wins! White ran out of time."
    assert tab.reload().click("Take back").wait(500).result == ""


def test_a_hint_shows_the_piece_and_then_the_move():
    tab = Tab(ABOUT_TO_WIN).click("Hint").wait()
    assert tab.find(aria_label="79, White, glowing") and not tab.find(class_="arrow best")
    assert "Follow the arrow. You reach Home and win!" in tab.click("Hint").text("message")
    assert tab.find(class_="arrow best") and tab.text("announcer").startswith("79-81")


def test_threats_are_drawn_on_request():
    tab = Tab("#game=retsami&moves=8-17.7-9")
    assert not tab.find(class_="danger")
    assert tab.click("Show dangers").find(class_="arrow danger")


def test_moves_can_be_typed_and_the_position_read_out():
    tab = Tab("#game=retsami").submit("type_move", move=" 7 X 8")
    assert "not yours" in tab.alerts
    assert tab.submit("type_move", move="6×7").text("announcer").startswith("White: 6 to 7.")
    assert tab.app.press("p")
    assert tab.text("announcer") == "White: 2, 4, 7, 8. Red: 1, 3, 5. 1 piece in hand. Red to move"


@pytest.mark.parametrize("name", all_games())
def test_the_arrow_keys_reach_every_cell_from_every_cell(name):
    keys = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")
    steps = {cell: {neighbour(name, cell, key) for key in keys} for cell in look_for(name).centres}
    for start in steps:
        reached = [start]
        for cell in reached:
            reached.extend(steps[cell].difference(reached))
        assert len(reached) == len(steps)


def test_language_follows_the_browser_and_switches_in_mid_game():
    tab = Tab("#game=retsami", language="fr").play("8-17")
    assert (tab.language, tab.text("status")) == ("fr", "Aux Rouges de jouer")
    assert "virage" in tab.tap(7, 18).alerts
    tab.click("Réglages", "language=en", "theme=dark", "switch=sound", "Close")
    assert tab.theme == "dark"
    tab = tab.reload().play("7-9")
    assert (tab.text("status"), tab.theme, tab.sounds) == ("White to move", "dark", [])
