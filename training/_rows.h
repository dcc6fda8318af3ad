/* Arithmetic on whole rows of weights. Where the loader can pick among builds of a function, the
 * compiler makes one for each vector width. */
#ifndef STOCKFINCH_ROWS_H
#define STOCKFINCH_ROWS_H

#include <math.h>
#include <stdint.h>

#include "_kernels.h"

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#define SF_CLONED __attribute__((target_clones("avx512f", "avx2", "default"), unused))
#else
#define SF_CLONED
#endif

SF_CLONED static void sf_add_scaled(float *__restrict target, const float *__restrict row,
                                    float factor) {
    for (int i = 0; i < SF_WIDTH; i++) target[i] += factor * row[i];
}

/* The first layer's outputs, from its fixed-point sums. */
SF_CLONED static void sf_activate(float *__restrict outputs, const int16_t *__restrict sums,
                                  float unit) {
    for (int i = 0; i < SF_WIDTH; i++) outputs[i] = sf_clip(sums[i]) * unit;
}

/* Adds the part of a gradient that passes back through the clipping. */
SF_CLONED static void sf_add_unclipped(float *__restrict target, const float *__restrict gradient,
                                       const int16_t *__restrict sums) {
    for (int i = 0; i < SF_WIDTH; i++)
        target[i] += gradient[i] * (float)((sums[i] > 0) & (sums[i] < SF_CEILING));
}

/* One RMSProp step on a row, which also refreshes its fixed-point copy and clears its gradient. */
SF_CLONED static void sf_step_row(float *__restrict weights, float *__restrict squares,
                                  float *__restrict gradient, int16_t *__restrict fixed,
                                  float rate, float forgetting, float shrink, float one) {
    for (int i = 0; i < SF_WIDTH; i++) {
        squares[i] += forgetting * (gradient[i] * gradient[i] - squares[i]);
        weights[i] = shrink * weights[i] - rate * gradient[i] / sqrtf(squares[i] + 1e-8f);
        /* The offset makes truncation round to the nearest. */
        fixed[i] = (int16_t)((int32_t)(weights[i] * one + 32768.5f) - 32768);
        gradient[i] = 0;
    }
}

#endif
