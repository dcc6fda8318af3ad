"""Measure `stockfinch serve` against its targets, in real Chromium."""

import argparse
import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any

import psutil
from core_speed import show
from playwright.sync_api import Page, sync_playwright

from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher
from stockfinch.web.page._session import Seat, Segment, Session
from stockfinch.web.page._store import Store

MOST_CLICK_MS = 100
MOST_ADVICE_MS = 500
MOST_REASONS_MS = 1000
MOST_REVIEW_SECONDS = 30
MOST_MB = 500
PATIENCE_MS = 180_000
QUIET_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]

# Milliseconds from a click until the frame that shows its result has been drawn.
TIMED_CLICK = """async ([target, result]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const started = performance.now();
  document.querySelector(target).click();
  do await frame(); while (!document.querySelector(result));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - started;
}"""
ANSWERED = "main:not([aria-busy])"


class Server:
    def __init__(self, folder: Path, process: subprocess.Popen[str]) -> None:
        assert process.stdout is not None
        self.url = process.stdout.readline().split()[-1]
        self.process = psutil.Process(process.pid)
        self._store = Store(folder)

    def add(self, game: Game, *, people: int = 1) -> str:
        roles = (Seat(f"Seat {n + 1}", "person" if n < people else "bot") for n in range(5))
        seats = tuple(roles)[: game.players]
        return self._store.add(Session("play", "Benchmark", seats, (Segment(game),)))

    def advice(self, game_id: str, seconds: float) -> Any:
        """A stream whose search runs until it is closed."""
        body = json.dumps({"seconds": seconds}).encode()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        return direct.open(f"{self.url}page/games/{game_id}/advice", body)


@contextlib.contextmanager
def serving() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--no-browser", "--port", "0", "--data", folder]
        command = [sys.executable, "-m", "stockfinch.cli", "serve", *options]
        env = os.environ | {"XDG_DATA_HOME": folder}  # or a review kept earlier would be timed
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
            try:
                yield Server(Path(folder), process)
            finally:
                process.terminate()


def finished_game(players: int) -> Game:
    game, searcher = Game(players, seed=1), Searcher()
    while not game.is_over:
        game.push(searcher.search(game, Limit(nodes=1)).best)
    return game


def start_of_round(game: Game, number: int) -> Game:
    """Seat 1's first turn in that round."""
    places = ((at.round, at.to_move, at.task and at.task.name) for at, _ in game.history())
    return game.truncated(list(places).index((number, 1, "action")))


def click_times(page: Page, count: int, *, with_hint: bool) -> tuple[list[float], list[float]]:
    """How long each move and take-back took to show, and each first advice."""
    clicks, hints = [], []
    for _ in range(count):
        if with_hint:
            hints.append(page.evaluate(TIMED_CLICK, ['[data-key="Hint"]', ".lines li"]))
        for target in ('.row-heading[data-token="forest"]', '[data-key="Take back"]'):
            clicks.append(page.evaluate(TIMED_CLICK, [target, ANSWERED]))
    return clicks, hints


def measure_clicks(server: Server, page: Page, game: Game, count: int) -> None:
    page.goto(f"{server.url}#/game/{server.add(game)}")
    page.locator(".row-heading.lit").first.wait_for()
    idle, _ = click_times(page, count, with_hint=False)
    # An early position, whose search cannot end by seeing the whole game.
    with server.advice(server.add(Game(seed=1)), 60):
        busy, hints = click_times(page, count, with_hint=True)
    ratio = median(busy) / median(idle)
    figure = f"median {median(busy):.0f} ms ({ratio:.1f} times idle), slowest {max(busy):.0f} ms"
    show("click while thinking", figure, f"{MOST_CLICK_MS} ms", max(busy) <= MOST_CLICK_MS)
    figure = f"median {median(hints):.0f} ms, slowest {max(hints):.0f} ms"
    show("first advice", figure, f"{MOST_ADVICE_MS} ms", max(hints) <= MOST_ADVICE_MS)


def measure_reasons(server: Server, page: Page, games: Iterable[Game]) -> None:
    """From a press on Why, once the advice is complete, until the sentences show."""
    times = []
    for game in games:
        page.goto("about:blank")
        page.goto(f"{server.url}#/game/{server.add(game)}")
        page.locator('[data-key="Hint"]').click()
        page.locator('.advice[aria-busy="false"]').wait_for()
        # The best line has the runner-up's reasons, so it is left out.
        for line in range(2, page.locator(".lines li").count() + 1):
            own = f".lines li:nth-child({line})"
            times.append(page.evaluate(TIMED_CLICK, [f"{own} .line", f"{own} .reasons"]))
    figure = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms of {len(times)}"
    show("reasons after the advice", figure, f"{MOST_REASONS_MS} ms", max(times) <= MOST_REASONS_MS)


def measure_review(server: Server, page: Page, game: Game) -> None:
    saved = server.add(game, people=game.players)
    started = time.perf_counter()
    page.goto(f"{server.url}#/review/{saved}")
    page.locator(".review .figure").first.wait_for()
    seconds = time.perf_counter() - started
    label, target = f"review of all {game.players} seats", f"{MOST_REVIEW_SECONDS} s"
    show(label, f"{seconds:.1f} s", target, seconds <= MOST_REVIEW_SECONDS)


def measure_memory(server: Server, game: Game, count: int, seconds: float) -> None:
    """The server's peak size while every game is searched at once."""
    together = threading.Barrier(count)

    def think(game_id: str) -> None:
        with server.advice(game_id, seconds) as stream:
            together.wait(60)
            if not json.loads(stream.readlines()[-1])["done"]:
                raise RuntimeError("a search was cut short")

    peak = server.process.memory_info().rss
    with ThreadPoolExecutor(count) as pool:
        searches = [pool.submit(think, server.add(game)) for _ in range(count)]
        while not all(search.done() for search in searches):
            peak = max(peak, server.process.memory_info().rss)
            time.sleep(0.05)
    for search in searches:
        search.result()
    megabytes = peak / 2**20
    show(f"{count} games searching", f"{megabytes:.0f} MB", f"{MOST_MB} MB", megabytes < MOST_MB)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chromium", default=shutil.which("chromium"), metavar="PATH")
    parser.add_argument("--clicks", type=int, default=20, help="moves to time, each taken back")
    parser.add_argument("--games", type=int, default=20, help="open at once")
    parser.add_argument("--search-time", type=float, default=30, help="in each of those, seconds")
    parser.add_argument(
        "--review", type=int, nargs="*", default=[2, 5], choices=range(2, 6), metavar="PLAYERS"
    )
    given = parser.parse_args()
    if not given.chromium:
        parser.error("chromium is not on PATH; give --chromium")
    if min(given.clicks, given.games, given.search_time) <= 0:
        parser.error("--clicks, --games and --search-time must be above 0")

    whole = finished_game(5)
    late = start_of_round(whole, 4)  # where the table is full and the saved file long
    with serving() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=given.chromium, args=QUIET_FLAGS)
        page = browser.new_page(viewport={"width": 1440, "height": 860})
        page.set_default_timeout(PATIENCE_MS)
        measure_clicks(server, page, late, given.clicks)
        openings = [Game(seed=1), Game(5, seed=1, expansions="all")]
        measure_reasons(server, page, [*openings, start_of_round(whole, 2), late])
        for players in given.review:
            measure_review(server, page, finished_game(players))
        browser.close()
        measure_memory(server, late, given.games, given.search_time)


if __name__ == "__main__":
    main()
