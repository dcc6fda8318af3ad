import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest

pytest.importorskip("pyspiel")

import pyspiel
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot

from stockfinch.adapters import ACTIONS
from stockfinch.adapters._spiel_bot import StockfinchBot
from stockfinch.bots import Bot
from stockfinch.engine import Game, InputError, Ruleset
from stockfinch.search import Limit


def states(game, seed):
    state, chooser = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        yield state
        state.apply_action(chooser.choice(state.legal_actions()))
    yield state


def replayed(tokens):
    state = pyspiel.load_game("wingspan").new_initial_state()
    for token in tokens:
        state.apply_action(state.string_to_action(token))
    return state


@pytest.mark.parametrize(
    "name",
    [
        "wingspan",
        "wingspan(players=3,goal_side=blue,exclude=tournament,sensible=true)",
        "wingspan_v1",
    ],
)
def test_openspiels_own_random_simulation_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_expansions_are_wingspan_v1_under_either_name():
    game = pyspiel.load_game("wingspan(expansions=european+oceania,nectar=false)")
    assert game.get_type().short_name == "wingspan_v1"
    for twin in (game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert twin.new_initial_state().to_stockfinch().ruleset == Ruleset(("european", "oceania"))
    for name in ("wingspan_v1", "wingspan(expansions=all)"):
        assert pyspiel.load_game(name).encoding.ruleset == Ruleset.of("all")
    assert pyspiel.load_game("wingspan_v1(expansions=asia)").encoding.ruleset == Ruleset.of("asia")
    with pytest.raises(InputError, match="load `wingspan`"):
        pyspiel.load_game("wingspan_v1(expansions=none)")


def test_a_bot_plays_expansions_with_explicit_chance():
    game = pyspiel.load_game("wingspan_v1(players=3,exclude=base-birds)")
    bots, luck = [StockfinchBot("greedy") for _ in range(3)], np.random.RandomState(0)
    state = game.new_initial_state()
    assert sum(evaluate_bots.evaluate_bots(state, bots, luck)) == pytest.approx(0)
    assert any(seat.nectar for seat in state.to_stockfinch().score().players)


def test_five_players_reach_a_zero_sum_result():
    *_, end = states(pyspiel.load_game("wingspan", {"players": 5}), 0)
    assert sum(end.returns()) == pytest.approx(0)
    assert np.argmax(end.returns()) + 1 == end.to_stockfinch().score().winners[0]


def test_chance_is_explicit_and_has_the_odds_of_real_dice():
    state = replayed(Game(seed=1).moves[:4])
    odds = {state.action_to_string(action): chance for action, chance in state.chance_outcomes()}
    assert sum(odds.values()) == pytest.approx(1)
    assert odds["roll:fish+fish+fish+fish+fish"] == pytest.approx(6**-5)


def test_an_information_state_holds_a_seats_own_cards_and_no_others():
    deal = Game(seed=1).moves
    one = replayed(deal)
    other = replayed(token.replace("anhinga", "osprey") for token in deal)
    for tell in (pyspiel.State.information_state_string, pyspiel.State.observation_string):
        assert tell(one, 0) != tell(other, 0)
        assert tell(one, 1) == tell(other, 1)


@pytest.mark.parametrize("name", ["wingspan", "wingspan_v1"])
def test_resampling_keeps_all_that_the_player_knows_and_changes_the_rest(name):
    sampler, changed, tried = random.Random(0).random, 0, 0
    for step, state in enumerate(states(pyspiel.load_game(f"{name}(players=3)"), 1)):
        if step % 5 and not state.to_stockfinch().in_setup:
            continue
        player = step % 3
        twin = state.resample_from_infostate(player, sampler)
        assert twin.information_state_string(player) == state.information_state_string(player)
        assert twin.observation_string(player) == state.observation_string(player)
        assert twin.observation_tensor(player) == state.observation_tensor(player)
        assert twin.current_player() == state.current_player()
        assert twin.legal_actions(player) == state.legal_actions(player) or state.is_chance_node()
        changed, tried = changed + (str(twin) != str(state)), tried + 1
    assert changed > 0.8 * tried


def test_games_and_states_pickle():
    state = replayed(Game(seed=1).moves)
    for twin in (pickle.loads(pickle.dumps(state)), copy.deepcopy(state), state.clone()):
        assert (str(twin), twin.history()) == (str(state), state.history())
    game = pickle.loads(pickle.dumps(pyspiel.load_game("wingspan(players=4)")))
    assert game.new_initial_state().to_stockfinch().players == 4


def test_openspiels_ismcts_bot_plays_a_whole_game():
    class Quick(mcts.RandomRolloutEvaluator):
        """Rolls out only in the last round, where that is short."""

        def evaluate(self, state):
            return super().evaluate(state) if state.to_stockfinch().round == 4 else np.zeros(2)

    game, luck = pyspiel.load_game("wingspan"), np.random.RandomState(0)
    searcher = ismcts.ISMCTSBot(game, Quick(1, luck), 1.0, 6, random_state=luck)
    searcher.set_resampler(lambda state, player: state.resample_from_infostate(player, luck.rand))
    state, bots = game.new_initial_state(), [UniformRandomBot(0, luck), searcher]
    while not state.is_terminal():
        chooser = None if state.is_chance_node() else bots[state.current_player()]
        state.apply_action(chooser.step(state) if chooser else luck.choice(state.legal_actions()))
    assert all(seat.total > 0 for seat in state.to_stockfinch().score().players)


def test_stockfinch_is_a_bot_for_both_of_openspiels_match_runners():
    game, luck = pyspiel.load_game("wingspan"), np.random.RandomState(0)
    stockfinch = StockfinchBot(limit=Limit(nodes=60))
    assert isinstance(stockfinch, pyspiel.Bot)
    in_python = [stockfinch, UniformRandomBot(1, luck)]
    assert evaluate_bots.evaluate_bots(game.new_initial_state(), in_python, luck) == [1, -1]
    compiled = [pyspiel.make_uniform_random_bot(0, 0), stockfinch]
    assert pyspiel.evaluate_bots(game.new_initial_state(), compiled, 0) == [-1, 1]


def test_bad_input_is_refused_and_changes_nothing():
    with pytest.raises(InputError, match="players: 6 is out of range"):
        pyspiel.load_game("wingspan(players=6)")
    state = replayed(Game(seed=1).moves)
    before = str(state), state.history()
    for action in (0, 10**6):
        with pytest.raises(InputError):
            state.apply_action(action)
    assert (str(state), state.history()) == before


def test_each_game_has_its_own_luck_and_a_seed_fixes_them_all():
    def openings():
        bot = StockfinchBot("random", seed=5)
        for _ in range(3):
            state = replayed(Game(seed=1).moves)
            bot.restart_at(state)
            for _ in range(5):
                state.apply_action(bot.step(state))
            yield tuple(state.history())

    assert len(set(first := list(openings()))) == 3
    assert list(openings()) == first


def test_a_bots_policy_is_the_move_that_it_plays():
    bot, state = StockfinchBot("random"), replayed(Game(seed=1).moves)
    for _ in range(10):
        policy, action = bot.step_with_policy(state)
        assert policy == bot.get_policy(state) == [(bot.step(state), 1.0)] == [(action, 1.0)]
        state.apply_action(action)


def test_a_sensible_game_takes_no_wasteful_move_from_anyone():
    def wasteful(game):
        return sorted({*game.legal_moves()} - {*game.sensible_moves()})

    class Waster(Bot):
        def choose(self, view, limit):
            return wasteful(view)[0]

    walk = states(pyspiel.load_game("wingspan(sensible=true)"), 1)
    state = next(state for state in walk if wasteful(state.to_stockfinch()))
    with pytest.raises(InputError, match="only wastes"):
        state.apply_action(ACTIONS.index(wasteful(state.to_stockfinch())[0]))
    assert StockfinchBot(Waster()).step(state) in state.legal_actions()


def test_a_program_exits_cleanly_though_openspiel_outlives_python():
    # At exit, Python empties any module that is still in use.
    script = "import stockfinch.adapters._spiel_game as module; vars(module).clear()"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
