import pytest

from spiralshell import Game
from spiralshell.study.exercise import Attempt
from spiralshell.study.goals import Force
from spiralshell.study.lessons import find_lesson, lessons_for
from tests.study.sentences import check_miss

GAMES = ["retsami", "mill"]
LESSONS = [lesson for game in GAMES for lesson in lessons_for(game)]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda x: f"{x.variant}-{x.id}")


def attempts(lesson):
    attempt = Attempt.begin(lesson)
    while not attempt.is_done:
        yield attempt
        attempt = attempt.try_move(attempt.solution).attempt


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_course(game):
    lessons = lessons_for(game)
    assert len({lesson.id for lesson in lessons}) == len(lessons) >= 6
    assert all(len(lesson.steps) >= 2 for lesson in lessons)
    assert find_lesson(game, lessons[2].id) is lessons[2]
    assert find_lesson(game, "no-such-lesson") is None


@each_lesson
def test_the_right_moves_are_exactly_those_that_meet_the_goal(lesson):
    for attempt in attempts(lesson):
        game, step = attempt.game, attempt.step
        meeting = [move.text for move in game.legal_moves if step.goal.is_met(game, move)]
        assert meeting == sorted(step.right), game
        assert len(meeting) < len(game.legal_moves)
        assert set(step.highlights) <= set(game.rules.cells)
        assert game.turn == game.rules.sides[0]


@each_lesson
def test_every_right_move_leads_to_the_same_next_step(lesson):
    for attempt in attempts(lesson):
        outcomes = [attempt.try_move(move) for move in attempt.step.right]
        assert all(outcome.is_right for outcome in outcomes)
        if not outcomes[0].attempt.is_done:
            assert len({outcome.attempt.game.position for outcome in outcomes}) == 1
    assert outcomes[0].attempt.is_done


@each_lesson
def test_every_wrong_try_gets_a_true_explanation(lesson):
    for attempt in attempts(lesson):
        for move in attempt.game.legal_moves:
            if move.text not in attempt.step.right:
                outcome = attempt.try_move(move)
                assert not outcome.is_right
                assert outcome.attempt == attempt
                check_miss(attempt, move, outcome)


@pytest.mark.parametrize(
    ("move", "words"), [("8-18", "Only one corner"), ("7-9", "not yours"), ("?", "not a move")]
)
def test_a_refused_try_gives_the_rule_and_costs_nothing(move, words):
    attempt = Attempt.begin(find_lesson("retsami", "corners"))
    outcome = attempt.try_move(move)
    assert words in str(outcome.text)
    assert (outcome.is_right, outcome.played, outcome.attempt) == (False, None, attempt)


def test_stopping_the_leader_really_saves_the_game():
    for attempt in attempts(find_lesson("retsami", "stop-the-leader")):
        assert Force(2).is_met(attempt.game, attempt.solution)


def test_the_scripted_reply_is_played():
    outcome = Attempt.begin(find_lesson("mill", "first-mill")).try_move("a0")
    assert outcome.played == Game("mill").play("a0")
    assert outcome.replied == outcome.attempt.game == outcome.played.play("b5")


def test_a_finished_lesson_takes_no_more_moves():
    *_, last = attempts(LESSONS[0])
    done = last.try_move(last.solution).attempt
    assert done.step == last.step
    assert done.try_move("12-13").attempt == done
