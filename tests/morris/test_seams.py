"""A game with no lessons and no fast model gets all that the shared code offers."""

import pytest

from spiralshell import Game, InvalidPosition, UnknownVariant, UnreadableMove
from spiralshell.engine import Limit, knowledge
from spiralshell.engine.ugi.session import Session
from spiralshell.formats.links import Link, read_link, write_link
from spiralshell.formats.records import Record, read_records, write_record
from spiralshell.games import all_games
from spiralshell.games.look import BoardStyle, look_for
from tests.morris.fixture import morris_registered
from tests.playouts import playout
from tools.strength.players import answer, at_level, novice, play_out


def test_it_is_a_game_only_while_registered():
    with morris_registered():
        assert list(all_games()) == ["retsami", "mill", Game("morris").variant]
    assert list(all_games()) == ["retsami", "mill"]
    with pytest.raises(UnknownVariant):
        Game("morris")


def test_it_has_its_own_look(morris):
    look = look_for("morris")
    assert tuple(look.centres) == morris.cells
    assert str(look.backdrop(morris, False, BoardStyle.WOOD)).count("<polyline") == 16


def test_the_pentagons_other_points_are_not_on_its_board(morris):
    with pytest.raises(UnreadableMove, match="a8"):
        Game("morris").play("a8")
    with pytest.raises(InvalidPosition, match="c9"):
        Game("morris", "c9/- d 8/9")


def test_three_pieces_fly_out_of_a_blockade(morris):
    game = Game("morris", "a0,a2,a4/a1,a3,a5,a7 l 0/0").play("a0-c4")
    assert morris.path(game.previous.position, game.last_move) == ("a0", "c4")


@pytest.mark.parametrize("variant", ["morris", "morris,first=d"])
def test_it_travels_by_link_and_record(morris, variant):
    whole = playout(variant, seed=2, length=200)
    resumed = Game(variant, str(whole.history[20].position)).play_all(whole.moves[20:])
    for game in (whole, resumed):
        assert read_link(write_link(Link(game))).game == game
        (record,) = read_records(write_record(Record.of(game)))
        assert record.game == game


def test_the_engine_plays_it_through_the_plain_model(morris):
    game = Game("morris").play_all(["a0", "c4", "a1"])
    assert knowledge.files_for(game, 8) == ()
    assert answer(game, 8, Limit(depth=2), 1).move.text == "a2"
    for level in range(1, 9):
        assert answer(game, level, Limit(nodes=200), 1).move in game.legal_moves
    end = play_out(Game("morris"), [at_level(8, Limit(depth=2), 1), novice(1)])
    assert end.result.winner == "l"


def test_it_speaks_ugi_and_counts_what_sanmill_counts(morris):
    said = []
    session = Session(said.append)
    session.handle("setoption name Variant value morris")
    for depth in range(1, 5):
        session.handle(f"go perft {depth}")
    assert said == ["nodes 24", "nodes 552", "nodes 12144", "nodes 255024"]
