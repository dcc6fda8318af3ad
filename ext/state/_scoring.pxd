from stockfinch.ext.state._counts cimport count_for
from stockfinch.ext.state._limits cimport FIRST_BONUS, NO_CARD, SLOTS
from stockfinch.ext.state._state cimport State, rules_of
from stockfinch.ext.state._tables cimport BonusCard


cdef enum:
    FOR_BIRDS
    FOR_BONUS
    FOR_GOALS
    FOR_EGGS
    FOR_CACHED
    FOR_TUCKED
    FOR_NECTAR
    CATEGORIES


cdef int goal_count(const State* state, int seat, int goal) noexcept nogil
cdef int goal_award(const State* state, int round, const int* counts, int seat) noexcept nogil
cdef int nectar_award(const State* state, int seat, int habitat) noexcept nogil
cdef int score_seat(const State* state, int number, int* points) noexcept nogil
cdef unsigned winning_seats(const State* state, int* totals) noexcept nogil


cdef inline const BonusCard* bonus_card(const State* state, int card) noexcept nogil:
    return &rules_of(state).bonus_cards[card - FIRST_BONUS]


cdef inline int bonus_count(const State* state, int seat, int card) noexcept nogil:
    return count_for(state, seat, &bonus_card(state, card).count, NO_CARD)


cdef inline int bonus_points(const State* state, int seat, int card) noexcept nogil:
    return bonus_card(state, card).points[min(bonus_count(state, seat, card), SLOTS)]
