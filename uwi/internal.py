"""What the other folders may use of this one. It is no part of the public API."""

from stockfinch.uwi._cards import card_facts
from stockfinch.uwi._options import PLAYS_EXPANSIONS, WANTS_MOVES, OptionValue, pick
from stockfinch.uwi.checks._conformance import CHECKS, Verdict, check_engine
from stockfinch.uwi.client._client import DEFAULT_TIMEOUT, Settings, check_plays
from stockfinch.uwi.client._handshake import GRACE_SECONDS
from stockfinch.uwi.client._stopwatch import Stopwatch

__all__ = [
    "CHECKS",
    "DEFAULT_TIMEOUT",
    "GRACE_SECONDS",
    "PLAYS_EXPANSIONS",
    "WANTS_MOVES",
    "OptionValue",
    "Settings",
    "Stopwatch",
    "Verdict",
    "card_facts",
    "check_engine",
    "check_plays",
    "pick",
]
