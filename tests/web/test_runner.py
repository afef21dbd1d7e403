"""Every kind of exercise is run the same way."""

import pytest

from spiralshell.games import Game
from spiralshell.phrases import Phrase
from spiralshell.study.exercise import Attempt, Exercise, Step
from spiralshell.study.goals import Defend, Force, Reach, Survive
from spiralshell.web.runner.judge import Tally
from spiralshell.web.runner.runner import Runner
from spiralshell.web.runner.series import Series
from spiralshell.web.runner.steps import Steps
from tests.web.fake_browser import Tab
from tests.web.test_coach import UNBLOCKED, after_days, reviewed
from tests.web.test_endings import outcomes, practising
from tests.web.test_puzzle_screen import PUZZLES

GAIN = next(p for p in PUZZLES if (p.variant, p.kind, p.depth) == ("mill", "gain", 2))
KINDS = {
    "lesson": lambda: Tab("#page=lesson&game=retsami&id=the-way"),
    "puzzle": lambda: Tab(f"#page=puzzle&game=mill&id={GAIN.id}").wait(),
    "ending": lambda: practising("3v3-3-1"),
    "deck": lambda: after_days(reviewed(UNBLOCKED), 1).visit("#page=mistakes&game=mill"),
}
kinds = pytest.mark.parametrize("kind", KINDS)


def runner_of(tab):
    return next(each for each in tab.app.screen.components if isinstance(each, Runner))


def main_control(tab):
    """The second of the three."""
    row = tab.markup.partition('class="controls"')[2].partition("</div>")[0]
    _, main, _ = (part.partition("<")[0] for part in row.split("<span>")[1:])
    return main


def progress(tab):
    (bar,) = tab.find(aria_label="Progress")
    return float(bar["value"]) / float(bar["max"])


def finish(tab):
    while not tab.find(id="solved"):
        if not tab.app.board.takes_moves:
            tab.click("Continue")
        tab.play(runner_of(tab).judge.prompt.solution).wait()
    return tab


@kinds
def test_a_wrong_try_a_hint_and_the_solution_look_alike_and_survive_a_reload(kind):
    tab = KINDS[kind]()
    start, task, side = tab.position, tab.text("status"), tab.game.rules.side_names[tab.game.turn]
    wrong = next(m for m in tab.game.legal_moves if m != runner_of(tab).judge.prompt.solution)
    if kind == "ending":
        wrong = next(move for move, left in outcomes(tab.game) if left is None)
    assert (main_control(tab), progress(tab)) == ("Hint", 0)
    assert tab.play(wrong).wait().find(class_="remark") and tab.text("status") == task
    assert main_control(tab) == "Try again" and tab.click("Try again").position == start
    hint = tab.click("Hint").text("message")
    tab = tab.reload().wait()
    assert hint and tab.text("message") == hint
    assert finish(tab).text("tally").startswith("1 wrong try, 1 hint") and progress(tab) == 1
    assert f"You {side}" in tab.find(class_="name")[0].text
    assert tab.reload().wait().text("solved") == tab.text("solved")


@kinds
def test_a_clean_solution_owns_up_to_nothing(kind):
    tab = finish(KINDS[kind]())
    assert runner_of(tab).tally == Tally(is_solved=True) and not tab.find(id="tally")


def test_the_first_hint_at_a_better_placing_is_a_clue_and_the_second_the_answer():
    tab = KINDS["deck"]().click("Hint")
    assert "make a mill" in tab.text("message") and not tab.find(class_="arrow best")
    assert not runner_of(tab).tally.saw_answer
    assert tab.click("Hint").find(class_="arrow best") and runner_of(tab).tally.saw_answer
    assert "This one comes back tomorrow." in finish(tab).text("solved")


def test_a_card_found_for_the_third_time_says_so():
    tab, told = reviewed(), []
    for days in (1, 3, 7):
        told.append(after_days(tab, days).click("Fix 1 mistake").play("79-81").text("solved"))
    assert ["comes back in a few days" in each for each in told] == [True, True, False]
    assert "Found three times in a row!" in told[2] == tab.reload().text("solved")


def test_a_removed_card_stays_away_though_its_review_is_opened_again():
    tab = reviewed()
    review = tab.history[-1]
    after_days(tab, 1).click("Fix 1 mistake", "Remove", "Keep it", "Remove", "Remove")
    assert "That is all for today." in tab.text()
    tab.app.navigated(*review)
    assert "Fix 1" not in after_days(tab.wait(), 30).text("today")


def test_a_ruling_that_comes_after_skip_counts_for_nothing():
    tab = KINDS["deck"]().play("c5").click("Skip").wait()
    assert "1 mistake is still waiting." in tab.text()


def test_a_series_plays_main_lines_and_tells_how_each_went():
    def chapter(*line):
        words, pairs = Phrase("Go!"), zip(line[::2], line[1::2], strict=True)
        steps = (Step(None, words, Reach(), (move,), words, reply) for move, reply in pairs)
        return Steps(Exercise("", "mill", words, words, tuple(steps)))

    tab, heard = Tab("#page=learn"), []
    chapters = [chapter("a0", "b1", "c2", "c3"), chapter("a1", "a2"), chapter("b0", "b1")]
    series = Series(tab.app.ui, chapters, lambda *news: heard.append(news))
    tab.app.screen.render = lambda: series.render("", None)
    tab.app.screen.components = series.components
    tab.play("a0").wait().play("c2").wait()
    assert tab.game.ply == 4 and "1 of 3" in tab.text()
    tab.click("Continue", "Hint", "Skip").play("a0")
    tallies = [Tally(is_solved=True), Tally(hints=1, saw_answer=True), Tally(wrong_tries=1)]
    assert heard == list(enumerate(tallies)) and series.tallies == tallies[:2]


def test_taking_nothing_where_a_take_is_asked_for_is_told_to_take():
    told = set()
    for puzzle in (each for each in PUZZLES[::10] if each.kind == "gain"):
        attempt = Attempt.begin(puzzle.exercise)
        for move in puzzle.line[:-1:2]:
            attempt = attempt.try_move(move).attempt
        quiet = (move for move in attempt.game.legal_moves if not move.taken)
        told |= {str(attempt.try_move(move).text) for move in quiet}
    assert told - {"Oh no, your opponent wins! Try again."} == {
        "That move takes nothing. Take a piece!"
    }


@pytest.mark.parametrize("goal", [Defend(every_piece=True), Survive(), Force(2), Force(2, 1)])
@pytest.mark.parametrize("move", ["79-80", "79-81"])
def test_a_move_that_meets_the_goal_but_is_not_listed_is_not_called_bad(goal, move):
    game = Game("retsami", "79/1 w")
    miss = goal.explain_miss(game, game.rules.read_move(move))
    assert str(miss.text).startswith("That works") and not miss.punishment
