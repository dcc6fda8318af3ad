"""A real Dask scheduler and two workers, on loopback."""

import contextlib
import os
import socket
import sys

import psutil
import pytest
from arena_runs import (
    LAUNCHER,
    PATIENCE_SECONDS,
    is_alive,
    launch,
    lines_written,
    mock,
    results_in,
    settings_of,
    tournament,
    wait_until,
    waiting_engines,
)

from stockfinch.arena import _cluster
from stockfinch.arena._schedule import Schedule

distributed = pytest.importorskip("distributed")

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dask")
    file = folder / "scheduler.json"
    common = [*LOOPBACK, "--scheduler-file", file]
    worker = ["worker", "--nthreads", 1, "--no-nanny", "--local-directory", folder]
    with contextlib.ExitStack() as processes:
        for words in (["scheduler", "--port", 0], worker, worker):
            processes.enter_context(launch("-m", "dask", *words, *common))
        with distributed.Client(scheduler_file=str(file), timeout=PATIENCE_SECONDS) as client:
            client.wait_for_workers(2, timeout=PATIENCE_SECONDS)
            yield client.scheduler.address


def test_a_bot_that_a_worker_cannot_start_is_refused(tmp_path, capsys, scheduler):
    out = tmp_path / "out"
    assert tournament(out, "random", "cmd:./no-such-engine", "--scheduler", scheduler) == 2
    assert "on worker tcp://127.0.0.1" in capsys.readouterr().err
    assert not out.exists()


@contextlib.contextmanager
def pretending(run, version):
    """Make the machines that ``run`` reaches report a version of Stockfinch, or none."""

    def pretend():
        import importlib.metadata as metadata
        from unittest.mock import Mock

        missing = metadata.PackageNotFoundError("stockfinch")
        fake = Mock(side_effect=None if version else missing, return_value=Mock(version=version))
        metadata.real, metadata.distribution = metadata.distribution, fake

    def stop():
        import importlib.metadata as metadata

        metadata.distribution = metadata.real

    run(pretend)
    yield
    run(stop)


def test_a_scheduler_without_stockfinch_is_refused(tmp_path, capsys, scheduler):
    with distributed.Client(scheduler) as client, pretending(client.run_on_scheduler, None):
        assert tournament(tmp_path, "random", "random", "--scheduler", scheduler) == 2
    assert f"the scheduler at {scheduler} has no Stockfinch" in capsys.readouterr().err


def test_a_worker_that_joins_late_is_checked_too(scheduler):
    settings = settings_of(games=50)
    with _cluster.Cluster(scheduler) as cluster:
        games = cluster.play(settings, map(Schedule(settings).pairing, range(1, 51)), False)
        next(games)
        cluster._fit_workers.pop()  # as if it had only now joined
        stops = pytest.raises(ChildProcessError, match=r"worker tcp\S+ has Stockfinch 9\.9, and")
        with pretending(cluster._client.run, "9.9"), stops:
            next(games)


def test_a_workers_own_error_is_not_blamed_on_the_scheduler(
    tmp_path, capsys, monkeypatch, scheduler
):
    def fail(*_):
        raise OSError(24, "Too many open files")

    monkeypatch.setattr(_cluster, "_play_batch", fail)
    assert tournament(tmp_path, "random", "random", "--scheduler", scheduler) == 1
    assert "a worker failed: OSError: [Errno 24] Too many open" in capsys.readouterr().err


def test_a_cluster_that_loses_a_worker_plays_the_same_games(tmp_path, scheduler):
    here, there, gate = tmp_path / "here", tmp_path / "there", tmp_path / "gate"
    match = ["ismcts:nodes=2", mock("gate", gate), "--games", 10, "--seed", 1, "--log"]
    with launch(LAUNCHER, *match, "--out", there, "--scheduler", scheduler) as run:
        wait_until(lambda: waiting_engines(gate))
        engine = waiting_engines(gate)[0]
        psutil.Process(engine).parent().kill()
        wait_until(lambda: not is_alive(engine))
        gate.touch()
        printed, _ = run.communicate(timeout=PATIENCE_SECONDS)
    assert run.returncode == 0, printed
    tournament(here, *match)
    assert (there / "games.jsonl").read_bytes() == (here / "games.jsonl").read_bytes()
    assert len(list((there / "logs").iterdir())) == 10


def test_a_lost_scheduler_stops_the_run_and_keeps_its_games(tmp_path, scheduler):
    """This ends the scheduler, so it comes last of the tests that share it."""
    match = ["random", "random", "--games", 10**6, "--out", tmp_path]
    with launch(LAUNCHER, *match, "--scheduler", scheduler) as run:
        wait_until(lambda: lines_written(tmp_path))
        with distributed.Client(scheduler, timeout=PATIENCE_SECONDS) as client:
            pid = client.run_on_scheduler(os.getpid)
        psutil.Process(pid).kill()
        printed, _ = run.communicate(timeout=PATIENCE_SECONDS)
    assert run.returncode == 1
    assert f"the scheduler at {scheduler} was lost" in printed
    assert "Traceback" not in printed
    assert results_in(tmp_path)["games"] == lines_written(tmp_path)


def test_an_address_without_a_scheduler_is_refused(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(_cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        assert tournament(tmp_path, "random", "random", "--scheduler", address) == 2
    assert f"no Dask scheduler answers at {address}" in capsys.readouterr().err


def test_without_dask_the_extra_is_named(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert tournament(tmp_path, "random", "random", "--scheduler", "unused") == 2
    assert "stockfinch[dask]" in capsys.readouterr().err
