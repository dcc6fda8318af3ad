"""What cards and goals say, in words made from the catalogue's notation."""

from stockfinch.engine import _names
from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS
from stockfinch.engine._phrases import capitalized, counted, joined, numbered
from stockfinch.engine._powers import Power, Step
from stockfinch.engine._terms import FOODS

# What each row's conversion takes, and what the row gives.
ROW_TRADES = {"forest": ("card", "die"), "grassland": ("food", "egg"), "wetland": ("egg", "card")}

_TRIGGERS = {
    "play-forest": "plays a forest bird",
    "play-grassland": "plays a grassland bird",
    "play-wetland": "plays a wetland bird",
    "lay-eggs": "takes the egg action",
    "hunt": "hunts successfully",
    "rodent": "takes a rodent in the food action",
}
_NAME_WORDS = {
    "body": "with a body part in their name",
    "colour": "with a colour in their name",
    "person": "named after a person",
    "place": "with a place or a landscape in their name",
}
_BONUS_SUBJECTS = {
    "eats": "birds with {} in their cost",
    "eats-only": "birds that eat nothing but {}s",
    "nest": "birds with a {} or star nest",
    "lives-only": "birds that can live only in the {}",
    "points-below": "birds worth under {} points",
    "wingspan-above": "birds with a wingspan over {} cm",
    "wingspan-up-to": "birds with a wingspan up to {} cm",
    "flocking": "birds that tuck cards without hunting",
    "predator": "birds that hunt",
    "shortest-row": "birds in your shortest row",
    "hand-cards": "birds left in your hand at the end",
}


def power_text(bird: str) -> str:
    """A bird's power as a sentence; empty if it has none. ``Bird.power`` has the colour."""
    power = BIRDS[_names.bird_name(bird)].power
    if power is None:
        return ""
    if power.trigger:
        when = f"When a rival {_TRIGGERS[power.trigger]}"
        return f"{when}, {_power_body(power)} (once until your next turn)."
    if power.colour == "white":
        return f"On playing it, {_power_body(power)}."
    return f"{capitalized(_power_body(power))}."


def cost_text(bird: str) -> str:
    """A bird's food cost: ``2 seeds + any food``, ``fish or rodent``, ``free``."""
    card = BIRDS[_names.bird_name(bird)]
    if card.pays_any_one:
        return joined(card.cost, "or")
    parts = []
    for food in dict.fromkeys(card.cost):
        count = card.cost.count(food)
        if food == "wild":
            parts.append("any food" if count == 1 else f"any {count} food")
        else:
            parts.append(food if count == 1 else numbered(count, food))
    return " + ".join(parts) or "free"


def bonus_text(card: str) -> str:
    """What a bonus card counts, and what it pays."""
    bonus = BONUS_CARDS[_names.bonus_name(card)]
    if bonus.counts == "named":
        subject = f"birds {_NAME_WORDS[bonus.argument]}"
    elif bonus.counts == "eggs-at-least":
        subject = f"birds holding at least {numbered(int(bonus.argument), 'egg')}"
    else:
        argument = "an any-food symbol" if bonus.argument == "wild" else bonus.argument
        subject = _BONUS_SUBJECTS[bonus.counts].format(argument)
    tiers = ", ".join(f"{points} points for {least}" for least, points in bonus.tiers)
    scale = tiers or f"{numbered(bonus.points_each, 'point')} each"
    return f"{capitalized(subject)}: {scale}."


def goal_text(goal: str) -> str:
    """What a round goal counts, as a short heading."""
    match _names.goal_name(goal).split("-"):
        case [things, "in", habitat]:
            return f"{capitalized(things)} in the {habitat}"
        case ["eggs", "in", nest, "nests"]:
            return f"Eggs in {nest} nests"
        case [nest, "birds", "with", "eggs"]:
            return f"{capitalized(nest)} nests with eggs"
        case ["egg", "sets"]:
            return "Egg sets (one in each row)"
    return "Birds in all rows"


def row_text(habitat: str, birds: int) -> str:
    """What the mat itself gives in a row with that many birds: ``2 dice (+1 for a card)``."""
    price, gain = ROW_TRADES[habitat]
    count = birds // 2 + (2 if habitat == "grassland" else 1)
    return numbered(count, gain) + f" (+1 for {counted(1, price)})" * (birds % 2)


def slot_eggs(birds: int) -> int:
    """The eggs that the next slot costs in a row with that many birds."""
    return (birds + 1) // 2


def slot_text(birds: int) -> str:
    """What the next slot costs in a row with that many birds."""
    return "full" if birds == 5 else f"next bird costs {counted(slot_eggs(birds), 'egg')}"


def effect_text(effect: Step) -> str:
    """What a power gives, as an order in lower case."""
    count, modifiers = effect.count, effect.modifiers
    match effect.verb:
        case "gain" if "different" in modifiers:
            return "gain a food of another kind"
        case "gain":
            return f"gain {_food(effect, f'any {count} food' if count > 1 else 'any food')}"
        case "die" if "all" in modifiers:
            return f"take every {effect.foods[0]} in the feeder"
        case "die":
            kept = ", to keep or to cache here" * ("may-cache" in modifiers)
            return f"take {_food(effect, 'a die')} from the feeder{kept}"
        case "cache":
            return f"cache {_food(effect, 'any food')} here, from the supply"
        case "lay":
            return f"lay an egg {_egg_place(effect)}"
        case "draw" if "tray" in modifiers:
            return "draw the whole tray"
        case "draw":
            source = " from the deck" * ("deck" in modifiers)
            debt = ", and discard one when your turn ends" * ("owe-discard" in modifiers)
            return f"draw {counted(count, 'card')}{source}{debt}"
        case "tuck-deck":
            return f"tuck {counted(count, 'card')} from the deck"
        case "hunt-card":
            return f"hunt by turning up a card, and tuck it if it spans under {effect.wingspan} cm"
        case "hunt-dice":
            prey = counted(1, effect.foods[0])
            return f"hunt by rolling the dice outside the feeder, and cache {prey} if one shows"
        case "move":
            return "move it to another row, if it is last in this one"
        case "repeat":
            return f"repeat {'a hunt' if 'hunts' in modifiers else 'a brown power'} in this row"
        case "play":
            row = f"the {effect.habitat}" if effect.habitat else "the same row"
            return f"play another bird in {row}, at its usual price"
        case "bonus":
            return f"look at {count} new bonus cards and keep one"
    return "lay out a card per player and one more; all pick one, you first, and you get the last"


def _power_body(power: Power) -> str:
    gate, effect = power.gate, effect_text(power.effect) if power.effect else ""
    if gate is None:
        return effect
    if gate.verb in ("everyone", "fewest"):
        who = f"whoever has the fewest {gate.habitat} birds" if gate.habitat else "everyone"
        order = "; you say who starts" * ("choose-start" in gate.modifiers)
        twice = power.effect is not None and "owner-twice" in power.effect.modifiers
        return f"{who} may {effect}{order}{'; you may lay on two such birds' * twice}"
    if gate.verb == "tuck":
        price = "tuck a card from your hand"
    elif gate.verb == "pay-egg":
        price = f"pay an egg{' from another bird' * ('other' in gate.modifiers)}"
    else:
        price = f"pay {_food(gate, 'a food')}"
    return f"{price} to {effect}" if effect else price


def _food(step: Step, any_food: str) -> str:
    if step.foods == FOODS:
        return any_food
    return joined((counted(step.count, food) for food in step.foods), "or")


def _egg_place(effect: Step) -> str:
    if "here" in effect.modifiers:
        return "here"
    if effect.nest is None:
        return "on any bird"
    which = (
        "each" if "all" in effect.modifiers else "another" if "other" in effect.modifiers else "a"
    )
    return f"on {which} {effect.nest}-nest bird"
