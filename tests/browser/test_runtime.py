"""Pyodide's start in the worker, and away from what crashes browsers."""

import pytest
from playwright.sync_api import expect

from tools.bench import rig

START_WORKER = """() => {
  const { folders } = JSON.parse(document.getElementById("release").textContent);
  const [runtime, data] = [folders.runtime, folders.data].map((name) => new URL(name, location));
  const worker = startWorker(`${folders.app}/js/worker.js`);
  const heard = document.body.appendChild(document.createElement("output"));
  worker.onmessage = (event) => heard.append(event.data === "{}" ? "." : "ready");
  worker.onerror = (event) => (event.preventDefault(), heard.append("error"));
  worker.postMessage(JSON.stringify({ runtime, knowledge: `${data}/engine` }));
}"""
# Both modules that use garbage collection are known by an export.
RECORD_MODULES = """globalThis.risky = new Set();
const note = (module) => {
  if (!(module instanceof WebAssembly.Module)) return;
  for (const { name } of WebAssembly.Module.exports(module))
    if (["JsvError_Check", "trampoline_call"].includes(name)) risky.add(name);
};
WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  apply: (real, owner, inputs) => (note(inputs[0]), real(...inputs)),
});
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (real, inputs) => (note(inputs[0]), new real(...inputs)),
});"""
SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI}"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {SAFARI}"


def without_python(player):
    """The page's scripts, with no app to start a worker of its own."""
    player.page.route("**/core*.js", lambda route: None)
    player.page.goto(player.address, wait_until="domcontentloaded")
    return player.page.locator("body > output")


def pretend(name, value):
    return f"Object.defineProperty(navigator, {name!r}, {{ value: {value!r} }});"


@pytest.mark.parametrize(
    ("agent", "platform", "touch_points", "risky"),
    [
        (IPHONE, "iPhone", 5, []),
        (MAC, "MacIntel", 5, []),
        (MAC, "MacIntel", 0, ["JsvError_Check", "trampoline_call"]),
    ],
    ids=["iPhone", "iPad", "Mac"],
)
def test_ios_never_runs_the_modules_that_crash_it(visitor, agent, platform, touch_points, risky):
    player = visitor(user_agent=agent)
    in_both = pretend("platform", platform) + RECORD_MODULES
    player.page.add_init_script(in_both + pretend("maxTouchPoints", touch_points))
    player.context.route(
        "**/attempt.js",  # the worker's first import
        lambda route: route.fulfill(
            response=(response := route.fetch()),
            body=f"if (!globalThis.document) {{ {in_both} }} {response.text()}",
        ),
    )
    with player.page.expect_worker():
        player.open("#game=retsami&computer=r")
    with player.page.expect_worker() as started:
        player.page.evaluate(START_WORKER)
    player.expect_text("body > output", "ready")
    for scope in (player.page, started.value):
        assert scope.evaluate("[...risky].sort()") == risky


def test_python_runs_without_stack_switching(visitor):
    player = visitor()
    assert player.page.evaluate("'Suspending' in WebAssembly")
    player.open().page.evaluate("""() => {
      const script = Object.assign(document.createElement("script"), { type: "py" });
      script.textContent = `import js, pyodide.ffi
js.document.body.dataset.switches = str(pyodide.ffi.can_run_sync())`;
      document.body.append(script);
    }""")
    expect(player.page.locator("body")).to_have_attribute("data-switches", "False")


def test_a_site_under_a_path_with_brackets(visitor, host):
    host.move_to("/spiralshell-main%20(1)/")
    player = visitor().open("#game=retsami&computer=r").tap(8, 17)
    player.wait_for_turn()
    assert player.link.game.ply == 2


@pytest.mark.parametrize(
    ("fault", "file"),
    [("wrong_type", ".wasm"), *(("missing", name) for name in ("stdlib", "app.zip"))],
)
def test_a_worker_that_cannot_start_reports_an_error(visitor, host, fault, file):
    setattr(host, fault, file)
    player = visitor()
    heard = without_python(player)
    player.page.evaluate(START_WORKER)
    expect(heard).to_contain_text("error")
    player.context.close()
    player.expect_problems(r"404|Failed to load .*python_stdlib\.zip")


def test_a_starting_worker_speaks_only_while_bytes_arrive(visitor, host):
    player = visitor()
    player.page.add_init_script("window.fetch = () => new Promise(() => {})")  # not the worker's
    heard = without_python(player)
    host.stalled = ".wasm"
    player.page.evaluate(START_WORKER)
    expect(heard).to_contain_text(".")

    def falls_silent():
        before = heard.text_content()
        player.page.wait_for_timeout(2500)  # a worker's timers are not on the page's clock
        return heard.text_content() == before

    assert any(falls_silent() for _ in range(rig.PATIENCE // 2500))
    before = heard.text_content()
    host.trickle()
    expect(heard).to_have_text(f"{before}.")
    host.resume()
    expect(heard).to_contain_text("ready")
