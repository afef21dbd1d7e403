"""A review of moves that the opening book knows."""

from random import Random

import pytest

from spiralshell.games import Game
from spiralshell.study.book_lines import listing, step_of, trail
from spiralshell.study.verdicts import INACCURACY, judge
from tests.study.test_review import appraise, invented
from tests.study.verdict_checks import check_verdict
from tools.book.grow import book_file, opened

BOOKS = {variant: opened(book_file(variant)) for variant in ("mill", "mill,pieces=12", "retsami")}


def along_the_book(variant, seed, rows):
    """Random moves from so many of the best rows."""
    game, random = Game(variant), Random(seed)
    while game.ply < 10 and (found := listing(BOOKS[variant], game)):
        game = game.play(random.choice(random.choice(found.rows[:rows]).moves))
    return game


def reviewed(game, appraisals):
    return judge(game, appraisals, trail(BOOKS[game.variant], game))


@pytest.mark.parametrize("variant", BOOKS)
def test_the_books_best_moves_are_never_blamed_whatever_a_quick_look_says(variant):
    game = along_the_book(variant, 1, 1)
    swings = invented(game, [0.9 - 0.8 * (ply % 2) for ply in range(game.ply + 1)])
    assert judge(game, swings).verdicts and not reviewed(game, swings).verdicts


@pytest.mark.parametrize("seed", range(4))
def test_the_graph_and_the_verdicts_have_the_books_figures(seed):
    game = along_the_book("mill", seed, 4)
    review = reviewed(game, appraise(game))
    verdicts = {verdict.ply: verdict for verdict in review.verdicts}
    assert verdicts
    for before, move in zip(game.history, game.moves, strict=False):
        found = listing(BOOKS["mill"], before)
        best, played = found.rows[0].chances.expected, found.by_move[move.text].expected
        light = best if before.turn == "l" else 1 - best
        assert review.chances[before.ply] == pytest.approx(light, abs=0.001)
        if best - played > INACCURACY + 0.002:
            verdict = verdicts[before.ply + 1]
            assert verdict.loss == pytest.approx(best - played, abs=0.002)
            assert found.by_move[verdict.better.text].expected == best
            check_verdict(verdict)


def test_an_unlisted_move_is_no_better_than_the_books_ceiling():
    game = Game("mill").play_all(["b1", "b5", "b3", "b4", "b7"])
    steps = trail(BOOKS["mill"], game)
    assert [step.is_listed for step in steps] == [True, True, True, False]
    (verdict,) = reviewed(game, invented(game, [0.5] * 6)).verdicts
    assert (verdict.played.text, verdict.better.text) == ("b4", "b7")


def test_a_game_that_begins_outside_the_book_has_no_trail():
    assert trail(BOOKS["mill"], Game("mill", "a0,a3,b6/c1,c4,b8 l 0/0").play("a0-a1")) == ()


def test_the_book_also_judges_a_try_whatever_a_quick_look_says():
    game = Game("mill").play_all(["b1", "a0"])
    (verdict,) = reviewed(game, appraise(game)).verdicts
    for text, replier, is_good in ("b5", 0.9, True), ("b9", 0.9, True), ("c0", 0.1, False):
        move, look = game.rules.read_move(text), {"chance": replier, "mate": None, "line": ["a2"]}
        assert verdict.accepts(move, look, step_of(BOOKS["mill"], game.previous, move)) == is_good
