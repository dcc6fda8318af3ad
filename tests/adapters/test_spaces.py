import hashlib
import random
import subprocess
import sys

import numpy as np
import pytest

from stockfinch.adapters import ACTIONS, CARDS, TASKS, by_name, observe
from stockfinch.engine import FACES, FOODS, GOALS, HABITATS, Game, InputError, parse_move


def positions(players, seed):
    game, chooser = Game(players, seed=seed), random.Random(seed)
    while not game.is_over:
        yield game
        game.push(chooser.choice(game.sensible_moves()))
    yield game


def names(entries):
    return {CARDS[number] for number in np.flatnonzero(entries)} - {None}


def test_each_action_is_one_token_and_keeps_its_number():
    assert [parse_move(token).token for token in ACTIONS] == list(dict.fromkeys(ACTIONS))
    # Trained policies depend on these numbers: if they change, so must the version wingspan_v0.
    assert hashlib.sha256(" ".join(ACTIONS).encode()).hexdigest()[:12] == "484cc0a83ca9"


def test_each_entry_of_an_observation_keeps_its_place():
    # As with the actions, a change here needs a new version.
    places = repr((by_name(observe(Game(), 1)).dtype.descr, CARDS, TASKS, GOALS, FACES))
    assert hashlib.sha256(places.encode()).hexdigest()[:12] == "69d5b40b014b"


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_hidden_cards_do_not_change_an_observation(players):
    doubted = 0
    for seed in range(4):
        for step, game in enumerate(positions(players, seed)):
            seat = step % players + 1
            seen, view = observe(game, seat), game.view(seat)
            assert np.array_equal(seen, observe(view, seat))
            assert np.array_equal(seen, observe(view.sample_world(step), seat))
            doubted += by_name(seen)["seats"]["maybe_held"].any()
    assert doubted, "no game had a hidden tuck after a tray pick"


@pytest.mark.parametrize("players", [2, 5])
def test_an_observation_says_what_the_seats_position_says(players):
    for step, game in enumerate(positions(players, 7)):
        seat = step % players + 1
        seen, position = by_name(observe(game, seat)), game.position(seat)
        assert seen["round"].argmax() + 1 == position["round"]
        assert [GOALS[row.argmax()] for row in seen["goals"]] == position["goals"]
        assert list(seen["feeder"]) == [position["feeder"].count(face) for face in FACES]
        assert seen["deck_sizes"][0] == game.deck_size
        assert names(seen["tray"]) == set(position["tray"])
        assert names(seen["gone"]) >= {*position["discard"], *position["bonus_discard"]}
        assert names(seen["task_card"]) == {game.task and game.task.bird} - {None}
        if game.in_setup or game.is_over:
            continue
        assert TASKS[seen["task"].argmax()] == game.task.name
        for offset, shown in enumerate(seen["seats"]):
            number = (seat - 1 + offset) % players
            assert shown["to_move"] == (game.to_move == number + 1)
            check_seat(shown, position["players"][number], is_own=offset == 0)


def check_seat(shown, player, is_own):
    assert shown["cubes"] == player["cubes"]
    assert list(shown["food"]) == [player["food"][food] for food in FOODS]
    assert shown["goal_points"].sum() == sum(player["goal_points"])
    assert list(shown["held_counts"]) == [len(player["hand"]), len(player["bonus"])]
    assert names(shown["held"]) == {*player["hand"], *player["bonus"]} - {"?"}
    assert is_own or names(shown["maybe_held"]) == set(player.get("hand_or_tucked", ()))
    for row, habitat in enumerate(HABITATS):
        assert names(shown["mat"][row]) == {perch["bird"] for perch in player[habitat]}
        for column, perch in enumerate(player[habitat]):
            assert shown["mat"][row, CARDS.index(perch["bird"])] == column + 1
            assert shown["spent"][row, column] == (perch["bird"] in player.get("spent", ()))
        for count in ("eggs", "cached", "tucked"):
            counts = [perch[count] for perch in player[habitat]]
            assert list(shown[count][row]) == counts + [0] * (5 - len(counts))


def test_an_opening_shows_to_its_own_seat_alone():
    game = Game(seed=1)
    game.push("pay:fish")
    game.push("discard:anhinga")
    own, rival = by_name(observe(game, 1)), by_name(observe(game, 2))
    assert (list(own["seats"][0]["food"]), names(own["gone"])) == ([1, 1, 0, 1, 1], {"Anhinga"})
    assert (list(rival["seats"][1]["food"]), names(rival["gone"])) == ([1] * 5, set())


def test_bad_input_is_refused():
    with pytest.raises(InputError, match="seat: 3 is out of range"):
        observe(Game(), 3)
    with pytest.raises(InputError, match="no observation has 7 entries"):
        by_name(np.zeros(7, np.uint8))


@pytest.mark.parametrize(
    ("adapter", "module", "package"),
    [("openspiel", "pyspiel", "open_spiel"), ("pettingzoo", "pettingzoo", "pettingzoo")],
)
def test_a_missing_framework_says_what_to_install(adapter, module, package):
    script = f"import sys; sys.modules['{module}'] = None; import stockfinch.adapters.{adapter}"
    errors = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert f"pip install {package}" in errors
