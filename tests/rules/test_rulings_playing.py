"""Rulings 1-17: the general rules, and playing birds."""

import pytest
from situation import QUIET, Table, activated, owning, perch, played, seat

from stockfinch.engine import BIRDS


def test_ruling_01_a_power_of_any_colour_may_be_declined():
    brown = activated("Northern Cardinal").play("skip")
    white = played("Brown Pelican").play("skip")
    pink = played("Trumpeter Swan", owning("Belted Kingfisher")).play("skip")
    for table in (brown, white, pink):
        assert (table.food(1), table.food(2), table.turn_is_over) == ("", "", True)


def test_ruling_02_a_player_may_take_less_than_is_offered():
    assert played("Brown Pelican").play("gain:fish skip").food() == "fish"
    table = Table(owning("King Rail")).play("grassland egg:king-rail skip")
    assert (table.eggs("King Rail"), table.turn_is_over) == (1, True)


def test_ruling_03_a_power_touches_only_its_owners_mat():
    table = activated("Chipping Sparrow", owning("King Rail"))
    assert table.legal == {"egg:chipping-sparrow", "skip"}
    assert activated("Fish Crow", owning(perch("King Rail", eggs=3))).turn_is_over


def test_ruling_04_the_card_is_right_where_the_appendix_differs():
    """Powers are read off the cards alone. The Snipe's names the deck, so the tray is out."""
    assert activated("Wilson's Snipe").play("use").legal == {"draw:deck", "skip"}


def test_ruling_05_a_bird_in_hand_or_tucked_has_no_power():
    rival = seat(
        hand=["Eastern Kingbird"],
        forest=[perch("Bushtit", tucked=1)],
        tucked_cards={"hidden": ["Belted Kingfisher"]},
    )
    assert played("American Woodcock", rival).turn_is_over
    assert played("Trumpeter Swan", rival).turn_is_over


def test_ruling_06_a_star_nest_matches_and_a_cowbird_has_no_nest():
    table = played("Say's Phoebe", forest=["Bushtit"])
    assert "egg:bushtit" in table.legal
    cowbirds = Table(owning("Bronzed Cowbird", "Brown-Headed Cowbird", "King Rail"))
    assert cowbirds.play("grassland").legal == {"egg:king-rail", "skip"}
    assert cowbirds.game.bonus_standing(1, "Wildlife Gardener").count == 0


def test_ruling_07_eggs_with_no_room_are_lost():
    table = Table(owning("Bald Eagle")).play("grassland egg:bald-eagle")
    assert (table.eggs("Bald Eagle"), table.turn_is_over) == (1, True)


def test_ruling_08_a_conversion_comes_once_after_the_gain_and_before_the_brown_powers():
    table = Table(owning(perch("Mallard", eggs=2))).play("wetland draw:deck deal:osprey")
    assert (table.hand(), table.legal) == (["Osprey"], {"pay:egg:mallard", "skip"})
    table.play("pay:egg:mallard draw:deck deal:willet")
    assert (table.asked, table.eggs("Mallard")) == ((1, "Mallard"), 1)


@pytest.mark.parametrize(("foods", "winners"), [(("", "seed"), (2,)), (("fish", "seed"), (1, 2))])
def test_ruling_09_unused_food_breaks_a_tie_but_cached_food_does_not(foods, winners):
    first = seat(foods[0], forest=[perch("Mourning Dove", cached=3)], goal_points=[0, 0, 0, 0])
    second = seat(foods[1], goal_points=[3, 0, 0, 0])
    score = Table(first, second, round=4, cubes=[0, 0]).game.score()
    assert ([player.total for player in score.players], score.winners) == ([3, 3], winners)


def test_ruling_10_any_two_foods_stand_in_for_one_when_a_bird_is_played():
    assert "play:osprey:wetland" not in Table(seat("seed", hand=["Osprey"])).legal
    table = Table(seat("seed fish fruit", hand=["Osprey"])).play("play:osprey:wetland")
    assert table.legal == {"pay:fish", "pay:seed+fruit", "pay:seed+fish", "pay:fish+fruit"}

    owner = owning(perch("King Rail", eggs=1), food="invertebrate fish fish")
    table = Table(owner | {"hand": ["House Wren", "Barred Owl"]})
    table.play("play:house-wren:forest pay:invertebrate play:barred-owl:forest")
    assert (table.row("forest"), table.food()) == (["House Wren", "Barred Owl"], "")


def test_ruling_11_other_prices_allow_neither_two_for_one_nor_cached_food():
    goose = perch("Canada Goose", cached=2)
    assert Table(seat("fish fish", grassland=[goose])).activate("grassland").turn_is_over
    table = Table(seat("fish fish", grassland=[goose])).play("grassland skip")
    assert table.legal == {"pay:fish", "skip"}
    assert Table(seat(wetland=[perch("Green Heron", cached=1)])).activate("wetland").turn_is_over


def test_ruling_12_a_cost_with_a_slash_takes_exactly_one_of_its_foods():
    table = Table(seat("invertebrate seed fish", hand=["Mallard"])).play("play:mallard:wetland")
    assert table.game.sensible_moves() == ["pay:invertebrate", "pay:seed"]
    assert "pay:fish" not in table.legal
    assert table.play("pay:seed").food() == "invertebrate fish"


def test_ruling_13_an_extra_bird_pays_in_full_but_spends_no_cube():
    hand = ["Great Blue Heron", "Osprey", "Barred Owl"]
    owner = seat("invertebrate fish fish rodent", hand=hand, forest=[perch("Bushtit", eggs=2)])
    heron = "play:great-blue-heron:wetland pay:invertebrate+fish"
    table = Table(owner).play(heron)
    assert table.legal == {"play:osprey:wetland", "skip"}
    table.play("play:osprey:wetland pay:fish")
    assert (table.food(), table.eggs("Bushtit"), table.player()["cubes"]) == ("rodent", 1, 7)

    assert Table(owner | {"forest": []}).play(heron).turn_is_over  # no egg for the second column
    crowded = owner | {"wetland": [QUIET] * 4, "forest": [perch("Bushtit", eggs=5)]}
    assert Table(crowded).play(heron).turn_is_over


def test_ruling_14_extra_birds_may_chain():
    hand = ["Downy Woodpecker", "Tufted Titmouse", "Black Vulture"]
    table = Table(owning(perch("King Rail", eggs=2), food="seed seed", hand=hand))
    table.play("play:downy-woodpecker:forest pay:seed")
    table.play("play:tufted-titmouse:forest play:black-vulture:forest")
    assert table.row("forest") == hand


@pytest.mark.parametrize("habitat", ["forest", "grassland"])
def test_ruling_15_the_house_wrens_extra_bird_goes_in_the_wrens_own_row(habitat):
    hand = ["House Wren", "Turkey Vulture"]
    table = Table(owning(perch("King Rail", eggs=1), food="invertebrate", hand=hand))
    table.play(f"play:house-wren:{habitat}")
    assert table.legal == {f"play:turkey-vulture:{habitat}", "skip"}


def test_ruling_16_laying_on_every_nest_includes_the_new_bird_and_stars_with_room():
    table = played("Inca Dove", also=["Bushtit", "King Rail", perch("Wood Stork", eggs=2)])
    assert table.legal == {"egg:inca-dove", "egg:bushtit", "egg:king-rail", "skip"}
    assert table.play("egg:inca-dove egg:bushtit egg:king-rail").turn_is_over


def test_ruling_17_a_new_bonus_card_is_kept_beside_those_already_held():
    table = played("Spotted Owl", bonus=["Oologist"]).play("use deal:falconer deal:forester")
    assert "discard:oologist" not in table.legal
    table.play("discard:falconer")
    assert table.player()["bonus"] == ["Forester", "Oologist"]
    assert table["bonus_discard"] == ["Falconer"]


@pytest.mark.parametrize(
    ("birds", "dice", "eggs", "converts", "egg_price"),
    [
        (0, 1, 2, False, 0),
        (1, 1, 2, True, 1),
        (2, 2, 3, False, 1),
        (3, 2, 3, True, 2),
        (4, 3, 4, False, 2),
        (5, 3, 4, True, None),
    ],
)
def test_the_mat_gives_and_charges_by_the_length_of_the_row(birds, dice, eggs, converts, egg_price):
    for habitat, gain in (("forest", dice), ("grassland", eggs), ("wetland", dice)):
        elsewhere = "wetland" if habitat == "forest" else "forest"
        rows = {habitat: [QUIET] * birds, elsewhere: [perch("House Finch", eggs=3)]}
        owner = seat("seed", hand=["Turkey Vulture"], **rows)
        table = Table(owner).play(habitat)
        assert table.game.task.count == gain
        assert (table.play("skip").task == "convert") == converts
        table, token = Table(owner), f"play:turkey-vulture:{habitat}"
        if egg_price is None:
            assert token not in table.legal
        else:
            assert table.play(token).eggs("House Finch") == 3 - egg_price


def test_each_conversion_pays_its_own_kind_for_one_more():
    forest = Table(owning("Spotted Owl", hand=["Osprey"])).play("forest skip discard:osprey")
    assert (forest.play("die:fish").food(), forest["discard"]) == ("fish", ["Osprey"])
    grassland = Table(owning("Bobolink", food="fish")).play("grassland skip pay:fish egg:bobolink")
    assert (grassland.food(), grassland.eggs("Bobolink")) == ("", 1)
    wetland = Table(owning(perch("Brant", eggs=1))).play("wetland skip pay:egg:brant")
    assert (wetland.play("draw:wild-turkey").hand(), wetland.eggs("Brant")) == (["Wild Turkey"], 0)


def test_a_worked_turn_a_pelican_joins_the_wetland():
    first = seat(
        "fish fruit fruit",
        hand=["Brown Pelican"],
        bonus=["Fishery Manager"],
        goal_points=[0],
        forest=[perch("Mourning Dove", eggs=2)],
        wetland=["Mallard", perch("White-Faced Ibis", cached=1)],
    )
    second = seat(
        "seed invertebrate invertebrate",
        hand=2,
        bonus=2,
        goal_points=[4],
        forest=[perch("Northern Cardinal", eggs=1)],
        grassland=[perch("Bushtit", eggs=3, tucked=2)],
        wetland=[perch("King Rail", eggs=2)],
    )
    table = Table(
        first,
        second,
        round=2,
        cubes=[4, 3],
        first_player=2,
        goals=["eggs-in-wetland", "birds-in-forest", "bowl-birds-with-eggs", "total-birds"],
        feeder="seed rodent invertebrate/seed",
        tray=["Killdeer", "Barn Owl", "Bewick's Wren"],
        discard=["Osprey"],
    )
    assert BIRDS["Brown Pelican"].cost == ("fish", "fish")

    # The third column costs an egg, and two fruit stand in for the fish that is only cached.
    table.play("play:brown-pelican:wetland")
    assert (table.eggs("Mourning Dove"), table.food(), table.hand()) == (1, "", [])
    assert table.cached("White-Faced Ibis") == 1

    # Its white power pays three fish, and the brown powers beside it stay quiet.
    table.play("gain:fish gain:fish gain:fish")
    assert (table.food(), table.task, table.game.to_move) == ("fish fish fish", "action", 2)
    assert table.game.bonus_standing(1, "Fishery Manager").points == 3

    # A later draw uses the fourth slot: two cards, its conversion, then the row from the right.
    table.activate("forest").play("skip wetland draw:killdeer draw:deck deal:willet skip")
    assert table.asked == (1, "White-Faced Ibis")
    assert table.play("use roll:fish+fruit").cached("White-Faced Ibis") == 2
    assert table.asked == (1, "Mallard")
    assert table.play("draw:barn-owl").hand() == ["Barn Owl", "Killdeer", "Willet"]
    assert table.turn_is_over
