# One seat's birds, eggs, caches and food, with their running totals kept in step.

from libc.string cimport memcpy, memset

from stockfinch.ext.state._bits cimport pop_bit
from stockfinch.ext.state._limits cimport (
    BIRD_PILE, FOODS, HABITATS, MAX_CACHED, NO_CARD, NO_SLOT, ROW_SLOTS, SEED, column_slots,
)
from stockfinch.ext.state._program cimport SPENDS_CACHE
from stockfinch.ext.state._state cimport (
    TUCKED_BLIND, TUCKED_SEEN, Seat, State, Tail, has_tail, is_round_end, owner_of, pile_end,
    place_of,
)
from stockfinch.ext.state._tables cimport BIRDS


cdef inline int slot_of(const Seat* seat, int bird) noexcept nogil:
    """NO_SLOT if the bird is not on this mat."""
    cdef unsigned slots = seat.bird_slots
    cdef int slot
    while slots:
        slot = pop_bit(&slots)
        if seat.birds[slot] == bird:
            return slot
    return NO_SLOT


cdef inline unsigned birds_covering(const Seat* seat, unsigned slots) noexcept nogil:
    return slots & seat.bird_slots | slots >> 1 & seat.sideways_slots


cdef inline unsigned slots_covered(const Seat* seat, unsigned birds) noexcept nogil:
    return birds | (birds & seat.sideways_slots) << 1


cdef inline unsigned birds_adjacent(const Seat* seat, unsigned birds) noexcept nogil:
    cdef unsigned area = slots_covered(seat, birds)
    cdef unsigned beside = (area & ~column_slots(4)) << 1 | (area & ~column_slots(0)) >> 1
    return birds_covering(seat, beside | area << ROW_SLOTS | area >> ROW_SLOTS) & ~birds


cdef inline unsigned birds_with(const Seat* seat, unsigned traits) noexcept nogil:
    cdef unsigned found = 0, slots = seat.bird_slots
    cdef int slot
    while slots:
        slot = pop_bit(&slots)
        found |= (BIRDS[seat.birds[slot]].traits & traits != 0) << slot
    return found


cdef inline bint is_last_in_row(const Seat* seat, int slot) noexcept nogil:
    return slot != NO_SLOT and slot % ROW_SLOTS + 1 == seat.row_length[slot // ROW_SLOTS]


cdef inline unsigned open_rows(const Seat* seat) noexcept nogil:
    cdef unsigned rows = 0
    cdef int habitat
    for habitat in range(HABITATS):
        rows |= (seat.row_length[habitat] < ROW_SLOTS) << habitat
    return rows


cdef inline void add_eggs(Seat* seat, int slot, int count) noexcept nogil:
    seat.eggs[slot] += count
    seat.egg_total += count
    if seat.eggs[slot] < BIRDS[seat.birds[slot]].egg_limit:
        seat.roomy_slots |= 1 << slot
    else:
        seat.roomy_slots &= ~(1 << slot)


cdef inline void put_bird(Seat* seat, int slot, int bird) noexcept nogil:
    seat.birds[slot] = bird
    seat.bird_slots |= 1 << slot
    add_eggs(seat, slot, 0)


cdef inline int append_bird(Seat* seat, int bird, int habitat) noexcept nogil:
    cdef int slot = habitat * ROW_SLOTS + seat.row_length[habitat]
    seat.row_length[habitat] += 1
    put_bird(seat, slot, bird)
    return slot


cdef inline void turn_sideways(Seat* seat, int slot) noexcept nogil:
    seat.sideways_slots |= 1 << slot
    seat.row_length[slot // ROW_SLOTS] += 1


cdef inline void lift_bird(State* state, int number, int slot) noexcept nogil:
    """Empty a slot of its bird, eggs and cache. Tucked cards and the row's length stay."""
    cdef Seat* seat = &state.seats[number]
    cdef unsigned others = ~(1u << slot)
    add_eggs(seat, slot, -seat.eggs[slot])
    seat.birds[slot], seat.cached[slot] = NO_CARD, 0
    seat.bird_slots &= others
    seat.roomy_slots &= others
    seat.spent_slots &= others
    if has_tail(state):
        memset(state.tail.seats[number].cached_food[slot], 0, FOODS)
        state.tail.seats[number].copied_bonus[slot] = 0
        state.tail.seats[number].chain_slots &= others
    if has_tail(state) and number == state.turn:
        state.tail.turn.laid_slots &= others
        state.tail.turn.spendable_slots &= others
        if is_round_end(state):
            state.tasks[0].mask &= others


cdef inline void move_last_bird(State* state, int number, int slot, int habitat) noexcept nogil:
    cdef Seat* seat = &state.seats[number]
    cdef int card, target = append_bird(seat, seat.birds[slot], habitat)
    cdef Tail* tail = &state.tail
    add_eggs(seat, target, seat.eggs[slot])
    seat.cached[target] = seat.cached[slot]
    seat.tucked[target], seat.tucked[slot] = seat.tucked[slot], 0
    seat.spent_slots |= (seat.spent_slots >> slot & 1) << target
    if has_tail(state):
        memcpy(tail.seats[number].cached_food[target], tail.seats[number].cached_food[slot], FOODS)
        tail.turn.laid_slots |= (tail.turn.laid_slots >> slot & 1) << target
        tail.turn.spendable_slots |= (tail.turn.spendable_slots >> slot & 1) << target
        for card in range(pile_end(state, BIRD_PILE) if seat.tucked[target] else 0):
            if is_tucked_at(state, card, number, slot):
                tail.links[card] = target + 1
    lift_bird(state, number, slot)
    seat.row_length[slot // ROW_SLOTS] -= 1


cdef inline bint is_tucked(const State* state, int card) noexcept nogil:
    return TUCKED_SEEN <= place_of(state, card) <= TUCKED_BLIND


cdef inline bint is_tucked_at(const State* state, int card, int seat, int slot) noexcept nogil:
    if state.tail.links[card] != slot + 1:
        return False
    return is_tucked(state, card) and owner_of(state, card) == seat


cdef inline void add_cached(State* state, int number, int slot, int food, int count) noexcept nogil:
    if state.seats[number].cached[slot] + count <= MAX_CACHED:
        state.seats[number].cached[slot] += count
        if has_tail(state):
            state.tail.seats[number].cached_food[slot][food] += count


cdef inline unsigned spendable_caches(const State* state, int number) noexcept nogil:
    """The birds with cached seeds that may be spent like those in the supply."""
    cdef const Seat* seat = &state.seats[number]
    cdef unsigned found = 0, slots = seat.bird_slots if has_tail(state) else 0
    cdef int slot
    while slots:
        slot = pop_bit(&slots)
        if state.tail.seats[number].cached_food[slot][SEED] and (
            BIRDS[seat.birds[slot]].traits & SPENDS_CACHE
            or (number == state.turn and state.tail.turn.spendable_slots >> slot & 1)
        ):
            found |= 1 << slot
    return found


cdef inline int spendable_seeds(const State* state, int number) noexcept nogil:
    cdef unsigned slots = spendable_caches(state, number)
    cdef int seeds = 0
    while slots:
        seeds += state.tail.seats[number].cached_food[pop_bit(&slots)][SEED]
    return seeds


cdef inline int food_total(const Seat* seat) noexcept nogil:
    cdef int food, total = 0
    for food in range(FOODS):
        total += seat.food[food]
    return total


cdef inline int food_among(const Seat* seat, unsigned foods) noexcept nogil:
    cdef int total = 0
    while foods:
        total += seat.food[pop_bit(&foods)]
    return total


cdef inline unsigned foods_held(const Seat* seat) noexcept nogil:
    cdef int food
    cdef unsigned foods = 0
    for food in range(FOODS):
        foods |= (seat.food[food] != 0) << food
    return foods
