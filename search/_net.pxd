from libc.stdint cimport int16_t, int32_t, uint16_t

from stockfinch.ext._scoring cimport CATEGORIES
from stockfinch.search._inputs cimport INPUTS, TURNS


cdef extern from "_kernels.h" nogil:
    enum:
        WIDTH "SF_WIDTH"
        HIDDEN "SF_HIDDEN"
        CEILING "SF_CEILING"

    ctypedef struct Kernel "sf_kernel":
        const char* name
        void (*update)(
            int16_t* sums, const int16_t* rows, const uint16_t* added, const uint16_t* removed,
            int count
        ) noexcept nogil
        int32_t (*forward)(
            const int16_t* sums, const int16_t* weights, const int16_t* direct, int32_t* hidden
        ) noexcept nogil

    int32_t clipped_dot "sf_dot"(const int16_t* sums, const int16_t* weights)
    int usable_kernels "sf_usable_kernels"(Kernel* kernels)


cdef enum:
    STAGES = 5
    # Fixed-point units: of a first-layer sum or a hidden unit, and of the weights applied to them.
    SUM_ONE = 1024
    WEIGHT_ONE = 4096
    WEIGHT_BITS = 12
    POINTS_PER_UNIT = 4


# A net predicts the points that one seat has yet to score.
cdef struct Weights:
    int16_t rows[INPUTS * WIDTH]
    int16_t hidden[STAGES][WIDTH * HIDDEN]
    int16_t direct[TURNS][WIDTH]  # from the first layer straight to the output
    int16_t categories[STAGES][CATEGORIES * WIDTH]
    int16_t output[STAGES][HIDDEN]
    int32_t hidden_bias[STAGES][HIDDEN]
    float output_bias[TURNS]  # in points, like the two below
    float category_bias[TURNS][CATEGORIES]
    float spread[2][TURNS]  # the usual error of a prediction: for a rival, and for the seat itself
    Kernel kernel


cdef class Net:
    cdef void* memory
    cdef Weights* weights


cdef inline int stage_of(int turns) noexcept nogil:
    return (turns > 0) + (turns > 4) + (turns > 10) + (turns > 17)


cdef inline float in_points(int32_t total) noexcept nogil:
    return total * (<float>POINTS_PER_UNIT / (SUM_ONE * WEIGHT_ONE))


cdef inline float predict(
    const Weights* net, const int16_t* sums, int turns, int32_t* hidden
) noexcept nogil:
    """Fill in the hidden units, and return the points to come."""
    cdef int unit, stage = stage_of(turns)
    cdef unsigned total = net.kernel.forward(sums, net.hidden[stage], net.direct[turns], hidden)
    cdef int32_t level
    for unit in range(HIDDEN):
        level = <int32_t>(<unsigned>hidden[unit] + net.hidden_bias[stage][unit]) >> WEIGHT_BITS
        hidden[unit] = min(max(level, 0), 32767)
        total += <int16_t>hidden[unit] * net.output[stage][unit]
    return in_points(total) + net.output_bias[turns]


cdef inline float predict_category(
    const Weights* net, const int16_t* sums, int turns, int category
) noexcept nogil:
    cdef int32_t total = clipped_dot(sums, &net.categories[stage_of(turns)][category * WIDTH])
    return in_points(total) + net.category_bias[turns][category]
