from stockfinch.ext._state cimport Seat, State


cdef enum:
    BIRD_POINTS
    BONUS_POINTS
    GOAL_POINTS
    EGG_POINTS
    CACHED_POINTS
    TUCKED_POINTS
    CATEGORIES


cdef int goal_count(const Seat* seat, int goal) noexcept nogil
cdef int goal_award(const State* state, int round, const int* counts, int seat) noexcept nogil
cdef int bonus_count(const Seat* seat, int card) noexcept nogil
cdef int score_seat(const Seat* seat, int* points) noexcept nogil
cdef unsigned winning_seats(const State* state, int* totals) noexcept nogil
