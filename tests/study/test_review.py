import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import spiralshell
from spiralshell import Game
from spiralshell.engine.profile import profile_for
from spiralshell.formats.links import read_link
from spiralshell.study.review import review
from spiralshell.study.verdicts import judge, with_hindsight
from tests.playouts import playout
from tests.study.verdict_checks import check_verdict

PAGE_MODULES = "annotated guide hints lessons puzzles rating rulebook threats verdicts"


def appraise(game):
    *steps, last = review(game, nodes=300)
    assert all(step["appraisals"] is None for step in steps)
    fractions = [step["fraction"] for step in (*steps, last)]
    assert fractions == sorted(fractions)
    assert fractions[0] >= 0
    assert fractions[-1] == 1
    return json.loads(json.dumps(last["appraisals"]))


def invented(game, chances):
    """Appraisals with these chances for player 1, in which no move played was the engine's."""
    return [
        {
            "chance": round(chance if stage.ply % 2 == 0 else 1 - chance, 3),
            "mate": None,
            "line": [
                next(m.text for m in stage.legal_moves if m not in game.moves[stage.ply :][:1])
            ],
        }
        for stage, chance in zip(game.history, chances, strict=True)
    ]


def grades(chances):
    game = playout("mill", 1, len(chances) - 1)
    verdicts = judge(game, invented(game, chances)).verdicts
    return [(verdict.ply, verdict.grade, verdict.is_turning_point) for verdict in verdicts]


@pytest.mark.parametrize("variant", ["retsami", "mill", "mill,pieces=12,first=d"])
@pytest.mark.parametrize("seed", range(3))
def test_a_real_review_is_consistent_and_true(variant, seed):
    game = playout(variant, seed, 80)
    result = judge(game, appraise(game))
    assert len(result.chances) == game.ply + 1
    assert all(0 <= chance <= 1 for chance in result.chances)
    assert result.verdicts, "random moves cannot all be good"
    for verdict in result.verdicts:
        before = verdict.before
        assert before.play(verdict.played) == game.history[verdict.ply]
        change = result.chances[verdict.ply] - result.chances[verdict.ply - 1]
        if verdict.grade != "giveaway":
            assert (change < 0) == (verdict.side == game.rules.sides[0])
        check_verdict(verdict)


def test_the_move_that_throws_away_the_game_is_the_turning_point():
    game = Game("retsami", "16,20,28,62/10,15,33,79 w").play("62-63").play("79-81")
    result = judge(game, appraise(game))
    assert result.chances[1:] == (0, 0)
    assert result.turning_point.better.text == "28x79"
    why = result.turning_point.explain()
    assert (str(why), why.values["reply"]) == ("It lets Red win!", "79-81")


def test_a_loser_whose_chances_were_low_from_the_start_is_shown_the_mills_left_open():
    game = read_link("#game=mill&moves=a2.b3.b2.b9.b6.b5.a4.a3.b7.c3xb6.c6.b8.c7.b0xc7").game
    *_, last = review(game)
    to_fix = judge(game, last["appraisals"]).to_fix("l")
    assert {verdict.played.text for verdict in to_fix[:2]} == {"b7", "c7"}
    gift = next(verdict for verdict in to_fix if verdict.played.text == "b7")
    assert (gift.grade, gift.better.text, gift.themes[0]) == ("giveaway", "c3", "block")
    assert str(gift.explain()) == "It lets Dark make a mill."
    other = game.rules.read_move("c7")
    assert not gift.accepts(other, {**gift.outcome, "chance": 1 - gift.best["chance"]})


@pytest.mark.parametrize("plies", [5, 15])
def test_a_forced_win_comes_with_its_whole_line(plies):
    like = Game("mill", "a0,a1,b4/a5,b8,c2 l 0/0 -").position
    game = Game("mill", str(profile_for("mill").won_position(like, plies, Random(1))))
    *_, last = review(game)
    (look,) = last["appraisals"]
    assert len(look["line"]) == 2 * look["mate"] - 1 == plies
    assert game.play_all(look["line"]).result.winner == game.turn


def test_a_game_with_no_moves_has_nothing_to_blame():
    game = Game("mill")
    assert judge(game, appraise(game)).verdicts == ()


def test_a_review_bounded_by_work_repeats_exactly():
    game = playout("retsami", 5, 12)
    assert appraise(game) == appraise(game)


def test_a_review_with_no_time_still_appraises_every_position():
    game = playout("mill", 5, 12)
    *_, last = review(game, seconds=0)
    assert len(last["appraisals"]) == 13


def test_errors_are_graded_by_the_chances_they_give_away():
    assert grades([0.5, 0.45, 0.55, 0.39, 0.7]) == [
        (2, "inaccuracy", False),
        (3, "mistake", False),
        (4, "blunder", False),
    ]


def test_a_mistake_after_the_turning_point_is_still_one():
    assert grades([0.5, 0.24, 0.24, 0.01, 0.2, 0.0]) == [
        (1, "blunder", True),
        (3, "mistake", False),
        (4, "mistake", False),
        (5, "mistake", False),
    ]


def test_a_turning_point_that_costs_four_points_is_not_called_a_slip():
    assert grades([0.27, 0.23, 0.23]) == []


def test_a_game_that_was_saved_turns_at_the_later_error():
    assert grades([0.5, 0.1, 0.6, 0.1, 0.1]) == [
        (1, "blunder", False),
        (2, "blunder", False),
        (3, "blunder", True),
    ]


def test_a_game_lost_from_the_start_has_no_turning_point():
    assert grades([0.2, 0.0, 0.0]) == [(1, "mistake", False)]


def test_hindsight_carries_a_later_discovery_back_along_the_engines_own_choices():
    found = [
        {"chance": 0.5, "mate": None, "line": ["a", "x"]},
        {"chance": 0.5, "mate": None, "line": ["b", "y"]},
        {"chance": 1.0, "mate": 1, "line": ["c"]},
        {"chance": 0.0, "mate": None, "line": []},
    ]
    known = with_hindsight(found, ["a", "b", "c"])
    assert [(each["chance"], each["mate"]) for each in known[:3]] == [(1, 2), (0, -1), (1, 1)]
    assert with_hindsight(found, ["a", "other", "c"])[1] == found[1]


def test_the_page_does_not_import_the_search():
    imports = "; ".join(f"import spiralshell.study.{name}" for name in PAGE_MODULES.split())
    program = f"import sys; {imports}; print([m for m in sys.modules if '.engine' in m])"
    source = Path(spiralshell.__file__).parents[1]
    run = subprocess.run(
        [sys.executable, "-c", program], cwd=source, capture_output=True, text=True
    )
    assert run.stdout == "[]\n", run.stderr


def test_a_game_lost_at_its_first_move_has_that_move_to_fix_and_no_other_game_does():
    game = Game("mill").play_all(["a0", "b1", "c4", "b5", "a6", "c9"])

    def plies(*chances):
        return [verdict.ply for verdict in judge(game, invented(game, chances)).to_fix("l")]

    assert plies(0.5, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1) == [1]
    assert plies(0.5, 0.2, 0.2, 0.05, 0.05, 0.05, 0.05) == [3]
    assert plies(0.7, 0.4, 0.4, 0.4, 0.4, 0.4, 0.4) == []
