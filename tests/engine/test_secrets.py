"""Who knows what, and where a seed's luck comes from."""

import json
import random
from collections import Counter

import pytest
from situation import Table, activated, owning, played, seat

from stockfinch.engine import Game


def hand_seen_by_rival(game):
    return game.position(2)["players"][0]["hand"]


def test_a_view_and_a_masked_record_name_no_secret():
    game = Game(3, seed=987654321)
    while game.in_setup:
        game.push(game.legal_moves()[-1])
    rivals = game.position()["players"][1:]
    secrets = [card for rival in rivals for card in rival["hand"] + rival["bonus"]]
    assert len(secrets) == 12
    for document in (game.position(1), game.record(1)):
        text = json.dumps(document).lower().replace("-", " ").replace("'", "")
        for secret in (*secrets, "987654321", "streams"):
            assert secret.lower().replace("-", " ").replace("'", "") not in text


def test_an_opening_stays_secret_until_all_have_chosen():
    views = []
    for choice in (0, -1):
        game = Game(seed=1)
        while game.to_move == 1:
            game.push(game.legal_moves()[choice])
        views.append((game.position(2), game.record(2)))
    assert views[0] == views[1]
    while game.in_setup:
        game.push(game.legal_moves()[0])
    assert sum(game.position(2)["players"][0]["food"].values()) == 0


def test_a_tray_card_stays_known_but_a_deck_card_is_not():
    table = Table(owning("Mallard")).play("wetland draw:wild-turkey draw:deck deal:osprey")
    assert hand_seen_by_rival(table.game) == ["Wild Turkey", "?"]
    assert table.game.record(2)["moves"][-1] == "deal:?"


def test_after_a_hidden_tuck_a_known_card_is_in_the_hand_or_tucked():
    table = activated("Bushtit", hand=["Osprey", "Brant"], seen=["Osprey"]).play("tuck:brant")
    view = table.game.view(2)
    assert hand_seen_by_rival(view) == ["?"]
    assert view.position()["players"][0]["hand_or_tucked"] == ["Osprey"]
    owners = [view.sample_world(seed).position()["players"][0] for seed in range(40)]
    assert {"Osprey" in owner["hand"] for owner in owners} == {True, False}
    assert all(
        "Osprey" in owner["hand"] + owner["tucked_cards"].get("hidden", []) for owner in owners
    )


def test_nobody_sees_a_card_tucked_from_the_deck():
    table = activated("Canada Goose", food="seed").play("pay:seed tuck:deck deal:osprey")
    assert "Osprey" not in json.dumps(table.game.position(1))
    assert table.game.record(1)["moves"][-1] == "deal:?"


def test_a_seat_is_asked_even_when_its_hand_leaves_no_choice():
    table = played("Great Egret", also=[{"bird": "Mourning Dove", "eggs": 1}], hand=["Barred Owl"])
    assert (table.asked, table.legal) == ((1, "Great Egret"), {"skip"})


def test_an_unknown_hand_may_play_any_unseen_bird_and_so_reveals_it():
    table = Table(seat("fish", hand=2), seat(hand=["Willet"]))
    assert "play:osprey:wetland" in table.legal
    assert "play:willet:wetland" not in table.legal
    assert table.play("play:osprey:wetland").hand() == ["?"]


def test_unknown_bonus_cards_are_revealed_at_the_end():
    players = [{"goal_points": [0] * 4, "bonus": bonus} for bonus in (["Forester"], 1)]
    game = Table(*players, round=4, cubes=[0, 0]).game
    assert (game.chance, [seat.total for seat in game.score().players]) == ("reveal", [0, None])
    assert game.sample_world(1).is_over
    game.push("reveal:falconer")
    assert (game.is_over, game.score().winners) == (True, (1, 2))


def test_sampled_worlds_give_every_unseen_card_a_like_chance():
    view = Table(seat(bonus=["Forester"]), seat(bonus=5)).game
    worlds = (view.sample_world(seed).position() for seed in range(500))
    counts = Counter(card for world in worlds for card in world["players"][1]["bonus"])
    assert len(counts) == 25
    assert all(65 < count < 135 for count in counts.values())


def test_a_seed_deals_the_same_deck_and_feeder_however_the_game_is_played():
    def luck(chooser):
        game = Game(seed=7)
        while not game.is_over:
            game.push(chooser.choice(game.sensible_moves()))
        history = [(before.chance, token) for before, token in game.history()]
        cards = [token for chance, token in history if chance == "card"]
        return cards[:30] + [token for chance, token in history if chance == "feeder"][:3]

    assert luck(random.Random(1)) == luck(random.Random(2))


def test_the_named_top_of_the_deck_comes_first():
    table = Table(owning("Mallard"), deck=["Osprey", "Brant"], seed=1)
    assert table.play("wetland draw:deck draw:deck").hand() == ["Brant", "Osprey"]


def test_the_odds_of_a_roll_follow_from_the_dice():
    table = activated("Barn Owl", table={"feeder": "fish fish seed"}).play("use")
    odds = table.game.chance_outcomes()
    assert sum(odds.values()) == pytest.approx(1)
    assert sum(odds[roll] for roll in odds if "rodent" in roll) == pytest.approx(11 / 36)
