from stockfinch.ext._state cimport Seat, State


cdef enum:
    BIRD_POINTS
    BONUS_POINTS
    GOAL_POINTS
    EGG_POINTS
    CACHED_POINTS
    TUCKED_POINTS
    CATEGORIES


# Goals come in pairs: birds, then eggs. First for each habitat, then for each nest.
cdef enum:
    FIRST_NEST_GOAL = 6
    EGG_SETS = 14
    TOTAL_BIRDS = 15


cdef int goal_count(const Seat* seat, int goal) noexcept nogil
cdef int goal_award(const State* state, int round, const int* counts, int seat) noexcept nogil
cdef int bonus_count(const Seat* seat, int card) noexcept nogil
cdef int score_seat(const Seat* seat, int* points) noexcept nogil
cdef unsigned winning_seats(const State* state, int* totals) noexcept nogil
