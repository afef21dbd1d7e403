"""The board as a component: its elements, and what a player can do on it."""

import re

import pytest

from spiralshell.web.board import markers
from spiralshell.web.board.controller import FINISH_SKETCH, SKETCH
from spiralshell.web.board.elements import BoardElements
from spiralshell.web.seams import commands
from spiralshell.web.shell.double_tap import DoubleTapGuard, Press
from tests.web.fake_browser import Node, Tab


def shapes(tab):
    return list(tab.board_slot().firstElementChild.children)


def assert_drawn_as_if_afresh(tab):
    """Changing only what differs has left nothing out, and nothing behind."""
    board = tab.app.board
    assert bool(board) == bool(tab.find(id="board"))
    if board:
        fresh = Node("<svg></svg>")
        BoardElements().show(fresh, board.state().picture, board.cursor.cell)
        for layer, wanted in zip(tab.board_slot().children, fresh.children, strict=True):
            assert list(map(facts, layer.children)) == list(map(facts, wanted.children))


def facts(node):
    return sorted(node._attributes.items()), node.innerHTML


def test_a_move_changes_only_the_elements_that_differ():
    tab = Tab("#game=retsami")
    before, cells = shapes(tab), list(tab.board_slot().lastElementChild.children)
    assert set(before) < set(shapes(tab.tap(8))) and shapes(tab.tap(8)) == before
    after = shapes(tab.play("8-17"))
    assert [shape.getAttribute("id") for shape in before if shape not in after] == ["piece-8"]
    added = [s.getAttribute("id") or s.getAttribute("class") for s in after if s not in before]
    assert added == ["trail", "piece-17"]  # the piece stands on its trail
    assert tab.board_slot().lastElementChild.children == cells
    assert tab.find(data_cell="17")[0]["aria-label"] == "17, White"


def test_one_tap_brings_board_status_address_and_save_up_to_date():
    tab = Tab("#game=retsami").tap(8, 17)
    assert tab.position == "2,4,6,17/1,3,5,7 r" and tab.find(data_piece="w", data_at="17")
    assert (tab.text("status"), tab.fragment) == ("Red to move", "#game=retsami&moves=8-17")
    assert tab.saved


def test_the_board_follows_a_change_of_game_of_screen_and_of_language():
    tab = Tab("#game=retsami&moves=8-17")
    for fragment in ("#game=mill&moves=a0", "#page=games", "#page=editor&game=retsami"):
        assert_drawn_as_if_afresh(tab.visit(fragment))
    tab.preferred_languages = ["fr"]
    assert tab.press("Escape").find(data_cell="40")[0]["aria-label"] == "40, vide"


@pytest.mark.parametrize(
    ("fragment", "text", "move"),
    [
        ("#game=retsami&moves=8-17", "7 9", "7-9"),
        ("#game=retsami", " 6  7 ", "6x7"),
        ("#game=retsami", "8 - 17", "8-17"),
        ("#game=mill&moves=a0.b0.a1.b1", "A2 b1", "a2xb1"),
    ],
)
def test_a_move_can_be_typed_as_its_cells(fragment, text, move):
    assert str(Tab(fragment).submit("type_move", move=text).game.last_move) == move


@pytest.mark.parametrize(
    ("fragment", "text", "reason"),
    [
        ("#game=retsami", "8 18", "one corner"),
        ("#game=retsami", "8 17 7", "not a move"),
        ("#game=retsami", "8 8 8 8", "not a move"),
        ("#game=mill", "a0 b1", "not a move"),
    ],
)
def test_typed_cells_that_are_no_move_change_nothing(fragment, text, reason):
    tab = Tab(fragment).submit("type_move", move=text)
    assert reason in tab.alerts and tab.game.ply == 0 and tab.app.board.held is None


def draw(tab, *cells):
    for action in (SKETCH(list(cells)), FINISH_SKETCH):
        tab.app.act(action)
    return len(tab.find(class_="arrow drawn"))


def test_what_is_drawn_twice_is_rubbed_out_and_a_tap_clears_the_rest():
    tab = Tab("#game=retsami")
    counts = [draw(tab, *cells) for cells in (["8", "17"], ["40"], ["40", "40"], ["17", "8"])]
    assert counts == [1, 2, 1, 2] and tab.game.ply == 0
    assert not tab.tap(8).find(class_="arrow drawn")


def test_turning_the_board_swaps_the_seats_and_the_arrow_keys():
    def seen_from_here():
        tab.app.act(commands.STEP(["ArrowRight", "5"]))
        return "White" in tab.find(class_="name")[0].text, tab.app.board.cursor.cell

    tab = Tab("#game=retsami&page=analysis")
    assert seen_from_here() == (True, "6")
    assert tab.click("Turn the board") and seen_from_here() == (False, "4")
    assert tab.press("f") and seen_from_here() == (True, "6")


def test_only_danger_is_ringed_in_red():
    red = re.search('stroke="(#[0-9a-f]{6})"[^>]*dasharray', markers.danger("mill", "a0"))[1]
    assert red not in markers.target("mill", "a0", "victim")


@pytest.mark.parametrize(
    ("first", "second", "is_echo"),
    [
        (Press(100, 100, "6", is_on_board=True), Press(116, 100, "7", is_on_board=True), False),
        (Press(100, 100, "", is_on_board=True), Press(110, 100, "a0", is_on_board=True), False),
        (Press(100, 100, "6", is_on_board=True), Press(125, 100, "6", is_on_board=True), True),
        (Press(100, 100, "start"), Press(101, 100, "6", is_on_board=True), True),
    ],
)
def test_the_double_tap_guard_lets_the_next_cell_through(first, second, is_echo):
    guard = DoubleTapGuard()
    guard.is_echo(first, 0)
    assert guard.is_echo(second, 0.25) == is_echo
