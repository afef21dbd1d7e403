from itertools import islice, product

import pytest

from spiralshell.engine import Limit
from spiralshell.games import Game
from tools.strength.habits import HABITS, measure, positions
from tools.strength.ladder import rung
from tools.strength.players import answer, at_level, play_out

VARIANTS = [
    "retsami",
    "retsami,entry=9",
    "mill,pieces=12,first=d",
    *(
        f"mill,repeat={repeat},shield={shield}"
        for repeat, shield in product(
            ("forbidden", "no-capture", "allowed"), ("always", "unless-all")
        )
    ),
]
LEVELS = range(1, 9)
SMALL = Limit(nodes=1500)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_level_plays_under_every_option(variant):
    game = Game(variant)
    while not game.result and game.ply < 120:
        game = game.play(answer(game, 1 + game.ply // 2 % 8, Limit(nodes=400), 1).move)
    assert game.ply > 16


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("variant", "position", "win"),
    [
        ("retsami", "3,40,79/2,12,50 w", "79-81"),
        ("mill", "a0,a1,a3,c8/b4,b6,c2 l 0/0 -", "a3-a2"),
        ("mill", "a1,a3,a5,a7,b9/a0,a2,a4,a6 l 0/0 -", "b9-a9"),
    ],
)
def test_every_level_takes_a_win(level, variant, position, win):
    for seed in range(4):
        assert answer(Game(variant, position), level, SMALL, seed).move.text.startswith(win)


@pytest.mark.parametrize("level", range(4, 9))
@pytest.mark.parametrize(
    ("variant", "position", "only_defence"),
    [("retsami", "2,22,40/1,79 w", "79"), ("mill", "b4,b7,c2/a1,b0,b2,c8 l 0/0 -", "b1")],
)
def test_it_stops_a_loss(level, variant, position, only_defence):
    game = Game(variant, position)
    for seed in range(8):
        assert answer(game, level, SMALL, seed).move.target == only_defence


def test_a_level_does_its_own_work_whatever_the_limit():
    game = Game("retsami")
    assert answer(game, 6, Limit(seconds=60), 1) == answer(game, 6, None, 1)


@pytest.mark.parametrize("variant", ["retsami", "mill"])
def test_the_novice_beats_level_one_which_level_two_beats_too(variant):
    assert sum(rung(variant, 1, 30, seed=1, opening_moves=0)) > 15
    assert sum(rung(variant, 2, 12, seed=1, opening_moves=0)) > 6


@pytest.mark.parametrize("variant", ["retsami", "mill", "mill,pieces=12"])
def test_a_little_thought_beats_level_three(variant):
    end = play_out(Game(variant), [at_level(3, None, 1), at_level(8, SMALL, 1)])
    assert end.result.winner == end.rules.sides[1]


@pytest.mark.parametrize("game_name", HABITS)
def test_level_four_looks_after_its_pieces_and_level_one_does_not(game_name):
    habits = HABITS[game_name]
    tests = {key: list(islice(positions(game_name, habits[key], 2), 16)) for key in habits}
    careless, careful = measure(1, habits, tests), measure(4, habits, tests)
    assert careless["protects"] < careful["protects"] == 1
    assert careless["takes"] < careful["takes"]
