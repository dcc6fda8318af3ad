from stockfinch.ext.state._limits cimport BONUS_PILE
from stockfinch.ext.state._random cimport Random
from stockfinch.ext.state._state cimport State

cdef void restrict_to_view(State* state, int viewer) noexcept nogil
cdef void determinize(State* state, Random* random) noexcept nogil
cdef int cards_given_up(const State* state, int seat, int pile) noexcept nogil


cdef inline bint has_chosen(const State* state, int seat) noexcept nogil:
    """Whether this state holds the whole of a seat's opening. The bonus card goes last."""
    return cards_given_up(state, seat, BONUS_PILE) != 0


cdef inline bint all_have_chosen(const State* state) noexcept nogil:
    cdef int seat
    for seat in range(state.players):
        if not (has_chosen(state, seat) or state.seats[seat].chose_in_secret):
            return False
    return True
