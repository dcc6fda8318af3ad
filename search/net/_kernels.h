/* The net's hot loops, in portable C and in each processor's vectors, chosen at run time.
 * All arithmetic is on integers that wrap, so every kernel gives the very same answer. */
#ifndef STOCKFINCH_KERNELS_H
#define STOCKFINCH_KERNELS_H

#include "_kernels_portable.h"

#if defined(__x86_64__) || defined(_M_X64)
#include "_kernels_x86.h"
#elif defined(__aarch64__)
#include "_kernels_neon.h"
#else
static inline int sf_vector_kernels(sf_kernel *kernels) { return 0; }
#endif

/* Fills in the kernels that this processor can run, slowest first, and returns their number. */
static inline int sf_usable_kernels(sf_kernel *kernels) {
    uint64_t random = 1;
    for (int i = 0; i < SF_MAX_SLOTS / 2; i++) {
        random = random * 6364136223846793005u + 1442695040888963407u;
        sf_salts[i] = (uint32_t)(random >> 32);
    }
    kernels[0] = (sf_kernel){"portable", sf_hash_portable, sf_update_portable, sf_forward_portable};
    return 1 + sf_vector_kernels(kernels + 1);
}

#endif
