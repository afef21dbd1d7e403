"""What the notes on the openings claim."""

import pytest

from spiralshell.engine.book import key_of
from spiralshell.games import Game
from spiralshell.games.mill.board import PENTAGON
from spiralshell.games.retsami.board import CORNERS
from spiralshell.study.book_lines import listing, trail
from spiralshell.study.coach import coach_for
from spiralshell.study.openings import opening_of, openings_for
from spiralshell.study.proof import Prover, Target
from spiralshell.study.puzzles import puzzle_file, read_puzzles
from spiralshell.study.verdicts import BLUNDER, INACCURACY
from tools.book.grow import book_file, opened
from tools.study import DATA

BOOKS = {name: opened(book_file(name)) for name in ("retsami", "mill", "mill,pieces=12")}
OPENINGS = {each.id: each for name in ("retsami", "mill") for each in openings_for(name)}
RACES = ["long-stride", "short-step", "early-take"]
# Each chapter that follows a book, with the plies that its notes call poor.
POOR = {
    "far-crossing": [[], [5], [3]],
    "near-crossing": [[], [], [4]],
    "corner": [[1], [1, 2]],
    "twelve": [[], [4]],
} | {name: [[]] for name in RACES}


def line(name, chapter=0):
    return OPENINGS[name].chapters[chapter].game.history


def steps(game):
    return trail(BOOKS[game.variant], game)


def first_sides_chances(game):
    """By the book, after the last move."""
    played = steps(game)[game.ply - 1].played
    return played if game.ply % 2 else 1 - played


def takes(game):
    return coach_for(game.rules).takes(game.position)


def threats(game):
    """The takes that the side that has just moved has ready."""
    coach = coach_for(game.rules)
    return coach.takes(coach.passed(game.position))


def mills_ready(game):
    return len({take.target for take in threats(game)})


def neighbours(cell):
    linked = PENTAGON.neighbours[PENTAGON.points[cell]]
    return {name for name, point in PENTAGON.points.items() if linked >> point & 1}


def cells(game, side):
    return [cell for cell, owner in game.rules.pieces(game.position).items() if owner == side]


def crossings(game, side):
    return [cell for cell in cells(game, side) if len(neighbours(cell)) == 4]


def shared_corners(game, side):
    own = crossings(game, side)
    return {c for a in own for b in own if a != b for c in neighbours(a) & neighbours(b)}


def free_paths(game, side):
    taken = game.rules.pieces(game.position).keys()
    return sum(len(neighbours(cell) - taken) for cell in cells(game, side))


def leader(game, side):
    return str(max(map(int, cells(game, side))))


def aiming_at_the_leader(game):
    return [take.origin for take in threats(game) if take.taken == leader(game, game.turn)]


@pytest.mark.parametrize("name", OPENINGS)
def test_the_book_faults_just_the_moves_that_the_notes_do(name):
    opening = OPENINGS[name]
    assert all(each.game.history[opening.plies] == opening.game for each in opening.chapters)
    assert len(POOR[name]) + (name in RACES) == len(opening.chapters)
    for chapter, poor in zip(opening.chapters, POOR[name], strict=False):
        found = steps(chapter.game)
        assert len(found) == chapter.game.ply
        assert all(step.is_listed or ply in poor for ply, step in enumerate(found, 1))
        losses = [step.best - step.played for step in found]
        assert [ply for ply, loss in enumerate(losses, 1) if loss >= INACCURACY] == poor


@pytest.mark.parametrize(
    ("name", "chapter", "least", "most"),
    [
        ("far-crossing", 0, 0.47, 0.53),
        ("far-crossing", 1, 0, 0.3),
        ("far-crossing", 2, 0, 0.3),
        ("near-crossing", 2, 0.7, 1),
        ("corner", 0, 0, 0.3),
        ("corner", 1, 0.42, 0.58),
        ("twelve", 1, 0.55, 1),
        ("long-stride", 0, 0.49, 0.51),
        ("early-take", 0, 0.49, 0.51),
    ],
)
def test_whom_the_book_favours_at_the_end(name, chapter, least, most):
    assert least <= first_sides_chances(line(name, chapter)[-1]) <= most


def test_the_far_crossing():
    plan, greedy, hasty = (line("far-crossing", chapter) for chapter in range(3))
    assert shared_corners(plan[3], "l") == {"b2"} and shared_corners(plan[4], "d") == {"b6"}
    assert listing(BOOKS["mill"], plan[3]).rows[1].chances.expected < 0.45
    assert [mills_ready(game) for game in plan[3:]] == [0, 0, 2, 0, 1, 0]
    assert plan[7].last_move.taken and not takes(plan[7])
    assert free_paths(plan[8], "d") == 2 * free_paths(plan[8], "l")
    assert len(crossings(greedy[5], "l") + crossings(greedy[5], "d")) == 5
    assert [mills_ready(game) for game in greedy[5:7]] == [0, 2] and greedy[8].last_move.taken
    assert mills_ready(hasty[3]) == 1 and not takes(hasty[4])


def test_the_near_crossing():
    plan, other_way, forgetful = (line("near-crossing", chapter) for chapter in range(3))
    assert not any(map(mills_ready, plan))
    assert len(crossings(plan[5], "l")) == 3 and shared_corners(plan[5], "l") == {"b0"}
    assert mills_ready(plan[5].play_all(["a4", "b0"])) == 2
    far = line("far-crossing")[4]
    assert key_of(far.rules, far.position) == key_of(far.rules, other_way[4].position)
    assert shared_corners(other_way[3], "l") and mills_ready(other_way[5]) == 2
    assert [len(crossings(forgetful[5], side)) for side in "ld"] == [3, 1]


def test_the_corner_opening():
    plan, copied = (line("corner", chapter)[-1] for chapter in range(2))
    assert [len(neighbours(move.target)) for move in plan.moves] == [2, 4, 4, 4]
    assert [len(neighbours(move.target)) for move in copied.moves] == [2, 2, 4]
    assert neighbours("a0") & neighbours("b1")


def test_twelve_pieces_turn_the_far_crossing_round():
    plan, hasty = (line("twelve", chapter) for chapter in range(2))
    assert all(shared_corners(plan[4], side) for side in "ld") and mills_ready(hasty[4]) == 1
    with_nine = steps(Game("mill").play_all(plan[5].moves))[4]
    assert with_nine.best - with_nine.played >= BLUNDER


def test_retsamis_plans_come_back_behind_the_taker():
    assert max(int(move.target) for move in Game("retsami").legal_moves) == 17
    assert min(CORNERS) == int(line("short-step")[1].last_move.target)
    for name, ply in zip(RACES, (3, 3, 2), strict=True):
        game = line(name)[ply]
        assert game.moves[-2].taken in {take.taken for take in threats(game)}
    stepped_off, all_back = line("long-stride")[4], line("early-take")[6]
    assert leader(stepped_off, "r") == "18" not in {take.taken for take in takes(stepped_off)}
    assert sum(bool(move.taken) for move in all_back.moves) == 3 and len(cells(all_back, "r")) == 4


@pytest.mark.parametrize(("name", "slip"), [*zip(RACES, (21, 24, 16), strict=True)])
def test_a_race_is_a_trap_and_a_guard_wins_it(name, slip):
    race, puzzles = line(name, 1), read_puzzles((DATA / puzzle_file("retsami")).read_text())
    assert tuple(map(str, race[slip].moves)) in {puzzle.trap for puzzle in puzzles}
    assert Prover(race[0].rules).can_force(race[slip].position, Target(4))
    dash, take, guard = race[-1].moves[-5:-2]
    assert dash.target == take.taken == guard.taken == "79"
    assert race[-1].result.winner == race[slip].turn
    assert OPENINGS[name].chapters[1].notes.keys() >= {slip, *range(len(race) - 5, len(race) - 2)}


def test_what_else_the_races_say():
    danger, chase, guarded = (line(name, 1) for name in RACES)
    assert sorted(aiming_at_the_leader(danger[20])) == ["25", "3"]
    assert [danger[ply].last_move.origin for ply in (22, 26)] == ["3", "25"]
    moved = danger[20].play("75-77")
    assert not Prover(moved.rules).can_force(moved.position, Target(4))
    assert aiming_at_the_leader(chase[23]) == ["32"] and leader(chase[25], "w") == "78"
    assert leader(guarded[15], "w") in {take.taken for take in takes(guarded[15])}
    assert all("4" in cells(game, "w") for game in guarded[:21])


@pytest.mark.parametrize(
    ("variant", "moves", "name"),
    [
        ("mill", "b7 b3 a0 c0 a4 c6", "The far crossing"),
        ("mill,first=d", "c6", "The corner opening"),
        ("mill,pieces=12", "b7 b3", "The crossing race"),
        ("mill,pieces=12", "c6", None),
        ("mill", "b1", None),
        ("mill,repeat=allowed", "b1 b3", None),
    ],
)
def test_an_opening_keeps_its_name_when_turned(variant, moves, name):
    opening = opening_of(Game(variant).play_all(moves.split()))
    assert (opening and str(opening.name)) == name
