"""The tree of moves, and what survives being written and read."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spiralshell import Game
from spiralshell.formats.records import Record, RecordError, read_records, write_record
from tests.playouts import games

AWKWARD = [*"{}[]()\\\"'”»;%*\n\r\t \0\x1a\x85\u00a0\u2028\ufeff", "\\u0041", "1-0", '[Game "x"]']
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=8).map("".join)


def outline(record):
    nodes, pending = [], [record.root]
    while pending:
        node = pending.pop()
        nodes.append((node.game.ply, node.game.last_move, node.lead, node.comment, node.glyph))
        pending += node.children
    return record.game, list(record.tags.items()), record.result, nodes


def read_back(record):
    (copy,) = read_records(write_record(record).encode())
    return copy


@given(games, st.integers(0, 10**6), st.sampled_from(["1-0", "0-1", "1/2-1/2", "*"]))
def test_any_tree_survives(game, seed, result):
    chance = random.Random(seed)
    record = Record.of(game, tags={"Zone": "z", "Event": "e"}, result=result)
    nodes = record.root.main_line()
    for _ in range(30):
        node = chance.choice(nodes[-8:] if chance.random() < 0.7 else nodes)
        if node.game.legal_moves:
            child = node.add(chance.choice(node.game.legal_moves))
            child.lead, child.comment = chance.choices(["", "", "note"], k=2)
            child.glyph = chance.choice(["", "", "?!", "$14", "! $3 ?"])
            nodes.append(child)
    assert outline(read_back(record)) == outline(record)


@given(games)
def test_any_start_survives(game):
    start = Game(game.variant, str(game.position))
    record = Record.of(start.play_all(start.legal_moves[:1]))
    assert outline(read_back(record)) == outline(record)


@settings(max_examples=150)
@given(texts, texts)
def test_any_text_survives(name, note):
    record = Record.of(Game("mill").play("a0"), tags={"Light": name, "Dark": note})
    record.root.comment = record.root.add("a0").comment = record.root.add("a1").lead = note
    assert outline(read_back(record)) == outline(record)


def test_half_a_character_is_replaced():
    record = Record.of(Game("mill"), tags={"Light": "Ada\ud83d"})
    assert read_back(record).tags == {"Light": "Ada\ufffd"}


def test_dark_starting_is_written_with_dots():
    record = Record.of(Game("mill,first=d").play_all(["a0", "b1"]), tags={"Result": "1-0"})
    assert write_record(record) == '[Game "mill,first=d"]\n[Result "*"]\n\n1... a0 2. b1 *\n'


def test_a_tag_name_cannot_smuggle_text_in():
    with pytest.raises(RecordError, match="cannot be written"):
        write_record(Record.of(Game("mill"), tags={'A "x"] [From': "y"}))


def test_editing_the_tree():
    record = Record.of(Game("mill").play_all(["a0", "b1"]))
    main = record.root.add("a0")
    assert record.root.children == [main]
    other = record.root.add("c0")
    other.add("c1")
    other.add("c2").promote()
    assert record.game == Game("mill").play_all(["c0", "c2"])
    other.remove()
    assert record.root.main_line() == [record.root, main, main.children[0]]


def test_the_result_follows_the_main_line():
    record = Record.of(Game("retsami", "79/1 w"))
    win = record.root.add("79-81")
    assert record.result == "1-0"
    win.remove()
    assert record.result == "*"
