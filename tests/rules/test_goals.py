"""The 16 goals, rulings 61-64, and how rounds end."""

import pytest
from situation import QUIET, Table, owning, perch, seat

from stockfinch.engine import GOALS, Game

AVIARY = seat(
    forest=[
        perch("Northern Cardinal", eggs=5),  # bowl
        perch("Carolina Wren", eggs=3),  # cavity
        perch("House Finch", eggs=2),  # bowl
        perch("American Robin", eggs=1),  # bowl
        "Blue Jay",  # bowl
    ],
    grassland=[
        perch("Bushtit", eggs=1),  # star
        perch("Eastern Bluebird", eggs=2),  # cavity
        "Bronzed Cowbird",  # none
        perch("Inca Dove", eggs=3),  # platform
    ],
    wetland=[perch("King Rail", eggs=6), perch("Mallard", eggs=2)],  # platform, ground
)
COUNTS = {
    "birds-in-forest": 5,
    "birds-in-grassland": 4,
    "birds-in-wetland": 2,
    "eggs-in-forest": 11,
    "eggs-in-grassland": 6,
    "eggs-in-wetland": 8,
    "bowl-birds-with-eggs": 4,
    "cavity-birds-with-eggs": 3,
    "ground-birds-with-eggs": 2,
    "platform-birds-with-eggs": 3,
    "eggs-in-bowl-nests": 9,
    "eggs-in-cavity-nests": 6,
    "eggs-in-ground-nests": 3,
    "eggs-in-platform-nests": 10,
    "egg-sets": 6,
    "total-birds": 11,
}
REFILL = "deal:anhinga deal:osprey deal:willet"


def count(player, goal):
    goals = [goal, *[other for other in GOALS if other != goal][:3]]
    return Table(player, goals=goals).game.goal_standings(1)[0].count


def awards(counts, round=1, **keys):
    """Play a round's last turn, with these counts for its goal, and return the points."""
    goals = ["eggs-in-forest", "eggs-in-grassland", "eggs-in-wetland"]
    goals.insert(round - 1, "total-birds")
    rows = ("forest", "grassland", "wetland")
    seats = [
        seat(**{row: [QUIET] * len(range(index, birds, 3)) for index, row in enumerate(rows)})
        for birds in counts
    ]
    cubes = [1] + [0] * (len(counts) - 1)
    table = Table(*seats, round=round, goals=goals, cubes=cubes, **keys).play("forest skip")
    return [player["goal_points"][round - 1] for player in table["players"]]


@pytest.mark.parametrize("goal", GOALS)
def test_each_goal_counts_what_it_names(goal):
    assert count(AVIARY, goal) == COUNTS[goal]


def test_ruling_61_egg_sets_are_the_smallest_row_total():
    two_rows = owning(perch("Carolina Wren", eggs=5), perch("King Rail", eggs=4))
    assert count(two_rows, "egg-sets") == 0
    three_rows = two_rows | {"grassland": [perch("Bobolink", eggs=1), perch("Inca Dove", eggs=2)]}
    assert count(three_rows, "egg-sets") == 3


def test_ruling_62_one_side_counts_birds_with_an_egg_and_the_other_the_eggs():
    player = owning(perch("King Rail", eggs=4), perch("Inca Dove", eggs=1), "Wood Stork")
    assert count(player, "platform-birds-with-eggs") == 2
    assert count(player, "eggs-in-platform-nests") == 5


def test_ruling_63_a_count_of_nothing_scores_nothing():
    assert awards([2, 0]) == [4, 0]
    assert awards([0, 0]) == [0, 0]


def test_ruling_64_tied_players_pool_their_places_and_round_down():
    assert awards([3, 3, 1], round=2) == [3, 3, 1]
    assert awards([3, 1, 1, 1], round=4) == [7, 2, 2, 2]
    assert [awards([1, 1], round) for round in (1, 2, 3, 4)] == [[2, 2], [3, 3], [4, 4], [5, 5]]


@pytest.mark.parametrize(
    ("round", "points"),
    [(1, [4, 1, 0, 0, 0]), (2, [5, 2, 1, 0, 0]), (3, [6, 3, 2, 0, 0]), (4, [7, 4, 3, 0, 0])],
)
def test_the_green_side_pays_by_place(round, points):
    assert awards([5, 4, 3, 2, 1], round) == points


def test_the_blue_side_pays_one_each_up_to_five():
    assert awards([7, 5, 2, 0], goal_side="blue") == [5, 5, 2, 0]


def test_a_new_round_has_a_fresh_tray_one_cube_less_and_the_next_first_player():
    table = Table(seat(), seat(), seat(), to_move=3, cubes=[0, 0, 1], first_player=1)
    old_tray = table["tray"]
    table.play(f"grassland {REFILL}")
    assert (table["round"], table["first_player"], table["to_move"]) == (2, 2, 2)
    assert (table["discard"], table["tray"]) == (old_tray, ["Anhinga", "Osprey", "Willet"])
    assert [player["cubes"] for player in table["players"]] == [7, 7, 7]


def test_the_two_sides_of_a_tile_never_meet_in_one_game():
    game = Game()
    game.push("goal:egg-sets")
    game.push("goal:eggs-in-ground-nests")
    gone = {"egg-sets", "total-birds", "eggs-in-ground-nests", "ground-birds-with-eggs"}
    assert set(game.legal_moves()) == {f"goal:{goal}" for goal in set(GOALS) - gone}
