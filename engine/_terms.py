"""The game's fixed vocabulary, in the order that the core numbers it."""

# The base game's. A ruleset says which of ALL_FOODS and ALL_FACES are in play.
FOODS = ("invertebrate", "seed", "fish", "fruit", "rodent")
FACES = (*FOODS, "invertebrate/seed")
NECTAR = "nectar"
ALL_FOODS = (*FOODS, NECTAR)
ALL_FACES = (*FACES, "seed/nectar", "fruit/nectar")
# In a payment: a seed that comes off a bird which allows that.
CACHED_SEED = "cached-seed"
PAYABLE = (*ALL_FOODS, CACHED_SEED)

HABITATS = ("forest", "grassland", "wetland")
ACTIONS = (*HABITATS, "play")
NESTS = ("bowl", "cavity", "ground", "platform")
GOAL_SIDES = ("green", "blue")
EXPANSIONS = ("european", "oceania", "asia")
MATS = ("base", "oceania")

ROUNDS = 4
ROW_SLOTS = 5
DICE = 5
LARGEST_COST = 3  # of a bird, in food
TRAY_SLOTS = 3
OPENING_BIRDS = 5
OPENING_BONUS = 2

UNKNOWN = "?"
# Among the things given up at setup, where "?" stands for a whole secret choice.
UNKNOWN_GIVEN_UP = ("unknown bird", "unknown bonus card")
