"""The board before Python has started. What the app itself would show comes from `Tab`."""

import json
import random
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from spiralshell import Game
from spiralshell.formats.links import Link, Match, write_link
from spiralshell.games.look import PALETTES, BoardStyle
from spiralshell.storage.saved_game import SavedGame
from tests.playouts import VARIANTS, playout
from tests.storage.samples import VERSION_1, storage_of
from tests.web.fake_browser import FakeStorage, Tab
from tests.web.test_by_link import invite, send
from tests.web.test_family import add, choose, name_first
from tools.bench import rig
from tools.build import ROOT

SIZES = [(320, 568), (390, 844), (844, 390), (1440, 900)]
# Running the script again on fresh markup is far cheaper than loading the page.
SET_UP = """([fragment, bookmark, entries]) => {
  localStorage.clear();
  Object.assign(localStorage, entries);
  history.replaceState(bookmark, "", location.pathname + fragment);
  document.body.replaceWith(freshBody.cloneNode(true));
}"""
KEEP_BODY = """page => {
  window.freshBody = new DOMParser().parseFromString(page, "text/html").body;
}"""
SCRIPT = "".join(
    (ROOT / "js" / f"{name}.js").read_text(encoding="utf-8")
    for name in ("moves", "link", "saved", "poster")
)
SHOWN = """() => [
  Object.fromEntries([...document.querySelectorAll("#board [data-piece]")]
    .map(({ dataset }) => [dataset.at, dataset.piece])),
  document.getElementById("status").textContent,
]"""
BOARD_ELEMENTS = "[...document.querySelectorAll('#board, #drawing > *, #board [data-cell]')]"
MANGLINGS = [
    lambda link: link,
    lambda link: link + ").",
    lambda link: link.replace("&", "&amp;amp;"),
    lambda link: "#" + quote(link[1:], safe=""),
    lambda link: "#" + quote(link[1:], safe="=&").replace("%", "%25"),
    lambda link: "#" + "&".join(["utm=x", *reversed(link[1:].split("&"))]),
    lambda link: re.sub(r"(?<=\d)x", "×", link).replace("_", "+"),
    lambda link: link.upper(),
]


@pytest.fixture
def waiting(visitor, host):
    """A visitor for whom Python never starts."""
    host.edit_page = lambda page: re.sub(r'<script defer src="[^"]*/boot.js"></script>', "", page)
    player = visitor(viewport={"width": 320, "height": 568})
    player.page.clock.install(time=0)
    player.page.clock.pause_at(1000)  # or the wait would be reported as a stall
    player.page.evaluate(KEEP_BODY, player.page.goto(player.address).text())
    return player


def poster(player, fragment, storage=None, bookmark=""):
    player.page.evaluate(SET_UP, [fragment, bookmark, storage.data if storage else {}])
    player.page.evaluate(SCRIPT)
    return player.page.evaluate(SHOWN)


def assert_as_in_the_app(player, fragment, storage=None, bookmark=""):
    pieces, status = poster(player, fragment, storage, bookmark)
    tab = Tab(fragment, FakeStorage(storage and storage.data), bookmark=bookmark)
    drawn = {each["data-at"]: each["data-piece"] for each in tab.elements if each["data-piece"]}
    assert pieces == drawn, fragment
    session, game = tab.app.screen.session, tab.game
    is_home = game.result and game.result.winner and game.rules.taken_pieces_return
    if session.ending or is_home or game is not session.game:
        assert status == "Downloading the game…", fragment
    elif not game.result:  # the other endings take the rules to see
        to_move = f"{game.rules.side_names[game.turn]} to move"
        assert status == ("Your turn" if session.you == game.turn else to_move), fragment


def random_link(variant, seed):
    chance = random.Random(f"{variant} {seed}")
    game = playout(variant, seed, chance.choice([0, 5, 30, 90, 300]) if seed else 1)
    if seed % 3 == 2 and game.ply:
        cut = chance.randrange(game.ply)
        game = Game(variant, str(game.history[cut].position)).play_all(game.moves[cut:])
    side, names = chance.choice(game.rules.sides), ("Zoé & co", "x&moves=1-2")
    by_link = Link(game, names=names, match=Match("m1", side))
    return write_link(chance.choice([Link(game), Link(game, computer=side), by_link]))


def test_links_of_every_variant_however_they_were_mangled(waiting):
    for number, variant in enumerate(VARIANTS):
        for seed in range(6 if variant.startswith("mill,") else 24):  # Mill has most variants
            mangle = MANGLINGS[(number + seed) % len(MANGLINGS)]
            assert_as_in_the_app(waiting, mangle(random_link(variant, seed)))


def test_links_that_are_finished_damaged_or_odd(waiting):
    for fragment in (
        "#game=retsami&from=79/1_w&moves=79-81",
        "#game=mill&moves=a0&result=d",
        "#game=mill,first=d&computer=l",
        "#game=mill&moves=a0.b1.a2&ply=1",
        "#game=mill&moves=a0.b1.b",
        "#game=mill&moves=a0.a0.b1",
        "#game=retsami&moves=8-17.8-9",
        "#game=mill&game=retsami&match=m1&moves=a0",
        "#game=mill&moves=a0&computer=ld",
        "#game=chess&moves=8-17",
        "#%",
    ):
        assert_as_in_the_app(waiting, fragment)


def test_a_link_that_was_cut_shows_the_pieces_that_the_app_will(waiting):
    for variant, length in (("retsami", 6), ("retsami", 60), ("mill", 60)):
        link = write_link(Link(playout(variant, 1, length)))
        for cut in range(-12, -1):
            shown = Tab(link[:cut]).game
            assert poster(waiting, link[:cut])[0] == shown.rules.pieces(shown.position)


def test_the_resumed_game_of_every_variant(waiting):
    for seed, variant in enumerate(VARIANTS * 2):
        tab = Tab(random_link(variant, seed))
        saved = tab.app.storage.library.add(SavedGame().with_session(tab.app.screen.session))
        tab.app.storage.remember(saved)
        assert_as_in_the_app(waiting, "", tab.storage)


def test_what_version_1_stored_and_each_players_own_game(waiting):
    assert poster(waiting, "", storage_of(VERSION_1))[1] == "Your turn"
    tab = add(name_first(Tab(storage=storage_of(VERSION_1)), "Ada"), "Bo")
    assert_as_in_the_app(waiting, "", tab.storage)
    tab.visit("#game=mill").play("c0")
    for name in ("Ada", "Bo"):
        for fragment in ("", "#page=play&game=mill", "#page=play&game=retsami"):
            assert_as_in_the_app(waiting, fragment, choose(tab, name).storage)


def test_an_older_link_and_an_older_tab_show_the_game_as_it_stands(waiting):
    ada = invite().play("a0")
    first = send(ada)
    fragment, bookmark = ada.history[-1]
    reply = send(Tab(first).play("b1"))
    for link in (first, reply):
        assert_as_in_the_app(waiting, link.removeprefix(ada.address), ada.storage)
    send(ada.visit(reply).play("a2"))
    assert_as_in_the_app(waiting, reply.removeprefix(ada.address), ada.storage)
    assert_as_in_the_app(waiting, fragment, ada.storage, bookmark)


def test_damaged_storage_does_not_stop_the_start(waiting):
    last = json.dumps({"version": 2, "game": "mill", "id:mill": "x"})
    for damage in ({"variant": 5}, {"moves": [1]}, {"start": {}}, {"computer": None}):
        game = json.dumps({"version": 2, "variant": "mill", **damage})
        storage = FakeStorage({"spiralshell:last": last, "spiralshell:game:x": game})
        assert poster(waiting, "", storage) == [{}, "Your turn"]
    for text in ("null", "[", "7", '{"game": {}, "current": []}'):
        storage = FakeStorage({f"spiralshell:{key}": text for key in ("last", "players")})
        assert poster(waiting, "", storage) == poster(waiting, "")


def test_only_a_person_here_can_tap_early(waiting):
    for rest, rings in (("", 1), ("&computer=d", 0), ("&match=m1&you=l", 0), ("&result=l", 0)):
        poster(waiting, "#game=mill&moves=a0" + rest)
        assert waiting.tap("b1").page.locator("#board .pending").count() == rings


def open_before_python(player, host, fragment):
    host.stalled = ".wasm"
    player.page.goto(player.address + fragment, wait_until="domcontentloaded")
    return player


def let_python_start(player, host):
    assert player.page.get_attribute("html", "data-ready") is None
    host.resume()
    rig.wait_until_ready(player.page)


def test_an_early_move_is_shown_as_pending_and_then_played(visitor, host):
    player = open_before_python(visitor(), host, "#game=mill&moves=a0.b1.a2.b3")
    player.tap("c0", "a1", "b3").expect_text("#loading", "will be played")
    expect(player.page.locator("#board .pending")).to_have_count(2)
    let_python_start(player, host)
    player.expect_position("a0,a1,a2/b1 d 6/7 a1:a0a1a2")
    expect(player.page.locator("#board .pending")).to_have_count(0)
    player.tap("c0").expect_position("a0,a1,a2/b1,c0 l 6/6 a1:a0a1a2")


def test_an_illegal_early_move_is_refused_and_the_rules_stay_open(visitor, host):
    player = open_before_python(visitor(locale="fr"), host, "#game=retsami").tap(8, 18)
    rules = player.page.locator(".early-rules:visible")
    rules.get_by_text("Règles").click()
    let_python_start(player, host)
    player.expect_text("[role=alert]", "Trop loin")
    player.expect_position("2,4,6,8/1,3,5,7 w")
    expect(rules.locator("p").first).to_be_visible()
    rules.get_by_text("Règles").click()
    expect(rules).to_have_count(0)


def test_a_plain_board_is_plain_before_python_and_is_then_kept(visitor, host):
    player = visitor()
    stored = Tab().click("Settings", "board_style=wood").storage.data
    player.context.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
    page = open_before_python(player, host, "#game=mill").page
    ground = page.locator("#backdrop rect").first.element_handle()
    assert ground.get_attribute("fill") == PALETTES[BoardStyle.WOOD].ground
    let_python_start(player, host)
    assert ground.evaluate("element => element.isConnected")


def test_the_board_keeps_its_place_and_its_elements_when_python_takes_over(visitor, host):
    def boxes():
        for width, height in SIZES:
            player.page.set_viewport_size({"width": width, "height": height})
            parts = player.page.locator("#board, #board [data-piece][data-at='17']")
            yield [part.bounding_box() for part in parts.all()]

    fragment = "#game=retsami&moves=8-17.7-9&computer=r"
    player = open_before_python(visitor(locale="fr"), host, fragment)
    before, drawn = list(boxes()), player.page.evaluate_handle(BOARD_ELEMENTS)
    let_python_start(player, host)
    assert list(boxes()) == before and len(before[0]) == 2
    kept = drawn.evaluate("elements => elements.map((element) => element.isConnected)")
    assert kept == [True] * (1 + 1 + 8 + 81)  # the board, its backdrop, pieces and cells

    taken_over = player.page.locator("#app *").count()
    player.page.keyboard.press("Escape")  # a second drawing finds nothing left of the poster
    assert player.page.locator("#app *").count() == taken_over
    assert player.cell(17).count() == 1
