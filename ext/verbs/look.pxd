# Deals several cards at once, with no choice of where from.

from stockfinch.ext.state._events cimport CHOSE_DECK
from stockfinch.ext.state._limits cimport BIRD_PILE, BONUS_PILE, NO_CARD
from stockfinch.ext.state._places cimport can_deal, discard_count
from stockfinch.ext.state._program cimport KEEPS_DRAWN
from stockfinch.ext.state._state cimport push_task
from stockfinch.ext.state._tables cimport STEPS
from stockfinch.ext.state._task cimport DO_DEAL_BONUS, DO_DEAL_DISCARD, DO_DEAL_HAND
from stockfinch.ext.verbs._context cimport Context, context_of, finish, report


cdef enum Option:
    BONUS = 1
    DISCARDS = 2  # at random from the discard pile


cdef inline bint is_possible(const Context* c) noexcept nogil:
    if c.step.options & DISCARDS:
        return discard_count(c.state, BIRD_PILE)
    return can_deal(c.state, BONUS_PILE if c.step.options & BONUS else BIRD_PILE)


cdef inline bint run(Context* c) noexcept nogil:
    cdef int _, count = c.task.count, kind = DO_DEAL_DISCARD if c.step.options else DO_DEAL_HAND
    cdef int bird = c.host if c.step.registers & KEEPS_DRAWN else NO_CARD
    cdef Context choice
    finish(c, True, count)
    if c.step.options & BONUS:
        kind = DO_DEAL_BONUS
        if bird != NO_CARD and is_last_bonus_card(c) and STEPS[c.task.step].limit == 1:
            choice = context_of(c.state, c.task, c.log)
            finish(&choice, True, 0)  # there will be nothing to choose between
            bird, count = NO_CARD, 1
    for _ in range(0 if kind == DO_DEAL_DISCARD else count):
        report(c, CHOSE_DECK, NO_CARD, kind == DO_DEAL_BONUS)
    push_task(c.state, kind, c.actor, bird, count)
    return True


cdef inline bint is_last_bonus_card(const Context* c) noexcept nogil:
    cdef int deck = c.state.deck_size[BONUS_PILE]
    if deck > 1 or c.seat.drawn_count[BONUS_PILE]:
        return False
    return deck + discard_count(c.state, BONUS_PILE) == 1
