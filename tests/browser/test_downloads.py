"""What the page downloads before the first move, and what it leaves until it is needed."""

from spiralshell.cli.hosting import SITE
from tests.browser.test_offline import go_offline, installed
from tools.bench import network, rig, startup

MOST_MEGABYTES = 5.8
RUN_PYTHON = """code => {
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: code });
  document.body.append(script);
}"""
IMPORT_EVERYTHING = """
import importlib, js, zipfile
paths = [path for path in zipfile.ZipFile("/modules.zip").namelist() if path.endswith(".pyc")]
for path in paths:
    importlib.import_module(path.removesuffix(".pyc").replace("/", ".").removesuffix(".__init__"))
js.document.body.dataset.imported = len(paths)
"""
RECORD = '[Game "Retsami"]\n[White "Zoé"]\n\n1. 8-17 *'.encode("cp1252")


def choose_record(player):
    player.paste_link("#page=games").act("show_import")
    record = {"name": "game.pgn", "mimeType": "text/plain", "buffer": RECORD}
    player.page.set_input_files("dialog input[type=file]", record)


def test_the_first_move_is_within_its_download_budget(browser):
    with network.serving(SITE) as host, browser.new_context(locale="fr") as context:
        assert 4 < startup.visit(context.new_page(), host.address).megabytes <= MOST_MEGABYTES


def test_every_module_imports_once_the_host_has_gone(visitor, host):
    player = visitor().open()
    rig.wait_until_settled(player.page, is_offline_capable=False)
    host.is_gone = True
    player.page.evaluate(RUN_PYTHON, IMPORT_EVERYTHING)
    assert int(player.page.get_attribute("body[data-imported]", "data-imported")) > 200
    player.paste_link("#page=games").expect_text("h1", "Me")


def test_chardet_comes_with_the_first_file_and_is_tried_again(visitor, host):
    host.missing = "chardet.zip"
    player = visitor().open()
    assert [path for path in host.requests if "chardet" in path] == []
    choose_record(player)
    player.expect_text("[role=alert]", "A download failed")
    host.missing = None
    choose_record(player.paste_link("#page=learn"))
    player.expect_position("2,4,6,17/1,3,5,7 r")
    player.expect_text("#app", "Zoé")
    player.expect_problems("404")


def test_a_file_is_imported_offline(visitor, host):
    player = installed(visitor)
    go_offline(player, host)
    choose_record(player.open())
    player.expect_position("2,4,6,17/1,3,5,7 r")
