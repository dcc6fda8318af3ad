"""What people install Stockfinch for, through the installed command, on any system.

The rest of the suite covers more, but needs newer libraries and mostly runs in one process.
So this file runs only where it is named.
"""

import contextlib
import json
import re
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
from pathlib import Path

import pytest
from arena_runs import PATIENCE_SECONDS, games_in, lines_written, results_in, wait_until
from systems import OWN_TERMINAL, pasted, press_ctrl_c

from stockfinch.engine import Game

COMMAND = shutil.which("stockfinch", path=sysconfig.get_path("scripts"))
EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "my games").mkdir()
    monkeypatch.chdir(folder)
    return folder


@contextlib.contextmanager
def start(*words):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = [COMMAND, *map(str, words)]
    with subprocess.Popen(command, **pipes, **OWN_TERMINAL, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def run(*words, typed=""):
    with start(*words) as process:
        printed, _ = process.communicate(typed, timeout=PATIENCE_SECONDS)
    assert process.returncode == 0, printed
    return printed


def ask(engine, line, answer):
    print(line, file=engine.stdin, flush=True)
    return next(reply for reply in engine.stdout if reply.startswith(answer)).split()


def interrupt(process):
    press_ctrl_c(process)
    process.wait(PATIENCE_SECONDS)
    return process.stdout.read()


def test_the_engine_searches_on_two_threads_and_stops_on_ctrl_c():
    with start("uwi") as engine:
        ask(engine, "uwi", "uwiok")
        ask(engine, "setoption name Threads value 2\nposition startpos seed 1\ngo infinite", "info")
        _, move = ask(engine, "stop", "bestmove")
        assert move in map(str, Game(seed=1).legal_moves())
        assert "Traceback" not in interrupt(engine)


def test_a_terminal_game_is_resumed_finished_and_reviewed_by_the_commands_that_it_prints(folder):
    save = folder / "Zoë's game.json"
    printed = run("play", "--level", 1, "--seed", 1, "--save", save, typed="12345\n1\nquit\n")
    printed = run(*pasted(printed.splitlines()[-1])[1:], typed="1\n" * 1000)
    assert Game.read(save).is_over
    assert "Skill" in run(*pasted(printed.splitlines()[-1])[1:], "--nodes", 2, "--no-retry")


def test_a_position_is_analyzed():
    assert "%" in run("analyze", EXAMPLES / "position.toml", "--nodes", 50, "--why")


def test_the_server_serves_the_page_and_the_api_and_stops_on_ctrl_c(folder):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with start("serve", "--no-browser", "--port", 0, "--data", folder) as server:
        link = server.stdout.readline().split()[-1]

        def get(path):
            with direct.open(link + path, timeout=PATIENCE_SECONDS) as reply:
                return reply.headers.get_content_type()

        def post(path, **body):
            headers = {"Content-Type": "application/json"}
            request = urllib.request.Request(link + path, json.dumps(body).encode(), headers)
            with direct.open(request, timeout=PATIENCE_SECONDS) as reply:
                return json.load(reply)

        assert get("") == get("api/v1/docs") == "text/html"
        assert get("static/js/main.js") == "text/javascript"
        assert get("page/games") == get("api/v1/openapi.json") == "application/json"
        game = post("api/v1/new", expansions="all", seed=1)
        advice = post("api/v1/analyze", position=game["position"], nodes=20)
        assert advice["bestmove"] in game["legal"]["moves"]
        assert "Every game is saved" in interrupt(server)
    assert server.returncode == 0


def test_a_parallel_tournament_with_a_program_stops_on_ctrl_c_and_resumes(folder):
    engine = shutil.copy(Path(__file__).parents[1] / "arena_engine.py", folder / "my engine.py")
    gate, out = folder / "gate", folder / "out"
    bots = "stockfinch:nodes=4", f'cmd:"{sys.executable}" "{engine}" gate "{gate}"'
    words = "tournament", *bots, "--games", 6, "--jobs", 2, "--out", out, "--timeout", 120
    with start(*words) as tournament:
        wait_until(lambda: lines_written(out) or tournament.poll() is not None)
        printed = interrupt(tournament)
    assert "Stopped. The same command goes on" in printed
    assert "Traceback" not in printed
    assert results_in(out)["games"] == 1

    gate.touch()
    run(*words)
    assert [game["ending"] for game in games_in(out)] == ["normal"] * 6
    assert "<h2>Entrants</h2>" in (out / "report.html").read_text("utf-8")


def test_the_engine_passes_its_own_checks():
    assert not re.search(r"^FAIL", run("check-engine", f'"{COMMAND}" uwi'), re.MULTILINE)


def test_output_that_nobody_reads_ends_quietly():
    command = [COMMAND, "cards", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 1
