import numpy as np
import pytest

from stockfinch.adapters import ACTIONS, Batch, observe
from stockfinch.engine import IllegalMoveError, InputError, Ruleset


@pytest.mark.parametrize(
    ("players", "sensible", "expansions"),
    [(2, False, None), (3, True, None), (5, False, None), (3, False, "all")],
)
def test_a_batch_plays_the_same_games_as_the_engine(players, sensible, expansions):
    batch = Batch(4, players, seed=1, sensible=sensible, expansions=expansions)
    generator, token_for = np.random.default_rng(0), batch.encoding.token_for
    games, finished = [batch.game(row) for row in range(len(batch))], 0
    while finished < 8:
        actions = batch.random_actions(generator)
        for row, game in enumerate(games):
            allowed = game.sensible_moves() if sensible else game.legal_moves()
            legal = batch.legal[row][batch.legal[row] >= 0]
            assert list(np.flatnonzero(batch.masks[row])) == sorted(legal)
            assert [batch.encoding.action_for(game, token) for token in allowed] == list(legal)
            assert (batch.legal_counts[row], batch.seats[row]) == (len(allowed), game.to_move)
            assert np.array_equal(batch.observations[row], observe(game, game.to_move))
            game.push(token_for(game, actions[row]))
        batch.step(actions)
        assert list(batch.done) == [game.is_over for game in games]
        assert not batch.rewards[~batch.done].any()
        for row in np.flatnonzero(batch.done):
            score = games[row].score()
            assert list(batch.scores[row]) == [seat.total for seat in score.players]
            assert batch.rewards[row].argmax() + 1 == score.winners[0]
            assert batch.rewards[row].sum() == pytest.approx(0, abs=1e-6)
            games[row] = batch.game(row)
            assert games[row].in_setup
            finished += 1


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"mat": "oceania"},
        {"expansions": "european", "exclude": ["base-birds"]},
        {"expansions": "oceania", "exclude": ["base-birds"]},
        {"expansions": "asia", "exclude": ["base-birds"]},
        {"expansions": "all", "nectar": False},
        {"expansions": "all", "exclude": ["base-birds"]},
    ],
    ids=str,
)
def test_every_legal_move_of_many_games_has_its_own_action(rules):
    batch, generator = Batch(64, 5, **rules), np.random.default_rng(0)
    for _ in range(1000):
        batch.step(batch.random_actions(generator))
        assert np.array_equal(np.count_nonzero(batch.masks, axis=1), batch.legal_counts)


def test_deals_follow_from_the_seed_and_the_row():
    deals = [Batch(games, seed=seed).game(1) for games, seed in [(2, 5), (9, 5), (2, 6)]]
    assert deals[0] == deals[1] != deals[2]


def test_options_reach_the_games():
    position = Batch(1, goal_side="blue", exclude=["tournament"]).game(0).position()
    assert (position["goal_side"], len(position["excluded"])) == ("blue", 4)


def test_the_rules_reach_the_games_and_choose_the_version():
    batch = Batch(1, expansions=["oceania", "asia"], nectar=False, mat="oceania")
    assert batch.game(0).ruleset == Ruleset(("oceania", "asia"), nectar=False, mat="oceania")
    assert (batch.encoding.name, Batch(1).encoding.name) == ("wingspan_v1", "wingspan_v0")
    assert Batch(1).legal.shape == (1, 576)


@pytest.mark.parametrize(
    ("last", "error", "cause"),
    [
        ([ACTIONS.index("forest")], IllegalMoveError, r"game 1: .*\(forest\)"),
        ([-1], InputError, "-1 is not an action"),
        ([2**40], InputError, "is not an action"),
        ([0.5], InputError, "whole numbers"),
        ([], InputError, "expected 2"),
    ],
)
def test_a_bad_action_changes_no_game(last, error, cause):
    batch = Batch(2)
    before = batch.game(0)
    with pytest.raises(error, match=cause):
        batch.step([int(batch.legal[0, 0]), *last])
    assert batch.game(0) == before


def test_the_arrays_cannot_be_written():
    with pytest.raises(ValueError, match="WRITEABLE"):
        Batch(1).legal.flags.writeable = True


@pytest.mark.parametrize(
    "options", [{"games": 0}, {"games": 10**9}, {"players": 6}, {"seed": -1}, {"nectar": True}]
)
def test_bad_options_are_refused_by_name(options):
    with pytest.raises(InputError, match=next(iter(options))):
        Batch(**{"games": 1, **options})
