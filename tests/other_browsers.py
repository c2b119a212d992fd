"""Plays one game of each kind in Firefox or in WebKit, which the other tests never open.

    pip install pillow selenium
    pytest tests/other_browsers.py -k firefox            # needs firefox and geckodriver
    xvfb-run pytest tests/other_browsers.py -k webkit    # needs WebKitWebDriver

Playwright drives only its own builds of these two, so this uses WebDriver. With `--basetemp FOLDER`
it leaves pictures of the board and the podium there.
"""

import shutil
import time
from contextlib import ExitStack, suppress
from io import BytesIO

import pytest
from PIL import Image
from selenium import webdriver
from selenium.common import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.browser.test_playing_trains import MIDDLE_OF
from tests.servers import wait_for

FETCHES = "return performance.getEntriesByType('resource').length"
FIRST_MOVE = "return document.querySelector('[data-move]')?.dataset.move"
RESTYLE = """
for (const each of document.querySelectorAll(arguments[0])) Object.assign(each.style, arguments[1]);
"""
IS_STILL = """
const frame = requestAnimationFrame, done = arguments[0];
const moves = (each) => each.playState === "running" && each.effect.getTiming().iterations < 99;
frame(() => frame(() => done(!document.getAnimations().some(moves))));
"""


def installed(name):
    return shutil.which(name) or pytest.fail(f"This needs {name} on the PATH.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or installed("firefox")
    options.set_preference("network.dns.disabled", True)  # Keeps it off the internet.
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(installed("WebKitWebDriver")))


class Browser:
    def __init__(self, driver, site, pictures):
        self.driver = driver
        self.site = site
        self.pictures = pictures
        driver.set_window_size(1280, 900)

    def open(self, path):
        self.driver.get(self.site.url + path)

    def find(self, selector, text=""):
        """Waits for a visible element that has the text."""

        def look():
            with suppress(NoSuchElementException, StaleElementReferenceException):
                found = self.driver.find_elements(By.CSS_SELECTOR, selector)
                shown = (each for each in found if each.is_displayed())
                return [each for each in shown if text in each.get_property("textContent")]

        return wait_for(look, seconds=60)[0]  # Long enough for the sandbox to be built.

    def press(self, key):
        ActionChains(self.driver).send_keys(key).perform()

    def click_connection(self, index):
        x, y = self.driver.execute_script(f"return ({MIDDLE_OF})(arguments[0])", index)
        actions = ActionChains(self.driver)
        actions.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def picture(self):
        wait_for(lambda: self.driver.execute_async_script(IS_STILL), seconds=20)
        return Image.open(BytesIO(self.driver.get_screenshot_as_png()))

    def save_picture(self, name):
        self.picture().save(self.pictures / f"{name}.png")


@pytest.fixture(scope="module", params=[firefox, webkit])
def browsers(request, running_site, tmp_path_factory):
    pictures = tmp_path_factory.mktemp(request.param.__name__, numbered=False)
    with ExitStack() as opened:
        drivers = [opened.enter_context(request.param()) for _ in range(2)]
        yield [Browser(driver, running_site, pictures) for driver in drivers]


def test_the_secret_is_masked(browsers):
    def picture(secret):
        browsers[0].open("/bulls-and-cows/")
        field = browsers[0].find("[name=secret]")
        field.send_keys(secret, Keys.TAB)
        assert field.get_property("value") == secret
        whole = browsers[0].picture()  # WebKit's picture of a single element is blank.
        x, y, width, height = map(field.rect.get, ["x", "y", "width", "height"])
        edge = 10  # Its rounded corners are not drawn the same each time.
        return whole.crop((x + edge, y + edge, x + width - edge, y + height - edge)).tobytes()

    assert picture("4271") == picture("8093") != picture("80")


def test_bulls_and_cows(browsers):
    page = browsers[0]
    page.open("/bulls-and-cows/")
    page.find("[name=secret]").send_keys("4271")
    page.find("button", "Hide it and start").click()
    page.find(".keypad")
    page.press("1234" + Keys.ENTER)
    assert "1 bull, 2 cows" in page.find(".turns li").get_property("textContent")
    page.press("4271" + Keys.ENTER)
    page.find("h1", "Cracked in 2!")


def test_tic_tac_toe_between_two_browsers(browsers):
    ann, bob = browsers
    ann.open("/tic-tac-toe/?opponent=friend")
    ann.find("[name=name]").send_keys("Ann", Keys.ENTER)
    bob.driver.get(ann.find("input[readonly]").get_property("value"))
    bob.find("[name=name]").send_keys("Bob", Keys.ENTER)
    ann.find("h1", "Your turn")

    # A page with no socket polls every second, so a quiet one gets its moves by socket.
    def is_quiet():
        before = [each.driver.execute_script(FETCHES) for each in browsers]
        time.sleep(3)
        return before == [each.driver.execute_script(FETCHES) for each in browsers]

    wait_for(is_quiet, seconds=10)
    for player, cell in zip([ann, bob, ann, bob, ann], "14253", strict=True):
        player.find("h1", "Your turn")
        player.find(f"#cell-{cell}").click()
        for each in browsers:
            each.find(f"#cell-{cell} .mark")
    ann.find("h1", "You win!")
    bob.find("h1", "Ann wins!")


def test_a_replay_of_trains(browsers):
    page = browsers[0]
    page.open("/tournaments/sample/")
    page.driver.get(f"{page.driver.current_url}rounds/1/tables/1/replay/")
    stories = [page.find("#sentence").text]
    for key in [Keys.RIGHT, Keys.END]:
        page.press(key)
        wait_for(lambda: page.find("#sentence").text not in stories, seconds=20)
        stories.append(page.find("#sentence").text)
    page.find(".map-city")
    page.press(Keys.HOME)
    page.find("#sentence", stories[0])


def test_a_move_in_trains(browsers):
    page = browsers[0]
    page.open("/")
    page.find("button", "Play two bots").click()
    page.find("#hint").click()
    page.find(".hinted")
    page.save_picture("pick")
    page.find("#keep").click()
    page.find("#draw")
    while not page.driver.find_elements(By.CSS_SELECTOR, '[data-owner="0"]'):
        before = page.find("#game").get_attribute("data-topics")
        if move := page.driver.execute_script(FIRST_MOVE):
            page.click_connection(move)
            page.find("#price", "Tap it again")
            page.click_connection(move)
        else:
            page.press("d")
        page.find(f'#game:not([data-topics="{before}"])')
    page.save_picture("board")


def test_a_wagon_has_its_owners_emblem(browsers):
    page = browsers[0]
    page.open("/tournaments/sample/")
    page.driver.get(f"{page.driver.current_url}rounds/1/tables/1/replay/")
    page.find(".map-city")
    page.press(Keys.END)
    page.find("[data-owner]")
    page.save_picture("replay")
    # An emblem is a square, cut to shape. Cut wrongly, it is still a square, or it is gone.
    cut = page.picture().tobytes()
    for style in [{"clipPath": "none"}, {"display": "none"}]:
        page.driver.execute_script(RESTYLE, ".map-train rect", style)
        assert page.picture().tobytes() != cut


def test_the_presentation_ends_on_the_podium(browsers):
    page = browsers[0]
    page.open("/tournaments/sample/")
    page.driver.get(f"{page.driver.current_url}present/")
    page.find("#onward")

    def is_at_podium():
        page.press(Keys.SPACE)
        return page.driver.find_elements(By.CSS_SELECTOR, ".podium-1")

    wait_for(is_at_podium)
    page.find(".podium-1 .slide-name")
    page.save_picture("podium")


def test_a_bot_crashes_in_the_workshop(browsers):
    page = browsers[0]
    page.open("/workshop/trains/")
    page.find(".ace_line")
    page.driver.execute_script("document.querySelector('.ace_text-input').focus()")
    page.press("x")
    page.find("#try").click()
    page.find("#try-pane .problem", "Line 1")
    page.save_picture("workshop")


def test_a_map_from_towns_is_edited(browsers):
    page = browsers[0]
    page.open("/maps/new/")
    page.find("[name=towns]").send_keys("Paris, 48.86, 2.35", Keys.ENTER, "Lyon, 45.76, 4.84")
    page.find("button", "Lay out and join").click()
    page.find("#editor[data-tool] .map-city", "Lyon")
    page.driver.execute_script("document.getElementById('map').focus()")
    page.press("a")
    page.find(".map-city", "City 3")
