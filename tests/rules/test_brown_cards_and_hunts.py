"""Mechanics P10-P21, each tried on every bird that has it."""

import pytest
from situation import Table, activated, each, names, perch, seat, slug

HAND = ["Anhinga", "Osprey"]
# The widest bird that each hunter catches, and the narrowest that gets away.
PREY = {
    "cm50": ("Ruddy Duck", "King Rail"),
    "cm75": ("Black-Necked Stilt", "Wood Duck"),
    "cm100": ("American Crow", "Spotted Owl"),
}


def test_p10_draws_a_card():
    table = activated("Mallard").play("draw:deck deal:osprey")
    assert table.hand() == ["Osprey"]
    assert table.turn_is_over


@pytest.mark.parametrize(
    ("bird", "cards"),
    each(
        one="Black Tern, Clark's Grebe, Forster's Tern",
        two="""Common Yellowthroat, Pied-Billed Grebe, Red-Breasted Merganser, Ruddy Duck,
            Wood Duck""",
    ),
)
def test_p11_draws_and_owes_one_discard(bird, cards):
    table = activated(bird, hand=["Anhinga"]).play("draw:deck deal:osprey")
    if cards == "two":
        table.play("draw:deck deal:willet")
    assert table.task == "discard"
    table.play("discard:anhinga")
    assert table.hand() == (["Osprey", "Willet"] if cards == "two" else ["Osprey"])
    assert table.turn_is_over


@pytest.mark.parametrize("bird", ["Franklin's Gull", "Killdeer"])
def test_p12_pays_an_egg_for_two_cards(bird):
    table = activated(bird, also=[perch("Wood Stork", eggs=1)])
    table.play("pay:egg:wood-stork draw:deck deal:osprey draw:wild-turkey")
    assert (table.hand(), table.eggs("Wood Stork")) == (["Osprey", "Wild Turkey"], 0)
    assert table.turn_is_over


@pytest.mark.parametrize(
    "bird",
    names("""American Coot, American Robin, Barn Swallow, House Finch, Purple Martin,
        Ring-Billed Gull, Tree Swallow, Violet-Green Swallow, Yellow-Rumped Warbler"""),
)
def test_p13_tucks_a_card_and_draws_one(bird):
    table = activated(bird, hand=HAND)
    assert table.legal == {"tuck:anhinga", "tuck:osprey", "skip"}
    table.play("tuck:anhinga draw:wild-turkey")
    assert (table.tucked(bird), table.hand()) == (1, ["Osprey", "Wild Turkey"])
    assert table.turn_is_over


@pytest.mark.parametrize(
    ("bird", "foods"),
    each(
        fruit="Cedar Waxwing",
        invertebrate="Vaux's Swift",
        invertebrate_seed="Pygmy Nuthatch",
        seed="Dark-Eyed Junco, Pine Siskin",
    ),
)
def test_p14_tucks_a_card_and_takes_a_listed_food(bird, foods):
    table, offered = activated(bird, hand=HAND).play("tuck:osprey"), foods.split("_")
    assert table.legal == {f"gain:{food}" for food in offered} | {"skip"}
    table.play(f"gain:{offered[0]}")
    assert (table.tucked(bird), table.food()) == (1, offered[0])
    assert table.turn_is_over


@pytest.mark.parametrize(
    ("bird", "where"),
    each(
        anywhere="White-Throated Swift",
        here="""Brewer's Blackbird, Bushtit, Common Grackle, Dickcissel, Red-Winged Blackbird,
            Yellow-Headed Blackbird""",
    ),
)
def test_p15_tucks_a_card_and_lays_an_egg(bird, where):
    table = activated(bird, also=["Wood Stork"], hand=HAND).play("tuck:osprey")
    assert ("egg:wood-stork" in table.legal) == (where == "anywhere")
    table.play(f"egg:{slug(bird)}")
    assert (table.tucked(bird), table.eggs(bird)) == (1, 1)
    assert table.turn_is_over


@pytest.mark.parametrize(
    ("bird", "food"),
    each(
        fish="American White Pelican, Double-Crested Cormorant",
        seed="Black-Bellied Whistling-Duck, Canada Goose, Sandhill Crane",
    ),
)
def test_p16_pays_a_food_to_tuck_two_deck_cards(bird, food):
    table = activated(bird, food=f"{food} rodent")
    assert table.legal == {f"pay:{food}", "skip"}
    deck = table.game.deck_size
    table.play(f"pay:{food} tuck:deck deal:? tuck:deck deal:?")
    assert (table.tucked(bird), table.food(), table.game.deck_size) == (2, "rodent", deck - 2)
    assert table.turn_is_over


@pytest.mark.parametrize(
    ("bird", "limit"),
    each(
        cm50="Greater Roadrunner",
        cm75="""Barred Owl, Cooper's Hawk, Northern Harrier, Red-Shouldered Hawk, Red-Tailed Hawk,
            Swainson's Hawk""",
        cm100="Golden Eagle, Great Horned Owl, Peregrine Falcon",
    ),
)
def test_p17_hunts_the_top_card_by_its_wingspan(bird, limit):
    small, large = PREY[limit]
    hit = activated(bird).play(f"use deal:{slug(small)}")
    assert (hit.tucked(bird), hit["discard"]) == (1, [])
    miss = activated(bird).play(f"use deal:{slug(large)}")
    assert (miss.tucked(bird), miss["discard"]) == (0, [large])


@pytest.mark.parametrize(
    ("bird", "food"),
    each(
        fish="Anhinga, Black Skimmer, Common Merganser, Snowy Egret, White-Faced Ibis, Willet",
        rodent="""American Kestrel, Barn Owl, Broad-Winged Hawk, Burrowing Owl,
            Eastern Screech-Owl, Ferruginous Hawk, Mississippi Kite""",
    ),
)
def test_p18_hunts_with_the_dice_outside_the_feeder(bird, food):
    other = "fish" if food == "rodent" else "rodent"
    for roll, cached in ((f"seed+fruit+{food}", 1), (f"seed+fruit+{other}", 0)):
        table = activated(bird, table={"feeder": "seed fruit"}).play(f"use roll:{roll}")
        assert (table.cached(bird), table.food(), table.feeder) == (cached, "", "seed fruit")


@pytest.mark.parametrize(
    "bird",
    names("""Bewick's Wren, Blue Grosbeak, Chimney Swift, Common Nighthawk, Lincoln's Sparrow,
        Song Sparrow, White-Crowned Sparrow, Yellow-Breasted Chat"""),
)
def test_p19_moves_to_another_habitat(bird):
    table = activated(bird)
    assert table.legal == {"move:grassland", "move:wetland", "skip"}
    table.play("move:wetland")
    assert (table.row("forest"), table.row("wetland")) == ([], [bird])
    assert table.turn_is_over


@pytest.mark.parametrize("bird", ["Gray Catbird", "Northern Mockingbird"])
def test_p20_repeats_a_brown_power_of_its_row(bird):
    table = activated(bird, also=["Northern Cardinal", "Spotted Owl", "Mallard"])
    assert table.legal == {"repeat:northern-cardinal", "skip"}
    assert table.play("repeat:northern-cardinal gain:fruit gain:fruit").food() == "fruit fruit"
    assert table.turn_is_over


def test_p21_repeats_a_hunt_of_its_row():
    row = ["Golden Eagle", "Mallard", "Willet", "Hooded Merganser"]
    table = Table(seat(wetland=row, forest=["Barred Owl"]), feeder="seed").activate("wetland")
    assert table.legal == {"repeat:golden-eagle", "repeat:willet", "skip"}
    assert table.play("repeat:golden-eagle use deal:bushtit").tucked("Golden Eagle") == 1
    assert table.asked == (1, "Willet")
