# Paying for a bird that is already on the mat. A price that leaves no choice is simply taken.

from stockfinch.ext.state._bits cimport CardSet, Tally, has_several, lowest_bit, one_of, tally_of
from stockfinch.ext.state._events cimport PAID_CACHE
from stockfinch.ext.state._limits cimport BIRD_PILE, FOODS, NECTAR, NO_CARD, SEED, UNKNOWN_CARD
from stockfinch.ext.state._mat cimport add_cached, spendable_caches, spendable_seeds
from stockfinch.ext.state._move cimport (
    PAY_FOOD, SKIP, TUCK_HAND, WAIVE_EGG, WAIVE_FOOD, Move, MoveList, add_details, add_move,
    card_move, move_card, move_kind, move_tally, tally_move,
)
from stockfinch.ext.state._payments cimport (
    Purse, add_all_payments, add_cheapest_payments, food_price, purse_of, reduced_cost,
)
from stockfinch.ext.state._selectors cimport birds_with_eggs
from stockfinch.ext.state._state cimport count_down, pop_task
from stockfinch.ext.state._tables cimport BIRDS, ON_HUNT, Cost, symbols_of
from stockfinch.ext.verbs._context cimport Context, host_slot, queue_trigger, report_at
from stockfinch.ext.verbs._effects cimport (
    add_cards, ask_for_cached_seeds, has_unknown_cards, host_row, pay_egg, pay_food, tuck_hand_card,
    walk_secret_cards,
)
from stockfinch.ext.verbs.play cimport can_pay_for, card_food, push_price


cdef inline bint advance_pay_eggs(Context* c) noexcept nogil:
    cdef unsigned sources = birds_with_eggs(c.seat)
    if has_several(sources) and c.seat.egg_total > c.task.count:
        return True
    if sources:
        pay_egg(c, lowest_bit(sources))
    count_down(c.state)
    return False


cdef inline Cost cost_left(const Context* c) noexcept nogil:
    cdef Cost cost = reduced_cost(&BIRDS[c.host].cost, c.task.foods, 1)
    return reduced_cost(&cost, card_food(c.host), c.task.done)


cdef inline bint may_pay_with_card(const Context* c, const Cost* cost) noexcept nogil:
    return c.seat.held_count[BIRD_PILE] and symbols_of(cost, card_food(c.host))


cdef inline bint advance_pay_food(Context* c) noexcept nogil:
    cdef Purse purse = purse_of(c.state, c.actor)
    cdef Cost cost = cost_left(c)
    cdef Tally everything = 0
    cdef int food
    if cost.size and (may_pay_with_card(c, &cost) or purse.total > food_price(&purse, &cost)):
        return True
    for food in range(FOODS + 1 if cost.size else 0):
        everything += purse.tokens[food] * one_of(food)
    apply_food_payment(c, tally_move(PAY_FOOD, everything))
    return False


cdef inline void add_food_payments(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef Purse purse = purse_of(c.state, c.actor)
    cdef Cost cost = cost_left(c)
    cdef CardSet scratch
    if sensible:
        add_cheapest_payments(&purse, &cost, moves)
    else:
        add_all_payments(&purse, &cost, moves)
    if may_pay_with_card(c, &cost):
        add_cards(moves, TUCK_HAND, walk_secret_cards(c, False, &scratch), 0)
        if has_unknown_cards(c.seat):
            add_move(moves, card_move(TUCK_HAND, UNKNOWN_CARD, 0))


cdef inline void apply_food_payment(Context* c, Move move) noexcept nogil:
    if move_kind(move) == TUCK_HAND:
        tuck_hand_card(c, move_card(move), host_slot(c), False)
        queue_trigger(c, ON_HUNT)
        c.task.done += 1
        return
    pay_food(c, move_tally(move), host_row(c) if tally_of(move_tally(move), NECTAR) else 0)
    pop_task(c.state)
    ask_for_cached_seeds(c, move_tally(move))


cdef inline bint advance_pay_cache(Context* c) noexcept nogil:
    cdef unsigned sources = spendable_caches(c.state, c.actor)
    if has_several(sources) and spendable_seeds(c.state, c.actor) > c.task.count:
        return True
    if sources:
        pay_cached_seed(c, lowest_bit(sources))
    count_down(c.state)
    return False


cdef inline void pay_cached_seed(Context* c, int slot) noexcept nogil:
    add_cached(c.state, c.actor, slot, SEED, -1)
    report_at(c, PAID_CACHE, NO_CARD, slot, 0)


cdef inline void add_discounts(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    """The discounts that leave a price that can be paid. SKIP waives nothing."""
    cdef Purse purse = purse_of(c.state, c.actor)
    cdef int cards = c.seat.held_count[BIRD_PILE], eggs = c.task.count
    cdef const Cost* cost = &BIRDS[c.host].cost
    cdef bint has_food = can_pay_for(&purse, c.host, 0, cards), has_eggs = c.seat.egg_total >= eggs
    if eggs and has_food:
        add_move(moves, WAIVE_EGG)
    if has_eggs and reduced_cost(cost, c.task.foods, 1).size < cost.size:
        add_details(moves, WAIVE_FOOD, c.task.foods)
    if not moves.count or (has_food and has_eggs and not sensible):
        add_move(moves, SKIP)


cdef inline void apply_discount(Context* c, Move move) noexcept nogil:
    cdef unsigned waived = c.task.foods if move_kind(move) == WAIVE_FOOD else 0
    cdef int eggs = c.task.count - (move == WAIVE_EGG)
    pop_task(c.state)
    push_price(c, c.host, eggs, waived)
