"""Numbers the catalogue's cards, and copies their facts into the core's tables."""

from stockfinch.ext cimport _cards, _state
from stockfinch.ext._bits cimport add_card

from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS
from stockfinch.engine._powers import COLOURS, MODIFIERS, TRIGGERS
from stockfinch.engine._terms import FOODS, HABITATS, NESTS, UNKNOWN

if len(BIRDS) > _state.FIRST_BONUS or len(BONUS_CARDS) > _state.CARDS - _state.FIRST_BONUS:
    raise ImportError("the catalogue has outgrown FIRST_BONUS or CARDS in ext/_state.pxd")

CARD_IDS = {
    **{name: number for number, name in enumerate(BIRDS)},
    **{name: _state.FIRST_BONUS + number for number, name in enumerate(BONUS_CARDS)},
    UNKNOWN: _state.UNKNOWN_CARD,
}
CARD_NAMES = {number: name for name, number in CARD_IDS.items()}

_GATES = {
    "pay": _cards.GATE_PAY_FOOD,
    "pay-egg": _cards.GATE_PAY_EGG,
    "tuck": _cards.GATE_TUCK,
    "everyone": _cards.GATE_EVERYONE,
    "fewest": _cards.GATE_FEWEST,
}
_EFFECTS = {
    "gain": _state.DO_GAIN,
    "die": _state.DO_DIE,
    "cache": _state.DO_CACHE,
    "lay": _state.DO_LAY,
    "draw": _state.DO_DRAW,
    "tuck-deck": _state.DO_TUCK_DECK,
    "hunt-card": _state.DO_DEAL_HUNT,
    "hunt-dice": _state.DO_ROLL_HUNT,
    "move": _state.DO_MOVE_BIRD,
    "repeat": _state.DO_REPEAT,
    "play": _state.DO_EXTRA_BIRD,
    "bonus": _state.DO_DEAL_BONUS,
    "draft": _state.DO_DRAFT,
}
# These cannot be declined once begun, so their owner is asked first.
_CONFIRMED_EFFECTS = ("hunt-card", "hunt-dice", "bonus", "draft")
_BONUS_TESTS = {
    "eggs-at-least": _cards.COUNTS_EGG_BIRDS,
    "shortest-row": _cards.COUNTS_SHORTEST_ROW,
    "hand-cards": _cards.COUNTS_HAND,
}


def _mask(words, vocabulary):
    return sum(1 << index for index, word in enumerate(vocabulary) if word in words)


cdef _load_power(_cards.Power* entry, power):
    gate, effect = power.gate, power.effect
    entry.colour = _cards.BROWN + COLOURS.index(power.colour)
    entry.effect = _cards.NO_EFFECT
    for step in filter(None, (gate, effect)):
        entry.modifiers |= _mask(step.modifiers, MODIFIERS)
        if step.habitat:
            entry.habitat = HABITATS.index(step.habitat)
    if gate:
        entry.gate = _GATES[gate.verb]
        entry.gate_foods = _mask(gate.foods, FOODS)
    elif effect.verb in _CONFIRMED_EFFECTS:
        entry.gate = _cards.GATE_CONFIRM
    if effect:
        entry.effect = _EFFECTS[effect.verb]
        entry.count = _state.SLOTS if "all" in effect.modifiers else effect.count
        entry.foods = _mask(effect.foods, FOODS)
        entry.nests = _mask([effect.nest], NESTS)
        entry.wingspan = effect.wingspan or 0


cdef _load_bird(int card, bird):
    cdef _cards.Bird* entry = &_cards.BIRDS[card]
    cdef _cards.Listeners* listeners
    add_card(&_cards.PILE_CARDS[<int>_state.BIRD_PILE], card)
    entry.points = bird.points
    entry.nests = _mask(NESTS if bird.nest == "star" else [bird.nest], NESTS)
    entry.egg_limit = bird.egg_limit
    entry.wingspan = bird.wingspan
    entry.habitats = _mask(bird.habitats, HABITATS)
    entry.bonus_cards = _mask(
        [name for name, bonus in BONUS_CARDS.items() if bonus.matches(bird)], BONUS_CARDS
    )
    if bird.pays_any_one:
        entry.cost_size = 1
        entry.any_one_of = _mask(bird.cost, FOODS)
    else:
        entry.cost_size = len(bird.cost)
        entry.wild_cost = bird.cost.count("wild")
        for index, food in enumerate(FOODS):
            entry.cost[index] = bird.cost.count(food)
    if bird.power:
        _load_power(&entry.power, bird.power)
    if bird.power and bird.power.trigger:
        listeners = &_cards.LISTENERS[<int>TRIGGERS.index(bird.power.trigger)]
        if listeners.count == _cards.MAX_LISTENERS:
            raise ImportError("the catalogue has outgrown MAX_LISTENERS in ext/_cards.pxd")
        listeners.birds[listeners.count] = card
        listeners.count += 1


cdef _load_bonus_card(int card, bonus):
    cdef _cards.BonusCard* entry = &_cards.BONUS_CARDS[card]
    add_card(&_cards.PILE_CARDS[<int>_state.BONUS_PILE], card)
    entry.counts = _BONUS_TESTS.get(bonus.counts, _cards.COUNTS_PRINTED)
    if entry.counts == _cards.COUNTS_EGG_BIRDS:
        entry.least_eggs = int(bonus.argument)
    for count in range(_state.SLOTS + 1):
        entry.points[count] = bonus.points(count)


for _name, _bird in BIRDS.items():
    _load_bird(CARD_IDS[_name], _bird)
for _name, _bonus in BONUS_CARDS.items():
    _load_bonus_card(CARD_IDS[_name], _bonus)
