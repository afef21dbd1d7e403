"""The opening book on the study board, and the guide that leads to it."""

import json

import pytest

from spiralshell.games import Game
from spiralshell.session.seats import Computer
from spiralshell.storage.saved_game import SavedGame
from spiralshell.study.guide import measurements_file
from spiralshell.study.openings import openings_for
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


@pytest.mark.parametrize("moves", ["b1.b3.b5", "b1.b5.b3.b7.b2.b0", "a0.b1.b9.b3"])
def test_the_computer_and_the_book_give_one_figure_deeper_in(moves):
    tab = analysing(f"#game=mill&moves={moves}").wait(0, steps=5)
    top = tab.find(class_="shares")[0]
    assert tab.find(id="verdict")[0]["data-wdl"] == top["data-wdl"]
    assert top.text in tab.find(class_="line")[0].text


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
    assert listed(tab)["b1"] == "b1 1 win, 1 draw, 1 loss" and listed(tab)["a0"] == "a0"
    assert listed(tab.play("b1"))["b5"] == "b5 1 win"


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
    claim = tab.find(class_="illustrated")[1].text
    assert tab.click(links[1].text).find(id="verdict") and not tab.saved
    assert len(tab.text("comment")) > 20 and tab.text("comment") in claim


def test_a_review_says_where_the_game_left_the_book():
    tab = Tab("#game=mill&moves=b1.b5.b3.b4.b7.c8&page=review").wait()
    words = "Dark left the opening book at move 2. It mattered: the book has a better move."
    assert tab.text("departure").startswith(words)
    assert tab.click("Show me").wait().game.ply == 3 and tab.text("departure").startswith(words)
    assert listed(tab) and "b4" not in listed(tab)


def test_a_mistake_that_the_book_lists_leaves_it_too():
    tab = Tab("#game=mill&moves=a0.b1.b9.b3&page=review").wait()
    assert tab.text("departure").startswith("Light left the opening book at move 1. It mattered")


def test_a_review_waits_for_the_book_but_not_on_another_screen(monkeypatch):
    tab, arrivals = Tab("#game=mill"), []
    fetch = tab.fetch_data
    monkeypatch.setattr(tab, "fetch_data", lambda *asked: arrivals.append(lambda: fetch(*asked)))
    review = "#game=mill&moves=a0.b1.b9&page=review"
    assert tab.visit(review).wait().text("status") == "Reviewing the game…"
    tab.visit("#page=learn&game=mill").visit(review).wait()
    (arrive,) = arrivals
    arrive()
    assert "Move 1" in tab.wait().text("status")


def test_a_review_does_without_a_book_that_cannot_be_downloaded():
    tab = Tab("#game=mill")
    tab.is_online = False
    tab.visit("#game=mill&moves=b1.b5.b3.c2&page=review").wait()
    assert tab.find(class_="graph")[0]["data-exercises"] and not tab.find(id="departure")


@pytest.mark.parametrize("name", ["retsami", "mill"])
def test_each_opening_is_a_study_and_so_are_the_traps(name):
    tab = Tab(f"#page=learn&game={name}")
    for opening in openings_for(name):
        card = next(e for e in tab.controls if e.text.startswith(str(opening.name)))
        tab.activate(card)
        assert f"Chapter 1 of {len(opening.chapters)}" in tab.wait(0, steps=0).text("chapters")
        assert "language model" in tab.text("comment")
        assert tab.click("Next chapter").reload().game.variant == opening.game.variant
        tab.visit(f"#page=learn&game={name}")
    tab.click("Opening traps").wait()
    assert "Chapter 1 of 12" in tab.text("chapters") and "The trap!" in tab.text("moves")
    tab.visit(f"#page=learn&game={name}").click("Set the traps yourself").wait()
    assert "page=puzzle" in tab.history[-1][0] and "Opening traps" in tab.text("stage")


def test_the_name_of_an_opening_leads_to_its_study():
    tab = booked("mill&moves=b7.b3.b9").click("Opening book · The far crossing")
    assert tab.title.startswith("The far crossing") and tab.find(id="chapters")
