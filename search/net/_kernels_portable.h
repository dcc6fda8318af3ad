/* What a kernel does, and the reference for all the others, in plain C. */
#ifndef STOCKFINCH_KERNELS_PORTABLE_H
#define STOCKFINCH_KERNELS_PORTABLE_H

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

#endif
