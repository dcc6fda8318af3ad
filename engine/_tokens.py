"""Move tokens: the text of the core's move numbers, and the reading of typed ones."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stockfinch.engine import _names
from stockfinch.engine._errors import InvalidMoveError, UnknownNameError
from stockfinch.engine._names import quote, slug
from stockfinch.engine._tables import CARD_NAMES
from stockfinch.engine._terms import FACES, FOODS, GOALS, HABITATS, UNKNOWN

_LONGEST_TOKEN = 200

# By move kind, in the order that ext/_move.pxd numbers them.
_FORMS = (
    *("skip", "use", "{habitat}", "play:{card}:{habitat}", "pay:{tally}", "pay:egg:{card}"),
    *("die:{food}", "die:invertebrate/seed:{food}", "reroll", "gain:{food}", "cache:{food}"),
    *("egg:{card}", "draw:deck", "draw:{card}", "tuck:{card}", "tuck:deck", "discard:{card}"),
    *("start:{seat}", "move:{habitat}", "repeat:{card}", "pick:{card}", "keep:?"),
    *("deal:{card}", "roll:{tally}", "goal:{goal}", "reveal:{card}"),
)


@dataclass(frozen=True)
class Move:
    """A token taken apart.

    ``kind`` is the token's first word, or ``action`` for a habitat, or ``pay-egg``.
    ``card`` is a printed name, or ``?``; it is None for ``draw:deck`` and ``tuck:deck``.
    """

    token: str
    kind: str
    card: str | None = None
    habitat: str | None = None
    foods: tuple[str, ...] = ()  # paid, gained or cached
    faces: tuple[str, ...] = ()  # taken or rolled
    seat: int | None = None
    goal: str | None = None


@functools.cache
def token_of(move: int) -> str:
    form, detail = _FORMS[move & 255], move >> 24
    if "{tally}" in form:
        counts = ((face, move >> 8 + 4 * index & 15) for index, face in enumerate(FACES))
        return form.format(tally="+".join(face for face, count in counts for _ in range(count)))
    return form.format(
        card=slug(CARD_NAMES[move >> 8 & 65535]),
        habitat=HABITATS[detail % len(HABITATS)],
        food=FOODS[detail % len(FOODS)],
        goal=GOALS[detail],
        seat=detail + 1,
    )


def number_of(form: str, card: int = 0) -> int:
    """The core's number for a move that holds at most a card, such as ``deal:{card}``."""
    return _FORMS.index(form) | card << 8


def parse_move(token: str) -> Move:
    """Read a token in any letter case, and with the table's words for food."""
    if not isinstance(token, str) or len(token) > _LONGEST_TOKEN:
        raise InvalidMoveError(f"{quote(token)} is not a move")
    try:
        return _parse(token.strip().lower())
    except UnknownNameError as error:
        raise InvalidMoveError(f"{quote(token)} is not a move: {error}") from None


@functools.lru_cache(maxsize=4096)
def _parse(token: str) -> Move:
    match token.split(":"):
        case ["skip" | "use" | "reroll" as kind] | ["keep" as kind, "?"]:
            return Move(token, kind)
        case ["draw" | "tuck" as kind, "deck"]:
            return Move(token, kind)
        case [habitat] if habitat in HABITATS:
            return Move(token, "action", habitat=habitat)
        case ["play", bird, row]:
            card, habitat = _names.bird_name(bird), _names.habitat_name(row)
            return Move(f"play:{slug(card)}:{habitat}", "play", card, habitat)
        case ["pay", "egg", bird]:
            card = _names.bird_name(bird)
            return Move(f"pay:egg:{slug(card)}", "pay-egg", card)
        case ["pay" | "gain" | "cache" as kind, words]:
            foods = _in_order(words, _names.food_name, FOODS)
            return Move(f"{kind}:{'+'.join(foods)}", kind, foods=foods)
        case ["die", word]:
            food = _names.food_name(word)
            return Move(f"die:{food}", "die", foods=(food,), faces=(food,))
        case ["die", face_word, word]:
            face, food = _names.face_name(face_word), _names.food_name(word)
            return Move(f"die:{face}:{food}", "die", foods=(food,), faces=(face,))
        case ["roll", words]:
            faces = _in_order(words, _names.face_name, FACES)
            return Move(f"roll:{'+'.join(faces)}", "roll", faces=faces)
        case ["tuck" | "deal" | "discard" as kind, "?"]:
            return Move(token, kind, UNKNOWN)
        case ["egg" | "draw" | "tuck" | "repeat" | "pick" as kind, bird]:
            card = _names.bird_name(bird)
            return Move(f"{kind}:{slug(card)}", kind, card)
        case ["discard" | "deal" | "reveal" as kind, name]:
            card = _names.card_name(name)
            return Move(f"{kind}:{slug(card)}", kind, card)
        case ["start", "1" | "2" | "3" | "4" | "5" as seat]:
            return Move(token, "start", seat=int(seat))
        case ["move", row]:
            habitat = _names.habitat_name(row)
            return Move(f"move:{habitat}", "move", habitat=habitat)
        case ["goal", name]:
            goal = _names.goal_name(name)
            return Move(f"goal:{goal}", "goal", goal=goal)
    raise InvalidMoveError(f"{quote(token)} is not a move")


def _in_order(words: str, read: Callable[[str], str], order: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(map(read, words.split("+")), key=order.index))
