/* The net's two hot loops, in portable C and in AVX2 and AVX-512, chosen at run time.
 * All arithmetic is on integers that wrap, so every kernel gives the very same answer. */
#ifndef STOCKFINCH_KERNELS_H
#define STOCKFINCH_KERNELS_H

#include <stdint.h>

#define SF_WIDTH 256    /* sums in the first layer */
#define SF_HIDDEN 32    /* units in the second */
#define SF_CEILING 8191 /* where a first-layer sum is clipped */

typedef struct {
    const char *name;
    /* sums += the rows in `added`, less those in `removed` */
    void (*update)(int16_t *sums, const int16_t *rows, const uint16_t *added,
                   const uint16_t *removed, int count);
    /* Clips the sums, fills `hidden` with their products with `weights` (laid out as
     * [SF_WIDTH / 2][SF_HIDDEN][2]), and returns their product with `direct`. */
    int32_t (*forward)(const int16_t *sums, const int16_t *weights, const int16_t *direct,
                       int32_t *hidden);
} sf_kernel;

static inline int16_t sf_clip(int16_t sum) {
    return sum < 0 ? 0 : sum > SF_CEILING ? SF_CEILING : sum;
}

static inline int32_t sf_dot(const int16_t *sums, const int16_t *weights) {
    uint32_t total = 0;
    for (int i = 0; i < SF_WIDTH; i++) total += (uint32_t)(sf_clip(sums[i]) * weights[i]);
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
                                   const int16_t *direct, int32_t *hidden) {
    uint32_t totals[SF_HIDDEN] = {0};
    for (int i = 0; i < SF_WIDTH; i += 2, weights += 2 * SF_HIDDEN) {
        int16_t first = sf_clip(sums[i]), second = sf_clip(sums[i + 1]);
        if (!(first | second)) continue;
        for (int j = 0; j < SF_HIDDEN; j++)
            totals[j] += (uint32_t)(first * weights[2 * j] + second * weights[2 * j + 1]);
    }
    for (int j = 0; j < SF_HIDDEN; j++) hidden[j] = (int32_t)totals[j];
    return sf_dot(sums, direct);
}

#if defined(__x86_64__) && defined(__GNUC__)
#define SF_HAS_X86_KERNELS
#include <immintrin.h>

/* One text for both widths: V is the vector type, and OP(x) spells an intrinsic. */
#define SF_X86_KERNEL(name, features, V, OP, LOAD, STORE, NONZERO_PAIRS)                          \
    __attribute__((target(features))) static void sf_update_##name(                               \
        int16_t *sums, const int16_t *rows, const uint16_t *added, const uint16_t *removed,       \
        int count) {                                                                              \
        enum { LANES = sizeof(V) / 2, TILE = 8 };                                                 \
        for (int start = 0; start < SF_WIDTH; start += TILE * LANES) {                            \
            V tile[TILE];                                                                         \
            for (int i = 0; i < TILE; i++) tile[i] = LOAD((const V *)(sums + start) + i);         \
            for (int change = 0; change < count; change++) {                                      \
                const V *plus = (const V *)(rows + added[change] * SF_WIDTH + start);             \
                const V *minus = (const V *)(rows + removed[change] * SF_WIDTH + start);          \
                for (int i = 0; i < TILE; i++)                                                    \
                    tile[i] = OP(add_epi16)(tile[i],                                              \
                                            OP(sub_epi16)(LOAD(plus + i), LOAD(minus + i)));      \
            }                                                                                     \
            for (int i = 0; i < TILE; i++) STORE((V *)(sums + start) + i, tile[i]);               \
        }                                                                                         \
    }                                                                                             \
                                                                                                  \
    __attribute__((target(features))) static int32_t sf_forward_##name(                           \
        const int16_t *sums, const int16_t *weights, const int16_t *direct, int32_t *hidden) {    \
        enum { PAIRS = sizeof(V) / 4, PARTS = SF_HIDDEN / PAIRS };                                \
        int32_t pairs[SF_WIDTH / 2], lanes[PAIRS];                                                \
        uint64_t live[SF_WIDTH / 128] = {0};                                                      \
        uint32_t total = 0;                                                                       \
        V zero = OP(set1_epi16)(0), ceiling = OP(set1_epi16)(SF_CEILING);                         \
        V dot = zero, parts[PARTS];                                                               \
        for (int i = 0; i < SF_WIDTH / 2 / PAIRS; i++) {                                          \
            V clipped = OP(min_epi16)(OP(max_epi16)(LOAD((const V *)sums + i), zero), ceiling);   \
            dot = OP(add_epi32)(dot, OP(madd_epi16)(clipped, LOAD((const V *)direct + i)));       \
            live[i * PAIRS / 64] |= (uint64_t)NONZERO_PAIRS(clipped, zero) << i * PAIRS % 64;     \
            STORE((V *)pairs + i, clipped);                                                       \
        }                                                                                         \
        for (int j = 0; j < PARTS; j++) parts[j] = zero;                                          \
        /* Most sums are clipped to zero, and their weights need not be read. */                  \
        for (int word = 0; word < SF_WIDTH / 128; word++)                                         \
            for (uint64_t bits = live[word]; bits; bits &= bits - 1) {                            \
                int pair = word * 64 + __builtin_ctzll(bits);                                     \
                const V *row = (const V *)weights + pair * PARTS;                                 \
                V inputs = OP(set1_epi32)(pairs[pair]);                                           \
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
