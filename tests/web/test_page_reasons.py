"""Reasons, intervals and the table's reading, through the page's routes."""

import json

import pytest
from page_site import RULES, at_a_table, lively_game, messages, own_turn_in
from review_games import last_turns, wasted_last_turn

from stockfinch.coach.reasons import _explain
from stockfinch.engine import Game
from stockfinch.web.page import _reasons

TICKET = "0123456789abcdef"
SHARED = ("person", "person")
DEAL = {
    "players": 3,
    "hand": ["Mallard", "Barn Owl", "Anhinga", "Killdeer", "Blue Jay"],
    "bonus": ["Forester", "Anatomist"],
}


@pytest.fixture(autouse=True)
def short_replays(monkeypatch):
    monkeypatch.setattr(_explain, "_MOST_GAMES", 4)
    monkeypatch.setattr(_explain, "_FEWEST_GAMES", 4)


def advised(client, path, ticket=TICKET, **body):
    reply = client.post(path, json={"seconds": 1, "ticket": ticket, **body})
    return messages(reply)[-1]["lines"]


def reasons_for(client, line, ticket=TICKET):
    return messages(client.post("/reasons", json={"ticket": ticket, "line": line}))[-1]


def assert_agreement(client, lines, index):
    line, reasons = lines[index], reasons_for(client, index)
    is_best = line["rank"] == 1
    best, other = (line, lines[line["gap"]["against"]])[:: 1 if is_best else -1]
    gap = pytest.approx(best["margin"] - other["margin"])
    assert (reasons["best"], reasons["other"]) == (best["text"], other["text"])
    assert line["gap"]["points"] * (1 if is_best else -1) == gap
    assert reasons["gap"] == {"points": gap, "error": line["gap"]["error"]}
    assert sum(part["points"] for part in reasons["parts"]) == gap
    assert reasons["text"].startswith("Too close") == other["gap"]["close"]


@pytest.mark.parametrize("rules", RULES)
def test_each_lines_reasons_add_up_to_the_gap_that_it_shows(client, site, rules):
    saved = site.add(lively_game(2, 4, own_turn_in(4), **RULES[rules]))
    lines = advised(client, f"/games/{saved}/advice")
    assert len(lines) > 1
    for index in range(len(lines)):
        assert_agreement(client, lines, index)


def test_an_opening_and_a_played_turn_have_reasons(client, site):
    assert_agreement(client, advised(client, "/opening", **DEAL), 7)
    saved = site.add(wasted_last_turn(), *SHARED, mode="analysis")
    lines = advised(client, f"/games/{saved}/advice", at=0)
    assert_agreement(client, lines, [line["played"] for line in lines].index(True))


def test_reasons_are_of_their_own_search_and_of_no_other(client, site, monkeypatch):
    monkeypatch.setattr(_reasons, "_MOST_KEPT", 2)
    tickets = [TICKET + str(n) for n in range(3)]
    games = last_turns(), last_turns(), last_turns("wetland")
    for ticket, game in zip(tickets, games, strict=True):
        advised(client, f"/games/{site.add(game, *SHARED, mode='analysis')}/advice", ticket)
    assert reasons_for(client, 0, tickets[1])["best"].startswith("Play Golden Eagle")
    assert reasons_for(client, 0, tickets[2])["best"].startswith("Draw")
    assert reasons_for(client, 9, tickets[2])["error"] == "this advice has no line 9"
    forgotten = client.post("/reasons", json={"ticket": tickets[0], "line": 0})
    assert forgotten.json()["error"] == "the server no longer has this advice"


def reviewed_mistake(client, saved, **look):
    review = messages(client.post(f"/games/{saved}/review", json={"seats": [1], **look}))[-1]
    return {"at": 0, "mistake": review["decisions"][0]["graded"], **look}


def test_a_reviewed_mistake_has_reasons(client, site):
    saved = site.add(wasted_last_turn(), *SHARED, mode="analysis")
    body, path = reviewed_mistake(client, saved), f"/games/{saved}/reasons"
    [reasons] = messages(client.post(path, json=body))
    assert reasons["other"].startswith("Gain food")
    assert (reasons["parts"][0]["label"], reasons["parts"][0]["points"]) == ("Golden Eagle", 8)

    mistake = body["mistake"]
    swapped = mistake | {"best": mistake["played"], "played": mistake["best"]}
    [doubt] = messages(client.post(path, json=body | {"mistake": swapped}))
    assert "ranks the played turn first" in doubt["note"]
    assert "ranks the played turn first" not in reasons["note"]
    # Neither of these is the best, and the eagle must not take the place of one.
    other = mistake["best"] | {"pv": ["wetland", "draw:killdeer"]}
    [pair] = messages(client.post(path, json=body | {"mistake": mistake | {"best": other}}))
    assert sorted(pair[key][:4] for key in ("best", "other")) == ["Draw", "Gain"]
    [refused] = messages(client.post(path, json=body | {"at": 2}))
    assert refused["error"] == "the game has no such decision"


@pytest.mark.parametrize("roles", [("person", "bot"), SHARED])
def test_no_answer_depends_on_a_hidden_card(client, site, roles):
    sent = []
    for seed, (bird, bonus) in enumerate([("Mallard", "Falconer"), ("Osprey", "Forester")]):
        game = last_turns(rival_hand=[bird], rival_bonus=[bonus]).sample_world(seed)
        path = f"/games/{site.add(game, *roles)}"
        own = [advised(client, f"{path}/advice", seat=1), reasons_for(client, 1)]
        for move in ("forest", "die:seed"):
            game.push(move)
        # The rival is to move now, and the reading must still be the viewer's.
        saved = site.add(game, *roles)
        body = reviewed_mistake(client, saved, seat=1)
        own += messages(client.post(f"/games/{saved}/reasons", json=body))
        for place in ({}, {"at": 0}, {"at": 2}, {"at": 0, "branch": [["grassland"]]}):
            own.append(client.post(f"/games/{saved}/reading", json=place | {"seat": 1}).json())
            assert own[-1]["seat"] == 1
        sent.append(own)
    assert sent[0] == sent[1]
    assert "Golden Eagle" in json.dumps(sent[0][1])


def test_a_shared_screen_reads_for_whoever_has_it(client, site):
    path = f"/games/{site.add(last_turns().sample_world(1), *SHARED)}/reading"
    assert client.post(path, json={}).status_code == 403
    first, second = (client.post(path, json={"seat": seat}).json() for seat in (1, 2))
    assert [hunt["bird"] for hunt in first["hunts"]] == ["Golden Eagle"]
    assert second["hunts"] == []
    for reading, unseen, own in (
        (first, "Mallard", "Golden Eagle"),
        (second, "Golden Eagle", "Mallard"),
    ):
        assert {unseen, own}.intersection(reading["unseen"]["birds"]) == {unseen}
    assert client.post(path, json={"seat": 1, "revision": 5}).status_code == 409


def test_a_real_table_is_read_for_the_known_seat_at_any_time(client, site):
    rivals_turn = at_a_table(3, 4, lambda game: (game.round, game.to_move) == (2, 2))
    for game, *roles in (rivals_turn, (Game(), "opponent", "person")):
        saved = site.add(game, *roles, mode="table")
        reading = client.post(f"/games/{saved}/reading", json={}).json()
        assert reading["seat"] == roles.index("person") + 1


def test_an_opening_is_read_with_no_feeder(client):
    reading = client.post("/opening/reading", json=DEAL).json()
    hunts = {hunt["bird"]: hunt for hunt in reading["hunts"]}
    assert (hunts["Anhinga"]["now"], hunts["Anhinga"]["by_dice"][0]) == ("", "17%")
    assert hunts["Barn Owl"]["now"] == ""
    assert "Forester" not in reading["unseen"]["bonus_cards"]
