"""The protocol on the real process: order, stopping, and the faults that engines have shipped."""

import io
import json
import random
import re
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path

import pytest
from uwi_process import PATIENCE, RawEngine, converse, without_info

from stockfinch.cli import main
from stockfinch.engine import Game, InputError
from stockfinch.search.internal import load_net
from stockfinch.uwi.server._server import Server
from stockfinch.uwi.server._stockfinch import StockfinchPlayer

START = "position startpos seed 1"
ENDLESS = "go nodes 1000000000000"
INFO = re.compile(
    r"info nodes \d+ nps \d+ time \d+ multipv (\d+) move (\S+) win (?:0\.\d+|1\.0+) "
    r"margin -?\d+\.\d+ score -?\d+\.\d+ visits \d+ pv \2(?: \S+)*"
)


@pytest.fixture
def engine():
    with RawEngine() as engine:
        yield engine


def first_words(lines):
    return [line.split()[0] for line in without_info(lines)]


def midgame(seed, decisions=60):
    game, dice = Game(seed=seed), random.Random(seed)
    while decisions > 0 or game.task.name != "action":
        game.push(dice.choice(game.sensible_moves()))
        decisions -= 1
    return game


def test_handshake_names_the_engine_and_its_options():
    lines = converse(["uwi", "isready"])
    assert lines[0] == f"id name Stockfinch {version('stockfinch')}"
    assert lines[-2:] == ["uwiok", "readyok"]
    options = [re.match(r"option name (\w+) type \w+ default \S", line) for line in lines[2:-2]]
    names = [option[1] for option in options]
    assert names == ["Threads", "Hash", "MultiPV", "Seed", "Level", "EvalFile"]


def test_starting_the_engine_imports_no_large_library():
    probe = "import sys, stockfinch.cli._uwi; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert not {"asyncio", "fastapi", "numpy", "rich", "scipy", "joblib"} & set(modules)


@pytest.mark.parametrize(
    ("first", "is_charged"), [("isready", False), ("newgame", False), ("uwi", True)]
)
def test_loading_comes_out_of_a_movetime_only_if_nothing_asked_for_it_sooner(
    first, is_charged, monkeypatch
):
    now, limits = [0.0], []

    class SlowToLoad:
        def __init__(self, **settings):
            now[0] += 60

        def new_game(self, seed):
            pass

        def _net_for(self, ruleset):
            pass

        def search(self, game, limit, **settings):
            limits.append(limit.movetime)
            raise InputError("that is all")

    monkeypatch.setattr("stockfinch.uwi.server._stockfinch.Searcher", SlowToLoad)
    monkeypatch.setattr("time.perf_counter", lambda: now[0])
    script = f"uwi\n{first}\n{START}\ngo movetime 100000\n"
    Server(StockfinchPlayer(), io.BytesIO()).run(io.BytesIO(script.encode()))
    assert limits == [40 if is_charged else 100]


def test_isready_loads_the_net_of_the_positions_rules(monkeypatch):
    loaded = []
    monkeypatch.setattr(
        "stockfinch.search._searcher.load_net", lambda file: loaded.append(file) or load_net(file)
    )
    script = b"isready\nposition startpos expansions asia\nisready\n"
    Server(StockfinchPlayer(), io.BytesIO()).run(io.BytesIO(script))
    assert [file.name for file in loaded if file] == ["default.net", "expansions.net"]


def test_uwiok_does_not_wait_for_the_net(monkeypatch):
    monkeypatch.delattr("stockfinch.uwi.server._stockfinch.Searcher")
    Server(StockfinchPlayer(), replies := io.BytesIO()).run(io.BytesIO(b"uwi\n"))
    assert replies.getvalue().endswith(b"uwiok\n")


def test_closed_standard_input_is_refused(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    assert main(["uwi"]) == 2
    assert "closed" in capsys.readouterr().err


def test_a_bad_position_is_refused_and_the_old_one_is_kept():
    bad = ['position json {"players": [{"hand": 999}]}', "position json {", f"{START} moves forest"]
    lines = converse([START, "show json", *bad, "show json", "go nodes 5"])
    assert first_words(lines) == ["position", "error", "error", "error", "position", "bestmove"]
    assert lines[0] == lines[4]


def test_an_infinite_search_holds_its_move_until_stop(engine):
    only_move = Game(seed=1).legal_moves()[0]
    engine.ask(START)
    engine.send(f"go infinite searchmoves {only_move}")
    time.sleep(0.3)
    assert without_info(engine.ask()) == []
    engine.send("stop")
    assert engine.until("bestmove")[-1] == f"bestmove {only_move}"


def test_stop_followed_at_once_by_go_ends_only_the_earlier_search(engine):
    engine.send(START, "go infinite", "stop", "go infinite")
    engine.until("bestmove")
    assert without_info(engine.until("info")) == []
    assert without_info(engine.ask()) == []
    assert first_words(engine.ask("stop")) == ["bestmove"]


def test_a_search_after_stop_gets_all_its_nodes():
    lines = converse([START, "stop", "go infinite", "stop", "go nodes 300"])
    assert first_words(lines) == ["bestmove", "bestmove"]
    assert int(lines[-2].split()[2]) >= 150


def test_one_stop_ends_every_earlier_go_and_other_commands_keep_their_turn():
    lines = converse([START, "go infinite", "legal", ENDLESS, "score", "go infinite", "stop"])
    assert first_words(lines) == ["bestmove", "legal", "bestmove", "score", "bestmove"]


def test_isready_overtakes_a_search_but_no_earlier_command():
    lines = converse([START, "legal", ENDLESS, "score", "isready", "stop", "isready"])
    assert first_words(lines) == ["legal", "readyok", "bestmove", "score", "readyok"]


def test_multipv_above_the_number_of_moves_lists_each_move_once():
    lines = converse(["setoption name MultiPV value 500", START, "go nodes 100"])
    ranks, moves = zip(*(INFO.fullmatch(line).groups() for line in lines[:-1]), strict=True)
    assert sorted(moves) == sorted(Game(seed=1).legal_moves())
    assert list(map(int, ranks)) == list(range(1, len(moves) + 1))
    assert lines[-1] == f"bestmove {moves[0]}"


@pytest.mark.parametrize(
    "go", ["go", "go movetime 0", "go time 0", "go time 40 inc 5 turnstogo 1", "go infinite"]
)
def test_every_limit_gives_a_legal_move_by_the_end_of_input(go):
    lines = converse([START, go])
    assert all(INFO.fullmatch(line) for line in lines[:-1])
    assert lines[-1].removeprefix("bestmove ") in Game(seed=1).legal_moves()


def test_quit_ends_a_search_without_waiting_for_the_end_of_input(engine):
    engine.send(START, ENDLESS, "quit")
    assert engine.process.wait(PATIENCE) == 0
    assert first_words(engine.until("bestmove")) == ["bestmove"]


def test_quit_waits_for_a_short_perft_but_not_for_an_endless_one():
    lines = converse([START, "perft 4", "perft 12", "quit"])
    assert lines == [f"perft {Game(seed=1).perft(4)}", "error perft was stopped before it finished"]


def test_bad_bytes_and_overlong_lines_get_one_error_each():
    script = b"\xef\xbb\xbfisready\r\n\xff\xfe\n\n  \r\ngo " + b"x" * 3_000_000 + b"\n\0\nisready"
    lines = converse(script)
    assert first_words(lines) == ["readyok", "error", "error", "bestmove", "error", "readyok"]
    assert "UTF-8" in lines[1]
    assert "1 MB" in lines[2]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_flood_of_commands_during_a_search_is_refused_in_bounded_memory(engine):
    engine.send(START, "go infinite")
    for _ in range(150):
        engine.send("show json" + " " * 1_000_000)
    engine.send("stop")
    words = first_words(engine.ask())
    assert words.count("bestmove") == 1
    assert words.count("position") + words.count("error") == 150
    status = Path(f"/proc/{engine.process.pid}/status").read_text()
    assert int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) < (100 + 16) * 1024


def test_go_does_not_peek_at_hands_deck_or_seed():
    games = [midgame(seed) for seed in (1, 2, 3)]
    views = [game.view(game.to_move) for game in games]
    other_worlds = [view.sample_world(99) for view in views]
    script = ["setoption name MultiPV value 3"]
    for positions in (games, views, other_worlds):
        script.append("newgame")
        for game in positions:
            script += [f"position json {json.dumps(game.position())}", "go nodes 200"]
    lines = [re.sub(r"nps \d+ time \d+", "", line) for line in converse(script)]
    assert first_words(lines) == ["bestmove"] * 9
    assert lines == lines[: len(lines) // 3] * 3
    assert games[0].position()["players"] != other_worlds[0].position()["players"]
