"""What cards and goals say, in words made from the catalogue's notation."""

from stockfinch.engine._phrases import capitalized, counted, joined, numbered
from stockfinch.engine._terms import ROW_SLOTS
from stockfinch.engine.cards._catalogue import ALL_BONUS_CARDS, ALL_GOALS, bird_card
from stockfinch.engine.cards._names import names_in
from stockfinch.engine.cards._ruleset import Ruleset
from stockfinch.engine.powers._notation import parse_program, steps_of
from stockfinch.engine.powers._power import TRIGGERS, program_of
from stockfinch.engine.powers._verb import text_of

ACTION_NAMES = {"forest": "Gain food", "grassland": "Lay eggs", "wetland": "Draw cards"}
ROW_YIELDS = {"forest": "die", "grassland": "egg", "wetland": "card"}

_OCCASIONS = {
    "brown": "{}",
    "white": "on playing it, {}",
    "teal": "at the end of each round, {}",
    "yellow": "at the end of the game, {}",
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
    "cost-size": "birds that cost {} food",
    "egg-limit-up-to": "birds with an egg limit of {} or less",
    "several-habitats": "birds that can live in more than one habitat",
    "bonus-powers": "birds whose powers draw, score or copy bonus cards",
    "with-tucked": "birds with tucked cards",
    "with-full-nest": "birds that can hold eggs and are full",
    "colour-columns": "columns with three different colours of power (none counts as white)",
    "row-colours": "different colours of power in your best row (none counts as white)",
    "nest-sets": "sets of all four nest types (a star fills one gap)",
    "nest-columns": "matching nests in a column (two count as 1, three as 3; stars match)",
    "nest-kinds": "different nest types in your {} (each star is one more)",
    "wingspan-run": "your longest run of {} birds whose wingspans never fall, or never rise",
    "points-run": "your longest run of {} birds whose points keep rising, or keep falling",
    "cached": "cached {}s",
    "food": "food left in your supply at the end",
}


def power_text(bird: str) -> str:
    """A bird's power as a sentence; empty if it has none. ``Bird.power`` has the colour."""
    power = bird_card(names_in(None).bird(bird)).power
    if power is None:
        return ""
    body = text_of(program_of(power))
    note = " It is a predator." * (power.is_predator and "hunt" not in body)
    if power.trigger:
        return f"When a rival {TRIGGERS[power.trigger]}, {body} (once until your next turn).{note}"
    return f"{capitalized(_OCCASIONS[power.colour].format(body))}.{note}"


def cost_text(bird: str) -> str:
    """A bird's food cost: ``2 seeds + any food``, ``fish or rodent``, ``free``."""
    card = bird_card(names_in(None).bird(bird))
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


def bonus_text(card: str, ruleset: Ruleset | None = None) -> str:
    """What a bonus card counts, and what it pays. A ruleset may hold a reprint that pays less."""
    bonus = (ruleset.bonus_cards if ruleset else ALL_BONUS_CARDS)[names_in(ruleset).bonus(card)]
    if bonus.counts == "named":
        subject = f"birds {_NAME_WORDS[bonus.argument]}"
    elif bonus.counts == "eggs-at-least":
        subject = f"birds holding at least {numbered(int(bonus.argument), 'egg')}"
    else:
        argument = "an any-food symbol" if bonus.argument == "wild" else bonus.argument
        subject = _BONUS_SUBJECTS[bonus.counts].format(argument.replace("/", " and "))
    tiers = ", ".join(f"{points} points for {least}" for least, points in bonus.tiers)
    scale = tiers or f"{numbered(bonus.points_each, 'point')} each"
    return f"{capitalized(subject)}: {scale}."


def goal_text(goal: str) -> str:
    """What a round goal counts, as a short heading."""
    return ALL_GOALS[names_in(None).goal(goal)].text


def row_text(ruleset: Ruleset, habitat: str, covered: int) -> str:
    """What the mat itself gives in a row with so many slots covered: ``2 dice (+1 for a card)``."""
    row, extras = ruleset.row(habitat), []
    if trades := row.conversions[covered]:
        extras.append(f"+{trades} for {conversion_price(ruleset, habitat)}{' each' * (trades > 1)}")
    if row.resets[covered]:
        extras.append(f"new {'feeder' if habitat == 'forest' else 'tray'} for a food")
    return numbered(row.yields[covered], ROW_YIELDS[habitat]) + f" ({'; '.join(extras)})" * bool(
        extras
    )


def conversion_price(ruleset: Ruleset, habitat: str) -> str:
    """``a card``, ``a nectar or an egg``."""
    return joined((counted(1, noun) for noun in conversion_payments(ruleset, habitat)), "or")


def conversion_payments(ruleset: Ruleset, habitat: str) -> list[str]:
    """Each thing that buys one more of a row's yield: ``card``, ``egg``, ``food`` or one food."""
    step = steps_of(parse_program(ruleset.row(habitat).conversion))[0]
    if step.verb != "pay":
        return ["card" if step.verb == "discard" else "egg"]
    foods = [food for food in step.foods if food in ruleset.foods] if step.names_food else ["food"]
    return [*foods, *(noun for noun in ("egg", "card") if step.has(f"or-{noun}"))]


def slot_text(ruleset: Ruleset, habitat: str, covered: int) -> str:
    """What the next slot costs in a row with so many covered."""
    if covered == ROW_SLOTS:
        return "full"
    return f"next bird costs {counted(ruleset.row(habitat).egg_prices[covered], 'egg')}"
