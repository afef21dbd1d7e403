"""What shows before Python has started, and when it cannot."""

import pytest
from playwright.sync_api import expect

from spiralshell.cli.hosting import SITE
from tools.bench import rig
from tools.build import ROOT


def test_the_right_board_is_drawn_with_progress_before_python_starts(visitor):
    player, held = visitor(), []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(player.address + "#game=mill", wait_until="commit")
    expect(player.page.locator("#board text", has_text="a0")).to_be_visible()
    expect(player.page.locator("progress")).not_to_have_js_property("value", 0)
    assert player.page.evaluate("document.querySelector('progress').value") < 0.5
    assert player.page.get_attribute("html", "data-ready") is None
    held[0].continue_()
    rig.wait_until_ready(player.page)


def test_without_webassembly(visitor):
    player = visitor(locale="fr")
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(player.address)
    player.expect_text("[role=alert]", "n’a pas WebAssembly")


@pytest.mark.parametrize("file", [".wasm", "app.zip", "core.js", "asm.mjs", "morph.js", "main.py"])
def test_a_failed_download(visitor, host, file):
    host.missing = file
    player = visitor()
    player.page.goto(player.address)
    player.expect_text("[role=alert]", "eload the page")
    player.context.close()
    player.expect_problems(".")


@pytest.mark.parametrize("folder", [SITE, ROOT], ids=["site", "source"])
def test_opened_as_a_file(visitor, folder):
    player = visitor()
    player.page.goto((folder / "index.html").as_uri())
    player.expect_text("[role=alert]", "as a file")
    player.context.close()
    player.expect_problems(".")
