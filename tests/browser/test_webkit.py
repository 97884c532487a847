"""Safari's engine, through WebKitGTK's driver."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.support.server import Server

AT_REST = "//body[not(.//*[@inert or @data-saving or contains(@class, 'settling')])]"


@pytest.fixture
def webkit(tmp_path):
    driver_path, xvfb = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
    if not (driver_path and xvfb):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "There is no WebKitWebDriver or Xvfb."
        )
    with subprocess.Popen([xvfb, "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = Service(driver_path, log_output=str(tmp_path / "webkit.log"), env=environment)
            with webdriver.WebKitGTK(service=service) as driver:
                yield driver
        finally:
            screen.terminate()


def test_a_game_is_started_and_a_hand_scored(webkit, tmp_path):
    wait = WebDriverWait(webkit, 30, 0.05, [StaleElementReferenceException])

    def tap(*paths):
        for path in paths:
            ready = f"{AT_REST}{path}"
            wait.until(lambda _, ready=ready: webkit.find_element(By.XPATH, ready)).click()

    def key(name):
        return f"//button[starts-with(@aria-label, '{name}')]"

    def shows(*totals):
        figures = "return [...document.querySelectorAll('.tote > b')].map(b => +b.textContent)"
        return wait.until(lambda _: webkit.execute_script(figures) == list(totals))

    with Server(tmp_path / "data") as server:
        webkit.get(server.url)
        tap("//a[.='New game']", "//button[.='Start the game']")
        tap(key("South & North won 8"))
        assert shows(80, 50)
        tap(key("South & North bid 6"), key("West & East bid 5"), key("South & North won 7"))
        assert shows(141, 101)
        # The count of navigations shows that the script, and not a plain form, did the saving.
        assert webkit.execute_script(
            "return performance.getEntriesByType('navigation')[0].name"
        ).endswith("/new")
