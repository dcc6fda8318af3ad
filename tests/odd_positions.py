"""Positions that no game would reach, and what must hold if the engine accepts one."""

import copy
import json

from stockfinch.engine import BIRDS, BONUS_CARDS, FACES, FOODS, GOALS, HABITATS, Game, InputError
from stockfinch.engine._powers import TRIGGERS
from stockfinch.engine._task_rules import RULES

ODD_VALUES = [None, True, -1, 0, 1, 2, 5, 99, 250, 999, 2**64, 1.5, "", "?", [], {}, ["?"], [[]]]


def crowded_table(rng):
    """Full mats, counts at their limits, unknown cards, and often hardly a deck."""
    birds, bonus_cards = rng.sample(sorted(BIRDS), 180), rng.sample(sorted(BONUS_CARDS), 26)
    round, cubes = rng.randint(1, 4), rng.choice([0, 3])
    players = [_crowded_seat(rng, birds, bonus_cards) for _ in range(rng.randint(2, 5))]
    for number, player in enumerate(players):
        player["cubes"] = cubes + (number > 0)
    table = {
        "round": round,
        "first_player": 1,
        "to_move": 1,
        "goals": rng.sample(GOALS, 4),
        "feeder": rng.choices(FACES, k=rng.randint(1, 5)),
        "tray": _take(birds, rng.randint(0, 3)),
        "players": players,
        "pending": {"turn": 1, "tasks": [], "discards_owed": rng.choice([1, 1, 99])},
    }
    if rng.random() < 0.5:
        unnamed = sum(p["hand"].count("?") + sum(b["tucked"] for b in _mat(p)) for p in players)
        table["discard"] = _take(birds, rng.randint(0, 3)) + _take(bonus_cards, rng.randint(0, 2))
        table["excluded"] = _take(birds, len(birds) - unnamed - rng.randint(0, 3))
        unnamed = sum(player["bonus"].count("?") for player in players)
        table["excluded"] += _take(bonus_cards, len(bonus_cards) - unnamed - rng.randint(0, 2))
    elif rng.random() < 0.5:
        table["deck"] = _take(birds, 3) + _take(bonus_cards, 1)
    if rng.random() < 0.3:
        table["seed"] = rng.randrange(1000)
    return table, birds


def with_random_tasks(rng, attempts=40):
    """A crowded table whose stack has grown by every random task that the engine accepted."""
    table, spare_birds = crowded_table(rng)
    for _ in range(attempts):
        trial = copy.deepcopy(table)
        tasks = trial["pending"]["tasks"]
        tasks.insert(rng.choice([0, rng.randint(0, len(tasks))]), _task(rng, table, spare_birds))
        trial["to_move"] = rng.choice([tasks[0]["seat"], rng.randint(1, len(table["players"]))])
        table = trial if opened(trial) else table
    return table


def mutated(document, rng):
    """A copy in which one value is dropped, doubled, nudged or replaced."""
    document = copy.deepcopy(document)
    spots = list(_spots(document))
    if not spots:
        return document
    holder, key = rng.choice(spots)
    other, other_key = rng.choice(spots)
    value, change = holder[key], rng.randrange(5)
    if change == 0:
        del holder[key]
    elif change == 1 and isinstance(holder, list):
        holder.append(copy.deepcopy(value))
    elif change == 2 and isinstance(value, int):
        holder[key] += rng.choice([-1, 1])
    elif change == 3:
        holder[key] = copy.deepcopy(other[other_key])
    else:
        holder[key] = copy.deepcopy(rng.choice([*ODD_VALUES, rng.choice(sorted(BIRDS))]))
    return document


def opened(document):
    """The game, or None if it is refused as it should be: with one printable line."""
    try:
        return Game.from_document(document)
    except InputError as error:
        message = str(error)
    assert message.isprintable(), message
    assert 0 < len(message) < 600, message
    return None


def check_plays_on(game, rng, moves):
    """At each step there is a move, and all that the engine writes reads back equal."""
    for _ in range(moves):
        seat = rng.randint(1, game.players)
        view = game.view(seat)
        for original in (game, view):
            assert Game.from_position(json.loads(json.dumps(original.position()))) == original
        world = view.sample_world(rng.randrange(1000))
        assert Game.from_position(world.position()) == world
        own = view.position()["players"][seat - 1]
        known = own["hand"] + own["bonus"] + view.position()["discard"]
        known += view.position()["bonus_discard"]
        if game.to_move and "?" not in known and "hand_or_tucked" not in own:
            assert world.view(seat) == view
        if game.is_over:
            break
        assert game.sensible_moves()
        assert set(game.sensible_moves()) <= set(game.legal_moves())
        hidden = [token for token in game.legal_moves() if token.endswith("?")]
        game.push(rng.choice(hidden if hidden and rng.random() < 0.5 else game.legal_moves()))
    assert Game.from_record(game.record()) == game
    for seat in range(1, game.players + 1):
        assert Game.from_record(game.record(seat)) == game.view(seat)


def _take(cards, count):
    return [cards.pop() for _ in range(min(count, len(cards)))]


def _mat(player):
    return [perch for habitat in HABITATS for perch in player[habitat]]


def _crowded_seat(rng, birds, bonus_cards):
    hand = _take(birds, rng.randint(0, 3))
    player = {
        "food": {food: rng.choice([0, 0, 1, 3, 999]) for food in FOODS},
        "hand": hand + ["?"] * rng.choice([0, 0, 2]),
        "seen": hand[: rng.randint(0, 3)],
        "bonus": _take(bonus_cards, rng.randint(0, 2)) + ["?"] * rng.choice([0, 0, 2]),
    }
    for habitat in HABITATS:
        row = [bird for bird in birds if habitat in BIRDS[bird].habitats][: rng.randint(2, 5)]
        birds[:] = [bird for bird in birds if bird not in row]
        player[habitat] = [
            {
                "bird": bird,
                "eggs": rng.randint(0, BIRDS[bird].egg_limit),
                "cached": rng.choice([0, 0, 250]),
                "tucked": int(rng.random() < 0.1),
            }
            for bird in row
        ]
    return player


def _task(rng, table, spare_birds):
    players = table["players"]
    name, seat = rng.choice(sorted(RULES)), rng.choice([1, rng.randint(1, len(players))])
    player, effect = players[seat - 1], RULES[name].effect
    birds = [perch["bird"] for perch in _mat(rng.choice([player, players[0]]))]
    powers = {bird: BIRDS[bird].power for bird in birds}
    fitting = [b for b, p in powers.items() if p and p.effect and p.effect.verb == effect]
    values = {
        "bird": rng.choice(fitting or birds),
        "count": rng.choice([1, 1, 2, 3, 15]),
        "habitat": rng.choice(HABITATS),
        "trigger": rng.choice(TRIGGERS),
        "food": rng.choice(FOODS),
        "done": rng.sample(birds, 2),
        "seats": rng.sample(range(1, len(players) + 1), 2),
        "cards": spare_birds[:2] if name == "draft" else player["bonus"][-2:],
    }
    given = [key for key in RULES[name].keys if rng.random() < 0.8]
    return {"do": name, "seat": seat, **{key: values[key] for key in given}}


def _spots(value):
    """Every place in a document, as (holder, key)."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _spots(value[key])
