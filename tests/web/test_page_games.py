"""Playing, saving and importing, through the page's routes."""

import json
import re

import pytest
from fastapi.testclient import TestClient
from page_site import lively_game, messages, own_turn_in
from review_games import last_turns

from stockfinch.engine import BIRDS, BONUS_CARDS, FOODS, Game
from stockfinch.engine._vocabulary import slug
from stockfinch.web._app import create_app
from stockfinch.web.page import _stream

PERSON, BOT = {"name": "A", "role": "person"}, {"name": "B", "role": "bot", "level": 1}


def move(client, game_id, *moves):
    revision = client.get(f"/games/{game_id}").json()["revision"]
    return client.post(f"/games/{game_id}/move", json={"revision": revision, "moves": moves})


def all_that_is_sent(client, game_id):
    path = f"/games/{game_id}"
    replies = [client.get(path + part) for part in ("", "/log", "/story", "/export")]
    for place in ({}, {"at": 0}, {"at": 0, "branch": [["forest"]]}):
        replies.append(client.post(f"{path}/board", json=place))
        replies.append(client.post(f"{path}/advice", json=place | {"seconds": 1}))
    replies.append(client.post(f"{path}/review", json={"seats": [1, 2]}))
    replies.append(move(client, game_id, "play:mallard:wetland"))
    # How often a search reports depends on the clock; its last word does not.
    return [reply.text.splitlines()[-1] for reply in replies]


@pytest.mark.parametrize("moves", [(), ("grassland",)])
def test_nothing_sent_depends_on_a_rivals_cards_or_the_seed(client, site, moves):
    sent = []
    for seed, (bird, bonus) in enumerate([("Mallard", "Falconer"), ("Osprey", "Forester")]):
        game = last_turns(rival_hand=[bird], rival_bonus=[bonus]).sample_world(seed)
        for token in moves:
            game.push(token)
        sent.append(all_that_is_sent(client, site.add(game)))
    assert sent[0] == sent[1]
    assert "Golden Eagle" in sent[0][0]


@pytest.mark.parametrize("round", [1, 4])
def test_no_secret_card_is_named_in_a_game_under_way(client, site, round):
    game = lively_game(4, 5, own_turn_in(round))
    whole, known = json.dumps(game.position()), json.dumps(game.record(1))
    secrets = [card for card in (*BIRDS, *BONUS_CARDS) if card in whole and slug(card) not in known]
    assert len(secrets) >= 3
    path = f"/games/{site.add(game)}"
    sent = "".join(client.get(path + part).text for part in ("", "/log", "/story", "/export"))
    assert not [card for card in secrets if card in sent or slug(card) in sent]
    assert not re.search(r'"seed":\d{4}|"streams"', sent)
    assert client.get(path, params={"seat": 2}).status_code == 403


def test_a_person_cannot_move_for_a_bot_or_see_its_question(client, site):
    saved = site.add(last_turns("grassland").sample_world(1))
    assert client.get(f"/games/{saved}").json()["question"] is None
    assert move(client, saved, "forest").json()["error"] == "Player 1 cannot move now"


def test_moves_are_made_all_or_none_and_only_on_the_latest_revision(client, site):
    start = last_turns().sample_world(1)
    saved = site.add(start)
    assert move(client, saved, "forest", "die:fish").status_code == 400
    assert site.game(saved) == start
    assert move(client, saved, "forest").status_code == 200
    late = client.post(f"/games/{saved}/move", json={"revision": 0, "moves": ["die:seed"]})
    assert late.status_code == 409


def test_taking_back_undoes_the_bots_replies_too(client, site):
    start = lively_game(2, 2, own_turn_in(1))
    saved = site.add(start)
    scene = move(client, saved, "grassland").json()
    assert scene["waits_for_bot"]
    [scene] = messages(client.post(f"/games/{saved}/bot", json={"revision": scene["revision"]}))
    assert scene["to_move"] == 1
    client.post(f"/games/{saved}/take-back", json={})
    assert site.game(saved) == start


def test_plain_payments_are_made_unasked_unless_everything_is_to_be_asked(client, site):
    position = last_turns().position() | {"seed": 1}
    position["players"][0]["food"] = {"rodent": 3, "fish": 2}
    for asks_all in (False, True):
        saved = site.add(Game.from_position(position))
        client.post(f"/games/{saved}/asking", json={"asks_all": asks_all})
        scene = move(client, saved, "play:golden-eagle:grassland").json()
        assert bool(scene["question"]) == asks_all


def test_a_game_outlives_its_server(client, site, tmp_path):
    saved = client.post("/games", json={"mode": "play", "seats": [PERSON, BOT]}).json()["id"]
    before = move(client, saved, "pay:fish").json()
    restarted = TestClient(create_app(tmp_path / "games"), base_url="http://localhost/page")
    assert restarted.get(f"/games/{saved}").json() == before
    assert Game.read(tmp_path / "games" / f"{saved}.json") == site.game(saved)


def test_an_unfinished_export_is_played_on_with_fresh_hidden_cards(client, site):
    game = lively_game(3, 1, own_turn_in(2))
    exported = client.get(f"/games/{site.add(game)}/export").content
    imported = client.post("/import", params={"name": "a"}, content=exported).json()["id"]
    assert site.game(imported).position(1)["players"][0] == game.position(1)["players"][0]
    assert "?" not in json.dumps(site.game(imported).position())
    assert move(client, imported, "forest").status_code == 200


def test_a_game_exported_after_a_bots_secret_opening_is_played_on(client, site):
    game = Game(seed=1, first_player=2)
    while game.to_move == 2:
        game.push(game.legal_moves()[0])
    exported = client.get(f"/games/{site.add(game)}/export").content
    imported = client.post("/import", params={"name": "a"}, content=exported).json()["id"]
    for _ in range(3):
        scene = client.get(f"/games/{imported}").json()
        if scene["waits_for_bot"]:
            client.post(f"/games/{imported}/bot", json={"revision": scene["revision"]})
        elif scene["in_setup"]:
            discard = f"discard:{scene['position']['players'][0]['bonus'][0]}"
            move(client, imported, *(f"pay:{food}" for food in FOODS), discard)
    assert not site.game(imported).in_setup


def test_a_terminal_game_keeps_its_names(client):
    saved = last_turns().record() | {"terminal": {"seats": [{"name": "Red"}, {"name": "Blue"}]}}
    imported = client.post("/import", params={"name": "a"}, json=saved).json()["id"]
    seats = client.get(f"/games/{imported}").json()["seats"]
    assert [seat["name"] for seat in seats] == ["Red", "Blue"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "saved game, version"),
        ({"mode": "duel"}, "saved game, mode"),
        ({"seats": [PERSON]}, "has 1 entries, but the game has 2 seats"),
        ({"seats": [PERSON, BOT | {"level": 9}]}, "level"),
        ({"causes": []}, "saved game, causes"),
        ({"title": 3}, "saved game, title"),
    ],
)
def test_a_damaged_save_is_refused_by_name(client, site, change, cause):
    document = client.get(f"/games/{site.add(last_turns())}/export").json()
    document["page"] |= change
    reply = client.post("/import", params={"name": "a"}, json=document)
    assert (reply.status_code, len(site.store.summaries())) == (400, 1)
    assert cause in reply.json()["error"]


def test_a_torn_file_is_listed_with_its_fault_beside_the_others(client, site, tmp_path):
    site.add(last_turns())
    (tmp_path / "games" / "0123456789.json").write_text('{"version"')
    faults = [game.get("fault") for game in client.get("/games").json()]
    assert sorted(map(bool, faults)) == [False, True]
    assert "0123456789.json: is not valid JSON" in client.get("/games/0123456789").text


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"mode": "play"}, "seats: field required"),
        ({"mode": "play", "seats": [PERSON]}, "players"),
        ({"mode": "table", "seats": [PERSON, BOT]}, "role"),
        ({"mode": "play", "seats": [PERSON] * 2, "exclude": ["Malard"]}, "Mallard"),
        ({"mode": "play", "seats": [PERSON] * 2, "goal_side": "\ud800"}, "goal_side"),
        ({"mode": "play", "seats": [PERSON] * 3, "position": last_turns().position()}, "2 seats"),
    ],
)
def test_a_bad_new_game_names_the_cause(client, body, cause):
    reply = client.post("/games", content=json.dumps(body))
    assert reply.status_code == 400
    assert cause in reply.json()["error"]


def test_a_busy_server_says_so(client, site, monkeypatch):
    monkeypatch.setattr(_stream, "MAX_JOBS", 0)
    reply = client.post(f"/games/{site.add(last_turns())}/advice", json={"seconds": 1})
    assert (reply.status_code, "busy" in reply.json()["error"]) == (503, True)
