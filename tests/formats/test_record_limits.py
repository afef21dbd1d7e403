"""Long, deep and damaged records."""

import inspect
import random
import sys
from functools import cache
from pathlib import Path

import pytest

from spiralshell import Game
from spiralshell.formats.limits import MAX_FILE_BYTES, MAX_MOVES, MAX_VARIATION_DEPTH
from spiralshell.formats.records import (
    Record,
    RecordError,
    read_gradually,
    read_records,
    write_record,
)
from spiralshell.formats.records.drafts import MAX_ITEMS
from spiralshell.language import explain

SAMPLES = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("samples/records/*"))]
SCRAPS = [
    *(c.encode() for c in '{}[]()\\";%*$@.-x!?#,\n\r 0159½…×–«ſİ²\0\ufeff'),
    *(b"\xff\xfe", b"\xe9", b"\n\n", b"1-0", b"1...", b"a0", b"9" * 5000, b"\\ud800", b"Title"),
    *(b'[Game "', b'[From "', b'[Result "', b'"]', b"[Game ", b"pieces=12"),
]


@cache
def longest_game():
    """Neither side goes far, and no position comes back."""
    chance, game, seen = random.Random(1), Game("retsami"), set()
    while game.ply < MAX_MOVES:
        moves = list(game.legal_moves)
        chance.shuffle(moves)
        moves.sort(key=lambda move: (not move.taken, int(move.target) > 30))
        game = next(g for g in map(game.play, moves) if g.position not in seen and not g.result)
        seen.add(game.position)
    return game


def nested(depth):
    return "a0 " + "(a1 " * depth + ")" * depth


def test_the_longest_game_needs_little_stack():
    game, limit = longest_game(), sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + 40)
    try:
        (record,) = read_records(write_record(Record.of(game)))
        (deep,) = read_records(nested(MAX_VARIATION_DEPTH))
    finally:
        sys.setrecursionlimit(limit)
    assert record.game == game
    assert len(deep.root.children) == MAX_VARIATION_DEPTH + 1


def test_progress_is_reported_inside_one_long_game():
    items = list(read_gradually(write_record(Record.of(longest_game()))))
    fractions = [item for item in items if isinstance(item, float)]
    assert len(fractions) == len(items) - 1 > MAX_MOVES / 100
    assert fractions == sorted(fractions)
    assert 0 < fractions[0] < 0.1
    assert fractions[-1] == 1


def test_a_variation_cannot_outgrow_the_limit():
    moves = " ".join(map(str, longest_game().moves))
    with pytest.raises(RecordError, match=f"at most {MAX_MOVES} moves"):
        read_records(f'[Game "retsami"] 8-9 ({moves} @1)')


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b" " * (MAX_FILE_BYTES + 1), "5 MB"),
        ("é" * (MAX_FILE_BYTES // 2 + 1), "5 MB"),
        ("a0 " * (MAX_MOVES + 1), f"at most {MAX_MOVES} moves"),
        (nested(MAX_VARIATION_DEPTH + 1), f"at most {MAX_VARIATION_DEPTH} deep"),
        ("a0 " + "{}" * MAX_ITEMS, f"at most {MAX_ITEMS} tags"),
    ],
    ids=["bytes", "text", "moves", "depth", "items"],
)
def test_past_the_limits_no_move_is_played(data, said, monkeypatch):
    monkeypatch.delattr(Game, "play")
    with pytest.raises(RecordError, match=said):
        read_records(data)


def damaged(chance):
    data = bytearray(chance.choice(SAMPLES))
    for _ in range(chance.randint(1, 4)):
        start, other = chance.randint(0, len(data)), chance.randint(0, len(data))
        patches = [b"", chance.choice(SCRAPS), data[other : other + 20], chance.randbytes(1)]
        data[start : start + chance.choice([0, 0, 1, 5, 60])] = chance.choice(patches)
    return bytes(data)


def test_damage_gives_our_own_error_or_a_record_that_can_be_saved():
    chance, read, refused = random.Random(3), 0, 0
    for _ in range(3000):
        soup = b"".join(chance.choices(SCRAPS, k=chance.randint(0, 12)))
        try:
            records = read_records(damaged(chance) if chance.random() < 0.8 else soup)
        except RecordError as error:
            assert explain(error) == str(error)
            assert len(str(error)) < 400
            refused += 1
            continue
        written = list(map(write_record, records))
        assert list(map(write_record, read_records("\n".join(written).encode()))) == written
        read += 1
    assert min(read, refused) > 200
