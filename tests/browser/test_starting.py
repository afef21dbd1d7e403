"""What shows before Python has started, when it cannot, and when it dies."""

import pytest
from playwright.sync_api import expect

from spiralshell.cli.hosting import SITE
from tools.bench import rig
from tools.build import ROOT, node
from tools.build.runtime import ACORN, unpacked

JAVASCRIPT = "text/javascript"


def test_the_right_board_is_drawn_with_progress_before_python_starts(visitor):
    player, held = visitor(), []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(player.address + "#game=mill", wait_until="commit")
    expect(player.page.locator("#board [data-cell=a0]")).to_be_visible()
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


def test_a_browser_that_is_too_old_is_told_even_if_it_cannot_parse_our_scripts(visitor):
    player = visitor(locale="fr")
    player.page.add_init_script("delete String.prototype.isWellFormed")
    player.page.route("**/*.js", lambda route: route.fulfill(body="?.", content_type=JAVASCRIPT))
    player.page.goto(player.address)
    player.expect_text("[role=alert]", "trop ancien")
    player.expect_problems("Unexpected token")


@pytest.mark.parametrize("script", sorted(ROOT.glob("js/inline/*.js")), ids=lambda path: path.name)
def test_the_scripts_for_old_browsers_are_es5(script):
    node.run("node", unpacked(ACORN) / "bin/acorn", "--ecma5", "--silent", script)


@pytest.mark.parametrize("file", [".wasm", "app.zip", "core.js", "asm.mjs", "boot.js", "main.py"])
def test_a_failed_download(visitor, host, file):
    host.missing = file
    player = visitor()
    player.page.goto(player.address)
    player.expect_text("[role=alert]", "A download failed")
    player.expect_text("#status", "cannot start")
    player.context.close()
    player.expect_problems(f"404|Failed to fetch dynamically imported module: .*{file}")


def test_webassembly_of_the_wrong_type_and_trying_again(visitor, host):
    host.wrong_type = ".wasm"
    player = visitor()
    player.page.goto(player.address)
    player.expect_text("[role=alert]", "application/wasm")
    host.wrong_type = None
    player.page.get_by_role("button", name="Try again").click()
    rig.wait_until_ready(player.page)
    expect(player.page.get_by_role("alert")).to_have_count(0)


def test_webassembly_that_cannot_be_compiled(visitor):
    (wasm,) = SITE.glob("*/*.wasm")
    broken = {"body": bytes(wasm.stat().st_size), "content_type": "application/wasm"}
    player = visitor()
    player.page.route("**/*.wasm", lambda route: route.fulfill(**broken))
    player.page.goto(player.address)
    player.expect_text("[role=alert]", "could not load the game")


def open_with_a_stall(player, host, file):
    """On a clock that only the test moves."""
    host.stalled = file
    player.page.clock.install(time=0)
    player.page.clock.pause_at(1000)
    player.page.goto(player.address, wait_until="commit")
    assert host.has_stalled.wait(rig.PATIENCE / 1000)


@pytest.mark.parametrize("file", [".wasm", "asm.mjs", "poster.js", "app.css", "main.py"])
def test_a_stalled_download_is_told_until_it_moves_again(visitor, host, file):
    player = visitor()
    open_with_a_stall(player, host, file)
    for _ in range(600):  # until the other files are in, each is a sign of life
        player.page.wait_for_timeout(100)
        player.page.clock.run_for(30_000)
        # Read it once: another file may yet arrive, and take the notice away.
        if told := "".join(player.page.get_by_role("alert").all_text_contents()):
            break
    assert "Nothing has arrived" in told and "Try again" in told
    player.page.clock.resume()
    assert player.page.screenshot()  # which waits for ever if drawing is blocked
    host.resume()
    rig.wait_until_ready(player.page)
    expect(player.page.get_by_role("alert")).to_have_count(0)


def test_a_slow_download_is_not_a_failure(visitor, host):
    player = visitor()
    open_with_a_stall(player, host, ".wasm")
    progress = player.page.locator("progress")
    for _ in range(4):
        before = progress.evaluate("bar => bar.value")
        host.trickle()
        expect(progress).not_to_have_js_property("value", before)
        player.page.clock.run_for(20_000)
        assert player.page.get_by_role("alert").count() == 0


def test_scripts_that_the_host_adds_are_no_failure(visitor, host):
    added = '<script>1</script><script src="blob:ads"></script><script src="gone.js"></script>'
    host.edit_page = lambda page: page.replace("</body>", f"{added}</body>")
    player = visitor()
    open_with_a_stall(player, host, ".wasm")
    player.page.wait_for_load_state("domcontentloaded")
    player.page.evaluate("() => { Promise.reject(new Error('theirs')); reportError('theirs') }")
    assert player.page.get_by_role("alert").count() == 0
    player.expect_text("#loading", "Downloading")
    player.expect_problems("Content Security Policy|404|theirs|blob:ads")


def test_the_page_gets_its_indexeddb_back(visitor):
    opened = """new Promise((done) => {
      indexedDB.open("ours").onsuccess = ({ target }) => done(target.result instanceof IDBDatabase);
    })"""
    assert visitor().open().page.evaluate(opened)


def test_the_death_of_python_is_told_in_the_language_of_the_moment(visitor):
    player = visitor().open("#game=retsami&moves=8-17")
    assert player.problems == []
    player.page.evaluate("""() => {
      document.documentElement.lang = "fr";
      document.body.appendChild(document.createElement("dialog")).showModal();
      const script = Object.assign(document.createElement("script"), { type: "py" });
      script.textContent = "import os; os.abort()";
      document.body.append(script);
    }""")
    player.expect_text("body > [role=alert]", "Le jeu ne marche plus")
    with player.page.expect_navigation(wait_until="commit"):
        player.page.click("#failure button")
    assert "fatal error" in "".join(player.problems)
    player.problems.clear()  # a dead Python logs whatever it had under way; the new one may not
    rig.wait_until_ready(player.page)
    player.expect_position("2,4,6,17/1,3,5,7 r")


@pytest.mark.parametrize("folder", [SITE, ROOT], ids=["site", "source"])
def test_opened_as_a_file(visitor, folder):
    player = visitor()
    player.page.goto((folder / "index.html").as_uri())
    player.expect_text("[role=alert]", "as a file")
    player.context.close()
    if folder == ROOT:  # only the build fills in the policy and the release, and adds files
        player.expect_problems("{hashes}|in JSON at position 1 |ERR_FILE_NOT_FOUND")
