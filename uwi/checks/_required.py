"""The checks that every engine must pass, the smallest player too."""

from stockfinch.engine import Game
from stockfinch.search import Limit
from stockfinch.uwi._commands import Go, write_go
from stockfinch.uwi.checks._probe import (
    QUICK,
    FailedError,
    Probe,
    check,
    replies,
    require,
    require_no_error,
    sample_game,
)

_AT_ONCE_SECONDS = 1.0
_SETTLE_SECONDS = 0.1
_TIMED_TRIES = 3  # a busy machine may spoil one
_INFINITE = Limit(infinite=True)
_LONG_SEARCHES = (_INFINITE, Limit(movetime=30))


@check("handshake", "Answer uwi with uwiok. End each line with a newline, and flush it.")
def _handshake(probe: Probe) -> None:
    probe.greet()


@check("id-name", "Print 'id name YOUR ENGINE' before uwiok.", needs="handshake")
def _id_name(probe: Probe) -> None:
    require(probe.identity.name, "the engine gave no name")


@check("isready", "Answer each isready with readyok.", needs="handshake")
def _isready(probe: Probe) -> None:
    probe.await_loading()
    probe.ask()


@check("newgame", "Accept newgame without a reply, even if there is nothing to forget.", "isready")
def _newgame(probe: Probe) -> None:
    require_no_error(probe.ask("newgame"))


@check(
    "bestmove",
    "After position json and go, print 'bestmove T', where T is a token that follows searchmoves.",
    needs="isready",
)
def _bestmove(probe: Probe) -> None:
    probe.go(Limit(nodes=10))
    require_no_error(probe.bestmove(sample_game().legal_moves()))


@check("one-bestmove", "Print exactly one bestmove for each go.", needs="bestmove")
def _one_bestmove(probe: Probe) -> None:
    probe.go(QUICK)
    probe.expect("bestmove")
    later = probe.listen(_SETTLE_SECONDS) + probe.ask()
    require(not replies(later, "bestmove"), "one go got a second bestmove")


@check("movetime", "'go movetime MS' is in milliseconds. Answer within it.", needs="bestmove")
def _movetime(probe: Probe) -> None:
    _require_punctual(probe, Limit(movetime=0.2), 0.2)


@check("clock", "'go time MS' is all that your seat has left. Use a part of it.", needs="bestmove")
def _clock(probe: Probe) -> None:
    _require_punctual(probe, Limit(time=0.2, turns_to_go=1), 0.2)


@check("stop", "Keep reading input while you search, and on stop print bestmove.", "bestmove")
def _stop(probe: Probe) -> None:
    for limit in _LONG_SEARCHES:
        probe.go(limit)
        if not replies(probe.listen(_SETTLE_SECONDS), "bestmove"):
            probe.expect("bestmove", "stop", seconds=_AT_ONCE_SECONDS)


@check("idle-stop", "Ignore a stop that comes when no search is running.", needs="bestmove")
def _idle_stop(probe: Probe) -> None:
    lines = probe.ask("stop") + probe.listen(_SETTLE_SECONDS)
    require(not replies(lines, "bestmove"), "stop got a bestmove, though no go was waiting for one")
    require_no_error(lines)


@check(
    "stop-then-go",
    "A go that follows stop at once starts a new search, and each gets its own bestmove.",
    needs="stop",
)
def _stop_then_go(probe: Probe) -> None:
    probe.go(_INFINITE)
    probe.expect("bestmove", "stop", write_go(Go(QUICK, sample_game().legal_moves())))
    probe.expect("bestmove")


@check(
    "isready-in-search",
    "Answer isready at once during a search, and go on searching. Read input in its own thread.",
    needs="stop",
)
def _isready_in_search(probe: Probe) -> None:
    for limit in _LONG_SEARCHES:
        probe.go(limit)
        lines = probe.listen(_SETTLE_SECONDS)
        lines += probe.expect("readyok", "isready", seconds=_AT_ONCE_SECONDS)
        if not replies(lines, "bestmove"):
            probe.expect("bestmove", "stop")


@check(
    "whole-game",
    "Expect 2 to 5 seats, setup, decisions in mid-turn, '?' for unseen cards, and a final position "
    "that no go follows.",
    needs="bestmove newgame",
)
def _whole_game(probe: Probe) -> None:
    for players in (2, 5):
        probe.play_last_seat(Game(players, seed=players))


@check("unknown-command", "Ignore a line that you do not know, or answer it with error.", "isready")
def _unknown_command(probe: Probe) -> None:
    errors = replies(probe.ask("preen feathers"), "error")
    require(len(errors) <= 1, f"one bad line got {len(errors)} errors")


@check("quit", "Exit on quit.", needs="handshake")
def _quit(probe: Probe) -> None:
    probe.channel.send("quit")
    _require_exit(probe, "quit")


@check("quit-in-search", "On quit, end any search and exit.", needs="quit stop")
def _quit_in_search(probe: Probe) -> None:
    probe.go(_INFINITE)
    probe.listen(_SETTLE_SECONDS)
    probe.channel.send("quit")
    _require_exit(probe, "quit")


@check("end-of-input", "Exit when standard input ends: the referee has gone.", needs="handshake")
def _end_of_input(probe: Probe) -> None:
    probe.channel.end_input()
    _require_exit(probe, "its input ended")


def _require_punctual(probe: Probe, limit: Limit, seconds: float) -> None:
    for _ in range(_TIMED_TRIES):
        probe.go(limit)
        started = probe.channel.now()
        probe.expect("bestmove", seconds=seconds + probe.grace + probe.patience)
        if (taken := probe.channel.now() - started) <= seconds + probe.grace:
            return
    raise FailedError(f"the engine took {taken * 1000:.0f} ms of the {seconds * 1000:.0f} allowed")


def _require_exit(probe: Probe, event: str) -> None:
    has_exited = probe.program.wait(probe.patience)
    probe.channel.close(patience=0)
    require(has_exited, f"the engine was still running {probe.patience:g} s after {event}")


REQUIRED = (
    *(_handshake, _id_name, _isready, _newgame, _bestmove, _one_bestmove, _movetime, _clock),
    *(_stop, _idle_stop, _stop_then_go, _isready_in_search, _whole_game, _unknown_command),
)
# These end the engine, so they come last.
EXITS = (_quit, _quit_in_search, _end_of_input)
