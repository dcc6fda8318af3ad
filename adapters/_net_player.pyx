"""The net's opinions and moves, with no search and no GIL. It sees only the mover's view.

It chooses as a ``Searcher`` does with one node, at any level that needs no more.
"""

cimport cython
from cpython.mem cimport PyMem_RawFree, PyMem_RawMalloc
from libc.math cimport M_PI, cos, log, sqrt

from stockfinch.ext.internal cimport (
    DISCARD, DO_OPENING, MoveList, apply_move, copy_state, move_kind, random_fraction,
    restrict_to_view, task_name, top_task,
)
from stockfinch.search.internal cimport (
    MAX_OPENINGS, Estimate, Opening, after_move, after_opening, distinct_moves, estimate_margin,
    expected_score, forecast, list_openings, reset_evaluator, win_chance,
)

from stockfinch.search.internal import FOOD_VARIANT_PENALTY, OPENINGS_A_LEVEL_SEES

cdef float VARIANT_PENALTY = FOOD_VARIANT_PENALTY
cdef int OPENINGS_SEEN = OPENINGS_A_LEVEL_SEES
cdef float LOWEST = -1e30


@cython.final
cdef class NetPlayer:
    def __cinit__(self, Net net not None, float impatience, const float[::1] noise not None):
        self.net, self.impatience, self.noise = net, impatience, noise
        self.evaluator = <Evaluator*>PyMem_RawMalloc(sizeof(Evaluator))
        if self.evaluator == NULL:
            raise MemoryError

    def __dealloc__(self):
        PyMem_RawFree(self.evaluator)

    cdef void join(self) noexcept nogil:
        """Needed before a state from another game."""
        reset_evaluator(self.evaluator, &self.net.weights)

    cdef void play(self, State* state, Random* whims) noexcept nogil:
        """Make the next decision, or all of an opening."""
        cdef State view
        copy_state(&view, state)
        restrict_to_view(&view, top_task(state).seat)
        if top_task(state).kind == DO_OPENING:
            self.play_opening(state, &view, whims)
        else:
            apply_move(state, self.choose(&view, whims))

    cdef void evaluate(self, const State* state, float* values) noexcept nogil:
        """The win chance, margin and score of the seat to move."""
        cdef int seat = top_task(state).seat
        cdef Estimate margin
        cdef State view
        copy_state(&view, state)
        restrict_to_view(&view, seat)
        margin = estimate_margin(self.evaluator, &view, seat)
        values[0], values[1] = win_chance(margin), margin.mean
        values[2] = expected_score(forecast(self.evaluator, &view, seat, True))

    cdef Move choose(self, const State* view, Random* whims) noexcept nogil:
        cdef float appeal, most = LOWEST, noise = self.noise[task_name(top_task(view))]
        cdef int index, best = 0
        cdef MoveList moves
        cdef State result
        distinct_moves(view, &moves)
        for index in range(moves.count if moves.count > 1 else 0):
            after_move(&result, view, moves.moves[index])
            appeal = self.appeal(&result, top_task(view).seat, noise, whims)
            if appeal > most:
                best, most = index, appeal
        return moves.moves[best]

    cdef void play_opening(self, State* state, const State* view, Random* whims) noexcept nogil:
        cdef float appeal, most = LOWEST, noise = self.noise[task_name(top_task(view))]
        cdef Opening[<int>MAX_OPENINGS] openings
        cdef int count = list_openings(self.evaluator, view, openings)
        cdef const Opening* best = openings
        cdef const Opening* opening
        cdef State result
        cdef int step, _
        for _ in range(min(count, OPENINGS_SEEN if noise else 1)):
            opening = take_best(openings, count)
            after_opening(&result, view, opening)
            appeal = self.appeal(&result, top_task(view).seat, noise, whims)
            if appeal > most:
                best, most = opening, appeal
        for step in range(best.length):
            apply_move(state, best.moves[step])

    cdef float appeal(
        self, const State* result, int seat, float noise, Random* whims
    ) noexcept nogil:
        cdef float appeal = estimate_margin(self.evaluator, result, seat).mean
        if self.impatience:
            appeal -= self.impatience * forecast(self.evaluator, result, seat, True).to_come
        return appeal + noise * random_normal(whims) if noise else appeal


cdef const Opening* take_best(Opening* openings, int count) noexcept nogil:
    """Those that differ from it only in food lose some value, so that other cards get a look."""
    cdef int index, best = 0
    for index in range(count):
        if openings[index].value > openings[best].value:
            best = index
    for index in range(count):
        if have_same_cards(&openings[index], &openings[best]):
            openings[index].value -= VARIANT_PENALTY
    openings[best].value = LOWEST
    return &openings[best]


cdef inline bint have_same_cards(const Opening* first, const Opening* second) noexcept nogil:
    """An opening lists its birds, then its foods, then its bonus card."""
    cdef int step
    for step in range(first.length):
        if first.moves[step] != second.moves[step]:
            if move_kind(first.moves[step]) == DISCARD or move_kind(second.moves[step]) == DISCARD:
                return False
    return True


cdef inline double random_normal(Random* random) noexcept nogil:
    """By the Box-Muller transform."""
    cdef double radius = sqrt(-2 * log(1 - random_fraction(random)))
    return radius * cos(2 * M_PI * random_fraction(random))
