"""The fast models agree with the plain rules, in every variant."""

from itertools import product
from random import Random

import pytest

from spiralshell.engine import knowledge, network
from spiralshell.engine.model import NO_MOVE_LIMIT
from spiralshell.engine.plain_model import PlainModel
from spiralshell.engine.profile import model_for
from spiralshell.engine.retsami.features import PIECE_COUNT, THEIRS
from spiralshell.engine.scores import MOVE_BITS, MOVE_MASK, PROVEN, WIN
from spiralshell.games import Game, all_games
from spiralshell.games.mill.board import PENTAGON

VARIANTS = [
    ",".join([name, *(f"{o.name}={value}" for o, value in zip(rules.options, values, strict=True))])
    for name, rules in all_games().items()
    for values in product(*(option.choices for option in rules.options))
]


def fast_model(game):
    return model_for(game.variant, knowledge.files_for(game, 1))


def state_of(model, game):
    limit = game.rules.quiet_move_limit or NO_MOVE_LIMIT
    return model.state_of(game.position, limit - game.quiet_moves)


def wander(variant, seed):
    """A game that likes to take and to move back, which is how spent mills come to matter."""
    random, game = Random(f"{variant} {seed}"), Game(variant)
    while not game.result and game.ply < 160:
        yield game
        moves = game.legal_moves
        earlier = game.previous and game.previous.last_move
        takes = [move for move in moves if move.taken]
        returns = [move for move in moves if earlier and move.target == earlier.origin]
        wanted = random.choice([takes, takes, takes or returns, moves])
        game = game.play(random.choice(wanted or moves))


def gains(model, game):
    state = state_of(model, game)
    listed = model.expand(state)
    found = {model.public_move(state, s & MOVE_MASK): s >> MOVE_BITS for s in listed}
    assert len(found) == len(listed)
    return found


def comparable(state):
    return [getattr(field, "records", field) for field in state[2:]]


def check_against_the_rules(model, game, random):
    state = state_of(model, game)
    listed = model.expand(state)
    assert sorted(gains(model, game)) == list(game.legal_moves)
    forcing = [
        scored
        for scored in listed
        if model.public_move(state, scored & MOVE_MASK).taken or scored >> MOVE_BITS == WIN - 1
    ]
    captures = model.captures(state)
    assert captures is None or sorted(captures) == sorted(forcing)
    for scored in forcing[:3] + random.sample(listed, min(3, len(listed))):
        after = game.play(model.public_move(state, scored & MOVE_MASK))
        child, expected = model.play(state, scored & MOVE_MASK), state_of(model, after)
        assert child[0] == expected[0]
        assert comparable(child) == comparable(expected)
        assert child[1] == expected[1] or game.rules.quiet_move_limit is None
        won = bool(after.result and after.result.winner)
        assert model.is_lost(child) == won
        if scored >> MOVE_BITS > PROVEN:
            assert won
        if scored >> MOVE_BITS < -PROVEN:
            assert any(after.play(move).result for move in after.legal_moves)


@pytest.mark.parametrize("variant", VARIANTS)
def test_fast_model_agrees_with_the_rules(variant):
    random = Random(variant)
    for seed in range(2):
        for game in wander(variant, seed):
            check_against_the_rules(fast_model(game), game, random)


@pytest.mark.parametrize("variant", ["retsami", "mill"])
def test_plain_model_agrees_with_the_rules(variant):
    random = Random(variant)
    for game in wander(variant, 0):
        check_against_the_rules(PlainModel(game.rules), game, random)


@pytest.mark.parametrize("repeat", ["forbidden", "no-capture"])
@pytest.mark.parametrize("shield", ["always", "unless-all"])
@pytest.mark.parametrize(
    "position",
    [
        "a0,a2,b1,c4/b3,c5,c7,c9 l 0/0 a1:a0a2b1",
        "a0,a2,a3,b1,c1/b3,c5,c7,c9 l 0/0 a1:a0a2b1",
        "a0,a1,a3,a4,b2/c4,c5,c6 l 0/0 a1:a0a1a3,c5:c4c5c6",
        "a0,a2,c6/b3,c3,c8 l 0/0 a1:a0a2c6",
    ],
)
def test_spent_and_shielded_mills(position, repeat, shield):
    game = Game(f"mill,repeat={repeat},shield={shield}", position)
    for seed in range(8):
        check_against_the_rules(fast_model(game), game, Random(seed))


@pytest.mark.parametrize("variant", ["retsami", "mill", "mill,pieces=12,repeat=no-capture"])
def test_different_positions_have_different_keys(variant):
    games = [game for seed in range(10) for game in wander(variant, seed)]
    keys = {state_of(fast_model(game), game)[0] for game in games}
    assert len(keys) == len({game.position for game in games})


def test_retsami_gains_are_the_network_of_the_position_reached():
    rows = network.load("retsami.net")
    for game in wander("retsami", 3):
        for move, gain in gains(fast_model(game), game).items():
            if abs(gain) < PROVEN:
                own, enemy = (
                    [*side, 0, 0, 0, 0][:4]
                    for side in game.rules.after(game.position, move).mover_and_enemy
                )
                pieces = own + [THEIRS + square for square in enemy]
                pairs = [
                    rows[a * PIECE_COUNT + b] for i, a in enumerate(pieces) for b in pieces[:i]
                ]
                assert gain == network.gain(sum(pairs, network.bias(len(pairs))))


def test_mill_gains_do_not_change_when_the_board_is_turned_over():
    def image(text):
        for at, name in enumerate(PENTAGON.names):
            text = text.replace(name, f"<{at}>")
        for at in range(30):
            text = text.replace(f"<{at}>", PENTAGON.names[20 - at // 10 * 10 + (4 - at) % 10])
        return text

    twin = Game("mill")
    for game in wander("mill", 5):
        if game.last_move:
            twin = twin.play(image(game.last_move.text))
        expected = {image(move.text): gain for move, gain in gains(fast_model(game), game).items()}
        assert {m.text: gain for m, gain in gains(fast_model(twin), twin).items()} == expected


def test_long_integer_arithmetic_is_a_rectified_layer():
    random = Random(1)
    for _ in range(50):
        rows = [[random.randint(-300, 300) for _ in range(network.NEURONS)] for _ in range(10)]
        neurons = [max(0, sum(column)) for column in zip(*rows, strict=True)]
        packed = [
            sum(weight + network.WEIGHT_OFFSET << 16 * lane for lane, weight in enumerate(row))
            for row in rows
        ]
        expected = sum(neurons[32:]) - sum(neurons[:32])
        assert network.gain(sum(packed, network.bias(10))) == expected
