"""JSON Schemas for positions and records, generated from the types that the engine writes.

``make schemas`` publishes them in docs/schemas.
"""

import json
import sys
from pathlib import Path
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints, is_typeddict

from stockfinch.engine import BIRDS, BONUS_CARDS, FACES, FOODS, GOALS, HABITATS, _schema
from stockfinch.engine._layout import STREAMS, TASK_NAMES
from stockfinch.engine._powers import TRIGGERS
from stockfinch.engine._terms import GOAL_SIDES, UNKNOWN

Schema = dict[str, Any]

SCHEMAS = {
    "position": (_schema.Position, False),
    "position-input": (_schema.Position, True),
    "record": (_schema.Record, False),
    "record-input": (_schema.Record, True),
}

_WORDS = {
    "Bird": tuple(BIRDS),
    "BonusCard": tuple(BONUS_CARDS),
    "Unknown": (UNKNOWN,),
    "Food": FOODS,
    "Face": FACES,
    "Habitat": HABITATS,
    "Goal": GOALS,
    "GoalSide": GOAL_SIDES,
    "TaskName": TASK_NAMES,
    "Trigger": TRIGGERS,
}


class _Key(NamedTuple):
    meaning: str
    words: str = ""  # the vocabularies that its names come from
    span: tuple[int, int] | None = None  # of its numbers
    entries: tuple[int, int] | None = None  # the least and most that its list has


_SEATS = 1, 5
_CARD = "Bird BonusCard"
_KEYS = {
    "version": _Key("The format's version", span=(1, _schema.POSITION_VERSION)),
    "round": _Key("The round", span=(1, 4)),
    "to_move": _Key("The seat that decides next", span=_SEATS),
    "first_player": _Key("The seat that opened this round", span=_SEATS),
    "goal_side": _Key("The side of the goal board; green if absent", "GoalSide"),
    "goals": _Key("The goal of each round", "Goal", entries=(0, 4)),
    "feeder": _Key("The faces of the dice in the feeder", "Face", entries=(0, 5)),
    "tray": _Key("The birds that lie face up", "Bird", entries=(0, 3)),
    "discard": _Key("Birds known to be discarded", "Bird"),
    "bonus_discard": _Key("Bonus cards known to be discarded", "BonusCard"),
    "excluded": _Key("Cards left out of this game", _CARD),
    "reshuffled": _Key("What the decks held when they were last shuffled", _CARD),
    "pending": _Key("Only in setup and in mid-turn: the work still to do"),
    "players": _Key("By seat", entries=(2, 5)),
    "deck": _Key("The referee's secret: the top cards, in order", _CARD),
    "seed": _Key("The referee's secret: the source of all chance", span=(0, _schema.MAX_SEED)),
    "streams": _Key("How much luck has been used", span=(0, _schema.MAX_STREAM_POSITION)),
    "cubes": _Key("Turns left this round", span=(0, 8)),
    "food": _Key("Counts by food; in a task, the food at hand", "Food", (0, _schema.MAX_FOOD)),
    "hand": _Key("Birds in hand", "Bird Unknown", (0, len(BIRDS))),
    "bonus": _Key("Bonus cards held", "BonusCard Unknown", (0, len(BONUS_CARDS))),
    "seen": _Key("Cards that everyone saw go here", "Bird"),
    "hidden": _Key("Cards that only their owner saw", "Bird"),
    "blind": _Key("Cards that nobody saw", "Bird"),
    "goal_points": _Key("By round scored", span=(0, _schema.MAX_GOAL_POINTS), entries=(0, 4)),
    **dict.fromkeys(HABITATS, _Key("A row of the mat, left to right", entries=(0, 5))),
    "hand_or_tucked": _Key("Cards seen entering this hand, before a hidden tuck", "Bird"),
    "tucked_cards": _Key("Tucked cards that can be named"),
    "spent": _Key("Pink birds used since this seat's last turn", "Bird"),
    "gave_up": _Key("In setup: what this seat has given up", f"Food {_CARD} Unknown"),
    "bird": _Key("The bird; in a task, the one whose power or price it is", "Bird"),
    "eggs": _Key("Eggs on the bird", span=(0, max(bird.egg_limit for bird in BIRDS.values()))),
    "cached": _Key("Food cached on the bird", span=(0, _schema.MAX_CACHED)),
    "tucked": _Key("Cards tucked under the bird", span=(0, len(BIRDS))),
    "setup": _Key("Whether the seats are still choosing what to keep"),
    "turn": _Key("The seat whose turn it is", span=_SEATS),
    "tasks": _Key("The next one first"),
    "discards_owed": _Key("Cards to discard at the end of this turn"),
    "took_rodent": _Key("Whether this turn's forest action has taken a rodent"),
    "do": _Key("The kind of task", "TaskName"),
    "seat": _Key("Whose task it is", span=_SEATS),
    "count": _Key("How many times it may still be done"),
    "habitat": _Key("The row", "Habitat"),
    "trigger": _Key("What the pink powers answer", "Trigger"),
    "done": _Key("Birds already dealt with", "Bird"),
    "seats": _Key("Seats yet to share, the next one first", span=_SEATS),
    "cards": _Key("The cards to choose among", f"{_CARD} Unknown"),
    "start": _Key("The position before the first move"),
    "moves": _Key("Every decision and chance token", entries=(0, _schema.MAX_RECORD_MOVES)),
}
_TABLE_KEYS = {"food": FOODS, "streams": STREAMS}
# What input cannot do without, whatever the stage of the game.
_NEEDED = ("players", "bird", "do", "start", "moves")
_COUNTABLE = ("hand", "bonus")
# On input, a bird may be just its name, and a seat that is not yet dealt to may be null.
_SHORT_FORMS = {_schema.PerchData: "string", _schema.PlayerData: "null"}


class Definitions:
    """Named schemas that refer to each other under ``base``."""

    def __init__(self, base: str) -> None:
        self._base = base
        self.by_name: dict[str, Schema] = {}

    def add(self, shape: type, is_input: bool) -> Schema:
        """Define a typed dictionary as it is accepted or as it is written. Return a reference."""
        name = shape.__name__.removesuffix("Data") + ("Input" if is_input else "")
        hints = get_type_hints(shape)
        required = [key for key in hints if _is_required(shape, key, is_input)]
        properties = {}
        for key, hint in hints.items():
            forms = [self._value(hint, key, is_input)]
            if is_input and key in _COUNTABLE:
                forms.append(self._value(int, key, is_input))
            if is_input and key not in required:
                forms.append({"type": "null"})
            properties[key] = {"description": _key(key).meaning, **_any_of(forms)}
        schema = {"type": "object", "properties": properties, "required": required}
        # Readers of output must allow new keys; so does the engine, in a record.
        if is_input and shape is not _schema.Record:
            schema["additionalProperties"] = False  # type: ignore[assignment]
        return self._define(name, schema)

    def _value(self, hint: Any, key: str, is_input: bool) -> Schema:
        about = _key(key)
        if is_typeddict(hint):
            table = self.add(hint, is_input)
            short = _SHORT_FORMS.get(hint) if is_input else None
            return _any_of([table, {"type": short}]) if short else table
        if get_origin(hint) is list:
            items = self._value(get_args(hint)[0], key, is_input)
            return {"type": "array", "items": items, **_bounds(about.entries, "minItems maxItems")}
        if get_origin(hint) is dict:
            count = self._value(int, key, is_input)
            if is_input:
                return {
                    "type": "object",
                    "additionalProperties": _any_of([count, {"type": "null"}]),
                }
            names = list(_TABLE_KEYS[key])
            return {"type": "object", "properties": dict.fromkeys(names, count), "required": names}
        if hint is int:
            return {"type": "integer", **_bounds(about.span, "minimum maximum")}
        if hint is bool:
            return {"type": "boolean"}
        if is_input or not about.words:  # names may be typed in many ways
            return {"type": "string"}
        kinds = about.words.split()
        return _any_of([self._define(kind, {"enum": list(_WORDS[kind])}) for kind in kinds])

    def _define(self, name: str, schema: Schema) -> Schema:
        self.by_name[name] = schema
        return {"$ref": self._base + name}


def json_schema(name: str) -> Schema:
    """One of ``SCHEMAS``, standing alone."""
    shape, is_input = SCHEMAS[name]
    definitions = Definitions("#/$defs/")
    root = definitions.add(shape, is_input)
    role = "reads" if is_input else "writes"
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A Wingspan {shape.__name__.lower()}, as Stockfinch {role} it",
        **root,
        "$defs": definitions.by_name,
    }


def publish(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in SCHEMAS:
        text = json.dumps(json_schema(name), indent=1) + "\n"
        (folder / f"{name}.json").write_text(text, encoding="utf-8", newline="\n")


def _key(key: str) -> _Key:
    return _KEYS.get(key, _Key(""))


def _is_required(shape: Any, key: str, is_input: bool) -> bool:
    return key in shape.__required_keys__ and (key in _NEEDED or not is_input)


def _any_of(forms: list[Schema]) -> Schema:
    return forms[0] if len(forms) == 1 else {"anyOf": forms}


def _bounds(span: tuple[int, int] | None, keywords: str) -> Schema:
    return dict(zip(keywords.split(), span, strict=True)) if span else {}


if __name__ == "__main__":
    publish(Path(sys.argv[1]))
