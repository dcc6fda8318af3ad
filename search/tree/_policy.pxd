from stockfinch.ext.internal cimport Move, MoveList, State
from stockfinch.search.net._evaluator cimport Evaluator

cdef void distinct_moves(const State* state, MoveList* moves) noexcept nogil
cdef void skip_ahead(State* state) noexcept nogil
cdef void after_move(State* result, const State* state, Move move) noexcept nogil
cdef float move_value(Evaluator* evaluator, const State* state, Move move) noexcept nogil
cdef Move greedy_move(Evaluator* evaluator, const State* state) noexcept nogil
cdef Move selfish_move(Evaluator* evaluator, const State* state) noexcept nogil
