from libc.stdint cimport int16_t, int32_t, int64_t, uint64_t

from stockfinch.ext.internal cimport MAX_SEATS, State
from stockfinch.search.features._inputs cimport Inputs
from stockfinch.search.features._position_inputs cimport PositionInputs
from stockfinch.search.features._summary cimport Summary
from stockfinch.search.net._net cimport MAX_FEATURES, MAX_HIDDEN, MAX_WIDTH, Weights


cdef enum:
    CACHE_LINE = 64
    CACHE_BITS = 12


# The net applied to one seat, as it knows itself or as its rivals know it.
cdef struct Forecaster:
    int16_t features[MAX_FEATURES]  # these two, like the sums, wait for ``run_net``
    int32_t hidden[MAX_HIDDEN]
    float to_come
    float denial  # 0 unless it is the viewer
    int on_table  # points that are already certain
    int turns
    bint is_own
    bint has_more  # a seat knows its own score once the turns are over
    PositionInputs position
    uint64_t key  # the hash of its inputs
    # The first layer follows lazily: a third of all forecasts are found in the cache.
    Inputs summed
    uint64_t summed_key
    int16_t* sums


cdef struct CachedForecast:
    uint64_t key
    float to_come, denial


cdef struct Evaluator:
    const Weights* net
    int64_t evaluations
    Summary summary
    Forecaster forecasters[MAX_SEATS][2]  # by seat, and by whether it is the viewer
    CachedForecast cache[1 << CACHE_BITS]
    int16_t room_for_sums[MAX_SEATS * 2 * MAX_WIDTH + CACHE_LINE]  # so that they can be aligned


# A final score or margin that is not yet known.
cdef struct Estimate:
    float mean
    float variance


cdef void reset_evaluator(Evaluator* evaluator, const Weights* net) noexcept nogil
cdef Forecaster* forecast(
    Evaluator* evaluator, const State* state, int seat, bint is_own
) noexcept nogil
cdef void run_net(const Weights* net, Forecaster* forecaster) noexcept nogil
cdef Estimate estimate_margin(Evaluator* evaluator, const State* state, int seat) noexcept nogil
cdef Estimate estimate_score(
    Evaluator* evaluator, const State* state, int seat, bint is_own
) noexcept nogil
cdef float best_rival_score(Evaluator* evaluator, const State* state, int seat) noexcept nogil
cdef Estimate margin_among(const Estimate* scores, int players, int seat) noexcept nogil
cdef float win_chance(Estimate margin) noexcept nogil
cdef void forecast_categories(
    Evaluator* evaluator, const State* state, int seat, float* points
) noexcept nogil


cdef inline float expected_score(const Forecaster* forecaster) noexcept nogil:
    return forecaster.on_table + forecaster.to_come


cdef inline bint knows_own_cards(const State* state, int seat) noexcept nogil:
    return not (state.seats[seat].unknown_count[0] or state.seats[seat].unknown_count[1])
