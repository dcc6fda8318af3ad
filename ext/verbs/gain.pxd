# Food from the supply. Up to Step.limit of it may be cached on the host instead.

from stockfinch.ext.state._bits cimport pop_bit
from stockfinch.ext.state._events cimport CACHED, GAINED
from stockfinch.ext.state._limits cimport NO_CARD, NO_SLOT
from stockfinch.ext.state._move cimport (
    CACHE, GAIN, Move, MoveList, add_details, add_move, card_move, move_card, move_detail,
    move_kind,
)
from stockfinch.ext.state._state cimport has_tail, rules_of
from stockfinch.ext.verbs._context cimport Context, host_slot, remember_foods, report, step_done
from stockfinch.ext.verbs._effects cimport cache_food, gain_food


cdef enum Option:
    DIFFERENT = 1  # not the food just paid
    SAME = 2  # the food just gained, or one of those just rolled
    ALREADY_GAINED = 4  # in this turn


cdef inline unsigned foods_on_offer(const Context* c) noexcept nogil:
    cdef unsigned foods = c.step.foods & rules_of(c.state).foods
    if c.step.options & ALREADY_GAINED:
        return foods & c.state.tail.turn.gained_foods if has_tail(c.state) else 0
    if c.step.options & SAME:
        return foods & c.task.foods
    return foods & ~c.task.foods if c.step.options & DIFFERENT else foods


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return foods_on_offer(c) != 0


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef unsigned foods = foods_on_offer(c)
    add_details(moves, GAIN, foods)
    while foods and c.task.subject < c.step.limit and host_slot(c) != NO_SLOT:
        add_move(moves, card_move(CACHE, pop_bit(&foods), 0))


cdef inline void apply(Context* c, Move move) noexcept nogil:
    if move_kind(move) == CACHE:
        cache_food(c, CACHED, host_slot(c), move_card(move))
        c.task.subject += 1
    else:
        report(c, GAINED, NO_CARD, move_detail(move))
        gain_food(c, move_detail(move))
        remember_foods(c, 1 << move_detail(move))
    step_done(c)
