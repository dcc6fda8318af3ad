"""What each version of the environments has room for. Trained policies depend on all of it."""

from typing import NamedTuple

from stockfinch.engine.internal import TASK_NAMES


class Version(NamedTuple):
    """The catalogue only grows at its ends, so a version's cards are the first so many."""

    name: str
    birds: int
    bonus_cards: int
    tasks: tuple[str, ...]
    legal_width: int  # of ``Batch.legal``
    spare_cards: int = 0  # unused entries between the birds and the bonus cards
    has_expansions: bool = False


V0 = Version("wingspan_v0", 180, 26, TASK_NAMES[:35], legal_width=576, spare_cards=8)
V1 = Version(
    "wingspan_v1",
    446,
    47,
    # The core numbers the first of its tasks for good, and the rest by the alphabet.
    (
        *TASK_NAMES[:63],
        *("bonus", "count-twice", "cover", "discard-tucked", "later", "lay-out", "look"),
        *("pay-cache", "pay-cards", "refill-tray", "remove-die", "replace", "salvage"),
        *("score-bonus", "spendable", "thin-tray", "uncache", "use"),
    ),
    legal_width=2560,
    has_expansions=True,
)
