import numpy as np
import pytest
from played_games import margins

from stockfinch.cli import main
from stockfinch.search import Limit, Searcher
from stockfinch.search._blocks import BLOCKS
from stockfinch.search._net import Net
from stockfinch.search._net_file import encode_net, load_net
from stockfinch.training._model import Model, fresh_state
from stockfinch.training._run import Run
from stockfinch.training._worker import Worker


def train(folder, games, *more):
    return main(["train", "--out", str(folder), "--games", str(games), "--jobs", "1", *more])


def test_a_short_run_learns_to_beat_a_net_that_only_counts_points(tmp_path, capsys):
    assert train(tmp_path, 2500, "--jobs", "2") == 0
    assert "stockfinch.net" in capsys.readouterr().out
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")
    (tmp_path / "blank.net").write_bytes(encode_net(Net(), {}))
    trained, blank = (Searcher(net=tmp_path / name) for name in ("stockfinch.net", "blank.net"))
    assert np.mean(margins((trained, Limit(nodes=1)), (blank, Limit(nodes=1)), range(10))) > 10


def test_an_interrupted_run_resumes_to_the_same_net(tmp_path):
    run = Run(tmp_path / "broken", 1)

    def die_after_a_checkpoint():
        if run.games == 64:
            run.save()
        elif run.games > 64:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run.train(160, 1, die_after_a_checkpoint)
    assert Run(tmp_path / "broken", 1).games == 64
    assert train(tmp_path / "broken", 160) == train(tmp_path / "whole", 160) == 0
    nets = [load_net(tmp_path / name / "stockfinch.net") for name in ("broken", "whole")]
    assert nets[0].arrays() == nets[1].arrays()


def test_summing_gradients_by_changes_of_input_counts_each_sample_once():
    model = Model(fresh_state(1))
    worker = Worker(model.net, model.parameters)
    worker.play(1, [0], 0.9, 0.0, 0.0)
    rows = worker.gradients["rows"]
    # Every sample has exactly one input on in each of these blocks.
    totals = [rows[BLOCKS[name]].sum(axis=0) for name in ("clock", "phase", "eggs", "row-shape")]
    assert np.abs(totals[0]).max() > 1
    assert np.allclose(totals, totals[0], atol=0.01 * np.abs(totals[0]).max())


def test_a_dormant_unit_is_revived_without_touching_the_others():
    state = fresh_state(1)
    state["rows"][1:, 5], state["hidden_bias"][2, 7] = -0.1, -7
    model = Model(state)
    worker = Worker(model.net, model.parameters)
    worker.play(1, range(8), 0.9, 0.0, 0.0)
    model.step([worker], 0.0, 0.0)
    before = model.state["rows"].copy()
    model.revive(np.random.default_rng(1))
    changed = (model.state["rows"] != before).any(axis=0)
    assert changed[5]
    assert changed.sum() < 64
    assert model.state["hidden_bias"][2, 7] > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--games", "0"], "--games"),
        (["--jobs", "0"], "--jobs"),
        (["--seed", "2"], "seed 1, not 2"),
    ],
)
def test_bad_arguments_leave_a_run_as_it_was(tmp_path, capsys, arguments, cause):
    Run(tmp_path, 1).save()
    before = (tmp_path / "checkpoint.npz").read_bytes()
    assert train(tmp_path, 32, *arguments) == 2
    assert cause in capsys.readouterr().err
    assert (tmp_path / "checkpoint.npz").read_bytes() == before


def test_a_damaged_checkpoint_is_refused_and_kept(tmp_path, capsys):
    (tmp_path / "checkpoint.npz").write_bytes(b"PK\x03\x04 torn")
    assert train(tmp_path, 32) == 2
    assert "checkpoint.npz: is damaged" in capsys.readouterr().err
    assert (tmp_path / "checkpoint.npz").read_bytes() == b"PK\x03\x04 torn"
