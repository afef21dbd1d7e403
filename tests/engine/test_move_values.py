"""What is called proven, against plain minimax over whole games, draw rules and all."""

from itertools import islice
from random import Random

import pytest

from spiralshell.engine import Engine, Limit
from spiralshell.engine import move_values as module
from spiralshell.engine.book import distinct_moves
from spiralshell.engine.defence import defend, quickest_win
from spiralshell.engine.profile import profile_for
from spiralshell.games import Game
from spiralshell.games.mill.board import PENTAGON, mask_of
from spiralshell.games.mill.position import MillPosition, SpentMill
from spiralshell.study.proof import Prover, Target

MILL = profile_for("mill")
THREE, FOUR = "a0,a3,b6/c1,c4,b8 l 0/0", "a0,a3,b6,a7/c1,c4,b8 l 0/0"


@pytest.fixture(autouse=True)
def short_first_look(monkeypatch):
    monkeypatch.setattr(module, "NODES_FOR_ALL_MOVES", 3000)


def values_of(game, depth=3):
    *_, found = module.move_values(Engine(), game, Limit(depth=depth), 3)
    assert sorted(value.moves[0] for value in found.values) == list(game.legal_moves)
    return found.values


def won(like, moves, seed=0):
    position = MILL.won_position(Game("mill", like).position, 2 * moves - 1, Random(seed))
    return Game("mill", str(position))


def drawn_positions():
    random = Random(1)
    while True:
        points = random.sample(range(30), 6)
        position = MillPosition(mask_of(points[:3]), mask_of(points[3:]), "l", 0, 0, frozenset())
        if (solved := MILL.solution(position)) and not solved.winner:
            yield position


def wins_within(game, side, plies):
    if game.result or not plies:
        return bool(game.result) and game.result.winner == side
    moves = sorted(game.legal_moves, key=lambda move: not move.taken)
    if plies == 1 and game.rules.name == "mill":
        moves = moves[:1]  # in these endings only a take can win
    outcomes = (wins_within(game.play(move), side, plies - 1) for move in moves)
    return any(outcomes) if game.turn == side else all(outcomes)


def check_short_proofs(game, values):
    checked = [value for value in values if value.mate in (-1, 1, 2)]
    for value in checked:
        after = game.play(value.moves[0])
        winner = game.turn if value.mate > 0 else after.turn
        assert wins_within(after, winner, {-1: 1, 1: 0, 2: 2}[value.mate]), value
    return len(checked)


def test_the_opening_is_only_estimated_and_the_best_move_comes_first():
    values = values_of(Game("retsami"), 4)
    assert not any(value.is_proven or value.mate for value in values)
    chances = [value.chances.expected for value in values]
    assert chances == sorted(chances, reverse=True) and 0 < chances[-1] < chances[0] < 1


def test_moves_that_are_alike_by_symmetry_have_one_estimate():
    game = Game("mill,repeat=allowed").play("b1")
    for stage in game.history:
        chances = {value.moves[0]: value.chances for value in values_of(stage, 6)}
        groups = distinct_moves(stage.rules, stage.position)
        assert all(len({chances[move] for move in alike}) == 1 for alike in groups)
        assert len(set(chances.values())) > 1


@pytest.mark.parametrize("start", ["77/1 w", "77/2 r", "75/2 w"])
def test_wins_found_by_search_are_wins(start):
    game = Game("retsami", start)
    values, prover = values_of(game, 9), Prover(game.rules)
    assert values[0].is_proven
    for move, mate in ((value.moves[0], value.mate) for value in values if value.mate):
        if 0 < mate <= 3:
            assert prover.forces(game.position, move, Target(mate))
        elif -3 <= mate < 0:
            assert prover.can_force(game.play(move).position, Target(-mate))


@pytest.mark.parametrize("position", list(islice(drawn_positions(), 3)), ids=str)
def test_a_draw_of_three_against_three_is_proven_and_holds_by_the_rules(position):
    game = Game("mill", str(position))
    values = values_of(game)
    assert all(value.is_proven for value in values)
    assert (values[0].chances.expected, values[0].mate) == (0.5, None)
    check_short_proofs(game, values)
    for value in [value for value in values if not value.mate][:4]:
        after = game.play(value.moves[0])
        assert not wins_within(after, "l", 2) and not wins_within(after, "d", 3)


def test_no_draw_is_proven_with_a_used_mill_a_standing_mill_or_a_fourth_piece():
    position = next(drawn_positions())
    used = position._replace(spent=frozenset({SpentMill("a1", position.light)}))
    standing = Game("mill,repeat=allowed", "a3,b6,c9/a0,a1,a2 l 0/0")
    assert PENTAGON.mills_in(standing.position.dark)
    for game in (Game("mill", str(used)), standing, Game("mill", FOUR)):
        assert not any(value.is_proven and not value.mate for value in values_of(game, 2))


def test_a_used_mill_of_the_winner_leaves_an_estimate():
    position = won(THREE, 7).position
    used = position._replace(spent=frozenset({SpentMill("a1", position.light)}))
    best = values_of(Game("mill", str(used)), 2)[0]
    assert MILL.solution(used) is None and not best.is_proven and 0.9 < best.chances.expected < 1


@pytest.mark.parametrize(("plies_left", "mate"), [(3, 2), (2, None)])
def test_a_win_that_the_move_limit_cuts_short_is_a_draw(plies_left, mate):
    game = won(THREE, 2)
    game.quiet_moves = game.rules.quiet_move_limit - plies_left
    best = values_of(game)[0]
    assert best.is_proven and best.mate == mate
    assert wins_within(game, "l", 3) == bool(mate)


def repeating_games():
    """Light's quickest win leads, two plies on, to a position that has stood twice."""
    for seed in range(200):
        start = won(THREE, 3, seed)
        attack = quickest_win(start)[1]
        middle = defend(start.play(attack))
        back = [f"{move.target}-{move.origin}" for move in (attack, middle.last_move)]
        loop = [*back, attack, middle.last_move, *back]
        game = Game("mill", str(middle.position))
        for move in loop:
            if str(move) not in map(str, game.legal_moves):
                break
            game = game.play(move)
        else:
            yield start, game, attack


def test_a_win_that_the_defender_escapes_by_repetition_is_not_proven():
    start, game, attack = next(repeating_games())
    assert game.position == start.position
    assert any(game.play(attack).play(reply).result for reply in game.play(attack).legal_moves)
    fresh, repeated = ({v.moves[0]: v for v in values_of(each)} for each in (start, game))
    assert fresh[attack].mate == 3 and not repeated[attack].is_proven
    assert repeated[attack].chances.expected == 0.5


def test_nor_does_the_engine_report_it_as_a_mate_to_hints_and_ugi():
    start, game, attack = next(repeating_games())
    for each, mate in ((start, 3), (game, None)):
        *_, report = Engine().think(each, limit=Limit(depth=1), lines=99)
        assert {line.moves[0]: line.mate for line in report.lines}[attack] == mate


def test_a_move_that_repeats_for_the_third_time_is_a_proven_draw():
    game = Game("mill", FOUR).play_all(["a0-a1", "c1-c2", "a1-a0", "c2-c1"] * 2).previous
    (value,) = (value for value in values_of(game, 2) if value.moves[0].text == "c2-c1")
    assert (value.is_proven, value.mate, value.chances.expected) == (True, None, 0.5)


@pytest.mark.parametrize(("like", "moves"), [(THREE, 2), (THREE, 13), (FOUR, 2), (FOUR, 6)])
def test_the_defence_holds_out_exactly_as_long_as_promised(like, moves):
    game = won(like, moves)
    assert values_of(game, 1)[0].mate == moves
    for left in range(moves, 0, -1):
        needed, best = quickest_win(game)
        assert needed == left
        game = game.play(best) if left == 1 else defend(game.play(best))
    assert game.result.winner == "l"


@pytest.mark.parametrize("like", [THREE, FOUR])
def test_drawn_wins_differ_and_the_plain_rules_confirm_their_length(like):
    games = [won(like, 2, seed) for seed in range(5)]
    assert len({game.position for game in games}) == 5 and won(like, 2, 0) == games[0]
    for game in games:
        prover = Prover(game.rules)
        assert prover.can_force(game.position, Target(2))
        assert not prover.can_force(game.position, Target(1))


def test_a_win_that_lets_the_defender_close_a_mill_is_still_a_win():
    game = Game("mill", "a4,a6,a7,b4/b7,b8,c6 l 0/0").play("a6-a5")
    assert MILL.solution(game.position) is None
    game = defend(game)
    moves, best = quickest_win(game)
    assert game.last_move.taken and Prover(game.rules).forces(game.position, best, Target(moves))
