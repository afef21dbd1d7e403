"""The board as a component: its elements, and what a player can do on it."""

from spiralshell.web.board.elements import BoardElements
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
