"""Each note's claims, restated as a check on the game before and after its move."""

import pytest

from spiralshell import IllegalMove
from spiralshell.games.mill.board import PENTAGON
from spiralshell.games.retsami.board import CORNERS
from spiralshell.study.annotated import annotated_game_for
from spiralshell.study.proof import Prover, Target
from tests.study.sentences import cells_of, forces, leader, mill_points, passed, takes, victims
from tests.study.test_explanations import can_take_on

CROSSROADS = {
    name for name in PENTAGON.names if PENTAGON.neighbours[PENTAGON.points[name]].bit_count() == 4
}


def can_play(game, move):
    return move in map(str, game.legal_moves)


def watches(after, origin, cell):
    return can_take_on(passed(after), origin, cell)


def refusal(game, move):
    with pytest.raises(IllegalMove) as error:
        game.play(move)
    return error.value.code


def takes_so_far(game):
    return sum(bool(move.taken) for move in game.moves)


def path(before, after):
    return before.rules.path(before.position, after.last_move)


CHECKS = {
    "retsami": {
        1: lambda before, after: path(before, after) == ("8", "9", "13"),
        4: lambda before, after: can_play(passed(before), "6x8") and "13" not in victims(after),
        7: lambda before, after: (
            "25" in victims(passed(before)) and path(before, after) == ("25", "32", "39")
        ),
        13: lambda before, after: leader(after, "r") == "25" and can_play(passed(after), "18x25"),
        19: lambda before, after: (
            {"25-39", "39-45", "45-51"} <= set(map(str, after.moves[::2]))
            and {25, 39, 45, 51} <= set(CORNERS)
        ),
        28: lambda before, after: takes_so_far(after) == 1 and "30" not in victims(after),
        29: lambda before, after: (
            can_play(before, "@4") and watches(after, "3", leader(after, "w"))
        ),
        43: lambda before, after: (
            watches(after, "41", leader(after, "w")) and watches(after, "41", "75")
        ),
        45: lambda before, after: watches(after, "22", "79"),
        48: lambda before, after: (
            can_play(before, "47-53") and leader(before, "r") == "47" != after.last_move.origin
        ),
        49: lambda before, after: can_play(after.play("47x75"), "41x75"),
        51: lambda before, after: Prover(before.rules).forces(
            before.position, after.last_move, Target(4)
        ),
        53: lambda before, after: can_play(after.play("43x79"), "22x79"),
        55: lambda before, after: forces(before, after.last_move, 2),
        57: lambda before, after: after.result.winner == "w" and cells_of(after, "w") == {"81"},
    },
    "mill": {
        1: lambda before, after: "b7" in CROSSROADS and len(CROSSROADS) == 5,
        7: lambda before, after: len(CROSSROADS & cells_of(after, "l")) == 4,
        10: lambda before, after: "b2" in mill_points(passed(after)),
        11: lambda before, after: not takes(after) and mill_points(passed(after)) == {"b0"},
        13: lambda before, after: (
            "b0" in mill_points(before) and "c3" in mill_points(passed(before))
        ),
        15: lambda before, after: (
            "c2" in mill_points(passed(before)) and mill_points(passed(after)) == {"b0", "c4"}
        ),
        17: lambda before, after: (
            takes_so_far(after) == 1 and "a6" in mill_points(passed(before)) - mill_points(after)
        ),
        19: lambda before, after: (
            after.position.light_hand == after.position.dark_hand == 0
            and set(PENTAGON.names_in(PENTAGON.neighbours[PENTAGON.points["b0"]]))
            <= cells_of(after, "l")
        ),
        25: lambda before, after: PENTAGON.mills_in(after.position.light) == ["c3", "c5"],
        27: lambda before, after: refusal(passed(after), "b5-c5") == "spent-mill",
        29: lambda before, after: after.last_move.target == "b0" and after.last_move.taken,
        31: lambda before, after: "c4" in mill_points(passed(after)),
        33: lambda before, after: [mill.line for mill in after.position.spent].count("c5") == 2,
        45: lambda before, after: (
            len(cells_of(after, "d")) == 3 and forces(before, after.last_move, 2)
        ),
        47: lambda before, after: (
            after.result.winner == "l"
            and (len(cells_of(after, "l")), len(cells_of(after, "d"))) == (9, 2)
        ),
    },
}


@pytest.mark.parametrize("name", CHECKS)
def test_every_note_is_true_of_its_move(name):
    annotated = annotated_game_for(name)
    history = annotated.game.history
    assert list(annotated.notes) == list(CHECKS[name])
    for ply, check in CHECKS[name].items():
        assert check(history[ply - 1], history[ply]), annotated.notes[ply]
