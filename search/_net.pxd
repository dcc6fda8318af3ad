from libc.stdint cimport int16_t, int32_t, uint16_t

from stockfinch.ext._scoring cimport CATEGORIES
from stockfinch.search._inputs cimport INPUTS, TURNS


cdef extern from "_kernels.h" nogil:
    enum:
        WIDTH "SF_WIDTH"
        FEATURES "SF_FEATURES"
        HIDDEN "SF_HIDDEN"
        CEILING "SF_CEILING"

    ctypedef struct Kernel "sf_kernel":
        const char* name
        void (*update)(
            int16_t* sums, const int16_t* rows, const uint16_t* added, const uint16_t* removed,
            int count
        ) noexcept nogil
        int32_t (*forward)(
            const int16_t* sums, const int16_t* weights, const int16_t* direct, int16_t* features,
            int32_t* hidden
        ) noexcept nogil

    int32_t dot "sf_dot"(const int16_t* features, const int16_t* weights)
    int usable_kernels "sf_usable_kernels"(Kernel* kernels)


cdef enum:
    STAGES = 5
    TABLE_SIZES = 4  # 2 to 5 players
    # Fixed-point units: of a sum; of a feature or hidden unit; and of the weights applied to those.
    SUM_ONE = 128
    FEATURE_ONE = 2048
    WEIGHT_ONE = 4096
    WEIGHT_BITS = 12
    HIDDEN_CEILING = 32767
    POINTS_PER_UNIT = 4


# A net predicts the points that one seat has yet to score.
cdef struct Weights:
    int16_t rows[INPUTS * WIDTH]
    int16_t hidden[STAGES][FEATURES * HIDDEN]
    int16_t direct[TURNS][FEATURES]  # from the features straight to the output
    int16_t categories[STAGES][CATEGORIES * FEATURES]
    int16_t output[TURNS][HIDDEN]
    int32_t hidden_bias[STAGES][HIDDEN]
    float output_bias[TURNS]  # in points, like the two below
    float category_bias[TURNS][CATEGORIES]
    float spread[TABLE_SIZES][2][TURNS]  # a prediction's usual error: for a rival, and for oneself
    Kernel kernel


cdef class Net:
    cdef object memory
    cdef Weights* weights


cdef inline int stage_of(int turns) noexcept nogil:
    return (turns > 0) + (turns > 4) + (turns > 10) + (turns > 17)


cdef inline float in_points(int32_t total) noexcept nogil:
    return total * (<float>POINTS_PER_UNIT / (FEATURE_ONE * WEIGHT_ONE))


cdef inline float predict(
    const Weights* net, const int16_t* sums, int turns, int16_t* features, int32_t* hidden
) noexcept nogil:
    """Fill in the features and the hidden units, and return the points to come."""
    cdef int unit, stage = stage_of(turns)
    cdef int32_t level
    cdef unsigned total = net.kernel.forward(
        sums, net.hidden[stage], net.direct[turns], features, hidden
    )
    for unit in range(HIDDEN):
        level = <int32_t>(<unsigned>hidden[unit] + net.hidden_bias[stage][unit]) >> WEIGHT_BITS
        hidden[unit] = min(max(level, 0), <int>HIDDEN_CEILING)
        total += <int16_t>hidden[unit] * net.output[turns][unit]
    return in_points(total) + net.output_bias[turns]


cdef inline float predict_category(
    const Weights* net, const int16_t* features, int turns, int category
) noexcept nogil:
    cdef int32_t total = dot(features, &net.categories[stage_of(turns)][category * FEATURES])
    return in_points(total) + net.category_bias[turns][category]
