import pytest

from spiralshell.formats.records import read_records
from spiralshell.formats.studies import Study, read_study, write_study
from spiralshell.study.chapters import exercise_of, puzzle_chapter, task_in
from spiralshell.study.exercise import Attempt
from spiralshell.study.puzzles import puzzle_file, read_puzzles
from tools.study import DATA

GAME = "1. a0 b0 2. a4 b4 3. c0 c4 4. a6 b6 5. c6 a8 6. b8 c8"


def puzzles(name):
    return read_puzzles((DATA / puzzle_file(name)).read_text())


def sent(chapter):
    return read_study(write_study(Study("", (chapter,)))).chapters[0]


def exercise(moves):
    return exercise_of(task_in(read_records(f'[Game "mill"]\n\n{moves} *')[0]))


def outline(found):
    return [(step.start, step.prompt, step.right, step.reply) for step in found.steps]


@pytest.mark.parametrize("name", ["retsami", "mill"])
def test_every_puzzle_arrives_as_the_same_exercise(name):
    for puzzle in puzzles(name):
        assert outline(exercise_of(sent(task_in(puzzle_chapter(puzzle))))) == outline(
            puzzle.exercise
        )


def test_a_puzzle_whose_moves_were_changed_promises_nothing():
    chapter = puzzle_chapter(next(p for p in puzzles("retsami") if p.kind == "win"))
    root = chapter.root
    root.add(next(m for m in root.game.legal_moves if m != chapter.game.moves[0])).promote()
    assert str(exercise_of(chapter).summary) == "Find the move."


@pytest.mark.parametrize(
    ("moves", "right"),
    [
        ("1. a0", [("a0",)]),
        ("1. a0 (1. a2!) (1. a4) b0", [("a0", "a2")]),
        ("1. a0 (1. a2!) b0 2. a4 b4", [("a0",), ("a4",)]),
        (GAME, [("c8",)]),
        (GAME.replace("c0", "c0!"), [("c0",)]),
    ],
)
def test_what_a_chapter_asks_for(moves, right):
    assert [step.right for step in exercise(moves).steps] == right


def test_where_the_answer_wins_at_once_so_does_any_other_removal():
    (chapter,) = read_records('[Game "mill"][From "a0,a2,b1/c1,c4,b8 l 0/0"] 1. b1-a1xc4')
    assert exercise_of(chapter).steps[0].right == ("b1-a1xc4", "b1-a1xb8", "b1-a1xc1")


def test_a_position_with_no_move_is_no_exercise():
    assert exercise("") is None


def test_the_authors_comments_ask_refute_and_praise():
    attempt = Attempt.begin(exercise(r"{Take \{a\} junction} 1. b1 {Yes} (1. a0 {A corner} b1)"))
    wrong = attempt.try_move("a0")
    assert str(attempt.step.prompt) == "Take {a} junction"
    assert (str(wrong.text), str(wrong.replied.last_move)) == ("A corner", "b1")
    assert str(attempt.try_move("b1").text) == "Yes"
