import json
import random
from pathlib import Path

import pytest
from jsonschema_rs import Draft202012Validator

from stockfinch.engine import Game, InputError, Ruleset
from stockfinch.engine.formats import _schema
from stockfinch.web.api._schemas import SCHEMAS, json_schema

PUBLISHED = Path(__file__).parents[2] / "docs" / "schemas"
VALIDATORS = {name: Draft202012Validator(json_schema(name)) for name in SCHEMAS}
TYPED = {
    "round": 2,
    "to_move": 1,
    "goals": ["eggs in wetland", "birds-in-forest", "Egg Sets", "total-birds"],
    "feeder": ["worm"],
    "players": [
        {"cubes": 4, "food": {"berry": 2}, "forest": ["mourning dove"]},
        {"cubes": 3, "hand": 2, "bonus": ["?"], "wetland": [{"bird": "King Rail", "eggs": 2}]},
    ],
}


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_published_schemas_are_current_and_explain_every_key(name):
    schema = json.loads((PUBLISHED / f"{name}.json").read_text(encoding="utf-8"))
    assert schema == json_schema(name), "run `make schemas`"
    for definition in schema["$defs"].values():
        assert all(key["description"] for key in definition.get("properties", {}).values())


def test_the_schemas_have_the_keys_that_the_engine_declares():
    tables = {n: s for n, s in json_schema("record")["$defs"].items() if "properties" in s}
    for name in tables.keys() - {"Supply", "Cache", "SpentNectar", "Actions", "Streams"}:
        declared = getattr(_schema, name, None) or getattr(_schema, f"{name}Data")
        assert tables[name]["properties"].keys() == declared.__annotations__.keys()
        assert set(tables[name].get("required", ())) == declared.__required_keys__


def documents_of(game):
    """Play it out, keen on birds. Every position and the record, whole and as seat 1 saw them."""
    chooser = random.Random(game.players)
    while moves := game.sensible_moves():
        game.push(chooser.choice([move for move in moves if move.startswith("play")] or moves))
    for each in (game, Game.from_record(game.record(1))):
        yield "record", each.record()
        yield "position", each.position()
        yield from (("position", at.position()) for at, _ in each.history())


def assert_valid(kind, document):
    VALIDATORS[kind].validate(document)
    VALIDATORS[f"{kind}-input"].validate(document)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_all_that_the_engine_writes_is_valid_as_output_and_as_input(players):
    for kind, document in documents_of(Game(players, seed=players, exclude=["tournament"])):
        assert_valid(kind, document)


@pytest.mark.parametrize(
    ("players", "rules"),
    [(5, {}), (3, {"nectar": False}), (2, {"nectar": False, "mat": "oceania"})],
)
def test_so_is_an_expansion_game_in_the_midst_of_its_powers(players, rules):
    game, tasks = Game(players, seed=1, expansions="all", exclude=["base-birds"], **rules), []
    for kind, document in documents_of(game):
        assert document["version"] == 2
        assert_valid(kind, document)
        tasks += document.get("pending", {}).get("tasks", [])
    assert any("phase" in task for task in tasks)
    assert len({task["bird"] for task in tasks if "bird" in task}) > 10


@pytest.mark.parametrize("bird", ["Black Drongo", "Purple Heron"])
def test_so_is_what_a_step_remembers(bird):
    habitat = Ruleset.of("asia").birds[bird].habitats[0]
    own = {"cubes": 4, "food": {"fish": 2}, "hand": ["Mallard"], habitat: [bird]}
    tray = ["Wood Duck", "Killdeer", "Barn Owl"]
    typed = TYPED | {"expansions": "asia", "tray": tray, "players": [own, {"cubes": 4}], "seed": 1}
    game, chooser, progress = Game.from_position(typed), random.Random(1), []
    for _ in range(10):
        line = game.copy()
        line.push(habitat)
        while line.turn == 1:
            line.push(chooser.choice(line.legal_moves()))
        for at, _ in line.history():
            assert_valid("position", position := at.position())
            tasks = position.get("pending", {}).get("tasks", [])
            progress += [task["progress"] for task in tasks if "progress" in task]
    assert progress


def test_typed_rules_are_valid_as_input():
    typed = TYPED | {"expansions": "all", "nectar": False}
    VALIDATORS["position-input"].validate(typed)
    assert_valid("position", Game.from_position(typed).position())


def test_a_typed_position_is_valid_only_as_input():
    VALIDATORS["position-input"].validate(TYPED)
    assert not VALIDATORS["position"].is_valid(TYPED)
    VALIDATORS["position"].validate(Game.from_position(TYPED).position())


@pytest.mark.parametrize(
    "fault",
    [
        {"round": 5},
        {"version": 3},
        {"seed": -1},
        {"nectar": "off"},
        {"trays": []},
        {"feeder": ["fish"] * 6},
        {"players": TYPED["players"][:1]},
        {"players": [{"cubes": 4, "forest": [{"eggs": 1}]}, {"cubes": 3}]},
    ],
    ids=str,
)
def test_the_schema_and_the_engine_refuse_alike(fault):
    assert not VALIDATORS["position-input"].is_valid(TYPED | fault)
    with pytest.raises(InputError):
        Game.from_position(TYPED | fault)
