# Which birds and which seats a step, a goal or a bonus card means.

from stockfinch.ext.state._bits cimport count_bits, pop_bit
from stockfinch.ext.state._limits cimport ALL_SLOTS, ROW_SLOTS, SLOTS, column_slots, row_slots
from stockfinch.ext.state._mat cimport birds_adjacent, birds_covering, birds_with, slot_of
from stockfinch.ext.state._program cimport (
    ADJACENT, ALL_SEATS, CHOSEN_SEAT, FEWEST_BIRDS, HERE, LEFT_SEAT, NEIGHBOURS, OTHER,
    OWN_AND_CHOSEN, RIGHT_SEAT, RIVALS, SAME_COLUMN, SAME_ROW, TO_LEFT, WITH_EGGS, WITH_FULL_NEST,
    WITH_NO_EGGS, WITH_TUCKED, Selector, Step,
)
from stockfinch.ext.state._state cimport (
    ON_MAT, Seat, State, next_seat, owner_of, place_of, previous_seat, rules_of,
)
from stockfinch.ext.state._tables cimport BIRDS, GOALS, ON_RODENT, Listeners, fits, goes_by_print
from stockfinch.ext.state._task cimport Task


cdef inline unsigned select_birds(
    const Seat* seat, const Selector* selector, int host, unsigned among
) noexcept nogil:
    """The slots, of those in ``among``, whose birds fit. ``host`` is the bird with the power."""
    cdef unsigned slots = among & seat.bird_slots & selector.slots
    if selector.where or goes_by_print(selector):
        return narrow_birds(seat, selector, host, slots)
    return slots


cdef inline unsigned narrow_birds(
    const Seat* seat, const Selector* selector, int host, unsigned slots
) noexcept nogil:
    cdef unsigned untested
    cdef int slot
    if selector.where & (WITH_EGGS - 1):
        slots &= birds_near(seat, selector.where, slot_of(seat, host))
    # The common tests first, with no branch for each bird.
    if selector.traits:
        slots &= birds_with(seat, selector.traits)
    if selector.where & WITH_EGGS:
        slots &= birds_with_eggs(seat)
    if not (selector.least_span or selector.most_span or selector.where >= WITH_NO_EGGS):
        return slots
    untested = slots
    while untested:
        slot = pop_bit(&untested)
        if not (fits(selector, seat.birds[slot]) and holds(seat, selector.where, slot)):
            slots &= ~(1u << slot)
    return slots


cdef inline unsigned birds_near(const Seat* seat, unsigned where, int slot) noexcept nogil:
    cdef unsigned host = 1u << slot & ALL_SLOTS, lines = 0, slots = ALL_SLOTS
    if where & HERE or not host:
        return host
    if where & SAME_ROW:
        lines = row_slots(slot // ROW_SLOTS)
    if where & SAME_COLUMN:
        lines |= birds_covering(seat, column_slots(slot % ROW_SLOTS))
    if where & ADJACENT:
        slots = birds_adjacent(seat, host)
    if where & TO_LEFT:
        slots &= row_slots(slot // ROW_SLOTS) & (host - 1)
    return slots & (lines or ALL_SLOTS) & ~(host if where & OTHER else 0)


cdef inline bint holds(const Seat* seat, unsigned where, int slot) noexcept nogil:
    cdef int eggs = seat.eggs[slot]
    return not (
        (where & WITH_NO_EGGS and eggs)
        or (where & WITH_TUCKED and not seat.tucked[slot])
        or (where & WITH_FULL_NEST and not 0 < BIRDS[seat.birds[slot]].egg_limit <= eggs)
    )


cdef inline int eggs_on(const Seat* seat, unsigned slots) noexcept nogil:
    cdef int eggs = 0
    while slots:
        eggs += seat.eggs[pop_bit(&slots)]
    return eggs


cdef inline unsigned birds_with_eggs(const Seat* seat) noexcept nogil:
    cdef unsigned slots = 0
    cdef int slot
    for slot in range(SLOTS):
        slots |= (seat.eggs[slot] != 0) << slot
    return slots


cdef inline unsigned select_seats(
    const State* state, const Step* step, int owner, int chosen
) noexcept nogil:
    cdef unsigned left = 1 << next_seat(state, owner), right = 1 << previous_seat(state, owner)
    if step.seats == ALL_SEATS:
        return (1 << state.players) - 1
    if step.seats == RIVALS:
        return (1 << state.players) - 1 - (1 << owner)
    if step.seats == LEFT_SEAT:
        return left
    if step.seats == RIGHT_SEAT:
        return right
    if step.seats == NEIGHBOURS:
        return left | right
    if step.seats == CHOSEN_SEAT:
        return 1 << chosen
    if step.seats == OWN_AND_CHOSEN:
        return 1 << owner | 1 << chosen
    return seats_with_fewest(state, step.habitat) if step.seats == FEWEST_BIRDS else 1 << owner


cdef inline unsigned seats_with_fewest(const State* state, int habitat) noexcept nogil:
    cdef unsigned seats = 0
    cdef int seat, birds, fewest = ROW_SLOTS + 1
    for seat in range(state.players):
        birds = count_bits(state.seats[seat].bird_slots & row_slots(habitat))
        if birds < fewest:
            seats, fewest = 0, birds
        seats |= (birds == fewest) << seat
    return seats


cdef inline unsigned ready_listeners(const State* state, int trigger, int actor) noexcept nogil:
    """The unspent pink birds that wait for this, but for the mover's and the actor's own."""
    cdef const Listeners* listeners = &rules_of(state).listeners[trigger]
    cdef const Seat* seat
    cdef unsigned ready = 0
    cdef int index, bird, owner
    for index in range(listeners.count):
        bird = listeners.birds[index]
        owner = owner_of(state, bird)
        if place_of(state, bird) == ON_MAT and owner != state.turn and owner != actor:
            seat = &state.seats[owner]
            ready |= (not seat.spent_slots >> slot_of(seat, bird) & 1) << index
    return ready


cdef inline unsigned waiting_listeners(const State* state, const Task* task) noexcept nogil:
    """Those that a DO_PINK task has yet to ask."""
    if task.subject == ON_RODENT and not state.took_rodent:
        return 0
    return ready_listeners(state, task.subject, <int>task.other - 1) & ~task.mask


cdef inline bint goal_wants_empty_nests(const State* state) noexcept nogil:
    return GOALS[state.goals[state.round]].birds.where & WITH_NO_EGGS
