import numpy as np
import pytest
from played_games import margins, turn_start

from stockfinch.cli import main
from stockfinch.engine import Game, InputError
from stockfinch.search import Limit, Searcher
from stockfinch.search.features._blocks import BLOCKS
from stockfinch.search.net._net import Net
from stockfinch.search.net._net_file import DEFAULT_NET, encode_net, load_net
from stockfinch.training._run import Run


def train(folder, games, *more):
    return main(["train", "--out", str(folder), "--games", str(games), "--jobs", "1", *more])


def test_a_short_run_learns_to_beat_a_net_that_only_counts_points(tmp_path, capsys):
    assert train(tmp_path, 1600, "--jobs", "2") == 0
    assert "stockfinch.net" in capsys.readouterr().out
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")
    (tmp_path / "blank.net").write_bytes(encode_net(Net(load_net().shape), {}))
    trained, blank = (Searcher(net=tmp_path / name) for name in ("stockfinch.net", "blank.net"))
    assert np.mean(margins((trained, Limit(nodes=1)), (blank, Limit(nodes=1)), range(10))) > 10


def test_an_interrupted_run_resumes_to_the_same_net(tmp_path):
    run = Run(tmp_path / "broken", 1)

    def die_after_a_checkpoint():
        if run.games == 192:  # between two centrings
            run.save()
        elif run.games > 192:
            raise KeyboardInterrupt

    with run, pytest.raises(KeyboardInterrupt):
        run.train(256, 1, die_after_a_checkpoint)
    with Run(tmp_path / "broken", 1) as resumed:
        assert resumed.games == 192
    assert train(tmp_path / "broken", 256) == train(tmp_path / "whole", 256) == 0
    nets = [load_net(tmp_path / name / "stockfinch.net") for name in ("broken", "whole")]
    assert nets[0].arrays() == nets[1].arrays()


@pytest.mark.parametrize("rules", [(), ("--expansions", "all")], ids=["base", "all"])
def test_a_run_from_a_net_starts_with_its_opinions(tmp_path, rules):
    assert train(tmp_path, 2, "--from", str(DEFAULT_NET), *rules) == 0
    game, nets = turn_start(), (DEFAULT_NET, tmp_path / "stockfinch.net")
    first, second = (Searcher(net=net).evaluate(game, 1).score for net in nets)
    assert second == pytest.approx(first, abs=1)


def test_a_run_of_expansions_keeps_its_rules_and_learns_nectar(tmp_path, capsys):
    assert train(tmp_path, 64, "--expansions", "oceania") == 0
    assert train(tmp_path, 128) == 2
    assert "this run has other rules" in capsys.readouterr().err
    game = Game(seed=1, expansions="oceania")
    assert Searcher(net=tmp_path / "stockfinch.net").evaluate(game, 1).categories["nectar"] > 0


@pytest.mark.parametrize("flag", ["--games", "--jobs"])
def test_a_count_of_zero_is_refused(tmp_path, capsys, flag):
    with pytest.raises(SystemExit, match="2"):
        train(tmp_path, 32, flag, "0")
    assert f"{flag}: expected a whole number from 1" in capsys.readouterr().err


def test_another_seed_leaves_a_run_as_it_was(tmp_path, capsys):
    with Run(tmp_path, 1) as run:
        run.save()
    before = (tmp_path / "checkpoint.npz").read_bytes()
    assert train(tmp_path, 32, "--seed", "2") == 2
    assert "seed 1, not 2" in capsys.readouterr().err
    assert (tmp_path / "checkpoint.npz").read_bytes() == before


def test_a_checkpoint_of_the_first_release_keeps_its_net_and_goes_on(tmp_path):
    own_rows, shared_rows = 11664, 7194  # in that release
    assert train(tmp_path, 64) == 0
    with np.load(tmp_path / "checkpoint.npz") as archive:
        new = ("rules", "from_net", "denial", "denial.square", ".moment", ".basis")
        old = {name: archive[name] for name in archive if not name.endswith(new)}
    first_shared = old["counts"].shape[1]
    kept = [*range(own_rows), *range(first_shared, first_shared + shared_rows)]
    old |= {name: old[name][:, kept] for name in ("rows", "rows.square", "centres")}
    old |= {"counts": old["counts"][:, :own_rows], "version": np.array(1)}
    np.savez(tmp_path / "checkpoint.npz", **old)
    before = load_net(tmp_path / "stockfinch.net").arrays()
    (tmp_path / "stockfinch.net").unlink()

    assert train(tmp_path, 64) == 0
    after = load_net(tmp_path / "stockfinch.net").arrays()
    birds = slice(BLOCKS["mat-bird"].start * 512, BLOCKS["debts"].stop * 512)
    assert any(after["rows"][birds])
    assert (after["rows"][birds], after["direct"]) == (before["rows"][birds], before["direct"])
    assert train(tmp_path, 128) == 0


def test_a_damaged_checkpoint_is_refused_and_kept(tmp_path, capsys):
    (tmp_path / "checkpoint.npz").write_bytes(b"PK\x03\x04 torn")
    assert train(tmp_path, 32) == 2
    assert "checkpoint.npz: is damaged" in capsys.readouterr().err
    assert (tmp_path / "checkpoint.npz").read_bytes() == b"PK\x03\x04 torn"


@pytest.mark.parametrize("name", ["stockfinch.net", "curve.png"])
def test_a_new_run_replaces_no_file(tmp_path, capsys, name):
    (tmp_path / name).write_bytes(b"mine")
    assert train(tmp_path, 32) == 2
    assert f"a new one would replace {name}" in capsys.readouterr().err
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [(name, b"mine")]


def test_a_folder_has_one_run_and_keeps_a_net_that_is_put_there(tmp_path, capsys):
    net, better = tmp_path / "stockfinch.net", DEFAULT_NET.read_bytes()
    with Run(tmp_path, 1) as run:
        run.save()
        assert train(tmp_path, 32) == 2
        assert "another training run is running" in capsys.readouterr().err
        net.write_bytes(better)
        with pytest.raises(InputError, match="changed by another program"):
            run.save()
    assert train(tmp_path, 32) == 2
    assert "is not this checkpoint's net" in capsys.readouterr().err
    assert net.read_bytes() == better
