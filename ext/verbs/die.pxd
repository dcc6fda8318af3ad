# Dice from the feeder. One that shows a single face may be rerolled first.

from stockfinch.ext.state._bits cimport Tally, is_one_kind, one_of, pop_bit, pop_kind, tally_of
from stockfinch.ext.state._events cimport REMOVED_DIE, REROLLED, STASHED, TOOK_DIE, TOOK_SPLIT_DIE
from stockfinch.ext.state._limits cimport NECTAR, NO_CARD, NO_SLOT, RODENT
from stockfinch.ext.state._move cimport (
    REMOVE_DIE, REROLL, TAKE_DIE, Move, MoveList, add_move, card_move, move_card, move_detail,
    move_kind,
)
from stockfinch.ext.state._program cimport SPENDS_PINK
from stockfinch.ext.state._state cimport push_task, rules_of
from stockfinch.ext.state._tables cimport FACE_FOODS, FACES_SHOWING
from stockfinch.ext.state._task cimport DO_STASH
from stockfinch.ext.verbs._context cimport Context, host_slot, report, spend_host, step_done
from stockfinch.ext.verbs._effects cimport (
    cache_food, gain_food, is_in_turn_memory, refill_feeder_if_empty,
)


cdef enum Option:
    ALL = 1
    MAY_CACHE = 2
    CACHE_IT = 4
    EACH_FOOD = 8  # one of every food that shows; Task.mask holds those taken
    REMOVE = 16  # the die gives nothing


cdef inline bint may_reroll(const Context* c) noexcept nogil:
    # Taking every matching die is one take, so its reroll comes before the first die.
    if c.step.options & EACH_FOOD or (c.step.options & ALL and c.task.count < c.step.count):
        return False
    return is_one_kind(c.state.feeder)


cdef inline unsigned wanted_foods(const Context* c) noexcept nogil:
    return c.step.foods & ~c.task.mask


cdef inline bint shows_wanted_food(const Context* c) noexcept nogil:
    return c.state.feeder & FACES_SHOWING[wanted_foods(c)] != 0


cdef inline bint is_possible(const Context* c) noexcept nogil:
    if c.step.options & CACHE_IT and host_slot(c) == NO_SLOT:
        return False
    return shows_wanted_food(c) or may_reroll(c)


cdef inline bint has_drawback(const Context* c) noexcept nogil:
    return not shows_wanted_food(c)


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef Tally faces = c.state.feeder
    cdef unsigned foods
    cdef int face
    while faces:
        face = pop_kind(&faces)
        foods = FACE_FOODS[face] & wanted_foods(c)
        if c.step.options & REMOVE:
            add_move(moves, card_move(REMOVE_DIE, face, 0))
            continue
        while foods:
            add_move(moves, card_move(TAKE_DIE, face, pop_bit(&foods)))
            foods *= not c.step.options & EACH_FOOD
    if may_reroll(c):
        add_move(moves, REROLL)


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef int face = move_card(move), food = move_detail(move)
    if move == REROLL:
        c.state.feeder = 0
        report(c, REROLLED, NO_CARD, 0)
        # A pink bird that looks for its food has had its use, whatever the roll brings.
        if c.step.flags & SPENDS_PINK and rules_of(c.state).foods & ~c.step.foods:
            spend_host(c)
    else:
        c.state.feeder -= one_of(face)
        if move_kind(move) == REMOVE_DIE:
            report(c, REMOVED_DIE, NO_CARD, face)
        else:
            take_food(c, face, food)
        if c.state.feeder == 0 and c.step.options & (ALL | EACH_FOOD):
            c.task.count = 1  # the dice of the refill are not collected
        step_done(c)
        if c.step.options & MAY_CACHE:
            push_task(c.state, DO_STASH, c.actor, c.host, 1).subject = food
    refill_feeder_if_empty(c)


cdef inline void take_food(Context* c, int face, int food) noexcept nogil:
    cdef bint had_plain_die = face != food and food < NECTAR and tally_of(c.state.feeder, food)
    cdef unsigned foods = 1 << food
    if c.step.options & EACH_FOOD:
        foods = FACE_FOODS[face] & wanted_foods(c)
        c.task.mask |= foods
    c.state.took_rodent |= food == RODENT and c.host == NO_CARD
    if is_in_turn_memory(c) and not c.step.options & CACHE_IT:
        c.state.tail.turn.feeder_foods |= foods
    while foods:
        food = pop_bit(&foods)
        report(c, TOOK_SPLIT_DIE if had_plain_die else TOOK_DIE, NO_CARD, food)
        if c.step.options & CACHE_IT:
            cache_food(c, STASHED, host_slot(c), food)
        else:
            gain_food(c, food)
