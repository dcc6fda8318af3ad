# The flow's own chance: cards dealt to a place, and hidden cards turned up.

from stockfinch.ext.state._bits cimport CardWalk, next_card
from stockfinch.ext.state._events cimport (
    DISCARDED_TUCKED, DREW, DREW_DISCARD, FILLED_TRAY, OFFERED_DECK, SHOWED, TUCKED_BLINDLY,
)
from stockfinch.ext.state._limits cimport (
    BIRD_PILE, BONUS_PILE, NO_CARD, NO_SLOT, SEED, TRAY_SLOTS, UNDRAWN, UNKNOWN_CARD,
)
from stockfinch.ext.state._mat cimport add_cached, is_tucked_at
from stockfinch.ext.state._places cimport (
    add_to_hand, can_deal, discard_count, forget_doubts, name_held_card, reshuffle, set_link,
    tuck_card, walk_held,
)
from stockfinch.ext.state._state cimport (
    DISCARDED, HAND_DRAWN, HAND_DRAWN_SEEN, HAND_HIDDEN, HAND_OR_TUCKED, HAND_SEEN, IN_TRAY,
    ON_OFFER, TUCKED_BLIND, TUCKED_DOUBTED, State, count_down, has_tail, pile_end, place_of,
    pop_task,
)
from stockfinch.ext.state._tables cimport ON_TUCK
from stockfinch.ext.state._task cimport (
    DO_DEAL_BONUS, DO_DEAL_DISCARD, DO_DEAL_OFFER, DO_DEAL_TRAY, DO_DEAL_TUCK,
)
from stockfinch.ext.verbs._context cimport (
    Context, host_slot, keep_secret, queue_trigger, report, report_at,
)
from stockfinch.ext.verbs._effects cimport cached_seeds_on


cdef inline bint advance_deal(Context* c) noexcept nogil:
    """Reshuffle if a card is needed and the deck is empty. Drop a deal that cannot happen."""
    cdef int kind = c.task.kind, pile = BONUS_PILE if kind == DO_DEAL_BONUS else BIRD_PILE
    cdef bint is_due = can_deal(c.state, pile)
    if kind == DO_DEAL_TRAY:
        is_due &= c.state.tray_size < TRAY_SLOTS
    elif kind == DO_DEAL_DISCARD:
        is_due = discard_count(c.state, pile) != 0
    elif kind == DO_DEAL_TUCK:
        is_due &= host_slot(c) != NO_SLOT
    if not is_due:
        pop_task(c.state)
    elif c.state.deck_size[pile] == 0 and kind != DO_DEAL_DISCARD:
        reshuffle(c.state, pile)
    return is_due


cdef inline void apply_deal(Context* c, int card) noexcept nogil:
    cdef State* state = c.state
    cdef int index = 0, kind = c.task.kind
    cdef int pile = BONUS_PILE if kind == DO_DEAL_BONUS else BIRD_PILE
    if kind == DO_DEAL_TRAY:
        while state.tray[index] != NO_CARD:
            index += 1
        state.tray[index], state.places[card] = card, IN_TRAY
        state.tray_size += 1
        report(c, FILLED_TRAY, card, 0)
        return  # settling drops the task once the tray is full
    count_down(state)
    if kind == DO_DEAL_OFFER:
        state.places[card] = ON_OFFER
        report(c, OFFERED_DECK, card, 0)
    elif kind == DO_DEAL_TUCK:
        tuck_card(state, c.actor, host_slot(c), card, TUCKED_BLIND)
        report_at(c, TUCKED_BLINDLY, card, host_slot(c), 0)
        keep_secret(c, 0)
        queue_trigger(c, ON_TUCK)
    elif kind == DO_DEAL_DISCARD:
        state.unknown_discards[pile] -= state.places[card] != DISCARDED
        add_to_hand(state, c.actor, pile, card, HAND_SEEN if c.host == NO_CARD else HAND_DRAWN_SEEN)
        report(c, DREW_DISCARD, card, pile)
    else:
        add_to_hand(state, c.actor, pile, card, HAND_HIDDEN if c.host == NO_CARD else HAND_DRAWN)
        report(c, DREW, card, pile)
        keep_secret(c, 1 << c.actor)


cdef inline void apply_goal(Context* c, int goal) noexcept nogil:
    cdef int round = 0
    while c.state.goals[round] != UNDRAWN:
        round += 1
    c.state.goals[round] = goal
    pop_task(c.state)


cdef inline bint advance_reveal(Context* c) noexcept nogil:
    """At the end of the game, find the next seat with a bonus card that is still unknown."""
    cdef int seat
    for seat in range(c.state.players):
        if c.state.seats[seat].unknown_count[BONUS_PILE]:
            c.task.seat = seat
            return True
    pop_task(c.state)
    return False


cdef inline bint advance_show_bonus(Context* c) noexcept nogil:
    cdef CardWalk held = walk_held(c.state, c.actor, BONUS_PILE)
    cdef int card
    while next_card(&held, &card):
        if place_of(c.state, card) != HAND_SEEN:
            name_held_card(c.state, c.actor, card, HAND_SEEN)
            report(c, SHOWED, card, 0)
    if c.seat.unknown_count[BONUS_PILE]:
        return True
    pop_task(c.state)
    return False


cdef inline bint advance_discard_tucked(Context* c) noexcept nogil:
    """The cards that this state can name go at once, and the others as chance names them."""
    cdef int card, slot = host_slot(c)
    for card in range(pile_end(c.state, BIRD_PILE)):
        if is_tucked_at(c.state, card, c.actor, slot):
            discard_tucked(c, card)
    if c.seat.tucked[slot]:
        return True
    if has_tail(c.state) and c.state.tail.turn.spendable_slots >> slot & 1:
        # The seeds that a replaced bird left for the price, and that were not spent.
        add_cached(c.state, c.actor, slot, SEED, -cached_seeds_on(c, slot))
        c.state.tail.turn.spendable_slots &= ~(1u << slot)
    pop_task(c.state)
    return False


cdef inline void discard_tucked(Context* c, int card) noexcept nogil:
    report_at(c, DISCARDED_TUCKED, card, host_slot(c), 0)
    c.seat.tucked[host_slot(c)] -= 1
    if card == UNKNOWN_CARD:
        forget_doubts(c.state, c.actor)
        c.state.unknown_discards[BIRD_PILE] += 1
    else:
        c.seat.doubted_count -= place_of(c.state, card) in (TUCKED_DOUBTED, HAND_OR_TUCKED)
        c.state.places[card] = DISCARDED
        set_link(c.state, card, 0)
