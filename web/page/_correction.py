"""An edited table: what follows from it, and how it differs from the game that it corrects."""

import copy
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from stockfinch.engine import HABITATS, Game, InputError, goal_text
from stockfinch.engine.internal import UNKNOWN, joined, numbered
from stockfinch.web.page._scene import Json, without_secrets
from stockfinch.web.page._session import Session

_PILES = {"discard": "Discard pile", "bonus_discard": "Bonus discards", "tray": "Tray"}
_COUNTS = {"eggs": "eggs", "cached": "cached food", "tucked": "tucked cards"}


def worked_out(position: Json) -> Game:
    """The game at an edited position. Goal points that are null are scored from the mats."""
    position = copy.deepcopy(position)
    blanks = [
        (seat, points, index)
        for seat, points in enumerate(_goal_points(position))
        for index, given in enumerate(points)
        if given is None
    ]
    for _, points, index in blanks:
        points[index] = 0
    unscored = Game.from_position(position)
    for seat, points, index in blanks:
        points[index] = unscored.goal_standings(index + 1)[seat].points
    return Game.from_position(position) if blanks else unscored


def corrected(session: Session, position: Json) -> Game:
    """The game that a real table goes on with."""
    if session.mode != "table":
        raise InputError("only a game at a real table can be corrected")
    game = worked_out(without_secrets(position))
    if game.players != len(session.seats):
        raise InputError(f"this game has {len(session.seats)} seats, not {game.players}")
    if game.ruleset != session.game.ruleset:
        raise InputError("a correction cannot change the game's expansions, nectar or mat")
    if game.in_setup or game.is_over:
        return game
    shown, before = game.position(), session.game.position()
    # A search would forget a rival's card that is named but not marked as seen.
    for seat, player in zip(session.seats, shown["players"], strict=True):
        if seat.role == "opponent":
            unsure = (UNKNOWN, *player.get("hand_or_tucked", ()))
            player["seen"] = [card for card in player["hand"] if card not in unsure]
    # No tray outlasts its round, so one that was left as it was is asked for afresh.
    if game.round > session.game.round and shown["tray"] == before["tray"]:
        shown["discard"] += filter(None, shown["tray"])
        shown["tray"] = []
    if game.task and game.task.name == "action":
        tasks = [{"do": "deal-tray"}, {"do": "action"}]  # a full tray asks nothing
        return Game.from_position({**shown, "pending": {"tasks": tasks}})
    return Game.from_position(shown)


def changes(before: Game, after: Game, names: Sequence[str]) -> list[str]:
    """A line for each thing that differs: the turn first, then each seat, then what is shared."""
    old: Mapping[str, Any] = before.position()
    new: Mapping[str, Any] = after.position()
    lines = [*_differences(_turn(before, names), _turn(after, names))]
    for name, was, now in zip(names, old["players"], new["players"], strict=True):
        lines += [f"{name}, {line}" for line in _seat_changes(was, now)]
    lines += _differences(_commons(old), _commons(new))
    for key, label in _PILES.items():
        lines += _pile_changes(label, old[key], new[key])
    if _is_reordered(old["tray"], new["tray"]) and not after.ruleset.is_base:
        lines.append(f"Tray: in the order {joined(card or 'a gap' for card in new['tray'])}")
    if after.task != before.task and after.task and after.task.name == "deal-tray":
        lines.append("The tray's new cards are asked for next.")
    return lines


def _goal_points(position: Json) -> list[list[Any]]:
    """Each seat's list. What has the wrong shape is left for the engine to refuse."""
    players = position.get("players")
    seats = players if isinstance(players, list) else []
    lists = (seat.get("goal_points") if isinstance(seat, dict) else None for seat in seats)
    return [points if isinstance(points, list) else [] for points in lists]


def _turn(game: Game, names: Sequence[str]) -> dict[str, str]:
    position = game.position()
    players = position["players"]
    steps = [task["do"] for task in position.get("pending", {}).get("tasks", ())]
    if game.in_setup:
        turn = "setup"
    elif game.task is None or game.task.name == "reveal":
        turn = "the game is over"
    elif "end-round" in steps:
        turn = f"{names[game.turn - 1]}, at the round's end"
    else:
        is_begun = "pending" in position and "action" not in steps
        turn = names[game.turn - 1] + ", in mid-turn" * is_begun
    facts = {
        "Round": str(game.round),
        "Opened the round": names[position["first_player"] - 1],
        "To move": turn,
        "Cubes": " / ".join(str(player["cubes"]) for player in players),
    }
    for index, scored in enumerate(zip(*(own["goal_points"] for own in players), strict=True)):
        facts[f"Round {index + 1} goal points"] = " / ".join(map(str, scored))
    return facts


def _commons(position: Mapping[str, Any]) -> dict[str, str]:
    goals = {f"Round {n} goal": goal_text(goal) for n, goal in enumerate(position["goals"], 1)}
    return goals | {"Goal board": position["goal_side"], "Feeder": ", ".join(position["feeder"])}


def _seat_changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[str]:
    for habitat in HABITATS:
        was, now = ([perch["bird"] for perch in player[habitat]] for player in (old, new))
        if _is_reordered(was, now):
            yield f"{habitat}: in the order {joined(now)}"
        yield from _pile_changes(habitat, was, now)
    counts = _on_birds(new)
    before = dict.fromkeys(counts, 0) | {k: n for k, n in _on_birds(old).items() if k in counts}
    yield from _trait_changes(old, new)
    yield from _differences(before | old["food"], counts | new["food"])
    yield from _differences(_by_row(old), _by_row(new))
    yield from _pile_changes("hand", old["hand"], new["hand"])
    yield from _pile_changes("bonus cards", old["bonus"], new["bonus"])
    yield from _pile_changes("powers used", old.get("spent", []), new.get("spent", []))


def _on_birds(player: Mapping[str, Any]) -> dict[str, int]:
    return {
        f"{noun} on {perch['bird']}": perch[key]
        for habitat in HABITATS
        for perch in player[habitat]
        for key, noun in _COUNTS.items()
    }


def _trait_changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[str]:
    before = {perch["bird"]: perch for habitat in HABITATS for perch in old[habitat]}
    for perch in (perch for habitat in HABITATS for perch in new[habitat]):
        yield from _differences(_traits(before.get(perch["bird"], {})), _traits(perch))


def _traits(perch: Mapping[str, Any]) -> dict[str, str]:
    """What only the expansions put on a bird."""
    if not perch:
        return {}
    bird, foods = perch["bird"], perch.get("cached_food", {})
    traits = {
        f"kinds of food on {bird}": joined(numbered(n, food) for food, n in foods.items()),
        f"{bird} lies sideways": "yes" * perch.get("sideways", False),
        f"bonus card that {bird} copies": perch.get("copied_bonus", ""),
    }
    return {label: value for label, value in traits.items() if value}


def _by_row(player: Mapping[str, Any]) -> dict[str, int]:
    spent, cubes = (player.get(key, {}).items() for key in ("spent_nectar", "actions"))
    nectar = {f"nectar spent in the {habitat}": count for habitat, count in spent}
    return nectar | {f"cubes on {action}": count for action, count in cubes}


def _is_reordered(old: list[str], new: list[str]) -> bool:
    return old != new and sorted(filter(None, old)) == sorted(filter(None, new))


def _differences(old: Mapping[str, object], new: Mapping[str, object]) -> Iterator[str]:
    for label in {**old, **new}:
        was, now = old.get(label, ""), new.get(label, "")
        if was != now:
            yield f"{label}: {str(was) or 'none'} → {str(now) or 'none'}"


def _pile_changes(label: str, old: list[str], new: list[str]) -> Iterator[str]:
    was, now = Counter(filter(None, old)), Counter(filter(None, new))
    parts = [
        f"{sign} {count} unseen" if card == UNKNOWN else f"{sign} {card}"
        for sign, cards in (("+", now - was), ("\u2212", was - now))
        for card, count in cards.items()
    ]
    if parts:
        yield f"{label}: {', '.join(parts)}"
