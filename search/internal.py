"""What the other folders may use of this one. It is no part of the public API."""

from stockfinch.search._advice import NOISE_ERRORS, Advice, Row, advise
from stockfinch.search._bench import run_bench
from stockfinch.search._ismcts import ismcts
from stockfinch.search._searcher import MAX_HASH_MB, MAX_THREADS, prepare
from stockfinch.search._setups import deciding_view, lacks_first_player, missing_parts
from stockfinch.search._turns import before_news, stretches
from stockfinch.search._types import MAX_NODES, MAX_SECONDS
from stockfinch.search.beliefs._models import bonus_scores
from stockfinch.search.features._blocks import AXES, BASE_BLOCKS, BLOCKS, INPUT_COUNT, axis_lengths
from stockfinch.search.net._net import SIZES, UNITS, Net
from stockfinch.search.net._net_file import (
    encode_net,
    load_net,
    notes_of,
    shipped_net,
)
from stockfinch.search.review._retry import Verdict, judge_retry
from stockfinch.search.review._types import FAULTS, GRADES, Luck, SeatReview, WinChances
from stockfinch.search.tree._candidates import FOOD_VARIANT_PENALTY
from stockfinch.search.tree._clock import seconds_for
from stockfinch.search.tree._decision import OPENINGS_A_LEVEL_SEES
from stockfinch.search.tree._findings import Sampling
from stockfinch.search.tree._levels import JUDGED_TASKS, LEVELS, MAX_LEVEL
from stockfinch.search.tree._root import root_of

__all__ = [
    "AXES",
    "BASE_BLOCKS",
    "BLOCKS",
    "FAULTS",
    "FOOD_VARIANT_PENALTY",
    "GRADES",
    "INPUT_COUNT",
    "JUDGED_TASKS",
    "LEVELS",
    "MAX_HASH_MB",
    "MAX_LEVEL",
    "MAX_NODES",
    "MAX_SECONDS",
    "MAX_THREADS",
    "NOISE_ERRORS",
    "OPENINGS_A_LEVEL_SEES",
    "SIZES",
    "UNITS",
    "Advice",
    "Luck",
    "Net",
    "Row",
    "Sampling",
    "SeatReview",
    "Verdict",
    "WinChances",
    "advise",
    "axis_lengths",
    "before_news",
    "bonus_scores",
    "deciding_view",
    "encode_net",
    "ismcts",
    "judge_retry",
    "lacks_first_player",
    "load_net",
    "missing_parts",
    "notes_of",
    "prepare",
    "root_of",
    "run_bench",
    "seconds_for",
    "shipped_net",
    "stretches",
]
