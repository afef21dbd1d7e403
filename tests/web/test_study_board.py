"""One board for a game's review, its notes and the engine."""

import pytest

from spiralshell.engine import move_values
from spiralshell.formats.records import read_records
from spiralshell.formats.records.display import Drawing, drawings_in, with_drawing
from spiralshell.games import rules_for
from spiralshell.web.board.controller import FINISH_SKETCH, SKETCH
from spiralshell.web.screens.study import advisor
from tests.storage.samples import VERSION_2, storage_of
from tests.web.fake_browser import Tab
from tests.web.test_analysis import analysing, short_first_look  # noqa: F401
from tests.web.test_coach import LOST, UNBLOCKED, reviewed
from tests.web.test_trust import record_of


def looked(tab):
    """The engine has had a first look."""
    while not tab.find(class_="line"):
        tab.wait(0, steps=5)
    return tab


def draw(tab, *cells):
    tab.app.act(SKETCH(list(cells)))
    tab.app.act(FINISH_SKETCH)
    return tab


def drawn(tab):
    return [e["class"][6:] for e in tab.elements if e["class"].startswith("arrow ")]


def noted_game():
    tab = Tab("#game=mill").play("a0", "b1").click("Analyse game", "Computer")
    return tab.type("comment", "my note").wait()


def test_a_review_is_one_sentence_and_one_button_and_the_depth_is_a_tap_away():
    tab = reviewed()
    assert [e.text for e in tab.find(class_="primary")] == ["Find a better move"]
    assert tab.find(data_exercises="1") and not (tab.find(id="moves") or tab.find(id="verdict"))
    assert looked(tab.click("Whole game")).text("status") == "1. 1-2: The turning point"
    assert "79-81" not in tab.text("message") and tab.back().find(data_exercises="1")


def test_the_graph_and_the_marks_stay_wherever_one_goes():
    tab = reviewed().click("Whole game", "Computer")
    for step in (
        lambda: tab.press("Home").play("1-3"),
        lambda: tab.click("show_ply=4"),
        lambda: tab.reload().wait(0, steps=0),
    ):
        shown = step()
        assert shown.find(class_="graph") and "1-2??" in shown.text("moves")
    assert tab.game.ply == 4 and tab.click("Mistakes").game.ply == 1
    assert tab.click("Show the answer").result == "w" and "79-81" in tab.text("moves")


def test_neither_the_engine_nor_the_notes_give_an_exercise_away():
    tab = draw(reviewed(UNBLOCKED).click("Whole game").press("Home"), "a2")
    looked(tab.type("comment", "block at a2").play("a2").click("show_ply=1"))
    tab.click("Find a better move").look(away=True).look(away=False).wait(0, steps=50)
    before_the_book = tab.reload()
    assert not drawn(before_the_book) and "a2" not in before_the_book.text("stage")
    for shown in (tab, before_the_book.wait(0, steps=50)):
        assert drawn(shown) == ["danger"] and "a2" not in shown.text("stage")
        assert not [e for e in shown.elements if e["class"].startswith("badge")]
    assert tab.play("a2").click("Continue").find(id="moves") and tab.game.ply == 1


@pytest.mark.parametrize(
    ("address", "ply", "words"),
    [
        ("review&id=r", 4, "Review: Coco"),
        ("review&id=last-chance", 0, "Find a better move than you played."),
        ("review&ply=1", 1, "The turning point"),
        ("analysis&ply=3", 3, "Red to move"),
    ],
)
def test_an_old_address_opens_the_same_game(address, ply, words):
    tab = Tab(f"{LOST}&page={address}").wait(0, steps=100)
    assert tab.game.ply == ply and words in tab.text("stage") and tab.find(class_="graph")


@pytest.mark.parametrize("way", [["Review"], ["Review", "Whole game"], ["Analyse game"]])
@pytest.mark.parametrize("seats", ["", "&computer=w"])
def test_the_seats_stay_as_they_were_in_the_game(way, seats):
    tab = Tab(f"#game=retsami&from=79/1_w&moves=79-81{seats}")
    (near,) = (e for e in tab.click(*way).elements if e["class"].startswith("seat near"))
    assert ("Red" if seats else "White") in near.text


@pytest.mark.parametrize(("start", "plies"), [("77/2_r", 8), ("77/1_w", 3)])
def test_a_proof_is_played_out_to_its_end(monkeypatch, start, plies):
    monkeypatch.setattr(advisor, "_SECONDS", 0)
    monkeypatch.setattr(move_values, "NODES_FOR_ALL_MOVES", 30_000)
    tab = analysing(f"#game=retsami&from={start}").wait(0).click("Play it out").wait(20)
    assert (tab.result, tab.game.ply) == ("w", plies)
    tab.press("Home").wait(0).click("Play it out").press("Home").wait(5)
    assert tab.game.ply == 0


def test_arrows_and_rings_are_saved_with_their_move_and_exported():
    tab = draw(draw(noted_game(), "a0", "c1").click("pen=R", "Close"), "b1")
    assert drawn(tab) == ["G", "R"] and not drawn(tab.press("ArrowLeft"))
    tab = tab.press("End").reload()
    assert drawn(tab) == ["G", "R"] and tab.text("comment") == "my note"
    assert record_of(tab).root.main_line()[-1].comment == "my note [%cal Ga0c1] [%csl Rb1]"


@pytest.mark.parametrize(
    ("game", "comment", "expected"),
    [
        ("mill", "[%csl Ga0,Yb1] hm [%cal Ra0a1, bB1-C1]", ["Ga0", "Yb1", "Ra0a1", "Bb1c1"]),
        ("retsami", "[%cal G8-17,R1220,B89,G817][%csl G12]", ["G8-17", "R12-20", "B8-9", "G12"]),
        ("retsami", "[%cal G12]", ["G1-2"]),
        ("mill", "[%cal Ge2e4,Xa0a1,G,Ga0a0][%csl ][%clk 0:05:00] Ga0", []),
    ],
)
def test_drawings_are_read_as_lichess_writes_them(game, comment, expected):
    assert list(map(str, drawings_in(comment, rules_for(game).cells))) == expected


def test_drawing_again_rubs_out_or_recolours_and_leaves_the_rest():
    cells, comment = rules_for("mill").cells, "hm [%cal Ge2e4,Ga0a1] [%clk 0:05:00]"
    rest = "hm [%cal {}Ge2e4] [%clk 0:05:00]"
    assert with_drawing(comment, Drawing(("a0", "a1"), "G"), cells) == rest.format("")
    assert with_drawing(comment, Drawing(("a0", "a1"), "B"), cells) == rest.format("Ba0a1,")


def test_a_comment_on_the_starting_position_is_shown():
    tab = Tab().receive("{Look at a0 [%csl Ba0]} 1. a0 b1 *").click("Analyse game", "Computer")
    assert tab.press("Home").text("comment") == "Look at a0" and drawn(tab) == ["B"]


def test_notes_stay_with_their_game_and_never_change_it():
    tab = noted_game()
    (game,) = (saved for saved in tab.saved if not saved.is_analysis)
    assert "Delete this move" not in [control.text for control in tab.click("More").controls]
    tab.click("Close", "Previous move").play("c1").click("Make this the main line", "Me")
    assert [card["data-saved"] for card in tab.elements if card["data-saved"]] == [game.id]
    assert game in tab.saved and "With notes" in tab.text("library")
    played, notes = read_records(*tab.click("Download the game").downloads.values())
    assert (played.game, str(notes.game.last_move)) == (game.session().game, "c1")
    assert not tab.click("Delete").saved and "Recently deleted (1)" in tab.text("library")
    assert "my note" in tab.click("Undo", "Resume", "Analyse game").text("moves")
    tab.click("Me", "Delete", "Delete for good", "Delete for good")
    assert "my note" not in str(tab.storage.data)


def test_a_finished_game_is_replayed_with_its_notes_and_so_is_its_bookmark():
    tab = noted_game().click("Play", "Resign", "Light resigns", "Me", "Replay")
    assert tab.game.ply == 0 and "my note" in tab.text("moves") and not drawn(tab)
    assert "my note" in Tab(tab.fragment, tab.storage).text("moves")


def test_notes_from_version_2_are_on_their_games_card():
    game, link = "36f7d929fef8", "0000495614ad"  # the sample's notes are on a link's game
    assert Tab("#page=games", storage_of(VERSION_2)).find(data_saved=f"{link}-notes")
    tab = Tab("#page=games", storage_of(VERSION_2.replace(link.encode(), game.encode())))
    assert not tab.find(data_saved=f"{game}-notes") and "With notes" in tab.text("library")
    assert "quiet" in tab.click(f"replay={game}").text("moves")


@pytest.mark.parametrize("is_told", [True, False])
def test_edits_in_two_tabs_make_one_study(is_told):
    first = Tab("#game=mill&moves=b1.a0&page=analysis").click("Computer")
    second = Tab(first.fragment, first.storage).click("Computer")
    first.type("comment", "one").play("a1").wait()
    if is_told:
        second.app.storage_changed()
        assert second.text("comment") == "one"
    second.type("comment", "one two" if is_told else "two").play("c1").wait()
    first.app.storage_changed()
    assert first.text("moves") == second.text("moves")
    assert first.text("moves").endswith("one two2. a1(2. c1)")
    assert len(first.saved) == 1


def test_the_annotated_game_is_translated_and_can_be_explored():
    tab = Tab("#page=annotated&game=mill&ply=1", language="fr")
    assert tab.text("comment").startswith("Quatre chemins") and not tab.wait(steps=0).saved
    assert tab.play("c0").wait(steps=0).reload().game.last_move.text == "c0"
    assert "Quatre chemins" in tab.saved[0].record
    assert "c0)" not in tab.visit("#page=annotated&game=mill").text("moves")
