from stockfinch.ext._state cimport State, Task

cdef void start_game(State* state, int players, int first_player, bint blue_goals) noexcept nogil
cdef void settle(State* state) noexcept nogil
cdef Task* start_effect(State* state, int seat, int bird) noexcept nogil
