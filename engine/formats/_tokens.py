"""Move tokens: the text of the core's move numbers, and the reading of typed ones."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from stockfinch.engine._codes import MOVE_KIND
from stockfinch.engine._errors import InvalidMoveError, UnknownNameError
from stockfinch.engine._terms import ALL_FACES, ALL_FOODS, HABITATS, NESTS, PAYABLE, UNKNOWN
from stockfinch.engine._vocabulary import quote, slug
from stockfinch.engine.cards._names import Names, habitat_name, names_in, nest_name
from stockfinch.engine.cards._ruleset import Ruleset
from stockfinch.engine.cards._tables import CARD_NAMES, CARD_NUMBERS, GOAL_NAMES

_LONGEST_TOKEN = 200

# The forms of each kind of move. A part in capitals is a name, which with "?" may be unknown.
# PERCH is a bird on the mat that the move is about, and TARGET one that a card or food goes to.
_FORMS = {
    "skip": "skip",
    "use": "use",
    "action": "ROW",
    "play": "play:BIRD:ROW",
    "cover": "cover:BIRD:TARGET",
    "replace": "replace:BIRD:TARGET",
    "waive-egg": "waive:egg",
    "waive-food": "waive:FOOD",
    "pay-egg": "pay:egg:PERCH",
    "pay-cache": "pay:cache:PERCH",
    "pay-food": "pay:FOODS",
    "take-die": "die:FOOD die:FACE:FOOD",
    "remove-die": "remove:FACE",
    "reroll": "reroll",
    "reset-feeder": "reset:feeder",
    "reset-tray": "reset:tray",
    "refill-tray": "refill:tray",
    "gain": "gain:FOOD",
    "cache": "cache:THING cache:THING:TARGET",
    "uncache": "uncache:FOOD",
    "lay-egg": "egg:PERCH",
    "draw-deck": "draw:deck",
    "draw-tray": "draw:BIRD",
    "tuck-deck": "tuck:deck tuck:deck:TARGET",
    "tuck-hand": "tuck:BIRD? tuck:BIRD?:TARGET",
    "tuck-tray": "tuck:BIRD",
    "discard": "discard:CARD?",
    "give-food": "give:THING:SEAT",
    "give-card": "give:BIRD?:SEAT",
    "steal": "steal:THING:SEAT",
    "start-with": "start:SEAT",
    "choose-seat": "seat:SEAT",
    "choose-row": "row:ROW",
    "choose-group": "group:PERCH:NEST",
    "move-bird": "move:ROW",
    "repeat": "repeat:PERCH",
    "use-bird": "use:PERCH",
    "copy": "copy:CARD",
    "show": "show:CARD",
    "pick": "pick:CARD",
    "keep-secretly": "keep:?",
    "deal": "deal:CARD?",
    "roll": "roll:FACES",
    "goal": "goal:GOAL",
    "reveal": "reveal:CARD?",
}
_FORMS_BY_NUMBER = {MOVE_KIND[kind]: forms.split() for kind, forms in _FORMS.items()}
_ALL_FORMS = [form.split(":") for forms in _FORMS.values() for form in forms.split()]


@dataclass(frozen=True)
class Move:
    """A token taken apart.

    ``kind`` is the token's first word, ``action`` for a habitat, ``pay-egg`` or ``pay-cache``.
    ``card`` is a printed name, or ``?``; it is None for ``draw:deck`` and ``tuck:deck``.
    """

    token: str
    kind: str
    card: str | None = None
    habitat: str | None = None
    foods: tuple[str, ...] = ()  # paid, gained, cached, given or waived
    faces: tuple[str, ...] = ()  # taken or rolled
    seat: int | None = None
    goal: str | None = None
    target: str | None = None  # the bird on the mat that a card or a food goes to, or onto
    nest: str | None = None


@functools.cache
def token_of(move: int) -> str:
    card, detail, extra = move >> 8 & 65535, move >> 24 & 255, move >> 32
    forms = _FORMS_BY_NUMBER[move & 255]
    is_long = extra or (move & 255 == MOVE_KIND["take-die"] and ALL_FACES[card] not in ALL_FOODS)
    names: dict[str, Callable[[], object]] = {
        "BIRD": lambda: slug(CARD_NAMES[card]),
        "CARD": lambda: slug(CARD_NAMES[card]),
        "PERCH": lambda: slug(CARD_NAMES[extra - 1]),
        "TARGET": lambda: slug(CARD_NAMES[extra - 1]),
        "ROW": lambda: HABITATS[detail],
        "FOOD": lambda: ALL_FOODS[detail],
        "THING": lambda: ALL_FOODS[card],
        "FACE": lambda: ALL_FACES[card],
        "NEST": lambda: NESTS[card],
        "SEAT": lambda: detail + 1,
        "GOAL": lambda: GOAL_NAMES[detail],
        "FOODS": lambda: "+".join(tallied_names(extra, PAYABLE)),
        "FACES": lambda: "+".join(tallied_names(extra, ALL_FACES)),
    }
    parts = forms[-1 if is_long else 0].split(":")
    return ":".join(str(names[part.rstrip("?")]()) if part.isupper() else part for part in parts)


def tallied_names(tally: int, names: Sequence[str]) -> list[str]:
    """The core's tally, as each name so many times."""
    return [name for index, name in enumerate(names) for _ in range(tally >> 4 * index & 15)]


def card_move(kind: str, card: str) -> int:
    """The core's number for a move that holds only a card."""
    return MOVE_KIND[kind] | CARD_NUMBERS[card] << 8


def unseen_variant(move: int) -> int | None:
    """The same move with its card unnamed, if it is one that rivals do not see."""
    is_secret = move & 255 in (MOVE_KIND["tuck-hand"], MOVE_KIND["give-card"])
    return move & ~(65535 << 8) | CARD_NUMBERS[UNKNOWN] << 8 if is_secret else None


def parse_move(token: str) -> Move:
    """Read a token of any ruleset, in any letter case, and with the table's words for food."""
    return parse_move_in(None, token)


def parse_move_in(ruleset: Ruleset | None, token: str) -> Move:
    if not isinstance(token, str) or len(token) > _LONGEST_TOKEN:
        raise InvalidMoveError(f"{quote(token)} is not a move")
    try:
        return _parse(ruleset, token.strip().lower())
    except UnknownNameError as error:
        raise InvalidMoveError(f"{quote(token)} is not a move: {error}") from None


@functools.lru_cache(maxsize=8192)
def _parse(ruleset: Ruleset | None, token: str) -> Move:
    words, fault = token.split(":"), None
    for form in _ALL_FORMS:
        if len(form) != len(words) or (form == ["ROW"] and token not in HABITATS):
            continue
        if all(part.isupper() or part == word for part, word in zip(form, words, strict=True)):
            try:
                return _read(form, words, names_in(ruleset))
            except UnknownNameError as error:
                fault = error
    raise fault or InvalidMoveError(f"{quote(token)} is not a move")


def _read(form: list[str], words: list[str], names: Names) -> Move:
    fields: dict[str, Any] = {}
    spelled = []
    for part, word in zip(form, words, strict=True):
        if part.isupper():
            field, value = _read_part(part, word, names)
            fields[field] = value
            word = "+".join(value) if isinstance(value, tuple) else slug(str(value))
        spelled.append(word)
    if form[0] == "die":
        fields.setdefault("faces", fields["foods"])
    kind = "action" if form == ["ROW"] else "-".join(form[:2]) if form[2:] == ["PERCH"] else form[0]
    return Move(":".join(spelled), kind, **fields)


def _read_part(part: str, word: str, names: Names) -> tuple[str, object]:
    """The field of ``Move`` that a part of a token fills, and its value."""
    match part:
        case "BIRD?" | "CARD?" if word == UNKNOWN:
            return "card", UNKNOWN
        case "BIRD" | "BIRD?" | "PERCH":
            return "card", names.bird(word)
        case "CARD" | "CARD?":
            return "card", names.card(word)
        case "TARGET":
            return "target", names.bird(word)
        case "ROW":
            return "habitat", habitat_name(word)
        case "FOOD" | "THING":
            return "foods", (names.food(word),)
        case "FOODS":
            return "foods", tuple(sorted(map(names.payable, word.split("+")), key=PAYABLE.index))
        case "FACE" | "FACES":
            faces = word.split("+") if part == "FACES" else [word]
            return "faces", tuple(sorted(map(names.face, faces), key=ALL_FACES.index))
        case "NEST":
            return "nest", nest_name(word)
        case "GOAL":
            return "goal", names.goal(word)
    if word not in ("1", "2", "3", "4", "5"):
        raise UnknownNameError(f"expected a seat from 1 to 5, not {quote(word)}")
    return "seat", int(word)
