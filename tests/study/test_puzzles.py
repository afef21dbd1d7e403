import random
from collections import Counter
from datetime import date, timedelta
from hashlib import sha256
from statistics import fmean

import pytest

from spiralshell import Game
from spiralshell.formats.studies import CHAPTER_NAME
from spiralshell.study.built_in import traps_study
from spiralshell.study.coach import coach_for
from spiralshell.study.exercise import Attempt
from spiralshell.study.proof import Prover
from spiralshell.study.puzzles import (
    daily_puzzle,
    drills_for,
    find_puzzle,
    puzzle_file,
    read_puzzles,
    write_puzzles,
)
from spiralshell.study.rating import LOWEST_RATING, NEWCOMER_TRIES, Rating, Run, next_puzzle
from spiralshell.study.themes import themes_for, themes_of
from tests.study.sentences import can_force, check_miss, forces, passed, takes, wins
from tools.study import DATA
from tools.study.beginners import beginners_game
from tools.study.composing import compose, puzzle_id
from tools.study.labels import labelled
from tools.study.mine import Collection
from tools.study.mine_drills import mine_game
from tools.study.prospecting import Lead
from tools.study.prove import is_sound

GAMES = ["retsami", "mill"]
TEXTS = {game: (DATA / puzzle_file(game)).read_text("utf-8") for game in GAMES}
PUZZLES = {game: read_puzzles(text) for game, text in TEXTS.items()}
each_game = pytest.mark.parametrize("game", GAMES)


def sample(game, depth, count):
    puzzles = [
        puzzle for puzzle in PUZZLES[game] if puzzle.depth == depth and not puzzle.is_defence
    ]
    return random.Random(depth).sample(puzzles, count)


def defences(game):
    return [puzzle for puzzle in PUZZLES[game] if puzzle.is_defence]


@each_game
def test_there_are_many_different_puzzles_from_easy_to_deep(game):
    puzzles = PUZZLES[game]
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles)
    assert sum(not puzzle.other_endings for puzzle in puzzles) >= 200
    assert len({puzzle.position for puzzle in puzzles}) == len(puzzles)
    depths = Counter(puzzle.depth for puzzle in puzzles)
    assert all(depths[depth] >= 5 for depth in (1, 2, 3, 4))
    assert {puzzle.kind for puzzle in puzzles} == {"win", "gain", "save", "hold"}
    assert len({puzzle.line[0] for puzzle in puzzles}) >= 50
    assert write_puzzles(puzzles) == TEXTS[game]


@each_game
def test_every_puzzle_plays_through_to_what_it_promises(game):
    for puzzle in PUZZLES[game]:
        attempt = Attempt.begin(puzzle.exercise)
        start = attempt.game
        assert puzzle.id == puzzle_id(start, puzzle.kind)
        assert find_puzzle(PUZZLES[game], puzzle.id) == puzzle
        for move in puzzle.line[::2]:
            assert not attempt.is_done
            outcome = attempt.try_move(move)
            assert outcome.is_right
            attempt = outcome.attempt
        assert attempt.is_done
        takes = [bool(move.taken) for move in attempt.game.moves]
        if puzzle.kind == "win":
            assert attempt.game.result.winner == start.turn
        elif puzzle.kind == "gain":
            assert sum(takes[::2]) > sum(takes[1::2])


@each_game
def test_labels_are_those_that_the_miner_would_give_now(game):
    assert [puzzle.id for puzzle in PUZZLES[game] if labelled(puzzle) != puzzle] == []


@each_game
def test_the_only_freedom_is_which_piece_a_last_mill_removes(game):
    for puzzle in PUZZLES[game]:
        endings = (puzzle.line[-1], *puzzle.other_endings)
        assert len({ending.partition("x")[0] for ending in endings}) == 1
        assert len(endings) == 1 or (game == "mill" and not puzzle.is_defence)


@each_game
@pytest.mark.parametrize(("depth", "count"), [(1, 20), (2, 20), (3, 15), (4, 5)])
def test_a_sample_is_proven_again(game, depth, count):
    assert [puzzle.id for puzzle in sample(game, depth, count) if not is_sound(puzzle)] == []


@each_game
def test_a_sample_meets_the_plain_definition_too(game):
    for puzzle in sample(game, 1, 5) + sample(game, 2, 8):
        start, (moves, pieces) = Game(puzzle.variant, puzzle.position), puzzle.target
        right = [move.text for move in start.legal_moves if forces(start, move, moves, pieces)]
        assert sorted(right) == sorted(puzzle.exercise.steps[0].right)
        assert not can_force(start, moves - 1, pieces)


@each_game
def test_a_false_solution_is_caught(game):
    puzzle = sample(game, 1, 1)[0]
    moves = Game(puzzle.variant, puzzle.position).legal_moves
    wrong = next(move.text for move in moves if move.text not in puzzle.exercise.steps[0].right)
    assert not is_sound(puzzle._replace(line=(wrong,)))
    defence = defences(game)[0]
    moves = Game(defence.variant, defence.position).legal_moves
    wrong = next(move.text for move in moves if move.text != defence.line[0])
    assert is_sound(defence) and not is_sound(defence._replace(line=(wrong,)))


@each_game
def test_wrong_tries_get_true_explanations(game):
    for puzzle in (
        sample(game, 1, 6) + sample(game, 2, 6) + sample(game, 3, 2) + defences(game)[::5]
    ):
        attempt = Attempt.begin(puzzle.exercise)
        while not attempt.is_done:
            wrong = [m for m in attempt.game.legal_moves if m.text not in attempt.step.right]
            for move in wrong[::4]:
                outcome = attempt.try_move(move)
                assert (outcome.is_right, outcome.attempt) == (False, attempt)
                check_miss(attempt, move, outcome)
            attempt = attempt.try_move(attempt.solution).attempt


@each_game
def test_the_daily_puzzle_depends_only_on_the_date_and_does_not_soon_repeat(game):
    days = [date(2027, 1, 1) + timedelta(n) for n in range(100)]
    dailies = [daily_puzzle(PUZZLES[game], day) for day in days]
    assert len(set(dailies)) == len(days)
    assert dailies == [daily_puzzle(PUZZLES[game][::-1], day) for day in days]


@pytest.mark.parametrize(
    ("game", "first", "digest"),
    [("retsami", "d8c363", "cbea8e9cd12e34e7"), ("mill", "2efc74", "e03fc565bc6e70f9")],
)
def test_the_calendar_is_the_released_one_whatever_is_added(game, first, digest):
    added = sample(game, 2, 1)[0]._replace(id="000000", is_in_calendar=False)
    for puzzles in (PUZZLES[game], (*PUZZLES[game], added)):
        ids = [daily_puzzle(puzzles, date(2027, 1, 1) + timedelta(n)).id for n in range(1000)]
        assert (ids[0], sha256(" ".join(ids).encode()).hexdigest()[:16]) == (first, digest)


@each_game
def test_every_drill_is_stocked(game):
    sizes = {drill.id: sum(map(drill.includes, PUZZLES[game])) for drill in drills_for(game)}
    assert sizes["easy"] >= 60 and sizes["defence"] >= 60
    assert all(sizes[f"theme-{theme.id}"] >= 20 for theme in themes_for(game))


@each_game
def test_a_first_day_puzzle_is_one_move_with_no_used_mill_and_nothing_hidden(game):
    for puzzle in PUZZLES[game]:
        if puzzle.is_first_day:
            start = Game(puzzle.variant, puzzle.position)
            assert len(puzzle.line) == 1 and ":" not in puzzle.position
            assert {move.text for move in takes(start)} <= {*puzzle.line, *puzzle.other_endings}
            assert puzzle.kind != "hold" or can_force(passed(start), 1)


@each_game
def test_a_defence_is_the_only_one_by_the_plain_definition(game):
    def holds(after, kind):
        if kind == "hold":
            return not can_force(after, 1) and not can_force(after, 2)
        return not takes(after) and not any(wins(after, reply) for reply in after.legal_moves)

    for puzzle in defences(game):
        start = Game(puzzle.variant, puzzle.position)
        right = [move.text for move in start.legal_moves if holds(start.play(move), puzzle.kind)]
        assert right == list(puzzle.line)
        assert not can_force(start, 1)


@each_game
def test_a_drill_punishes_the_mistake_that_it_is_named_after(game):
    for puzzle in PUZZLES[game]:
        start = Game(puzzle.variant, puzzle.position)
        right = start.rules.read_move(puzzle.line[0])
        wrong = [m for m in start.legal_moves if m.text not in (right.text, *puzzle.other_endings)]
        for theme in puzzle.themes:
            if theme == "walled":
                assert any(can_end_blocked(start.play(move), 3) for move in wrong)
            else:
                assert sum(theme in themes_of(start, m, right) for m in wrong) > len(wrong) / 2


def can_end_blocked(game, plies):
    if game.result or not plies:
        return bool(game.result) and game.result.reason.code == "blocked" and plies % 2 == 0
    return any(can_end_blocked(game.play(move), plies - 1) for move in game.legal_moves)


@each_game
def test_a_newcomer_gets_first_day_puzzles_and_then_harder_ones(game):
    rating, chosen = Rating(), []
    for seed in range(NEWCOMER_TRIES + 4):
        chosen.append(next_puzzle(PUZZLES[game], rating, {p.id for p in chosen}, seed))
        rating = rating.after(chosen[-1], solved=True)
    assert all(puzzle.is_first_day for puzzle in chosen[:NEWCOMER_TRIES])
    assert not chosen[-1].is_first_day


@each_game
@pytest.mark.parametrize("points", [700, 1000, 1400])
def test_a_run_starts_near_my_points_and_rises_until_nothing_is_harder(game, points):
    puzzles, run, ratings = PUZZLES[game], Run.begin(Rating(points, 30)), []
    while not run.is_over:
        puzzle = run.next_puzzle(puzzles, (), seed=run.length)
        assert run.after(puzzle, puzzles, solved=False)[1:] == (run.length, True)
        run = run.after(puzzle, puzzles, solved=True)
        ratings.append(puzzle.rating)
    assert points - 200 <= ratings[0] <= points
    assert ratings == sorted(set(ratings)) and run.length == len(ratings) >= 5


@each_game
def test_anyone_can_start_a_run(game):
    puzzles = PUZZLES[game]
    assert Run.begin(Rating()).next_puzzle(puzzles, (), seed=0).depth == 1
    hardest = Run.begin(Rating(9000, 99)).next_puzzle(puzzles, {each.id for each in puzzles}, 0)
    assert hardest.rating == max(puzzle.rating for puzzle in puzzles)


@each_game
def test_mining_drills_repeats_and_finds_sound_puzzles_outside_the_calendar(game):
    def mined():
        collection = Collection((), {})
        mine_game(beginners_game(game, random.Random(1)), collection)
        return list(collection.puzzles.values())

    puzzles = mined()
    assert puzzles and puzzles == mined()
    assert all(is_sound(puzzle) and not puzzle.is_in_calendar for puzzle in puzzles)


def rating_after_sixty_puzzles(game, strength, chance):
    rating, seen = Rating(), set()
    for seed in range(60):
        puzzle = next_puzzle(PUZZLES[game], rating, seen, seed)
        assert puzzle.id not in seen
        seen.add(puzzle.id)
        odds = 10 ** ((strength - puzzle.rating) / 400)
        rating = rating.after(puzzle, solved=chance.random() < odds / (1 + odds))
    return rating.points


@each_game
@pytest.mark.parametrize("strength", [650, 1000, 1400])
def test_the_rating_finds_the_solver(game, strength):
    chance = random.Random(strength)
    errors = [rating_after_sixty_puzzles(game, strength, chance) - strength for _ in range(20)]
    assert abs(errors[0]) < 170
    assert fmean(map(abs, errors)) < 100


def test_a_newcomers_miss_costs_little():
    easiest = min(PUZZLES["mill"], key=lambda puzzle: puzzle.rating)
    assert 0 < Rating().points - Rating().after(easiest, solved=False).points <= 40


def test_the_rating_has_a_floor_and_the_puzzles_never_run_out():
    puzzles = PUZZLES["mill"]
    easiest = min(puzzles, key=lambda puzzle: puzzle.rating)
    assert Rating(LOWEST_RATING).after(easiest, solved=False) == (LOWEST_RATING, 1)
    assert next_puzzle(puzzles, Rating(), {puzzle.id for puzzle in puzzles}, seed=0) in puzzles


def lead(game, move, depth):
    return Lead(game.rules.read_move(move), "win", depth)


def test_the_miner_takes_a_unique_win_and_nothing_else():
    game = Game("retsami", "31,51,63,77/27,28,39,47 w")
    assert compose(game, lead(game, "77-80", 2)).line[::2] == ("77-80", "80-81")
    assert compose(game, lead(game, "77-79", 2)) is None
    assert compose(game, lead(game, "77-80", 3)) is None
    two_ways = Game("retsami", "77/10 w")
    assert compose(two_ways, lead(two_ways, "77-80", 2)) is None


def test_mining_again_keeps_every_published_puzzle():
    puzzles = PUZZLES["retsami"]
    collection = Collection(puzzles, {"win": (1,)})
    assert not collection.offer(puzzles[0]._replace(rating=0))
    assert not collection.wanted()
    assert write_puzzles(collection.puzzles.values()) == TEXTS["retsami"]


@each_game
def test_a_trap_loses_by_force_and_could_have_been_avoided(game):
    traps = [puzzle for puzzle in PUZZLES[game] if puzzle.trap]
    assert len(traps) >= 10
    for puzzle in traps:
        fallen = Game(puzzle.variant).play_all(puzzle.trap)
        assert str(fallen.position) == puzzle.position and fallen.ply <= 24 and puzzle.depth >= 2
        prover, escaped = Prover(fallen.rules), fallen.previous.play(puzzle.escape)
        assert prover.forces(fallen.position, fallen.rules.read_move(puzzle.line[0]), puzzle.target)
        assert not prover.can_force(escaped.position, puzzle.target)


@each_game
def test_the_traps_work_as_their_study_says(game):
    for chapter in traps_study(PUZZLES[game]).chapters:
        (slip,) = (node.game for node in chapter.root.main_line() if node.glyph == "?")
        assert f"Move {(slip.ply + 1) // 2}, {slip.last_move}:" in chapter.tags[CHAPTER_NAME]
        told = [node for node in chapter.root.main_line() if node.comment][-1]
        after, coach = told.game, coach_for(told.game.rules)
        if game == "mill":
            assert told.comment.startswith("Two mills are ready")
            assert len({take.target for take in coach.takes(coach.passed(after.position))}) >= 2
        else:
            assert told.comment.startswith("A guard takes back")
            assert after.moves[-2].taken == after.moves[-1].taken == "79"
