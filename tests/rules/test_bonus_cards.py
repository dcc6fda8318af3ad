"""The 26 bonus cards, and rulings 65-79."""

import dataclasses

import pytest
from situation import QUIET, Table, names, owning, perch, played, seat

from stockfinch.engine import BIRDS, BONUS_CARDS, HABITATS

# For the cards that test the printed bird: the points for 0, 1, 2... birds, how many of the 180
# qualify, one bird that does and one that does not.
PRINTED = {
    "Anatomist": ("0 0 3 3 7 7", 44, "Red Crossbill", "Osprey"),
    "Backyard Birder": ("0 0 0 0 0 3 3 6 6", 77, "Blue Jay", "King Rail"),
    "Bird Counter": ("0 2 4 6", 27, "Canada Goose", "Barred Owl"),
    "Bird Feeder": ("0 0 0 0 0 3 3 3 7 7", 78, "Blue Jay", "Osprey"),
    "Cartographer": ("0 0 3 3 7 7", 38, "Inca Dove", "Wood Duck"),
    "Enclosure Builder": ("0 0 0 0 4 4 7 7", 59, "Mallard", "Osprey"),
    "Falconer": ("0 2 4 6", 23, "Willet", "Osprey"),
    "Fishery Manager": ("0 0 3 3 8 8", 31, "Osprey", "Ring-Billed Gull"),
    "Food Web Expert": ("0 2 4 6", 19, "Say's Phoebe", "Mallard"),
    "Forester": ("0 0 0 4 4 8", 44, "Blue Jay", "Wood Duck"),
    "Historian": ("0 2 4 6", 20, "Cooper's Hawk", "Baltimore Oriole"),
    "Large Bird Specialist": ("0 0 0 0 3 3 6 6", 61, "Willet", "Black-Billed Magpie"),
    "Nest Box Builder": ("0 0 0 0 4 4 7 7", 57, "Barn Owl", "Blue Jay"),
    "Omnivore Expert": ("0 2 4 6", 31, "Blue Jay", "Black Vulture"),
    "Passerine Specialist": ("0 0 0 0 3 3 6 6", 63, "Bobolink", "Vaux's Swift"),
    "Photographer": ("0 0 0 0 3 3 6 6", 63, "Snowy Egret", "Painted Bunting"),
    "Platform Builder": ("0 0 0 0 4 4 7 7", 56, "Osprey", "Mallard"),
    "Prairie Manager": ("0 0 3 3 8 8", 33, "Bobolink", "Killdeer"),
    "Rodentologist": ("0 2 4 6", 26, "Barred Owl", "American Crow"),
    "Viticulturalist": ("0 0 3 3 7 7", 38, "House Finch", "Blue Jay"),
    "Wetland Scientist": ("0 0 0 3 3 7", 48, "Osprey", "Wood Duck"),
    "Wildlife Gardener": ("0 0 0 0 4 4 7 7", 57, "Blue Jay", "Barn Owl"),
}


def spread(entries):
    """A seat with these birds or perches, each in the shortest row that it can live in."""
    rows = {habitat: [] for habitat in HABITATS}
    for entry in entries:
        homes = BIRDS[entry if isinstance(entry, str) else entry["bird"]].habitats
        min((rows[habitat] for habitat in homes), key=len).append(entry)
    return seat(**rows)


def counts(card, *birds):
    return Table(spread(birds)).game.bonus_standing(1, card).count


def points(card, player):
    return Table(player | {"bonus": [card]}).game.score().players[0].bonus


def qualifying(card, number):
    """Birds that count for a card, at most five to a row."""
    birds = [bird for bird in BIRDS.values() if BONUS_CARDS[card].matches(bird)]
    return [bird.name for bird in sorted(birds, key=lambda bird: -len(bird.habitats))[:number]]


@pytest.mark.parametrize("card", PRINTED)
def test_a_card_that_tests_the_printed_bird(card):
    scale, total, does, does_not = PRINTED[card]
    assert (counts(card, does), counts(card, does_not)) == (1, 0)
    assert len(qualifying(card, len(BIRDS))) == total
    for number, expected in enumerate(scale.split()):
        assert points(card, spread(qualifying(card, number))) == int(expected)


def test_the_other_four_cards_are_those_tested_below():
    others = {"Breeding Manager", "Ecologist", "Oologist", "Visionary Leader"}
    assert BONUS_CARDS.keys() - PRINTED.keys() == others


def test_breeding_manager_pays_one_for_each_bird_with_four_eggs():
    eggs = [perch("King Rail", eggs=6), perch("Mallard", eggs=4), perch("Bushtit", eggs=3)]
    assert points("Breeding Manager", spread(eggs)) == 2


@pytest.mark.parametrize(("birds", "expected"), [(6, 0), (7, 3), (8, 3), (9, 6), (12, 6)])
def test_oologist_counts_birds_with_an_egg(birds, expected):
    eggs = [perch(bird, eggs=1) for bird in qualifying("Wildlife Gardener", birds)]
    assert points("Oologist", spread([*eggs, "Fish Crow"])) == expected


@pytest.mark.parametrize(("cards", "expected"), [(4, 0), (5, 4), (7, 4), (8, 7), (40, 7)])
def test_visionary_leader_counts_the_hand(cards, expected):
    assert points("Visionary Leader", seat(hand=cards)) == expected


def test_ruling_65_only_listed_words_count_not_any_letters_in_a_name():
    assert counts("Photographer", "Barred Owl") == 0  # bar-RED
    assert counts("Anatomist", "Burrowing Owl") == 0  # burro-WING
    assert counts("Cartographer", "Wood Duck", "House Wren", "Barn Owl") == 0


def test_ruling_66_what_the_anatomist_counts():
    others = "Burrowing Owl, American Redstart, Painted Whitestart, Trumpeter Swan, Tufted Titmouse"
    assert counts("Anatomist", *names(others)) == 0
    assert counts("Anatomist", "Canvasback") == 1


def test_ruling_67_what_the_photographer_counts():
    colours = "Barrow's Goldeneye, Golden Eagle, Northern Bobwhite, Violet-Green Swallow"
    assert counts("Photographer", *names(colours), "Barred Owl") == 4


def test_ruling_68_the_photographer_pays_from_four_birds():
    paid = [points("Photographer", spread(qualifying("Photographer", n))) for n in (3, 4, 5, 6)]
    assert paid == [0, 3, 3, 6]


def test_ruling_69_a_prairie_is_a_place():
    assert counts("Cartographer", "Greater Prairie-Chicken") == 1


def test_ruling_70_the_printed_cost_counts_whatever_was_paid():
    for card in ("Bird Feeder", "Viticulturalist"):
        assert counts(card, "Song Sparrow") == 1  # invertebrate, seed or fruit
    assert counts("Rodentologist", "Mississippi Kite") == counts("Fishery Manager", "Willet") == 1
    game = played("American Crow").game  # a wild symbol, paid with a seed
    assert game.bonus_standing(1, "Bird Feeder").count == 0
    assert game.bonus_standing(1, "Omnivore Expert").count == 1


def test_ruling_71_the_food_web_expert_wants_nothing_but_invertebrates():
    assert counts("Food Web Expert", "House Wren", "Say's Phoebe") == 2
    assert counts("Food Web Expert", "Mallard", "Bushtit", "Black Vulture") == 0


def test_ruling_72_a_flocking_power_counts_in_any_colour():
    assert counts("Bird Counter", "Horned Lark") == 1


def test_ruling_73_a_star_nest_counts_for_all_four_nest_cards_at_once():
    cards = ["Enclosure Builder", "Nest Box Builder", "Platform Builder", "Wildlife Gardener"]
    stars = owning("Bushtit", "Canvasback", "Burrowing Owl", "Black Tern", bonus=cards)
    assert Table(stars).game.score().players[0].bonus == 4 * 4


def test_ruling_74_thirty_centimetres_is_small_but_sixty_five_is_not_large():
    assert (BIRDS["Bobolink"].wingspan, counts("Passerine Specialist", "Bobolink")) == (30, 1)
    exactly_65 = dataclasses.replace(BIRDS["Willet"], wingspan=65)
    assert not BONUS_CARDS["Large Bird Specialist"].matches(exactly_65)
    assert (BIRDS["Willet"].wingspan, counts("Large Bird Specialist", "Willet")) == (66, 1)


@pytest.mark.parametrize(
    ("card", "habitat", "resident"),
    [
        ("Forester", "forest", "Blue Jay"),
        ("Prairie Manager", "grassland", "Bobolink"),
        ("Wetland Scientist", "wetland", "Osprey"),
    ],
)
def test_ruling_75_a_habitat_card_wants_birds_that_can_live_nowhere_else(card, habitat, resident):
    assert Table(seat(**{habitat: [resident, "Bushtit"]})).game.bonus_standing(1, card).count == 1


@pytest.mark.parametrize(("rows", "expected"), [((3, 3, 3), 6), ((5, 4, 0), 0), ((2, 4, 5), 4)])
def test_ruling_76_the_ecologist_pays_for_the_shortest_row_once(rows, expected):
    player = seat(**{row: [QUIET] * birds for row, birds in zip(HABITATS, rows, strict=True)})
    assert points("Ecologist", player) == expected


def test_ruling_77_the_backyard_birder_needs_seven_birds_for_six_points():
    six, seven = (spread(qualifying("Backyard Birder", number)) for number in (6, 7))
    assert (points("Backyard Birder", six), points("Backyard Birder", seven)) == (3, 6)


def test_ruling_78_eggs_and_hand_cards_are_judged_when_the_game_ends():
    cards = ["Breeding Manager", "Visionary Leader"]
    player = owning(perch("King Rail", eggs=4), hand=3, bonus=cards)
    table = Table(player, round=4, cubes=[1, 0])
    assert table.game.score().players[0].bonus == 1
    table.play("wetland draw:wild-turkey pay:egg:king-rail draw:hooded-warbler")
    assert (table.game.is_over, table.game.score().players[0].bonus) == (True, 4)


def test_ruling_79_the_spotted_sandpiper_is_worth_five():
    assert Table(owning("Spotted Sandpiper")).game.score().players[0].birds == 5
