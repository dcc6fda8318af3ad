import re

import pytest
from wording_games import table

from stockfinch.engine import (
    BIRDS,
    BONUS_CARDS,
    GOALS,
    HABITATS,
    Ruleset,
    UnknownNameError,
    bonus_text,
    cost_text,
    goal_text,
    power_text,
)
from stockfinch.engine.text._card_text import row_text

SENTENCE = re.compile(r"[A-Z][\w ,;:()-]+\.")


def test_each_power_has_a_sentence_of_its_own():
    powers_by_text = {}
    for bird in BIRDS.values():
        text = power_text(bird.name)
        assert SENTENCE.fullmatch(text) if bird.power else text == ""
        assert powers_by_text.setdefault(text, bird.power) == bird.power


def test_each_cost_has_a_text_of_its_own():
    costs_by_text = {}
    for bird in BIRDS.values():
        cost = bird.cost, bird.pays_any_one
        assert costs_by_text.setdefault(cost_text(bird.name), cost) == cost


def test_each_bonus_card_and_goal_has_a_text_of_its_own():
    assert all(SENTENCE.fullmatch(bonus_text(card)) for card in BONUS_CARDS)
    assert len(set(map(bonus_text, BONUS_CARDS))) == len(BONUS_CARDS)
    assert len(set(map(goal_text, GOALS))) == len(GOALS)


@pytest.mark.parametrize(
    ("text_of", "name", "text"),
    [
        (power_text, "Common Raven", "Pay an egg from another bird to gain any 2 food."),
        (power_text, "brown pelican", "On playing it, gain 3 fish."),
        (
            power_text,
            "Barred Owl",
            "Hunt by turning up a card, and tuck it if it spans under 75 cm.",
        ),
        (power_text, "American Bittern", "Whoever has the fewest wetland birds may draw a card."),
        (
            power_text,
            "Belted Kingfisher",
            "When a rival plays a wetland bird, gain a fish (once until your next turn).",
        ),
        (cost_text, "Chihuahuan Raven", "rodent + any 2 food"),
        (cost_text, "Spotted Towhee", "invertebrate, seed or fruit"),
        (cost_text, "Turkey Vulture", "free"),
        (bonus_text, "Falconer", "Birds that hunt: 2 points each."),
        (
            bonus_text,
            "Forester",
            "Birds that can live only in the forest: 4 points for 3, 8 points for 5.",
        ),
        (goal_text, "bowl-birds-with-eggs", "Bowl nests with eggs"),
    ],
)
def test_wording(text_of, name, text):
    assert text_of(name) == text


@pytest.mark.parametrize("text_of", [power_text, cost_text, bonus_text, goal_text])
def test_an_unknown_name_is_refused(text_of):
    with pytest.raises(UnknownNameError, match="Dodo"):
        text_of("Dodo")


@pytest.mark.parametrize("habitat", HABITATS)
@pytest.mark.parametrize("length", range(1, 6))
def test_a_row_gives_what_its_text_says(habitat, length):
    birds = [
        name for name, bird in BIRDS.items() if habitat in bird.habitats and bird.egg_limit > 1
    ]
    row = [{"bird": bird, "eggs": 1} for bird in birds[:length]]
    seat = {habitat: row, "food": {"seed": 1}, "hand": ["Wood Stork"]}
    game = table(seat, None, habitat, tray=[])
    count = game.task.count
    game.push("skip")
    text = row_text(Ruleset.of(), habitat, length)
    assert text.startswith(f"{count} ")
    assert ("+1" in text) == (game.task.name == "convert")
