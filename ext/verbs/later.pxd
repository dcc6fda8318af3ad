# Leaves the rest of its program, and any cards just drawn, until the turn ends.

from libc.string cimport memset

from stockfinch.ext.state._bits cimport CardSet, CardWalk, next_card, remove_card
from stockfinch.ext.state._events cimport SET_ASIDE
from stockfinch.ext.state._limits cimport BIRD_PILE, NO_CARD, UNKNOWN_CARD
from stockfinch.ext.state._places cimport add_to_hand, is_drawn_card, set_link, walk_pile
from stockfinch.ext.state._state cimport (
    ASIDE_HIDDEN, ASIDE_SEEN, HAND_DRAWN, HAND_DRAWN_SEEN, State, free_deferral, pile_end, place_of,
    place_with, pop_task, push_task,
)
from stockfinch.ext.state._task cimport DO_STEP, Task
from stockfinch.ext.verbs._context cimport Context, finish, report, start_step


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return True


cdef inline bint run(Context* c) noexcept nogil:
    cdef int index = free_deferral(c.state)
    cdef Task* deferred
    if index < 0:
        finish(c, True, 0)  # only a typed position can have so many, and then it is done now
        return True
    deferred = &c.state.tail.deferred[index]
    deferred[0] = c.task[0]
    start_step(deferred, c.step.on_success, 0)
    if c.seat.drawn_count[BIRD_PILE]:
        report(c, SET_ASIDE, NO_CARD, c.seat.drawn_count[BIRD_PILE])
        deferred.done = set_drawn_aside(c, index)
    pop_task(c.state)
    return True


cdef inline int set_drawn_aside(Context* c, int index) noexcept nogil:
    """Return how many of the cards are unknown."""
    cdef CardSet held = c.seat.held
    cdef CardWalk cards = walk_pile(c.state, &held, BIRD_PILE)
    cdef int card, place, unknown = c.seat.drawn_count[BIRD_PILE]
    c.seat.held_count[BIRD_PILE] -= unknown
    c.seat.drawn_count[BIRD_PILE] = 0
    while next_card(&cards, &card):
        if is_drawn_card(c.state, card):
            place = ASIDE_HIDDEN if place_of(c.state, card) == HAND_DRAWN else ASIDE_SEEN
            remove_card(&c.seat.held, card)
            c.state.places[card] = place_with(place, c.actor)
            set_link(c.state, card, index + 1)
            unknown -= 1
    c.seat.unknown_count[BIRD_PILE] -= unknown
    return unknown


cdef inline void resume_deferred(State* state, int index) noexcept nogil:
    cdef Task* task = push_task(state, DO_STEP, 0, NO_CARD, 0)
    cdef int card, place
    task[0] = state.tail.deferred[index]
    memset(&state.tail.deferred[index], 0, sizeof(Task))
    while task.done:
        task.done -= 1
        add_to_hand(state, task.seat, BIRD_PILE, UNKNOWN_CARD, HAND_DRAWN)
    for card in range(pile_end(state, BIRD_PILE)):
        if place_of(state, card) >= ASIDE_SEEN and state.tail.links[card] == index + 1:
            place = HAND_DRAWN if place_of(state, card) == ASIDE_HIDDEN else HAND_DRAWN_SEEN
            add_to_hand(state, task.seat, BIRD_PILE, card, place)
            state.tail.links[card] = 0
