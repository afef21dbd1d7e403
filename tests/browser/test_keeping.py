"""Saves, links and files, where only a real browser can tell."""

import io
import json
import random
import struct
from xml.etree import ElementTree

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from spiralshell import Game
from spiralshell.formats.records import Record, read_records, write_record
from tests.browser.visitor import FILL_STORAGE
from tests.web.fake_browser import Tab
from tools.bench import rig

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def test_closing_the_tab_while_the_computer_thinks_loses_nothing(visitor):
    player = visitor().open("#game=retsami&computer=r&level=8").tap(8, 17)
    player.page.close()
    player.page = player.context.new_page()
    player.open().wait_for_turn()
    assert player.link.game.history[1] == Game("retsami").play("8-17")
    assert (player.link.game.ply, player.link.level) == (2, 8)


def test_pasted_links_back_forward_and_a_second_tab(visitor):
    player = visitor().open("#game=retsami").tap(8, 17)
    player.paste_link("#game=mill&moves=a0.b1.b").expect_text("[role=alert]", "move 3")
    player.page.go_back()
    player.expect_position("2,4,6,17/1,3,5,7 r")
    player.page.go_forward()
    player.expect_position("a0/b1 l 8/8 -")
    player.page.go_back()
    first, player.page = player.page, player.context.new_page()
    player.open().tap(7, 9)
    player.page = first
    player.expect_position("2,4,6,17/1,3,5,9 w")  # it follows the other tab
    player.tap(6, 8).click("Me")
    expect(player.page.locator(".saved")).to_have_count(1)


def test_sharing_exporting_and_importing(visitor):
    player = visitor(permissions=["clipboard-read", "clipboard-write"]).open("#game=mill")
    player.tap("a0", "b1").click("More", "Share", "Copy the link").expect_text("dialog", "Copied.")
    assert player.page.evaluate("navigator.clipboard.readText()") == player.page.url
    code = player.page.get_by_role("img", name="QR code of the link").screenshot()
    assert zxingcpp.read_barcode(Image.open(io.BytesIO(code))).text == player.page.url
    player.page.get_by_text("Files and pictures").click()
    header = struct.unpack(">4s12xII", player.download("Picture (PNG)")[:24])
    assert header == (b"\x89PNG", 1200, 1200)
    assert ElementTree.fromstring(player.download("Picture (SVG)")).tag.endswith("svg")
    record = player.download("Download the game")
    assert read_records(record)[0].game == player.link.game
    backup = player.click("Close", "Me").download("Back up everything", "Download")

    other = visitor().open("#page=games").click("Import or restore")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup}
    other.page.set_input_files("input[type=file]", file)
    expect(other.page.locator(".saved")).to_have_count(1)
    other.page.evaluate(DROP, ["game.pgn", "1. 8-17 7-9"])
    other.expect_position("2,4,6,17/1,3,5,9 w")
    other.page.evaluate(PASTE, "1. c0 c1 2. c0")
    other.expect_text("[role=alert]", "(c0): There is already a piece")
    other.click("Me", "Import or restore")
    file["buffer"] = "1. b0 {déjà} b4".encode("utf-16")
    other.page.set_input_files("input[type=file]", file)
    other.expect_position("b0/b4 l 8/8 -")


def test_the_longest_game_and_the_deepest_backup_do_not_overflow_the_stack(visitor):
    game = rig.long_game("retsami", 5000, random.Random(0))
    player = visitor().open()
    player.page.evaluate(DROP, ["long.pgn", write_record(Record.of(game))])
    player.expect_position(str(game.position))
    player.tap(*game.legal_moves[0].cells).expect_text("[role=alert]", "at most 5000 moves")
    for _collections in range(3):
        player.click("More", "Analyse game", "Previous move", "Play")
    player.page.evaluate(DROP, ["deep.json", '{"version":1,"entries":' + "[" * 100_000])
    player.expect_text("[role=alert]", "not a whole")


def test_with_storage_full_play_goes_on_and_the_file_is_offered(visitor):
    player = visitor().open("#game=retsami")
    player.page.evaluate(FILL_STORAGE)
    player.tap(8, 17).expect_text("[role=alert]", "full or blocked")
    backup = player.tap(7, 9).download("Download my games", "Download")
    assert [saved.moves for saved in Tab().receive(backup).saved] == ["8-17 7-9"]


def test_with_site_data_blocked_the_page_still_plays(visitor, browser, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    path = rig.chromium_path() or browser.browser_type.executable_path
    context = browser.browser_type.launch_persistent_context(tmp_path, executable_path=path)
    player = visitor(context).open().tap(8, 17)
    player.expect_text("[role=alert]", "full or blocked")
    player.wait_for_turn()
    assert player.link.game.ply == 2
