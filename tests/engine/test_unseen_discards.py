"""A watched seat discards a card that the watcher misses."""

import random

import pytest
from situation import FIVE_FACES, GOALS, QUIET, TRAY, Table, activated, played, seat

from stockfinch.engine import BIRDS, Game, IllegalMoveError, describe, narrate


def test_the_card_leaves_the_hand_and_does_not_go_back_into_the_deck():
    table = Table(seat(hand=2, forest=[QUIET])).play("forest die:fish")
    deck = table.game.deck_size
    table.play("discard:? die:seed")
    assert (table.hand(), table["discard"], table.game.deck_size) == (["?"], ["?"], deck)
    assert Game.from_position(table.game.position()) == table.game
    assert Game.from_record(table.game.record()) == table.game
    [turn] = narrate(table.game)
    assert "discarded a card" in turn.events[0].text


def test_it_is_only_for_a_seat_with_unknown_cards():
    table = Table(seat(hand=["Brant"], forest=[QUIET])).play("forest die:fish")
    with pytest.raises(IllegalMoveError):
        table.play("discard:?")


def test_a_sampled_world_names_it_as_a_discard():
    table = activated("Wood Duck", hand=1).play("draw:deck deal:? skip discard:?")
    world = table.game.sample_world(1).position()
    assert (len(world["discard"]), world["discard"][0] in BIRDS) == (1, True)


def test_a_rejected_bonus_card_may_be_unseen():
    table = played("Atlantic Puffin").play("use deal:? deal:? discard:?")
    assert (table.player()["bonus"], table["bonus_discard"]) == (["?"], ["?"])


def test_it_is_shuffled_into_the_next_deck():
    left_out = [bird for bird in BIRDS if bird not in (*TRAY, "Brant", "Osprey")]
    table = Table(seat(hand=1), excluded=left_out, discard=["?"])
    assert table.game.deck_size == 0
    table.play("wetland draw:deck")
    assert table.legal == {"deal:brant", "deal:osprey", "deal:?"}


def test_an_opening_may_give_up_unseen_cards():
    start = {"goals": GOALS, "tray": TRAY, "pending": {"setup": True}}
    game = Game.from_position(start | {"players": [{"hand": 5, "bonus": 2}] * 2})
    game.push(FIVE_FACES)
    for token in ("discard:?", "discard:brant", "pay:fish", "discard:?"):
        game.push(token)
    assert describe(game).text.endswith("give up 1 more.")
    assert Game.from_position(game.position()) == game
    for token in ("pay:seed", "discard:?", *["discard:?"] * 6):
        game.push(token)
    position = game.position()
    assert [player["hand"] for player in position["players"]] == [["?", "?"], []]
    assert (position["discard"], position["bonus_discard"]) == (["Brant", *"?" * 7], ["?", "?"])
    assert game.deck_size == len(BIRDS) - 3 - 10


@pytest.mark.parametrize("seed", range(12))
def test_games_full_of_unseen_cards_end_and_read_back(seed):
    rng = random.Random(seed)
    game = Game(2 + seed % 4, exclude=rng.sample(list(BIRDS), 130 * (seed % 2)))
    while not game.is_over:
        moves = game.legal_moves()
        unseen = [move for move in moves if move.endswith("?")]
        game.push(rng.choice(unseen if unseen and rng.random() < 0.7 else moves))
        if rng.random() < 0.05:
            assert Game.from_position(game.position()) == game
            assert "?" not in game.sample_world(seed).position()["discard"]
    assert "discard:?" in game.moves
    assert Game.from_record(game.record(1)).score() == game.score()
