"""The expansions' bonus cards and goals."""

import pytest
from situation import EVERYTHING, GOALS, QUIET, Table, names, owning, perch, seat

from stockfinch.engine import HABITATS, Ruleset

HERON = perch("Grey Heron", sideways=True)
AVIARY = seat(
    "seed fish fish",
    hand=["Osprey", "Willet"],
    forest=[
        perch("Hooded Warbler", eggs=3),  # no power, 7 points, 2 invertebrates
        perch("Blue Jay", tucked=1, cached=1),  # brown, 3 points, seed and wild
        "Red-Eyed Vireo",  # white, 3 points, invertebrate or fruit
    ],
    grassland=[
        "Brown-Headed Cowbird",  # pink, 3 points, seed
        perch("Barn Owl", eggs=1, cached=2),  # brown, 5 points, 2 rodents
    ],
    wetland=[
        perch("Common Loon", eggs=1, tucked=2),  # brown, 6 points, fish and wild
        "Ruff",  # teal, 2 points, invertebrate and wild
        "Green Heron",  # brown, 4 points, invertebrate or fish
    ],
)


def goal_count(player, goal):
    goals = [goal, *[other for other in GOALS if other != goal][:3]]
    return Table(player, goals=goals).game.goal_standings(1)[0].count


def bonus_count(card, player):
    return Table(player | {"bonus": [card]}).game.bonus_standing(1, card).count


def row_count(card, birds):
    """For the card of each row, which must agree. These birds live anywhere."""
    counts = {bonus_count(f"{row.title()} {card}", seat(**{row: names(birds)})) for row in HABITATS}
    assert len(counts) == 1
    return counts.pop()


@pytest.mark.parametrize(
    ("goal", "count"),
    {
        "birds-in-one-row": 3,
        "filled-columns": 2,
        "birds-with-no-eggs": 5,
        "birds-over-4-points": 3,
        "birds-up-to-3-points": 4,
        "birds-with-tucked-cards": 2,
        "food-cost-of-birds": 13,
        "cards-in-hand": 2,
        "food-in-supply": 3,
        "brown-powers": 4,
        "white-and-no-powers": 2,
        "invertebrates-in-costs": 5,
        "fruit-and-seeds-in-costs": 3,
        "rodents-and-fish-in-costs": 4,
        "no-goal": 0,
    }.items(),
)
def test_a_goal_counts_what_it_names(goal, count):
    assert goal_count(AVIARY, goal) == count


def test_a_choice_of_foods_counts_once_even_if_both_are_wanted():
    assert goal_count(owning("Song Sparrow"), "fruit-and-seeds-in-costs") == 1


def test_only_the_action_adds_a_cube_for_playing_a_bird():
    owner = seat("invertebrate", hand=["Grey Warbler", "Turkey Vulture"])
    table = Table(owner, goals=["play-a-bird-cubes", *GOALS[1:]])
    table.play("play:grey-warbler:forest play:turkey-vulture:forest")
    assert table.game.goal_standings(1)[0].count == 1


def test_ruling_189_the_cost_goal_counts_nectar_and_starred_costs_as_printed():
    assert goal_count(owning("Tūī", "Bonelli's Eagle"), "food-cost-of-birds") == 6
    assert goal_count(owning("Tūī"), "fruit-and-seeds-in-costs") == 0


def test_ruling_170_a_beak_may_count_for_one_goal_both_or_neither():
    def beaks(bird):
        return [goal_count(owning(bird), f"beaks-{side}") for side in ("left", "right")]

    assert beaks("Wrybill") == beaks("Great Crested Grebe") == [1, 0]
    assert (beaks("Common Loon"), beaks("Barn Owl")) == ([1, 1], [0, 0])


@pytest.mark.parametrize("bird", ["Cetti's Warbler", "Eurasian Green Woodpecker", "Greylag Goose"])
def test_ruling_160_a_bird_counts_twice_only_where_birds_are_counted(bird):
    card = EVERYTHING.birds[bird]
    mat = seat(**{card.habitats[0]: [perch(bird, eggs=1), *[QUIET] * 4]})
    alone = owning(perch(bird, eggs=1))
    assert goal_count(mat, "birds-in-one-row") == goal_count(mat, "total-birds") == 6
    assert goal_count(alone, f"{card.nest}-birds-with-eggs") == 2
    assert goal_count(alone, f"eggs-in-{card.nest}-nests") == 1
    assert goal_count(alone, "birds-with-no-eggs") == 0
    assert goal_count(alone, "food-cost-of-birds") == len(card.cost)
    assert bonus_count("Oologist", alone) == 1


def test_ruling_147_a_sideways_bird_is_one_bird_in_two_columns():
    mat = seat(
        forest=["Fish Crow", "Carolina Wren"],  # platform, cavity
        grassland=["Inca Dove", "Eastern Bluebird"],  # platform, cavity
        wetland=[HERON],  # platform
    )
    assert (goal_count(mat, "total-birds"), goal_count(mat, "filled-columns")) == (5, 2)
    assert (bonus_count("Ecologist", mat), bonus_count("Site Selection Expert", mat)) == (1, 3 + 1)
    star = seat(forest=[perch("Long-Tailed Tit", sideways=True)], grassland=mat["grassland"])
    assert bonus_count("Site Selection Expert", star) == 1 + 1


@pytest.mark.parametrize(
    ("card", "scale"),
    {
        "Behaviorist": "0 3 6",
        "Bird Bander": "0 0 0 0 4 4 7 7",
        "Citizen Scientist": "0 0 0 0 3 3 3 6 6",
        "Diet Specialist": "0 0 3 3 6 6",
        "Ethologist": "0 2 4",
        "Mechanical Engineer": "0 3 8 8",
        "Site Selection Expert": "0 1 2",
        "Avian Theriogenologist": "0 0 0 0 0 4 4 7 7",
        "Endangered Species Protector": "0 3 6",
        "Pellet Dissector": "0 0 3 3 6 6",
        "Small Clutch Specialist": "0 0 0 0 0 3 3 3 7 7",
        "Winter Feeder": "0 0 0 0 4 4 4 7 7",
        **{f"{row.title()} Data Analyst": "0 0 0 3 5 8" for row in HABITATS},
        **{f"{row.title()} Ranger": "0 0 0 3 5 8" for row in HABITATS},
        **{f"{row.title()} Population Monitor": "0 0 3 3 5 8" for row in HABITATS},
    }.items(),
)
def test_a_bonus_card_pays_its_printed_scale(card, scale):
    points = [EVERYTHING.bonus_cards[card].points(count) for count in range(len(scale.split()))]
    assert points == list(map(int, scale.split()))


@pytest.mark.parametrize(
    ("card", "count"),
    {
        "Behaviorist": 1,
        "Bird Bander": 2,
        "Citizen Scientist": 2,
        "Ethologist": 2,
        "Avian Theriogenologist": 2,
        "Pellet Dissector": 2,
        "Small Clutch Specialist": 5,
        "Winter Feeder": 3,
    }.items(),
)
def test_a_bonus_card_counts_what_it_names(card, count):
    assert bonus_count(card, AVIARY) == count


def test_bonus_cards_that_go_by_costs_and_powers():
    assert bonus_count("Diet Specialist", owning("Whooping Crane", "Song Sparrow", "Anhinga")) == 1
    protected = owning("King Rail", "Wrybill", "Indian Vulture", "Great Indian Bustard", "Osprey")
    assert bonus_count("Endangered Species Protector", protected) == 4


def test_asias_anatomist_pays_a_point_less():
    assert [
        Ruleset.of(sets).bonus_cards["Anatomist"].points(4) for sets in ("oceania", "asia")
    ] == [7, 6]


def test_equal_wingspans_continue_a_run_but_equal_points_break_it():
    assert row_count("Data Analyst", "Barn Owl, Sacred Kingfisher, Budgerigar, Song Sparrow") == 4
    assert row_count("Data Analyst", "Bushtit, Barn Owl, Song Sparrow, Turkey Vulture") == 2
    assert row_count("Ranger", "Barn Owl, Bushtit, Budgerigar, Song Sparrow") == 3
    assert row_count("Ranger", "Barn Owl, Song Sparrow, Turkey Vulture, Bushtit, Fish Crow") == 4


def test_a_star_is_one_more_kind_of_nest_or_fills_one_gap_and_no_nest_is_nothing():
    assert row_count("Population Monitor", "Barn Owl, Turkey Vulture, Bushtit, Asian Koel") == 2
    assert row_count("Population Monitor", "Barn Owl, Emu, Bushtit, Fish Crow, Song Sparrow") == 5
    three_kinds = ["Barn Owl", "Turkey Vulture", "Bobolink", "Brant", "Osprey", "Inca Dove"]
    for stars in range(3):
        mat = owning(*three_kinds, *["Bushtit", "Atlantic Puffin"][:stars])
        assert bonus_count("Mechanical Engineer", mat) == stars
    column = seat(forest=["Bushtit"], grassland=["Bobolink"], wetland=["Osprey"])
    nestless = seat(forest=["Asian Koel"], grassland=["Brown-Headed Cowbird"], wetland=["Bushtit"])
    assert [bonus_count("Site Selection Expert", mat) for mat in (column, nestless)] == [1, 0]


def test_ruling_167_a_flightless_bird_is_large_and_small_and_fits_any_run():
    for card in ("Large Bird Specialist", "Passerine Specialist"):
        assert bonus_count(card, owning("Emu")) == 1
    assert row_count("Data Analyst", "Bushtit, Emu, Barn Owl") == 3
    assert row_count("Data Analyst", "Song Sparrow, Barn Owl, Emu, Bushtit") == 3


@pytest.mark.parametrize(
    ("card", "do", "do_not"),
    [
        ("Anatomist", "Desert Wheatear", "Black Redstart, Mistletoebird, Great Tit"),
        ("Cartographer", "Red Junglefowl", "Emu"),
        (
            "Photographer",
            "Snow Bunting, Eastern Rosella, Silvereye",
            "New Holland Honeyeater, Rainbow Lorikeet, Baya Weaver, Coppersmith Barbet",
        ),
    ],
)
def test_ruling_168_only_the_listed_words_of_a_name_count(card, do, do_not):
    assert bonus_count(card, owning(*names(do))) == len(names(do))
    assert bonus_count(card, owning(*names(do_not))) == 0


def test_ruling_169_a_nectar_symbol_matches_no_food_card():
    for card in ("Bird Feeder", "Viticulturalist", "Omnivore Expert", "Food Web Expert"):
        assert bonus_count(card, owning("Red Wattlebird", "Tūī")) == 0


def test_ruling_188_five_colours_in_a_row_pay_ten_points():
    row = names("Barn Owl, Wild Turkey, Turkey Vulture, House Crow, Gould's Finch")
    assert Table(seat(forest=row, bonus=["Ethologist"])).game.score().players[0].bonus == 10
