import json
import random
from pathlib import Path

import pytest
from jsonschema_rs import Draft202012Validator

from stockfinch.engine import Game, InputError, _schema
from stockfinch.web._api_schemas import SCHEMAS, json_schema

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
    for name in tables.keys() - {"Supply", "Streams"}:
        declared = getattr(_schema, name, None) or getattr(_schema, f"{name}Data")
        assert tables[name]["properties"].keys() == declared.__annotations__.keys()
        assert set(tables[name].get("required", ())) == declared.__required_keys__


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_all_that_the_engine_writes_is_valid_as_output_and_as_input(players):
    game, chooser = Game(players, seed=players, exclude=["tournament"]), random.Random(players)
    while not game.is_over:
        game.push(chooser.choice(game.sensible_moves()))
    masked = Game.from_record(game.record(1))
    documents = [("record", game.record()), ("record", masked.record())]
    documents += [("position", game.position())]
    documents += [
        ("position", at.position()) for each in (game, masked) for at, _ in each.history()
    ]
    for kind, document in documents:
        VALIDATORS[kind].validate(document)
        VALIDATORS[f"{kind}-input"].validate(document)


def test_a_typed_position_is_valid_only_as_input():
    VALIDATORS["position-input"].validate(TYPED)
    assert not VALIDATORS["position"].is_valid(TYPED)
    VALIDATORS["position"].validate(Game.from_position(TYPED).position())


@pytest.mark.parametrize(
    "fault",
    [
        {"round": 5},
        {"version": 2},
        {"seed": -1},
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
