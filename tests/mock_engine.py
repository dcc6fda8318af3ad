"""The smallest player, with at most one fault: ``python mock_engine.py [FAULT]``."""

import os
import shlex
import subprocess
import sys
import time


def mock_command(fault=""):
    # In a virtual environment on Windows, python.exe is a launcher that holds the pipes open.
    return shlex.join([sys._base_executable, "-S", __file__, fault])


def say(line):
    print(line, flush=True)


def fail_at_go(fault):
    """The faults that end a game."""
    if fault in ("forks", "forks-and-crashes"):
        child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(99)"])
        say(f"info string pids {os.getpid()} {child.pid}")
    if fault in ("crashes", "forks-and-crashes"):
        sys.exit("out of birdseed")
    if fault == "hangs":
        time.sleep(99)
    if fault == "closes-output":
        os.close(1)
        time.sleep(99)
    while fault.startswith("floods"):
        os.write(2 if "stderr" in fault else 1, (b"ab" if "line" in fault else b"a\n") * 9999)


class Mock:
    """A fault that has the name of a conformance check breaks that check's rule."""

    def __init__(self, fault):
        self.fault = fault
        self.held = None  # the move of an infinite search
        self.was_stopped = False
        self.isready_count = 0

    def run(self):
        for line in sys.stdin:
            verb, *words = line.split()
            was_searching = bool(self.held)
            getattr(self, f"on_{verb}", self.on_unknown)(words)
            self.was_stopped = verb == "stop" and was_searching
        if self.fault == "end-of-input":
            time.sleep(99)

    def on_uwi(self, _):
        if self.fault == "handshake":
            sys.exit("no such command: uwi")
        if self.fault != "id-name":
            say("id name Mock")
        if self.fault == "small-seed":
            say("option name Seed type spin default 0 min 0 max 99")
        say("uwiok")

    def on_isready(self, _):
        self.isready_count += 1
        if self.fault == "isready" and self.isready_count > 1:
            return
        if not (self.fault == "isready-in-search" and self.held):
            say("readyok")

    def on_newgame(self, _):
        if self.fault == "newgame":
            say("error what is newgame?")
        if self.fault == "deaf":
            sys.stdin.readline()
            say("readyok")
            time.sleep(99)

    def on_position(self, words):
        if self.fault == "whole-game" and "".join(words).count('"cubes"') > 4:
            sys.exit("IndexError: no fifth seat")

    def on_go(self, words):
        fault = self.fault
        fail_at_go(fault)
        move = words[words.index("searchmoves") + 1]
        wrong = {"junk": "\x1b[2J", "illegal": "tuck:deck", "bestmove": "tuck:deck", "none": "none"}
        move = wrong.get(fault, move)
        if (fault, *words[:2]) in (("movetime", "movetime", "200"), ("clock", "time", "200")):
            time.sleep(0.35)
        if fault == "refuses":
            say("error I would rather not\nbestmove none")
        elif fault == "chatters":
            say(f"hello\n\ninfo win nan\ninfo depth 3 pv {move}\nbestmove {move.upper()} x\r")
        elif "infinite" in words:
            self.held = move
        elif fault == "one-bestmove":
            say(f"bestmove {move}\nbestmove {move}")
        elif not (fault == "stop-then-go" and self.was_stopped):
            say(f"bestmove {move}")

    def on_stop(self, _):
        if (self.held or self.fault == "idle-stop") and self.fault != "stop":
            say(f"bestmove {self.held}")
            self.held = None

    def on_quit(self, _):
        if self.fault == "forks":
            time.sleep(99)
        if self.fault != "quit" and not (self.fault == "quit-in-search" and self.held):
            sys.exit()

    def on_setoption(self, _):
        pass

    def on_unknown(self, _):
        if self.fault == "unknown-command":
            sys.exit("KeyError")


if __name__ == "__main__":
    Mock(sys.argv[1] if len(sys.argv) > 1 else "").run()
