"""Reading the table: exact odds, chances that add up, and nothing that the seat cannot see."""

import itertools
import json
import math
import random

import numpy as np
import pytest
from situation import EVERYTHING, Table, owning, perch, seat

from stockfinch.cli._table_reading import reading_json
from stockfinch.coach.table import percent, read_table
from stockfinch.coach.table._bonus import hand_odds
from stockfinch.engine import BIRDS, BONUS_CARDS, Game

TWO_OUTSIDE = "fish rodent invertebrate"
RULES = [
    {},
    {"players": 5, "goal_side": "blue"},
    {"players": 3, "expansions": "european"},
    {"players": 4, "expansions": "all"},
    {"expansions": "oceania,asia", "nectar": False},
]


def bird_with(notation):
    birds = EVERYTHING.birds.values()
    return next(bird.name for bird in birds if bird.power and notation in bird.power.notation)


def hunt_of(notation, **keys):
    reading = read_table(Table(seat(hand=[bird_with(notation)]), **keys).game, 1)
    (hunt,) = reading.hunts
    return hunt.chance, [EVERYTHING.birds[name] for name in reading.unseen_birds]


def positions(rules, every):
    game, chooser = Game(**rules, seed=5), random.Random(5)
    for step in itertools.count():
        if step % every == 0 or game.is_over:
            yield game
        if game.is_over:
            return
        game.push(chooser.choice(game.sensible_moves()))


def at_least(count, dice, chance):
    ways = range(count, dice + 1)
    return sum(math.comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in ways)


@pytest.mark.parametrize(
    ("notation", "chance"),
    [
        ("hunt-dice fish", at_least(1, 2, 1 / 6)),
        ("roll 3 rodent", at_least(1, 3, 1 / 6)),
        ("roll invertebrate > cache invertebrate; everyone", 2 / 6),
        ("gamble 3 fish/rodent", at_least(1, 3, 2 / 6)),
        ("collect 3 rodent", at_least(3, 5, 1 - (5 / 6) ** 3)),
        # Five dice alike may be rolled again.
        ("reset > die all rodent", at_least(1, 5, 1 / 6) / (1 - 5 / 6**5)),
    ],
)
def test_the_odds_of_a_hunt_with_dice(notation, chance):
    assert hunt_of(notation, feeder=TWO_OUTSIDE)[0] == pytest.approx(chance)


def test_a_full_feeder_leaves_no_dice_to_hunt_with():
    game = Table(owning(bird_with("hunt-dice rodent"))).game
    (hunt,) = read_table(game, 1).hunts
    assert (hunt.chance, hunt.in_hand) == (0, False)
    assert hunt.by_dice_outside == pytest.approx([at_least(1, n, 1 / 6) for n in (1, 2, 3, 4)])


def test_a_catch_counts_though_its_egg_has_no_room():
    bird = EVERYTHING.birds[bird_with("uncached > lay here")]
    game = Table(owning(perch(bird.name, eggs=bird.egg_limit)), feeder=TWO_OUTSIDE).game
    assert read_table(game, 1).hunts[0].chance == pytest.approx(11 / 36)


@pytest.mark.parametrize(("notation", "span"), [("hunt-card 75cm", 75), ("stalk 3 110cm", 110)])
def test_a_hunt_for_a_card_goes_by_the_unseen_birds(notation, span):
    small = [name for name, bird in BIRDS.items() if bird.wingspan < 22][:20]
    chance, unseen = hunt_of(notation, discard=[n for n in small if "Warbler" not in n])
    assert chance == pytest.approx(np.mean([bird.wingspan < span for bird in unseen]))
    assert chance < hunt_of(notation)[0]


def test_five_cards_are_sifted_without_replacement():
    chance, unseen = hunt_of("sift 5 fish")
    others = sum("fish" not in bird.cost for bird in unseen)
    assert chance == pytest.approx(1 - math.comb(others, 5) / math.comb(len(unseen), 5))


def test_every_hunter_has_odds():
    hunters = [b.name for b in EVERYTHING.birds.values() if b.power and b.power.is_predator]
    game = Table(seat(hand=hunters), feeder=TWO_OUTSIDE).game
    hunts = read_table(game, 1).hunts
    assert len(hunts) > len(hunters) * 0.8
    assert [hunt.bird for hunt in hunts if not 0 < hunt.chance <= 1] == []


def test_the_odds_of_a_reroll():
    one, two = at_least(1, 5, 1 / 6), at_least(1, 5, 2 / 6)
    base = {"invertebrate": two, "seed": two, "fish": one, "fruit": one, "rodent": one}
    assert dict(read_table(Game(seed=1), 1).reroll) == pytest.approx(base)
    nectar = read_table(Game(seed=1, expansions="all"), 1).reroll
    assert dict(nectar) == pytest.approx(base | {"nectar": two})


def test_hand_odds_agree_with_a_list_of_all_hands():
    weights = np.array([3.0, 0.0, 1.0, 0.5, 7.0])
    hands = {hand: weights[[*hand]].prod() for hand in itertools.combinations(range(5), 3)}
    held = [sum(w for hand, w in hands.items() if card in hand) for card in range(5)]
    odds, (total,) = hand_odds(weights[None], np.array([3]))
    assert total == pytest.approx(sum(hands.values()))
    assert 1 - 1 / (1 + odds[0] * weights) == pytest.approx(np.array(held) / total)


def test_a_mat_gives_its_bonus_card_away():
    eaters = [bird.name for bird in BIRDS.values() if "wild" in bird.cost][:5]
    game = Table(seat(bonus=["Oologist"]), owning(*eaters, bonus=["?"]), round=3).game
    (rival,) = read_table(game, 1).rivals
    assert next(iter(rival.bonus)) == "Omnivore Expert"
    assert rival.bonus.keys() == BONUS_CARDS.keys() - {"Oologist"}


def test_a_card_that_suits_two_rivals_is_less_likely_with_each():
    eaters = [bird.name for bird in BIRDS.values() if "wild" in bird.cost]
    rivals = owning(*eaters[:10:2], bonus=["?"]), owning(*eaters[1:10:2], bonus=["?"])
    together, alone = (
        read_table(Table({}, *seats, round=3).game, 1).rivals[0].bonus["Omnivore Expert"]
        for seats in (rivals, rivals[:1])
    )
    assert together < alone - 0.03


def test_a_card_that_missed_the_shuffle_is_with_exactly_one_rival():
    in_deck, held = [*BONUS_CARDS][:3], [*BONUS_CARDS][3:7]
    rivals = [seat(bonus=["?"] * count) for count in (1, 3, 1, 1)]
    table = Table({}, *rivals, excluded=[*BONUS_CARDS][7:], reshuffled=in_deck)
    reading = read_table(table.game, 1)
    for card in held:
        assert sum(rival.bonus[card] for rival in reading.rivals) == pytest.approx(1, abs=0.01)


def test_dealt_cards_are_all_alike():
    (rival,) = read_table(Game(seed=1), 1).rivals
    assert list(rival.bonus.values()) == pytest.approx([2 / 24] * 24)


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_the_same_view_gives_the_same_reading(rules):
    for game in positions(rules, every=70):
        viewer = game.to_move or 1
        reading = read_table(game, viewer)
        assert reading == read_table(game.view(viewer).sample_world(9), viewer)
        players = game.position()["players"]
        for rival in json.loads(json.dumps(reading_json(reading)))["rivals"]:
            held = players[rival["seat"] - 1]["bonus"]
            assert sum(rival["bonus"].values()) == pytest.approx(len(held), abs=1e-4)
            assert all(0 < rival["bonus"][card] <= 1 for card in held)
        assert not {*reading.unseen_birds} & {*players[viewer - 1]["hand"]}


def test_only_what_is_certain_reads_as_certain():
    assert [*map(percent, (0, 0.001, 0.5, 0.999, 1))] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_setup_with_no_feeder_yet_gets_no_odds_for_this_feeder():
    hand = ["Chipping Sparrow", "Ruddy Duck", "Mallard", "Trumpeter Swan", "Barn Owl"]
    players = [{"hand": hand, "bonus": ["Forester", "Falconer"]}, {"hand": 5, "bonus": 2}]
    game = Game.from_position({"pending": {"setup": True}, "players": players})
    [text] = read_table(game, 1).hunt_texts
    assert text.startswith("With 1 to 4 dice outside the feeder, Barn Owl (in hand) catches 17%")
