"""Actions and routes, and a third game that the page has never heard of."""

import ast
import random
from importlib import import_module

import pytest

from spiralshell.web.seams.actions import Action, ActionWith, UnknownAction
from spiralshell.web.seams.routes import Page, read_route, write_route
from tests.morris.fixture import morris_registered
from tests.web.fake_browser import Tab
from tests.web.test_monkey import fidget
from tools.build import PACKAGE


@pytest.fixture
def morris():
    with morris_registered():
        yield


def test_an_unknown_action_raises():
    with pytest.raises(UnknownAction):
        Tab().app.act(Action("tkae_back"))


def test_every_action_has_a_handler_and_no_markup_spells_one_out():
    """The stand-in browser also checks each control that it meets against the screen on show."""
    declared, handled = set(), set()
    for path in (PACKAGE / "web").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.keyword) and node.arg == "data_action":
                assert not isinstance(node.value, ast.Constant), path
        if "browser" not in path.parts:
            name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
            for value in vars(import_module(name)).values():
                if isinstance(value, Action | ActionWith):
                    declared.add(value.name)
                elif isinstance(value, type):
                    methods = vars(value).values()
                    handled |= {m.handles.name for m in methods if hasattr(m, "handles")}
    assert declared == handled and "take_back" in declared


@pytest.mark.parametrize(
    "fragment",
    [
        "#begin&game=mill,pieces=12&from=a0,a2/b3,c5_l_10/10&moves=a1xb3&computer=d&level=4&end",
        "#begin&game=retsami&moves=8-17&result=w&by=time&page=review&ply=0&end",
        "#begin&page=puzzle&game=mill&id=daily&end",
        "#page=play&game=mill",
        "#page=games",
    ],
)
def test_a_route_reads_back(fragment):
    route = read_route(fragment)
    assert (write_route(route), route.problem) == (fragment, None)


def test_a_third_game_is_played_and_travels_by_link_save_and_record(morris):
    tab, chance = Tab("#game=morris&computer=d&level=1"), random.Random(1)
    while not tab.result:
        moves = tab.game.legal_moves
        tab.play(chance.choice([move for move in moves if move.taken] or moves)).wait()
    record = tab.click("Share", "Copy the game").clipboard
    copies = (Tab(tab.fragment), Tab(storage=tab.storage), Tab().receive(record))
    assert [copy.game for copy in copies] == [tab.game] * 3 and tab.game.ply > 18


@pytest.mark.parametrize("page", Page)
def test_no_screen_breaks_on_what_a_third_game_lacks(morris, page):
    tab = Tab(f"#game=morris&moves=a0.b1&page={page}").wait(steps=20)
    assert "Learn in five minutes" not in tab.text()
    lacking = page in ("lesson", "puzzle", "guide", "annotated", "rules", "ending", "new-set")
    alert = {
        "challenge": "This challenge’s link is damaged. Ask for it again.",
        "study": "This study is not here. It may be another player’s.",
        "set": "These exercises are not on this device. Ask for their link.",
        "results": "These exercises are not on this device. Ask for their link.",
    }.get(page, "")
    assert tab.alerts == ("This game has none of those yet." if lacking else alert)
    chance = random.Random(page.value)
    for _ in range(25):
        tab = fidget(tab, chance)
