"""The tuned path gives the answers of a plain one."""

import itertools

import numpy as np
import pytest
from played_games import decisions

from stockfinch.engine.cards._facts import TASK_NAME
from stockfinch.search.features._blocks import BLOCKS, INPUT_COUNT
from stockfinch.search.net._float_net import FloatNet
from stockfinch.search.net._net import KERNELS, Net
from stockfinch.search.net._net_file import EXPANSIONS_NET, load_net
from stockfinch.search.tree._worker import Worker, distinct

SHAPE = load_net().shape


def copy_of(net):
    twin = Net(net.shape)
    for name, view in twin.arrays().items():
        view[:] = net.arrays()[name]
    return twin


def wild_net(**shape):
    """Random weights, large enough that some sums are clipped at either end."""
    net, rng = Net(SHAPE | shape), np.random.default_rng(1)
    sizes = {"rows": 40, "hidden": 150, "direct": 150, "output": 600, "hidden_bias": 10**6}
    for name, view in net.arrays().items():
        np.asarray(view)[:] = rng.normal(0, sizes.get(name, 1), len(view))
    np.asarray(net.arrays()["rows"])[: net.shape["width"]] = 0  # the row of no input
    return net


class NumpyNet:
    def __init__(self, net):
        arrays = {name: np.array(view, float) for name, view in net.arrays().items()}
        width, units, stages = (net.shape[size] for size in ("width", "hidden", "stages"))
        features = width // 2
        self.rows = arrays["rows"].reshape(-1, width) / 128
        paired = arrays["hidden"].reshape(stages, features // 2, units, 2) / 4096
        self.hidden = paired.transpose(0, 1, 3, 2).reshape(stages, features, units)
        self.hidden_bias = arrays["hidden_bias"].reshape(stages, units) / 2048 / 4096
        self.output = arrays["output"].reshape(-1, units) / 4096
        self.direct = arrays["direct"].reshape(-1, features) / 4096
        self.output_bias = arrays["output_bias"]

    def to_come(self, inputs, turns):
        stage, ceiling = np.searchsorted([0, 4, 10, 17], turns), 511 / 128
        gates, values = np.split(self.rows[inputs].sum(axis=0), 2)
        first = np.clip(gates, 0, ceiling) * np.clip(values, -ceiling, ceiling)
        second = np.clip(first @ self.hidden[stage] + self.hidden_bias[stage], 0, 32767 / 2048)
        total = first @ self.direct[turns] + second @ self.output[turns]
        return 4 * total + self.output_bias[turns]


def forecasts(players=2, goal_side="green", **rules):
    for game in decisions(players, seed=players, goal_side=goal_side, **rules):
        view = game.view(game.to_move)._board
        for seat in range(players):
            yield view, seat, seat == game.to_move - 1


@pytest.mark.parametrize("kernel", ["portable", "avx2", "avx512", "neon"])
@pytest.mark.parametrize(
    "make_net",
    [lambda: copy_of(load_net()), wild_net, lambda: wild_net(width=512, hidden=64)],
    ids=["own", "wild", "reshaped"],
)
def test_each_kernel_agrees_with_numpy_and_with_the_portable_one(kernel, make_net):
    if kernel not in KERNELS:
        pytest.skip(f"this processor has no {kernel}")
    net, portable = make_net(), make_net()
    net.use_kernel(kernel)
    portable.use_kernel("portable")
    worker, plain, reference = Worker(net), Worker(portable), NumpyNet(net)
    for question in forecasts():
        inputs, turns, to_come = worker.forecast(*question)
        assert to_come == pytest.approx(reference.to_come(inputs, turns), abs=0.02)
        assert to_come == plain.forecast(*question)[2]


@pytest.mark.parametrize(("players", "side"), [(2, "green"), (3, "blue"), (5, "green")])
@pytest.mark.parametrize("expansions", [(), "all"], ids=["base", "all"])
def test_updated_inputs_equal_those_made_from_nothing(players, side, expansions):
    running, fresh = Worker(load_net(EXPANSIONS_NET)), Worker(load_net(EXPANSIONS_NET))
    for question in forecasts(players, side, expansions=expansions):
        fresh.reset()
        assert running.forecast(*question) == fresh.forecast(*question)


def test_the_blocks_cover_the_inputs_and_each_is_used():
    assert list(itertools.chain(*BLOCKS.values())) == list(range(1, INPUT_COUNT))
    worker, used = Worker(load_net()), set()
    for players, side, expansions in [(2, "blue", ()), (4, "green", ()), (5, "green", "all")]:
        worker.reset()
        for question in forecasts(players, side, expansions=expansions):
            used.update(worker.forecast(*question)[0])
    assert max(used) < INPUT_COUNT
    assert [name for name, block in BLOCKS.items() if used.isdisjoint(block)] == []


def test_each_kind_of_task_has_inputs_of_its_own():
    assert len(BLOCKS["task"]) >= 6 * len(TASK_NAME)


@pytest.mark.parametrize("expansions", [(), "all"], ids=["base", "all"])
def test_a_rival_is_forecast_from_public_facts_even_in_a_whole_world(expansions):
    in_view, in_world = Worker(load_net(EXPANSIONS_NET)), Worker(load_net(EXPANSIONS_NET))
    for game in decisions(3, expansions=expansions):
        rival = game.to_move % 3
        view = game.view(game.to_move)._board
        if not game.in_setup:
            assert in_view.forecast(view, rival, False) == in_world.forecast(
                game._board, rival, False
            )


def test_the_benchmarks_yardstick_computes_the_same_net():
    worker, yardstick, compared = Worker(load_net()), FloatNet(load_net()), 0
    for game in decisions():
        if game.task.name == "action":
            seat, board = game.to_move - 1, game.view(game.to_move)._board
            after = board.copy()
            after.apply(distinct(board)[0])
            if after.task.name == "die":
                both = (worker.forecast(after, other, other == seat)[2] for other in (0, 1))
                assert yardstick.value_moves(board)[0] == pytest.approx(sum(both), abs=0.05)
                compared += 1
    assert compared > 30
