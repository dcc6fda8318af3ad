import tomllib

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from stockfinch.adapters import ACTIONS, _zoo_env
from stockfinch.adapters.pettingzoo import env
from stockfinch.bots import Bot
from stockfinch.engine import IllegalMoveError, InputError

# PettingZoo warns of dictionary observations in any game but its own, though masks need them.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each)")


def play_at_random(table, seed):
    """Return each agent's last reward and info."""
    table.reset(seed=seed)
    generator, results = np.random.default_rng(seed), {}
    for agent in table.agent_iter():
        seen, reward, is_over, _, info = table.last()
        results[agent] = reward, info
        table.step(None if is_over else generator.choice(np.flatnonzero(seen["action_mask"])))
    return results


@pytest.mark.parametrize(
    "options",
    [{"players": 2}, {"players": 5, "sensible": True}, {"players": 3, "opponent": "greedy"}],
    ids=str,
)
def test_pettingzoos_own_tests(options):
    api_test(env(**options), num_cycles=400)
    seed_test(lambda: env(**options), num_cycles=100)


def test_the_winner_gets_the_reward():
    table = env()
    results = play_at_random(table, 1)
    score = table.unwrapped.game.score()
    (winner,) = score.winners
    assert results[f"player_{winner}"] == (1, {"scores": [seat.total for seat in score.players]})
    assert results[f"player_{3 - winner}"][0] == -1


def test_stockfinch_takes_the_other_seat_and_beats_a_random_agent():
    table = env(opponent="stockfinch:level=4,nodes=60", seat=2)
    assert table.possible_agents == ["player_2"]
    assert play_at_random(table, 1)["player_2"][0] == -1


@pytest.mark.parametrize("wants_moves", [False, True])
def test_an_opponent_gets_its_own_view_and_the_moves_if_it_asks(wants_moves, monkeypatch):
    views = []

    class Witness(Bot):
        def choose(self, view, limit):
            views.append(view)
            return view.sensible_moves()[0]

    Witness.wants_moves = wants_moves
    monkeypatch.setattr(_zoo_env, "make_bot", lambda name: Witness())
    play_at_random(env(opponent="witness"), 1)
    assert {bool(view.moves) for view in views} == {wants_moves}
    assert all(set(view.position()["players"][0]["bonus"]) == {"?"} for view in views)


def test_a_seed_fixes_a_run_of_different_deals():
    def deals():
        table = env()
        for seed in (3, None):
            table.reset(seed=seed)
            yield table.unwrapped.game.position()

    first, second = deals()
    assert first != second
    assert list(deals()) == [first, second]


def test_an_agent_that_waits_is_shown_no_moves_and_a_render_no_secrets():
    table = env(render_mode="ansi")
    table.reset(seed=0)
    assert not table.observe("player_2")["action_mask"].any()
    assert tomllib.loads(table.render()) == table.unwrapped.game.position(1)


def test_a_bad_action_changes_nothing():
    table = env()
    table.reset(seed=0)
    before = table.unwrapped.game.copy()
    with pytest.raises(IllegalMoveError):
        table.step(ACTIONS.index("forest"))
    for action in (-1, len(ACTIONS), None, 1.5):
        with pytest.raises(InputError, match="is not an action"):
            table.step(action)
    assert table.unwrapped.game == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"players": 1}, "players"), ({"seat": 3}, "seat"), ({"opponent": "stokfinch"}, "did you")],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        env(**options)
