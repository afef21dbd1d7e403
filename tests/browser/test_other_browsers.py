"""Firefox and WebKit, driven by Selenium. Skipped where they are not installed, except in CI."""

import os
import random
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from spiralshell.formats.links import read_link
from tests.browser.seeding import seed_computer
from tests.browser.visitor import FILL_STORAGE, SKIP_PAUSES, hasty_move
from tools.bench import rig

RECORD_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
console.error = (...words) => errors.push(words.join(" "));"""


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return path


def firefox(_cleanup):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(cleanup):
    driver = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    screen = cleanup.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    cleanup.callback(screen.terminate)
    environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=environment))


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with ExitStack() as cleanup:
        yield cleanup.enter_context(request.param(cleanup))


def test_a_whole_game_a_reload_and_offline_play(driver, host, page_seed):
    wait, chance = WebDriverWait(driver, rig.PATIENCE / 1000, 0.1), random.Random(1)

    def find(selector):
        return driver.find_elements(By.CSS_SELECTOR, selector)

    def ready():
        wait.until(lambda _: find("html[data-ready]"))
        driver.execute_script(f"{RECORD_ERRORS} ({SKIP_PAUSES})(); {seed_computer(page_seed)}")

    def game():
        wait.until_not(lambda _: find(".seat.thinking"))
        assert driver.execute_script("return errors") == []
        current = read_link(driver.execute_script("return location.hash")).game
        assert find("#board")[0].get_attribute("data-position") == str(current.position)
        return current

    def move():
        for cell in hasty_move(game(), chance).cells:
            find(f'[data-cell="{cell}"]')[0].click()

    driver.get(host.address)
    ready()
    move()
    before = game()
    driver.execute_async_script("navigator.serviceWorker.ready.then(() => arguments[0]())")
    driver.refresh()
    ready()
    assert game() == before and before.ply == 2

    host.is_gone = True
    driver.get("about:blank")
    driver.get(host.address)
    ready()
    assert game() == before
    while not game().result:
        move()
    driver.execute_script(f"({FILL_STORAGE})()")
    find('a[href="#page=play&game=mill"]')[0].click()
    move()
    assert (game().variant, game().ply) == ("mill", 2)
    assert "full or blocked" in find("[role=alert]")[0].text
