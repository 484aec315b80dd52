import os
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright
from server import Server
from tab import Tab

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# One name leads to the tests' server. No other leads anywhere, or the browser would call on its makers.
FLAGS += ["--host-resolver-rules=MAP home.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
SIZE = {"width": 1280, "height": 720}


def installed(program):
    return shutil.which(program) or pytest.fail(f"{program} is not installed; run: apt-get install {program}")


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def chromium_options():
    """Chromium cannot start its sandbox as root."""
    return {"executable_path": installed("chromium"), "args": FLAGS, "chromium_sandbox": os.geteuid() != 0}


@pytest.fixture
def server():
    server = Server()
    yield server
    server.stop()


@pytest.fixture
def new_tab(playwright, chromium_options, server, tmp_path):
    """Each is in a browser with a lasting profile. None may meet a fault, or ask another origin for anything."""
    tabs, asked, browsers = [], set(), []

    def new_tab(fresh_start=False, **options):
        if fresh_start:
            browsers.pop().close()
        if not browsers:
            options = {**chromium_options, "viewport": SIZE, **options}
            browsers.append(playwright.chromium.launch_persistent_context(tmp_path / "profile", **options))
            browsers[0].on("request", lambda request: asked.add(urlsplit(request.url.removeprefix("blob:")).port))
        tabs.append(Tab(browsers[0].new_page(), server.address))
        return tabs[-1]

    yield new_tab
    for browser in browsers:
        browser.close()
    assert [error for tab in tabs for error in tab.errors] == []
    assert asked <= {server.port}


@pytest.fixture
def tab(new_tab):
    """At the title."""
    tab = new_tab().open()
    tab.do("to_title")
    return tab
