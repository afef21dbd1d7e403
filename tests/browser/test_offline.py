import pytest
from playwright.sync_api import expect

from tools.bench import rig
from tools.build import contents
from tools.build.site import build_site

APP_FOLDER = "JSON.parse(document.getElementById('release').textContent).folders.app"
UPDATE_ENDS = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  while (registration.installing) await new Promise((resume) => setTimeout(resume, 50));
  return Boolean(registration.waiting);
}"""
DELETE = """async (part) => {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    if (!part) await caches.delete(name);
    for (const { url } of await cache.keys()) if (url.includes(part)) await cache.delete(url);
  }
}"""
REFUSE_CACHES = """() => {
  for (const name of ["open", "match", "keys"]) {
    caches[name] = () => Promise.reject(new DOMException("refused", "UnknownError"));
  }
}"""
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A site that holds none of the present app's folder, as after a deploy to GitHub Pages."""
    app_files = contents.app_files
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(contents, "app_files", lambda *a, **k: {**app_files(*a, **k), "new": b"new"})
        return build_site(tmp_path_factory.mktemp("next") / "site")


def installed(visitor, fragment=""):
    player = visitor(service_workers="allow").open(fragment)
    player.expect_text("#notices", "Ready to play offline")
    return player


def go_offline(player, host):
    host.is_gone = True
    player.context.set_offline(True)
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def plays_offline(player, host):
    go_offline(player, host)
    player.open("#game=retsami&computer=r").tap(8, 17).wait_for_turn()
    return player.link.game.ply == 2


def about(player):
    text = player.click("More", "Settings", "About").page.inner_text("dialog")
    player.click("Close")
    return text


def update_now(player):
    player.page.evaluate("document.documentElement.dataset.old = ''")
    player.click("Update now")
    expect(player.page.locator("html[data-ready]:not([data-old])")).to_be_attached()


def test_after_one_visit_everything_works_offline(visitor, host):
    player = installed(visitor)
    session = player.context.new_cdp_session(player.page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error["errorId"] for error in errors if error["errorId"] != "in-incognito"] == []
    go_offline(player, host)
    player.open("#game=mill&from=a0,a2,c5,c7/a9,b4,b6_l_0/0&computer=l&level=8").wait_for_turn()
    assert player.link.game.ply == 1
    player.click("More", "Settings", "Français", "Fermer", "Défis", "Indice", "Voir l’indice")
    player.click("Apprendre", "Guide de stratégie").expect_text(".page", "parties")
    player.click("Apprendre").page.click("a.step >> nth=3")
    expect(player.page.locator(".task")).to_be_visible()
    player.click("Apprendre", "Règles").expect_text(".page", "Ludens Planet")
    player.click("Moi", "Reprendre", "Plus", "Partager").expect_text("dialog", "Copier")


def test_offline_play_survives_a_host_that_adds_to_the_page(visitor, host):
    host.edit_page = lambda page: f"{page}<!-- request {len(host.requests)} -->"
    player = installed(visitor)
    go_offline(player, host)
    player.open("#game=retsami").tap(8, 17).expect_position("2,4,6,17/1,3,5,7 r")
    assert player.problems == []
    player.page.goto(player.address + "licences.txt")
    player.expect_text("body", "Licences of the software in this site")
    player.context.close()
    player.expect_problems("favicon.ico|ERR_FAILED")  # Chromium wants an icon for a text file


def test_a_page_of_another_release_is_not_kept(visitor, host, next_release):
    player = installed(visitor)
    stale = (host.folder / "index.html").read_text(encoding="utf-8")
    host.folder, host.edit_page = next_release, lambda _: stale
    assert not player.page.evaluate(UPDATE_ENDS)
    host.edit_page = None
    assert player.page.evaluate(UPDATE_ENDS)
    player.expect_problems("another release")


def test_a_new_release_is_offered_and_never_mixed_with_the_old(visitor, host, next_release):
    player = installed(visitor, "#game=retsami&computer=r").tap(8, 17)
    player.wait_for_turn()
    old, position = player.page.evaluate(APP_FOLDER), player.read("position")
    host.folder, host.requests = next_release, []
    player.reload().expect_text("#notices", "A new version is ready")
    assert player.page.evaluate(APP_FOLDER) == old
    assert any(path.endswith("/new") for path in host.requests)
    assert [path for path in host.requests if "runtime-" in path or "data-" in path] == []

    go_offline(player, host)
    staying, player.page = player.page, player.context.new_page()
    rig.wait_until_settled(player.open().page)  # a request would hold the new worker back
    update_now(player)
    assert player.page.evaluate(APP_FOLDER) != old and player.read("position") == position

    assert staying.evaluate(APP_FOLDER) == old
    assert staying.evaluate("path => fetch(path).then((r) => r.ok)", f"{old}/app.zip")
    staying.close()
    player.reload()
    count_caches = "async () => { while ((await caches.keys()).length > 1); return 1 }"
    assert player.page.evaluate(count_caches) == 1


def test_an_interrupted_update_leaves_the_old_release_working(visitor, host, next_release):
    player = installed(visitor)
    old = player.page.evaluate(APP_FOLDER)
    host.folder, host.missing = next_release, "/new"
    assert not player.page.evaluate(UPDATE_ENDS)
    go_offline(player, host)
    player.open().tap(8, 17).wait_for_turn()
    assert player.page.evaluate(APP_FOLDER) == old and player.link.game.ply == 2
    expect(player.page.get_by_text("Update now")).to_have_count(0)

    host.is_gone, host.missing = False, None
    player.context.set_offline(False)
    player.expect_text("#notices", "A new version is ready")
    player.expect_problems("404|integrity|fetch")


def test_an_update_waits_for_the_player_but_not_for_a_busy_worker(visitor, host, next_release):
    player = visitor(service_workers="allow")
    player.page.clock.install()
    player.open("#game=mill").expect_text("#notices", "Ready to play offline")
    old = player.page.evaluate(APP_FOLDER)
    host.folder = next_release
    player.page.clock.fast_forward("24:00:00")
    player.expect_text("#notices", "A new version is ready")
    player.tap("a0").click("Learn", "Play").page.clock.fast_forward("24:00:00")

    # While the old worker owes an answer, the browser will not let the new one in.
    busy = player.context.new_page()
    busy.goto(player.address + "licences.txt")
    host.held = "preview.png"
    busy.evaluate("() => { fetch('preview.png') }")
    assert host.has_stalled.wait(rig.PATIENCE / 1000)
    update_now(player)
    assert player.page.evaluate(APP_FOLDER) != old and player.link.game.ply == 1
    assert player.page.evaluate(UPDATE_ENDS) and "Update now" not in player.page.inner_text("#app")
    player.context.close()
    player.expect_problems("favicon.ico|404")


@pytest.mark.parametrize("part", ["", "/data-"], ids=["whole", "part"])
def test_a_deleted_copy_is_rebuilt_by_the_next_visit(visitor, host, part):
    player = installed(visitor)
    player.page.evaluate(DELETE, part)
    host.missing = "retsami-puzzles"
    with player.context.expect_event("response", lambda got: host.missing in got.url):
        player.reload()
    assert "Not yet ready to play offline" in about(player)
    host.missing = None
    player.reload().expect_text("#notices", "Ready to play offline")
    assert "Ready to play offline" in about(player) and plays_offline(player, host)
    player.expect_problems("404|integrity|fetch")


def test_a_broken_copy_of_a_release_that_has_left_the_host(visitor, host, next_release):
    player = installed(visitor)
    old = player.page.evaluate(APP_FOLDER)
    rig.wait_until_settled(player.page)
    player.page.evaluate(DELETE, "/app.zip")
    host.folder = next_release
    player.reload().expect_text("#notices", "Ready to play offline")
    assert player.page.evaluate(APP_FOLDER) != old
    assert "Update now" not in player.page.inner_text("#app") and plays_offline(player, host)
    player.expect_problems("404|integrity|fetch")


def test_a_page_that_outlived_its_files_in_a_cache_recovers_by_itself(visitor, host, next_release):
    host.cache_control, host.held = "max-age=600", "app.zip"
    player = visitor()
    player.page.goto(player.address)
    old = player.page.evaluate(APP_FOLDER)
    player.page.goto("about:blank")
    host.folder = next_release
    host.resume()
    player.open("#game=retsami&moves=8-17").expect_position("2,4,6,17/1,3,5,7 r")
    assert player.page.evaluate(APP_FOLDER) != old and player.page.get_by_role("alert").count() == 0
    assert player.page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"
    player.expect_problems("404")


def test_a_host_that_redirects(visitor, host):
    host.redirects = {"": "index.html", "licences.txt": "licences.txt?moved"}
    player = installed(visitor)
    assert plays_offline(player, host)
    player.page.goto(player.address + "licences.txt")
    player.expect_text("body", "Licences of the software in this site")
    player.context.close()
    player.expect_problems("favicon.ico|ERR_FAILED")


def test_with_a_cache_storage_that_refuses_the_network_serves(visitor):
    player = installed(visitor)
    (worker,) = player.context.service_workers
    worker.evaluate(REFUSE_CACHES)
    player.open("#game=retsami&computer=r").tap(8, 17).wait_for_turn()
    assert player.link.game.ply == 2 and "Not yet ready to play offline" in about(player)
    worker.evaluate("() => { delete caches.open; delete caches.match; delete caches.keys }")
    player.page.evaluate(COME_BACK)
    player.expect_text("#notices", "Ready to play offline")
