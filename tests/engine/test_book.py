"""The opening books, and the programs that make them."""

import shutil
from itertools import islice
from random import Random

import pytest

from spiralshell.cli.match_games import opening
from spiralshell.engine import Limit
from spiralshell.engine.book import book_moves, book_name, key_of, read_book, write_book
from spiralshell.engine.profile import profile_for
from spiralshell.engine.scores import UNITS_PER_CENTIPAWN
from spiralshell.games import Game
from tools.book.check import check
from tools.book.grow import Grower, book_file, grow, opened
from tools.book.native import NativeEngine
from tools.book.selfplay import Log
from tools.strength.players import answer

PRESETS = ["retsami", "mill", "mill,pieces=12"]
BOOKS = {variant: opened(book_file(variant)) for variant in PRESETS}
each_book = pytest.mark.parametrize("variant", PRESETS)
needs_a_compiler = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")


def wander(variant, seed):
    """Each position along random book moves, and the first one outside the book."""
    game, random = Game(variant), Random(seed)
    while (listed := book_moves(BOOKS[variant], game)) and game.ply < 30:
        game = game.play(random.choice(random.choice(listed[:3]).moves))
    return game.history


def turned(game, symmetry):
    result = Game(game.variant)
    for move in game.moves:
        cells = tuple(symmetry[cell] for cell in move.cells)
        result = result.play(next(each for each in result.legal_moves if each.cells == cells))
    return result


def test_the_books_are_large_and_their_files_small():
    assert all(len(book) >= 5000 for book in BOOKS.values())
    assert sum(book_file(variant).stat().st_size for variant in PRESETS) <= 500_000


def test_the_mills_thirty_first_moves_are_four_and_either_side_may_start():
    listed = book_moves(BOOKS["mill"], Game("mill"))
    assert sorted(len(each.moves) for each in listed) == [5, 5, 10, 10]
    assert book_moves(BOOKS["mill"], Game("mill,first=d")) == listed
    assert book_name(Game("mill,first=d,pieces=12").rules) == "mill-12.book"


@pytest.mark.parametrize("variant", ["mill,repeat=allowed", "retsami,entry=9"])
def test_other_options_have_no_book(variant):
    assert book_name(Game(variant).rules) is None


@each_book
def test_every_opening_of_two_plies_is_in_it(variant):
    for seed in range(20):
        game = opening(variant, 2, str(seed))
        listed = [move for each in book_moves(BOOKS[variant], game) for move in each.moves]
        assert sorted(listed) == list(game.legal_moves)


@each_book
def test_a_move_is_worth_what_it_leads_to(variant):
    book, compared = BOOKS[variant], 0
    for game in (game for seed in range(8) for game in wander(variant, seed)):
        for moves, score in book_moves(book, game):
            if replies := book_moves(book, game.play(moves[-1])):
                # Only where pieces come back can a line go round in a circle, which is a draw.
                assert score == -replies[0].score or (game.rules.taken_pieces_return and not score)
                compared += 1
    assert compared > 100


def test_all_twenty_symmetries_give_the_same_moves_turned():
    rules = Game("mill").rules
    symmetries = profile_for("mill").symmetries(rules)
    assert len({str(each) for each in symmetries}) == 20

    def listed(game, turn):
        rows = book_moves(BOOKS["mill"], game)
        return {(*map(turn, move.cells), score) for moves, score in rows for move in moves}

    for game in (wander("mill", seed)[-2] for seed in range(4)):
        for symmetry in symmetries:
            assert listed(turned(game, symmetry), str) == listed(game, symmetry.get) != set()


def test_a_spent_mill_makes_another_position():
    texts = "a0,a1,b2/c4,c6,c8 l 0/0 -", "a0,a1,b2/c4,c6,c8 l 0/0 a1:a0a1b2"
    plain, spent = (Game("mill", text) for text in texts)
    assert key_of(plain.rules, plain.position) != key_of(spent.rules, spent.position)


def test_a_book_is_read_as_it_was_written():
    assert read_book(write_book(BOOKS["mill"])) == BOOKS["mill"]


@needs_a_compiler
@pytest.mark.parametrize("variant", [*PRESETS, "retsami,entry=9", "mill,repeat=no-capture"])
def test_the_native_engine_is_the_engine(variant):
    with NativeEngine(variant) as native:
        moves = [move for move, _ in native.play_out([], 100, 1, 8, 200)]
        for game in Game(variant).play_all(moves).history[1:41:13]:
            found = native.score(game.moves, game.legal_moves, 3000, 3)
            report = answer(game, 8, Limit(depth=found.depth), 0, 3)
            assert found.nodes == report.nodes
            assert [(move, round(score / UNITS_PER_CENTIPAWN)) for move, score in found.moves] == [
                (line.moves[0].text, line.score) for line in report.lines
            ]


@needs_a_compiler
def test_growing_can_be_stopped_resumed_and_deepened(tmp_path):
    whole, resumed = tmp_path / "whole", tmp_path / "resumed"
    assert list(grow("mill", whole, 90, 100, 1))[-1] == 90
    next(size for size in grow("mill", resumed, 90, 100, 1) if size > 15)
    assert min(grow("mill", resumed, 90, 100, 1)) > 15
    assert resumed.read_bytes() == whole.read_bytes()
    list(grow("mill", resumed, 90, 300, 1))
    book = opened(resumed)
    assert {key for key, _ in Grower("mill", book, 0, 0).walk()} == opened(whole).keys()
    assert min(entry.nodes for entry in book.values()) == 300
    assert all(each.regret >= 0 and each.nodes >= 900 for each in check("mill", resumed, 3, 900, 1))


def test_natural_moves_can_be_followed_first():
    appeal = profile_for("retsami").appeal

    def appeal_of_the_likeliest(natural):
        walk = Grower("retsami", BOOKS["retsami"], 0, 0, natural).walk()
        games = [game for _, game in islice(walk, 200, 400)]
        return sum(appeal(game.history[-2].position, game.last_move) for game in games)

    assert appeal_of_the_likeliest(10) > 1.2 * appeal_of_the_likeliest(0)


@needs_a_compiler
@pytest.mark.parametrize("is_lopsided", [False, True])
def test_self_play_can_be_resumed(tmp_path, is_lopsided):
    whole, resumed = (Log("mill", is_lopsided, tmp_path / name) for name in ("whole", "resumed"))
    for log, games in (whole, 3), (resumed, 1), (resumed, 3):
        log.extend(games)
    assert list(resumed.games()) == list(whole.games())
    for played in whole.games():
        assert str(Game("mill").play_all(played.moves).result) == played.result
