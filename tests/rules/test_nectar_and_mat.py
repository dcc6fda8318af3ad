"""Nectar, the Oceania mat and dice, and how the sets mix."""

import pytest
from situation import (
    EVERYTHING,
    QUIET,
    WITH_NECTAR,
    Table,
    activated,
    deal,
    game_end,
    owning,
    perch,
    round_end,
    seat,
)

from stockfinch.engine import HABITATS, Game, InputError, Ruleset

NECTAR_ROLL = "roll:invertebrate+fish+rodent+seed/nectar+fruit/nectar"


def payments(bird, food):
    habitat = EVERYTHING.birds[bird].habitats[0]
    table = Table(seat(food, hand=[bird]), **WITH_NECTAR)
    play = next((token for token in table.legal if token.endswith(f":{habitat}")), None)
    if play is None:
        return set()
    table.play(play)
    return {token[4:] for token in table.legal} if table.task == "pay-food" else {"everything"}


def on_the_oceania_mat(habitat, covered, **keys):
    rows = {habitat: [QUIET] * covered}
    other = perch("Mourning Dove" if habitat != "forest" else "King Rail", eggs=1)
    rows["wetland" if habitat == "forest" else "forest"] = [other]
    return Table(seat(**rows, **keys), **WITH_NECTAR).play(habitat)


def test_the_sets_hold_the_printed_numbers_of_cards():
    sizes = {"european": (81, 5, 10), "oceania": (95, 5, 8), "asia": (90, 11, 0)}
    for name, (birds, bonus_cards, goals) in sizes.items():
        rules = Ruleset.of(name)
        assert (len(rules.birds), len(rules.bonus_cards), len(rules.goals)) == (
            180 + birds,
            26 + bonus_cards,
            16 + goals,
        )


def test_without_nectar_seventeen_birds_stay_out_and_the_base_dice_are_used():
    plain = Ruleset.of("oceania", nectar=False)
    assert (len(plain.birds), plain.faces) == (180 + 95 - 17, Ruleset.of().faces)
    assert Ruleset.of(mat="oceania").row("forest") == EVERYTHING.row("forest")
    with pytest.raises(InputError, match="needs the Oceania mat"):
        Ruleset.of("oceania", nectar=True, mat="base")


def test_the_first_nectar_comes_after_the_opening_choice():
    game = Game(seed=1, expansions="oceania")
    while game.in_setup:
        assert "pay:nectar" not in game.legal_moves()
        game.push(game.legal_moves()[-1])
    assert [player["food"]["nectar"] for player in game.position()["players"]] == [1, 1]


@pytest.mark.parametrize(
    ("habitat", "resets", "conversions"),
    [
        ("forest", "010100", "101110"),
        ("grassland", "000000", "101210"),
        ("wetland", "010100", "101110"),
    ],
)
def test_each_slot_of_the_oceania_mat_offers_what_is_printed(habitat, resets, conversions):
    for covered, gain in enumerate((1, 2, 2, 2, 3, 4)):
        table = on_the_oceania_mat(habitat, covered, food="seed", hand=["Osprey"])
        for _ in range(int(resets[covered])):
            assert table.task == "pay-reset"
            table.play("skip")
        assert table.game.task.count == gain
        table.play("skip")
        for _ in range(int(conversions[covered])):
            assert table.task == "convert"
            table.play("skip")
        assert table.turn_is_over


def test_nectar_that_pays_for_a_reset_or_a_conversion_is_spent_in_that_row():
    forest = on_the_oceania_mat("forest", 1, food="nectar").play(f"pay:nectar {NECTAR_ROLL}")
    assert (forest.task, forest.spent_nectar()) == ("die", {"forest": 1})
    wetland = on_the_oceania_mat("wetland", 3, food="nectar nectar seed")
    wetland.play(f"pay:nectar {deal('Osprey, Willet, Mallard')} skip")
    assert wetland.legal == {"pay:nectar", "pay:egg:mourning-dove", "skip"}
    assert wetland.play("pay:nectar draw:osprey").spent_nectar() == {"wetland": 2}


def test_ruling_106_a_last_die_is_rerolled_for_nothing_so_no_nectar_can_go_on_a_reset():
    table = Table(seat("nectar", forest=[QUIET]), feeder="fish").play("forest")
    assert table.legal == {"die:fish", "reroll", "skip"}


def test_ruling_171_one_face_cannot_be_reset_but_any_tray_can():
    mat = seat("nectar", forest=[QUIET], wetland=[QUIET])
    assert Table(mat, feeder="fish fish fish").play("forest").legal == {
        "die:fish",
        "reroll",
        "skip",
    }
    assert Table(mat).play("wetland").legal == {"pay:nectar", "skip"}


def test_ruling_172_the_two_grassland_conversions_are_paid_apart_in_any_mix():
    table = on_the_oceania_mat("grassland", 3, food="nectar", hand=["Osprey"]).play("skip")
    assert table.legal == {"pay:nectar", "discard:osprey", "skip"}
    table.play("discard:osprey egg:mourning-dove pay:nectar egg:mourning-dove")
    assert (table.eggs("Mourning Dove"), table.spent_nectar()) == (3, {"grassland": 1})


def test_a_split_die_is_a_face_of_its_own_and_serves_either_food():
    dice = {"feeder": "seed/nectar fruit/nectar"}
    assert "reroll" not in Table(seat(), **dice).play("forest").legal
    assert activated("Blue Jay", table=dice).legal == {"die:seed/nectar:seed", "skip"}


def test_nectar_pays_for_any_one_food_but_is_never_one_of_a_pair():
    assert payments("Anhinga", "fish nectar nectar") == {"fish+nectar", "nectar+nectar"}
    assert payments("Anhinga", "seed nectar") == set()
    assert payments("Osprey", "seed fruit nectar") == {"nectar", "seed+fruit"}
    assert payments("New Holland Honeyeater", "seed fruit nectar") == {"nectar", "seed+fruit"}
    assert payments("New Holland Honeyeater", "seed") == set()


def test_nectar_is_spent_in_the_row_that_the_bird_enters_and_not_when_replaced():
    table = Table(seat("nectar", hand=["Killdeer"])).play("play:killdeer:wetland")
    assert table.spent_nectar() == {"wetland": 1}
    pair = Table(seat("seed seed", hand=["New Holland Honeyeater"]))
    assert pair.play("play:new-holland-honeyeater:grassland").spent_nectar() == {}


def test_a_wild_symbol_takes_in_nectar_but_a_named_food_does_not():
    raven = activated("Common Raven", also=[perch("Brant", eggs=1)], food="nectar")
    assert "gain:nectar" in raven.play("pay:egg:brant").legal
    heron = activated("Green Heron", food="nectar").play("pay:nectar gain:fish")
    assert heron.spent_nectar() == {"wetland": 1}
    assert activated("Canada Goose", food="nectar").turn_is_over
    assert activated("Red-Capped Robin", seat("nectar")).turn_is_over


def test_ruling_120_a_teal_power_may_spend_or_cache_nectar_before_it_is_lost():
    starling = round_end(owning("Common Starling", food="nectar nectar"))
    starling.play("pay:nectar tuck:deck deal:? skip")
    assert (starling.spent_nectar(), starling.food()) == ({"grassland": 1}, "")
    crow = round_end(owning("House Crow", food="nectar")).play("cache:nectar:house-crow")
    assert (crow.cache("House Crow"), crow.spent_nectar()) == ("nectar", {})
    actions = {"play": 1, "forest": 1, "grassland": 1, "wetland": 1}
    wagtail = round_end(owning("Gray Wagtail", actions=actions), **WITH_NECTAR)
    assert wagtail.play("gain:nectar gain:fish").food() == "fish"


def test_nectar_paid_for_a_white_power_is_spent_in_that_birds_row():
    quail = Table(seat("seed nectar", hand=["Stubble Quail"]))
    quail.play("play:stubble-quail:grassland pay:seed pay:nectar")
    assert quail.spent_nectar() == {"grassland": 1}


@pytest.mark.parametrize(
    ("spent", "points"),
    [
        ("3 1", "5 2"),
        ("1 0", "5 0"),
        ("0 0", "0 0"),
        ("2 2 1", "3 3 0"),
        ("2 2 2 1", "2 2 2 0"),
        ("1 1 1 1 0", "1 1 1 1 0"),
        ("3 2 2", "5 1 1"),
        ("3 2 2 2", "5 0 0 0"),
    ],
)
def test_each_row_pays_its_own_nectar_majority(spent, points):
    seats = [seat(spent_nectar=dict.fromkeys(HABITATS[:2], int(n))) for n in spent.split()]
    players = game_end(*seats).game.score().players
    assert [player.total for player in players] == [2 * int(n) for n in points.split()]
