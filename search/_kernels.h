/* The net's two hot loops, in portable C and in AVX2 and AVX-512, chosen at run time.
 * All arithmetic is on integers that wrap, so every kernel gives the very same answer. */
#ifndef STOCKFINCH_KERNELS_H
#define STOCKFINCH_KERNELS_H

#include <stdint.h>

#define SF_WIDTH 512               /* sums in the first layer: gates, then values */
#define SF_FEATURES (SF_WIDTH / 2) /* each the product of a gate and a value */
#define SF_HIDDEN 32               /* units in the second layer */
#define SF_CEILING 511             /* where a sum is clipped */
#define SF_HEADROOM 6              /* the bits that a clipped sum leaves unused */

typedef struct {
    const char *name;
    /* sums += the rows in `added`, less those in `removed` */
    void (*update)(int16_t *sums, const int16_t *rows, const uint16_t *added,
                   const uint16_t *removed, int count);
    /* Makes the features, fills `hidden` with their products with `weights` (laid out as
     * [SF_FEATURES / 2][SF_HIDDEN][2]), and returns their product with `direct`. */
    int32_t (*forward)(const int16_t *sums, const int16_t *weights, const int16_t *direct,
                       int16_t *features, int32_t *hidden);
} sf_kernel;

static inline int16_t sf_clip(int16_t sum, int16_t floor) {
    return sum < floor ? floor : sum > SF_CEILING ? SF_CEILING : sum;
}

static inline int32_t sf_dot(const int16_t *features, const int16_t *weights) {
    uint32_t total = 0;
    for (int i = 0; i < SF_FEATURES; i++) total += (uint32_t)(features[i] * weights[i]);
    return (int32_t)total;
}

static void sf_update_portable(int16_t *sums, const int16_t *rows, const uint16_t *added,
                               const uint16_t *removed, int count) {
    for (int change = 0; change < count; change++) {
        const int16_t *plus = rows + added[change] * SF_WIDTH;
        const int16_t *minus = rows + removed[change] * SF_WIDTH;
        for (int i = 0; i < SF_WIDTH; i++) sums[i] = (int16_t)(sums[i] + plus[i] - minus[i]);
    }
}

static int32_t sf_forward_portable(const int16_t *sums, const int16_t *weights,
                                   const int16_t *direct, int16_t *features, int32_t *hidden) {
    enum { DROPPED_BITS = 15 - 2 * SF_HEADROOM };
    uint32_t totals[SF_HIDDEN] = {0};
    for (int i = 0; i < SF_FEATURES; i++) {
        int32_t product = sf_clip(sums[i], 0) * sf_clip(sums[SF_FEATURES + i], -SF_CEILING);
        features[i] = (int16_t)((product + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS);
    }
    for (int i = 0; i < SF_FEATURES; i += 2, weights += 2 * SF_HIDDEN) {
        int16_t first = features[i], second = features[i + 1];
        if (!(first | second)) continue;
        for (int j = 0; j < SF_HIDDEN; j++)
            totals[j] += (uint32_t)(first * weights[2 * j] + second * weights[2 * j + 1]);
    }
    for (int j = 0; j < SF_HIDDEN; j++) hidden[j] = (int32_t)totals[j];
    return sf_dot(features, direct);
}

#if defined(__x86_64__) && defined(__GNUC__)
#define SF_HAS_X86_KERNELS
#include <immintrin.h>
#include <string.h>

/* One text for both widths: V is the vector type, and OP(x) spells an intrinsic. */
#define SF_X86_KERNEL(name, target_features, V, OP, LOAD, STORE, NONZERO_PAIRS)                   \
    __attribute__((target(target_features))) static void sf_update_##name(                        \
        int16_t *sums, const int16_t *rows, const uint16_t *added, const uint16_t *removed,       \
        int count) {                                                                              \
        for (int change = 0; change < count; change++) {                                          \
            const V *plus = (const V *)(rows + added[change] * SF_WIDTH);                         \
            const V *minus = (const V *)(rows + removed[change] * SF_WIDTH);                      \
            for (size_t i = 0; i < SF_WIDTH * 2 / sizeof(V); i++) {                               \
                V difference = OP(sub_epi16)(LOAD(plus + i), LOAD(minus + i));                    \
                STORE((V *)sums + i, OP(add_epi16)(LOAD((const V *)sums + i), difference));       \
            }                                                                                     \
        }                                                                                         \
    }                                                                                             \
                                                                                                  \
    __attribute__((target(target_features))) static inline V sf_widen_##name(V sums,              \
                                                                             int16_t floor) {     \
        V floored = OP(max_epi16)(sums, OP(set1_epi16)(floor));                                   \
        return OP(slli_epi16)(OP(min_epi16)(floored, OP(set1_epi16)(SF_CEILING)), SF_HEADROOM);   \
    }                                                                                             \
                                                                                                  \
    __attribute__((target(target_features))) static int32_t sf_forward_##name(                    \
        const int16_t *sums, const int16_t *weights, const int16_t *direct, int16_t *features,    \
        int32_t *hidden) {                                                                        \
        enum { PAIRS = sizeof(V) / 4, PARTS = SF_HIDDEN / PAIRS };                                \
        int32_t lanes[PAIRS], both;                                                               \
        uint64_t live[SF_FEATURES / 128] = {0};                                                   \
        uint32_t total = 0;                                                                       \
        V zero = OP(set1_epi16)(0), dot = zero, parts[PARTS];                                     \
        for (int i = 0; i < SF_FEATURES / 2 / PAIRS; i++) {                                       \
            V gates = sf_widen_##name(LOAD((const V *)sums + i), 0);                              \
            V values = sf_widen_##name(LOAD((const V *)(sums + SF_FEATURES) + i), -SF_CEILING);   \
            V products = OP(mulhrs_epi16)(gates, values);                                         \
            dot = OP(add_epi32)(dot, OP(madd_epi16)(products, LOAD((const V *)direct + i)));      \
            live[i * PAIRS / 64] |= (uint64_t)NONZERO_PAIRS(gates, zero) << i * PAIRS % 64;       \
            STORE((V *)features + i, products);                                                   \
        }                                                                                         \
        for (int j = 0; j < PARTS; j++) parts[j] = zero;                                          \
        /* Where the gates are shut, the weights need not be read. */                             \
        for (int word = 0; word < SF_FEATURES / 128; word++)                                      \
            for (uint64_t bits = live[word]; bits; bits &= bits - 1) {                            \
                int pair = word * 64 + __builtin_ctzll(bits);                                     \
                const V *row = (const V *)weights + pair * PARTS;                                 \
                memcpy(&both, features + 2 * pair, sizeof(both));                                 \
                V inputs = OP(set1_epi32)(both);                                                  \
                for (int j = 0; j < PARTS; j++)                                                   \
                    parts[j] = OP(add_epi32)(parts[j], OP(madd_epi16)(inputs, LOAD(row + j)));    \
            }                                                                                     \
        for (int j = 0; j < PARTS; j++) STORE((V *)hidden + j, parts[j]);                         \
        STORE((V *)lanes, dot);                                                                   \
        for (int i = 0; i < PAIRS; i++) total += (uint32_t)lanes[i];                              \
        return (int32_t)total;                                                                    \
    }

#define SF_256(operation) _mm256_##operation
#define SF_512(operation) _mm512_##operation
#define SF_NONZERO_256(pairs, zero) \
    _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(pairs, zero)))

SF_X86_KERNEL(avx2, "avx2", __m256i, SF_256, _mm256_loadu_si256, _mm256_storeu_si256,
              SF_NONZERO_256)
SF_X86_KERNEL(avx512, "avx512f,avx512bw", __m512i, SF_512, _mm512_loadu_si512,
              _mm512_storeu_si512, _mm512_cmpgt_epi32_mask)
#endif

/* Fills in the kernels that this processor can run, slowest first, and returns their number. */
static inline int sf_usable_kernels(sf_kernel *kernels) {
    int count = 0;
    kernels[count++] = (sf_kernel){"portable", sf_update_portable, sf_forward_portable};
#ifdef SF_HAS_X86_KERNELS
    if (__builtin_cpu_supports("avx2"))
        kernels[count++] = (sf_kernel){"avx2", sf_update_avx2, sf_forward_avx2};
    if (__builtin_cpu_supports("avx512bw"))
        kernels[count++] = (sf_kernel){"avx512", sf_update_avx512, sf_forward_avx512};
#endif
    return count;
}

#endif
