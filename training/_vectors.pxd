from libc.stdint cimport int16_t, int32_t


cdef extern from "_vectors.h" nogil:
    enum:
        WIDTH "SF_WIDTH"
        FEATURES "SF_FEATURES"
        HIDDEN "SF_HIDDEN"
        SLAB "SF_SLAB"

    ctypedef struct Update "sf_step":
        float rate, shrink, forgetting, damping

    void add_scaled "sf_add_scaled"(float* target, const float* source, float factor, int length)
    void to_floats "sf_to_floats"(float* floats, const int16_t* features, float unit)
    void unweigh "sf_unweigh"(
        float* weight_gradient, float* feature_gradient, const float* weights,
        const float* features, float slope
    )
    void ungate "sf_ungate"(
        float* sum_gradient, const float* feature_gradient, const int16_t* sums, float unit
    )
    void mix "sf_mix"(
        float* mixed, const float* slab, const int32_t* rows, const float* factors, int count
    )
    void take_step "sf_take_step"(
        float* weights, float* squares, const float* gradient, Update step
    )
    void to_fixed "sf_to_fixed"(int16_t* fixed, const float* floats, float one)
