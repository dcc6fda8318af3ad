"""Coverage-guided fuzzing of the position, record and protocol parsers: ``make fuzz``.

Usage: ``fuzz_parsers.py TARGET CORPUS_FOLDER [libFuzzer flags]``.
"""

import contextlib
import json
import random
import sys
import threading
import zlib
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["stockfinch"]):
    from stockfinch.engine import Game, InputError
    from stockfinch.engine.formats._files import parse_document
    from stockfinch.uwi._commands import Go, Perft, SetOption, parse_command
    from stockfinch.uwi.server._session import Session
    from stockfinch.uwi.server._stockfinch import StockfinchPlayer

from odd_positions import check_plays_on, mutated, opened, with_random_tasks

PLAYER = StockfinchPlayer()  # slow to make, and never asked to search
SAMPLES = Path(__file__).parent.parent / "tests" / "engine"
DIALOGUE = """uwi
setoption name MultiPV value 3
position startpos players 3 goals blue first 2 exclude tournament,Osprey seed 7 moves pay:fish
move pay:seed pay:fruit
undo 2
go nodes 2 movetime 5 time 50 inc 1 turnstogo 1 searchmoves pay:seed
legal
describe
score
perft 2
show json seat 1
show record seat 2
position startpos expansions european,oceania nectar off mat oceania seed 3
position startpos expansions all exclude name-cards,Kakapo seed 4 moves pay:fish
newgame
isready
"""
# As a person would type them. Short inputs are tried many times as fast as whole games.
SHORT_TABLE = {
    "round": 1,
    "to_move": 1,
    "feeder": ["fish"],
    "goals": ["total-birds", "egg-sets", "birds-in-forest", "birds-in-wetland"],
    "seed": 1,
}
SHORT_SEATS = {
    (): {"hand": ["Mallard"], "forest": [{"bird": "Blue Jay", "eggs": 1}]},
    "all": {
        "food": {"nectar": 1},
        "forest": [{"bird": "Coal Tit", "cached_food": {"seed": 1}}],
        "spent_nectar": {"wetland": 2},
    },
}


def read_document(data: bytes) -> None:
    """Any file is either refused in one line, or gives a game that can be played on."""
    try:
        document = parse_document(data)
    except InputError:
        return
    if game := opened(document):
        check_plays_on(game, random.Random(zlib.crc32(data)), moves=1)


def converse(data: bytes) -> None:
    """Any line is answered in printable lines, and one that is refused changes nothing."""
    replies: list[str] = []
    session, stop = Session(PLAYER, replies.append), threading.Event()
    stop.set()
    for line in data.split(b"\n")[:20]:
        if is_costly(line):
            continue
        before = session._game.copy()
        replies.clear()
        session.execute(line, stop)
        lines = [text for reply in replies for text in reply.split("\n")]
        assert all(text.isprintable() for text in lines), lines
        if any(text.startswith("error") for text in lines):
            assert session._game == before, line


def is_costly(line: bytes) -> bool:
    """Commands that are parsed but not run, since they may take long or open any file."""
    try:
        command = parse_command(line)
    except InputError:
        return False
    if isinstance(command, SetOption):
        return command.name.lower() in ("evalfile", "hash", "threads")
    return isinstance(command, Go) or (isinstance(command, Perft) and command.depth > 2)


def mutate_document(data: bytes, most_bytes: int, seed: int) -> bytes:
    """Changed bytes seldom get past the JSON parser, so mostly change a value instead."""
    rng = random.Random(seed)
    if rng.random() < 0.7:
        with contextlib.suppress(InputError, TypeError, ValueError):
            return json.dumps(mutated(parse_document(data), rng)).encode()[:most_bytes]
    return atheris.Mutate(data, most_bytes)


def first_inputs(target: str) -> list[bytes]:
    files = [path.read_bytes() for path in sorted(SAMPLES.glob("version*/position-*"))]
    short = [
        SHORT_TABLE | {"expansions": sets, "players": [seat | {"cubes": 7}, {"cubes": 7}]}
        for sets, seat in SHORT_SEATS.items()
    ]
    if target == "position":
        stacks = [with_random_tasks(random.Random(seed), 10) for seed in range(10)]
        return files + [json.dumps(table).encode() for table in stacks + short]
    games = [Game.read(path) for path in sorted(SAMPLES.glob("version*/*"))]
    if target == "record":
        records = [game.truncated(min(60, len(game.moves))).record() for game in games]
        records += [{"start": table, "moves": ["forest", "die:fish"]} for table in short]
        return [json.dumps(record).encode() for record in records]
    lines = [f"position json {json.dumps(game.position(1))}\nlegal\ndescribe" for game in games]
    return [text.encode() for text in (DIALOGUE, *DIALOGUE.splitlines(), *lines)]


def main() -> None:
    target, corpus = sys.argv.pop(1), Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    for number, content in enumerate(first_inputs(target)):
        (corpus / f"first-{number}").write_bytes(content)
    if target == "protocol":
        atheris.Setup(sys.argv, converse)
    else:
        atheris.Setup(sys.argv, read_document, custom_mutator=mutate_document)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
