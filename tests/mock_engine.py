"""The smallest player, with at most one fault: ``python mock_engine.py [FAULT]``."""

import os
import shlex
import subprocess
import sys
import time


def mock_command(fault=""):
    return shlex.join([sys.executable, "-S", __file__, fault])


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


def main(fault):
    held = None  # the move of an infinite search
    for line in sys.stdin:
        verb, *words = line.split()
        if verb == "uwi":
            say("id name Mock")
            if fault == "small-seed":
                say("option name Seed type spin default 0 min 0 max 99")
            say("uwiok")
        elif verb == "isready":
            say("readyok")
        elif verb == "newgame" and fault == "deaf":
            sys.stdin.readline()
            say("readyok")
            time.sleep(99)
        elif verb == "go":
            fail_at_go(fault)
            move = words[words.index("searchmoves") + 1]
            move = {"junk": "\x1b[2J", "illegal": "tuck:deck", "none": "none"}.get(fault, move)
            if fault == "refuses":
                say("error I would rather not\nbestmove none")
            elif fault == "chatters":
                say(f"hello\n\ninfo win nan\ninfo depth 3 pv {move}\nbestmove {move.upper()} x\r")
            elif "infinite" in words:
                held = move
            else:
                say(f"bestmove {move}")
        elif verb == "stop" and held:
            say(f"bestmove {held}")
            held = None
        elif verb == "quit":
            break
    if fault == "forks":
        time.sleep(99)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "")
