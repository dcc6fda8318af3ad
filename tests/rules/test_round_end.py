"""Teal and yellow powers, and the order in which a round and the game end."""

import pytest
from situation import GOALS, WITH_NECTAR, Table, deal, game_end, owning, perch, round_end, seat

NEW_TRAY = deal("Osprey, Willet, Mallard")


def last_turn(*seats, round=1, **keys):
    """Seat 2 began the round, and seat 1 has ended it with an empty draw."""
    cubes = [1] + [0] * 4
    return Table(*seats, round=round, cubes=cubes, first_player=2, **keys).play("wetland skip")


def goal_first(goal):
    return {"goals": [goal, *GOALS[1:]]}


def test_teal_powers_go_clockwise_from_the_first_player_and_come_before_the_goal():
    first, second, third = owning("Black Redstart"), owning("Lesser Whitethroat"), owning("Ruff")
    table = last_turn(first, second, third | {"hand": ["Brant"]}, **goal_first("eggs-in-forest"))
    assert table.asked == (2, "Lesser Whitethroat")
    assert table.play("row:forest egg:lesser-whitethroat").asked == (3, "Ruff")
    assert table.play("skip").asked == (1, "Black Redstart")
    assert [player["goal_points"] for player in table.play("skip")["players"]] == [[0], [4], [0]]


def test_a_player_orders_their_teal_powers_and_each_runs_once():
    table = round_end(owning("House Crow", "Common Starling", food="seed seed seed"))
    assert table.legal == {"use:house-crow", "use:common-starling", "skip"}
    assert table.play("use:common-starling skip").asked == (1, "House Crow")
    assert table.play("cache:seed:house-crow").game.round == 2


def test_nothing_done_at_a_rounds_end_wakes_a_pink_power():
    rival = owning("European Goldfinch", "Belted Kingfisher")
    table = round_end(owning("Ruff", hand=["Osprey"]), rival).play("tuck:osprey skip")
    assert table.game.round == 2
    finch = game_end(owning("Gould's Finch", food="fish", hand=["Osprey"]), rival)
    assert finch.play("play:osprey:wetland").game.is_over


def test_nectar_is_lost_before_the_goal_is_scored():
    table = round_end(seat("nectar nectar"), seat("seed"), **goal_first("food-in-supply"))
    assert [player["goal_points"] for player in table["players"]] == [[0], [4]]


def test_ruling_187_gaps_in_the_tray_are_filled_after_each_players_teal_powers():
    rival = owning("Brambling")
    table = round_end(owning("Ruff", hand=["Osprey"]), rival).play("tuck:osprey draw:wild-turkey")
    assert table.task == "deal-tray"
    assert (table.play("deal:willet").asked, len(table["tray"])) == ((2, "Brambling"), 3)


def test_ruling_139_a_yellow_power_cannot_change_the_last_goal():
    goals = {"goals": [*GOALS[:3], "eggs-in-grassland"]}
    table = last_turn(owning("Red-Backed Fairywren"), round=4, **goals).play(NEW_TRAY)
    score = table.play("egg:red-backed-fairywren").game.score()
    assert (score.over, score.players[0].eggs, score.players[0].goals) == (True, 1, 0)


def test_ruling_173_yellow_powers_meet_a_new_tray_and_their_nectar_stays():
    owner = owning(
        "Gould's Finch",
        perch("Brant", eggs=1),
        food="seed " * 4 + "nectar",
        hand=["Red Wattlebird"],
    )
    table = last_turn(owner, round=4, **WITH_NECTAR).play("skip")
    assert table.play(NEW_TRAY).food() == "seed seed seed seed"
    table.play("play:red-wattlebird:forest gain:nectar")
    assert (table.game.is_over, table.food()) == (True, "nectar")
    assert table.game.bonus_standing(1, "Winter Feeder").count == 1


@pytest.mark.parametrize(("round", "turns"), [(1, "8876"), (2, "8776"), (3, "8766"), (4, "8765")])
def test_no_goal_scores_nothing_and_gives_every_later_round_one_more_turn(round, turns):
    goals = [*GOALS[: round - 1], "no-goal", *GOALS[round:]]
    for ended in (1, 2, 3):
        table = round_end(owning("Brant"), round=ended, goals=goals)
        assert table.player()["cubes"] == int(turns[ended])
    assert round_end(owning("Brant"), round=round, goals=goals).player()["goal_points"][-1] == 0
