import json
from pathlib import Path
from random import Random

import pytest

from spiralshell import Game
from spiralshell.engine.mill.endgames import endgame
from spiralshell.engine.profile import profile_for
from spiralshell.study.goals import Force, Threaten
from spiralshell.study.guide import guide_for, measurements_file
from spiralshell.study.proof import Prover, Target
from tools.book.figures import of_book, option_variants
from tools.study import DATA
from tools.study.habits import HABITS, comes_back_at_once
from tools.study.measure import choose

TEXTS = {game: (DATA / measurements_file(game)).read_text("utf-8") for game in HABITS}
FIGURES = {game: json.loads(text) for game, text in TEXTS.items()}
GUIDES = {game: guide_for(game, text) for game, text in TEXTS.items()}
TIPS = {str(tip.title): tip for guide in GUIDES.values() for tip in guide.tips}

# The guide's words hold only within these ranges. A new measurement outside them needs new words.
EVEN, GOOD, RARE = range(40, 61), range(60, 101), range(15)
RANGES = {
    "retsami": {"first_inside_score": EVEN, "first_take_score": EVEN},
    "mill": {"first_take_score": GOOD, "won_by_blocking": RARE},
}


@pytest.mark.parametrize("game", HABITS)
def test_the_measurements_support_the_words(game):
    usual, habits = FIGURES[game]["presets"][game], FIGURES[game]["habits"]
    poor = range(round(50 - 98 / habits["games"] ** 0.5))  # below half by the 95% interval
    words = " ".join(str(tip.text) for tip in GUIDES[game].tips)
    claims = [(usual[name], allowed) for name, allowed in RANGES[game].items()]
    for figure, allowed in claims + [(habits[habit.__name__], poor) for habit in HABITS[game]]:
        assert figure in allowed and f" {figure}%" in words
    assert str(usual["games"]) in str(GUIDES[game].method)
    assert next(iter(FIGURES["mill"]["presets"]["mill"]["first_moves"])) == "b1"


@pytest.mark.parametrize("game", HABITS)
def test_the_file_follows_the_books_and_the_docs_follow_the_file(game):
    docs = (Path(__file__).parents[2] / "docs/performance.md").read_text("utf-8")
    for variant, found in FIGURES[game]["presets"].items():
        assert json.loads(json.dumps(of_book(variant))).items() <= found.items()
        win, draw, loss = next(iter(found["first_moves"].values()))
        assert f"| `{variant}` | {win}% | {draw}% | {loss}% | {found['median_moves']} |" in docs
    assert list(FIGURES[game]["options"]) == option_variants(game)
    row = "{games} | {starter_gains:+} | {more_draws:+} | ±{error} | {median_moves} |"
    for variant, found in FIGURES[game]["options"].items():
        assert f"| `{variant}` | {row.format_map(found)}" in docs


@pytest.mark.parametrize(
    ("title", "goal"),
    [
        ("Do not take just because you can", Threaten()),
        ("A guard wins the race", Force(3)),
        ("Do not chase mills", Force(2, pieces=1)),
    ],
)
def test_the_diagrams_do_what_their_captions_say(title, goal):
    diagram = TIPS[title].diagram
    assert diagram.arrow_moves[0] in diagram.game.legal_moves
    assert goal.is_met(diagram.game, diagram.arrow_moves[0])


@pytest.mark.parametrize(
    ("title", "plies", "target"),
    [
        ("Your second move can lose a piece", 4, Target(2, 1)),
        ("A game can be lost in eight moves", 16, Target(4)),
    ],
)
def test_the_quick_losses_are_forced(title, plies, target):
    board = TIPS[title].board
    assert board.ply == plies and Prover(board.rules).can_force(board.position, target)


@pytest.mark.parametrize(
    ("title", "pieces"),
    [("Three against three is solved", 3), ("Four against three is partly solved", 4)],
)
def test_the_endings_shown_are_the_longest_wins(title, pieces):
    board, moves = TIPS[title].board, TIPS[title].text.values["moves"]
    assert profile_for("mill").solution(board.position)[:2] == (board.turn, 2 * moves - 1)
    with pytest.raises(ValueError):
        endgame(pieces).random_win(2 * moves + 1, Random(1))


def test_a_change_within_the_error_is_not_called_one():
    figures = json.loads(TEXTS["retsami"])
    figures["options"]["retsami,entry=9"] |= {"starter_gains": 4, "more_draws": -5, "error": 4}
    tips = guide_for("retsami", json.dumps(figures)).tips
    (words,) = (str(tip.text) for tip in tips if tip.board.variant == "retsami,entry=9")
    assert " The side that starts does about as well. Draws are 5 points rarer. " in words


@pytest.mark.parametrize("game", HABITS)
def test_a_player_with_a_habit_keeps_to_it_when_it_can(game):
    for habit in HABITS[game]:
        stage, chance = Game(game), Random(1)
        while stage.ply < 14 and not stage.result:
            move = choose(stage, habit, chance)
            assert habit(stage, move) or not any(habit(stage, m) for m in stage.legal_moves)
            stage = stage.play(move)


def test_coming_back_at_once_binds_only_a_side_with_a_piece_waiting():
    game = Game("retsami")
    assert all(comes_back_at_once(game, move) for move in game.legal_moves)
