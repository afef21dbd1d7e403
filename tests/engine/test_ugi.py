import json
import subprocess
import sys
from pathlib import Path

import pytest

from spiralshell.engine import Limit
from spiralshell.engine.ugi.protocol import read_limit
from spiralshell.engine.ugi.session import Session
from spiralshell.games import Game

COMMAND = [sys.executable, "-m", "spiralshell.cli.ugi"]
PERFT = Path(__file__).parents[1] / "vectors" / "perft.jsonl"


def talk(*commands):
    said = []
    session = Session(said.append)
    for command in commands:
        session.handle(command)
    return said


def test_greeting():
    said = talk("ugi", "", "isready")
    assert said[0].startswith("id name ")
    assert [line.split()[2] for line in said if line.startswith("option")] == [
        "Variant",
        "Level",
        "Seed",
    ]
    assert said[-2:] == ["ugiok", "readyok"]


def test_queries_follow_the_position():
    queries = [f"query {name}" for name in ("p1turn", "gameover", "result", "moves", "fen")]
    said = talk("position fen 79/1,2,3,4 w", *queries, "position fen 79/1 w moves 79-81", *queries)
    assert [line.removeprefix("response").strip() for line in said[5:]] == [
        "false",
        "true",
        "p1win",
        "",
        "81/1 r",
    ]
    assert said[:3] == ["response true", "response false", "response none"]
    assert said[3].startswith("response 79-80 79-81 @5")


def test_player_one_is_light_whoever_starts():
    assert talk("setoption name Variant value mill,first=d", "query p1turn") == ["response false"]


def test_a_new_position_replaces_a_longer_or_different_one():
    said = talk(
        "position startpos moves 8-17 7-9",
        "position startpos moves 8-17",
        "query fen",
        "position startpos moves 8-16 7-9",
        "query fen",
    )
    assert said == ["response 2,4,6,17/1,3,5,7 r", "response 2,4,6,16/1,3,5,9 w"]


def test_go_reports_a_mate_and_then_none():
    said = talk("position fen 77/1,2 w", "go depth 5", "position fen 81/1 r", "go depth 5")
    assert " score mate 2 nodes " in said[-3]
    assert said[-2] == f"bestmove {said[-3].split(' pv ')[1].split()[0]}"
    assert said[-1] == "bestmove none"
    assert " score mate -1 " in talk("position fen 1/80 w", "go depth 3")[-2]


def test_perft_agrees_with_the_vectors():
    cases = [json.loads(line) for line in PERFT.read_text().splitlines()]
    small = [case for case in cases if case["count"] < 30_000]
    assert len(small) > 10
    for case in small:
        assert talk(
            f"setoption name Variant value {case['game']}",
            f"position fen {case['position']}",
            f"go perft {case['depth']}",
        ) == [f"nodes {case['count']}"]


def test_the_mover_spends_part_of_its_own_clock():
    clocks = ["p1time", "60000", "p2time", "100", "p1inc", "1000", "p2inc", "1000"]
    assert 1 < read_limit(clocks, 1).seconds < 6
    assert 0 < read_limit(clocks, 2).seconds <= 0.05
    assert read_limit(["p1time", "-5"], 1) == Limit(seconds=0)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "unknown command 'dance'"),
        ("setoption name Level value 9", "at most 8"),
        ("setoption name Level", "setoption name NAME value VALUE"),
        ("setoption name Seed value x", "whole number"),
        ("setoption name Hash value 1", "unknown option 'Hash'"),
        ("setoption name Variant value chess", "chess"),
        ("position", "startpos"),
        ("position fen 1,1/2 w", "1"),
        ("position startpos moves 8-17 7-9 6-20", "move 3, 6-20"),
        ("go depth", "whole number"),
        ("go nodes -1", "at least 0"),
        ("go quickly", "quickly"),
        ("go p1inc 5", "p2time"),
        ("go perft 1000", "at most"),
        ("query weather", "p1turn"),
    ],
)
def test_a_bad_command_is_explained_and_changes_nothing(command, cause):
    error, position = talk("position startpos moves 8-17", command, "query fen")
    assert error.startswith("info string error: ")
    assert cause in error
    assert position == "response 2,4,6,17/1,3,5,7 r"


@pytest.mark.parametrize("position", ["startpos", "fen 80/1 w"])
def test_an_endless_search_answers_isready_and_ends_at_stop(position):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen(COMMAND, **pipes) as engine:

        def ask(commands):
            print(commands, file=engine.stdin)
            return next(line for line in engine.stdout if not line.startswith("info")).split()

        assert ask(f"position {position}\ngo infinite\nisready") == ["readyok"]
        assert ask("isready") == ["readyok"]
        assert ask("stop")[0] == "bestmove"
        print("quit", file=engine.stdin)
        assert engine.wait(60) == 0


def test_a_piped_script_gets_all_its_answers():
    script = b"go depth 2\r\n\xff\xfe\ngo perft 30\nstop\ngo infinite\n"
    done = subprocess.run(COMMAND, input=script, capture_output=True, timeout=60)
    said = [line for line in done.stdout.decode().splitlines() if not line.startswith("info d")]
    assert (done.returncode, done.stderr) == (0, b"")
    assert [line.split()[0] for line in said] == ["bestmove", "info", "info", "bestmove"]
    assert Game("retsami").play(said[-1].split()[1]).ply == 1


def pipe_into_an_impatient_engine(script):
    program = """
from spiralshell.cli import ugi
from spiralshell.engine.ugi import session

ugi.SECONDS_AFTER_QUIT = session.SECONDS_AFTER_INPUT = 0.001
raise SystemExit(ugi.run())
"""
    command = [sys.executable, "-c", program]
    done = subprocess.run(command, input=script, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("search", ["infinite", "depth 60\nquit", "movetime 9999999\ngo depth 1"])
def test_it_answers_and_exits_when_its_input_is_closed(search):
    script = f"go {search}\n"
    assert pipe_into_an_impatient_engine(script).count("bestmove") == script.count("go")


@pytest.mark.parametrize(("bound", "amount"), [("depth", 7), ("nodes", 30_000)])
def test_a_bounded_search_outlasts_its_input(bound, amount):
    words = pipe_into_an_impatient_engine(f"go {bound} {amount}\n").splitlines()[-2].split()
    assert int(words[words.index(bound) + 1]) >= amount


def test_a_long_search_ends_when_nobody_reads_it():
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        engine.stdin.write(b"go depth 60\n")
        engine.stdin.close()
        assert engine.stdout.readline().startswith(b"info")
        engine.stdout.close()
        assert engine.wait(60) == 0


def test_the_greeting_comes_before_anything_is_loaded():
    script = """
import sys
from spiralshell.cli.main import main
from spiralshell.engine import knowledge

del knowledge.read
main(["engine"])
assert not [name for name in sys.modules if name.endswith(("mill.model", "retsami.model"))]
"""
    said = subprocess.check_output([sys.executable, "-c", script], input=b"ugi\nquit\n")
    assert said.endswith(b"ugiok\n")


def test_no_search_reads_a_file_or_imports_a_module():
    script = """
import sys
from spiralshell.engine import knowledge
from spiralshell.engine.ugi.session import Session

session = Session(print)
session.handle("isready")
loaded = set(sys.modules)
del knowledge.read
for variant, position in [
    ("retsami,entry=9", "startpos"),
    ("mill,pieces=12", "startpos"),
    ("mill", "fen a0,b3,b7,c5/a4,b0,c8 d 0/0"),
]:
    session.handle(f"setoption name Variant value {variant}")
    session.handle(f"position {position}")
    session.handle("go depth 2")
assert set(sys.modules) == loaded
"""
    assert subprocess.check_output([sys.executable, "-c", script]).count(b"bestmove") == 3
