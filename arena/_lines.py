"""One line of ``games.jsonl``: a game record, and beside it all that the statistics need."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from stockfinch.arena._schedule import Pairing
from stockfinch.arena._settings import RULES_KEYS, Settings
from stockfinch.engine import HABITATS, Game, InputError
from stockfinch.engine.internal import BASE_VERSION, NEWEST_VERSION, Field

FAULTS = ("timeout", "crash", "illegal")
_POINTS = range(10**4)


@dataclass(frozen=True)
class Fault:
    """Why a seat forfeited."""

    seat: int
    ending: str
    cause: str
    last_lines: tuple[str, ...]


@dataclass(frozen=True)
class Result:
    """How a game ended. Lists go by seat; entrants count from 0, and all else from 1."""

    game: int
    entrants: Sequence[int]
    winners: Sequence[int]
    points: Sequence[Sequence[int]]  # in the order of the ruleset's categories
    cards: Sequence[Sequence[str]]  # the birds played and the bonus cards kept
    fault: Fault | None


def write_line(game: Game, pairing: Pairing, names: Sequence[str], fault: Fault | None) -> str:
    score, players = game.score(), game.position()["players"]
    seats = range(1, game.players + 1)
    line: dict[str, Any] = {
        "game": pairing.game,
        "deal": pairing.deal,
        "bots": names,
        "entrants": [entrant + 1 for entrant in pairing.entrants],
        "scores": [seat.total for seat in score.players],
        "winners": [seat for seat in seats if seat != fault.seat] if fault else score.winners,
        "ending": fault.ending if fault else "normal",
    }
    if fault:
        line["fault"] = {"seat": fault.seat, "cause": fault.cause, "last_lines": fault.last_lines}
    categories = game.ruleset.categories
    line["points"] = [{key: getattr(seat, key) for key in categories} for seat in score.players]
    line["birds"] = [
        [perch["bird"] for habitat in HABITATS for perch in player[habitat]]  # type: ignore[literal-required]
        for player in players
    ]
    line["bonus"] = [player["bonus"] for player in players]
    return json.dumps(line | dict(game.record()), separators=(",", ":"))


def read_result(line: Any, settings: Settings) -> Result:
    """Check a parsed line. A long run has many, so this is plain code and not ``Field``."""
    seats, ruleset = settings.seats, settings.ruleset
    birds, bonus_cards = ruleset.birds, ruleset.bonus_cards
    try:
        if line["version"] not in (BASE_VERSION, NEWEST_VERSION):
            Field(line["version"], "version", InputError).version(NEWEST_VERSION)
        start = line["start"]
        if {key: start[key] for key in RULES_KEYS if key in start} != ruleset.settings:
            raise InputError("was played by other rules than this tournament's")
        result = Result(
            game=line["game"],
            entrants=tuple(entrant - 1 for entrant in line["entrants"]),
            winners=line["winners"],
            points=[[seat[key] for key in ruleset.categories] for seat in line["points"]],
            cards=[[*own, *bonus] for own, bonus in zip(line["birds"], line["bonus"], strict=True)],
            fault=None if line["ending"] == "normal" else _read_fault(line),
        )
        checks = {
            "game": type(result.game) is int and result.game >= 1,
            "winners": _are_seats(result.winners, seats),
            "points": len(result.points) == seats
            and all(type(n) is int and n in _POINTS for seat in result.points for n in seat),
            "scores": line["scores"] == [sum(seat) for seat in result.points],
            "birds": len(result.cards) == seats
            and all(name in birds or name in bonus_cards for own in result.cards for name in own),
            "fault": not result.fault or _are_seats([result.fault.seat], seats),
            "ending": not result.fault or result.fault.ending in FAULTS,
        }
    except InputError:
        raise
    except KeyError as error:
        raise InputError(f"is not a tournament game: it has no {error}") from None
    except (TypeError, ValueError):
        raise InputError("is not a tournament game") from None
    for key, holds in checks.items():
        if not holds:
            raise InputError(f"{key}: does not fit the rest of the game")
    return result


def _read_fault(line: Any) -> Fault:
    fault = line["fault"]
    last_lines = tuple(map(str, fault["last_lines"]))
    return Fault(fault["seat"], line["ending"], str(fault["cause"]), last_lines)


def _are_seats(numbers: Sequence[Any], seats: int) -> bool:
    in_range = all(type(number) is int and 1 <= number <= seats for number in numbers)
    return in_range and 0 < len(numbers) == len(set(numbers))
