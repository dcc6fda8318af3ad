# Small sets and counts packed into machine words.

from libc.stdint cimport uint32_t, uint64_t

from stockfinch.ext.state._limits cimport CARD_IDS


cdef extern from "_bits.h" nogil:
    int lowest_bit "sf_lowest_bit"(uint64_t bits)


cdef enum:
    CARD_WORDS = CARD_IDS // 64


cdef struct CardSet:
    uint64_t words[CARD_WORDS]


# Up to eight counts, four bits each, 15 at most in all: dice by face, or a payment by food.
ctypedef uint32_t Tally


cdef inline int count_bits(uint64_t bits) noexcept nogil:
    bits -= bits >> 1 & 0x5555555555555555ULL
    bits = (bits & 0x3333333333333333ULL) + (bits >> 2 & 0x3333333333333333ULL)
    return sum_of_bytes(bits + (bits >> 4) & 0x0F0F0F0F0F0F0F0FULL)


cdef inline int sum_of_bytes(uint64_t word) noexcept nogil:
    return word * 0x0101010101010101ULL >> 56


cdef inline uint64_t bytewise_excess(uint64_t first, uint64_t second) noexcept nogil:
    """In each byte, by how much the first is larger, or 0. All bytes are under 128."""
    cdef uint64_t difference = (first | 0x8080808080808080ULL) - second
    cdef uint64_t is_larger = difference & 0x8080808080808080ULL
    return difference & is_larger - (is_larger >> 7)


cdef inline bint has_several(uint64_t bits) noexcept nogil:
    return bits & (bits - 1) != 0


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


# Goes through the cards of one pile in a set, lowest first.
cdef struct CardWalk:
    const uint64_t* words
    uint64_t bits
    int word, last_word


cdef inline CardWalk walk_cards(const CardSet* cards, int start, int end) noexcept nogil:
    return CardWalk(&cards.words[0], cards.words[start >> 6], start >> 6, (end - 1) >> 6)


cdef inline bint next_card(CardWalk* walk, int* card) noexcept nogil:
    while not walk.bits:
        if walk.word == walk.last_word:
            return False
        walk.word += 1
        walk.bits = walk.words[walk.word]
    card[0] = walk.word * 64 + lowest_bit(walk.bits)
    walk.bits &= walk.bits - 1
    return True


cdef inline Tally one_of(int index) noexcept nogil:
    return (<Tally>1) << (4 * index)


cdef inline int tally_of(Tally tally, int index) noexcept nogil:
    return (tally >> (4 * index)) & 15


cdef inline int tally_total(Tally tally) noexcept nogil:
    return (tally * <Tally>0x11111111) >> 28


cdef inline int pop_kind(Tally* tally) noexcept nogil:
    """Remove all of the first kind that a tally holds, and return that kind."""
    cdef int index = lowest_bit(tally[0]) // 4
    tally[0] &= ~(15 * one_of(index))
    return index


cdef inline bint is_one_kind(Tally tally) noexcept nogil:
    return tally != 0 and tally >> (lowest_bit(tally) & ~3) < 16
