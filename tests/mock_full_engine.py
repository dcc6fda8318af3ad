"""An engine with every optional command, and one fault: ``python mock_full_engine.py [CHECK]``.

It is Stockfinch's own session around a player that does not think, with a rewritten line or two.
"""

import re
import sys
import threading

from stockfinch.search import Analysis, Line
from stockfinch.uwi._options import Option
from stockfinch.uwi.server._player import SEED, Player
from stockfinch.uwi.server._session import Session

# By the check that it must fail: a pattern in a line, and what replaces it.
MISHEARD = {
    "searchmoves": (r" searchmoves \S+$", ""),
    "startpos": (r"^(position startpos.*) moves .*", r"\1"),
    "move": (r"^move .*", ""),
    "undo": (r"^undo", ""),
    "bad-position": (r'^position json {"round": $', "position startpos"),
    "expansions": (r'^position json {"version":2', 'position json {"version":3'),
    "show": (r"^show json seat \d", "show json"),
}
MISSPOKEN = {
    "options": (r"default 1 min 1", "default 0 min 1"),
    "info": (r"win 0.5000", "win 50"),
    "multipv": (r"multipv 2 ", "multipv 99 "),
    "legal": (r"^(legal .*) \S+$", r"\1"),
    "describe": (r'"label"', '"text"'),
    "score": (r'"total"', '"sum"'),
    "perft": (r"^perft ", "perft 1"),
}


class HastyPlayer(Player):
    name = "Full mock"
    options = (SEED, Option("MultiPV", "spin", 1, 1, 50))

    def __init__(self):
        self.multipv = 1
        self.margin = 0

    def set_option(self, name, value):
        if name == "MultiPV":
            self.multipv = value

    def new_game(self):
        pass

    def choose(self, request):
        moves = (request.moves or request.view.legal_moves())[: self.multipv]
        lines = [Line(0.5, self.margin, 80, {}, move, (move,), 1, 0) for move in moves]
        request.report(Analysis(tuple(lines), 1, 0.001))
        return moves[0]


def rewritten(faults, fault, text):
    return re.sub(*faults[fault], text) if fault in faults else text


def main(fault):
    replies, player, stopped = [], HastyPlayer(), threading.Event()
    player.plays_expansions = fault == "expansions"  # its check plays two whole games
    session = Session(player, replies.append)
    stopped.set()
    held = []  # what an infinite search has to say
    for line in sys.stdin:
        line = rewritten(MISHEARD, fault, line.rstrip("\n"))
        if fault == "no-peeking" and line.startswith("position"):
            player.margin = sum(line.encode()) % 1000  # depends on the hidden cards
        session.execute(line.encode(), stopped)
        if line.startswith("go infinite") and fault != "infinite":
            held, replies[:] = replies.copy(), []
        elif line == "stop":
            replies[:], held = held, []
        elif line == "quit":
            return
        while replies:
            print(rewritten(MISSPOKEN, fault, replies.pop(0)), flush=True)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "")
