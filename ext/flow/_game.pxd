from stockfinch.ext.state._events cimport Log
from stockfinch.ext.state._move cimport Move, MoveList
from stockfinch.ext.state._state cimport State
from stockfinch.ext.state._task cimport Task

cdef void start_game(
    State* state, int ruleset, int players, int first_player, bint blue_goals
) noexcept nogil
cdef void settle(State* state, Log* log) noexcept nogil
cdef void legal_moves(const State* state, MoveList* moves) noexcept nogil
cdef void sensible_moves(const State* state, MoveList* moves) noexcept nogil
cdef void apply_logged(State* state, Move move, Log* log) noexcept nogil
cdef bint can_pay_price(const State* state, const Task* task) noexcept nogil


cdef inline void apply_move(State* state, Move move) noexcept nogil:
    """Make a legal move, and run on to the next decision, chance or the end."""
    apply_logged(state, move, NULL)
