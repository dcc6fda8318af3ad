"""Start positions: read from a file, and then kept among a tournament's settings."""

import dataclasses
import json
import re
from collections.abc import Mapping
from typing import Any

from stockfinch.engine import Game, InputError
from stockfinch.engine.internal import Field, decode_text, expand_home, parse_document, read_content

MAX_STARTS = 500
_MAX_STORED_BYTES = 900_000  # they must fit in tournament.json, beside the other settings
_MOST_POINTS = 1000  # a line of games.jsonl has room for ten times as many
_JSON_LINES = re.compile(r"\s*\{.*\}\s*^\s*\{", re.MULTILINE)
_JSON_LIST = re.compile(r"\s*\[\s*[{\]]")


@dataclasses.dataclass(frozen=True)
class Start:
    """A position, and where it was given."""

    game: Game
    place: Field

    @property
    def settings(self) -> dict[str, Any]:
        """Those of a tournament that a position decides."""
        position = self.game.position()
        return {
            "seats": self.game.players,
            **dataclasses.asdict(self.game.ruleset),
            "goals": position["goal_side"],
            "exclude": tuple(sorted(position["excluded"])),
        }


def read_starts(field: Field) -> list[Start]:
    """From the name of a file, or from a list of positions and records."""
    if not field.given:
        return []
    if isinstance(field.value, str):
        field = Field(field.value, field.value, InputError)
        places = _places_in_file(field)
    else:
        places = field.items(MAX_STARTS)
    if not places:
        field.refuse("has no positions")
    starts = [Start(_read_game(place), place) for place in places]
    if len(compact([position_of(start) for start in starts])) > _MAX_STORED_BYTES:
        field.refuse(f"the positions take more than {_MAX_STORED_BYTES // 1000} kB; use fewer")
    return starts


def position_of(start: Start) -> dict[str, Any]:
    """Without its luck, which would make every game from it the same one."""
    position = start.game.position().items()
    return {key: value for key, value in position if key not in ("seed", "streams")}


def compact(document: object) -> str:
    return json.dumps(document, separators=(",", ":"))


def _places_in_file(file: Field) -> list[Field]:
    try:
        text = decode_text(read_content(expand_home(file.path)))
        if _JSON_LINES.match(text):
            return _lines(text, file.path)
        document = parse_document(f'{{"starts":{text}}}' if _JSON_LIST.match(text) else text)
    except InputError as error:
        file.refuse(str(error))
    if "starts" in document:
        return Field(document["starts"], f"{file.path}: starts", InputError).items(MAX_STARTS)
    return [dataclasses.replace(file, value=document)]


def _lines(text: str, path: str) -> list[Field]:
    lines = {number: line for number, line in enumerate(text.split("\n"), start=1) if line.strip()}
    if len(lines) > MAX_STARTS:
        raise InputError(f"has {len(lines)} positions; the most is {MAX_STARTS}")
    places = []
    for number, line in lines.items():
        try:
            places.append(Field(parse_document(line), f"{path}: line {number}", InputError))
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
    return places


def _read_game(place: Field) -> Game:
    if not isinstance(place.value, Mapping):
        place.refuse("expected a position or a record")
    try:
        game = Game.from_document(place.value)
        world = game.sample_world(0)
    except InputError as error:
        faults = (f"{place.path}: {fault}" for fault in str(error).splitlines())
        raise InputError("\n".join(faults)) from None
    if world.is_over:
        place.refuse("the game is over, so there is nothing to play")
    if any((seat.total or 0) > _MOST_POINTS for seat in world.score().players):
        place.refuse(f"a seat has more than {_MOST_POINTS} points")
    return game
