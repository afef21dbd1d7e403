"""The endgame tables against the plain rules."""

from random import Random

import pytest

from spiralshell.engine import Limit, knowledge
from spiralshell.engine.mill.endgames import endgame
from spiralshell.engine.mill.files import ENDGAMES
from spiralshell.games import Game, rules_for
from spiralshell.games.mill.board import PENTAGON, mask_of
from spiralshell.games.mill.position import MillPosition, SpentMill
from tools.strength.players import answer, at_level, play_out

RULES = rules_for("mill")


def placings(attackers, turn, seed):
    """Light attacks. No mill stands and none is spent."""
    random = Random(seed)
    while True:
        points = random.sample(range(30), attackers + 3)
        light, dark = mask_of(points[3:]), mask_of(points[:3])
        if not PENTAGON.mills_in(light) and not PENTAGON.mills_in(dark):
            yield MillPosition(light, dark, turn, 0, 0, frozenset())


def tabled(position):
    table = endgame(position.light.bit_count())
    return table.plies_to_win(position.light, position.dark, position.turn == "l")


def with_plies(attackers, plies, seed=0):
    return next(p for p in placings(attackers, "l", seed) if tabled(p) == plies)


def by_one_move_of_the_rules(position):
    moves = list(RULES.moves(position))
    later = [tabled(RULES.after(position, move)) for move in moves if not move.taken]
    closes_a_mill = len(later) < len(moves)
    if position.turn == "l":
        return 1 if closes_a_mill else min((n + 1 for n in later if n is not None), default=None)
    return None if closes_a_mill or None in later else max(later, default=-1) + 1


@pytest.mark.parametrize("attackers", [3, 4])
@pytest.mark.parametrize("turn", ["l", "d"])
def test_each_entry_follows_from_those_one_move_on(attackers, turn):
    wins = others = 0
    for position in placings(attackers, turn, 1):
        if tabled(position) is not None:
            wins += 1
        elif (others := others + 1) > 100:
            continue
        assert tabled(position) == by_one_move_of_the_rules(position)
        if wins == 150:
            break


def light_wins_within(position, plies):
    outcomes = (
        plies > 0 and light_wins_within(RULES.after(position, move), plies - 1)
        for move in RULES.moves(position)
    )
    return any(outcomes) if position.turn == "l" else all(outcomes)


@pytest.mark.parametrize(("attackers", "plies"), [(3, 3), (4, 3), (4, 5)])
def test_plain_search_finds_the_win_and_none_shorter(attackers, plies):
    position = with_plies(attackers, plies)
    assert light_wins_within(position, plies)
    assert not light_wins_within(position, plies - 2)


@pytest.mark.parametrize(
    "variant", ["mill", "mill,repeat=no-capture", "mill,repeat=allowed,shield=unless-all"]
)
@pytest.mark.parametrize(("attackers", "plies"), [(3, 13), (4, 7)])
def test_a_long_win_is_announced_and_delivered(variant, attackers, plies):
    game = Game(variant, str(with_plies(attackers, plies)))
    assert answer(game, 8, Limit(depth=1), 1).lines[0].mate == (plies + 1) // 2
    end = play_out(game, [at_level(8, Limit(depth=2), 1)] * 2)
    assert (end.result.winner, end.ply) == ("l", plies)


def test_a_spent_mill_of_the_winner_voids_the_proof_and_one_of_the_loser_does_not():
    position = with_plies(3, 13)

    def verdict(pieces):
        game = Game("mill", str(position._replace(spent=frozenset({SpentMill("a1", pieces)}))))
        return answer(game, 8, Limit(depth=1), 1).lines[0]

    assert verdict(position.light).mate is None
    assert verdict(position.light).score > 300
    assert verdict(position.dark).mate == 7


def test_tables_are_asked_for_only_once_they_matter():
    late = Game("mill", str(next(placings(4, "l", 1))))
    assert knowledge.files_for(Game("mill"), 8) == knowledge.files_for(late, 3) == ("mill.net",)
    assert set(knowledge.files_for(late, 8)) == {"mill.net", *ENDGAMES.values()}
