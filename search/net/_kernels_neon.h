/* The kernel in NEON, which every 64-bit Arm processor has. */
#ifndef STOCKFINCH_KERNELS_NEON_H
#define STOCKFINCH_KERNELS_NEON_H

#include <arm_neon.h>

#include "_kernels_portable.h"

/* A bit for each of the four pairs of lanes, set unless both are zero. */
static inline uint64_t sf_nonzero_pairs(uint16x8_t lanes) {
    static const uint32_t bits[4] = {1, 2, 4, 8};
    uint32x4_t pairs = vreinterpretq_u32_u16(lanes);
    return vaddvq_u32(vandq_u32(vtstq_u32(pairs, pairs), vld1q_u32(bits)));
}

static uint64_t sf_hash_neon(const uint16_t *inputs, int slots) {
    uint64x2_t total = vdupq_n_u64(0);
    for (int i = 0; i < slots; i += 8) {
        uint32x4_t words = vreinterpretq_u32_u16(vld1q_u16(inputs + i));
        uint64x2_t pairs = vreinterpretq_u64_u32(vaddq_u32(words, vld1q_u32(sf_salts + i / 2)));
        total = vmlal_u32(total, vmovn_u64(pairs), vshrn_n_u64(pairs, 32));
    }
    return vaddvq_u64(total);
}

static void sf_update_neon(int16_t *sums, const int16_t *rows, int width, const uint16_t *inputs,
                           uint16_t *summed, int slots) {
    enum { TILE = 16 };
    uint16_t added[SF_MAX_SLOTS], removed[SF_MAX_SLOTS];
    int additions = 0, removals = 0;
    for (int first = 0; first < slots; first += 128) {
        uint64_t bits = 0;
        for (int i = 0; i < 128; i += 8) {
            uint16x8_t now = vld1q_u16(inputs + first + i), before = vld1q_u16(summed + first + i);
            bits |= sf_nonzero_pairs(veorq_u16(now, before)) << i / 2;
        }
        for (; bits; bits &= bits - 1) SF_NOTE_PAIR(first + 2 * __builtin_ctzll(bits))
    }
    /* A tile of the sums stays in registers through all the changes. */
    for (int start = 0; start < width; start += 8 * TILE) {
        int16x8_t tile[TILE];
        for (int i = 0; i < TILE; i++) tile[i] = vld1q_s16(sums + start + 8 * i);
        for (int change = 0; change < additions; change++) {
            const int16_t *row = rows + added[change] * width + start;
            for (int i = 0; i < TILE; i++) tile[i] = vaddq_s16(tile[i], vld1q_s16(row + 8 * i));
        }
        for (int change = 0; change < removals; change++) {
            const int16_t *row = rows + removed[change] * width + start;
            for (int i = 0; i < TILE; i++) tile[i] = vsubq_s16(tile[i], vld1q_s16(row + 8 * i));
        }
        for (int i = 0; i < TILE; i++) vst1q_s16(sums + start + 8 * i, tile[i]);
    }
}

static inline int16x8_t sf_widen_neon(const int16_t *sums, int16_t floor) {
    int16x8_t floored = vmaxq_s16(vld1q_s16(sums), vdupq_n_s16(floor));
    return vshlq_n_s16(vminq_s16(floored, vdupq_n_s16(SF_CEILING)), SF_HEADROOM);
}

static int32_t sf_forward_neon(const int16_t *sums, const sf_head *head, int16_t *features,
                               int32_t *hidden) {
    enum { PARTS = SF_HIDDEN_STEP / 4 };
    int half = head->width / 2, units = head->units;
    uint64_t live[SF_MAX_WIDTH / SF_WIDTH_STEP] = {0};
    int32x4_t zero = vdupq_n_s32(0), dot = zero, parts[PARTS];
    for (int i = 0; i < half; i += 8) {
        int16x8_t gates = sf_widen_neon(sums + i, 0), direct = vld1q_s16(head->direct + i);
        int16x8_t products = vqrdmulhq_s16(gates, sf_widen_neon(sums + half + i, -SF_CEILING));
        dot = vmlal_s16(dot, vget_low_s16(products), vget_low_s16(direct));
        dot = vmlal_high_s16(dot, products, direct);
        live[i / 128] |= sf_nonzero_pairs(vreinterpretq_u16_s16(gates)) << i % 128 / 2;
        vst1q_s16(features + i, products);
    }
    for (int first = 0; first < units; first += SF_HIDDEN_STEP) {
        for (int j = 0; j < PARTS; j++) parts[j] = vld1q_s32(head->bias + first + 4 * j);
        /* Where the gates are shut, the weights need not be read. */
        for (int word = 0; word < half / 128; word++) {
            for (uint64_t bits = live[word]; bits; bits &= bits - 1) {
                int pair = 64 * word + __builtin_ctzll(bits);
                const int16_t *row = head->hidden + 2 * (pair * units + first);
                for (int j = 0; j < PARTS; j++) {
                    int16x4x2_t weights = vld2_s16(row + 8 * j);
                    parts[j] = vmlal_n_s16(parts[j], weights.val[0], features[2 * pair]);
                    parts[j] = vmlal_n_s16(parts[j], weights.val[1], features[2 * pair + 1]);
                }
            }
        }
        for (int j = 0; j < PARTS; j++) {
            int16x4_t levels = vqshrn_n_s32(vmaxq_s32(parts[j], zero), SF_WEIGHT_BITS);
            dot = vmlal_s16(dot, levels, vld1_s16(head->output + first + 4 * j));
            vst1q_s32(hidden + first + 4 * j, vmovl_s16(levels));
        }
    }
    return vaddvq_s32(dot);
}

static inline int sf_vector_kernels(sf_kernel *kernels) {
    kernels[0] = (sf_kernel){"neon", sf_hash_neon, sf_update_neon, sf_forward_neon};
    return 1;
}

#endif
