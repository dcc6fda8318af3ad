"""A reading of the table, for the terminal and as JSON."""

from dataclasses import asdict
from typing import Any

from rich.console import Group

from stockfinch.cli._screen import columns, words
from stockfinch.coach.table import TableReading

_DIGITS = 6


def reading_view(reading: TableReading, *, lists_unseen: bool = False) -> Group:
    """A few lines; the names of the unseen cards only if they are asked for."""
    lines = [rival.text for rival in reading.rivals]
    lines += [*reading.hunt_texts, reading.reroll_text, reading.unseen_text]
    if lists_unseen:
        lines.append(f"Unseen birds: {', '.join(reading.unseen_birds) or 'none'}.")
        lines.append(f"Unseen bonus cards: {', '.join(reading.unseen_bonus_cards) or 'none'}.")
    rows = [[words(" "), words(line)] for line in lines]
    return Group(words("Reading the table", "heading"), columns(rows, gap=1))


def reading_json(reading: TableReading) -> dict[str, Any]:
    """Keys to add to a command's JSON."""
    return {
        "rivals": [
            {
                "seat": rival.seat,
                "bonus": {name: round(chance, _DIGITS) for name, chance in rival.bonus.items()},
                "bonus_points": round(rival.points, 2),
            }
            for rival in reading.rivals
        ],
        "hunts": [asdict(hunt) for hunt in reading.hunts],
        "reroll": dict(reading.reroll),
        "unseen": {
            "birds": list(reading.unseen_birds),
            "bonus_cards": list(reading.unseen_bonus_cards),
            "deck_size": reading.deck_size,
        },
    }
