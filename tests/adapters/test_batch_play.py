"""A batch's opponent, values, margin reward and reset, against the engine and the search."""

import numpy as np
import pytest
from played_games import turn_start
from review_games import last_turns

from stockfinch.adapters import Batch
from stockfinch.bots import make_bot
from stockfinch.engine import Game, InputError
from stockfinch.search import Limit, Searcher


def finished(batch, games):
    """The rewards and scores of the first games to end, with random play."""
    generator, rewards, scores = np.random.default_rng(0), [], []
    while len(scores) < games:
        batch.step(batch.random_actions(generator))
        rewards += batch.rewards[batch.done].tolist()
        scores += batch.scores[batch.done].tolist()
    return np.array(rewards), np.array(scores)


@pytest.mark.parametrize(("players", "expansions"), [(2, None), (3, "all")])
def test_the_opponent_moves_as_greedy_does_from_its_view(players, expansions):
    batch = Batch(1, players, seed=2, opponent="greedy", expansions=expansions, sensible=True)
    greedy, generator, agreed = make_bot("greedy"), np.random.default_rng(0), []
    while not batch.done[0]:
        game, actions = batch.game(0), batch.random_actions(generator)
        game.push(batch.encoding.token_for(game, actions[0]))
        batch.step(actions)
        assert batch.seats[0] == 1
        if game.to_move != 1:
            while (seat := game.to_move) not in (1, None):
                game.push(greedy.choose(game.view(seat), Limit()))
            agreed.append(batch.done[0] if game.is_over else game == batch.game(0))
    assert len(agreed) > 25
    assert np.mean(agreed) > 0.85  # moves of equal value may be told apart otherwise


def test_the_opponent_and_the_values_ignore_hidden_cards():
    game = turn_start()
    batch = Batch(12)
    batch.reset(game.view(game.to_move))
    assert len({str(batch.game(row).position()["players"]) for row in range(12)}) == 12
    assert len(set(batch.evaluate().tolist())) == 1

    # Seat 1 chooses its opening before the rival does, whatever the rival holds.
    batch = Batch(12, opponent="greedy", seat=2)
    batch.reset(Game(seed=3).view(1))
    assert len({str(batch.game(row).position(1)["players"][0]) for row in range(12)}) == 1


def test_a_higher_level_scores_more():
    names = "stockfinch:level=1", "stockfinch:level=4", "greedy"
    weak, middling, greedy = (
        finished(Batch(40, opponent=name), 40)[1][:, 1].mean() for name in names
    )
    assert weak + 3 < middling < greedy


def test_the_rows_can_take_the_seats_in_turn():
    batch = Batch(4, 3, opponent="stockfinch:level=2", seat=None)
    finished(batch, 4)
    assert batch.seats.tolist() == [1, 2, 3, 1]


@pytest.mark.parametrize(("players", "expansions"), [(2, None), (4, "all")])
def test_the_values_are_the_searchers(players, expansions):
    batch, searcher = Batch(3, players, expansions=expansions), Searcher()
    generator = np.random.default_rng(0)
    for step in range(400):
        for row, values in enumerate(batch.evaluate() if step % 20 == 0 else ()):
            opinion = searcher.evaluate(batch.game(row), int(batch.seats[row]))
            expected = opinion.win, opinion.margin, opinion.score
            assert values.tolist() == pytest.approx(expected, abs=1e-3)
        batch.step(batch.random_actions(generator))


def test_the_margin_reward_is_the_lead_over_the_best_rival():
    rewards, scores = finished(Batch(20, 3, reward="margin"), 20)
    for seat in range(3):
        rivals = np.delete(scores, seat, axis=1)
        assert np.array_equal(rewards[:, seat], scores[:, seat] - rivals.max(axis=1))


def test_a_reset_changes_only_its_rows_and_keeps_a_seed():
    batch, game = Batch(3, seed=1), turn_start()
    untouched = batch.game(1)
    batch.reset(game.record(), rows=np.array([True, False, True]))
    assert [batch.game(row) for row in range(3)] == [game, untouched, game]
    assert batch.legal_counts[0] == batch.masks[0].sum() == len(game.legal_moves())
    batch.reset(rows=[2])
    assert (batch.game(0), batch.game(2).in_setup) == (game, True)


def test_a_game_that_the_opponent_ends_at_a_reset_is_reported():
    game = last_turns()
    while game.turn == 1:
        game.push(game.sensible_moves()[0])
    batch = Batch(2, opponent="greedy")
    batch.reset(game, rows=0)
    assert batch.done.tolist() == [True, False]
    assert batch.rewards.tolist() == [[-1, 1], [0, 0]]
    assert batch.game(0).in_setup


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"position": Game(3)}, "3 seats, not 2"),
        ({"position": Game(expansions="asia")}, "expansions asia"),
        ({"position": Game().position() | {"deck": ["Mallard"]}}, "deck's order"),
        ({"rows": [2]}, "from 0 to 1"),
        ({"rows": [-1]}, "from 0 to 1"),
        ({"rows": [True]}, "a mask of 2"),
    ],
)
def test_a_bad_reset_changes_nothing(arguments, cause):
    batch = Batch(2)
    before = batch.observations.copy()
    with pytest.raises(InputError, match=cause):
        batch.reset(**arguments)
    assert np.array_equal(batch.observations, before)


@pytest.mark.parametrize(
    "options", [{"opponent": "stockfinch:level=7"}, {"reward": "points"}, {"seat": 3}]
)
def test_bad_options_are_refused_by_name(options):
    with pytest.raises(InputError, match=next(iter(options))):
        Batch(1, **options)


def test_the_environment_has_the_margin_reward_too():
    table = pytest.importorskip("stockfinch.adapters.pettingzoo").env(reward="margin")
    table.reset(seed=1, options={"position": last_turns()})
    rewards = {}
    for agent in table.agent_iter():
        seen, rewards[agent], is_over, _, info = table.last()
        table.step(None if is_over else seen["action_mask"].argmax())
    first, second = info["scores"]
    assert abs(first - second) > 1
    assert rewards == {"player_1": first - second, "player_2": second - first}
