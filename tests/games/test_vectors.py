import json
from pathlib import Path

import pytest

from spiralshell import Game

VECTORS = Path(__file__).parent.parent / "vectors"


def vectors(name):
    return [json.loads(line) for line in (VECTORS / f"{name}.jsonl").read_text().splitlines()]


def perft(rules, position, depth):
    if depth == 1:
        return sum(1 for _ in rules.moves(position))
    return sum(perft(rules, rules.after(position, m), depth - 1) for m in rules.moves(position))


def test_legal_moves():
    for case in vectors("positions"):
        game = Game(case["game"], case["position"])
        assert " ".join(map(str, game.legal_moves)) == case["moves"], case
        assert (game.variant, str(game.position)) == (case["game"], case["position"])


def test_whole_games():
    for case in vectors("games"):
        game = Game(case["game"]).play_all(case["moves"].split())
        assert str(game.position) == case["position"], case
        assert (game.result and str(game.result)) == case["result"], case


@pytest.mark.parametrize("case", vectors("perft"), ids=lambda case: str(case["count"]))
def test_perft(case):
    game = Game(case["game"], case["position"])
    assert perft(game.rules, game.position, case["depth"]) == case["count"]
