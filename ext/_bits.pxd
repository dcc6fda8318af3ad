# Small sets and counts packed into machine words.

from libc.stdint cimport uint32_t, uint64_t


cdef extern from "_bits.h" nogil:
    int lowest_bit "sf_lowest_bit"(uint64_t bits)


cdef enum:
    CARD_WORDS = 4


cdef struct CardSet:
    uint64_t words[CARD_WORDS]


# Up to six counts, four bits each, 15 at most in all: dice by face, or a payment by food.
ctypedef uint32_t Tally


cdef inline int count_bits(uint64_t bits) noexcept nogil:
    cdef int count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


cdef inline int pop_bit(unsigned* bits) noexcept nogil:
    cdef int bit = lowest_bit(bits[0])
    bits[0] &= bits[0] - 1
    return bit


cdef inline bint has_card(const CardSet* cards, int card) noexcept nogil:
    return (cards.words[card >> 6] >> (card & 63)) & 1


cdef inline void add_card(CardSet* cards, int card) noexcept nogil:
    cards.words[card >> 6] |= (<uint64_t>1) << (card & 63)


cdef inline void remove_card(CardSet* cards, int card) noexcept nogil:
    cards.words[card >> 6] &= ~((<uint64_t>1) << (card & 63))


cdef inline int pop_card(CardSet* cards) noexcept nogil:
    """Remove and return the lowest card, or -1 when none is left."""
    cdef int index
    cdef uint64_t word
    for index in range(CARD_WORDS):
        word = cards.words[index]
        if word:
            cards.words[index] = word & (word - 1)
            return index * 64 + lowest_bit(word)
    return -1


cdef inline Tally one_of(int index) noexcept nogil:
    return (<Tally>1) << (4 * index)


cdef inline int tally_of(Tally tally, int index) noexcept nogil:
    return (tally >> (4 * index)) & 15


cdef inline int tally_total(Tally tally) noexcept nogil:
    return ((tally * <Tally>0x111111) >> 20) & 15


cdef inline bint is_one_kind(Tally tally) noexcept nogil:
    return tally != 0 and tally >> (lowest_bit(tally) & ~3) < 16
