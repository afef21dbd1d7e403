"""Real Pyodide in real Chromium, on a site built from the sources as they stand."""

from warnings import warn

import pytest
from playwright.sync_api import expect

from tests.browser.host import hosting
from tests.browser.seeding import seed_computer, seed_python
from tests.browser.visitor import Visitor
from tests.built_site import built_site  # noqa: F401
from tools.bench import rig

expect.set_options(timeout=rig.PATIENCE)
# A test's page is too short-lived to repay optimising Pyodide, or imitating a graphics card.
THRIFTY = ["--js-flags=--no-wasm-tier-up,--no-wasm-dynamic-tiering", "--disable-gpu"]


@pytest.fixture(scope="session")
def browser():
    with rig.chromium(*THRIFTY) as browser:
        # Playwright says that a tab crashed, but not by which signal.
        session = browser.new_browser_cdp_session()
        session.on("Target.targetCrashed", lambda crash: warn(f"Crash: {crash}", stacklevel=1))
        session.send("Target.setDiscoverTargets", {"discover": True})
        yield browser


@pytest.fixture
def host():
    with hosting() as host:
        yield host


@pytest.fixture
def visitor(browser, host, page_seed):
    """Makes visitors, each with a browser profile of their own."""
    visitors = []

    def new_visitor(context=None, **options):
        options = {
            "viewport": {"width": 1280, "height": 800},
            "service_workers": "block",
            **options,
        }
        visitors.append(Visitor(context or browser.new_context(**options), host.address))
        for script in (seed_computer(page_seed), seed_python(10 * page_seed + len(visitors))):
            visitors[-1].context.add_init_script(script)
        return visitors[-1]

    yield new_visitor
    for each in visitors:
        each.context.close()
    problems = [problem for each in visitors for problem in each.problems]
    assert not problems, "\n".join(problems)
