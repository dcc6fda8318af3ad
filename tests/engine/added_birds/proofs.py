"""Run by test_added_birds.py, on a copy of the engine whose catalogue ends in birds.csv."""

import os
import random
import re
from pathlib import Path

from game_checks import check_records, check_story_is_complete, late_game, played_out, story
from released_numbers import fingerprint
from situation import activated, owning, perch, played, round_end, seat

from stockfinch.engine import Game, Ruleset, describe, power_text
from stockfinch.search import Limit, Searcher

OCEANIA = Ruleset.of("oceania")
ADDED = re.findall(r"\n([^,]+),", Path(__file__).with_name("birds.csv").read_text("utf-8"))
WETLAND = [perch("Mallard", eggs=2), perch("Willet", eggs=1)]


def told(table):
    return [line for line in story(table.game) if "Finch:" in line]


def searched(table):
    """The moves that a search makes for the bird that is asking."""
    game, searcher, bird = table.game.sample_world(1), Searcher(), table.game.task.bird
    moves = []
    while game.task and game.task.bird == bird:
        moves.append(searcher.search(game, Limit(nodes=300)).best)
        game.push(moves[-1])
    return moves


def last_turn(bird, *rivals, **keys):
    """The bird's brown power is due, and the game ends with it, so that only points matter."""
    table = {"round": 4, "cubes": [1, 0], "first_player": 2}
    return activated(bird, *rivals, table=table, **keys)


def test_a_sequence():
    assert power_text("Sequence Finch") == (
        "Gain a fish, then lay an egg here, then draw a card from the deck."
    )
    table = activated("Sequence Finch").play("gain:fish egg:sequence-finch draw:deck deal:brant")
    assert (table.food(), table.eggs("Sequence Finch"), table.hand()) == ("fish", 1, ["Brant"])
    assert told(table) == [
        "Sequence Finch: Seat 1 gained a fish, laid an egg on it and drew Brant from the deck."
    ]
    assert "egg:sequence-finch" in searched(last_turn("Sequence Finch"))


def test_a_choice():
    table = activated("Choice Finch", hand=["Brant"])
    assert table.legal == {"cache:rodent", "discard:brant", "skip"}
    assert describe(table.game).text == f"Choice Finch: {power_text('Choice Finch')}"
    assert " or discard a card from your hand to lay 2 eggs here" in power_text("Choice Finch")
    table.play("discard:brant egg:choice-finch egg:choice-finch")
    assert (table.eggs("Choice Finch"), table.cached("Choice Finch")) == (2, 0)
    assert searched(last_turn("Choice Finch", hand=["Brant"]))[0] == "discard:brant"


def test_a_condition():
    assert power_text("Condition Finch") == (
        "If you have at least 3 eggs in your wetland, tuck a card from the deck."
    )
    assert activated("Condition Finch", wetland=WETLAND[:1]).turn_is_over
    table = activated("Condition Finch", wetland=WETLAND).play("tuck:deck deal:?")
    assert told(table) == ["Condition Finch: Seat 1 tucked a card from the deck."]
    assert searched(last_turn("Condition Finch", wetland=WETLAND)) == ["tuck:deck"]


def test_a_count():
    assert power_text("Count Finch").startswith("For each wetland bird, cache a fish here")
    table = activated("Count Finch", wetland=WETLAND).play("cache:fish cache:fish")
    assert (table.cache("Count Finch"), table.turn_is_over) == ("fish fish", True)
    assert told(table) == ["Count Finch: Seat 1 cached 2 fish."]
    assert searched(last_turn("Count Finch", wetland=WETLAND)) == ["cache:fish"] * 2


def test_a_copied_power():
    assert (
        power_text("Copy Finch") == "Copy a brown power in the wetland of the player on your left."
    )
    rival = seat(wetland=["Mallard", "Sandhill Crane"])
    table = activated("Copy Finch", rival, food="seed").play("copy:sandhill-crane")
    assert describe(table.game).text.startswith("Copy Finch, copying Sandhill Crane: Pay a seed")
    table.play("pay:seed tuck:deck deal:? tuck:deck deal:?")
    assert (table.tucked("Copy Finch"), table.tucked("Sandhill Crane")) == (2, 0)
    assert searched(last_turn("Copy Finch", rival, food="seed"))[0] == "copy:sandhill-crane"


def test_an_end_of_round_power():
    assert power_text("Round-End Finch") == (
        "At the end of each round, for each cube on your forest, lay an egg here."
    )
    table = round_end(owning("Round-End Finch", actions={"forest": 2, "wetland": 3}), round=4)
    assert Game.from_position(table.game.position()) == table.game
    assert searched(table) == ["egg:round-end-finch"] * 2
    assert told(table.play("egg:round-end-finch " * 2)) == [
        "Round-End Finch: Seat 1 laid 2 eggs on it."
    ]
    assert table.game.is_over


def test_the_sixth_food():
    assert power_text("Nectar Finch") == "Gain a nectar. Then pay 2 nectar to lay 3 eggs here."
    assert played("Nectar Finch").spent_nectar() == {"forest": 1}
    table = activated("Nectar Finch", food="nectar").play("gain:nectar pay:nectar pay:nectar")
    assert (table.food(), table.spent_nectar()) == ("", {"forest": 2})
    assert searched(last_turn("Nectar Finch", food="nectar")) == [
        "gain:nectar",
        *["pay:nectar"] * 2,
        *["egg:nectar-finch"] * 3,
    ]
    assert "Nectar Finch" not in Ruleset.of("oceania", nectar=False).birds


def test_they_meet_other_birds_in_random_games():
    rng, asked = random.Random(1), set()
    for players in (2, 3, 4):
        game = played_out(late_game(OCEANIA, players, rng, ADDED), rng)
        asked |= {before.task.bird for before, _ in game.history()}
        check_story_is_complete(game)
        check_records(game, 1)
    assert asked & set(ADDED)


def test_no_released_number_has_changed():
    assert fingerprint() == os.environ["RELEASED_FINGERPRINT"]
