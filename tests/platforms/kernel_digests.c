/* Runs one kernel on random nets of every shape, and prints a digest of all that it computes.
 * The output must be the same for every kernel, compiler and processor.
 * Usage: kernel_digests KERNEL. With no name, it lists the kernels that can run here. */
#include <stdio.h>

#include "_kernels.h"

enum { ROWS = 200, STEPS = 64, FEATURES = SF_MAX_WIDTH / 2 };

static int16_t rows[ROWS * SF_MAX_WIDTH], weights[FEATURES * SF_MAX_HIDDEN];
static int16_t direct[FEATURES], output[SF_MAX_HIDDEN];
static int32_t bias[SF_MAX_HIDDEN];

static int32_t below(int32_t limit) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (int32_t)((state >> 33) % limit);
}

static void fill(int16_t *values, int count, int32_t size) {
    for (int i = 0; i < count; i++) values[i] = (int16_t)(below(2 * size) - size);
}

/* FNV-1a. */
static void absorb(uint32_t *digest, const void *bytes, size_t count) {
    for (size_t i = 0; i < count; i++)
        *digest = (*digest ^ ((const uint8_t *)bytes)[i]) * 16777619u;
}

static void print_digests(const sf_kernel *kernel, int width, int units, int32_t size) {
    sf_head head = {weights, bias, output, direct, width, units};
    uint16_t inputs[SF_MAX_SLOTS] = {0}, summed[SF_MAX_SLOTS] = {0};
    int16_t sums[SF_MAX_WIDTH] = {0}, features[FEATURES];
    int32_t hidden[SF_MAX_HIDDEN];
    uint32_t hashes = 0, updates = 0, forwards = 0;
    int slots = 128 * (1 + below(SF_MAX_SLOTS / 128));
    fill(rows, ROWS * width, size);
    fill(weights, width / 2 * units, size);
    fill(direct, width / 2, size);
    fill(output, units, size);
    for (int i = 0; i < units; i++) bias[i] = below(1 << 21) - (1 << 20);
    for (int step = 0; step < STEPS; step++) {
        for (int changes = step % 8 ? below(8) : slots; changes; changes--) {
            int slot = below(slots);
            inputs[slot] = below(3) ? (uint16_t)below(ROWS) : 0;
        }
        uint64_t hash = kernel->hash(inputs, slots);
        absorb(&hashes, &hash, sizeof(hash));
        kernel->update(sums, rows, width, inputs, summed, slots);
        absorb(&updates, sums, sizeof(sums));
        absorb(&updates, summed, sizeof(summed));
        int32_t total = kernel->forward(sums, &head, features, hidden);
        absorb(&forwards, &total, sizeof(total));
        absorb(&forwards, features, width / 2 * sizeof(*features));
        absorb(&forwards, hidden, units * sizeof(*hidden));
    }
    printf("width %d, units %d, weights to %d: hash %08x, update %08x, forward %08x\n", width,
           units, size, hashes, updates, forwards);
}

int main(int count, char **words) {
    /* With these weights, sums are seldom clipped, are often clipped, and wrap. */
    static const int32_t sizes[] = {16, 256, 32768};
    sf_kernel kernels[3];
    int usable = sf_usable_kernels(kernels);
    for (const sf_kernel *kernel = kernels; kernel < kernels + usable; kernel++) {
        if (count < 2) puts(kernel->name);
        if (count < 2 || strcmp(words[1], kernel->name)) continue;
        for (int width = SF_WIDTH_STEP; width <= SF_MAX_WIDTH; width += SF_WIDTH_STEP)
            for (int units = SF_HIDDEN_STEP; units <= SF_MAX_HIDDEN; units += SF_HIDDEN_STEP)
                for (int i = 0; i < 3; i++) print_digests(kernel, width, units, sizes[i]);
        return 0;
    }
    if (count < 2) return 0;
    fprintf(stderr, "the kernel %s cannot run here\n", words[1]);
    return 1;
}
