/* Bit scans, which C has no portable spelling for. */
#ifndef STOCKFINCH_BITS_H
#define STOCKFINCH_BITS_H

#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>
static inline int sf_lowest_bit(uint64_t bits) {
    unsigned long index;
    _BitScanForward64(&index, bits);
    return (int)index;
}
#else
static inline int sf_lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
#endif

#endif
