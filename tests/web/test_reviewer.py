"""When a game's positions are looked at, and that it makes no difference to the review."""

import json

import pytest

from spiralshell import Game
from spiralshell.study import review as worker_half
from spiralshell.study.book_lines import trail
from spiralshell.study.verdicts import judge
from tests.playouts import playout
from tests.web.fake_browser import Tab
from tools.book.grow import book_file, opened
from tools.study.selfplay import play_levels


@pytest.fixture
def looks_during_play():
    pass


@pytest.fixture
def searched(monkeypatch):
    """The plies of the positions that the worker has finished looking at."""
    plies, look = [], worker_half._look

    def counted(game, *others):
        found = yield from look(game, *others)
        plies.append(game.ply)
        return found

    monkeypatch.setattr(worker_half, "_look", counted)
    return plies


def reviewer(tab):
    return tab.app._loader._reviewer


def asked(tab, game):
    """The book has come, and the worker has not begun."""
    tab.app.ui.run(reviewer(tab).ask, game)
    return tab.wait(0, steps=0)


def task(tab):
    question = tab.workers[-1].question
    return question and question["task"]["kind"]


@pytest.mark.parametrize("variant", ["retsami", "mill"])
def test_a_game_gets_the_same_review_during_play_as_afresh_from_a_link(variant, searched):
    tab = Tab(f"#game={variant}&computer={Game(variant).rules.sides[1]}&level=3")
    for _ in range(4):
        tab.play(tab.game.legal_moves[-1].text).wait(3)
    tab.click("Take back").wait(3).play(tab.game.legal_moves[0].text).wait(3)
    game, during_play = tab.game, reviewer(asked(tab, tab.game)).of(tab.game)
    assert during_play.is_complete and len(set(during_play.chances)) > 1
    assert searched == [*range(9), 7, 8]
    fresh = asked(Tab(), game).wait()
    *_, last = worker_half.review(game)
    steps = trail(opened(book_file(variant)), game)
    assert reviewer(fresh).of(game) == during_play == judge(game, last["appraisals"], steps)


def test_nothing_is_looked_at_on_the_computers_turn_and_pondering_comes_after(searched):
    tab = Tab("#game=retsami&computer=r&level=8&moves=8-17.7-9").wait(0, steps=1).play("6-8")
    assert not task(tab.wait(0.29, steps=0)) and task(tab.wait(0.1, steps=0)) == "move"
    answer = {"state": "done", "number": tab.workers[-1].question["number"], "answer": "5-6"}
    tab.workers[-1].say(json.dumps(answer))
    assert task(tab.wait(2, steps=0)) == "look"
    while task(tab) == "look":
        assert tab.workers[-1].step()
    assert task(tab) == "ponder" and searched == [0, 1, 2, 3, 4]


def test_a_move_withdraws_the_looking_at_once():
    tab = Tab("#game=retsami&computer=r&level=1").play("8-17")
    while tab.game.ply < 2 or task(tab) != "look":
        tab.wait(0.1, steps=1)
    assert task(tab.play(tab.game.legal_moves[0].text)) is None


def test_a_hidden_page_does_no_work_and_catches_up_when_it_is_shown(searched):
    tab = Tab("#game=mill&computer=").play("a0").play("b5")
    assert tab.wait(steps=3).workers and task(tab) == "look"
    game = tab.look(away=True).wait().game
    asked(tab, game).wait()
    assert not searched
    assert reviewer(tab.look(away=False).wait()).of(game).is_complete


def test_a_reload_in_mid_game_looks_at_nothing_twice(searched):
    tab = Tab("#game=mill&computer=").play("a0").play("b5").wait().look(away=True)
    tab.reload().wait().play("c2").wait()
    assert searched == [0, 1, 2, 3]


def test_a_worker_that_fails_with_nobody_waiting_does_not_stop_the_game():
    tab = Tab("#game=mill&computer=").play("a0").wait(steps=0)
    for _ in range(3):
        tab.workers[-1].fail()
    assert tab.play("b5").wait().game.ply == 2 and not tab.alerts and len(tab.workers) == 3


@pytest.mark.parametrize("variant", ["retsami", "mill"])
def test_a_link_gives_an_exercise_early_and_looks_at_each_position_once(variant, searched):
    game = play_levels(Game(variant), 1, (1, 6), 500)
    tab, loser = asked(Tab(), game), game.rules.sides[0]
    while not reviewer(tab).of(game).to_fix(loser):
        assert tab.workers[-1].step()
    assert len(searched) < game.ply / 2
    assert reviewer(tab.wait()).of(game).is_complete
    assert sorted(searched) == [*range(game.ply + 1)]


@pytest.mark.parametrize(
    "damage", [('"line":["', '"line":["z'), ('"chance":', '"chance":7'), ("lead", "x")]
)
def test_a_damaged_cache_is_worked_out_again(damage):
    game = playout("mill", 1, 3)
    tab = asked(Tab(), game).wait()
    assert reviewer(tab.reload()).of(game).is_complete
    key = "spiralshell:reviews"
    tab.storage.data[key] = tab.storage.data[key].replace(*damage)
    again = tab.reload()
    assert not reviewer(again).of(game).chances
    assert reviewer(asked(again, game).wait()).of(game) == reviewer(tab).of(game)
