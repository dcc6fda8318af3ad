import copy
import pickle
import tomllib

import numpy as np
import pytest
from arena_runs import mock
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils import TerminateIllegalWrapper

from stockfinch.adapters import ACTIONS
from stockfinch.adapters._zoo_env import env
from stockfinch.bots import Bot
from stockfinch.engine import Game, IllegalMoveError, InputError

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
    [
        {"players": 2},
        {"players": 5, "sensible": True},
        {"players": 3, "opponent": "greedy"},
        {"players": 3, "expansions": "all"},
    ],
    ids=str,
)
@pytest.mark.filterwarnings("ignore:reset ignores 'options'")
def test_pettingzoos_own_tests(options):
    api_test(env(**options), num_cycles=400)
    seed_test(lambda: env(**options), num_cycles=100)


def test_expansions_have_their_own_version_and_any_opponent_that_plays_them():
    table = env(expansions="all", opponent="greedy", exclude=["kakapo"])
    assert (str(table), str(env())) == ("wingspan_v1", "wingspan_v0")
    assert len(play_at_random(table, 1)["player_1"][1]["scores"]) == 2
    twin = pickle.loads(pickle.dumps(table)).unwrapped
    assert (twin.game.is_over, twin.game.ruleset.nectar) == (True, True)
    assert twin.encoding is table.unwrapped.encoding


def test_a_position_or_an_opponent_of_other_rules_is_refused():
    class BaseOnly(Bot):
        plays_expansions = False

        def choose(self, view, limit):
            return view.legal_moves()[0]

    with pytest.raises(InputError, match=r"plays only the base game, not .*expansions asia"):
        env(expansions="asia", opponent=BaseOnly())
    with pytest.raises(InputError, match=r"position is of the base game, not .*expansions asia"):
        env(expansions="asia").reset(options={"position": Game(seed=1)})
    with pytest.raises(InputError, match=r"position is of .*expansions asia.*not of the base game"):
        env().reset(options={"position": Game(seed=1, expansions="asia")})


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
def test_an_opponent_gets_its_own_view_and_the_moves_if_it_asks(wants_moves):
    views = []

    class Witness(Bot):
        def choose(self, view, limit):
            views.append(view)
            return view.sensible_moves()[0]

    Witness.wants_moves = wants_moves
    play_at_random(env(3, opponent=Witness()), 1)
    assert {view.to_move for view in views} == {2, 3}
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


@pytest.mark.parametrize("expansions", [None, "all"])
def test_a_bad_action_changes_nothing(expansions):
    table = env(expansions=expansions)
    table.reset(seed=0)
    before = table.unwrapped.game.copy()
    with pytest.raises(IllegalMoveError):
        table.step(ACTIONS.index("forest"))
    for action in (-1, table.action_space("player_1").n, None, 1.5):
        with pytest.raises(InputError, match="is not an action"):
            table.step(action)
    assert table.unwrapped.game == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 1}, "players"),
        ({"seat": 3}, "seat"),
        ({"opponent": "stokfinch"}, "did you"),
        ({"opponent": 3}, "name of a bot"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        env(**options)


def test_an_episode_that_a_wrapper_ends_is_stepped_out():
    table = TerminateIllegalWrapper(env().unwrapped, illegal_reward=-1)
    table.reset(seed=0)
    table.last()
    table.step(ACTIONS.index("forest"))
    for _ in table.agent_iter(10):
        table.step(None)
    assert (table.agents, table.unwrapped.game.is_over) == ([], False)


def test_a_sensible_environment_refuses_what_it_masks():
    game = Game(seed=1)
    while game.legal_moves() == game.sensible_moves():
        game.push(game.sensible_moves()[0])
    wasteful = ACTIONS.index(min({*game.legal_moves()} - {*game.sensible_moves()}))
    table = env(sensible=True)
    table.reset(options={"position": game})
    with pytest.raises(IllegalMoveError, match="only wastes"):
        table.step(wasteful)
    assert table.unwrapped.game == game


@pytest.mark.parametrize(
    "opponent", ["random", "stockfinch:level=2", mock()], ids=lambda name: name[:3]
)
def test_a_copy_plays_on_as_the_original_does(opponent):
    table = env(opponent=opponent, seat=2)
    table.reset(seed=4)
    tables = [table, copy.deepcopy(table), pickle.loads(pickle.dumps(table))]
    for each in tables:
        for _ in range(40):
            each.step(np.flatnonzero(each.last()[0]["action_mask"])[0])
        each.close()
    games = [each.unwrapped.game for each in tables]
    assert (games[1:], games[0].round > 1) == ([games[0]] * 2, True)


def test_a_reset_obeys_its_options_or_says_that_it_does_not():
    table, view = env(), Game(seed=1).position(1)
    table.reset(options={"goal_side": "blue", "exclude": ["mallard"]})
    position = table.unwrapped.game.position()
    assert (position["goal_side"], position["excluded"]) == ("blue", ["Mallard"])
    table.reset(options={"position": view})
    assert table.unwrapped.game.position(1) == view
    with pytest.raises(InputError, match="has 3 seats, not 2"):
        table.reset(options={"position": Game(3, seed=1)})
    with pytest.warns(UserWarning, match="reset ignores 'players'"):
        table.reset(options={"players": 3})
    assert table.unwrapped.game.position()["goal_side"] == "green"
