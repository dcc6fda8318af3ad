"""Positions that no game would reach, and what must hold if the engine accepts one."""

import copy
import json

from stockfinch.engine import BIRDS, HABITATS, Game, InputError, Ruleset, describe, narrate
from stockfinch.engine.cards._tables import INSTRUCTIONS, first_step_of, mat_steps, number_of
from stockfinch.engine.formats._layout import TaskLayout
from stockfinch.engine.formats._task_rules import FLOW_KEYS, keys_of
from stockfinch.engine.powers._power import TRIGGERS, instructions_of

BASE_GAME = Ruleset.of()
ODD_VALUES = [None, True, -1, 0, 1, 2, 5, 99, 250, 999, 2**64, 1.5, "", "?", [], {}, ["?"], [[]]]


def crowded_table(rng, ruleset, host=None):
    """Full mats, counts at their limits, unknown cards, and often hardly a deck.

    ``host`` is a bird to have on a mat: on that of seat 1, or of seat 2 if it is pink.
    """
    birds = sorted(ruleset.birds, key=lambda bird: rng.random() * (3 if bird in BIRDS else 1))
    birds = [bird for bird in birds if bird != host]
    bonus_cards = rng.sample(sorted(ruleset.bonus_cards), len(ruleset.bonus_cards))
    round, cubes = rng.randint(1, 4), rng.choice([0, 3])
    players = [_crowded_seat(rng, ruleset, birds, bonus_cards) for _ in range(rng.randint(2, 5))]
    for number, player in enumerate(players):
        player["cubes"] = cubes + (number > 0)
    if host:
        row = players[_owner(ruleset, host) - 1][rng.choice(ruleset.birds[host].habitats)]
        row[rng.choice([-1, rng.randrange(len(row))])] |= {"bird": host, "eggs": 0}
    table = {
        **ruleset.settings,
        "round": round,
        "first_player": 1,
        "to_move": 1,
        "goals": rng.sample(ruleset.goals, 4),
        "feeder": rng.choices(ruleset.faces, k=rng.randint(1, 5)),
        "tray": _take(birds, rng.randint(0, 3)),
        "players": players,
        "pending": {"turn": 1, "tasks": [], "discards_owed": rng.choice([1, 1, 99])},
    }
    if not ruleset.is_base and rng.random() < 0.3:
        _end_the_round(rng, table)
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


def with_random_tasks(rng, attempts=40, ruleset=BASE_GAME):
    """A crowded table whose stack has grown by every random task that the engine accepted."""
    number_of(ruleset)
    table, spare_birds = crowded_table(rng, ruleset)
    for _ in range(attempts):
        trial = table | {"pending": copy.deepcopy(table["pending"])}
        tasks, task = trial["pending"]["tasks"], _task(rng, ruleset, table, spare_birds)
        if ruleset.is_base or rng.random() < 0.8:
            tasks.insert(rng.choice([0, rng.randint(0, len(tasks))]), task)
        else:
            trial["pending"] |= _memory(rng, ruleset, table, spare_birds)
        first = tasks[0]["seat"] if tasks else 1
        trial["to_move"] = rng.choice([first, first, rng.randint(1, len(table["players"]))])
        table = trial if opened(trial) else table
    return table


def with_task(rng, ruleset, name):
    """A crowded table that waits for this task, filled in at random; None if all were refused."""
    number_of(ruleset)
    steps = [
        (bird, index)
        for bird in ruleset.birds
        for index, step in enumerate(_program(ruleset, bird))
        if step.task == name
    ]
    host, index = rng.choice(steps or [(None, 0)])
    table, spare_birds = crowded_table(rng, ruleset, host)
    for _ in range(30):
        if host:
            task = {"do": name, "seat": _owner(ruleset, host), "bird": host, "step": index + 1}
            task = _filled(rng, ruleset, table, spare_birds, task, first_step_of(host) + index)
        else:
            of_mat = (step for step in mat_steps(ruleset.mat) if INSTRUCTIONS[step].task == name)
            task = {"do": name, "seat": 1}
            task = _filled(rng, ruleset, table, spare_birds, task, next(of_mat, None))
        pending = table["pending"] | {"tasks": [task, *table["pending"]["tasks"]]}
        if opened(trial := table | {"to_move": task["seat"], "pending": pending}):
            return trial
    return None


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
    """The game, or None if it is refused as it should be: with a printable line a fault."""
    try:
        return Game.from_document(document)
    except InputError as error:
        message = str(error)
    assert all(line.isprintable() and 0 < len(line) < 600 for line in message.split("\n")), message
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
        assert len(world.score().players) == game.players
        if game.is_over:
            break
        assert game.sensible_moves()
        assert len(describe(game).options) == len(game.legal_moves())
        assert set(game.sensible_moves()) <= set(game.legal_moves())
        hidden = [token for token in game.legal_moves() if token.endswith("?")]
        game.push(rng.choice(hidden if hidden and rng.random() < 0.5 else game.legal_moves()))
    assert Game.from_record(game.record()) == game
    assert all(event.text for turn in narrate(game, 1) for event in turn.events)
    for seat in range(1, game.players + 1):
        assert Game.from_record(game.record(seat)) == game.view(seat)


def _take(cards, count):
    return [cards.pop() for _ in range(min(count, len(cards)))]


def _mat(player):
    return [perch for habitat in HABITATS for perch in player[habitat]]


def _crowded_seat(rng, ruleset, birds, bonus_cards):
    hand = _take(birds, rng.randint(0, 3))
    player = {
        "food": {food: rng.choice([0, 0, 1, 3, 999]) for food in ruleset.foods},
        "hand": hand + ["?"] * rng.choice([0, 0, 2]),
        "seen": hand[: rng.randint(0, 3)],
        "bonus": _take(bonus_cards, rng.randint(0, 2)) + ["?"] * rng.choice([0, 0, 2]),
    }
    for habitat in HABITATS:
        row = [bird for bird in birds if habitat in ruleset.birds[bird].habitats]
        row = row[: rng.randint(2, 5)]
        birds[:] = [bird for bird in birds if bird not in row]
        player[habitat] = [
            {
                "bird": bird,
                "eggs": rng.randint(0, ruleset.birds[bird].egg_limit),
                "cached_food": {rng.choice(["seed", *ruleset.foods]): rng.choice([0, 0, 2, 250])},
                "tucked": int(rng.random() < 0.1),
            }
            for bird in row
        ]
    if not ruleset.is_base and rng.random() < 0.3:
        player["hand_or_tucked"] = _take(birds, player["hand"].count("?"))
    return player


def _end_the_round(rng, table):
    phase = "yellow" if table["round"] == 4 and rng.random() < 0.7 else "teal"
    table["pending"]["tasks"] = [{"do": "end-round", "seat": 1, "phase": phase}]
    for player in table["players"]:
        player["cubes"] = 0
        player["goal_points"] = [0] * (table["round"] - (phase == "teal"))


def _owner(ruleset, bird):
    return 2 if ruleset.birds[bird].power.colour == "pink" else 1


def _program(ruleset, bird):
    power = ruleset.birds[bird].power
    return instructions_of(power) if power else ()


def _memory(rng, ruleset, table, spare_birds):
    """One key of ``pending``, other than the tasks."""
    birds = [perch["bird"] for perch in _mat(table["players"][0])]
    later = [_task(rng, ruleset, table, spare_birds, is_late=True) for _ in range(2)]
    values = {
        "later": rng.choice([later, [{}, later[0]], later[:1] * 8]),
        "gained": rng.sample(ruleset.foods, 2),
        "took": rng.sample(ruleset.foods, 2),
        "laid_on": rng.sample(birds, 2),
        "spendable": rng.sample(birds, 3),
        "food_action": True,
        "woken": {trigger: [rng.randint(1, 2)] for trigger in rng.sample(list(TRIGGERS), 4)},
        "chain": rng.sample(birds, 2),
    }
    key = rng.choice([*values, "later", "later"])
    return {key: values[key]}


def _task(rng, ruleset, table, spare_birds, *, is_late=False):
    """Of the flow, the mat, or any step of a bird's own program or of one that it copies."""
    players = table["players"]
    seat = rng.choice([1, 1, rng.randint(1, len(players))])
    birds = [perch["bird"] for perch in _mat(players[rng.choice([seat - 1, 0])])]
    copiers = [bird for bird in birds if any(s.task == "copy" for s in _program(ruleset, bird))]
    bird = source = rng.choice(copiers if copiers and rng.random() < 0.4 else birds)
    if is_late:
        waiting = (b for b in birds if any(s.may_outlast_host for s in _program(ruleset, b)))
        bird = source = next(waiting, bird)
    elif bird in copiers:
        source = rng.choice(sorted(ruleset.birds))
    program, kind = _program(ruleset, source), rng.random()
    task = {"seat": seat}
    if program and (is_late or kind < 0.6):
        index = len(program) - 1 if is_late else rng.randrange(len(program))
        step = first_step_of(source) + index
        task |= {"bird": bird, "copy": source, "step": index + 1}
    else:
        step = rng.choice(mat_steps(ruleset.mat)) if kind < 0.7 else None
    task["do"] = INSTRUCTIONS[step].task if step else rng.choice(list(FLOW_KEYS))
    return _filled(rng, ruleset, table, spare_birds, task, step, is_late=is_late)


def _filled(rng, ruleset, table, spare_birds, task, step, *, is_late=False):
    """With most of the keys that the task may have. ``step`` is None for the flow's own."""
    players, seat = table["players"], task["seat"]
    player = players[seat - 1]
    birds = [perch["bird"] for perch in _mat(player)]
    held = player["bonus"] if "bonus" in task["do"] or rng.random() < 0.2 else player["hand"]
    progress = {
        **{key: rng.randint(0, 5) for key in ("dice", "cached")},
        **{key: rng.sample(ruleset.foods, rng.randint(0, 2)) for key in ("stake", "taken")},
        "row": rng.choice(HABITATS),
        "waited": True,
        "fitted": True,
    }
    values = {
        "count": rng.choice([0, 1, 1, 2, 3, 15, 15 if ruleset.is_base else 255]),
        "habitat": rng.choice(HABITATS),
        "trigger": rng.choice(list(TRIGGERS)),
        "phase": rng.choice(["teal", "yellow"]),
        "food": rng.choice(ruleset.foods),
        "foods": rng.sample(ruleset.foods, rng.randint(0, 2)),
        "done": rng.sample(birds, rng.choice([0, 2])),
        "seats": rng.sample(range(1, len(players) + 1), 2),
        "cards": spare_birds[:2] if is_late or task["do"] in ("draft", "stalk") else held[-2:],
        "other": rng.randint(1, len(players)),
        "laps": rng.choice([0, 1, 255]),
        "made": rng.choice([0, 0, 1, 2, 240]),
        "chance": rng.random() < 0.5,
    }
    if step:
        own = INSTRUCTIONS[step].verb.progress
        values["progress"] = {key: progress[key] for key in own if rng.random() < 0.7}
    else:
        values["bird"] = rng.choice(birds)
    keys = keys_of(TaskLayout(step, seat)) if step else FLOW_KEYS[task["do"]]
    return task | {key: values[key] for key in keys if key in values and rng.random() < 0.7}


def _spots(value):
    """Every place in a document, as (holder, key)."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _spots(value[key])
