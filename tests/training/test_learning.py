"""The parts of one step of learning."""

import dataclasses
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from stockfinch.engine import BIRDS, Ruleset
from stockfinch.search.features._blocks import BLOCKS, INPUT_COUNT
from stockfinch.search.net._net import UNITS
from stockfinch.training._model import Model, fresh_state
from stockfinch.training._schedule import schedule_at
from stockfinch.training._sharing import sharing_matrix
from stockfinch.training._slab import SHAPE


def after_games(count):
    model = Model(fresh_state(1))
    worker = model.worker()
    worker.play(1, range(count), [Ruleset.of()], 0.9)
    return model, worker


def rows_of(model):
    return np.array(model.net.arrays()["rows"]).reshape(-1, SHAPE["width"]) / UNITS["sum"]


def step(model, worker, rate):
    with ThreadPoolExecutor(2) as pool:
        model.step(pool, [worker], dataclasses.replace(schedule_at(0, 1000), rate=rate))


def are_close(found, expected):
    size = np.abs(expected).max()
    return size > 0.1 and np.allclose(found, expected, atol=0.01 * size)


def test_summing_gradients_by_changes_of_input_counts_each_sample_once():
    rows = after_games(1)[1].input_gradient
    # Every sample has exactly one input on in each of these blocks.
    totals = [rows[BLOCKS[name]].sum(axis=0) for name in ("clock", "phase", "eggs", "row-shape")]
    assert are_close(totals, totals[0])


def test_scaling_a_gate_its_value_or_what_reads_them_has_the_same_gradient():
    model, worker = after_games(8)
    step(model, worker, 0.002)  # denial starts at zero
    worker.play(1, range(2), [Ruleset.of()], 0.9)
    gates, values = np.split((worker.input_gradient * rows_of(model)).sum(axis=0), 2)
    products = {name: array * model.state[name] for name, array in worker.gradients.items()}
    readers = products["direct"].sum(axis=0) + products["hidden"].sum(axis=(0, 1))
    readers += products["denial"].sum(axis=0)
    assert products["denial"].any()
    assert are_close(gates, readers)
    assert are_close(values, readers)

    units = products["hidden"].sum(axis=(0, 2)) + products["hidden_bias"].sum(axis=0)
    assert are_close(products["output"].sum(axis=0), units)


def test_centring_leaves_the_net_as_it_is_and_a_step_does_not():
    model, worker = after_games(8)
    before = rows_of(model)
    step(model, worker, 0.0)
    assert np.abs(model.state["centres"]).max() > 0.5
    assert np.abs(rows_of(model) - before).max() <= 1 / UNITS["sum"]
    assert not worker.input_gradient[1:].any()

    worker.play(1, range(8), [Ruleset.of()], 0.9)
    step(model, worker, 0.01)
    assert np.abs(rows_of(model) - before).max() > 0.01
    assert not rows_of(model)[0].any()


def test_like_inputs_share_more_than_unlike_ones():
    matrix, birds = sharing_matrix(is_base=True), list(BIRDS)

    def shared(block, first, second):
        rows = matrix[[BLOCKS[block][first], BLOCKS[block][second]]].toarray()
        return rows[0] @ rows[1]

    raven, twin, stranger = map(birds.index, ("Common Raven", "Chihuahuan Raven", "Mallard"))
    assert matrix.shape[0] == INPUT_COUNT
    assert shared("active-bird", raven, twin) > 2 * shared("active-bird", raven, stranger)
    assert shared("eggs", 4, 5) > 2 * shared("eggs", 4, 12)
