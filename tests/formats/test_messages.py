"""Links as they come out of mail."""

from urllib.parse import quote

import pytest

from spiralshell.formats.links import Link, Match, link_fields, read_link, write_link
from spiralshell.formats.messages import find_link
from tests.playouts import playout

SITE = "https://games.example/play/"
GAME = playout("retsami", 1, 30)
LINK = Link(GAME, names=("Papa #1", "Zoé & co"), match=Match("k3x9", "w", offer="r"))
WRITTEN = write_link(LINK)
TYPED = "#" + "&".join(f"{name}={value}" for name, value in link_fields(LINK).items())
MOVES_LAST = "#game=retsami&moves=" + ".".join(map(str, GAME.moves))
LONG = write_link(LINK._replace(game=playout("mill", 1, 50), match=Match("k3x9", "l")))


def filtered(address):
    return f"https://filter.example/?url={quote(address, safe='')}&data=05%7C01&reserved=0"


def wrapped(text, width, quoting=""):
    return "".join(f"{quoting}{text[at : at + width]}\r\n" for at in range(0, len(text), width))


@pytest.mark.parametrize("fragment", [WRITTEN, TYPED, MOVES_LAST, LONG], ids=lambda text: text[:24])
@pytest.mark.parametrize("quoting", ["", "> ", "> >  "])
def test_a_link_is_found_however_it_is_wrapped_quoted_and_filtered(fragment, quoting):
    expected, address = read_link(fragment), SITE + fragment
    for text in (address, filtered(address), filtered(filtered(address)), f"<{address}>"):
        for width in (28, 30, 72, 76):  # the first two break it just after its `#`
            for after in ("", "Bises", "2 more days!", SITE + "#game=mill"):
                message = f"Your go, #1 fan:\r\n{wrapped(text, width, quoting)}{quoting}{after}"
                assert read_link(find_link(message)) == expected, message


@pytest.mark.parametrize(
    "message",
    [
        "Look ({link}). Nice, no?",
        '<a href="{link}">{link}</a>',
        "[my move]({link})",
        "#beginner #homepage=2 {link}",
    ],
)
@pytest.mark.parametrize("fragment", [WRITTEN, TYPED])
def test_what_stands_round_a_link_is_left_out(message, fragment):
    assert read_link(find_link(message.format(link=SITE + fragment))) == LINK


def test_only_the_hash_may_be_encoded():
    for fragment in (WRITTEN, TYPED):
        assert find_link(SITE + fragment.replace("#", "%23")) == fragment


def test_a_cut_link_is_not_mended_with_the_next_one():
    found = find_link(f"{SITE}{WRITTEN[:100]}\n\n> {SITE}{LONG}")
    assert found == WRITTEN[:100] and read_link(found).problem.code == "link-cut-short"


@pytest.mark.parametrize("unit", ["%23", "#", "# ", "%25", "> ", "\n", " ", "#game"])
def test_a_flood_holds_no_link(unit):
    flood = unit * (300_000 // len(unit))
    assert find_link(flood) == find_link(f"game=mill {flood}") == ""
