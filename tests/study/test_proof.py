import pytest
from hypothesis import given
from hypothesis import strategies as st

from spiralshell import Game
from spiralshell.study.proof import Prover, Target, TooHard
from tests.playouts import games
from tests.study.sentences import forces


@given(games, st.integers(0, 4), st.sampled_from([Target(1, 1), Target(2), Target(2, 1)]))
def test_the_prover_agrees_with_the_plain_definition(game, plies_back, target):
    game = game.history[max(0, game.ply - plies_back)]
    moves = sorted(game.rules.moves(game.position))
    expected = [move for move in moves if forces(game, move, *target)]
    assert Prover(game.rules).solutions(game.position, target) == expected


def test_a_take_that_is_taken_back_is_no_gain():
    game = Game("retsami", "12,15,29,38/23,39,41,47 w")
    assert list(map(str, Prover(game.rules).solutions(game.position, Target(1, 1)))) == ["38x39"]


def test_a_win_is_not_found_sooner_than_it_is_there():
    game = Game("retsami", "25,36,72,75/31,45,52,56 w")
    prover = Prover(game.rules)
    assert [prover.can_force(game.position, Target(n)) for n in (1, 2, 3)] == [False, False, True]


def test_a_proof_that_runs_out_of_positions_gives_no_answer():
    game = Game("mill")
    with pytest.raises(TooHard):
        Prover(game.rules, most_positions=100).can_force(game.position, Target(3))
