"""``/narrate`` and ``/review``, and the protocol's ``narrate`` and ``cards`` beside them."""

import dataclasses
import json
import threading

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from played_games import turn_start
from review_games import wasted_last_turn

from stockfinch.engine import Game, narrate
from stockfinch.search import Limit, review_game
from stockfinch.uwi.server._session import Session
from stockfinch.uwi.server._stockfinch import StockfinchPlayer
from stockfinch.web.api import _models, _routes


@pytest.fixture(scope="module")
def api():
    app = FastAPI()
    _routes.add_api(app)
    return TestClient(app, base_url="http://localhost/api/v1")


def plain(value):
    return json.loads(json.dumps(value, default=dataclasses.asdict))


def uwi(game, line):
    replies = []
    session = Session(StockfinchPlayer(), replies.append)
    for command in (f"position json {json.dumps(game.record())}", line):
        session.execute(command.encode(), threading.Event())
    [(word, rest)] = (reply.split(maxsplit=1) for reply in replies)
    return rest if word == "error" else json.loads(rest)


@pytest.mark.parametrize("expansions", [None, "all"])
def test_a_seat_is_told_only_what_its_masked_record_holds(api, expansions):
    game = Game(3, seed=1, expansions=expansions)
    while game.round < 3:
        game.push(game.sensible_moves()[-1 if game.task.name == "action" else 0])
    told = api.post("narrate", json={"record": game.record(), "seat": 2}).json()
    assert told == {"turns": plain(narrate(Game.from_record(game.record(2)), 2))}
    assert told == uwi(game, "narrate seat 2")
    secret = game.position()["players"][0]["bonus"][0]
    assert secret not in str(told)
    assert secret in str(uwi(game, "narrate"))


def test_narration_takes_names_and_a_start(api):
    game, names = turn_start(), ["Ann", "<b>"]
    told = api.post("narrate", json={"record": game.record(), "names": names, "since": 60}).json()
    assert told["turns"] == plain(narrate(game, None, names, since=60))


@pytest.mark.parametrize("expansions", ["", "all"])
def test_the_protocol_has_the_same_cards(api, expansions):
    cards = api.get("cards", params={"expansions": expansions} if expansions else {}).json()
    assert uwi(Game(expansions=expansions or None), "cards") == cards


@pytest.mark.parametrize(
    ("line", "cause"),
    [("narrate 1", "narrate [seat N]"), ("narrate seat 3", "1 to 2"), ("cards all", "nothing")],
)
def test_the_protocol_refuses_other_forms(line, cause):
    assert cause in uwi(Game(), line)


def test_a_review_is_the_python_calls(api):
    game = wasted_last_turn()
    found = api.post("review", json={"record": game.record(), "seats": [1], "nodes": 30}).json()
    assert found == plain(review_game(game, [1], Limit(nodes=30)))
    assert found["complete"]
    assert found["mistakes"]


def test_a_review_is_cut_off_and_takes_a_search_slot(api, monkeypatch):
    body = {"record": turn_start().record(), "nodes": _models.MAX_NODES}
    monkeypatch.setattr(_models, "MAX_REVIEW_SECONDS", 0)
    assert api.post("review", json=body).json()["complete"] is False
    slots = api.app.routes[-1].app.state.searches
    with slots, slots:
        assert api.post("review", json=body).status_code == 503


@pytest.mark.parametrize(
    ("route", "keys"),
    [
        ("narrate", {"seat": 3}),
        ("narrate", {"names": ["Ann"]}),
        ("narrate", {"since": 999}),
        ("review", {"seats": [3]}),
        ("review", {"nodes": _models.MAX_NODES + 1}),
    ],
)
def test_a_bad_request_is_refused_by_name(api, route, keys):
    reply = api.post(route, json={"record": Game(seed=1).record(), **keys})
    assert reply.status_code == 400
    assert next(iter(keys)).rstrip("s") in reply.json()["error"]
