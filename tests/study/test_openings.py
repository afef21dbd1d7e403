"""What the notes on the openings claim."""

import pytest

from spiralshell.engine.book import book_moves
from spiralshell.engine.judgement import chances_at
from spiralshell.games import Game
from spiralshell.games.mill.board import PENTAGON
from spiralshell.study.book_lines import departure
from spiralshell.study.coach import coach_for
from spiralshell.study.openings import opening_of, openings_for
from tools.book.grow import book_file, opened

BOOKS = {name: opened(book_file(name)) for name in ("retsami", "mill")}
LINES = {str(each.name): each.line.game for name in BOOKS for each in openings_for(name)}


def expected(game):
    """By the book, for the side that played the last move."""
    before = game.previous
    rows = book_moves(BOOKS[game.variant], before)
    (score,) = (score for moves, score in rows if game.last_move in moves)
    return chances_at(before, score).expected


def threats(game):
    """The takes that the side that has just moved has ready."""
    coach = coach_for(game.rules)
    return coach.takes(coach.passed(game.position))


def paths(cell):
    return PENTAGON.neighbours[PENTAGON.points[cell]].bit_count()


def crossings(game, side):
    return sum(s == side and paths(c) == 4 for c, s in game.rules.pieces(game.position).items())


@pytest.mark.parametrize("name", sorted(LINES.keys() - {"The corner opening"}))
def test_a_sound_opening_stays_about_level_in_the_book(name):
    assert all(abs(expected(game) - 0.5) < 0.08 for game in LINES[name].history[1:])


def test_the_far_crossing():
    history = LINES["The far crossing"].history
    assert (crossings(history[4], "l"), crossings(history[4], "d")) == (2, 2)
    assert [len({take.target for take in threats(game)}) for game in history[3:6:2]] == [0, 2]
    assert history[7].last_move.taken


def test_the_near_crossing():
    five = LINES["The near crossing"].history[5]
    assert crossings(five, "l") == 3
    assert len({take.target for take in threats(five.play_all(["a4", "b0"]))}) == 2


def test_the_corner_opening():
    game = LINES["The corner opening"]
    assert [paths(move.target) for move in game.moves[:2]] == [2, 4]
    assert (crossings(game, "l"), crossings(game, "d")) == (1, 2)
    assert expected(game.history[1]) < 0.4 and expected(game) > 0.6


def test_retsamis_openings_end_by_threatening_the_piece_that_took():
    assert max(int(move.target) for move in Game("retsami").legal_moves) == 17
    for name in "The long stride", "The short step", "The early take":
        game = LINES[name]
        assert game.moves[-2].taken in {take.taken for take in threats(game)}


@pytest.mark.parametrize(
    ("variant", "moves", "name"),
    [
        ("mill", "b7 b3 a0 c0 a4 c6", "The far crossing"),
        ("mill,first=d", "c6", "The corner opening"),
        ("mill", "b1", None),
        ("mill,repeat=allowed", "b1 b3", None),
    ],
)
def test_an_opening_keeps_its_name_when_turned(variant, moves, name):
    opening = opening_of(Game(variant).play_all(moves.split()))
    assert (opening and str(opening.name)) == name


def test_where_a_game_leaves_the_book():
    book, game = (
        BOOKS["mill"],
        Game("mill").play_all(["a0", "c4", "b8", "a5", "c0", "b2", "a7", "c9"]),
    )
    ply = departure(book, game)
    assert book_moves(book, game.history[ply - 1]) and not book_moves(book, game.history[ply])
    assert departure(book, game.history[2]) is None
    assert departure(book, Game("mill", str(game.position))) is None
