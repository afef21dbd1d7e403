import random
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spiralshell import Game
from spiralshell.formats.fields import LinkError
from spiralshell.formats.links import Link, Match, read_link, write_link
from spiralshell.web.seams.routes import Page, Route, read_route, write_route
from tests.playouts import games, playout
from tests.web.fake_browser import Tab
from tools.bench.rig import long_game

EXAMPLE = "#game=mill,pieces=12&from=a0,a2/b3,c5_l_10/10&moves=a1xb3&computer=d&level=4"


def test_the_published_example():
    link = read_link(EXAMPLE)
    assert link == Link(Game("mill,pieces=12", "a0,a2/b3,c5 l 10/10 -").play("a1xb3"), "d", 4)
    assert write_link(link) == f"#begin&{EXAMPLE[1:]}&end"


@given(games)
def test_games_and_positions_read_back(game):
    for shared in (game, Game(game.variant, str(game.position))):
        assert read_link(write_link(Link(shared))) == Link(shared)


@pytest.mark.parametrize(
    "mangled",
    [
        "#" + quote(EXAMPLE[1:], safe=""),
        "#" + quote(quote(EXAMPLE[1:], safe="=&"), safe="=&"),
        "#" + "&".join(reversed(EXAMPLE[1:].split("&"))),
        EXAMPLE + "&utm_source=chat",
        EXAMPLE + "?fbclid=abc",
        EXAMPLE + ").",
        EXAMPLE + "%C2%BB!",
        EXAMPLE.upper(),
        EXAMPLE.replace("&", "&amp;"),
        EXAMPLE.replace("&", "&amp;amp;"),
        EXAMPLE.replace("_", "%20"),
        EXAMPLE.replace("10/10", "10/10_-"),
        "https://example.org/play/?x=1" + EXAMPLE,
    ],
)
def test_what_chat_apps_do_changes_nothing(mangled):
    assert read_link(mangled) == read_link(EXAMPLE)


@pytest.mark.parametrize(
    ("fragment", "ply", "code"),
    [
        ("#game=retsami&moves=8-17.7-", 1, "link-bad-move"),
        ("#game=retsami&moves=8-17.7-9.9-10", 2, "link-bad-move"),
        ("#game=mill,piec", 0, "link-bad-variant"),
        ("#game=mill&from=a0,a2/b&moves=a1", 0, "link-bad-start"),
        ("#game=mill&moves=a0&match=a&offer=r", 1, "link-part-left-out"),
        ("#game=mill&moves=a0&match=a&score=2", 1, "link-part-left-out"),
        ("#game=mill&moves=a0&computer=r", 1, "link-bad-field"),
        ("#game=mill&moves=a0&computer=d&level=9", 1, "link-bad-field"),
    ],
)
def test_a_damaged_link_is_read_as_far_as_it_goes(fragment, ply, code):
    link = read_link(fragment)
    assert (link.game.ply, link.problem.code) == (ply, code)


@pytest.mark.parametrize(
    ("fragment", "code"),
    [
        ("#moves=a0", "link-no-game"),
        ("#game=go", "link-bad-variant"),
        ("#game=mill&moves=" + "a0." * 5001, "too-many-moves"),
        ("#game=mill&moves=-00" + "00" * 5001, "too-many-moves"),
        ("#game=mill&x=" + "y" * 200_000, "link-too-long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_hopeless_link_is_refused(fragment, code):
    with pytest.raises(LinkError) as refusal:
        read_link(fragment)
    assert refusal.value.code == code


@settings(max_examples=500)
@given(st.integers(0, len(EXAMPLE)), st.integers(0, 20), st.text(max_size=5))
def test_only_our_error_comes_out(cut, length, noise):
    try:
        link = read_link(EXAMPLE[:cut] + noise + EXAMPLE[cut + length :])
    except LinkError:
        return
    again = read_link(write_link(link))
    assert (again.game, again.problem) == (link.game, None)


def by_link(game, names=("Zoé", "Papa #1")):
    return Link(game, names=names, match=Match("k3x9k3x9k3x9", game.turn, None, (10, 12)))


@pytest.mark.parametrize("variant", ["retsami", "mill", "mill,pieces=12,first=d,repeat=allowed"])
def test_long_games_fit_in_a_message(variant):
    game = long_game(variant, 400, random.Random(1))
    for plies, limit in ((155, 500), (400, 999)):
        link = by_link(game.history[plies], ("Marie-Hélène", "Grand-père François"))
        text = write_link(link)
        assert len(text[1:]) <= limit and read_link(text) == link


@pytest.mark.parametrize(
    ("packed", "typed"),
    [
        ("#game=retsami&moves=-ttigmghy4a", "#game=retsami&moves=8-17.7-9.6x9.@8"),
        ("#game=mill&moves=-kc000m040q031", "#game=mill&moves=a0.b1.a2.b3.a1xb3"),
    ],
)
def test_the_packed_form_never_changes(packed, typed):
    assert read_link(packed) == read_link(packed.upper()) == read_link(typed)


@pytest.mark.parametrize(
    "route",
    [
        Route(link=Link(playout("retsami", 1, 9), "r", 4)),
        Route(link=by_link(playout("retsami", 1, 45))),
        Route(link=by_link(playout("mill,pieces=12", 1, 50))),
        Route(link=Link(Game("mill,pieces=12"))),
        Route(Page.REVIEW, link=read_link(EXAMPLE), ply=1),
        Route(Page.PUZZLE, "mill", id="123"),
    ],
)
def test_a_link_says_that_it_is_cut_wherever_the_cut_falls(route):
    text = write_route(route)
    assert read_route(text) == route
    for end in range(2, len(text)):
        for cut in (text[:end], text[:end] + "…", text[:end] + "?fbclid=1"):
            read = read_route(cut)
            assert read.problem, cut
            assert read.problem.code == "link-cut-short" or "?" in cut
        if (link := read_route(text[:end]).link) and (link.game.ply or link.match):
            assert link.problem and link.game in route.link.game.history
            assert not link.match or link.match[:2] == route.link.match[:2]


def test_the_page_says_that_a_link_is_cut():
    tab = Tab("#begin&game=retsami&moves=8-17.7-9.6-1")
    assert tab.alerts == "This link was cut short. Ask for it again." and tab.game.ply == 2


def test_packed_moves_that_were_changed_say_so():
    text = write_link(Link(playout("retsami", 1, 45)))
    for place in range(text.index("=-") + 2, text.index("&end")):
        other = "1" if text[place] == "0" else "0"
        for changed in (other + text[place + 1 :], text[place + 1 :]):
            assert read_link(text[:place] + changed).problem.code == "link-changed"


@pytest.mark.parametrize("length", [3, 45])
def test_moves_can_be_added_to_the_address_by_hand(length):
    game = playout("retsami", 1, length)
    text = write_link(Link(game.previous))
    assert read_link(text.replace("&end", f".{game.last_move}&end")) == Link(game)
    assert read_link(f"{text}.{game.last_move}").problem.code == "link-part-left-out"


def test_moves_can_be_taken_from_the_address_or_started_in_it():
    text = write_link(Link(Game("mill").play("a0").play("b1")))
    assert read_link(text.replace(".b1", "")) == Link(Game("mill").play("a0"))
    text = write_link(Link(Game("mill"), "d"))
    assert read_link(text + "&moves=a0") == Link(Game("mill").play("a0"), "d")


def test_a_name_survives_an_app_that_decodes_it():
    assert read_link("#game=mill&names=Papa #1,Bo&match=a").names == ("Papa #1", "Bo")
