"""Advice and second tries, through the page's routes."""

from page_site import messages
from review_games import last_turns, wasted_last_turn

from stockfinch.engine import Game
from stockfinch.search import Searcher

DEAL = {
    "players": 3,
    "hand": ["Mallard", "Barn Swallow", "Wood Duck", "Killdeer", "Blue Jay"],
    "bonus": ["Forester", "Anatomist"],
    "seconds": 1,
}


def test_the_played_line_is_the_turn_that_was_played(client, site):
    saved = site.add(last_turns("forest", "die:fruit"), "person", "person", mode="analysis")
    advice = messages(client.post(f"/games/{saved}/advice", json={"at": 0, "seconds": 1}))[-1]
    [played] = [line for line in advice["lines"] if line["played"]]
    assert (played["text"], played["moves"]) == ("Gain food: take a fruit", ["forest", "die:fruit"])


def test_an_opening_is_not_searched_on_one_hidden_table(client, monkeypatch):
    decide, asked = Searcher._decide, []

    def note(self, game, limit, request, *others):
        position = game.position()
        known = [position[key] for key in ("goals", "feeder", "tray", "first_player")]
        asked.append((*known, request.any_first_player))
        return decide(self, game, limit, request, *others)

    monkeypatch.setattr(Searcher, "_decide", note)
    assert len(messages(client.post("/opening", json=DEAL))[-1]["lines"]) == 8
    assert asked[-1] == ([], [], [], 1, True)
    messages(client.post("/opening", json=DEAL | {"tray": ["Osprey"], "place": 2}))
    assert asked[-1] == ([], [], ["Osprey"], 3, False)


def test_a_setup_with_no_table_gets_advice_on_the_board(client):
    own = {key: DEAL[key] for key in ("hand", "bonus")}
    position = {"pending": {"setup": True}, "players": [own, {}]}
    saved = client.post("/import", params={"name": "a"}, json=position).json()["id"]
    assert client.post(f"/games/{saved}/board", json={}).json()["question"]["has_advice"]
    [best, *_] = messages(client.post(f"/games/{saved}/advice", json={"seconds": 1}))[-1]["lines"]
    assert (best["text"][:4], best["moves"]) == ("Keep", [])


def test_a_try_that_differs_only_in_a_number_is_not_the_same_try(client, site):
    position = last_turns().position()
    position["players"][0]["wetland"] = ["Ruby-Throated Hummingbird"]
    game = Game.from_position(position)
    for move in ("wetland", "draw:killdeer"):
        game.push(move)
    at = len(game.moves)
    game.push("start:2")
    saved = site.add(game, "person", "person", mode="analysis")
    mistake = graded_mistake(client, site)
    mistake |= {"moves": ["start:2"], "best": mistake["best"] | {"pv": ["start:1"]}}
    for move, kind in (("start:2", "played"), ("start:1", "best")):
        body = {"at": at, "mistake": mistake, "moves": [move]}
        assert messages(client.post(f"/games/{saved}/attempt", json=body))[-1]["kind"] == kind


def graded_mistake(client, site):
    saved = site.add(wasted_last_turn(), "person", "person", mode="analysis")
    review = messages(client.post(f"/games/{saved}/review", json={"seats": [1]}))[-1]
    return review["decisions"][0]["graded"]
