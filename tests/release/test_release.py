"""What the first release wrote still opens, and what it did is still done.

That release, commit 15a29e7, wrote all of version1/. Nothing there may be written again.
"""

import csv
import json
import runpy
import shutil
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from terminal_runs import run

from stockfinch.engine import Game
from stockfinch.search import Searcher
from stockfinch.web._app import create_app

HERE = Path(__file__).parent
FILES = HERE / "version1"
RELEASED = json.loads((FILES / "fingerprint.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def fingerprint():
    take = runpy.run_path(str(HERE / "fingerprint.py"))["fingerprint"]
    return take(len(RELEASED["games"]), FILES / "small.net")


@pytest.mark.parametrize("part", RELEASED)
def test_games_and_numbers_are_the_releases(fingerprint, part):
    assert fingerprint[part] == RELEASED[part]


def test_a_net_gives_the_same_opinion():
    game = Game.read(HERE.parents[1] / "examples" / "position.toml")
    opinion = Searcher(net=FILES / "small.net").evaluate(game, 1)
    expected = pytest.approx((0.30233, -3.05387, 52.10836), abs=1e-4)
    assert (opinion.win, opinion.margin, opinion.score) == expected


def test_a_terminal_game_resumes_with_its_seats_and_its_answers(tmp_path):
    file = Path(shutil.copy(FILES / "terminal-game.json", tmp_path))
    moves = Game.read(file).moves
    result = run("play", "--resume", file, typed=["undo", "quit"])
    assert (result.status, "Blue" in result.out) == (0, True)
    assert (len(moves), Game.read(file).moves) == (191, moves[:190])


@pytest.mark.parametrize(
    ("mode", "parts"), [("play", [124]), ("table", [118, 32, 20]), ("analysis", [0])]
)
def test_a_browser_game_opens_whole(tmp_path, mode, parts):
    file = Path(shutil.copy(FILES / f"browser-{mode}.json", tmp_path / "0123456789.json"))
    saved = json.loads(file.read_text("utf-8"))
    app = create_app(tmp_path)
    with TestClient(app, base_url="http://localhost/page") as client:
        [listed] = client.get("/games").json()
        assert (listed["title"], listed["mode"]) == (saved["page"]["title"], mode)
        assert client.get("/games/0123456789").status_code == 200
    session = app.state.store.get("0123456789")
    assert [len(segment.game.moves) for segment in session.segments] == parts
    assert session.names == [seat["name"] for seat in saved["page"]["seats"]]


def test_a_tournament_gives_the_same_standings_and_can_be_extended(tmp_path):
    folder = shutil.copytree(FILES / "tournament", tmp_path / "tournament")
    match = ("tournament", "greedy", "random", "--jobs", 1, "--out", folder)
    released_games = (folder / "games.jsonl").read_bytes()

    assert run(*match, "--games", 4).status == 0
    for now, released in zip(standings(folder), standings(FILES / "tournament"), strict=True):
        assert released.items() <= now.items()

    assert run(*match, "--games", 6).status == 0
    games = (folder / "games.jsonl").read_bytes()
    assert (games.startswith(released_games), games.count(b"\n")) == (True, 6)


def standings(folder):
    return list(csv.DictReader((folder / "standings.csv").read_text("utf-8-sig").splitlines()))
