/* The kernels in AVX2 and AVX-512, and the test of whether they can run. */
#ifndef STOCKFINCH_KERNELS_X86_H
#define STOCKFINCH_KERNELS_X86_H

#include <immintrin.h>

#include "_kernels_portable.h"

#if defined(__GNUC__) || defined(__clang__)
#define SF_TARGET(features) __attribute__((target(features)))
#else
#define SF_TARGET(features) /* MSVC allows any intrinsic in any function */
#endif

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
    SF_TARGET(target_features) static uint64_t sf_hash_##name(const uint16_t *inputs, int slots) { \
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
    SF_TARGET(target_features) static void sf_update_##name(                                       \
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
    SF_TARGET(target_features) static inline V sf_widen_##name(V sums, int16_t floor) {            \
        V floored = OP(max_epi16)(sums, OP(set1_epi16)(floor));                                    \
        return OP(slli_epi16)(OP(min_epi16)(floored, OP(set1_epi16)(SF_CEILING)), SF_HEADROOM);    \
    }                                                                                              \
                                                                                                   \
    SF_TARGET(target_features) static int32_t sf_forward_##name(                                   \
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

#ifdef _WIN32
#include <intrin.h>
static inline void sf_cpuid(int leaf, int *registers) { __cpuidex(registers, leaf, 0); }
#else
#include <cpuid.h>
static inline void sf_cpuid(int leaf, int *registers) {
    __cpuid_count(leaf, 0, registers[0], registers[1], registers[2], registers[3]);
}
#endif

/* The processor must have the instructions, and the system must save their registers. */
SF_TARGET("xsave") static inline int sf_vector_kernels(sf_kernel *kernels) {
    enum { EAX, EBX, ECX, EDX };
    enum { OSXSAVE = 1 << 27, AVX2_BMI = 1 << 5 | 1 << 3, AVX512_F_BW = 1 << 16 | 1 << 30 };
    enum { YMM_STATE = 0x06, ZMM_STATE = 0xE6 };
    int leaves[4], basic[4], extended[4];
    sf_cpuid(0, leaves);
    sf_cpuid(1, basic);
    if (leaves[EAX] < 7 || !(basic[ECX] & OSXSAVE)) return 0;
    sf_cpuid(7, extended);
    uint64_t saved = _xgetbv(0);
    if ((extended[EBX] & AVX2_BMI) != AVX2_BMI || (saved & YMM_STATE) != YMM_STATE) return 0;
    kernels[0] = (sf_kernel){"avx2", sf_hash_avx2, sf_update_avx2, sf_forward_avx2};
    if ((extended[EBX] & AVX512_F_BW) != AVX512_F_BW || (saved & ZMM_STATE) != ZMM_STATE) return 1;
    kernels[1] = (sf_kernel){"avx512", sf_hash_avx512, sf_update_avx512, sf_forward_avx512};
    return 2;
}

#endif
