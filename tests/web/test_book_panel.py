"""The opening book on the study board, and the guide that leads to it."""

import json

import pytest

from spiralshell.games import Game
from spiralshell.session.seats import Computer
from spiralshell.storage.saved_game import SavedGame
from spiralshell.study.guide import measurements_file
from tests.web.fake_browser import Tab
from tests.web.test_analysis import analysing, badges, short_first_look  # noqa: F401
from tools.study import DATA


def booked(link):
    """The board with the computer off."""
    return Tab(f"#game={link}&page=analysis").click("Computer").wait()


def listed(tab):
    return {e["data-move"]: e.text for e in tab.elements if e["data-move"]}


def test_the_mill_has_four_first_moves_and_a_tap_plays_one():
    tab = booked("mill")
    assert sorted(listed(tab)) == ["a0", "a1", "b0", "b1"] and "computer play" in tab.text("book")
    assert tab.click("b1").game == Game("mill").play("b1") and "b5" in listed(tab)


@pytest.mark.parametrize("variant", ["retsami", "mill", "mill,pieces=12"])
def test_the_board_the_book_and_the_guide_give_one_figure(variant):
    figures = json.loads((DATA / measurements_file(variant)).read_bytes())
    win, draw, loss = next(iter(figures["presets"][variant]["first_moves"].values()))
    tab = analysing(f"#game={variant}").wait(0, steps=5)
    shown = tab.find(id="verdict")[0], tab.find(class_="shares")[0]
    assert [each["data-wdl"] for each in shown] == [f"{win} {draw} {loss}"] * 2
    tab.click("Computer").visit(f"#page=guide&game={variant.partition(',')[0]}").wait()
    assert f"wins about {win}%, draws {draw}% and loses {loss}%" in tab.text("measured")


def test_equal_moves_are_said_once_and_not_marked():
    tab = analysing("#game=retsami").wait(0, steps=5)
    assert tab.text("equal") == "All 12 moves are equally good here."
    assert len(listed(tab)) == 12 and len(tab.find(class_="shares")) == 1
    assert not tab.find(class_="arrow best") and not badges(tab.tap("8"))


def test_the_few_moves_that_stand_out_are_marked():
    tab = analysing("#game=mill").wait(0, steps=5)
    assert tab.text("equal") == "5 moves are equally good here."
    assert len(badges(tab)) == len(tab.find(class_="badge best")) == 5


def test_my_own_results_count_under_any_symmetry_and_only_for_my_moves():
    tab = Tab("#game=mill")
    storage, computer = tab.app.storage, Computer(3)
    for variant, moves, result, seats in (
        ("mill", "b1 b5", "l", (storage.person, computer)),
        ("mill", "b7 a0", "draw", (storage.person, computer)),
        ("mill,first=d", "b3 a0", "l", (computer, storage.person)),
        ("mill", "b9 b5", "d", (computer, storage.person)),
        ("mill", "b1 b3", "", (storage.person, computer)),
        ("mill,pieces=12", "b1 b5", "l", (storage.person, computer)),
    ):
        reason = {"": "", "draw": "agreement"}.get(result, "resignation")
        game = SavedGame(variant=variant, moves=moves, result=result, reason=reason, seats=seats)
        storage.library.add(game)
    tab.visit("#game=mill&page=analysis").click("Computer").wait()
    assert listed(tab)["b1"] == "b1 1 · 1 · 1" and listed(tab)["a0"] == "a0"
    assert listed(tab.play("b1"))["b5"] == "b5 1 · 0 · 0"


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("mill,repeat=allowed", "The book does not cover these rule options."),
        ("mill&moves=a0.c4.b8.a5.c0.b2.a7.c9", "This position is not in the book."),
    ],
)
def test_it_says_why_it_has_no_moves(link, words):
    tab = booked(link)
    assert words in tab.text("book") and not listed(tab)


def test_a_failed_download_can_be_tried_again():
    tab = Tab("#game=mill")
    tab.is_online = False
    tab.visit("#game=mill&page=analysis").click("Computer").wait()
    assert "could not be downloaded" in tab.text("book")
    tab.is_online = True
    assert len(listed(tab.click("Try again").wait())) == 4


@pytest.mark.parametrize("name", ["retsami", "mill"])
def test_every_claim_of_the_guide_opens_a_board(name):
    tab = Tab(f"#page=guide&game={name}").wait()
    links = [e for e in tab.controls if e.text.startswith("Try it on the board")]
    assert len(links) == len(tab.find(class_="illustrated")) >= 10
    assert all(tab.text(part).count("Try it") >= 2 for part in ("proven", "measured", "open"))
    assert tab.click(links[0].text).find(id="verdict")


def test_a_review_says_where_the_game_left_the_book():
    moves = "a0.c4.b8.a5"
    tab = Tab(f"#game=mill&moves={moves}&page=review").wait().click("Whole game").wait()
    words = tab.text("departure")
    assert "better move" in words or "no real harm" in words
    left = moves.split(".")[tab.click("Show me").game.ply]
    assert f" {left}." in words and listed(tab) and not listed(tab.play(left))


@pytest.mark.parametrize("name", ["retsami", "mill"])
def test_the_openings_and_the_traps_are_studies(name):
    tab = Tab(f"#page=learn&game={name}").click("The main openings").wait()
    assert "Chapter 1 of 3" in tab.text("chapters") and "language model" in tab.text("comment")
    assert tab.click("Next chapter").reload().wait().game.variant == name
    tab.visit(f"#page=learn&game={name}").click("Opening traps").wait()
    assert "Chapter 1 of 12" in tab.text("chapters") and "The trap!" in tab.text("moves")
