"""The analysis board says what it knows, and no more."""

import pytest

from spiralshell.engine import move_values
from tests.web.fake_browser import Tab

DRAWN = "a7,c3,c5/a3,b0,b8_l_0/0"


@pytest.fixture(autouse=True)
def short_first_look(monkeypatch):
    monkeypatch.setattr(move_values, "NODES_FOR_ALL_MOVES", 3000)


def analysing(link, **options):
    tab = Tab(f"{link}&page=analysis", **options)
    while not (tab.find(class_="line") or tab.game.result):
        tab.wait(0, steps=5)
    return tab


def proven(tab):
    (verdict,) = tab.find(id="verdict")
    return verdict.attributes["data-proven"]


def badges(tab):
    return [element.text for element in tab.elements if element["class"].startswith("badge")]


@pytest.mark.parametrize(
    ("link", "outcome", "words", "line"),
    [
        ("retsami&from=77/1_w", "w", "Proven: White wins within 2 moves.", "White wins in 2"),
        ("retsami&from=77/2_r", "w", "Proven: White wins within 4 moves.", "Red loses in 4"),
        (f"mill&from={DRAWN}", "draw", "Proven: a draw, with best play.", "Light draws"),
    ],
)
def test_a_proof_is_called_one(link, outcome, words, line):
    tab = analysing(f"#game={link}").wait(0)
    assert (proven(tab), tab.text("verdict")) == (outcome, words)
    assert tab.find(class_="line")[0].text.startswith(line) and "%" not in tab.text("evaluation")


@pytest.mark.parametrize(("moves", "side"), [("a0.b1", "Light"), ("a0", "Dark")])
def test_an_estimate_is_called_one_and_light_comes_first_whoever_is_to_move(moves, side):
    tab = analysing(f"#game=mill&moves={moves}")
    win, draw, loss = tab.find(id="verdict")[0]["data-wdl"].split()
    assert int(win) + int(draw) + int(loss) == 100 and win != loss
    light, dark = (win, loss) if side == "Light" else (loss, win)
    words = f"Estimate: Light {light}%, draw {draw}%, Dark {dark}%."
    assert (proven(tab), tab.text("verdict")) == ("", words)
    best = tab.find(class_="line")[0].text
    assert best.startswith(f"{side} wins {win}%, draws {draw}%, loses {loss}%")
    assert f"{light} · {draw} · {dark}" in best
    assert "the computer played itself" in tab.text("key")


def test_the_verdict_does_not_outlast_its_position_or_the_computer():
    tab = analysing("#game=retsami&from=79/1_w")
    assert proven(tab) == "w" and proven(tab.click("Computer")) == ""
    assert proven(tab.play("79-81")) == "w"
    assert proven(tab.click("Previous move", "Computer")) == ""


def test_picking_up_a_piece_values_each_destination():
    tab = analysing(f"#game=mill&from={DRAWN}").wait(0)
    assert not badges(tab)
    targets = {move.target for move in tab.game.legal_moves if move.origin == "a7"}
    shown = badges(tab.tap("a7"))
    assert len(shown) == len(targets) and {text[0] for text in shown} <= {"=", "▼"}
    assert all(f"{cell}, " in tab.text("announcer") for cell in targets)
    assert not badges(tab.tap("a7"))


def test_the_best_placements_and_then_removals_are_valued():
    tab = analysing("#game=mill&moves=a0.b1.a2.b3")
    assert 0 < len(badges(tab)) <= 3 and all(text.endswith("%") for text in badges(tab))
    assert len(badges(tab.tap("a1"))) == 2


def test_it_says_saved_only_once_the_write_has_happened():
    tab = Tab("#game=mill&page=analysis").click("Computer")
    assert not tab.find(id="saved") and not tab.play("a0").find(id="saved")
    assert tab.wait().find(id="saved") and tab.reload().find(id="saved")
    tab.storage.fill()
    assert not tab.type("comment", "a long note " * 20).wait().find(id="saved")
    tab.storage.room = None
    assert tab.play("b1").wait().find(id="saved") and "a long note" in tab.reload().text("moves")


def test_the_editor_opens_on_the_position_shown():
    tab = Tab("#game=mill&moves=a0&page=analysis")
    position = tab.position
    assert "page=editor" in tab.click("Set up").fragment and tab.position == position
