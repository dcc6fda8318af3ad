# Which of a world's two hands each rival gets.
#
# The model of hands scores birds one by one. A rival has planned for its birds together, which only
# the net can see. The hand that the net prefers is worth about what the true one is.

from libc.stdint cimport uint64_t

from stockfinch.ext.internal cimport BIRD_PILE, MAX_SEATS, State, in_setup
from stockfinch.search.beliefs._worlds cimport HAND_BITS, deal_world
from stockfinch.search.net._evaluator cimport Evaluator, estimate_score


cdef inline uint64_t with_likely_hands(
    Evaluator* evaluator, const State* view, uint64_t world
) noexcept nogil:
    cdef float[2][<int>MAX_SEATS] forecasts
    cdef uint64_t chosen = world & ~<uint64_t>HAND_BITS
    cdef int hand, seat
    cdef State state
    if in_setup(view):
        return world
    for hand in range(2):
        deal_world(&state, view, chosen | hand * HAND_BITS)
        for seat in range(view.players):
            if view.seats[seat].unknown_count[BIRD_PILE]:
                forecasts[hand][seat] = estimate_score(evaluator, &state, seat, True).mean
                if hand and forecasts[1][seat] > forecasts[0][seat]:
                    chosen |= 1 << seat
    return chosen
