"""A front-end that rolls its own dice, and asks for every move from a snapshot alone.

It imports nothing from Stockfinch, so it ports to any language. One engine process stands in for
your own rules code. The other plays, and is told no history and no seed, in mid-turn either.

python examples/front_end.py [SEED]
"""

import json
import random
import subprocess
import sys

FACES = ["invertebrate", "seed", "fish", "fruit", "rodent", "invertebrate/seed"]


class Connection:
    def __init__(self) -> None:
        command = [sys.executable, "-m", "stockfinch.cli", "uwi"]  # the same as: stockfinch uwi
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.ask("uwi", "uwiok")
        self.ask("isready", "readyok")

    def tell(self, command: str) -> None:
        print(command, file=self.process.stdin, flush=True)

    def ask(self, command: str, reply: str) -> str:
        """Send a command, and return the rest of the line that begins with ``reply``."""
        self.tell(command)
        for line in self.process.stdout or ():
            word, _, rest = line.strip().partition(" ")
            if word == "error":
                raise RuntimeError(rest)
            if word == reply:
                return rest
        raise RuntimeError("the engine has exited")

    def close(self) -> None:
        self.process.communicate("quit\n")


def chance_token(outcomes: list[str], luck: random.Random) -> str:
    if outcomes[0].startswith("roll:"):
        # Rolls are not equally likely, so roll real dice: as many as an outcome names.
        return "roll:" + "+".join(luck.choices(FACES, k=outcomes[0].count("+") + 1))
    # "deal:?" is for a card that the front-end cannot see, and this one sees them all.
    return luck.choice([token for token in outcomes if token != "deal:?"])


def main(luck: random.Random) -> None:
    table, player = Connection(), Connection()
    table.tell("position startpos players 2")  # with no seed, chance is the front-end's job
    while (legal := table.ask("legal", "legal")) != "over":
        due, which, *tokens = legal.split()
        if due == "chance":
            token = chance_token(tokens, luck)
            print(f"{'chance':18}{token}")
        else:
            snapshot = table.ask(f"show json seat {which}", "position")
            player.tell(f"position json {snapshot}")
            token = player.ask("go nodes 20", "bestmove")
            pending = json.loads(snapshot).get("pending", {})
            moment = "setup" if pending.get("setup") else "mid-turn" if pending else "new turn"
            print(f"seat {which}, {moment:10}{token}")
        table.tell(f"move {token}")
    score = json.loads(table.ask("score", "score"))
    print("Final score:", *(seat["total"] for seat in score["players"]))
    table.close()
    player.close()


if __name__ == "__main__":
    main(random.Random(sys.argv[1] if len(sys.argv) > 1 else None))
