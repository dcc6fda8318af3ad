"""wingspan-rl's cards, goals and dice in UWI's words."""

from wingspan import cards, state

SPLIT_FACE = "invertebrate/seed"

_BONUS_NAMES = {"Omnivore Specialist": "Omnivore Expert"}
_HABITATS = ("forest", "grassland", "wetland")
_NESTS = ("bowl", "cavity", "ground", "platform")
_GOALS = {
    **{f"birds_{row}": f"birds-in-{row}" for row in _HABITATS},
    **{f"eggs_{row}": f"eggs-in-{row}" for row in _HABITATS},
    **{f"{nest}_birds_with_eggs": f"{nest}-birds-with-eggs" for nest in _NESTS},
    **{f"eggs_{nest}": f"eggs-in-{nest}-nests" for nest in _NESTS},
    "egg_sets_3habitats": "egg-sets",
    "total_birds": "total-birds",
}


def card_name(card: cards.Bird | cards.BonusCard) -> str:
    return _BONUS_NAMES.get(card.name, card.name)


def goal_name(goal: cards.EndRoundGoal) -> str:
    return _GOALS[goal.category]


def card_token(verb: str, card: str | cards.Bird | cards.BonusCard) -> str:
    name = card if isinstance(card, str) else card_name(card)
    return f"{verb}:" + name.lower().replace("'", "").replace(" ", "-")


def die_token(food: str, is_split: bool) -> str:
    return f"die:{SPLIT_FACE}:{food}" if is_split else f"die:{food}"


def foods(pool: state.FoodPool) -> list[str]:
    return [food.value for food, count in pool.items() for _ in range(count)]


def faces(feeder: state.Birdfeeder) -> list[str]:
    return foods(feeder.counts) + [SPLIT_FACE] * feeder.choice_dice


def effect_of(bird: cards.Bird) -> cards.Effect:
    """Every power of the base game is a single effect."""
    return bird.power.effects[0]
