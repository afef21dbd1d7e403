import re

import pytest

from spiralshell import IllegalMove
from spiralshell.games.mill.board import PENTAGON
from spiralshell.study.rulebook import SOURCE_LABELS, rulebook_for

GAMES = ["retsami", "mill"]
SECTIONS = {f"{game}/{s.id}": s for game in GAMES for s in rulebook_for(game).sections}

# A crossed-out move must be refused for the rule that its section teaches.
REFUSALS = {
    "retsami/one-corner": ["one-corner"],
    "retsami/backwards": ["backwards"],
    "retsami/jump": ["way-blocked"],
    "retsami/in-between": ["way-blocked"],
    "retsami/only-ahead": ["not-ahead"],
    "mill/slide-early": ["must-place"],
    "mill/corners": ["not-linked"],
    "mill/same-mill": ["spent-mill"],
    "mill/last-three": ["no-route"],
}


@pytest.mark.parametrize("name", SECTIONS)
def test_diagrams_obey_the_rules(name):
    diagram = SECTIONS[name].diagram
    game = diagram.game
    assert str(game.position) == diagram.position
    assert set(diagram.arrow_moves) <= set(game.legal_moves)
    assert set(diagram.highlights) <= set(game.rules.cells)
    codes = []
    for move in diagram.refused_moves:
        with pytest.raises(IllegalMove) as refusal:
            game.play(move)
        codes.append(refusal.value.code)
    assert codes == REFUSALS.get(name, [])


@pytest.mark.parametrize(
    ("name", "reason"),
    [("retsami/goal", "home"), ("mill/goal", "too-few-pieces"), ("mill/blocked", "blocked")],
)
def test_winning_diagrams_win(name, reason):
    diagram = SECTIONS[name].diagram
    assert diagram.game.play(diagram.arrows[0]).result.reason.code == reason


@pytest.mark.parametrize(("name", "lines"), [("mill/shield", ["c1"]), ("mill/not-mills", [])])
def test_mills_are_shown_truly(name, lines):
    position = SECTIONS[name].diagram.game.position
    assert PENTAGON.mills_in(position.light) + PENTAGON.mills_in(position.dark) == lines


def test_the_shield_leaves_one_piece_to_remove():
    diagram = SECTIONS["mill/shield"].diagram
    assert tuple(move for move in diagram.game.legal_moves if move.taken) == diagram.arrow_moves


@pytest.mark.parametrize(("name", "origin"), [("retsami/take", "13"), ("mill/move", "b3")])
def test_a_caption_that_counts_moves_shows_them_all(name, origin):
    diagram = SECTIONS[name].diagram
    is_take = bool(diagram.arrow_moves[0].taken)
    moves = [m for m in diagram.game.legal_moves if (m.origin, bool(m.taken)) == (origin, is_take)]
    assert moves == sorted(diagram.arrow_moves)


@pytest.mark.parametrize("game", GAMES)
def test_rulings_are_marked_and_the_game_is_credited(game):
    rulebook = rulebook_for(game)
    assert {"sheet", "ours"} <= {s.source for s in rulebook.sections} <= set(SOURCE_LABELS)
    assert len({section.id for section in rulebook.sections}) == len(rulebook.sections)
    assert "unofficial" in " ".join(map(str, rulebook.credits))


@pytest.mark.parametrize("game", GAMES)
def test_five_short_rules_come_before_the_questions(game):
    sections, _ = rulebook_for(game)
    for rule in sections[:5]:
        assert not rule.is_question
        assert 2 <= len(str(rule.title).split()) <= 4
        assert str(rule.text).count(".") <= 2 and len(str(rule.text)) <= 90
    assert all(asked.is_question and str(asked.title).endswith("?") for asked in sections[5:])
    assert not any(re.search("[0-9]", f"{s.text} {s.diagram.caption}") for s in sections)
