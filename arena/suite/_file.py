"""A suite's file: gzipped lines of JSON, a header and then one for each game."""

import gzip
import io
import json
import zlib
from collections import Counter
from pathlib import Path

from stockfinch.arena.suite._labels import LEAST_WORLDS
from stockfinch.arena.suite._suite import LabelledGame, Losses, Part, Suite
from stockfinch.engine import InputError, Ruleset
from stockfinch.engine.internal import MAX_RECORD_MOVES, MAX_SEED, Field, cause_of, parse_document

SHIPPED = Path(__file__).parent / "data" / "suite.jsonl.gz"
VERSION = 1
MAX_POSITIONS = 20_000
MAX_WORLDS = 10_000

_FORMAT = "stockfinch suite"
_GZIP_MAGIC = b"\x1f\x8b"
_MAX_BYTES = 64 << 20  # both packed and unpacked
_UNITS_A_POINT = 100
_MOST_UNITS = 1000 * _UNITS_A_POINT
_GAME_KEYS = ("seats", "expansions", "nectar", "mat", "seed", "net", "moves", "labels")


def read_suite(path: Path = SHIPPED) -> Suite:
    return read_with_content(path)[0]


def read_with_content(path: Path) -> tuple[Suite, bytes]:
    try:
        with path.open("rb") as file:
            content = file.read(_MAX_BYTES + 1)
        return _decode(_unpack(content)), content
    except InputError as error:
        raise InputError(f"{path}: {str(error).splitlines()[0]}") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: cannot be read: {cause_of(error)}") from None


def encode(suite: Suite) -> bytes:
    header = {"format": _FORMAT, "version": VERSION, "seed": suite.seed, "worlds": suite.worlds}
    documents = (header, *map(_game_document, suite.games))
    lines = (json.dumps(document, separators=(",", ":")) + "\n" for document in documents)
    return gzip.compress("".join(lines).encode(), mtime=0)


def _game_document(game: LabelledGame) -> dict[str, object]:
    rules = game.part.ruleset
    labels = [
        {"ply": ply, "losses": {move: round(loss * _UNITS_A_POINT) for move, loss in each.items()}}
        for ply, each in game.labels.items()
    ]
    table = game.part.seats, rules.expansions, rules.nectar, rules.mat
    return dict(zip(_GAME_KEYS, (*table, game.seed, game.net, game.moves, labels), strict=True))


def _unpack(content: bytes) -> bytes:
    if not content.startswith(_GZIP_MAGIC):
        raise InputError("is not a suite: a suite is a gzip file")
    if len(content) <= _MAX_BYTES:
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(_MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"is damaged: {error}") from None
    if len(content) > _MAX_BYTES:
        raise InputError(f"holds more than the limit of {_MAX_BYTES >> 20} MB")
    return content


def _decode(content: bytes) -> Suite:
    lines = io.BytesIO(content)
    seed, worlds = _read_header(lines.readline())
    games, counts, positions = [], Counter[Part](), 0
    for number, line in enumerate(lines, start=2):
        try:
            game = _read_game(line, counts)
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
        games.append(game)
        counts[game.part] += 1
        positions += len(game.labels)
        if positions > MAX_POSITIONS:
            raise InputError(f"has more than the limit of {MAX_POSITIONS:,} positions")
    if not games:
        raise InputError("has no positions")
    return Suite(seed, worlds, tuple(games))


def _read_header(line: bytes) -> tuple[int, int]:
    try:
        header = parse_document(line)
    except InputError:
        header = {}
    if header.get("format") != _FORMAT:
        raise InputError("is not a suite")
    Field(header.get("version", 0), "version", InputError).version(VERSION)
    given = Field(header, "", InputError).table(("format", "version", "seed", "worlds"))
    return given["seed"].integer(0, MAX_SEED), given["worlds"].integer(LEAST_WORLDS, MAX_WORLDS)


def _read_game(line: bytes, counts: Counter[Part]) -> LabelledGame:
    given = Field(parse_document(line), "", InputError).table(_GAME_KEYS)
    ruleset = Ruleset.of(
        given["expansions"].words(str), given["nectar"].boolean(), given["mat"].word(str)
    )
    part = Part(ruleset, given["seats"].integer(2, 5))
    labels = dict(map(_read_label, given["labels"].items()))
    if not labels:
        given["labels"].refuse("expected at least one")
    return LabelledGame(
        part,
        counts[part] + 1,
        given["seed"].integer(0, MAX_SEED),
        given["net"].integer(0, 2**32 - 1),
        given["moves"].word(str, "moves between spaces"),
        labels,
    )


def _read_label(label: Field) -> tuple[int, Losses]:
    given = label.table(("ply", "losses"))
    return given["ply"].integer(0, MAX_RECORD_MOVES), {
        move: units.integer(-_MOST_UNITS, _MOST_UNITS) / _UNITS_A_POINT
        for move, units in given["losses"].entries()
    }
