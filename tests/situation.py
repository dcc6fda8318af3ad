"""Small positions that read like a situation at the table. Tests name all chance themselves.

A table that names anything of an expansion has all three, on the base mat. One that names nectar,
or a bird that needs it, has the Oceania mat and dice too.
"""

import re
import unicodedata
from collections import Counter

from stockfinch.engine import BIRDS, HABITATS, Game, Ruleset

QUIET = object()  # in a row: any bird without a brown or pink power
ONE_OF_EACH = "invertebrate seed fish fruit rodent"
GOALS = ["birds-in-forest", "eggs-in-wetland", "egg-sets", "eggs-in-bowl-nests"]
TRAY = ["Blue-Winged Warbler", "Hooded Warbler", "Wild Turkey"]
FIVE_FISH = "roll:fish+fish+fish+fish+fish"
FIVE_FACES = "roll:invertebrate+seed+fish+fruit+rodent"
NECTAR_DICE = "invertebrate fish rodent seed/nectar fruit/nectar"
EVERYTHING = Ruleset.of("all")
EXPANDED = {"expansions": ["european", "oceania", "asia"], "nectar": False}
WITH_NECTAR = EXPANDED | {"nectar": True, "feeder": NECTAR_DICE}

_BASE = Ruleset.of()
_EXPANSION_NAMES = {*EVERYTHING.birds, *EVERYTHING.bonus_cards, *EVERYTHING.goals}
_EXPANSION_NAMES -= {*_BASE.birds, *_BASE.bonus_cards, *_BASE.goals}
_NECTAR_NAMES = {name for name, bird in EVERYTHING.birds.items() if bird.needs_nectar}


def perch(bird, **counts):
    return {"bird": bird, **counts}


def seat(food="", **keys):
    return {"food": dict(Counter(food.split())), **keys}


def position(*seats, round=1, cubes=None, feeder=ONE_OF_EACH, **keys):
    """Seat 1 is to move at the start of a round, unless told otherwise. A rival is added."""
    players = [{"cubes": 9 - round, **player} for player in (*seats, {}, {})[: max(2, len(seats))]]
    for player, count in zip(players, cubes or (), strict=False):
        player["cubes"] = count
    named = repr((players, keys))
    tray = [bird for bird in TRAY if bird not in named]
    spare = [bird for bird in BIRDS.values() if _is_quiet(bird) and bird.name not in named]
    for player in players:
        for habitat in HABITATS:
            player[habitat] = [
                _take_spare(spare, habitat) if entry is QUIET else entry
                for entry in player.get(habitat, ())
            ]
    if "tray" not in keys:
        tray += [spare.pop().name for _ in range(3 - len(tray))]
    defaults = {"to_move": 1, "goals": GOALS, "feeder": feeder.split(), "tray": tray}
    return {"round": round, **defaults, "players": players, **keys}


def _is_quiet(bird):
    return bird.name not in TRAY and (bird.power is None or bird.power.colour == "white")


def _take_spare(spare, habitat):
    bird = next(bird for bird in spare if habitat in bird.habitats)
    spare.remove(bird)
    return bird.name


def _rules_for(seats, keys):
    text = repr((seats, keys))
    named = {name for _, name in re.findall(r"""(['"])(.*?)\1""", text)}
    if "expansions" in keys:
        return {}
    if "nectar" in text or named & _NECTAR_NAMES:
        return WITH_NECTAR
    return EXPANDED if named & _EXPANSION_NAMES else {}


class Table:
    """A game with short ways to move in it and to look at it."""

    def __init__(self, *seats, **keys):
        self.game = Game.from_position(position(*seats, **_rules_for(seats, keys) | keys))

    def play(self, tokens):
        for token in tokens.split():
            self.game.push(token)
        return self

    def activate(self, habitat):
        """Take a row's action, but decline all that the mat itself offers."""
        self.game.push(habitat)
        of_the_mat = ("pay-reset", "die", "lay", "draw", "convert")
        while self.game.task.bird is None and self.task in of_the_mat:
            self.game.push("skip")
        return self

    @property
    def legal(self):
        return set(self.game.legal_moves())

    @property
    def task(self):
        return self.game.task.name

    @property
    def asked(self):
        """The seat that must decide, and the bird that asks."""
        return self.game.to_move, self.game.task.bird

    @property
    def turn_is_over(self):
        return self.task in ("action", "deal-tray")

    @property
    def feeder(self):
        return " ".join(self["feeder"])

    def __getitem__(self, key):
        return self.game.position()[key]

    def player(self, number=1):
        return self["players"][number - 1]

    def food(self, number=1):
        food = self.player(number)["food"]
        return " ".join(name for name, count in food.items() for _ in range(count))

    def hand(self, number=1):
        return self.player(number)["hand"]

    def bonus(self, number=1):
        return self.player(number)["bonus"]

    def spent_nectar(self, number=1):
        return {row: count for row, count in self.player(number)["spent_nectar"].items() if count}

    def row(self, habitat, number=1):
        return [entry["bird"] for entry in self.player(number)[habitat]]

    def eggs(self, bird):
        return self._perch(bird)["eggs"]

    def cached(self, bird):
        return self._perch(bird)["cached"]

    def cache(self, bird):
        food = self._perch(bird).get("cached_food", {})
        return " ".join(name for name, count in food.items() for _ in range(count))

    def tucked(self, bird):
        return self._perch(bird)["tucked"]

    def _perch(self, bird):
        rows = (player[habitat] for player in self["players"] for habitat in HABITATS)
        return next(entry for row in rows for entry in row if entry["bird"] == bird)


def slug(bird):
    plain = unicodedata.normalize("NFKD", bird).encode("ascii", "ignore").decode()
    return plain.lower().replace("'", "").replace(" ", "-")


def home(bird):
    return EVERYTHING.birds[bird].habitats[0]


def owning(*birds, **keys):
    """A seat with these birds or perches, each in its first habitat, after any rows given."""
    player = seat(**keys)
    for entry in birds:
        habitat = home(entry if isinstance(entry, str) else entry["bird"])
        player[habitat] = [*player.get(habitat, ()), entry]
    return player


def activated(bird, *rivals, also=(), eggs=0, table=None, **keys):
    """Seat 1 has activated the row that ends in this bird, whose brown power is now due."""
    owner = owning(*also, perch(bird, eggs=eggs), **keys)
    return Table(owner, *rivals, **(table or {})).activate(home(bird))


def price(bird):
    """Exactly the food that a bird costs, with seed for a wild symbol."""
    card = EVERYTHING.birds[bird]
    cost = card.cost[:1] if card.pays_any_one else card.cost
    return " ".join(cost).replace("wild", "seed")


def played(bird, *rivals, also=(), hand=(), table=None, **keys):
    """Seat 1 has played this bird in its first habitat, for all of its food."""
    owner = owning(*also, food=price(bird), hand=[bird, *hand], **keys)
    return Table(owner, *rivals, **(table or {})).play(f"play:{slug(bird)}:{home(bird)}")


def round_end(*seats, round=1, phase="teal", **keys):
    """The last turn of a round is over, and seat 1, which began it, has the first teal powers."""
    pending = {"tasks": [{"do": "end-round", "phase": phase}]}
    return Table(*seats, round=round, cubes=[0] * 5, first_player=1, pending=pending, **keys)


def game_end(*seats, **keys):
    """The last goal is scored, and seat 1 has the first yellow powers."""
    return round_end(*seats, round=4, phase="yellow", **keys)


def deal(birds):
    """The chance tokens for ``"Osprey, Willet"``."""
    return " ".join(f"deal:{slug(bird)}" for bird in names(birds))


def draw(birds):
    """These birds are drawn from the deck, one choice each."""
    return " ".join(f"draw:deck deal:{slug(bird)}" for bird in names(birds))


def tuck_deck(count=1):
    return "tuck:deck deal:? " * count


def each(**birds_by_argument):
    """Test cases from ``fish="Osprey, Willet"``: (bird, argument)."""
    return [
        (bird, argument) for argument, birds in birds_by_argument.items() for bird in names(birds)
    ]


def names(birds):
    return [name.strip() for name in birds.split(",")]
