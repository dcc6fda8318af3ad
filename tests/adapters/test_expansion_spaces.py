import functools
import hashlib
import itertools
import random
from collections import Counter

import numpy as np
import pytest

from stockfinch.adapters import Encoding, by_name, observe
from stockfinch.adapters._encoding import check_ruleset, new_game
from stockfinch.adapters._versions import V1
from stockfinch.engine import HABITATS, Game, IllegalMoveError, InputError, Ruleset
from stockfinch.engine.internal import instructions_of, slug

ALL = Encoding.of(Ruleset.of("all"))
# Birds that give, set aside, cover, copy or lie sideways: those whose moves and secrets are rare.
RARE_VERBS = ("give", "later", "cover", "replace", "copy", "copy-bonus", "sideways", "spendable")
RARE_VERBS += ("steal", "choose-birds", "choose-seat")
RARE_OPTIONS = {"tray", "choose-start", "owe-discard"}


def is_rare(bird):
    return bird.power and any(
        each.written.verb in RARE_VERBS
        or each.written.has("row", "same")
        or each.options & RARE_OPTIONS
        for each in instructions_of(bird.power)
    )


def rare_games(seed):
    """Last rounds, which between them have each rare bird on a mat or, if white, in a hand."""
    chooser = random.Random(seed)
    rare = [bird for bird in ALL.ruleset.birds.values() if is_rare(bird)]
    chooser.shuffle(rare)
    for players in itertools.cycle((3, 2, 4)):
        seats = [rare_seat(rare) for _ in range(players)]
        start = {"expansions": "all", "seed": seed, "round": 4, "players": seats}
        start |= {"to_move": 1, "tray": [], "feeder": ["fish", "seed/nectar", "rodent"]}
        game = Game.from_position(start | {"goals": chooser.sample(ALL.ruleset.goals[:16:2], 4)})
        while not game.is_over:
            moves = game.sensible_moves()
            keen = [move for move in moves if move.startswith(("cover:", "replace:", "group:"))]
            game.push(chooser.choice(keen or [move for move in moves if move != "skip"] or moves))
        yield from (position for position, _ in game.history())
        yield game
        if not rare:
            return


def rare_seat(birds):
    seat = {"food": dict.fromkeys(ALL.ruleset.foods, 1), "hand": ["?"] * 2, "bonus": ["?"]}
    seat |= {"cubes": 4, "goal_points": [0, 1, 0]}
    for bird in [birds.pop() for _ in birds[:4]]:
        if bird.power.colour == "white":
            seat["hand"].append(bird.name)
        else:
            seat.setdefault(bird.habitats[-1], []).append({"bird": bird.name, "eggs": 1})
    return seat


@functools.cache
def games():
    whole = Game(3, seed=1, expansions="all")
    while not whole.is_over:
        whole.push(whole.sensible_moves()[0])
    last_rounds = (game for seed in range(10) for game in rare_games(seed))
    return [*(position for position, _ in whole.history()), *last_rounds]


def names(entries):
    return {ALL.cards[number] for number in np.flatnonzero(entries)}


def test_actions_and_entries_keep_their_numbers():
    # Trained policies depend on these: if they change, so must the version wingspan_v1.
    fields = ALL.by_name(observe(Game(expansions="all"), 1)).dtype.descr
    tables = repr((ALL.actions, ALL.cards, ALL.tasks, ALL.ruleset.goals, ALL.ruleset.faces, fields))
    assert hashlib.sha256(tables.encode()).hexdigest()[:12] == "6f9c7b248588"


def test_every_task_of_a_bird_has_an_entry():
    powers = [bird.power for name, bird in ALL.ruleset.birds.items() if name in ALL.cards]
    tasks = {each.task for power in powers if power for each in instructions_of(power)}
    assert tasks <= set(ALL.tasks)


def test_each_legal_move_has_its_own_action_which_is_named_for_it():
    seen = set()
    for game in filter(lambda game: game.to_move, games()):
        tokens = game.legal_moves()
        actions = [ALL.action_for(game, token) for token in tokens]
        assert len(set(actions)) == len(tokens)
        slots = slots_of(game.position()["players"][game.to_move - 1])
        for token, action in zip(tokens, actions, strict=True):
            assert ALL.actions[action] == name_of(token, game, slots)
            seen.add(ALL.actions[action].split(":")[0])
        assert ALL.token_for(game, actions[-1]) == tokens[-1]
    assert seen >= {"send", "choose", "cover", "steal", "give", "group", "start", "seat"}


def name_of(token, game, slots):
    """The manual's rules for an action's name."""
    first, *rest = token.split(":")
    if first in ("draw", "pick", "copy", "show") and rest != ["deck"]:
        return f"choose:{rest[0]}"
    if rest and rest[-1].isdigit():
        rest[-1] = f"+{(int(rest[-1]) - game.to_move) % game.players}"
    slots = {slug(bird): f"{HABITATS[row]}-{column + 1}" for bird, (row, column) in slots.items()}
    rest = [slots.get(word, word) for word in rest]
    if first in ("tuck", "give") and rest[1:] and rest[0] not in ("deck", *ALL.ruleset.foods):
        return f"send:{rest[0]}:{rest[1][-1]}"
    return ":".join([first, *rest])


def slots_of(player):
    slots = {}
    for row, habitat in enumerate(HABITATS):
        column = 0
        for perch in player[habitat]:
            slots[perch["bird"]] = row, column
            column += 1 + perch.get("sideways", False)
    return slots


def test_hidden_cards_do_not_change_an_observation():
    secrets = Counter()
    for step, game in enumerate(games()):
        for seat in range(1, game.players + 1):
            seen, view = observe(game, seat), game.view(seat)
            assert np.array_equal(seen, observe(view, seat))
            if game.to_move:
                assert np.array_equal(seen, observe(view.sample_world(step), seat))
            rivals = ALL.by_name(seen)["seats"][1:]
            secrets += {
                field: rivals[field].any()
                for field in ("maybe_held", "drawn_counts", "aside_count")
            }
    assert len(secrets) == 3


def test_an_observation_says_what_the_seats_position_says():
    used = Counter()
    for step, game in enumerate(games()):
        if game.in_setup or not game.to_move:
            continue
        seat = step % game.players + 1
        seen, position = ALL.by_name(observe(game, seat)), game.position(seat)
        check_table(seen, position, game)
        for offset, shown in enumerate(seen["seats"]):
            check_seat(shown, position["players"][(seat - 1 + offset) % game.players])
        fields = {field: seen[field] for field in seen.dtype.names[:-1]}
        fields |= {field: seen["seats"][field] for field in seen["seats"].dtype.names}
        used += {field: entries.any() for field, entries in fields.items()}
    assert fields.keys() - used.keys() == {"blue_goals"}


def check_table(seen, position, game):
    rules, pending = ALL.ruleset, position.get("pending") or {}
    assert [rules.goals[row.argmax()] for row in seen["goals"]] == position["goals"]
    assert list(seen["feeder"]) == [position["feeder"].count(face) for face in rules.faces]
    assert seen["deck_sizes"][0] == min(game.deck_size, 255)
    tray = {card: place for place, card in enumerate(position["tray"], 1) if card}
    assert {card: seen["tray"][ALL.cards.index(card)] for card in names(seen["tray"])} == tray
    assert names(seen["discarded"]) == {*position["discard"], *position["bonus_discard"]}
    assert ALL.tasks[seen["task"].argmax()] == game.task.name
    assert names(seen["task_card"]) == {game.task.bird} - {None}
    aside = [card for task in pending.get("later", ()) for card in task.get("cards", ())]
    assert names(seen["aside"]) == {*aside} - {"?"}
    assert seen["seats"]["aside_count"].sum() == len(aside)
    assert seen["deferred_tasks"].sum() == len(pending.get("later", ()))
    for field in ("gained", "took"):
        assert [rules.foods[food] for food in np.flatnonzero(seen[field])] == pending.get(field, [])


def check_seat(shown, player):
    foods = ALL.ruleset.foods
    assert list(shown["food"]) == [player["food"][food] for food in foods]
    assert list(shown["spent_nectar"]) == [player["spent_nectar"][row] for row in HABITATS]
    assert list(shown["actions"]) == [player["actions"][row] for row in (*HABITATS, "play")]
    assert names(shown["held"]) == {*player["hand"], *player["bonus"]} - {"?"}
    slots = slots_of(player)
    assert np.count_nonzero(shown["mat"]) == len(slots)
    for perch in (perch for habitat in HABITATS for perch in player[habitat]):
        row, column = slot = slots[perch["bird"]]
        assert shown["mat"][row, ALL.cards.index(perch["bird"])] == column + 1
        for field in ("eggs", "cached", "tucked", "sideways"):
            assert shown[field][slot] == perch.get(field, 0)
        cache = perch.get("cached_food", {})
        assert list(shown["cached_food"][slot]) == [cache.get(food, 0) for food in foods]


def test_a_version_leaves_out_the_birds_that_are_newer_than_it():
    *older, newest = ALL.cards[: V1.birds]
    encoding = Encoding(ALL.ruleset, V1._replace(birds=len(older)))
    assert newest not in encoding.cards
    assert newest in new_game(encoding, 2, "green", ()).position()["excluded"]
    with pytest.raises(InputError, match=f"older than {newest}"):
        check_ruleset(encoding, Game(expansions="all"))


def test_bad_input_is_refused():
    game = Game(seed=1, expansions="all")
    with pytest.raises(IllegalMoveError, match=r"\(egg:forest-1\) is not legal now"):
        ALL.token_for(game, ALL.actions.index("egg:forest-1"))
    with pytest.raises(InputError, match="position is of the base game"):
        ALL.action_for(Game(seed=1), "pay:fish")
    with pytest.raises(InputError, match="has no action"):
        ALL.action_for(game.view(2), "keep:?")
    with pytest.raises(InputError, match=r"use Encoding\.of"):
        by_name(observe(game, 1))
    with pytest.raises(InputError, match="expected a Ruleset"):
        Encoding.of("all")
