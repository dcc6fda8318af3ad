"""The folder of saved games, when it is shared, damaged or read-only."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
import unprivileged

from stockfinch.engine import Game, InputError
from stockfinch.engine.formats import _files
from stockfinch.web.page._refusals import StaleError
from stockfinch.web.page._store import Store

IN_A_READ_ONLY_FOLDER = """
import pathlib, sys
from fastapi.testclient import TestClient
from stockfinch.web._app import create_app
client = TestClient(create_app(pathlib.Path(sys.argv[1])), base_url="http://localhost/page")
reply = client.delete(f"/games/{sys.argv[2]}")
print(reply.status_code, reply.json()["error"], len(client.get("/games").json()))
"""


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "games"


def test_of_two_servers_only_one_takes_a_change_at_one_revision(site, folder):
    game_id, stores = site.add(Game(seed=1)), [site.store, Store(folder)]
    together = threading.Barrier(2)

    def change(store):
        session = replace(store.get(game_id), title=str(stores.index(store)))
        together.wait()
        try:
            return store.update(game_id, session).title
        except StaleError:
            return None

    with ThreadPoolExecutor(2) as threads:
        for _ in range(20):
            [title] = filter(None, threads.map(change, stores))
            assert [store.get(game_id).title for store in stores] == [title, title]
    assert site.store.get(game_id).revision == 20
    assert [path.stem for path in folder.iterdir()] == [game_id]


def test_a_game_too_long_to_reopen_is_not_saved(site, folder, monkeypatch):
    game_id = site.add(game := Game(seed=1))
    monkeypatch.setattr(_files, "MAX_RECORD_MOVES", len(game.moves))
    longer = game.copy()
    longer.push("pay:fish")
    with pytest.raises(InputError, match=r"cannot grow beyond \d+ moves"):
        site.store.update(game_id, site.store.get(game_id).with_game(longer))
    assert Store(folder).get(game_id).game.moves == game.moves


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_what_is_no_file_is_listed_with_its_fault(site, client, folder):
    game_id = site.add(Game(seed=1))
    (folder / f"{'a' * 10}.json").symlink_to("gone")
    (folder / f"{'b' * 10}.json").symlink_to(f"{'b' * 10}.json")
    (folder / f"{'c' * 10}.json").mkdir()
    listed = {game["id"]: "fault" in game for game in client.get("/games").json()}
    assert listed == {game_id: False, "a" * 10: True, "b" * 10: True, "c" * 10: True}
    assert [client.get(f"/games/{x * 10}").status_code for x in "abc"] == [400, 400, 400]
    assert [client.delete(f"/games/{x * 10}").status_code for x in "abc"] == [200, 200, 400]


def test_deleting_in_a_read_only_folder_says_why_it_failed(site, folder):
    game_id = site.add(Game(seed=1))
    folder.chmod(0o555)
    printed = unprivileged.python("-c", IN_A_READ_ONLY_FOLDER, folder, game_id).stdout
    assert printed == f"400 {folder / game_id}.json: cannot be deleted: Permission denied 1\n"
