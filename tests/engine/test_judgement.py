import subprocess
import sys

import pytest

from spiralshell.engine import Line
from spiralshell.engine.judgement import accepts_draw, suggest_level, win_chance
from spiralshell.games import Game


@pytest.mark.parametrize("variant", ["retsami", "mill,pieces=12", "a third game"])
def test_chances_rise_with_the_score_and_are_fair_to_both_sides(variant):
    chances = [win_chance(variant, score) for score in (-(10**6), -300, -20, 0, 20, 300, 10**6)]
    assert chances == sorted(set(chances))
    assert chances == pytest.approx([1 - chance for chance in reversed(chances)])


@pytest.mark.parametrize(
    ("side", "score", "mate", "accepted"),
    [
        ("w", -300, None, True),
        ("r", -300, None, False),
        ("w", 0, None, False),
        ("w", 29_999, 1, False),
        ("r", 29_999, 1, True),
    ],
)
def test_it_accepts_a_draw_when_it_stands_worse(side, score, mate, accepted):
    assert accepts_draw(Game("retsami"), side, Line((), score, mate)) == accepted


@pytest.mark.parametrize(
    ("level", "scores", "suggestion"),
    [
        (3, [], 3),
        (3, [1], 4),
        (3, [0, 1], 3),
        (3, [0, 0, 0, 1, 1, 1], 4),
        (3, [0, 0], 2),
        (3, [0, 0, 0.5], 3),
        (1, [0, 0, 0], 1),
        (8, [1, 1, 1], 8),
    ],
)
def test_suggested_level(level, scores, suggestion):
    assert suggest_level(level, scores) == suggestion


def test_the_page_can_import_it_without_the_search():
    script = "import sys, spiralshell.engine.judgement; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "spiralshell.engine.search" not in loaded
    assert "spiralshell.engine.network" not in loaded
