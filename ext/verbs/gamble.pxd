# Rolls Step.limit dice of the seat's choice until it stops. Each roll that shows the prey caches
# one on the host, and one that does not loses them all. Task.mask holds the stake, two bits a food;
# Task.foods the prey that the last roll offers.

from stockfinch.ext.state._bits cimport has_several, lowest_bit, pop_bit
from stockfinch.ext.state._events cimport CACHED, LOST_CACHE, ROLLED
from stockfinch.ext.state._limits cimport FOODS, NO_CARD, NO_SLOT
from stockfinch.ext.state._mat cimport add_cached
from stockfinch.ext.state._move cimport (
    CACHE, REROLL, ROLL, SKIP, USE, Move, MoveList, add_move, card_move, move_card, move_kind,
    move_tally,
)
from stockfinch.ext.state._program cimport NO_CHANCE
from stockfinch.ext.state._state cimport has_tail
from stockfinch.ext.state._tables cimport foods_on
from stockfinch.ext.verbs._context cimport Context, finish, host_slot, report, report_at
from stockfinch.ext.verbs._effects cimport cache_food, refill_feeder_if_empty
from stockfinch.ext.verbs._own_dice cimport add_dice_choices, apply_dice_choice


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return host_slot(c) != NO_SLOT


cdef inline bint run(Context* c) noexcept nogil:
    if not c.task.foods or has_several(c.task.foods):
        return False
    apply(c, card_move(CACHE, lowest_bit(c.task.foods), 0))
    return True


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef unsigned foods = c.task.foods
    if foods:
        while foods:
            add_move(moves, card_move(CACHE, pop_bit(&foods), 0))
        return
    if c.task.mask:
        add_move(moves, REROLL)
    else:
        add_dice_choices(c, moves, c.step.limit, c.step.limit)
    if not c.task.done:
        add_move(moves, SKIP)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    if move == SKIP:
        end_gamble(c, c.task.mask != 0)
    elif move_kind(move) == ROLL:
        report(c, ROLLED, NO_CARD, move_tally(move))
        c.task.chance, c.task.subject = NO_CHANCE, 0
        c.task.foods = foods_on(move_tally(move)) & c.step.foods
        if not c.task.foods:
            return_stake(c)
            end_gamble(c, False)
    elif move_kind(move) == CACHE:
        cache_food(c, CACHED, host_slot(c), move_card(move))
        c.task.mask += 1 << 2 * move_card(move)
        c.task.foods = 0
        c.task.count -= 1
        if c.task.count == 0:
            end_gamble(c, True)
    else:
        apply_dice_choice(c, USE if move == REROLL else move, c.step.limit)


cdef inline void return_stake(Context* c) noexcept nogil:
    cdef int food, slot = host_slot(c), _
    for food in range(FOODS if has_tail(c.state) else 0):
        for _ in range(c.task.mask >> 2 * food & 3):
            if c.state.tail.seats[c.actor].cached_food[slot][food]:
                add_cached(c.state, c.actor, slot, food, -1)
                report_at(c, LOST_CACHE, NO_CARD, slot, food)


cdef inline void end_gamble(Context* c, bint is_won) noexcept nogil:
    finish(c, is_won, 0)
    refill_feeder_if_empty(c)
