"""Mechanics P22-P27, each tried on every bird that has it."""

import pytest
from situation import QUIET, activated, each, names, owning, seat, slug

# Two birds of each nest type that stay quiet in the forest and the grassland.
NESTERS = {
    "bowl": ("Cerulean Warbler", "Painted Bunting"),
    "cavity": ("Carolina Wren", "House Wren"),
    "ground": ("Trumpeter Swan", "Bobolink"),
}


@pytest.mark.parametrize(
    ("bird", "food"),
    each(
        fish="Osprey",
        fruit="Baltimore Oriole, Black-Chinned Hummingbird",
        invertebrate="Eastern Phoebe, Scissor-Tailed Flycatcher",
        seed="Red Crossbill",
    ),
)
def test_p22_everyone_takes_a_listed_food(bird, food):
    table = activated(bird, seat(), seat()).play("use")
    for number in (1, 2, 3):
        assert (table.asked, table.legal) == ((number, bird), {f"gain:{food}", "skip"})
        assert table.play(f"gain:{food}").food(number) == food
    assert table.turn_is_over


@pytest.mark.parametrize(
    "bird",
    names("Canvasback, Northern Shoveler, Purple Gallinule, Spotted Sandpiper, Wilson's Snipe"),
)
def test_p23_everyone_draws_from_the_deck(bird):
    table = activated(bird).play("use")
    assert table.legal == {"draw:deck", "skip"}
    table.play("draw:deck deal:osprey draw:deck deal:willet")
    assert (table.hand(1), table.hand(2)) == (["Osprey"], ["Willet"])
    assert table.turn_is_over


@pytest.mark.parametrize(
    ("bird", "nest"),
    each(bowl="Lazuli Bunting", cavity="Pileated Woodpecker", ground="Western Meadowlark"),
)
def test_p24_everyone_lays_on_a_listed_nest_and_the_owner_twice(bird, nest):
    mine, theirs = NESTERS[nest]
    table = activated(bird, owning(theirs, "King Rail"), also=[mine, "Wood Stork"]).play("use")
    assert table.legal == {f"egg:{slug(bird)}", f"egg:{slug(mine)}", "skip"}
    table.play(f"egg:{slug(bird)} egg:{slug(mine)}")
    assert (table.asked, table.legal) == ((2, bird), {f"egg:{slug(theirs)}", "skip"})
    table.play(f"egg:{slug(theirs)}")
    assert [table.eggs(name) for name in (bird, mine, theirs)] == [1, 1, 1]
    assert table.turn_is_over


@pytest.mark.parametrize("bird", ["Anna's Hummingbird", "Ruby-Throated Hummingbird"])
def test_p25_everyone_takes_a_die_from_a_seat_that_the_owner_names(bird):
    table = activated(bird)
    assert table.legal == {"start:1", "start:2", "skip"}
    table.play("start:2 die:fish die:seed")
    assert (table.food(1), table.food(2)) == ("seed", "fish")
    assert table.turn_is_over


def test_p26_the_fewest_forest_birds_take_a_die():
    table = activated("Hermit Thrush", seat(forest=[QUIET, QUIET])).play("start:1 die:fish")
    assert (table.food(1), table.food(2)) == ("fish", "")
    assert table.turn_is_over


@pytest.mark.parametrize("bird", ["American Bittern", "Common Loon"])
def test_p27_the_fewest_wetland_birds_draw_a_card(bird):
    table = activated(bird, seat(wetland=[QUIET, QUIET]), seat()).play("use draw:wild-turkey")
    assert [table.hand(number) for number in (1, 2, 3)] == [[], [], ["Wild Turkey"]]
    assert table.turn_is_over
