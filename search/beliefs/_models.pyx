"""How well a card fits a seat's play: log-linear models, fitted to self-play.

A hand's chance is in proportion to the exponential of the sum of its cards' scores.
"""

import json
from array import array
from pathlib import Path

from stockfinch.engine.internal cimport Board
from stockfinch.ext.internal cimport BONUS_CARDS, has_tail
from stockfinch.search.beliefs._evidence cimport (
    BONUS_SIGNS, bird_phases, bird_signs, bonus_cards_of, bonus_phases, bonus_signs,
)

from stockfinch.engine import InputError
from stockfinch.engine.internal import CARD_NUMBERS, Field

# Each sign has a weight for each phase, since a count means more early than late.
MODEL_HEADERS = {
    "bonus": {
        "version": 1,
        "phases": ["always", "late", "several cards"],
        "signs": [
            "constant", "count", "none counted", "points", "just scored", "next scores", "birds",
            "fitting birds in hand", "birds in hand",
        ],
    },
    "hand": {
        "version": 1,
        "phases": ["small hand", "small early hand", "first turns"],
        "signs": [
            "points", "cost", "foods missing", "payable", "payable points", "takes all food",
            "one short", "fits a bonus card", "longest row", "no room",
        ],
    },
}


cdef enum:
    MOST_BONUS_SCORE = 8


# For the base game, and for all other rulesets.
cdef float[2][BONUS_CARDS][PHASES * BONUS_SIGNS] bonus_models
cdef HandModel[2] hand_models


cdef float bonus_score(const State* view, int seat, int card) noexcept nogil:
    cdef const float* weights = bonus_models[has_tail(view)][card - FIRST_BONUS]
    cdef float[<int>PHASES] phases
    cdef float[<int>BONUS_SIGNS] signs
    cdef float score = 0
    cdef int phase
    bonus_phases(view, seat, phases)
    bonus_signs(view, seat, card, signs)
    for phase in range(PHASES):
        score += phases[phase] * dot(&weights[phase * BONUS_SIGNS], signs, BONUS_SIGNS)
    return max(-<float>MOST_BONUS_SCORE, min(score, <float>MOST_BONUS_SCORE))


cdef Taste taste_of(const State* state, int seat) noexcept nogil:
    cdef Taste taste
    cdef int phase, sign
    taste.model = &hand_models[has_tail(state)]
    taste.seat = &state.seats[seat]
    taste.bonus_cards = bonus_cards_of(state, seat)
    bird_phases(state, seat, taste.phases)
    for sign in range(BIRD_SIGNS):
        taste.weights[sign] = 0
        for phase in range(PHASES):
            taste.weights[sign] += taste.phases[phase] * taste.model.shared[phase][sign]
    return taste


cdef float bird_score(const Taste* taste, int card) noexcept nogil:
    cdef float[<int>BIRD_SIGNS] signs
    cdef float own = dot(taste.model.by_card[card], taste.phases, PHASES)
    bird_signs(taste.seat, taste.bonus_cards, card, signs)
    return own + dot(taste.weights, signs, BIRD_SIGNS)


cdef inline float dot(const float* first, const float* second, int length) noexcept nogil:
    cdef float total = 0
    cdef int index
    for index in range(length):
        total += first[index] * second[index]
    return total


def bonus_scores(Board view not None, int seat, cards):
    return [bonus_score(&view.state, seat, card) for card in cards]


def bonus_evidence(Board view not None, int seat, cards):
    """The phases, and the signs of one card after another."""
    cdef float[<int>PHASES] phases
    cdef float[::1] signs = array("f", [0]) * (len(cards) * BONUS_SIGNS)
    cdef int index
    bonus_phases(&view.state, seat, phases)
    for index in range(len(cards)):
        bonus_signs(&view.state, seat, cards[index], &signs[index * BONUS_SIGNS])
    return phases, signs.base


def hand_evidence(Board board not None, int seat, cards):
    """Likewise for birds, on a board that names the seat's bonus cards."""
    cdef Taste taste = taste_of(&board.state, seat)
    cdef float[::1] signs = array("f", [0]) * (len(cards) * BIRD_SIGNS)
    cdef int index
    for index in range(len(cards)):
        bird_signs(taste.seat, taste.bonus_cards, cards[index], &signs[index * BIRD_SIGNS])
    return taste.phases, signs.base


def model_path(kind, bint is_base):
    return Path(__file__).parent / "data" / f"{kind}-{'base' if is_base else 'expansions'}.json"


cdef dict read_model(kind, bint is_base):
    path, header = model_path(kind, is_base), MODEL_HEADERS[kind]
    model = json.loads(path.read_bytes())
    Field(model["version"], "version", InputError).version(header["version"])
    if (model["phases"], model["signs"]) != (header["phases"], header["signs"]):
        raise InputError(f"{path}: was fitted to other signs; fit it again")
    return model


cdef load_models(bint is_base):
    """A card that a fit never met has only the weights that all cards share."""
    bonus, hand = read_model("bonus", is_base), read_model("hand", is_base)
    hand_models[not is_base].shared = hand["shared"]
    for name, card in CARD_NUMBERS.items():
        if card < FIRST_BONUS:
            hand_models[not is_base].by_card[card] = hand["cards"].get(name, [0] * PHASES)
        elif card < FIRST_BONUS + BONUS_CARDS:
            weights = bonus["cards"].get(name, bonus["shared"])
            bonus_models[not is_base][card - FIRST_BONUS] = weights


load_models(True)
load_models(False)
