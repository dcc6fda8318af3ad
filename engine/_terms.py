"""The game's fixed vocabulary, in the order that the core numbers it."""

FOODS = ("invertebrate", "seed", "fish", "fruit", "rodent")
FACES = (*FOODS, "invertebrate/seed")
HABITATS = ("forest", "grassland", "wetland")
NESTS = ("bowl", "cavity", "ground", "platform")
GOAL_SIDES = ("green", "blue")

# Neighbours 2n and 2n+1 are the two sides of one tile.
GOALS = (
    *(goal for row in HABITATS for goal in (f"birds-in-{row}", f"eggs-in-{row}")),
    *(goal for nest in NESTS for goal in (f"{nest}-birds-with-eggs", f"eggs-in-{nest}-nests")),
    "egg-sets",
    "total-birds",
)

UNKNOWN = "?"
# Among the things given up at setup, where "?" stands for a whole secret choice.
UNKNOWN_GIVEN_UP = ("unknown bird", "unknown bonus card")
