"""The grammar of the lines that an engine is sent. It knows nothing of the game in progress."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from stockfinch.engine import Game, InputError
from stockfinch.engine.internal import (
    MAX_PERFT_DEPTH,
    MAX_RECORD_MOVES,
    MAX_SEED,
    parse_document,
    quote,
)
from stockfinch.search import Limit
from stockfinch.search.internal import MAX_NODES, MAX_SECONDS
from stockfinch.uwi._lines import MAX_LINE_BYTES, first_word, to_json
from stockfinch.uwi._options import pick, whole_number

_SIGNALS = ("uwi", "isready", "newgame", "stop", "quit")  # whatever follows one is ignored
_PLAIN = (*_SIGNALS, "legal", "describe", "score", "cards")
_VERBS = (*_PLAIN, "setoption", "position", "move", "undo", "go", "show", "narrate", "perft")
_STARTPOS_KEYS = ("players", "goals", "first", "exclude", "seed", "expansions", "nectar", "mat")
_LIST_KEYS = ("exclude", "expansions")  # whose values may have spaces in them
_SWITCHES = {"on": True, "off": False, "true": True, "false": False}
_GO_TIMES = ("movetime", "time", "inc")
_GO_KEYS = ("nodes", *_GO_TIMES, "turnstogo", "infinite")
_DECIMAL = re.compile(r"[-+]?[0-9]+(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?")


# Named tuples, because dataclasses are slow to define and an engine must start fast.
class Plain(NamedTuple):
    """A command that is one word."""

    verb: str


class SetOption(NamedTuple):
    name: str
    value: str


class StartPosition(NamedTuple):
    settings: Mapping[str, Any]  # the arguments of ``Game``
    moves: Sequence[str]


class JsonPosition(NamedTuple):
    document: Mapping[str, Any]
    moves: Sequence[str]


class MakeMoves(NamedTuple):
    moves: Sequence[str]


class Undo(NamedTuple):
    decisions: int


class Go(NamedTuple):
    limit: Limit
    moves: Sequence[str] | None = None
    ignored: Sequence[str] = ()  # the words that had no meaning


class Show(NamedTuple):
    form: str  # "json" or "record"
    seat: int | None


class Narrate(NamedTuple):
    seat: int | None


class Perft(NamedTuple):
    depth: int


Command: TypeAlias = (
    Plain
    | SetOption
    | StartPosition
    | JsonPosition
    | MakeMoves
    | Undo
    | Go
    | Show
    | Narrate
    | Perft
)


def verb_of(line: bytes) -> str:
    """The first word, even of a line that cannot be parsed."""
    return first_word(line.decode("utf-8-sig", "replace"))[0].lower()


def parse_command(line: bytes) -> Command | None:
    """Return None for a blank line. Raises ``InputError``."""
    if len(line) > MAX_LINE_BYTES:
        raise InputError(f"the line is longer than the limit of {MAX_LINE_BYTES >> 20} MB")
    try:
        word, rest = first_word(line.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise InputError(f"the line is not UTF-8, at byte {error.start + 1}") from None
    if not word:
        return None
    verb = pick("command", word, _VERBS)
    match verb:
        case "setoption":
            return _setoption(rest)
        case "position":
            return _position(rest)
        case "go":
            return _go(rest)
        case "show":
            return _show(rest)
        case "narrate":
            return _narrate(rest)
        case "move" if not rest:
            raise InputError("move needs at least one token")
        case "move":
            return MakeMoves(_words(rest))
        case "undo":
            return Undo(whole_number("the count of undo", rest or "1", 0, MAX_RECORD_MOVES))
        case "perft":
            return Perft(whole_number("the depth of perft", rest, 0, MAX_PERFT_DEPTH))
    if rest and verb not in _SIGNALS:
        raise InputError(f"{verb} takes nothing after it, not {quote(rest)}")
    return Plain(verb)


def write_position(game: Game, seat: int | None, with_moves: bool = False) -> str:
    """What a seat may know, or with no seat all that the game holds."""
    if not with_moves:
        return f"position json {to_json(game.position(seat))}"
    record = game.record(seat)
    moves = ["moves", *record["moves"]] if record["moves"] else []
    return " ".join(["position json", to_json(record["start"]), *moves])


def write_go(go: Go) -> str:
    """Times are rounded down, so that an engine is never told of time that it lacks."""
    limit, words = go.limit, ["go"]
    if limit.nodes is not None:
        words.append(f"nodes {limit.nodes}")
    if limit.movetime is not None:
        words.append(f"movetime {_milliseconds(limit.movetime)}")
    if limit.time is not None:
        words.append(f"time {_milliseconds(limit.time)}")
        if limit.increment:
            words.append(f"inc {_milliseconds(limit.increment)}")
        if limit.turns_to_go is not None:
            words.append(f"turnstogo {limit.turns_to_go}")
    if limit.infinite:
        words.append("infinite")
    if go.moves is not None:
        words += ["searchmoves", *go.moves]
    return " ".join(words)


def _milliseconds(seconds: float) -> int:
    return round(seconds * 1_000_000) // 1000


def _words(text: str) -> list[str]:
    words = text.split(maxsplit=MAX_RECORD_MOVES)
    if len(words) > MAX_RECORD_MOVES:
        raise InputError(f"the line has more than the limit of {MAX_RECORD_MOVES} words")
    return words


def _fields(
    command: str, text: str, keys: Collection[str], last: str, unknown: list[str] | None = None
) -> tuple[dict[str, list[str]], list[str] | None]:
    """The words after each keyword, and apart from them the tokens after the keyword ``last``.

    Other fields are refused, unless there is a list for the ``unknown`` ones.
    """
    fields: dict[str, list[str]] = {}
    words, key = _words(text), None
    for index, word in enumerate(words):
        wants_value = key in _LIST_KEYS or (key not in (None, "infinite") and not fields[key])
        if key is not None and wants_value and word.lower() not in (*keys, last):
            fields[key].append(word)
            continue
        is_second_value = key is not None and _DECIMAL.fullmatch(word)
        if unknown is not None and word.lower() not in (*keys, last) and not is_second_value:
            unknown.append(word)
            key = None
            continue
        key = pick(f"field of {command}", word, (*keys, last))
        if key == last:
            return fields, words[index + 1 :]
        if key in fields:
            raise InputError(f"{key} is given twice")
        fields[key] = []
    return fields, None


def _setoption(text: str) -> SetOption:
    word, rest = first_word(text)
    name, *value = re.split(r"\svalue(?:\s|$)", rest, maxsplit=1, flags=re.IGNORECASE)
    if word.lower() != "name" or not value:
        raise InputError(f"expected 'setoption name NAME value VALUE', not {quote(text)}")
    return SetOption(name.strip(), value[0].strip())


def _position(text: str) -> StartPosition | JsonPosition:
    word, rest = first_word(text)
    if pick("kind of position", word, ("startpos", "json")) == "startpos":
        return _startpos(rest)
    if not rest.startswith("{"):
        raise InputError(f"position json needs a JSON object, not {quote(rest)}")
    end = rest.rfind("}") + 1 or len(rest)  # no token holds a brace
    try:
        document = parse_document(rest[:end])
    except InputError as error:
        raise InputError(f"the position {error}") from None
    return JsonPosition(document, _fields("position json", rest[end:], (), "moves")[1] or ())


def _startpos(text: str) -> StartPosition:
    fields, moves = _fields("startpos", text, _STARTPOS_KEYS, "moves")
    given = {key: " ".join(words) for key, words in fields.items()}
    if given.get("expansions") == "":
        raise InputError("expansions needs at least one name, or all")
    players = whole_number("players", given.get("players", "2"), 2, 5)
    settings = {
        "players": players,
        "goal_side": pick("side of goals", given.get("goals", "green"), ("green", "blue")),
        "first_player": whole_number("first", given.get("first", "1"), 1, players),
        "exclude": given["exclude"].split(",") if "exclude" in given else (),
        "seed": whole_number("seed", given["seed"], 0, MAX_SEED) if "seed" in given else None,
        "expansions": given.get("expansions"),
        "nectar": _switch("nectar", given["nectar"]) if "nectar" in given else None,
        "mat": given.get("mat"),
    }
    return StartPosition(settings, moves or ())


def _switch(name: str, text: str) -> bool:
    if text.lower() not in _SWITCHES:
        raise InputError(f"{name} must be on or off, not {quote(text)}")
    return _SWITCHES[text.lower()]


def _go(text: str) -> Go:
    ignored: list[str] = []
    fields, moves = _fields("go", text, _GO_KEYS, "searchmoves", ignored)
    given = {key: "".join(words) for key, words in fields.items()}
    if moves == []:
        raise InputError("searchmoves needs at least one token")
    for key in ("inc", "turnstogo"):
        if key in given and "time" not in given:
            ignored += [key, given.pop(key)]
    seconds = {key: _seconds(key, given[key]) for key in _GO_TIMES if key in given}
    limit = Limit(
        nodes=whole_number("nodes", given["nodes"], 1, MAX_NODES) if "nodes" in given else None,
        movetime=seconds.get("movetime"),
        time=seconds.get("time"),
        increment=seconds.get("inc", 0.0),
        turns_to_go=whole_number("turnstogo", given.get("turnstogo", "0"), 0, MAX_NODES) or None,
        infinite="infinite" in given,
    )
    return Go(limit, moves, ignored)


def _seconds(name: str, milliseconds: str) -> float:
    """A front-end's clock may be overdrawn, or count in fractions."""
    if not _DECIMAL.fullmatch(milliseconds):
        raise InputError(f"{name} must be a number of milliseconds, not {quote(milliseconds)}")
    return max(0.0, min(float(milliseconds) / 1000, MAX_SECONDS))


def _narrate(text: str) -> Narrate:
    match _words(text.lower()):
        case []:
            return Narrate(None)
        case ["seat", seat]:
            return Narrate(whole_number("seat", seat, None, None))
    raise InputError(f"expected 'narrate [seat N]', not {quote(text)}")


def _show(text: str) -> Show:
    match _words(text.lower()):
        case ["json" | "record" as form]:
            return Show(form, None)
        case ["json" | "record" as form, "seat", seat]:
            return Show(form, whole_number("seat", seat, None, None))
    raise InputError(f"expected 'show json [seat N]' or 'show record [seat N]', not {quote(text)}")
