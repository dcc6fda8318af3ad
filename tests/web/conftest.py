import dataclasses
import re
import shutil
import threading

import pytest
import uvicorn
from fastapi.testclient import TestClient
from page_driver import COUNT_REQUESTS, LAPTOP, PATIENCE_MS, PHONE, SKIP_PAINTING
from page_site import Site
from playwright.sync_api import expect, sync_playwright
from systems import data_folder_variables

from stockfinch.search import Limit, Searcher
from stockfinch.web._address import listen
from stockfinch.web._app import create_app
from stockfinch.web.page import _moves

# The headless shell opens a page for a third of the work, having no window to build.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
# The browser logs these too, though the page has asked for them and tells them.
_REFUSAL = re.compile(r"responded with a status of 4\d\d|net::ERR_")


@pytest.fixture
def nodes():
    """For each search. A module that does not care what is advised sets fewer."""
    return 60


@pytest.fixture
def app(tmp_path, monkeypatch, nodes):
    """Its games are seeded, and its searches are short and do not depend on the clock."""
    decide = Searcher._decide

    def decide_quickly(self, game, limit, *others):
        return decide(
            self, game, Limit(nodes=min(nodes, (limit and limit.nodes) or nodes)), *others
        )

    monkeypatch.setattr(Searcher, "_decide", decide_quickly)
    monkeypatch.setattr(_moves, "fresh_seed", lambda: 7)
    for name, value in data_folder_variables(tmp_path / "data").items():
        monkeypatch.setenv(name, value)
    return create_app(tmp_path / "games")


@pytest.fixture
def site(app, tmp_path):
    return Site(app.state.store, app.state.jobs, tmp_path / "games")


@pytest.fixture
def client(app):
    with TestClient(app, base_url="http://localhost/page") as client:
        yield client


@pytest.fixture
def served(app, site):
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield dataclasses.replace(site, url=f"http://127.0.0.1:{listener.getsockname()[1]}")
        site.jobs.stop_all()
        server.should_exit = True
        thread.join()


# Not for the whole session: Playwright keeps an event loop running, which asyncio.run refuses.
@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if path is None:
        pytest.skip("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser, served):
    """The test fails on an error in the console, as a 500 or a request to another site makes."""
    pages = []

    def open_page(**options):
        usual = {"base_url": served.url, "viewport": LAPTOP, "reduced_motion": "reduce"}
        context = browser.new_context(**usual | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(COUNT_REQUESTS)
        context.add_init_script(SKIP_PAINTING)
        page = context.new_page()
        page.faults = faults = []

        def on_console(message):
            if message.type == "error" and not _REFUSAL.search(message.text):
                faults.append(message.text)

        page.on("console", on_console)
        page.on("pageerror", lambda error: faults.append(error.stack))
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert not [fault for page in pages for fault in page.faults]


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def phone(open_page):
    return open_page(viewport=PHONE, has_touch=True, is_mobile=True)
