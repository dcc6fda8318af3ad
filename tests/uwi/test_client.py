"""The Python client, blocking and asyncio, with a process and without."""

import asyncio
import itertools
import sys
import threading

import pytest
from mock_engine import mock_command
from uwi_process import ENGINE

from stockfinch.engine import Game, InputError
from stockfinch.search import Limit
from stockfinch.uwi import (
    AsyncEngine,
    Engine,
    EngineCrashError,
    EngineError,
    EngineTimeoutError,
    Info,
    Option,
)
from stockfinch.uwi._info import read_info
from stockfinch.uwi._options import read_option, write_option

GAME = Game(seed=1)
FEW = Limit(nodes=30)
ENDLESS = Limit(infinite=True)


@pytest.fixture(scope="module", params=["process", "thread"])
def engine(request):
    with Engine.start(ENGINE) if request.param == "process" else Engine.in_process() as engine:
        yield engine


def test_the_handshake_is_typed(engine):
    assert engine.name.startswith("Stockfinch")
    assert engine.options["Level"] == Option("Level", "spin", 8, 1, 8)
    assert "legal" in engine.features


def test_play_takes_a_game_or_a_position_and_keeps_to_the_moves_given(engine):
    assert engine.play(GAME, FEW).move in GAME.legal_moves()
    assert engine.play(GAME.position(1), FEW, moves=["PAY:worm"]).move == "pay:invertebrate"


def test_multipv_lasts_for_one_search(engine):
    result = engine.analyze(GAME, FEW, multipv=3)
    assert [line.multipv for line in result.lines] == [1, 2, 3]
    assert result.lines[0].pv[0] == result.move
    assert all(0 <= line.win <= 1 and line.score > 0 for line in result.lines)
    assert len(engine.play(GAME, FEW).lines) == 1


def test_an_infinite_analysis_streams_until_it_is_stopped(engine):
    with engine.analysis(GAME, ENDLESS) as search:
        first, second = itertools.islice(search, 2)
        search.stop()
        assert first.nodes <= second.nodes <= search.wait().lines[0].nodes


def test_the_next_call_stops_a_search_that_was_left_running(engine):
    search = engine.analysis(GAME, ENDLESS, moves=["pay:fish"])
    assert engine.play(GAME, FEW, moves=["pay:seed"]).move == "pay:seed"
    assert search.wait().move == "pay:fish"


def test_another_thread_can_stop_a_search(engine):
    search = engine.analysis(GAME, Limit(nodes=10**12))
    threading.Timer(0.05, engine.stop).start()
    assert search.wait().move in GAME.legal_moves()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda engine: engine.configure({"Levle": 1}), "did you mean Level"),
        (lambda engine: engine.configure({"Level": 0}), "from 1 to 8"),
        (lambda engine: engine.configure({"EvalFile": "a\nquit"}), "on one line"),
        (lambda engine: engine.configure({"EvalFile": "absent.net"}), "refused.*absent.net"),
        (lambda engine: engine.play(Game()), "chance is due"),
        (lambda engine: engine.play(GAME, ENDLESS), "never returns"),
        (lambda engine: engine.play(GAME, moves=["forest"]), "not legal"),
        (lambda engine: engine.play({"round": 9}), "round"),
    ],
)
def test_a_bad_request_leaves_the_engine_usable(engine, call, cause):
    with pytest.raises(InputError, match=cause):
        call(engine)
    assert engine.play(GAME, Limit(nodes=1)).move in GAME.legal_moves()


def test_a_dead_engine_says_how_it_died_and_then_that_it_is_closed():
    with Engine.start(mock_command("crashes")) as engine:
        with pytest.raises(EngineCrashError, match="exited with status 1") as caught:
            engine.play(GAME)
        assert "out of birdseed" in caught.value.__notes__[0]
        with pytest.raises(EngineError, match="closed"):
            engine.new_game()


def test_a_program_that_is_no_engine_times_out():
    with pytest.raises(EngineTimeoutError, match=r"no uwiok within 0\.2 s"):
        Engine.start([sys.executable, "-c", "input(); input()"], start_timeout=0.2)


def test_an_engine_that_ignores_stop_times_out():
    with Engine.start(mock_command("hangs"), timeout=0.1) as engine:
        search = engine.analysis(GAME, ENDLESS)
        search.stop()
        with pytest.raises(EngineTimeoutError):
            search.wait()


def test_closing_an_in_process_engine_in_mid_search_ends_its_threads():
    before = set(threading.enumerate())
    with Engine.in_process() as engine:
        engine.analysis(GAME, Limit(nodes=10**12))
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()


@pytest.mark.parametrize("start", [AsyncEngine.in_process, lambda: AsyncEngine.start(ENGINE)])
def test_asyncio_calls_take_turns_and_cancelling_stops_a_search(start):
    async def use():
        async with await start() as engine:
            await engine.configure({"Level": 8})
            await engine.new_game()
            moves = ["pay:fish", "pay:seed", "pay:fruit"]
            results = await asyncio.gather(*(engine.play(GAME, FEW, moves=[m]) for m in moves))
            assert [result.move for result in results] == moves

            with pytest.raises(TimeoutError):
                await asyncio.wait_for(engine.play(GAME, Limit(nodes=10**12)), 0.05)
            async with engine.analysis(GAME, ENDLESS, multipv=2) as search:
                async for info in search:
                    if info.multipv == 2:
                        search.stop()
                assert len((await search.wait()).lines) == 2
        with pytest.raises(EngineError, match="closed"):
            await engine.play(GAME)

    asyncio.run(use())


def test_asyncio_close_does_not_wait_for_a_hung_engine():
    async def use():
        engine = await AsyncEngine.start(mock_command("hangs"), timeout=999)
        playing = asyncio.create_task(engine.play(GAME))
        await asyncio.sleep(0.1)
        await engine.close()
        with pytest.raises(EngineError, match="closed"):
            await playing

    asyncio.run(use())


def test_info_fields_that_are_unknown_are_skipped():
    line = "info depth 3 win 0.5 wdl 1 2 3 time 1500 pv forest skip"
    assert read_info(line) == Info("forest", win=0.5, time=1.5, pv=("forest", "skip"))
    assert read_info("info string move forest") == Info()


@pytest.mark.parametrize(
    "option",
    [
        Option("Move Overhead", "spin", -1, -5, 5),
        Option("Ponder", "check", False),
        Option("Book", "string", "my min var.txt"),
        Option("Style", "combo", "Egg Heavy", choices=("Calm", "Egg Heavy")),
        Option("Clear Hash", "button", ""),
    ],
)
def test_an_option_reads_back_equal(option):
    assert read_option(write_option(option)) == option
