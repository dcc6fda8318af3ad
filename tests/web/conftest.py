import dataclasses
import shutil
import threading

import pytest
import uvicorn
from fastapi.testclient import TestClient
from page_site import Site
from playwright.sync_api import expect, sync_playwright

from stockfinch.search import Limit, Searcher
from stockfinch.web import _moves
from stockfinch.web._address import listen
from stockfinch.web._app import create_app

NODES = 60
PATIENCE_MS = 60_000
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture
def app(tmp_path, monkeypatch):
    """Its games are seeded, and its searches are short and do not depend on the clock."""
    search = Searcher.search

    def short_search(self, game, limit=None, **options):
        nodes = min(NODES, (limit and limit.nodes) or NODES)
        return search(self, game, Limit(nodes=nodes), **options)

    monkeypatch.setattr(Searcher, "search", short_search)
    monkeypatch.setattr(_moves, "fresh_seed", lambda: 7)
    return create_app(tmp_path / "games")


@pytest.fixture
def site(app):
    return Site(app.state.store, app.state.jobs)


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
def page(browser, served):
    """The test fails if the page's code does, or if it asks any other site for anything."""
    context = browser.new_context(
        base_url=served.url, viewport={"width": 1280, "height": 720}, reduced_motion="reduce"
    )
    context.set_default_timeout(PATIENCE_MS)
    page, faults = context.new_page(), []

    def on_console(message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            faults.append(message.text)

    page.on("console", on_console)
    page.on("pageerror", faults.append)
    page.on("request", lambda sent: served.url in sent.url or faults.append(sent.url))
    page.on("response", lambda reply: reply.status < 500 or faults.append(reply.url))
    yield page
    context.close()
    assert not faults
