# Lays eggs on the selected birds, and up to Step.limit over their limits.

from stockfinch.ext.state._events cimport LAID
from stockfinch.ext.state._limits cimport NO_CARD, SLOTS
from stockfinch.ext.state._mat cimport add_eggs
from stockfinch.ext.state._move cimport LAY_EGG, Move, MoveList, add_targets
from stockfinch.ext.state._selectors cimport birds_with_eggs, goal_wants_empty_nests
from stockfinch.ext.state._tables cimport BIRDS
from stockfinch.ext.verbs._context cimport (
    Context, placed_slot, report_at, selected, sensible_targets, step_done,
)
from stockfinch.ext.verbs._effects cimport is_in_turn_memory


cdef inline unsigned egg_targets(const Context* c) noexcept nogil:
    cdef unsigned roomy = c.seat.roomy_slots
    cdef int slot
    for slot in range(SLOTS if c.step.limit else 0):
        roomy |= (c.seat.eggs[slot] < BIRDS[c.seat.birds[slot]].egg_limit + c.step.limit) << slot
    return selected(c, roomy)


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return egg_targets(c) != 0


cdef inline bint has_drawback(const Context* c) noexcept nogil:
    return goal_wants_empty_nests(c.state) and not egg_targets(c) & birds_with_eggs(c.seat)


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef unsigned slots = egg_targets(c)
    if sensible and not goal_wants_empty_nests(c.state):
        slots = sensible_targets(c, slots)
    add_targets(moves, LAY_EGG, 0, c.seat, slots)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef int slot = placed_slot(c, move)
    add_eggs(c.seat, slot, 1)
    report_at(c, LAID, NO_CARD, slot, 0)
    if is_in_turn_memory(c):
        c.state.tail.turn.laid_slots |= 1 << slot
    step_done(c)
