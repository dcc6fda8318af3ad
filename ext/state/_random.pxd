# SplitMix64. Its state is one word, so a stream can start anywhere at no cost.

from libc.stdint cimport uint64_t

ctypedef uint64_t Random


cdef inline uint64_t scramble(uint64_t value) noexcept nogil:
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBULL
    return value ^ (value >> 31)


cdef inline uint64_t next_random(Random* random) noexcept nogil:
    random[0] += 0x9E3779B97F4A7C15ULL
    return scramble(random[0])


cdef inline int random_below(Random* random, int bound) noexcept nogil:
    return <int>(((next_random(random) >> 32) * <uint64_t>bound) >> 32)


cdef inline double random_fraction(Random* random) noexcept nogil:
    return (next_random(random) >> 11) / 9007199254740992.0


cdef inline Random random_stream(uint64_t seed, uint64_t index) noexcept nogil:
    """A generator unrelated to that of any other seed or index."""
    return scramble(next_random(&seed) ^ index)
