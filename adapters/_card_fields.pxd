# The fields of an observation that say where cards are.
#
# Each loop fills one field and has no branch, so that compilers vectorise it. It runs on to a whole
# vector, writing zeros over the start of what follows: so these fields come first, in rising order.

from libc.stdint cimport uint8_t
from libc.string cimport memcpy, memset

from stockfinch.adapters._layout cimport CardRun, Layout
from stockfinch.ext.internal cimport (
    ASIDE_HIDDEN, ASIDE_SEEN, CARDS, DISCARDED, EXCLUDED, HAND_DOUBTED, HAND_DRAWN, HAND_GIVEN_UP,
    HAND_OR_TUCKED, HAND_SEEN, NO_CARD, ON_OFFER, TUCKED_DOUBTED, TUCKED_HIDDEN, TUCKED_SEEN,
    UNSEEN, State, next_seat, place_with,
)


cdef enum:
    VECTOR = 16
    PLACE_BITS = 31  # of a place with its seat


cdef struct Places:
    int count
    uint8_t by_entry[CARDS + VECTOR]


cdef inline void encode_places(
    const Layout* layout, const State* state, int viewer, uint8_t* out
) noexcept nogil:
    cdef uint8_t* part = out + layout.table.seats
    cdef int _, seat = next_seat(state, viewer)
    cdef Places places
    gather_places(layout, state, &places)
    if in_a_power(state):
        mark_offered(&places, viewer, out + layout.table.offered)
    mark_gone(&places, viewer, out + layout.table.gone)
    if layout.has_expansions:
        mark_place(&places, DISCARDED, out + layout.expansion_table.discarded)
        mark_aside(&places, viewer, out + layout.expansion_table.aside)
    mark_own_hand(&places, viewer, part + layout.seat.held)
    for _ in range(state.players - 1):
        part += layout.seat_size
        mark_place(&places, place_with(HAND_SEEN, seat), part + layout.seat.held)
        if state.seats[seat].doubted_count:
            mark_doubted(&places, seat, part + layout.seat.maybe_held)
        seat = next_seat(state, seat)


cdef inline void gather_places(
    const Layout* layout, const State* state, Places* places
) noexcept nogil:
    cdef const CardRun* run
    cdef int index
    for index in range(layout.run_count):
        run = &layout.runs[index]
        memcpy(&places.by_entry[run.first_entry], &state.places[run.first_card], run.length)
    memset(&places.by_entry[layout.cards], UNSEEN, VECTOR)
    places.count = layout.cards + VECTOR - 1 & -VECTOR


cdef inline bint in_a_power(const State* state) noexcept nogil:
    cdef int index
    for index in range(state.task_count):
        if state.tasks[index].bird != NO_CARD:
            return True
    return False


cdef inline void mark_place(const Places* places, uint8_t place, uint8_t* field) noexcept nogil:
    cdef int entry
    for entry in range(places.count):
        field[entry] = places.by_entry[entry] == place


cdef inline void mark_offered(const Places* places, int viewer, uint8_t* field) noexcept nogil:
    cdef uint8_t place, drawn = place_with(HAND_DRAWN, viewer)
    cdef int entry
    for entry in range(places.count):
        place = places.by_entry[entry]
        field[entry] = (place == ON_OFFER) | (place == drawn)


cdef inline void mark_gone(const Places* places, int viewer, uint8_t* field) noexcept nogil:
    cdef uint8_t first = place_with(HAND_GIVEN_UP, viewer), last = place_with(TUCKED_HIDDEN, viewer)
    cdef uint8_t place
    cdef int entry
    for entry in range(places.count):
        place = places.by_entry[entry]
        field[entry] = (
            is_between(place, EXCLUDED, DISCARDED)
            | is_between(place, first, last)
            | (place & PLACE_BITS == TUCKED_SEEN)
        )


cdef inline void mark_aside(const Places* places, int viewer, uint8_t* field) noexcept nogil:
    cdef uint8_t place, own = place_with(ASIDE_HIDDEN, viewer)
    cdef int entry
    for entry in range(places.count):
        place = places.by_entry[entry]
        field[entry] = (place == own) | (place & PLACE_BITS == ASIDE_SEEN)


cdef inline void mark_own_hand(const Places* places, int seat, uint8_t* field) noexcept nogil:
    cdef uint8_t first = place_with(HAND_SEEN, seat), last = place_with(HAND_DRAWN, seat)
    cdef int entry
    for entry in range(places.count):
        field[entry] = is_between(places.by_entry[entry], first, last)


cdef inline void mark_doubted(const Places* places, int seat, uint8_t* field) noexcept nogil:
    cdef uint8_t place, in_hand = place_with(HAND_DOUBTED, seat)
    cdef uint8_t tucked = place_with(TUCKED_DOUBTED, seat)
    cdef uint8_t either = place_with(HAND_OR_TUCKED, seat)
    cdef int entry
    for entry in range(places.count):
        place = places.by_entry[entry]
        field[entry] = (place == in_hand) | (place == tucked) | (place == either)


cdef inline uint8_t is_between(uint8_t place, uint8_t first, uint8_t last) noexcept nogil:
    return <uint8_t>(place - first) <= <uint8_t>(last - first)
