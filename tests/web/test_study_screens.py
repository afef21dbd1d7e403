import pytest

from spiralshell.formats.records import read_records
from spiralshell.games import all_games
from spiralshell.study.lessons import lessons_for, tactics_for
from spiralshell.study.rulebook import rulebook_for
from tests.web.fake_browser import Tab
from tests.web.test_family import points

games = pytest.mark.parametrize("name", all_games())


def solve(tab):
    while not (attempt := tab.app.screen.runner.judge.attempt).is_done:
        if not tab.app.board.takes_moves:
            tab.click("Continue")
        tab.play(attempt.solution).wait()
    return tab


def try_a_wrong_move(tab):
    attempt = tab.app.screen.runner.judge.attempt
    wrong = next(m for m in attempt.game.legal_moves if m.text not in attempt.step.right)
    return tab.play(wrong).wait()


@games
def test_the_rules_open_from_a_game_and_play_comes_back_to_it(name):
    tab = Tab(f"#game={name}")
    position = tab.play(tab.game.legal_moves[0]).position
    pages = [e["href"] for e in tab.click("Rules").controls if "&id=" in e["href"]]
    for address, section in zip(pages, rulebook_for(name).sections, strict=True):
        assert tab.visit(address).position == section.diagram.position
        assert tab.find(class_=f"source {section.source}")
    assert tab.click("Play").position == position


@games
def test_the_path_leads_through_the_rules_and_a_guided_game_to_an_ending(name):
    tab = Tab(f"#game={name}").click("Learn in five minutes")
    for _ in range(3):
        solve(tab).click("Next lesson")
    assert "You know the rules!" in solve(tab).text("solved")
    assert "I will help you" in tab.click("Play my first game").text("message")
    assert tab.fragment.endswith("&level=1")
    tab.play(tab.game.legal_moves[0]).wait()
    assert "red triangle" not in tab.text("message") or tab.find(class_="target risky")
    tab.click("Resign", "Resign").visit(f"#page=lesson&game={name}")
    try_a_wrong_move(tab).click("Try again")
    for _ in tactics_for(name)[1:]:
        solve(tab).click("Next lesson")
    assert "You have done every lesson!" in solve(tab).text("solved")
    tab = tab.click("All lessons").reload()
    assert len(tab.find(class_="step done")) == len(lessons_for(name)) + 1
    stars = [e["aria-label"] for e in tab.find(class_="stars")]
    assert stars == ["Stars: 2 of 3"] + ["Stars: 3 of 3"] * (len(tactics_for(name)) - 1)


def test_the_task_stays_put_and_a_hand_shows_the_first_gesture():
    tab = Tab("#page=lesson&game=retsami")
    task, (hand,) = tab.text("status"), tab.find(class_="gesture")
    assert tab.tap(8).find(class_="gesture")[0]["transform"] != hand["transform"]
    assert tab.text("status") == tab.tap(40).text("status") == task and tab.alerts
    assert tab.play("8-10").text("status") == task and tab.find(aria_label="12, empty, star")
    assert tab.click("Try again").play("8-12").text("status") == task
    assert tab.click("Continue").text("status") != task and not tab.find(class_="gesture")


def test_a_question_about_the_rules_has_a_link_that_opens_it():
    tab = Tab("#page=rules&game=mill").click("Can I make the same mill again?", "Copy the link")
    assert Tab(tab.clipboard).text("status") == "Can I make the same mill again?"


def test_a_wrong_try_is_explained_and_taken_back():
    tab = Tab("#page=lesson&game=mill")
    position = tab.position
    assert try_a_wrong_move(tab).find(class_="remark") and tab.position != position
    assert tab.click("Try again").position == position


@games
def test_a_puzzle_has_a_link_and_moves_the_rating_once(name):
    tab = Tab(f"#page=puzzle&game={name}").wait()
    assert Tab(tab.fragment).wait().position == tab.position
    raised = points(solve(tab), name)[0]
    assert raised > 800
    assert points(solve(tab.reload().wait()), name)[0] == raised
    try_a_wrong_move(tab.click("Next puzzle").wait())
    assert points(tab, name)[0] < raised


def test_the_daily_puzzle_is_the_same_for_everyone():
    beginner = Tab("#page=puzzle&game=mill&id=daily").wait()
    veteran = solve(Tab("#page=puzzle&game=mill").wait()).click("Choose", "Daily puzzle").wait()
    assert beginner.fragment == veteran.fragment and "Daily puzzle" in beginner.text()


def test_analysis_shows_three_lines_and_a_proven_win():
    tab = Tab("#game=retsami&from=77/1_w&page=analysis").wait(0, steps=400)
    lines = tab.find(class_="line")
    assert len(lines) == 3 and "White wins in 2" in lines[0].text
    assert len(tab.find(class_="arrow best")) == 1 and len(tab.find(class_="arrow other")) == 2
    assert not tab.click("Computer").find(class_="arrow best")


def test_variations_and_comments_are_saved_beside_the_game_and_exported():
    tab = Tab("#game=mill").play("a0", "b1").click("Analyse game", "Previous move").play("c1", "c2")
    tab.type("comment", "a {tricky} idea")
    tab = tab.reload()
    assert tab.text("moves") == "1. a0b1(1… c12. c2a {tricky} idea)"
    assert sorted((s.is_analysis, s.moves) for s in tab.saved) == [
        (False, "a0 b1"),
        (True, "a0 b1"),
    ]
    tab.click("Make this the main line", "Share", "Copy the game")
    last = read_records(tab.clipboard)[0].root.main_line()[-1]
    assert (last.game.ply, last.comment) == (3, "a {tricky} idea")
    tab.click("Close", "Previous move", "Delete this move", "Delete")
    assert tab.text("moves") == "1. a0b1"


def test_the_editor_explains_an_impossible_position_and_plays_on_from_a_good_one():
    tab = Tab("#game=retsami&page=editor").tap(40)
    assert tab.alerts == "White cannot have more than 4 pieces."
    assert "play_on" not in [control["data-action"] for control in tab.controls]
    tab.tap(2).click("turn=r", "play_on=", "Start")
    assert tab.fragment == "#game=retsami&from=4,6,8,40/1,3,5,7_r&computer=w&level=2"


def test_the_editor_reads_a_position_as_text():
    tab = Tab("#game=mill&page=editor")
    assert "no “d4”" in tab.submit("read_text", position="d4/- l 8/9").alerts
    tab.submit("read_text", position="a0,a1,b1/- d 5/9 a1:a0a1b1").click("Analyse")
    assert tab.position == "a0,a1,b1/- d 5/9 a1:a0a1b1"


@games
def test_the_annotated_game_and_the_guide_open(name):
    tab = Tab(f"#page=learn&game={name}").click("An annotated game", "Latest move")
    assert tab.result
    assert tab.back().click("Strategy guide").wait().find(class_="illustrated")


@pytest.mark.parametrize(("name", "pieces"), [("retsami", 8), ("mill", 24)])
def test_the_print_out_has_enough_pieces(name, pieces):
    tab = Tab(f"#page=print&game={name}").click("Print 1 page")
    sheet = tab.markup.partition('aria-label="Pieces"')[2].partition("</svg>")[0]
    assert tab.has_printed and sheet.count("scale(") == pieces
