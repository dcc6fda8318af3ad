"""``cmd:`` bots: what they are sent, and every way in which they can fail."""

import json
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest
from arena_runs import is_alive
from mock_engine import mock_command
from uwi_process import ENGINE, PATIENCE

from stockfinch.bots import BotError, make_bot
from stockfinch.engine import Game, InputError
from stockfinch.search import Limit

VIEW = Game(seed=1).view(1)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc or GNU tools")


def mock_bot(fault="", **settings):
    return make_bot(f"cmd:{mock_command(fault)}", **settings)


def sent(transcript):
    return [line[2:] for line in transcript if line.startswith("> ")]


def pids_in(line):
    return map(int, line.split()[-2:])


def assert_all_end(pids_line):
    deadline = time.monotonic() + PATIENCE
    while any(map(is_alive, pids_in(pids_line))):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_smallest_player_gets_only_its_view_and_the_legal_moves():
    transcript, expected, game = [], [], Game(3, seed=7)
    with mock_bot(log=transcript.append) as bot:
        assert not bot.wants_moves
        bot.new_game(5)
        while seat := game.to_move:
            expected += [game.position(seat), ["go", "nodes", "9", "searchmoves"]]
            expected[-1] += game.legal_moves()
            game.push(bot.choose(game, Limit(nodes=9)))  # even a careless referee leaks nothing
        bot.game_over(game.view(1))
    lines = sent(transcript)
    setup, play = lines[: lines.index("newgame") + 2], lines[lines.index("newgame") + 2 :]
    assert set(setup) == {"uwi", "isready", "newgame"}
    read = [line.split() if line[0] == "g" else json.loads(line[14:]) for line in play]
    assert read == [*expected, game.position(1)]


def test_stockfinch_through_the_protocol_plays_as_it_does_built_in():
    game = Game(seed=3)
    with make_bot(f"cmd:{shlex.join(ENGINE)}", options={"level": 7}) as external:
        bots = external, make_bot("stockfinch", options={"Level": 7})
        for bot in bots:
            bot.new_game(11)
        for _ in range(40):
            [move] = {bot.choose(game.view(game.to_move), Limit(nodes=20)) for bot in bots}
            game.push(move)


@pytest.mark.parametrize(("options", "values"), [({}, ["34"]), ({"seed": 7}, ["7"])])
def test_the_seed_is_fitted_to_the_option_unless_the_user_set_it(options, values):
    transcript = []
    with mock_bot("small-seed", options=options, log=transcript.append) as bot:
        bot.new_game(1234)
    assert [line.split()[-1] for line in sent(transcript) if "name Seed" in line] == values


def test_chatter_around_a_legal_move_is_passed_over():
    with mock_bot("chatters") as bot:
        assert bot.choose(VIEW, Limit()) == VIEW.legal_moves()[0]


@pytest.mark.parametrize(
    ("fault", "ending", "cause", "last_line"),
    [
        ("crashes", "crash", "exited with status 1", "out of birdseed"),
        ("closes-output", "crash", "closed its output", "readyok"),
        ("floods", "crash", "flooded its standard output", "a"),
        ("floods-one-line", "crash", "flooded its standard output", "ab" * 150),
        ("floods-stderr", "crash", "flooded its standard error", "a"),
        ("floods-stderr-one-line", "crash", "flooded its standard error", "ab" * 150),
        ("junk", "illegal", "is not a move", r"bestmove \x1b[2J"),
        ("none", "illegal", "'none' is not a move", "bestmove none"),
        ("illegal", "illegal", "tuck:deck is not legal", "bestmove tuck:deck"),
        ("refuses", "illegal", "I would rather not", "bestmove none"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_and_the_next_game_restarts_the_engine(fault, ending, cause, last_line):
    transcript = []
    with mock_bot(fault, log=transcript.append) as bot:
        with pytest.raises(BotError, match=cause) as caught:
            bot.choose(VIEW, Limit(nodes=1))
        assert (caught.value.ending, caught.value.last_lines[-1]) == (ending, last_line)
        assert len(caught.value.last_lines) <= 20
        bot.new_game(0)
    assert sent(transcript).count("uwi") == 2


@pytest.mark.parametrize(
    ("fault", "limit", "allowed"),
    [
        ("hangs", Limit(nodes=1), "0.2 s"),
        ("hangs", Limit(movetime=0.01), "0.11 s"),
        ("hangs", Limit(time=0.03, increment=5, turns_to_go=1), "0.13 s"),
        ("deaf", Limit(), "0.2 s"),
    ],
)
def test_a_hang_is_a_timeout(fault, limit, allowed):
    with mock_bot(fault, timeout=0.2) as bot:
        bot.new_game(0)
        if fault == "deaf":
            for _ in range(150):  # more than a pipe holds
                bot.game_over(VIEW)
        with pytest.raises(BotError, match=f"no move in {allowed}") as caught:
            bot.choose(VIEW, limit)
    assert caught.value.ending == "timeout"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "the command is empty"),
        ("no-such-engine --fast", "cannot start 'no-such-engine'"),
        ("engine 'unclosed", "no closing quotation"),
        ("nul\0byte", "cannot start"),
        (shlex.quote(str(Path(__file__).parent)), "cannot start"),
        (shlex.join([sys.executable, "-c", "import nope"]), "status 1.*No module named 'nope'"),
    ],
    ids=range(6),
)
def test_a_command_that_cannot_start_is_refused(command, cause):
    with pytest.raises(InputError, match=cause):
        make_bot(f"cmd:{command}")


def test_an_option_that_the_bot_lacks_is_refused():
    with pytest.raises(InputError, match="unknown option 'Level'; there are none"):
        mock_bot(options={"Level": 3})
    with pytest.raises(InputError, match="unknown option 'Level'; expected one of EvalFile"):
        make_bot("greedy", options={"Level": 3})
    with pytest.raises(InputError, match="Level is given twice"):
        make_bot("stockfinch:level=2", options={"Level": 3})


@on_linux
def test_close_ends_the_engine_and_its_children_and_leaks_nothing():
    transcript, descriptors = [], set(os.listdir("/proc/self/fd"))  # noqa: PTH208
    with mock_bot("forks", log=transcript.append) as bot:
        bot.choose(VIEW, Limit())
    assert_all_end(transcript[-2])
    deadline = time.monotonic() + PATIENCE
    while set(os.listdir("/proc/self/fd")) - descriptors:  # noqa: PTH208
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_crash_is_noticed_though_a_child_keeps_the_pipes_open():
    with mock_bot("forks-and-crashes") as bot, pytest.raises(BotError, match="status 1") as caught:
        bot.choose(VIEW, Limit())
    assert_all_end(next(line for line in caught.value.last_lines if "pids" in line))


# "timeout" moves to a group of its own.
@pytest.mark.parametrize("wrapper", ["", pytest.param("timeout 99", marks=on_linux)])
def test_no_engine_outlives_a_killed_parent(wrapper):
    script = (
        "import sys; from stockfinch import bots, engine, search\n"
        "bot = bots.make_bot(sys.argv[1], log=lambda line: print(line, flush=True))\n"
        "bot.choose(engine.Game(seed=1), search.Limit()); input()"
    )
    command = [sys.executable, "-c", script, f"cmd:{wrapper} {mock_command('forks')}"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as parent:
        pids = next(line for line in parent.stdout if "pids" in line)
        assert all(map(is_alive, pids_in(pids)))
        parent.kill()
    assert_all_end(pids)
