"""Small positions that read like a situation at the table. Tests name all chance themselves."""

from collections import Counter

from stockfinch.engine import BIRDS, HABITATS, Game

QUIET = object()  # in a row: any bird without a brown or pink power
ONE_OF_EACH = "invertebrate seed fish fruit rodent"
GOALS = ["birds-in-forest", "eggs-in-wetland", "egg-sets", "eggs-in-bowl-nests"]
TRAY = ["Blue-Winged Warbler", "Hooded Warbler", "Wild Turkey"]
FIVE_FISH = "roll:fish+fish+fish+fish+fish"
FIVE_FACES = "roll:invertebrate+seed+fish+fruit+rodent"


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


class Table:
    """A game with short ways to move in it and to look at it."""

    def __init__(self, *seats, **keys):
        self.game = Game.from_position(position(*seats, **keys))

    def play(self, tokens):
        for token in tokens.split():
            self.game.push(token)
        return self

    def activate(self, habitat):
        """Take a row's action, but decline the mat's own gain and conversion."""
        self.game.push(habitat)
        while self.game.task.bird is None and self.task in ("die", "lay", "draw", "convert"):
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

    def row(self, habitat, number=1):
        return [entry["bird"] for entry in self.player(number)[habitat]]

    def eggs(self, bird):
        return self._perch(bird)["eggs"]

    def cached(self, bird):
        return self._perch(bird)["cached"]

    def tucked(self, bird):
        return self._perch(bird)["tucked"]

    def _perch(self, bird):
        rows = (player[habitat] for player in self["players"] for habitat in HABITATS)
        return next(entry for row in rows for entry in row if entry["bird"] == bird)


def slug(bird):
    return bird.lower().replace("'", "").replace(" ", "-")


def home(bird):
    return BIRDS[bird].habitats[0]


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
    cost = BIRDS[bird].cost[:1] if BIRDS[bird].pays_any_one else BIRDS[bird].cost
    return " ".join(cost).replace("wild", "seed")


def played(bird, *rivals, also=(), hand=(), table=None, **keys):
    """Seat 1 has played this bird in its first habitat, for all of its food."""
    owner = owning(*also, food=price(bird), hand=[bird, *hand], **keys)
    return Table(owner, *rivals, **(table or {})).play(f"play:{slug(bird)}:{home(bird)}")


def each(**birds_by_argument):
    """Test cases from ``fish="Osprey, Willet"``: (bird, argument)."""
    return [
        (bird, argument) for argument, birds in birds_by_argument.items() for bird in names(birds)
    ]


def names(birds):
    return [name.strip() for name in birds.split(",")]
