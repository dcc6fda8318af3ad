/* The net's hot loops, in portable C and in AVX2 and AVX-512, chosen at run time.
 * All arithmetic is on integers that wrap, so every kernel gives the very same answer. */
#ifndef STOCKFINCH_KERNELS_H
#define STOCKFINCH_KERNELS_H

#include <stdint.h>
#include <string.h>

/* A net's width is the number of sums in its first layer: gates, then values. Each feature is the
 * product of a gate and a value. */
#define SF_WIDTH_STEP 256 /* a width is a multiple of this */
#define SF_HIDDEN_STEP 32 /* and the units of the second layer are a multiple of this */
#define SF_MAX_WIDTH 1024
#define SF_MAX_HIDDEN 128
#define SF_MAX_SLOTS 1024 /* of inputs, each holding a row's number or 0; a multiple of 128 */
#define SF_CEILING 511 /* where a sum is clipped */
#define SF_HEADROOM 6  /* the bits that a clipped sum leaves unused */
#define SF_WEIGHT_BITS 12

/* All that follows the first layer, for one number of turns left. */
typedef struct {
    const int16_t *hidden; /* [features / 2][units][2] */
    const int32_t *bias;
    const int16_t *output; /* of the hidden units */
    const int16_t *direct; /* from the features straight to the output */
    int width, units;
} sf_head;

typedef struct {
    const char *name;
    uint64_t (*hash)(const uint16_t *inputs, int slots);
    /* `sums` are of the rows in `summed`. Brings both up to date with `inputs`. */
    void (*update)(int16_t *sums, const int16_t *rows, int width, const uint16_t *inputs,
                   uint16_t *summed, int slots);
    /* Fills in the features and the hidden units, and returns the output. */
    int32_t (*forward)(const int16_t *sums, const sf_head *head, int16_t *features,
                       int32_t *hidden);
} sf_kernel;

static inline int16_t sf_clip(int16_t sum, int16_t floor) {
    return sum < floor ? floor : sum > SF_CEILING ? SF_CEILING : sum;
}

static inline int32_t sf_dot(const int16_t *features, const int16_t *weights, int count) {
    uint32_t total = 0;
    for (int i = 0; i < count; i++) total += (uint32_t)(features[i] * weights[i]);
    return (int32_t)total;
}

static uint32_t sf_salts[SF_MAX_SLOTS / 2];

/* NH, the universal hash of UMAC (RFC 4418). */
static uint64_t sf_hash_portable(const uint16_t *inputs, int slots) {
    uint64_t hash = 0;
    for (int i = 0; i < slots / 2; i += 2) {
        uint32_t words[2];
        memcpy(words, inputs + 2 * i, sizeof(words));
        hash += (uint64_t)(words[0] + sf_salts[i]) * (words[1] + sf_salts[i + 1]);
    }
    return hash;
}

/* Lists the rows to add and to remove for two slots. With no branch, since none is predictable. */
#define SF_NOTE_PAIR(first)                                                                        \
    for (size_t slot = (first), end = slot + 2; slot < end; slot++) {                              \
        uint16_t now = inputs[slot], before = summed[slot];                                        \
        added[additions] = summed[slot] = now;                                                     \
        removed[removals] = before;                                                                \
        additions += (now != before) & (now != 0);                                                 \
        removals += (now != before) & (before != 0);                                               \
    }

static void sf_update_portable(int16_t *sums, const int16_t *rows, int width,
                               const uint16_t *inputs, uint16_t *summed, int slots) {
    uint16_t added[SF_MAX_SLOTS], removed[SF_MAX_SLOTS];
    int additions = 0, removals = 0;
    for (int pair = 0; pair < slots; pair += 2)
        if (memcmp(inputs + pair, summed + pair, 2 * sizeof(*inputs))) SF_NOTE_PAIR(pair)
    for (int change = 0; change < additions; change++) {
        const int16_t *row = rows + added[change] * width;
        for (int i = 0; i < width; i++) sums[i] = (int16_t)(sums[i] + row[i]);
    }
    for (int change = 0; change < removals; change++) {
        const int16_t *row = rows + removed[change] * width;
        for (int i = 0; i < width; i++) sums[i] = (int16_t)(sums[i] - row[i]);
    }
}

static int32_t sf_forward_portable(const int16_t *sums, const sf_head *head, int16_t *features,
                                   int32_t *hidden) {
    enum { DROPPED_BITS = 15 - 2 * SF_HEADROOM };
    const int16_t *weights = head->hidden;
    uint32_t totals[SF_MAX_HIDDEN] = {0};
    int half = head->width / 2, units = head->units;
    for (int i = 0; i < half; i++) {
        int32_t product = sf_clip(sums[i], 0) * sf_clip(sums[half + i], -SF_CEILING);
        features[i] = (int16_t)((product + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS);
    }
    for (int i = 0; i < half; i += 2, weights += 2 * units) {
        int16_t first = features[i], second = features[i + 1];
        if (!(first | second)) continue;
        for (int j = 0; j < units; j++)
            totals[j] += (uint32_t)(first * weights[2 * j] + second * weights[2 * j + 1]);
    }
    uint32_t total = (uint32_t)sf_dot(features, head->direct, half);
    for (int j = 0; j < units; j++) {
        int32_t level = (int32_t)(totals[j] + head->bias[j]) >> SF_WEIGHT_BITS;
        hidden[j] = level < 0 ? 0 : level > INT16_MAX ? INT16_MAX : level;
        total += (uint32_t)(hidden[j] * head->output[j]);
    }
    return (int32_t)total;
}

#if defined(__x86_64__) && defined(__GNUC__)
#define SF_HAS_X86_KERNELS
#include <immintrin.h>

#define SF_UPDATE_TILE(TILE, V, OP, LOAD, STORE)                                                   \
    for (; start + TILE * LANES <= width; start += TILE * LANES) {                                 \
        V tile[TILE];                                                                              \
        for (int i = 0; i < TILE; i++) tile[i] = LOAD((const V *)(sums + start) + i);              \
        for (int change = 0; change < additions; change++) {                                       \
            const V *row = (const V *)(rows + added[change] * width + start);                      \
            for (int i = 0; i < TILE; i++) tile[i] = OP(add_epi16)(tile[i], LOAD(row + i));        \
        }                                                                                          \
        for (int change = 0; change < removals; change++) {                                        \
            const V *row = (const V *)(rows + removed[change] * width + start);                    \
            for (int i = 0; i < TILE; i++) tile[i] = OP(sub_epi16)(tile[i], LOAD(row + i));        \
        }                                                                                          \
        for (int i = 0; i < TILE; i++) STORE((V *)(sums + start) + i, tile[i]);                    \
    }

/* One text for both widths: V is the vector type, and OP(x) spells an intrinsic. */
#define SF_X86_KERNEL(name, target_features, V, OP, LOAD, LOAD_HALF, STORE, NONZERO_PAIRS,         \
                      UNEQUAL_PAIRS)                                                               \
    __attribute__((target(target_features))) static uint64_t sf_hash_##name(                       \
        const uint16_t *inputs, int slots) {                                                       \
        uint64_t lanes[sizeof(V) / 8], hash = 0;                                                   \
        V total = OP(set1_epi32)(0);                                                               \
        for (size_t i = 0; i < slots * sizeof(*inputs) / sizeof(V); i++) {                         \
            V words = OP(add_epi32)(LOAD((const V *)inputs + i), LOAD((const V *)sf_salts + i));   \
            total = OP(add_epi64)(total, OP(mul_epu32)(words, OP(srli_epi64)(words, 32)));         \
        }                                                                                          \
        STORE((V *)lanes, total);                                                                  \
        for (size_t i = 0; i < sizeof(V) / 8; i++) hash += lanes[i];                               \
        return hash;                                                                               \
    }                                                                                              \
                                                                                                   \
    __attribute__((target(target_features))) static void sf_update_##name(                         \
        int16_t *sums, const int16_t *rows, int width, const uint16_t *inputs, uint16_t *summed,   \
        int slots) {                                                                               \
        enum { LANES = sizeof(V) / 2 };                                                            \
        uint16_t added[SF_MAX_SLOTS], removed[SF_MAX_SLOTS];                                       \
        int start = 0, additions = 0, removals = 0;                                                \
        for (size_t first = 0; first < (size_t)slots; first += 128) {                              \
            const V *now = (const V *)(inputs + first), *before = (const V *)(summed + first);     \
            uint64_t bits = 0;                                                                     \
            for (int i = 0; i < 128 / LANES; i++)                                                  \
                bits |= (uint64_t)UNEQUAL_PAIRS(LOAD(now + i), LOAD(before + i)) << i * LANES / 2; \
            for (; bits; bits &= bits - 1) SF_NOTE_PAIR(first + 2 * _tzcnt_u64(bits))              \
        }                                                                                          \
        /* A tile of the sums stays in registers through all the changes. */                       \
        if (LANES == 32) SF_UPDATE_TILE(16, V, OP, LOAD, STORE) /* AVX-512 has 32 registers */     \
        SF_UPDATE_TILE(8, V, OP, LOAD, STORE)                                                      \
    }                                                                                              \
                                                                                                   \
    __attribute__((target(target_features))) static inline V sf_widen_##name(V sums,               \
                                                                             int16_t floor) {      \
        V floored = OP(max_epi16)(sums, OP(set1_epi16)(floor));                                    \
        return OP(slli_epi16)(OP(min_epi16)(floored, OP(set1_epi16)(SF_CEILING)), SF_HEADROOM);    \
    }                                                                                              \
                                                                                                   \
    __attribute__((target(target_features))) static int32_t sf_forward_##name(                     \
        const int16_t *sums, const sf_head *head, int16_t *features, int32_t *hidden) {            \
        enum { PAIRS = sizeof(V) / 4, PARTS = SF_HIDDEN_STEP / PAIRS, RUN = 64 / PAIRS };          \
        const int16_t *weights = head->hidden, *outer = head->output;                              \
        const V *direct = (const V *)head->direct;                                                 \
        size_t width = head->width, units = head->units;                                           \
        int32_t lanes[PAIRS], both;                                                                \
        uint64_t live[SF_MAX_WIDTH / SF_WIDTH_STEP];                                               \
        uint32_t total = 0;                                                                        \
        V zero = OP(set1_epi16)(0), dot = zero, parts[PARTS];                                      \
        for (size_t word = 0; word < width / SF_WIDTH_STEP; word++) {                              \
            uint64_t bits = 0;                                                                     \
            for (int step = 0, i = word * RUN; step < RUN; step++, i++) {                          \
                V gates = sf_widen_##name(LOAD((const V *)sums + i), 0);                           \
                V values = sf_widen_##name(LOAD((const V *)(sums + width / 2) + i), -SF_CEILING);  \
                V products = OP(mulhrs_epi16)(gates, values);                                      \
                dot = OP(add_epi32)(dot, OP(madd_epi16)(products, LOAD(direct + i)));              \
                bits |= (uint64_t)NONZERO_PAIRS(gates, zero) << step * PAIRS;                      \
                STORE((V *)features + i, products);                                                \
            }                                                                                      \
            live[word] = bits;                                                                     \
        }                                                                                          \
        for (size_t first = 0; first < units; first += SF_HIDDEN_STEP) {                           \
            for (int j = 0; j < PARTS; j++) parts[j] = LOAD((const V *)(head->bias + first) + j);  \
            /* Where the gates are shut, the weights need not be read. */                          \
            for (size_t word = 0; word < width / SF_WIDTH_STEP; word++) {                          \
                const int16_t *pairs = features + 128 * word;                                      \
                const int16_t *rows = weights + 2 * (64 * word * units + first);                   \
                for (uint64_t bits = live[word]; bits; bits &= bits - 1) {                         \
                    size_t pair = _tzcnt_u64(bits);                                                \
                    const V *row = (const V *)(rows + 2 * pair * units);                           \
                    memcpy(&both, pairs + 2 * pair, sizeof(both));                                 \
                    V inputs = OP(set1_epi32)(both);                                               \
                    for (int j = 0; j < PARTS; j++)                                                \
                        parts[j] = OP(add_epi32)(parts[j], OP(madd_epi16)(inputs, LOAD(row + j))); \
                }                                                                                  \
            }                                                                                      \
            for (int j = 0; j < PARTS; j++) {                                                      \
                V levels = OP(max_epi32)(OP(srai_epi32)(parts[j], SF_WEIGHT_BITS), zero);          \
                V outputs = OP(cvtepi16_epi32)(LOAD_HALF((void *)(outer + first + j * PAIRS)));    \
                levels = OP(min_epi32)(levels, OP(set1_epi32)(INT16_MAX));                         \
                dot = OP(add_epi32)(dot, OP(madd_epi16)(levels, outputs));                         \
                STORE((V *)(hidden + first) + j, levels);                                          \
            }                                                                                      \
        }                                                                                          \
        STORE((V *)lanes, dot);                                                                    \
        for (int i = 0; i < PAIRS; i++) total += (uint32_t)lanes[i];                               \
        return (int32_t)total;                                                                     \
    }

#define SF_256(operation) _mm256_##operation
#define SF_512(operation) _mm512_##operation
#define SF_NONZERO_256(pairs, zero) \
    _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(pairs, zero)))
#define SF_UNEQUAL_256(first, second) \
    (0xFF ^ _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(first, second))))

SF_X86_KERNEL(avx2, "avx2,bmi", __m256i, SF_256, _mm256_loadu_si256, _mm_loadu_si128,
              _mm256_storeu_si256, SF_NONZERO_256, SF_UNEQUAL_256)
SF_X86_KERNEL(avx512, "avx512f,avx512bw,bmi", __m512i, SF_512, _mm512_loadu_si512,
              _mm256_loadu_si256, _mm512_storeu_si512, _mm512_cmpgt_epi32_mask,
              _mm512_cmpneq_epi32_mask)
#endif

/* Fills in the kernels that this processor can run, slowest first, and returns their number. */
static inline int sf_usable_kernels(sf_kernel *kernels) {
    int count = 0;
    uint64_t random = 1;
    for (int i = 0; i < SF_MAX_SLOTS / 2; i++) {
        random = random * 6364136223846793005u + 1442695040888963407u;
        sf_salts[i] = (uint32_t)(random >> 32);
    }
    kernels[count++] =
        (sf_kernel){"portable", sf_hash_portable, sf_update_portable, sf_forward_portable};
#ifdef SF_HAS_X86_KERNELS
    if (!__builtin_cpu_supports("bmi")) return count;
    if (__builtin_cpu_supports("avx2"))
        kernels[count++] = (sf_kernel){"avx2", sf_hash_avx2, sf_update_avx2, sf_forward_avx2};
    if (__builtin_cpu_supports("avx512bw"))
        kernels[count++] = (sf_kernel){"avx512", sf_hash_avx512, sf_update_avx512, sf_forward_avx512};
#endif
    return count;
}

#endif
