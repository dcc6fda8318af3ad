"""Positions as people type them: what is understood, and what is refused by name."""

import pytest
from situation import owning, perch, position, seat

from stockfinch.engine import BIRDS, PRESETS, Game, PositionError


def tasks(*items, **keys):
    return {"cubes": [7, 8], "pending": {"tasks": list(items)}, **keys}


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("bewicks wren", "Bewick's Wren"),
        ("BEWICK\u2019S_WREN", "Bewick's Wren"),
        ("  blue grey  gnatcatcher ", "Blue-Gray Gnatcatcher"),
        ("black\u2011necked\u00a0stilt", "Black-Necked Stilt"),
        ("Bobwhite", "Northern Bobwhite"),
        ("blue heron", "Great Blue Heron"),
    ],
)
def test_a_name_matches_however_it_is_typed(typed, printed):
    game = Game.from_position(position(seat(hand=[typed])))
    assert game.position()["players"][0]["hand"] == [printed]


def test_table_words_counts_and_bare_names_are_written_back_in_full():
    typed = seat("worm wheat cherry mouse", hand=2, bonus=1, wetland=["mallard"])
    written = Game.from_position(position(typed, feeder="Berry wheat/worm")).position()
    assert written["feeder"] == ["fruit", "invertebrate/seed"]
    assert written["players"][0] == {
        "cubes": 8,
        "food": {"invertebrate": 1, "seed": 1, "fish": 0, "fruit": 1, "rodent": 1},
        "hand": ["?", "?"],
        "bonus": ["?"],
        "seen": [],
        "goal_points": [],
        "forest": [],
        "grassland": [],
        "wetland": [perch("Mallard", eggs=0, cached=0, tucked=0)],
    }


def test_goals_and_bonus_cards_go_by_their_other_names():
    goals = ["sets of eggs", "Eggs in the forest", "wetland birds", "Bowl nests with eggs"]
    game = Game.from_position(position(seat(bonus=["Omnivore Specialist"]), goals=goals))
    assert game.position()["players"][0]["bonus"] == ["Omnivore Expert"]
    expected = ["egg-sets", "eggs-in-forest", "birds-in-wetland", "bowl-birds-with-eggs"]
    assert game.position()["goals"] == expected


def test_faults_that_do_not_depend_on_each_other_are_reported_together():
    first = seat(hand=["Malard", "Ospray"], forest=["Brant"])
    with pytest.raises(PositionError) as refusal:
        Game.from_position(position(first, {"food": {"fish": -1}}, feeder="fsh"))
    assert [line.partition(":")[0] for line in str(refusal.value).splitlines()] == [
        "feeder[1]",
        "players[1].forest[1]",
        "players[1].hand[1]",
        "players[1].hand[2]",
        "players[2].food.fish",
    ]


def test_the_first_player_follows_from_the_cubes():
    game = Game.from_position(position({}, {}, {}, cubes=[5, 5, 4]))
    assert game.position()["first_player"] == 3


@pytest.mark.parametrize(("preset", "size"), [("swift-start", 10), ("tournament", 4), ("arena", 5)])
def test_a_preset_leaves_its_birds_out_of_the_deck(preset, size):
    game = Game.from_position(position(excluded=[preset, "osprey"]))
    assert set(game.position()["excluded"]) == {"Osprey", *PRESETS[preset]}
    assert game.deck_size == len(BIRDS) - 3 - size - 1


@pytest.mark.parametrize(
    ("player", "table", "message"),
    [
        ({"hand": ["Malard"]}, {}, "players[1].hand[1]: unknown bird 'Malard'; did you mean Mall"),
        ({"hand": ["Audouin's Gull"]}, {}, "Audouin's Gull is from the European expansion"),
        ({"hand": ["Forester"]}, {}, "Forester is a bonus card, not a bird"),
        ({"hand": ["Raven"]}, {}, "'Raven' could be any of Chihuahuan Raven, Common Raven"),
        ({"hand": ["Phoebe"]}, {}, "'Phoebe' could be any of Eastern Phoebe, Say's Phoebe"),
        ({"hnad": []}, {}, "players[1]: unknown key 'hnad'; did you mean hand?"),
        ({}, {"trey": []}, "unknown key 'trey'; did you mean tray?"),
        ({"hand": ["Brant"]}, {"discard": ["Brant"]}, "Brant is in two places"),
        ({"hand": ["Brant"]}, {"excluded": ["swift-start"]}, "it is also excluded"),
        ({"hand": ["Brant"]}, {"deck": ["Brant"]}, "deck: Brant is in two places"),
        ({"forest": ["Mallard"]}, {}, "Mallard cannot live in the forest"),
        (owning(perch("Mallard", eggs=5)), {}, "Mallard has 5 eggs, over its limit of 4"),
        ({"wetland": ["Mallard"] * 6}, {}, "wetland: has 6 entries; the most is 5"),
        ({}, {"cubes": [8, 3]}, "seat 2 has 3 but should have 7"),
        ({}, {"cubes": [8, 8], "round": 2}, "in round 2 it needs 1 to 7"),
        ({}, {"to_move": 3}, "to_move: 3 is out of range; expected 1 to 2"),
        ({}, {"round": 5}, "round: 5 is out of range"),
        ({"goal_points": [4]}, {}, "each round scored: 0 by the round and the cubes, not 1"),
        ({}, {"goals": ["egg-sets"] * 4}, "egg-sets is given twice"),
        ({}, {"feeder": ""}, "feeder: is empty"),
        ({}, {"feeder": "fish " * 6}, "feeder: has 6 entries"),
        ({}, {"players": [{}]}, "needs 2 to 5 players"),
        ({"food": {"worm": 1, "invertebrate": 1}}, {}, "invertebrate is given twice"),
        ({"food": {"fish": True}}, {}, "food.fish: expected a whole number"),
        ({"food": {"fish": 1.5}}, {}, "food.fish: expected a whole number"),
        ({"food": ["fish"]}, {}, "food: expected a table"),
        ({}, tasks({"do": "fly"}), "pending.tasks[1].do: unknown task 'fly'"),
        ({}, tasks({"do": "power", "bird": "Mallard"}), "Mallard is not on seat 1's mat"),
        (owning("Mallard"), tasks({"do": "cache", "bird": "Mallard"}), "has no cache step"),
        (owning("Mallard"), tasks({"do": "pay-food", "bird": "Mallard"}), "cannot pay"),
        (owning("Brant"), tasks({"do": "discard-tucked", "bird": "Brant"}), "with an expansion"),
        ({}, tasks({"do": "pink", "trigger": "tuck"}), "no bird of this game waits for tuck"),
        ({}, tasks(*[{"do": "draw"}] * 7), "too many tasks"),
    ],
)
def test_a_fault_is_refused_by_name(player, table, message):
    with pytest.raises(PositionError) as refusal:
        Game.from_position(position(player, **table))
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("make", "most"),
    [
        (lambda count: position({"food": {"fish": count}}), 999),
        (lambda count: position(owning(perch("Mallard", cached=count))), 250),
        (lambda count: position(owning(perch("Mallard", tucked=count))), 176),
        (lambda count: position({"hand": count}), 177),
        (lambda count: position({"bonus": count}), 26),
        (lambda count: position({"goal_points": [count]}, round=2), 99),
        (lambda count: position(seed=count), 2**53 - 1),
    ],
)
def test_a_count_beyond_its_limit_is_refused_and_never_wraps(make, most):
    game = Game.from_position(make(most))
    assert game != Game.from_position(make(most - 1))
    assert Game.from_position(game.position()) == game
    for count in (-1, most + 1, most + 2**8, most + 2**16, most + 2**32, most + 2**64):
        with pytest.raises(PositionError):
            Game.from_position(make(count))


def test_a_count_at_its_limit_stays_there_in_play():
    owner = owning(perch("Carolina Chickadee", cached=250)) | {"food": {"fish": 999}}
    game = Game.from_position(position(owner))
    for token in ("forest", "die:fish", "cache:seed"):
        game.push(token)
    assert game.position()["players"][0]["food"]["fish"] == 999
    assert game.score().players[0].cached == 250
