import random

import pytest

from spiralshell import Game
from spiralshell.study.referee import rule_on, would_spend
from tests.playouts import playout

USED = "a0,a2,b1,c5/a6,b4,b8,c9 l 0/0 a1:a0a2b1"
ALL_SAFE = "a4,a5/c0,c1,c2 l 6/6 c1:c0c1c2"
THREE = "a0,a4,c6/a7,b3,b7,c4 l 0/0"


@pytest.mark.parametrize(
    ("variant", "position", "move", "expected"),
    [
        ("retsami", "8/1 w", "8-12", "yes one-corner sheet"),
        ("retsami", "8/1 w", "8-17", "yes on-a-corner ours"),
        ("retsami", "9/1 w", "9-18", "yes on-a-corner ours"),
        ("retsami", "9/1 w", "9-16", "yes advance sheet"),
        ("retsami", "8/1 w", "8-18", "no one-corner sheet"),
        ("retsami", "8/10 w", "8-12", "no jump sheet"),
        ("retsami", "8/1 w", "8-7", "no backwards sheet"),
        ("retsami", "9/69 w", "9x69", "yes walls sheet"),
        ("retsami", "16/48,51 w", "16x51", "no in-between sheet"),
        ("retsami", "44/15 w", "44x15", "no only-ahead sheet"),
        ("retsami", "20/1 w", "@9", "no re-enter sheet entry"),
        ("retsami", "20/1 w", "@10", "no re-enter sheet"),
        ("retsami,entry=9", "20/1 w", "@9", "yes whole-row inventor entry"),
        ("mill", USED, "b1-a1", "no same-mill sheet repeat"),
        ("mill,repeat=no-capture", USED, "b1-a1", "yes house-rules ours repeat"),
        ("mill", USED, "b1-b2", "yes move sheet"),
        ("mill", "a0,a2,b1,c1,c7/b6,b8,c9 l 0/0", "b1-a1xb6", "yes mills sheet"),
        ("mill", "a1,b0,b1,b3,c1/b6,b8,c9 l 0/0 b1:b0b1b3", "b3-b2", "no same-mill sheet repeat"),
        ("mill", "a0,a1,a3,a4,b1/b6,b8,c9 l 0/0", "a1-b1", "no move sheet"),
        ("mill", "a1,b0,b1,b3,c1/b6,b8,c9 l 0/0", "b3-b2", "yes mills sheet"),
        ("mill", "a0,b0,b2,a1,c0/b6,b8,c9 l 0/0", "a0-c4", "no corners sheet"),
        ("mill", "a0,a1,a3,a4/b5,b7,c2,c8 l 5/5", "a2", "yes removing ours"),
        ("mill", "a0,a1/b5,b7 l 7/7", "a9", "yes not-mills sheet"),
        ("mill", "a0,a1/b5,b7 l 7/7", "a1-b1", "no slide-early sheet"),
        ("mill", ALL_SAFE, "a6", "yes all-in-mills ours shield"),
        ("mill", ALL_SAFE, "a6xc1", "no all-in-mills ours shield"),
        ("mill", "a4,a5/b6,c0,c1,c2 l 5/5", "a6xc1", "no shield sheet"),
        ("mill", THREE, "a0-a2", "yes last-three sheet"),
        ("mill", THREE, "a0-c1", "yes turning ours"),
        ("mill", "a0,a2,c1/a6,b1,b8,c5 l 0/0", "c1-a1", "no last-three sheet"),
    ],
)
def test_a_ruling_names_its_rule_its_source_and_its_option(variant, position, move, expected):
    game = Game(variant, position)
    ruling = rule_on(game, game.rules.read_move(move))
    words = ["yes" if ruling.is_allowed else "no", ruling.section.id, ruling.section.source]
    assert words + ([ruling.option.name] if ruling.option else []) == expected.split()


@pytest.mark.parametrize("variant", ["retsami", "mill", "mill,repeat=allowed,shield=unless-all"])
def test_any_taps_get_a_ruling_that_agrees_with_the_rules(variant):
    chance = random.Random(1)
    for game in playout(variant, 1, 70).history[::4]:
        rules, legal = game.rules, game.legal_moves
        own = [cell for cell, side in rules.pieces(game.position).items() if side == game.turn]
        tries = [rules.attempt(game.position, [c, chance.choice(rules.cells)]) for c in own[:3]]
        for move in [*tries, *legal[:2]]:
            ruling = rule_on(game, move)
            assert ruling.is_allowed == any(move in (m, m._replace(taken=None)) for m in legal)
            assert ruling.section and set(ruling.cells) <= set(rules.cells)


def test_only_a_slide_that_closes_a_fresh_mill_could_have_been_made_before():
    def spends(variant, position, move):
        game = Game(variant, position)
        return would_spend(rule_on(game, game.rules.read_move(move)))

    fresh = USED.removesuffix(" a1:a0a2b1")
    assert spends("mill", fresh, "b1-a1") == ("a1", ("a0", "a2", "b1"))
    assert spends("mill", USED, "b1-b2") is None
    assert spends("mill,repeat=no-capture", USED, "b1-a1") is None
    assert spends("mill,repeat=allowed", fresh, "b1-a1") is None
    assert spends("mill", "a0,a2/b3,b5 l 7/7", "a1") is None
