"""Mechanics P28-P41, each tried on every bird that has it."""

import pytest
from situation import (
    Table,
    activated,
    each,
    home,
    names,
    owning,
    perch,
    played,
    seat,
    slug,
)

NESTERS = {
    "bowl": "Cerulean Warbler",
    "cavity": "Carolina Wren",
    "ground": "Trumpeter Swan",
    "platform": "Wood Stork",
}


@pytest.mark.parametrize(
    "bird",
    names("""Atlantic Puffin, Bell's Vireo, California Condor, Cassin's Finch, Cerulean Warbler,
        Chestnut-Collared Longspur, Greater Prairie-Chicken, King Rail, Painted Bunting,
        Red-Cockaded Woodpecker, Roseate Spoonbill, Spotted Owl, Sprague's Pipit, Whooping Crane,
        Wood Stork"""),
)
def test_p28_draws_two_bonus_cards_and_keeps_one(bird):
    table = played(bird).play("use deal:falconer deal:forester")
    assert table.legal == {"discard:falconer", "discard:forester"}
    assert table.play("discard:forester").player()["bonus"] == ["Falconer"]
    assert table.turn_is_over


@pytest.mark.parametrize(
    ("bird", "habitat"),
    each(
        forest="""Downy Woodpecker, Red-Eyed Vireo, Ruby-Crowned Kinglet, Tufted Titmouse,
            House Wren""",
        grassland="Eastern Bluebird, Mountain Bluebird, Savannah Sparrow",
        wetland="Great Blue Heron, Great Egret",
    ),
)
def test_p29_plays_one_more_bird_in_the_listed_habitat(bird, habitat):
    spare_eggs = {"wetland" if habitat == "forest" else "forest": [perch("Bushtit", eggs=2)]}
    table = played(bird, hand=["Turkey Vulture"], **spare_eggs)
    assert table.legal == {f"play:turkey-vulture:{habitat}", "skip"}
    table.play(f"play:turkey-vulture:{habitat}")
    assert (table.row(habitat), table.eggs("Bushtit")) == ([bird, "Turkey Vulture"], 1)
    assert table.turn_is_over


@pytest.mark.parametrize(
    ("bird", "nest"),
    each(
        bowl="Say's Phoebe",
        cavity="Ash-Throated Flycatcher",
        ground="Bobolink",
        platform="Inca Dove",
    ),
)
def test_p30_lays_on_every_bird_with_the_listed_nest(bird, nest):
    table, match = played(bird, also=NESTERS.values()), NESTERS[nest]
    assert table.legal == {f"egg:{slug(bird)}", f"egg:{slug(match)}", "skip"}
    table.play(f"egg:{slug(bird)} egg:{slug(match)}")
    assert (table.eggs(bird), table.eggs(match)) == (1, 1)
    assert table.turn_is_over


@pytest.mark.parametrize(("bird", "food"), each(fish="Brown Pelican", seed="American Goldfinch"))
def test_p31_takes_three_of_a_food_from_the_supply(bird, food):
    table = played(bird).play(f"gain:{food} " * 3)
    assert table.food().split() == [food] * 3
    assert table.turn_is_over


@pytest.mark.parametrize(("bird", "food"), each(fish="Bald Eagle", invertebrate="Northern Flicker"))
def test_p32_takes_every_die_that_shows_a_food(bird, food):
    table = played(bird, table={"feeder": f"{food} {food} {food} fruit"})
    assert table.legal == {f"die:{food}", "skip"}
    table.play(f"die:{food} " * 3)
    assert (table.food().split(), table.feeder) == ([food] * 3, "fruit")
    assert table.turn_is_over


@pytest.mark.parametrize("bird", ["Black-Necked Stilt", "Carolina Wren"])
def test_p33_draws_two_cards(bird):
    table = played(bird).play("draw:deck deal:osprey draw:wild-turkey")
    assert table.hand() == ["Osprey", "Wild Turkey"]
    assert table.turn_is_over


def test_p34_takes_the_three_tray_cards():
    table = played("Brant", table={"tray": ["Anhinga", "Osprey", "Willet"]})
    assert table.legal == {"draw:anhinga", "draw:osprey", "draw:willet", "skip"}
    table.play("draw:anhinga draw:osprey draw:willet")
    assert (table.hand(), table["tray"]) == (["Anhinga", "Osprey", "Willet"], [])
    assert table.turn_is_over


def test_p35_drafts_a_card_for_everyone_and_one_more_for_the_owner():
    table = played("American Oystercatcher", seat(), seat()).play("use")
    for card in ("anhinga", "mallard", "osprey", "willet"):
        table.play(f"draw:deck deal:{card}")
    table.play("pick:osprey pick:willet pick:anhinga")
    assert [table.hand(n) for n in (1, 2, 3)] == [["Mallard", "Osprey"], ["Willet"], ["Anhinga"]]
    assert table.turn_is_over


@pytest.mark.parametrize(
    ("bird", "nest"),
    each(
        bowl="Bronzed Cowbird, Brown-Headed Cowbird, Yellow-Billed Cuckoo",
        cavity="Barrow's Goldeneye",
        ground="American Avocet",
    ),
)
def test_p36_lays_on_a_listed_nest_when_a_rival_lays_eggs(bird, nest):
    table = Table(owning("Inca Dove"), owning(bird, *NESTERS.values()))
    table.play("grassland egg:inca-dove egg:inca-dove")
    assert (table.asked, table.legal) == ((2, bird), {f"egg:{slug(NESTERS[nest])}", "skip"})
    assert table.play(f"egg:{slug(NESTERS[nest])}").eggs(NESTERS[nest]) == 1
    assert table.turn_is_over


@pytest.mark.parametrize("bird", ["Black-Billed Magpie", "Black Vulture", "Turkey Vulture"])
def test_p37_takes_a_die_when_a_rival_hunts_successfully(bird):
    assert activated("Barred Owl", owning(bird)).play("use deal:osprey").turn_is_over
    table = activated("Barred Owl", owning(bird)).play("use deal:bushtit")
    assert table.asked == (2, bird)
    assert table.play("die:fish").food(2) == "fish"
    assert table.turn_is_over


@pytest.mark.parametrize(
    ("bird", "habitat", "food"),
    [("Eastern Kingbird", "forest", "invertebrate"), ("Belted Kingfisher", "wetland", "fish")],
)
def test_p38_takes_a_food_when_a_rival_plays_into_a_habitat(bird, habitat, food):
    def after_a_play_in(row):
        return Table(seat(hand=["Turkey Vulture"]), owning(bird)).play(f"play:turkey-vulture:{row}")

    assert after_a_play_in("grassland").turn_is_over
    table = after_a_play_in(habitat)
    assert (table.asked, table.legal) == ((2, bird), {f"gain:{food}", "skip"})
    assert table.play(f"gain:{food}").food(2) == food


def test_p39_tucks_a_card_when_a_rival_plays_into_the_grassland():
    table = Table(seat(hand=["Turkey Vulture"]), owning("Horned Lark", hand=["Osprey"]))
    table.play("play:turkey-vulture:grassland tuck:osprey")
    assert (table.tucked("Horned Lark"), table.hand(2)) == (1, [])
    assert table.turn_is_over


def test_p40_caches_a_rodent_when_a_rival_gains_one_in_the_forest():
    assert Table(seat(), owning("Loggerhead Shrike")).play("forest die:fish").turn_is_over
    table = Table(seat(), owning("Loggerhead Shrike")).play("forest die:rodent cache:rodent")
    assert (table.cached("Loggerhead Shrike"), table.food(1), table.food(2)) == (1, "rodent", "")
    assert table.turn_is_over


@pytest.mark.parametrize(
    "bird",
    names("""American Woodcock, Blue-Winged Warbler, Hooded Warbler, Prothonotary Warbler,
        Trumpeter Swan, Wild Turkey"""),
)
def test_p41_has_no_power(bird):
    assert played(bird).turn_is_over
    assert Table(owning(bird)).activate(home(bird)).turn_is_over
