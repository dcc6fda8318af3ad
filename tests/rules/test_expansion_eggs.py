"""Expansion powers that lay eggs."""

import pytest
from situation import (
    QUIET,
    Table,
    activated,
    game_end,
    owning,
    perch,
    played,
    round_end,
    seat,
    slug,
)

AVIARY = {
    "forest": ["Carolina Wren", "Red-Eyed Vireo"],  # cavity 20 cm, star 25 cm
    "grassland": ["Bobolink", "Inca Dove"],  # ground 30 cm, platform 28 cm
    "wetland": ["Brant", "Little Penguin"],  # ground 114 cm, star and flightless
}


def laid_on(table):
    """Lay every egg that the power offers, and return the birds that got one, in order."""
    asked, birds = table.asked, []
    while not table.game.is_over and table.asked == asked:
        token = min(table.legal - {"skip"})
        birds.append(token.removeprefix("egg:"))
        table.play(token)
    return " ".join(birds)


@pytest.mark.parametrize(
    ("bird", "eggs"), [("Crested Lark", 1), ("Thekla's Lark", 2), ("Horsfield's Bushlark", 2)]
)
def test_a_seed_buys_eggs_here(bird, eggs):
    table = activated(bird, also=["Brant"], food="seed seed fish")
    assert table.legal == {"pay:seed", "skip"}
    assert laid_on(table.play("pay:seed")).split() == [slug(bird)] * eggs


def test_eggs_are_bought_one_by_one():
    dove = activated("Peaceful Dove", food="seed seed seed")
    dove.play("pay:seed egg:peaceful-dove " * 2 + "skip")
    assert (dove.eggs("Peaceful Dove"), dove.food()) == (2, "seed")
    quail = Table(seat("seed " + "fish " * 7, hand=["Stubble Quail"]))
    quail.play("play:stubble-quail:grassland pay:seed " + "pay:fish egg:stubble-quail " * 6)
    assert (quail.food(), quail.turn_is_over) == ("fish", True)
    plover = activated("Little Ringed Plover", hand=["Osprey"])
    assert plover.play("discard:osprey egg:little-ringed-plover").hand() == []


def test_an_egg_is_laid_only_under_its_condition():
    def junglefowl(eggs):
        return activated("Red Junglefowl", also=[perch("King Rail", eggs=eggs)], eggs=1)

    assert junglefowl(4).legal == {"egg:red-junglefowl", "skip"}
    assert junglefowl(5).turn_is_over
    assert activated("Red-Vented Bulbul", food="seed").turn_is_over
    bulbul = activated("Red-Vented Bulbul", food="fruit").play("egg:red-vented-bulbul")
    assert bulbul.food() == "fruit"


def test_eggs_are_laid_here_by_a_count_of_other_birds():
    finch = played(
        "Desert Finch", grassland=[perch("Bobolink", eggs=1), "Inca Dove"], forest=[QUIET]
    )
    assert laid_on(finch) == "desert-finch desert-finch"
    serin = round_end(seat(forest=[QUIET, QUIET, "Fire-Fronted Serin", QUIET]))
    assert laid_on(serin) == "fire-fronted-serin fire-fronted-serin"
    mat = seat(
        forest=[perch("Carolina Wren", eggs=3)],
        grassland=["Bobolink", perch("Inca Dove", eggs=1)],
        wetland=[perch("Bearded Reedling", eggs=1)],
    )
    assert laid_on(round_end(mat)) == "bearded-reedling"


def test_ruling_119_eggs_for_eggs_round_down():
    mat = owning(perch("King Rail", eggs=5), "Pacific Black Duck", perch("Bobolink", eggs=3))
    assert laid_on(game_end(mat)) == "pacific-black-duck pacific-black-duck"


@pytest.mark.parametrize(
    ("bird", "others"),
    [
        ("Little Pied Cormorant", "inca-dove little-penguin red-eyed-vireo"),
        ("Malleefowl", "bobolink brant little-penguin red-eyed-vireo"),
        ("Orange-Footed Scrubfowl", "bobolink brant little-penguin red-eyed-vireo"),
        ("Red-Backed Fairywren", "little-penguin red-eyed-vireo"),
        ("Black Swan", "brant little-penguin"),
        ("Splendid Fairywren", "carolina-wren inca-dove little-penguin red-eyed-vireo"),
        ("Spotless Crake", "brant little-penguin"),
    ],
)
def test_ruling_137_each_bird_of_a_kind_gets_an_egg_and_stars_and_the_flightless_match(
    bird, others
):
    table = game_end(owning(bird, **AVIARY))
    assert laid_on(table).split() == sorted([slug(bird), *others.split()])


def test_ruling_137_stars_count_as_cavities_bowls_and_ground_nests():
    assert laid_on(round_end(owning("Common Goldeneye", **AVIARY))).count("goldeneye") == 3
    hornbill = played("Blyth's Hornbill", also=[perch("Atlantic Puffin", eggs=1)])
    assert "pay:egg:atlantic-puffin" in hornbill.legal
    cuckoo = Table(seat(), owning("Common Cuckoo", "Atlantic Puffin", "King Rail"))
    assert cuckoo.play("grassland").legal == {"egg:atlantic-puffin", "skip"}


def test_the_woodswallow_lays_on_its_whole_row():
    table = played("White-Breasted Woodswallow", also=[perch("Brant", eggs=1), "Bobolink"])
    assert laid_on(table) == "bobolink white-breasted-woodswallow"


@pytest.mark.parametrize("bird", ["Black Redstart", "Lesser Whitethroat"])
def test_a_row_with_no_eggs_is_filled(bird):
    rows = {"forest": [perch("Carolina Wren", eggs=1)], "wetland": ["Brant", "King Rail"]}
    table = round_end(seat(grassland=[bird], **rows))
    assert table.legal == {"row:grassland", "row:wetland", "skip"}
    assert laid_on(table.play("row:wetland")) == "brant king-rail"


def test_eggs_are_laid_by_position():
    def around(bird, habitat):
        rows = AVIARY | {habitat: [AVIARY[habitat][0], bird]}
        return Table(seat(**rows)).activate(habitat)

    partridge = around("Red-Legged Partridge", "grassland")
    assert laid_on(partridge) == "little-penguin red-eyed-vireo red-legged-partridge"
    iora = around("Common Iora", "forest")
    assert iora.legal == {"egg:inca-dove", "egg:little-penguin", "skip"}
    assert iora.play("egg:inca-dove").turn_is_over
    assert around("Pūkeko", "wetland").legal == {"egg:brant", "egg:inca-dove", "skip"}
    stork = seat(
        grassland=[QUIET] * 3, wetland=["Great Egret", "Brant", "Black Stork", "King Rail"]
    )
    assert laid_on(round_end(stork)) == "brant king-rail"
    dove = played("Asian Emerald Dove", also=["Bobolink", "Inca Dove", "King Rail"])
    assert sorted(laid_on(dove).split()) == ["bobolink", "bobolink", "king-rail", "king-rail"]


def test_ruling_103_eggs_for_any_birds_may_share_one_and_a_full_bird_stops_no_other():
    pheasant = played("Golden Pheasant").play("use")
    assert laid_on(pheasant).split() == ["golden-pheasant"] * 4
    full = owning(perch("Brant", eggs=2), "King Rail", "Spotless Crake")
    assert laid_on(game_end(full)) == "king-rail spotless-crake"


def tailorbird():
    return game_end(
        seat(
            forest=["Cassin's Finch", "Carolina Wren", "Cerulean Warbler"],  # bowl, cavity, bowl
            grassland=["Painted Bunting", "Bushtit", "Bobolink", "Common Tailorbird"],
            wetland=["Brant", "Eastern Kingbird"],  # ground, bowl
        )
    )


def test_ruling_138_the_tailorbirds_group_bends_but_does_not_join_diagonally():
    table = tailorbird().play("group:cassins-finch:bowl")
    assert laid_on(table) == "bushtit cassins-finch eastern-kingbird painted-bunting"


def test_ruling_191_the_group_has_one_nest_type_which_stars_join():
    assert laid_on(tailorbird().play("group:carolina-wren:cavity")) == "bushtit carolina-wren"
    assert (
        laid_on(tailorbird().play("group:bushtit:ground")) == "bobolink bushtit common-tailorbird"
    )
