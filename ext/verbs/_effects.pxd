# The changes that several verbs make, each with all that must notice it.

from stockfinch.ext.state._bits cimport CardSet, CardWalk, Tally, next_card, pop_bit, tally_of
from stockfinch.ext.state._events cimport CLEARED_TRAY, DISCARDED_CARD, PAID_EGG, PAID_FOOD, TUCKED
from stockfinch.ext.state._limits cimport (
    BIRD_PILE, BONUS_PILE, CACHED_SEED, FOODS, MAX_FOOD, NECTAR, NO_CARD, ROW_SLOTS, SEED,
    TRAY_SLOTS, UNKNOWN_CARD, WETLAND,
)
from stockfinch.ext.state._mat cimport add_cached, add_eggs, slot_of
from stockfinch.ext.state._move cimport (
    DISCARD, Move, MoveList, add_move, card_move, move_card, move_detail,
)
from stockfinch.ext.state._places cimport (
    discard_unknown, set_link, take_from_hand, tuck_card, tuck_from_hand, walk_could_have_drawn,
    walk_could_hold,
)
from stockfinch.ext.state._state cimport (
    DISCARDED, TUCKED_SEEN, Seat, has_tail, is_round_end, owner_of, push_task,
)
from stockfinch.ext.state._tables cimport ON_NECTAR, ON_TUCK, fits, goes_by_print
from stockfinch.ext.state._task cimport DO_PAY_CACHE, DO_ROLL_FEEDER
from stockfinch.ext.verbs._context cimport Context, keep_secret, queue_trigger, report, report_at


cdef inline bint is_in_turn_memory(const Context* c) noexcept nogil:
    """Whether what the seat does now goes into the memory of the turn."""
    return has_tail(c.state) and c.actor == c.state.turn and not is_round_end(c.state)


cdef inline void gain_food(Context* c, int food) noexcept nogil:
    if c.seat.food[food] < MAX_FOOD:
        c.seat.food[food] += 1
    if is_in_turn_memory(c):
        c.state.tail.turn.gained_foods |= 1 << food
    if food == NECTAR:
        queue_trigger(c, ON_NECTAR)


cdef inline void pay_food(Context* c, Tally payment, int habitat) noexcept nogil:
    """Nectar goes to that row's spent space. Cached seeds are left to ``ask_for_cached_seeds``."""
    cdef int food, count, _
    for food in range(FOODS):
        c.seat.food[food] -= tally_of(payment, food)
    for food in range(FOODS if c.log != NULL else 0):
        for _ in range(tally_of(payment, food)):
            report(c, PAID_FOOD, NO_CARD, food)
    if tally_of(payment, NECTAR):
        count = c.state.tail.seats[c.actor].spent_nectar[habitat] + tally_of(payment, NECTAR)
        c.state.tail.seats[c.actor].spent_nectar[habitat] = min(count, MAX_FOOD)


cdef inline void ask_for_cached_seeds(Context* c, Tally payment) noexcept nogil:
    if tally_of(payment, CACHED_SEED):
        push_task(c.state, DO_PAY_CACHE, c.actor, c.host, tally_of(payment, CACHED_SEED))


cdef inline int cached_seeds_on(const Context* c, int slot) noexcept nogil:
    return c.state.tail.seats[c.actor].cached_food[slot][SEED]


cdef inline int host_row(const Context* c) noexcept nogil:
    """The row of the bird whose power this is, on whichever mat; or that of the mat's own step."""
    cdef int slot
    if c.host == NO_CARD:
        return c.step.habitat
    slot = slot_of(&c.state.seats[owner_of(c.state, c.host)], c.host)
    return min(slot // ROW_SLOTS, WETLAND)


cdef inline void pay_egg(Context* c, int slot) noexcept nogil:
    add_eggs(c.seat, slot, -1)
    report_at(c, PAID_EGG, NO_CARD, slot, c.seat.eggs[slot])


cdef inline void cache_food(Context* c, int kind, int slot, int food) noexcept nogil:
    add_cached(c.state, c.actor, slot, food, 1)
    report_at(c, kind, NO_CARD, slot, food)


cdef inline void discard_card(Context* c, Move move) noexcept nogil:
    if move_card(move) == UNKNOWN_CARD:
        discard_unknown(c.state, c.actor, move_detail(move))
    else:
        take_from_hand(c.state, c.actor, move_card(move), DISCARDED)
    report(c, DISCARDED_CARD, move_card(move), move_detail(move))


cdef inline void tuck_hand_card(Context* c, int card, int slot, bint is_drawn) noexcept nogil:
    tuck_from_hand(c.state, c.actor, card, is_drawn)
    c.seat.drawn_count[BIRD_PILE] -= is_drawn
    c.seat.tucked[slot] += 1
    set_link(c.state, card, slot + 1)
    report_at(c, TUCKED, card, slot, 0)
    keep_secret(c, 1 << c.actor)
    queue_trigger(c, ON_TUCK)


cdef inline void tuck_open_card(Context* c, int kind, int card, int slot) noexcept nogil:
    tuck_card(c.state, c.actor, slot, card, TUCKED_SEEN)
    report_at(c, kind, card, slot, 0)
    queue_trigger(c, ON_TUCK)


cdef inline void clear_tray(Context* c) noexcept nogil:
    cdef int index
    for index in range(TRAY_SLOTS):
        if c.state.tray[index] != NO_CARD:
            c.state.places[c.state.tray[index]] = DISCARDED
            c.state.tray[index] = NO_CARD
    c.state.tray_size = 0
    report(c, CLEARED_TRAY, NO_CARD, 0)


cdef inline void refill_feeder_if_empty(Context* c) noexcept nogil:
    if c.state.feeder == 0:
        push_task(c.state, DO_ROLL_FEEDER, c.actor, NO_CARD, 1)


cdef inline void add_cards(MoveList* moves, int kind, CardWalk cards, int detail) noexcept nogil:
    cdef int card
    while next_card(&cards, &card):
        add_move(moves, card_move(kind, card, detail))


cdef inline void add_discards(const Context* c, MoveList* moves, int pile) noexcept nogil:
    cdef CardSet scratch
    add_cards(moves, DISCARD, walk_could_hold(c.state, c.actor, pile, &scratch), 0)
    if c.seat.unknown_count[pile]:
        add_move(moves, card_move(DISCARD, UNKNOWN_CARD, pile))


cdef inline CardWalk walk_secret_cards(
    const Context* c, bint is_drawn, CardSet* scratch
) noexcept nogil:
    """The birds that the seat could tuck or give: from its hand, or of those just drawn."""
    if is_drawn:
        return walk_could_have_drawn(c.state, c.actor, BIRD_PILE, scratch)
    return walk_could_hold(c.state, c.actor, BIRD_PILE, scratch)


cdef inline bint has_unknown_cards(const Seat* seat) noexcept nogil:
    """Whether the seat is seen from outside, so that its secret moves may go unnamed."""
    return seat.unknown_count[BIRD_PILE] or seat.unknown_count[BONUS_PILE]


cdef inline unsigned fitting_tray_cards(const Context* c) noexcept nogil:
    """By their place in the tray."""
    cdef unsigned found = 0
    cdef int index, card
    cdef bint is_any = not goes_by_print(&c.step.birds)
    for index in range(TRAY_SLOTS):
        card = c.state.tray[index]
        found |= (card != NO_CARD and (is_any or fits(&c.step.birds, card))) << index
    return found


cdef inline void add_tray_cards(
    const Context* c, MoveList* moves, int kind, unsigned places
) noexcept nogil:
    while places:
        add_move(moves, card_move(kind, c.state.tray[pop_bit(&places)], 0))
