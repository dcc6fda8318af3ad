from libc.stdint cimport int16_t, int32_t, int64_t, uint16_t, uint32_t, uint64_t

from stockfinch.ext._bits cimport CardSet
from stockfinch.ext._state cimport FOODS, MAX_SEATS, State
from stockfinch.search._inputs cimport Inputs
from stockfinch.search._means cimport Means
from stockfinch.search._net cimport FEATURES, HIDDEN, WIDTH, Weights
from stockfinch.search._summary cimport Summary
from stockfinch.search._table_inputs cimport Pending


cdef enum:
    CACHE_LINE = 64


# All that the hand's inputs depend on.
cdef struct HandKey:
    CardSet known
    uint32_t mat_version  # of the birds, and of the eggs too if a bonus card counts them
    uint16_t food[FOODS]
    uint16_t counts
    uint16_t round, eggs


# The net applied to one seat, as it knows itself or as its rivals know it. It remembers the last
# position it saw, and redoes only the inputs that the next one changes.
cdef struct Forecaster:
    int16_t* sums
    int16_t features[FEATURES]
    int32_t hidden[HIDDEN]
    float to_come
    int on_table  # points that are already certain
    int turns
    uint32_t birds_version, mat_version, goals_version, cubes
    uint64_t tray_key
    HandKey hand_key
    Pending pending
    Means means
    Inputs inputs


cdef struct Evaluator:
    const Weights* net
    int64_t evaluations
    Summary summary
    Forecaster forecasters[MAX_SEATS][2]  # by seat, and by whether it is the viewer
    int16_t room_for_sums[MAX_SEATS * 2 * WIDTH + CACHE_LINE]  # so that they can be aligned


# A final score or margin that is not yet known.
cdef struct Estimate:
    float mean
    float variance


cdef void reset_evaluator(Evaluator* evaluator, const Weights* net) noexcept nogil
cdef Forecaster* forecast(
    Evaluator* evaluator, const State* state, int seat, bint is_own
) noexcept nogil
cdef Estimate estimate_margin(Evaluator* evaluator, const State* state, int seat) noexcept nogil
cdef Estimate estimate_score(
    Evaluator* evaluator, const State* state, int seat, bint is_own
) noexcept nogil
cdef Estimate margin_among(const Estimate* scores, int players, int seat) noexcept nogil
cdef void set_inputs(
    Forecaster* self, const Summary* summary, const State* state, int seat, bint is_own
) noexcept nogil
cdef float win_chance(Estimate margin) noexcept nogil
cdef void forecast_categories(
    const Evaluator* evaluator, const State* state, int seat, float* points
) noexcept nogil


cdef inline float expected_score(const Forecaster* forecaster) noexcept nogil:
    return forecaster.on_table + forecaster.to_come


cdef inline bint knows_own_cards(const State* state, int seat) noexcept nogil:
    return not (state.seats[seat].unknown_count[0] or state.seats[seat].unknown_count[1])
