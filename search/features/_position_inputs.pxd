from libc.stdint cimport uint16_t, uint32_t, uint64_t, uint8_t

from stockfinch.ext.internal cimport FOODS, PILES, SLOTS, CardSet, State
from stockfinch.search.features._hand_list cimport HandList
from stockfinch.search.features._inputs cimport Inputs
from stockfinch.search.features._resources cimport Resources
from stockfinch.search.features._summary cimport Summary
from stockfinch.search.features._table_inputs cimport Pending


# All that the hand's inputs depend on.
cdef struct HandKey:
    CardSet known  # of a rival's hand, only the birds that everyone saw go in
    uint64_t counts  # the mat's version, the round, eggs to pay with and bonus cards just drawn
    uint16_t food_and_cards[FOODS + PILES]  # a seat's food, and the held_count that follows it
    uint16_t tucked[SLOTS + 1]  # these two only if a bonus card counts them
    uint8_t cached[SLOTS + 1]


cdef struct PositionInputs:
    uint32_t birds_version, mat_version, goals_version, cubes
    uint64_t tray_key
    HandKey hand_key
    HandList hand
    Pending pending
    Resources resources
    Inputs inputs


cdef void set_inputs(
    PositionInputs* self, const Summary* summary, const State* state, int seat, bint is_own
) noexcept nogil
