from libc.stdint cimport int16_t, int32_t, uint16_t, uint64_t


cdef extern from "_kernels.h" nogil:
    enum:
        WIDTH_STEP "SF_WIDTH_STEP"
        HIDDEN_STEP "SF_HIDDEN_STEP"
        MAX_WIDTH "SF_MAX_WIDTH"
        MAX_HIDDEN "SF_MAX_HIDDEN"
        CEILING "SF_CEILING"

    ctypedef struct Head "sf_head":
        const int16_t* hidden
        const int32_t* bias
        const int16_t* output
        const int16_t* direct
        int width, units

    ctypedef struct Kernel "sf_kernel":
        const char* name
        uint64_t (*hash)(const uint16_t* inputs, int slots) noexcept nogil
        void (*update)(
            int16_t* sums, const int16_t* rows, int width, const uint16_t* inputs, uint16_t* summed,
            int slots
        ) noexcept nogil
        int32_t (*forward)(
            const int16_t* sums, const Head* head, int16_t* features, int32_t* hidden
        ) noexcept nogil

    int32_t dot "sf_dot"(const int16_t* features, const int16_t* weights, int count)
    int usable_kernels "sf_usable_kernels"(Kernel* kernels)


cdef enum:
    MAX_FEATURES = MAX_WIDTH // 2
    TURNS = 27  # values of "turns left" that have weights of their own
    STAGES = 5
    TABLE_SIZES = 4  # 2 to 5 players
    # Fixed-point units: of a sum; of a feature or hidden unit; and of the weights applied to those.
    SUM_ONE = 128
    FEATURE_ONE = 2048
    WEIGHT_ONE = 4096
    HIDDEN_CEILING = 32767
    POINTS_PER_UNIT = 4


# A net predicts the points that one seat has yet to score.
cdef struct Weights:
    int width, features, units, category_count
    bint has_denial
    int16_t* rows  # [INPUTS][width]
    int16_t* hidden  # [STAGES][features * units]
    int16_t* direct  # [TURNS][features], from the features straight to the output
    int16_t* categories  # [STAGES][category_count][features]
    int16_t* denial  # [STAGES][features]
    int16_t* output  # [TURNS][units]
    int32_t* hidden_bias  # [STAGES][units]
    float* output_bias  # [TURNS], in points like the two below
    float* category_bias  # [TURNS][category_count]
    float* spread  # [TABLE_SIZES][2][TURNS], a prediction's usual error: for a rival, for oneself
    float* usual_denial  # [TABLE_SIZES][TURNS]
    Kernel kernel


cdef class Net:
    cdef Weights weights
    cdef dict _arrays
    cdef readonly dict shape

    cdef void* address(self, str name)


cdef inline int stage_of(int turns) noexcept nogil:
    return (turns > 0) + (turns > 4) + (turns > 10) + (turns > 17)


cdef inline float in_points(int32_t total) noexcept nogil:
    return total * (<float>POINTS_PER_UNIT / (FEATURE_ONE * WEIGHT_ONE))


cdef inline float predict(
    const Weights* net, const int16_t* sums, int turns, int16_t* features, int32_t* hidden
) noexcept nogil:
    """Fill in the features and the hidden units, and return the points to come."""
    cdef int stage = stage_of(turns)
    cdef Head head = Head(
        net.hidden + stage * net.features * net.units, net.hidden_bias + stage * net.units,
        net.output + turns * net.units, net.direct + turns * net.features, net.width, net.units,
    )
    return in_points(net.kernel.forward(sums, &head, features, hidden)) + net.output_bias[turns]


cdef inline float predict_denial(
    const Weights* net, const int16_t* features, int turns
) noexcept nogil:
    """The points that the seat's turns will take off the forecast for its best rival."""
    if not net.has_denial:
        return 0
    return in_points(dot(features, net.denial + stage_of(turns) * net.features, net.features))


cdef inline float usual_denial(const Weights* net, int players, int turns) noexcept nogil:
    """Every seat denies about this much, and the rival's forecast has allowed for it already."""
    return net.usual_denial[(players - 2) * TURNS + turns] if net.has_denial else 0


cdef inline float predict_category(
    const Weights* net, const int16_t* features, int turns, int category
) noexcept nogil:
    """A net for the base game foresees no nectar."""
    cdef int row = stage_of(turns) * net.category_count + category
    if category >= net.category_count:
        return 0
    return net.category_bias[turns * net.category_count + category] + in_points(
        dot(features, net.categories + row * net.features, net.features)
    )
