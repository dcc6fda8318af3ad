"""Rulings 42-60: hunting, repeating, moving, and pink powers."""

import pytest
from situation import QUIET, Table, activated, owning, perch, played, seat

from stockfinch.engine import BIRDS, IllegalMoveError

LAYERS = owning("Brown-Headed Cowbird", "Painted Bunting")


def test_ruling_42_prey_must_be_below_the_limit_not_at_it():
    """No printed bird measures exactly 50, 75 or 100 cm, so the two nearest stand in."""
    assert not {50, 75, 100} & {bird.wingspan for bird in BIRDS.values()}
    assert (BIRDS["Pileated Woodpecker"].wingspan, BIRDS["Wood Duck"].wingspan) == (74, 76)
    assert activated("Barred Owl").play("use deal:pileated-woodpecker").tucked("Barred Owl") == 1
    assert activated("Barred Owl").play("use deal:wood-duck")["discard"] == ["Wood Duck"]


def test_ruling_43_a_dice_hunt_caches_one_food_however_many_dice_match():
    table = activated("Willet", table={"feeder": "seed fruit"}).play("use roll:fish+fish+fish")
    assert (table.cached("Willet"), table.feeder) == (1, "seed fruit")


def test_ruling_44_a_dice_hunt_rolls_only_the_dice_outside_the_feeder():
    assert activated("Willet").turn_is_over
    table = activated("Willet", table={"feeder": "seed seed seed fruit"}).play("use")
    assert len(table.legal) == 6
    with pytest.raises(IllegalMoveError):
        table.play("roll:fish+fish")


def test_ruling_45_a_repeater_picks_a_bird_on_either_side():
    row = ["Northern Cardinal", "Gray Catbird", "Spotted Towhee"]
    table = Table(seat(forest=row)).activate("forest").play("gain:seed")
    assert table.legal == {"repeat:northern-cardinal", "repeat:spotted-towhee", "skip"}


def test_ruling_46_the_hooded_merganser_is_no_predator_and_needs_one():
    table = activated("Hooded Merganser", also=["Mallard", "Barred Owl"])
    assert table.asked == (1, "Mallard")
    assert table.game.bonus_standing(1, "Falconer").count == 1


def test_ruling_47_a_bird_moves_only_when_it_is_last_in_its_row():
    assert "move:wetland" in activated("Song Sparrow", forest=[QUIET, QUIET]).legal
    assert Table(seat(forest=["Song Sparrow", QUIET])).activate("forest").turn_is_over


def test_ruling_48_the_cube_stays_in_its_row_and_goes_on_leftwards():
    table = activated("Song Sparrow", also=["Northern Cardinal", "Mallard"]).play("move:wetland")
    assert table.asked == (1, "Northern Cardinal")
    assert table.play("gain:fruit").turn_is_over


def test_ruling_49_a_moving_bird_takes_everything_along_but_not_into_a_full_row():
    laden = perch("Song Sparrow", eggs=2, cached=3, tucked=4)
    table = Table(seat(forest=[laden], grassland=[QUIET] * 5)).activate("forest")
    assert table.legal == {"move:wetland", "skip"}
    assert table.play("move:wetland").player()["wetland"] == [laden]


def test_ruling_50_a_pink_bird_fires_once_between_its_owners_turns():
    rival = owning("Brown-Headed Cowbird", "Bronzed Cowbird", "Painted Bunting")
    table = Table(seat(), seat(), rival).play("grassland")
    assert table.asked == (3, "Bronzed Cowbird")
    table.play("egg:painted-bunting skip grassland")
    assert table.asked == (3, "Brown-Headed Cowbird")
    table.play("egg:painted-bunting").activate("forest").play("grassland")
    assert table.asked == (3, "Bronzed Cowbird")


def test_ruling_50_the_end_of_a_round_does_not_wake_it():
    table = Table(seat(), LAYERS, cubes=[1, 0], first_player=2)
    table.play("grassland egg:painted-bunting deal:anhinga deal:osprey deal:willet")
    assert (table.game.round, table.game.to_move) == (2, 1)
    assert table.play("grassland").turn_is_over


def test_ruling_51_a_pink_power_sleeps_in_its_owners_turn():
    assert Table(LAYERS).activate("grassland").turn_is_over
    assert activated("Barred Owl", also=["Black Vulture"]).play("use deal:bushtit").turn_is_over


def test_ruling_52_a_pink_power_fires_after_its_owners_last_turn():
    table = Table(seat(), LAYERS, round=4, cubes=[1, 0], first_player=2)
    table.play("grassland egg:painted-bunting")
    assert (table.eggs("Painted Bunting"), table.game.is_over) == (1, True)


def test_ruling_53_a_pink_power_comes_between_the_mats_gain_and_the_brown_powers():
    table = Table(owning("Scaled Quail", food="seed"), LAYERS)
    table.play("grassland egg:scaled-quail egg:scaled-quail pay:seed egg:scaled-quail")
    assert table.asked == (2, "Brown-Headed Cowbird")
    assert table.play("egg:painted-bunting").asked == (1, "Scaled Quail")


def test_ruling_54_a_pink_power_waits_until_the_power_that_woke_it_has_finished():
    table = activated("Barred Owl", owning("Black Vulture"), also=["Northern Cardinal"])
    table.play("use deal:bushtit")
    assert (table.tucked("Barred Owl"), table.asked) == (1, (2, "Black Vulture"))
    assert table.play("die:fish").asked == (1, "Northern Cardinal")


def test_ruling_55_eggs_from_a_power_in_another_row_wake_no_pink_bird():
    assert activated("Mourning Dove", LAYERS).play("egg:mourning-dove").turn_is_over


def test_ruling_56_a_pink_egg_goes_on_another_bird_of_the_same_owner():
    rival = owning("American Avocet", "Bushtit", "Brant")
    table = Table(owning("Bobolink"), rival).activate("grassland")
    assert table.legal == {"egg:bushtit", "egg:brant", "skip"}


@pytest.mark.parametrize(
    ("first", "habitat", "pink", "food"),
    [
        ("Great Blue Heron", "wetland", "Belted Kingfisher", "fish"),
        ("Downy Woodpecker", "forest", "Eastern Kingbird", "invertebrate"),
    ],
)
def test_ruling_57_a_bird_played_by_a_power_wakes_pink_birds_too(first, habitat, pink, food):
    table = played(first, owning(pink), hand=["Turkey Vulture"], also=[perch("Bobolink", eggs=1)])
    table.play(f"skip play:turkey-vulture:{habitat}")
    assert table.asked == (2, pink)
    assert table.play(f"gain:{food}").food(2) == food


@pytest.mark.parametrize("habitat", ["forest", "wetland"])
def test_ruling_58_a_bird_that_moves_is_not_played(habitat):
    table = Table(seat(grassland=["Song Sparrow"]), owning("Belted Kingfisher", "Eastern Kingbird"))
    assert table.activate("grassland").play(f"move:{habitat}").turn_is_over


def test_ruling_59_the_horned_lark_looks_at_the_row_used():
    assert "grassland" in BIRDS["American Woodcock"].habitats
    table = played("American Woodcock", owning("Horned Lark", hand=["Osprey"]))
    assert (table.row("forest"), table.turn_is_over) == (["American Woodcock"], True)


def test_ruling_60_scavengers_take_their_dice_clockwise_from_the_hunter():
    seats = owning("Black-Billed Magpie"), owning("Willet"), owning("Turkey Vulture")
    table = Table(*seats, owning("Black Vulture"), to_move=2, feeder="seed fish fruit rodent")
    table.activate("wetland").play("use roll:fish")
    for number, food in ((3, "seed"), (4, "fish"), (1, "fruit")):
        assert table.game.to_move == number
        table.play(f"die:{food}")
    assert table.turn_is_over
