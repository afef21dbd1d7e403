"""The corners of each game, and the reason given for each refusal."""

import pytest

from spiralshell import Game, IllegalMove, InvalidPosition, UnreadableMove
from spiralshell.games.mill import words as mill
from spiralshell.games.retsami import words as retsami

SPENT = "a0,a2,b1,c8/b4,b6,c4,c6 l 0/0 a1:a0a2b1"
ALL_IN_MILLS = "a0,a2/b0,b1,b2 l 6/6 b1:b0b1b2"


@pytest.mark.parametrize(
    ("variant", "position", "move", "code"),
    [
        ("retsami", None, "8-18", "one-corner"),
        ("retsami", None, "6-9", "way-blocked"),
        ("retsami", None, "6-7", "occupied"),
        ("retsami", None, "7-9", "not-yours"),
        ("retsami", None, "9-10", "no-piece"),
        ("retsami", None, "8x7", "not-ahead"),
        ("retsami", None, "8x9", "nothing-to-take"),
        ("retsami", None, "2x5", "way-blocked"),
        ("retsami", None, "@3", "none-waiting"),
        ("retsami", "12/1 w", "12-11", "backwards"),
        ("retsami", "12/1 w", "@9", "not-an-entry"),
        ("retsami", "12/1 w", "@1", "occupied"),
        ("retsami", "2/11 w", "2x11", "not-in-line"),
        ("retsami", "81/1 r", "1-2", "game-over"),
        ("mill", "a0/b0 l 8/8 -", "a0-a1", "must-place"),
        ("mill", "a0/b0 l 8/8 -", "b0", "occupied"),
        ("mill", "a0/b0 l 8/8 -", "a1xb0", "no-mill"),
        ("mill", "a0,a2/b0 l 7/7 -", "a1", "must-remove"),
        ("mill", "a0,a2/b0 l 7/7 -", "a1xa0", "not-an-enemy"),
        ("mill", ALL_IN_MILLS, "a1xb0", "shielded"),
        ("mill", SPENT, "a5", "hand-empty"),
        ("mill", SPENT, "a0-a8", "not-linked"),
        ("mill", SPENT, "b4-b3", "not-yours"),
        ("mill", SPENT, "b1-a1xb4", "spent-mill"),
        ("mill,repeat=no-capture", SPENT, "b1-a1xb4", "no-mill"),
        ("mill", "a0,a2,c5/a9,b1,b6,c8 l 0/0 -", "c5-a1", "no-route"),
    ],
)
def test_refusals(variant, position, move, code):
    with pytest.raises(IllegalMove) as refusal:
        Game(variant, position).play(move)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("variant", "move"), [("retsami", "8-82"), ("retsami", "a0"), ("mill", "d0"), ("mill", "")]
)
def test_unreadable_moves(variant, move):
    with pytest.raises(UnreadableMove):
        Game(variant).play(move)


@pytest.mark.parametrize(
    ("variant", "position", "code"),
    [
        ("retsami", "1,2/3", "not-a-position"),
        ("retsami", "1,2/2 w", "cell-twice"),
        ("retsami", "1,2/82 w", "no-such-cell"),
        ("retsami", "1,2,3,4,5/6 w", "too-many-pieces"),
        ("retsami", "81/6 w", "mover-at-home"),
        ("mill", "a0/b0 l 9/8 -", "too-many-pieces"),
        ("mill", "a0,a1,a2/b0 l 0/0 -", "already-lost"),
        ("mill", "a0,a1/a2 l 5/5 a1:a0a1a2", "bad-spent-mill"),
        ("mill", "a0,a1,a2/b0 l 5/5 a2:a0a1a2", "bad-spent-mill"),
        ("mill,repeat=allowed", SPENT, "nothing-is-spent"),
    ],
)
def test_impossible_positions(variant, position, code):
    with pytest.raises(InvalidPosition) as refusal:
        Game(variant, position)
    assert refusal.value.code == code


def test_a_mill_on_the_last_placing_removes_a_piece():
    game = Game("mill", "a4,a6,c0,c2/b0,b2,b6 d 0/1 -").play("b1xc0")
    assert str(game.position) == "a4,a6,c2/b0,b1,b2,b6 l 0/0 b1:b0b1b2"


def test_a_side_blocked_as_placing_ends_loses():
    game = Game("mill", "a0,a2,a4,a6/a1,a3,a5,a7 d 0/1 -").play("a9")
    assert game.result == ("d", mill.BLOCKED)


def test_a_removal_may_block_the_enemy_or_free_them():
    closing = Game("mill", "a0,a1,a2,a4,a9/a3,a5,a8,b1,b9,c3 d 0/1 -")
    assert closing.play("b3xa4").result == ("d", mill.BLOCKED)
    assert closing.play("b3xa9").result is None


def test_a_mill_that_removes_nothing_is_still_spent():
    game = Game("mill", ALL_IN_MILLS).play("a1")
    assert str(game.position) == "a0,a1,a2/b0,b1,b2 d 5/6 a1:a0a1a2,b1:b0b1b2"


def test_a_spent_mill_is_forgotten_with_its_piece():
    game = Game("mill", "a0,a2,b1,c8/b4,b6,c5,c4 d 0/0 a1:a0a2b1").play("c5-b5xb1")
    assert str(game.position).endswith(" b5:b4b5b6")


def test_the_third_repetition_draws_on_each_branch_alone():
    shuffle = ["a0-a9", "b4-b3", "a9-a0", "b3-b4"]
    twice = Game("mill", SPENT).play_all(shuffle)
    assert twice.result is None
    for _branch in range(2):
        assert twice.play_all(shuffle[:3]).result is None
        assert twice.play_all(shuffle).result.reason.code == "repetition"


@pytest.mark.parametrize(
    ("variant", "position", "move", "remark"),
    [
        ("retsami", "2/33 w", "2x33", retsami.THROUGH_A_WALL),
        ("retsami", "8/10 w", "8x10", retsami.THROUGH_A_WALL),
        ("retsami", "2/7 w", "2x7", None),
        ("mill", ALL_IN_MILLS, "a1", mill.ALL_SHIELDED),
        ("mill,shield=unless-all", ALL_IN_MILLS, "a1xb0", mill.SHIELD_BROKEN),
        ("mill,repeat=no-capture", SPENT, "b1-a1", mill.REPEATED_MILL),
        ("mill", "a0,a2,c5/a9,b4,b6,c8 l 0/0 -", "a0-c0", mill.LONG_MOVE),
        ("mill", SPENT, "a0-a9", None),
    ],
)
def test_surprising_moves_are_explained(variant, position, move, remark):
    game = Game(variant, position)
    assert game.rules.remark(game.position, game.play(move).last_move) is remark


@pytest.mark.parametrize(
    ("variant", "winner", "following"),
    [("mill", "d", "mill,first=d"), ("mill,first=d", "l", "mill"), ("mill", None, "mill,first=d")],
)
def test_who_starts_the_next_mill(variant, winner, following):
    assert Game(variant).rules.rematch(winner).variant == following
