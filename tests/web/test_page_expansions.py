"""Games with expansions, through the page's routes."""

import json

import pytest
from page_positions import GOALS, at_the_rounds_end, nectar_table
from page_site import messages

from stockfinch.engine import Game, Ruleset

SEATS = [{"name": "Al", "role": "person"}, {"name": "Bo", "role": "bot"}]
TABLE = ("person", "opponent")


def start(client, **settings):
    return client.post("/games", json={"mode": "play", "seats": SEATS, **settings})


def test_the_catalogue_has_each_rulesets_own_cards(client):
    facts = client.get("/catalogue").json()
    cards = [*facts["birds"], *facts["bonus"]]
    assert len(facts["rulesets"]) == 20
    for listed in facts["rulesets"]:
        ruleset = Ruleset.of(listed["expansions"], listed["nectar"], listed["mat"])
        assert [cards[n] for n in listed["cards"]] == [*ruleset.birds, *ruleset.bonus_cards]
        assert ("Anatomist" in listed["reprints"]) == ("asia" in ruleset.expansions)
    assert facts["cubes_after"]["no-goal"][1] == [8, 7, 7, 6]


def test_only_an_expansion_game_is_saved_under_the_newer_version(client, site):
    saved = [start(client, expansions=sets).json()["id"] for sets in ([], ["asia"])]
    base, asia = (json.loads((site.folder / f"{own}.json").read_bytes()) for own in saved)
    assert (base["version"], base["page"]["version"], asia["version"]) == (1, 1, 2)
    assert "expansions" not in base["start"]
    listed = {game["id"]: game.get("expansions") for game in client.get("/games").json()}
    assert [listed[own] for own in saved] == [None, ["asia"]]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"nectar": True}, "nectar needs the Oceania expansion"),
        ({"expansions": ["oceania"], "mat": "base"}, "nectar needs the Oceania mat"),
        ({"exclude": ["Kakapo"]}, "add oceania"),
    ],
)
def test_settings_that_do_not_go_together_start_no_game(client, settings, cause):
    assert cause in start(client, **settings).json()["error"]
    assert client.get("/games").json() == []


def test_a_correction_cannot_change_the_rules(client, site):
    game = Game(expansions="european")
    saved = site.add(game, *TABLE, mode="table")
    body = {"revision": 0, "position": game.position() | {"expansions": ["asia"]}}
    assert "cannot change" in client.post(f"/games/{saved}/correct", json=body).json()["error"]
    assert site.game(saved) == game


def test_a_file_whose_parts_have_different_rules_is_refused(client):
    document = Game(expansions="asia").record() | {"earlier": [Game().record()]}
    reply = client.post("/import", params={"name": "a"}, json=document)
    assert "the same expansions" in reply.json()["error"]


def test_a_card_of_another_set_is_refused_with_the_set_to_add(client, site):
    saved = site.add(Game(), *TABLE, mode="table")
    reply = client.post(f"/games/{saved}/why-not", json={"card": "Kea"})
    assert "add oceania" in reply.json()["reason"]


def test_a_rival_tucks_a_known_card_unseen_under_a_chosen_bird(client, site):
    game = nectar_table("forest", "skip", "die:fish", "skip", "skip")
    saved = site.add(game, "opponent", "person", mode="table")
    options = client.get(f"/games/{saved}").json()["question"]["options"]
    unseen = [option for option in options if option["bird"] == "?"]
    assert [option["target"] for option in unseen] == ["Common Blackbird", "Common Chaffinch"]
    body = {"revision": 0, "moves": [unseen[0]["token"]]}
    assert client.post(f"/games/{saved}/move", json=body).is_success


def test_a_decision_at_the_rounds_end_is_a_stop_and_is_graded(client, site):
    game = at_the_rounds_end()
    while game.round == 2 and game.to_move:
        game.push("skip" if game.task.name == "cache" else game.legal_moves()[-2:][0])
    saved = site.add(game, "person", "person", mode="analysis")
    assert "skip" in [stop["move"] for stop in client.get(f"/games/{saved}/story").json()["stops"]]
    review = messages(client.post(f"/games/{saved}/review", json={"seats": [1]}))[-1]
    worst = max(review["decisions"], key=lambda decision: decision["loss"])
    assert worst["asked"].startswith("Eurasian Magpie")
    assert "nectar" in worst["best"]["categories"]


def test_the_bonus_cards_listed_add_up_when_one_is_copied_twice(client, site):
    copiers = {"grassland": "Indian Vulture", "wetland": "Greater Adjutant"}
    mat = {row: [{"bird": bird, "copied_bonus": "Ecologist"}] for row, bird in copiers.items()}
    ended = {"cubes": 0, "goal_points": [0] * 4}
    players = [ended | mat | {"forest": ["Kea"]}, ended | {"bonus": ["Ecologist"]}]
    table = {"expansions": "all", "round": 4, "goals": GOALS, "players": players, "seed": 1}
    shown = client.get(f"/games/{site.add(Game.from_position(table))}").json()
    assert [own["points"] for own in shown["bonus"][0]] == [2, 2]
    assert shown["scores"][0]["bonus"] == 4


def test_names_come_only_in_a_known_language(client):
    assert client.get("/names/de").json()["Acorn Woodpecker"] == "Eichelspecht"
    assert "unknown language" in client.get("/names/birds").json()["error"]
