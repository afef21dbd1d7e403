"""Win, draw and loss, and the fitting of their model."""

import numpy as np
import pytest

from spiralshell.cli.match_games import opening
from spiralshell.engine.chances import ChanceModel
from spiralshell.engine.judgement import chances_at
from spiralshell.engine.profile import profile_for
from spiralshell.games import Game
from tools.book.fit import Sample, calibration, fit, measured_variants


@pytest.mark.parametrize("variant", ["retsami", "mill", "mill,pieces=12", "mill,repeat=allowed"])
@pytest.mark.parametrize("plies", [0, 10, 40])
def test_they_add_up_rise_with_the_score_and_are_fair_to_both_sides(variant, plies):
    game = opening(variant, plies, "1")
    found = [chances_at(game, score) for score in range(-900, 901, 50)]
    assert [each.win for each in found] == sorted({each.win for each in found})
    for own, other in zip(found, reversed(found), strict=True):
        assert sum(own) == pytest.approx(1) and sum(own.percents) == 100 and min(own.percents) >= 0
        assert own == pytest.approx(other[::-1])


def test_a_level_score_is_a_dead_draw_in_one_game_and_a_fight_in_the_other():
    assert chances_at(Game("retsami"), 0).draw > 0.6 > 0.3 > chances_at(Game("mill"), 0).draw


@pytest.mark.parametrize("name", ["retsami", "mill"])
def test_every_choice_of_options_has_a_fitted_model(name):
    assert sorted(profile_for(name).chance_models) == measured_variants(name)


def test_an_option_that_changes_the_game_changes_the_chances():
    assert chances_at(Game("retsami,entry=9"), 0).draw < chances_at(Game("retsami"), 0).draw - 0.03
    assert chances_at(Game("mill,first=d,shield=unless-all"), 50) == chances_at(Game("mill"), 50)


def test_a_long_shuffle_makes_a_draw_likelier():
    start = Game("mill", "a0,a3,a7,b6,c9/b1,b8,c1,c4,c6 l 0/0")
    late = Game("mill", str(start.position))
    late.quiet_moves = 90
    assert chances_at(late, 100).draw > chances_at(start, 100).draw + 0.2


def test_the_fit_finds_a_known_model_and_the_test_catches_a_wrong_one():
    true = ChanceModel([0.3, 0.5, 1, 1, 1, 0.5, 0.5], [0.2] * 7, stretch=[0, 0.5], margin=[1, -1.5])
    random, size = np.random.default_rng(1), 20_000
    scores = random.normal(0, 250, size).round()
    stages = np.stack([np.ones(size), random.random(size)], 1)
    chances = np.array([*map(true.chances, stages.tolist(), scores.tolist())])
    outcomes = (random.random((size, 1)) > chances.cumsum(1)[:, :2]).sum(1)
    sample = Sample(np.arange(size), outcomes, scores, stages)

    def worst_miss(model):
        tenths = (t for table in calibration(model, sample).values() for t in table.values())
        return max(abs(t.predicted - t.observed) for t in tenths if t.positions > 500)

    model = fit(sample)
    for stage, score in ([1, 0], 0), ([1, 1], 100), ([1, 0.5], -400):
        assert model.chances(stage, score) == pytest.approx(true.chances(stage, score), abs=0.03)
    assert worst_miss(model) < 0.05 < worst_miss(true._replace(margin=[-1, 0]))
