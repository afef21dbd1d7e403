import contextlib
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spiralshell import Game
from spiralshell.formats.links import Link, LinkError, read_link, write_link
from tests.playouts import games

EXAMPLE = "#game=mill,pieces=12&from=a0,a2/b3,c5_l_10/10&moves=a1xb3&computer=d&level=4"


def test_the_published_example():
    link = read_link(EXAMPLE)
    assert link == Link(Game("mill,pieces=12", "a0,a2/b3,c5 l 10/10 -").play("a1xb3"), "d", 4)
    assert write_link(link) == EXAMPLE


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
    with contextlib.suppress(LinkError):
        link = read_link(EXAMPLE[:cut] + noise + EXAMPLE[cut + length :])
        assert read_link(write_link(link)).game == link.game
