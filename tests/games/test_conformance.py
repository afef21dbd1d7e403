"""What every game and variant must do, whatever its rules."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spiralshell import Game, IllegalMove, SpiralShellError, UnknownVariant
from spiralshell.games import all_games
from tests.morris.fixture import morris_registered
from tests.playouts import games_of, playout, variants_of


@pytest.fixture(scope="module", params=[*all_games(), "morris"])
def name(request):
    with morris_registered():
        yield request.param


def test_every_variant_plays_and_keeps_its_name(name):
    for variant in variants_of(name):
        game = playout(variant, seed=1, length=30)
        assert game.variant == variant
        assert Game(variant).play_all(game.moves) == game


@given(data=st.data())
def test_positions_and_moves_read_back(name, data):
    game = data.draw(games_of(name))
    assert game.rules.read_position(str(game.position)) == game.position
    assert all(game.rules.read_move(str(move)) == move for move in game.legal_moves)


@given(data=st.data())
def test_a_game_is_over_exactly_when_it_has_no_moves(name, data):
    game = data.draw(games_of(name))
    assert bool(game.result) != bool(game.legal_moves)


@given(data=st.data())
def test_no_piece_appears_or_vanishes(name, data):
    game = data.draw(games_of(name))

    def count(position, side):
        on_board = list(rules.pieces(position).values()).count(side)
        return on_board + rules.in_hand(position, side) + rules.lost(position, side)

    rules = game.rules
    assert all(count(game.position, side) == count(game.start, side) for side in rules.sides)


@given(data=st.data())
def test_taps_name_each_move_and_never_begin_another(name, data):
    game = data.draw(games_of(name))
    taps = {move.cells for move in game.legal_moves}
    for move in game.legal_moves:
        assert game.rules.attempt(game.position, move.cells) == move
        assert not any(move.cells[:length] in taps for length in range(len(move.cells)))
        path = game.rules.path(game.position, move)
        assert (path[0], path[-1]) == (move.origin or move.target, move.target)


@settings(max_examples=8)
@given(data=st.data())
def test_every_other_attempt_is_refused_with_a_reason(name, data):
    game = data.draw(games_of(name))
    rules, legal = game.rules, set(game.legal_moves)
    beginnings = {move.cells[:-1] for move in legal} | {()}
    beginnings |= {(cell,) for cell in rules.pieces(game.position)}
    for cells, last in itertools.product(beginnings, rules.cells):
        move = rules.attempt(game.position, (*cells, last))
        if move not in legal:
            with pytest.raises(IllegalMove, match=r"[.!]$"):
                game.play(move)


def unless_refused(read, *inputs):
    try:
        return read(*inputs)
    except SpiralShellError:
        return None


@settings(max_examples=120)
@given(data=st.data(), text=st.text("abcslwrd0123456789,-/: x@²", max_size=24))
def test_any_text_is_read_or_refused_with_our_error(name, data, text):
    variant = data.draw(st.sampled_from(variants_of(name)))
    if played := unless_refused(Game(variant).play, text):
        assert str(played.last_move) == text
    if game := unless_refused(Game, variant, text):
        assert Game(variant, str(game.position)).position == game.position


@settings(max_examples=120)
@given(data=st.data())
def test_a_damaged_position_is_read_or_refused_with_our_error(name, data):
    game = data.draw(games_of(name))
    text = str(game.position)
    cut = data.draw(st.integers(0, len(text)))
    noise = data.draw(st.text("abcs0189,-/: ", max_size=2))
    if damaged := unless_refused(Game, game.variant, text[:cut] + noise + text[cut + 1 :]):
        assert bool(damaged.result) != bool(damaged.legal_moves)
        assert Game(game.variant, str(damaged.position)).position == damaged.position


def test_options_are_written_in_order_without_defaults():
    assert Game("mill,shield=unless-all,first=l,pieces=12").variant == (
        "mill,pieces=12,shield=unless-all"
    )


@pytest.mark.parametrize(
    ("variant", "code"),
    [
        ("chess", "unknown-game"),
        ("mill,entry=9", "unknown-option"),
        ("mill,pieces=10", "unknown-value"),
        ("mill,pieces=9,pieces=12", "option-twice"),
    ],
)
def test_bad_variants(variant, code):
    with pytest.raises(UnknownVariant) as refusal:
        Game(variant)
    assert refusal.value.code == code
