"""The page's questions to the worker."""

from spiralshell import Game
from tests.web.fake_browser import Tab

GAME = Game("retsami")


def idle_page():
    tab = Tab("#page=rules")
    return tab, tab.app.engine, []


def test_questions_that_are_waited_for_are_answered_in_turn():
    tab, engine, answers = idle_page()
    engine.ponder(GAME)
    engine.offer_draw(GAME, "r", lambda _: answers.append("draw"))
    engine.prepare(GAME, 1)
    engine.move(GAME, 1, None, lambda _: answers.append("move"))
    while len(answers) < 2:
        assert tab.workers[-1].step()
    assert answers == ["draw", "move"] and tab.workers[-1].question["task"]["kind"] == "ponder"


def test_a_question_is_replaced_by_its_own_kind_or_withdrawn_by_name():
    tab, engine, answers = idle_page()
    engine.offer_draw(GAME, "r", lambda _: answers.append("draw"))
    for name in ("old move", "new move"):
        engine.move(GAME, 1, None, lambda _, name=name: answers.append(name))
    engine.cancel("draw")
    tab.wait()
    assert answers == ["new move"]


def test_a_restarted_worker_is_asked_all_that_was_waiting():
    tab, engine, answers = idle_page()
    engine.move(GAME, 1, None, lambda _: answers.append("move"))
    engine.offer_draw(GAME, "r", lambda _: answers.append("draw"))
    tab.workers[-1].fail()
    tab.wait()
    assert answers == ["move", "draw"]
