"""The real command with its worker processes, stopped in every way and then resumed."""

import os
import re
import signal
import time

import psutil
import pytest
from arena_runs import (
    LAUNCHER,
    PATIENCE_SECONDS,
    games_in,
    is_alive,
    launch,
    lines_written,
    mock,
    results_in,
    tournament,
    wait_until,
    waiting_engines,
)
from systems import not_on_windows, press_ctrl_c


def match(gate):
    """Game 2 is the engine's first from seat 1, and so cannot end until the gate exists."""
    bots = ["ismcts:nodes=2", mock("gate", gate), "--name", 2, "mock"]
    return [*bots, "--games", 5, "--seed", 1, "--timeout", PATIENCE_SECONDS]


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    out = tmp_path_factory.mktemp("undisturbed")
    assert tournament(out, *match(gate=out)) == 0
    return (out / "games.jsonl").read_bytes()


def interrupt(run, engine):
    press_ctrl_c(run)


def terminate(run, engine):
    run.terminate()


def kill(run, engine):
    run.kill()


def kill_a_worker(run, engine):
    psutil.Process(engine).parent().kill()


@pytest.mark.parametrize(
    ("stop", "jobs", "message"),
    [
        (interrupt, 1, "Stopped. The same command"),
        (interrupt, 2, "Stopped. The same command"),
        pytest.param(terminate, 1, "Stopped. The same command", marks=not_on_windows("no SIGTERM")),
        (kill, 2, None),
        (kill_a_worker, 2, "Stopped: a worker process died"),
    ],
)
def test_a_stopped_run_leaves_no_process_and_resumes(
    tmp_path, capsys, undisturbed, stop, jobs, message
):
    out, gate = tmp_path / "out", tmp_path / "gate"
    with launch(LAUNCHER, *match(gate), "--out", out, "--jobs", jobs) as run:
        wait_until(lambda: lines_written(out) == 1 and len(waiting_engines(gate)) == jobs)
        assert tournament(out, *match(gate)) == 2
        assert "another tournament is running" in capsys.readouterr().err

        family = [child.pid for child in psutil.Process(run.pid).children(recursive=True)]
        stop(run, waiting_engines(gate)[0])
        printed, _ = run.communicate(timeout=PATIENCE_SECONDS)
    wait_until(lambda: not any(map(is_alive, family)))
    assert "Traceback" not in printed
    if message:
        assert (run.returncode, results_in(out)["games"]) == (1, 1)
        assert message in printed
        assert "1 of 5 games" in printed

    gate.touch()
    assert tournament(out, *match(gate)) == 0
    assert (out / "games.jsonl").read_bytes() == undisturbed


@not_on_windows("no Ctrl-Z")
@pytest.mark.parametrize("limit", [["--timeout", 2], ["--turn-time", 0.01, "--grace", 2]], ids=str)
def test_ctrl_z_for_longer_than_a_limit_forfeits_nothing(tmp_path, limit):
    out, gate = tmp_path / "out", tmp_path / "gate"
    words = [mock("gate", gate), "random", "--games", 1, "--jobs", 1, "--out", out]
    with launch(LAUNCHER, *words, *limit) as run:
        wait_until(lambda: waiting_engines(gate))
        os.killpg(run.pid, signal.SIGSTOP)
        time.sleep(2.2)
        gate.touch()
        os.killpg(run.pid, signal.SIGCONT)
        run.communicate(timeout=PATIENCE_SECONDS)
    assert [game["ending"] for game in games_in(out)] == ["normal"]


@pytest.mark.parametrize(("grace", "ending"), [([], "timeout"), (["--grace", 60], "normal")])
def test_a_late_engine_is_spared_by_more_grace(tmp_path, capsys, grace, ending):
    assert tournament(tmp_path, mock("late"), "random", "--games", 1, "--clock", 0.01, *grace) == 0
    assert games_in(tmp_path)[0]["ending"] == ending
    assert ("raise --grace" in capsys.readouterr().out) == (ending == "timeout")


def test_ctrl_c_is_quiet_while_the_workers_start(tmp_path):
    def is_loading(child):
        return "LokyProcess" in str(child.cmdline()) and child.cpu_times().user > 0.03

    with launch(
        LAUNCHER, "random", "random", "--games", 9999, "--jobs", 2, "--out", tmp_path
    ) as run:
        wait_until(lambda: (tmp_path / "games.jsonl").exists())
        wait_until(lambda: any(map(is_loading, psutil.Process(run.pid).children())))
        press_ctrl_c(run)
        printed, _ = run.communicate(timeout=PATIENCE_SECONDS)
    assert "Stopped. The same command" in printed
    assert "Traceback" not in printed


def test_results_do_not_depend_on_the_number_of_jobs(tmp_path):
    bots = ["stockfinch:level=3", "ismcts", mock("crash"), "random"]
    played = []
    for jobs in (1, 2):
        options = ["--nodes", 2, "--games", 8, "--seed", 1, "--jobs", jobs]
        assert tournament(tmp_path / str(jobs), *bots, *options) == 0
        # An engine's last lines may reach back into whichever game it played before.
        played.append([game | {"fault": None} for game in games_in(tmp_path / str(jobs))])
    assert played[0] == played[1]
    assert [game["ending"] for game in played[0]].count("crash") == 2


def test_a_decided_sprt_dismisses_its_workers_quietly(tmp_path):
    words = ["ismcts:nodes=5", "random", "--sprt", 0, 400, "--seed", 1]
    with launch(LAUNCHER, *words, "--out", tmp_path / "2", "--jobs", 2) as run:
        printed, _ = run.communicate(timeout=PATIENCE_SECONDS)
    assert run.returncode == 0
    assert re.search(r"\d+ games in [\d:]+, LLR \S+ \(-2.94, \+2.94\)", printed)
    assert "100000" not in printed
    assert "Warning" not in printed
    assert "Traceback" not in printed
    tournament(tmp_path / "1", *words)
    assert results_in(tmp_path / "1") == results_in(tmp_path / "2")
