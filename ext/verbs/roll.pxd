# Rolls dice of the seat's choice, and succeeds if one shows a food of Step.foods.

from stockfinch.ext.state._events cimport ROLLED
from stockfinch.ext.state._limits cimport DICE, NO_CARD
from stockfinch.ext.state._move cimport ROLL, Move, MoveList, move_kind, move_tally
from stockfinch.ext.state._tables cimport foods_on
from stockfinch.ext.verbs._context cimport Context, finish, remember_foods, report
from stockfinch.ext.verbs._effects cimport refill_feeder_if_empty
from stockfinch.ext.verbs._own_dice cimport add_dice_choices, apply_dice_choice


cdef enum Option:
    REUSED = 1  # a die may be rolled more than once
    ONE_DIE = 2  # and it is the same die each time


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return True


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef int dice = min(c.task.count, DICE)
    cdef int most = 1 if c.step.options & ONE_DIE else dice
    add_dice_choices(c, moves, 1 if c.step.options else dice, most)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef unsigned foods
    if move_kind(move) != ROLL:
        apply_dice_choice(c, move, c.task.count)
        return
    foods = foods_on(move_tally(move)) & c.step.foods
    report(c, ROLLED, NO_CARD, move_tally(move))
    remember_foods(c, foods)
    finish(c, foods != 0, 1)
    refill_feeder_if_empty(c)
