"""Mechanics P1-P9, each tried on every bird that has it."""

import pytest
from situation import activated, each, names, perch, slug

from stockfinch.engine import FOODS

ANY_FOOD = {f"gain:{food}" for food in FOODS}


@pytest.mark.parametrize(
    ("bird", "food"),
    each(
        fruit="Northern Cardinal",
        invertebrate="Blue-Gray Gnatcatcher, Painted Whitestart, Yellow-Bellied Sapsucker",
        seed="Spotted Towhee",
    ),
)
def test_p01_takes_one_fixed_food_from_the_supply(bird, food):
    table = activated(bird)
    assert table.legal == {f"gain:{food}", "skip"}
    assert table.play(f"gain:{food}").food() == food
    assert len(table["feeder"]) == 5
    assert table.turn_is_over


def test_p02_takes_any_die():
    table = activated("American Redstart")
    assert table.legal == {f"die:{food}" for food in FOODS} | {"skip"}
    assert table.play("die:rodent").food() == "rodent"
    assert table.feeder == "invertebrate seed fish fruit"
    assert table.turn_is_over


@pytest.mark.parametrize(
    ("bird", "foods"),
    each(
        invertebrate="Great Crested Flycatcher",
        invertebrate_fruit="Indigo Bunting, Western Tanager",
        seed_fruit="Rose-Breasted Grosbeak",
    ),
)
def test_p03_takes_a_die_that_shows_a_listed_food(bird, foods):
    table, wanted = activated(bird), foods.split("_")
    assert table.legal == {f"die:{food}" for food in wanted} | {"skip"}
    assert table.play(f"die:{wanted[0]}").food() == wanted[0]
    assert table.turn_is_over


@pytest.mark.parametrize(
    "bird",
    names("""Acorn Woodpecker, Blue Jay, Clark's Nutcracker, Red-Bellied Woodpecker,
        Red-Headed Woodpecker, Steller's Jay"""),
)
def test_p04_takes_a_seed_die_and_may_cache_the_seed(bird):
    table = activated(bird)
    assert table.legal == {"die:seed", "skip"}
    table.play("die:seed cache:seed")
    assert (table.food(), table.cached(bird)) == ("", 1)
    assert table.turn_is_over


@pytest.mark.parametrize(
    "bird",
    names("""Carolina Chickadee, Juniper Titmouse, Mountain Chickadee, Red-Breasted Nuthatch,
        White-Breasted Nuthatch"""),
)
def test_p05_caches_a_seed_from_the_supply(bird):
    table = activated(bird, food="seed")
    assert table.legal == {"cache:seed", "skip"}
    table.play("cache:seed")
    assert (table.food(), table.cached(bird), len(table["feeder"])) == ("seed", 1, 5)
    assert table.turn_is_over


def test_p06_trades_one_food_for_another():
    table = activated("Green Heron", food="seed fruit")
    assert table.legal == {"pay:seed", "pay:fruit", "skip"}
    assert table.play("pay:seed gain:fish").food() == "fish fruit"
    assert table.turn_is_over


@pytest.mark.parametrize(
    ("bird", "foods"),
    each(
        fish="American Crow, Black-Crowned Night-Heron, Fish Crow",
        fish_fish="Chihuahuan Raven, Common Raven",
    ),
)
def test_p07_pays_another_birds_egg_for_food_of_choice(bird, foods):
    table = activated(bird, also=[perch("Trumpeter Swan", eggs=1)], eggs=1)
    assert table.legal == {"pay:egg:trumpeter-swan", "skip"}
    table.play("pay:egg:trumpeter-swan")
    for food in foods.split("_"):
        assert table.legal == ANY_FOOD | {"skip"}
        table.play(f"gain:{food}")
    assert (table.food(), table.eggs("Trumpeter Swan")) == (foods.replace("_", " "), 0)
    assert table.turn_is_over


@pytest.mark.parametrize(
    "bird", names("California Quail, Mourning Dove, Northern Bobwhite, Scaled Quail")
)
def test_p08_lays_an_egg_on_itself(bird):
    table = activated(bird, also=["Trumpeter Swan"])
    assert table.legal == {f"egg:{slug(bird)}", "skip"}
    assert table.play(f"egg:{slug(bird)}").eggs(bird) == 1
    assert table.turn_is_over


@pytest.mark.parametrize(
    "bird", names("Baird's Sparrow, Cassin's Sparrow, Chipping Sparrow, Grasshopper Sparrow")
)
def test_p09_lays_an_egg_on_any_own_bird(bird):
    table = activated(bird, also=["Wood Stork"])
    assert table.legal == {f"egg:{slug(bird)}", "egg:wood-stork", "skip"}
    assert table.play("egg:wood-stork").eggs("Wood Stork") == 1
    assert table.turn_is_over
