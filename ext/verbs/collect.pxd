# Rolls all five dice, and then again those that miss, until Step.limit show the prey or the rolls
# run out. Task.subject is the dice still missing, or 0 before the first roll.

from stockfinch.ext.state._events cimport ROLLED
from stockfinch.ext.state._limits cimport DICE, NO_CARD
from stockfinch.ext.state._move cimport REROLL, Move, MoveList, add_move, move_tally
from stockfinch.ext.state._program cimport HUNTING_DICE, NO_CHANCE
from stockfinch.ext.state._tables cimport dice_showing
from stockfinch.ext.verbs._context cimport Context, finish, report


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return True


cdef inline bint run(Context* c) noexcept nogil:
    if c.task.subject:
        return False
    c.task.subject = DICE
    return True


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    add_move(moves, REROLL)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    if move == REROLL:
        c.task.chance = HUNTING_DICE
        return
    report(c, ROLLED, NO_CARD, move_tally(move))
    c.task.chance = NO_CHANCE
    c.task.subject -= dice_showing(move_tally(move), c.step.foods)
    c.task.count -= 1
    if DICE - c.task.subject >= c.step.limit or c.task.count == 0:
        finish(c, DICE - c.task.subject >= c.step.limit, 0)
