/* Training's arithmetic on runs of floats. Where the loader can pick among builds of a function,
 * the compiler makes one for each vector width. */
#ifndef STOCKFINCH_VECTORS_H
#define STOCKFINCH_VECTORS_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>

#include "_kernels.h"

#define SF_WIDTH 512 /* of the nets that are trained here */
#define SF_FEATURES (SF_WIDTH / 2)
#define SF_HIDDEN 32
#define SF_SLAB 64 /* columns of the first layer that are stepped together */

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#define SF_CLONED __attribute__((target_clones("avx512f", "avx2", "default"), unused))
#else
#define SF_CLONED
#endif

/* GCC would merge the rounds of an outer loop, and then fail to vectorise the inner one. */
#if defined(__GNUC__) && !defined(__clang__)
#define SF_UNMERGED __attribute__((optimize("no-loop-unroll-and-jam")))
#else
#define SF_UNMERGED
#endif

SF_CLONED static void sf_add_scaled(float *__restrict target, const float *__restrict source,
                                    float factor, int length) {
    for (int i = 0; i < length; i++) target[i] += factor * source[i];
}

SF_CLONED static void sf_to_floats(float *__restrict floats, const int16_t *__restrict features,
                                   float unit) {
    for (int i = 0; i < SF_FEATURES; i++) floats[i] = features[i] * unit;
}

/* The way back through one weighted sum of the features. */
SF_CLONED static void sf_unweigh(float *__restrict weight_gradient,
                                 float *__restrict feature_gradient,
                                 const float *__restrict weights, const float *__restrict features,
                                 float slope) {
    for (int i = 0; i < SF_FEATURES; i++) {
        weight_gradient[i] += slope * features[i];
        feature_gradient[i] += slope * weights[i];
    }
}

/* The way back from the features to their gates and values. */
SF_CLONED static void sf_ungate(float *__restrict sum_gradient,
                                const float *__restrict feature_gradient,
                                const int16_t *__restrict sums, float unit) {
    int16_t for_gate[SF_FEATURES], for_value[SF_FEATURES];
    for (int i = 0; i < SF_FEATURES; i++) {
        int16_t gate = sf_clip(sums[i], 0), value = sf_clip(sums[SF_FEATURES + i], -SF_CEILING);
        for_gate[i] = value * ((gate > 0) & (gate < SF_CEILING));
        for_value[i] = gate * ((value > -SF_CEILING) & (value < SF_CEILING));
    }
    for (int i = 0; i < SF_FEATURES; i++) {
        sum_gradient[i] += feature_gradient[i] * unit * for_gate[i];
        sum_gradient[SF_FEATURES + i] += feature_gradient[i] * unit * for_value[i];
    }
}

/* One row of the product of a sparse matrix with a slab. */
SF_CLONED SF_UNMERGED static void sf_mix(float *__restrict mixed, const float *__restrict slab,
                                         const int32_t *rows, const float *factors, int count) {
    for (int i = 0; i < SF_SLAB; i++) mixed[i] = 0;
    for (int entry = 0; entry < count; entry++) {
        const float *row = slab + (size_t)rows[entry] * SF_SLAB;
        for (int i = 0; i < SF_SLAB; i++) mixed[i] += factors[entry] * row[i];
    }
}

typedef struct {
    float rate, shrink, forgetting, damping;
} sf_step;

/* One RMSProp step on a row of a slab. The tiny term keeps an idle row from going denormal. */
SF_CLONED static void sf_take_step(float *__restrict weights, float *__restrict squares,
                                   const float *__restrict gradient, sf_step step) {
    for (int i = 0; i < SF_SLAB; i++) {
        squares[i] += step.forgetting * (gradient[i] * gradient[i] + 1e-20f - squares[i]);
        weights[i] *= step.shrink;
        weights[i] -= step.rate * gradient[i] / (sqrtf(squares[i]) + step.damping);
    }
}

SF_CLONED static void sf_to_fixed(int16_t *__restrict fixed, const float *__restrict floats,
                                  float one) {
    /* The offset makes truncation round to the nearest. */
    for (int i = 0; i < SF_SLAB; i++)
        fixed[i] = (int16_t)((int32_t)(floats[i] * one + 32768.5f) - 32768);
}

#endif
