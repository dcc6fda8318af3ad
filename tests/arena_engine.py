"""The smallest player, with a fault to order: ``arena_engine.py [FAULT [FILE]]``.

It plays the first move offered. The fault strikes on its third decision of a game from seat 1.
A ``gate`` is no fault: the engine then marks its wait with a file, and goes on once FILE exists.
"""

import json
import os
import sys
import time

FAULT, FILE = [*sys.argv[1:], None, None][:2]


def say(line):
    print(line, flush=True)


def leave_mark(pid):
    os.close(os.open(f"{FILE}-{pid}", os.O_CREAT))


def misbehave():
    print("last words", file=sys.stderr, flush=True)
    if FAULT == "crash" or (FAULT == "crash-unless" and not os.access(FILE, os.F_OK)):
        sys.exit(3)
    if FAULT == "vanish":
        os.truncate(FILE, 0)
        sys.exit(3)
    if FAULT == "late":
        time.sleep(0.3)
    if FAULT == "hang":
        time.sleep(600)
    if FAULT == "hang-with-child":
        import subprocess

        child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"])
        leave_mark(child.pid)
        time.sleep(600)
    while FAULT == "gate" and not os.access(FILE, os.F_OK):
        leave_mark(os.getpid())
        time.sleep(0.05)
    while FAULT == "flood":
        say("info string " + "x" * 10_000)
    if FAULT == "junk":
        sys.stdout.buffer.write(b"\xff\x1b[2J<b>\nbestmove \xfe\x1b[2J\n")
        sys.stdout.flush()
    if FAULT == "babble":
        say("Traceback (most recent call last):")
        sys.stdin.read()
    if FAULT == "illegal":
        say("bestmove reroll")


if FAULT == "vanish" and os.stat(FILE).st_size == 0:  # noqa: PTH116
    sys.exit("the engine is gone")
position, decisions, choice = {}, 0, 0
for line in sys.stdin:
    word, *rest = line.split()
    if word == "uwi":
        say("id name Mock")
        say("option name Choice type spin default 0 min -1 max 0")
        say("option name Seed type spin default 0 min 0 max 9007199254740991")
        if FAULT == "wants-moves":
            say("id features wants-moves")
        if FAULT == "expansions":
            say("id features expansions")
        say("uwiok")
    elif word == "isready":
        say("readyok")
    elif word == "newgame":
        decisions = 0
    elif word == "setoption" and rest[1] == "Choice":
        choice = int(rest[3])
    elif word == "position":
        position = json.JSONDecoder().raw_decode(line[line.index("{") :])[0]
        if FAULT == "quit-after-game" and len(position["players"][0]["goal_points"]) == 4:
            break
    elif word == "go":
        decisions += 1
        if decisions == 3 and position["to_move"] == 1:
            misbehave()
        say(f"bestmove {rest[rest.index('searchmoves') + 1 :][choice]}")
    elif word == "quit":
        break
