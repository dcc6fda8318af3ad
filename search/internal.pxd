# What the Cython of the other folders may use of this one. It is no part of the public API.

from stockfinch.search.features._inputs cimport AT_CLOCK, INPUT_SLOTS, NO_INPUT
from stockfinch.search.features._starts cimport CLOCK, INPUTS
from stockfinch.search.net._evaluator cimport (
    Estimate, Evaluator, Forecaster, best_rival_score, estimate_margin, expected_score, forecast,
    reset_evaluator, run_net, win_chance,
)
from stockfinch.search.net._net cimport (
    FEATURE_ONE, HIDDEN_CEILING, POINTS_PER_UNIT, STAGES, SUM_ONE, TABLE_SIZES, TURNS, Net, Weights,
    predict, predict_category, stage_of,
)
from stockfinch.search.tree._openings cimport (
    MAX_OPENINGS, Opening, after_opening, greedy_opening, list_openings,
)
from stockfinch.search.tree._policy cimport after_move, distinct_moves, greedy_move, move_value
from stockfinch.search.tree._rollout cimport MARGIN, Outcome, roll_out
