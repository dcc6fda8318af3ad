import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from review_games import last_turns

from stockfinch.engine import BIRDS, Game, Ruleset, bonus_text, parse_move
from stockfinch.search import Limit, Searcher
from stockfinch.web._guards import Access, Guards
from stockfinch.web.api import _models as _api_models
from stockfinch.web.api import _routes as _api

POSITION = last_turns().position()


@pytest.fixture
def api():
    app = FastAPI()
    _api.add_api(app)
    return TestClient(Guards(app, Access()), base_url="http://localhost/api/v1")


def post(api, route, **body):
    reply = api.post(route, json=body)
    assert reply.status_code == 200, reply.text
    return reply.json()


def test_an_opening_is_averaged_over_what_a_typed_setup_leaves_out(api):
    own = {key: Game(seed=1).position()["players"][0][key] for key in ("hand", "bonus")}
    typed = {"pending": {"setup": True}, "players": [own, {}]}
    for position, is_open in ((typed, True), (typed | {"first_player": 1}, False)):
        game, limit = Game.from_position(position), Limit(nodes=1)
        line = Searcher().search(game, limit, any_first_player=is_open).lines[0]
        found = post(api, "analyze", position=position, nodes=1, multipv=1)
        assert (found["seat"], found["moves"][0]["margin"]) == (1, line.margin)
        assert found["moves"][0]["text"].startswith("Keep ")


def test_a_whole_game_from_positions_alone_is_the_engines_own_game(api):
    game, state = Game(seed=4), post(api, "new", seed=4)
    while state["legal"]["status"] != "over":
        assert state["legal"]["moves"] == game.legal_moves()
        move = state["legal"]["sensible"][-1]
        game.push(move)
        state = post(api, "apply", position=state["position"], moves=[move])
    assert state["position"] == game.position()
    assert state["score"]["winners"] == list(game.score().winners)


@pytest.mark.parametrize(
    "rules",
    [{}, {"expansions": "all"}, {"expansions": ["oceania"], "nectar": False, "mat": "oceania"}],
)
def test_a_game_has_the_rules_asked_for_and_scores_nectar_only_with_it(api, rules):
    state, game = post(api, "new", seed=1, **rules), Game(seed=1, **rules)
    categories = {*game.ruleset.categories}
    assert state["position"] == game.position()
    assert state["score"]["players"][0].keys() == {*categories, "total"}
    [line] = post(api, "analyze", position=state["position"], nodes=1, multipv=1)["moves"]
    assert line["categories"].keys() == categories
    assert ("nectar" in categories) == (rules == {"expansions": "all"})


def test_without_a_seed_the_caller_supplies_chance(api):
    start = post(api, "new", players=3, exclude=["tournament"])
    assert start["legal"]["status"] == "chance"
    assert sum(start["legal"]["odds"].values()) == pytest.approx(1)
    after = post(api, "apply", record=start["record"], moves=["goal:total-birds"])
    assert after["position"]["goals"] == ["total-birds"]
    assert "Killdeer" in after["position"]["excluded"]


def test_legal_moves_come_with_words(api):
    answer = post(api, "legal", position=POSITION, moves=["forest"])
    assert (answer["status"], answer["seat"], answer["kind"]) == ("decision", 1, "die")
    assert [option["token"] for option in answer["options"]] == answer["moves"]
    assert all(option["label"] for option in answer["options"])


def test_a_seat_is_sent_nothing_that_it_may_not_know(api):
    game = Game(seed=1)
    answer = post(api, "apply", record=game.record(), seat=2)
    rival, text = game.position()["players"][0], json.dumps(answer).lower().replace("-", " ")
    assert not [card for card in rival["hand"] + rival["bonus"] if card.lower() in text]
    assert "seed" not in {*answer["position"], *answer["record"]}
    assert answer["legal"] is None


def test_analysis_finds_the_win_and_repeats_itself(api):
    first, again = (post(api, "analyze", position=POSITION, nodes=200) for _ in range(2))
    assert parse_move(first["bestmove"]).card == "Golden Eagle"
    assert "Golden Eagle" in first["moves"][0]["text"]
    assert first["moves"] == again["moves"]
    only = post(api, "analyze", position=POSITION, movetime=10, searchmoves=["forest"])
    assert [line["move"] for line in only["moves"]] == ["forest"]


def test_a_search_by_nodes_is_cut_off_too(api, monkeypatch):
    class EndlessSearcher(Searcher):
        def search(self, game, limit, *, stop, **options):
            assert stop.wait(30)
            return super().search(game, limit, stop=stop, **options)

    monkeypatch.setattr(_api, "Searcher", EndlessSearcher)
    monkeypatch.setattr(_api_models, "MAX_MOVETIME_MS", 10)
    assert post(api, "analyze", position=POSITION, nodes=100_000)["nodes"] < 100_000


def test_a_busy_server_says_so_without_waiting_and_recovers(api, monkeypatch):
    started, finish = threading.Semaphore(0), threading.Event()

    class SlowSearcher(Searcher):
        def search(self, *arguments, **options):
            started.release()
            finish.wait(30)
            return super().search(*arguments, **options)

    monkeypatch.setattr(_api, "Searcher", SlowSearcher)
    body = {"position": POSITION, "nodes": 1}
    with ThreadPoolExecutor() as pool:
        running = [pool.submit(post, api, "analyze", **body) for _ in range(_api.MAX_SEARCHES)]
        assert all(started.acquire(timeout=30) for _ in running)
        refused = api.post("analyze", json=body)
        post(api, "legal", position=POSITION)
        finish.set()
    assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
    assert all(search.result()["bestmove"] for search in running)
    post(api, "analyze", **body)


def test_refused_searches_give_their_place_back(api):
    for _ in range(_api.MAX_SEARCHES + 1):
        assert api.post("analyze", json={"position": Game().position()}).status_code == 400


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("legal", {}, "either a position or a record"),
        (
            "legal",
            {"position": {**POSITION, "tray": ["Kildeer"]}},
            r"position: tray\[1\].*Killdeer",
        ),
        ("legal", {"position": POSITION, "move": "forest"}, "unknown key 'move'"),
        ("apply", {"position": POSITION, "moves": ["forest", "wetland"]}, r"moves\[2\]: "),
        ("apply", {"position": POSITION, "moves": [1]}, r"moves\[1\]: .*string"),
        ("apply", {"position": POSITION, "seat": 3}, "seat: 3 is out of range"),
        ("analyze", {"position": POSITION, "nodes": 10**9}, "nodes: .* 100000"),
        ("analyze", {"position": POSITION, "movetime": 60_000}, "movetime: .* 5000"),
        ("analyze", {"position": Game().position()}, "chance is due"),
        ("new", {"exclude": ["Kea"]}, "expansion"),
        ("new", {"expansions": ["asai"]}, "did you mean asia"),
        ("new", {"expansions": 3}, "expected a list of expansions"),
        ("new", {"expansions": "all", "nectar": "off"}, "nectar: .*boolean"),
        ("new", {"expansions": "all", "mat": "base"}, "nectar needs the Oceania mat"),
        ("new", '{"players": 2', "the body is not valid JSON"),
        ("new", '{"\\ud800": 2}', "string|unknown key"),
        ("new", "players = 2", "must be a JSON object"),
        ("new", '{"a":' * 5000, "nested deeper"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_refused_with_its_cause(api, route, body, cause):
    reply = api.post(route, content=body if isinstance(body, str) else json.dumps(body))
    assert reply.status_code == 400
    assert re.search(cause, reply.json()["error"])


def test_an_oversized_body_is_refused(api):
    reply = api.post("new", content=b"{" + b" " * 2**20 + b"}")
    assert reply.status_code == 413
    assert "1 MB" in reply.json()["error"]


def test_cards(api):
    cards = api.get("cards").json()
    assert [bird["name"] for bird in cards["birds"]] == list(BIRDS)
    assert (len(cards["bonus_cards"]), len(cards["goals"])) == (26, 16)
    wren = next(bird for bird in cards["birds"] if bird["name"] == "Bewick's Wren")
    assert (wren["token"], wren["power_colour"]) == ("bewicks-wren", "brown")
    assert not {"set", "beak"} & wren.keys()


def test_the_cards_of_a_ruleset(api):
    ruleset = Ruleset.of("all", nectar=False)
    cards = api.get("cards?expansions=european,asia&expansions=oceania&nectar=false").json()
    assert {bird["name"]: bird["set"] for bird in cards["birds"]} == {
        name: bird.set for name, bird in ruleset.birds.items()
    }
    assert [card["text"] for card in cards["bonus_cards"]] == [
        bonus_text(name, ruleset) for name in ruleset.bonus_cards
    ]
    assert [goal["name"] for goal in cards["goals"]] == list(ruleset.goals)
    assert cards["presets"]["base-birds"] == list(BIRDS)
    refused = api.get("cards?nectar=true")
    assert (refused.status_code, "add oceania" in refused.json()["error"]) == (400, True)


def test_the_openapi_page_needs_nothing_from_elsewhere(api):
    page = api.get("docs").text
    links = re.findall(r"""(?:src=|href=|url: )["']([^"']+)""", page)
    assert len(links) == 4
    assert all(link.startswith("/api/v1/") for link in links)
    assert all(api.get(link.removeprefix("/api/v1/")).status_code == 200 for link in links)
