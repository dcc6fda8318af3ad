"""Everything that goals, bonus cards and powers count."""

from libc.stdint cimport uint8_t

from stockfinch.ext.state._bits cimport count_bits, is_one_kind, pop_bit
from stockfinch.ext.state._limits cimport (
    ALL_SLOTS, BIRD_PILE, FOODS, HABITATS, NO_SLOT, ROW_SLOTS, column_slots, row_slots,
)
from stockfinch.ext.state._mat cimport birds_covering, birds_with, food_among, slot_of
from stockfinch.ext.state._program cimport (
    ANY_COLOUR, ANY_NEST, HAS_STAR, NESTS, OF_ACTIONS, OF_BIRDS, OF_CACHED, OF_CLUTCHES,
    OF_COLOUR_COLUMNS, OF_COSTS, OF_CUBES, OF_EGG_SETS, OF_EGGS, OF_EMPTY_SLOTS, OF_FACES,
    OF_FILLED_COLUMNS, OF_FOOD, OF_HAND, OF_LAID, OF_LONGEST_ROW, OF_NEST_COLUMNS, OF_NEST_KINDS,
    OF_NEST_SETS, OF_POINTS_RUN, OF_PRINTED, OF_ROW_COLOURS, OF_SHORTEST_ROW, OF_TAKEN,
    OF_WINGSPAN_RUN,
)
from stockfinch.ext.state._selectors cimport eggs_on, select_birds
from stockfinch.ext.state._state cimport has_tail
from stockfinch.ext.state._tables cimport ANY_WINGSPAN, BIRDS, Bird, symbols_of


cdef int count_on_mat(const Seat* seat, const Count* count, int host) noexcept nogil:
    """For a count of birds, eggs or sets of eggs."""
    cdef int measure = count.measure
    cdef unsigned birds
    if measure == OF_EGG_SETS:
        return min(in_row(seat, measure, 0), in_row(seat, measure, 1), in_row(seat, measure, 2))
    birds = select_birds(seat, &count.birds, host, ALL_SLOTS)
    return count_bits(birds) if measure == OF_BIRDS else eggs_on(seat, birds)


cdef int count_for(const State* state, int number, const Count* count, int host) noexcept nogil:
    """``host`` is the bird whose power asks, or NO_CARD."""
    cdef const Seat* seat = &state.seats[number]
    cdef int slot, measure = count.measure
    cdef unsigned birds
    if measure in (OF_BIRDS, OF_EGGS, OF_EGG_SETS):
        return count_on_mat(seat, count, host)
    birds = select_birds(seat, &count.birds, host, ALL_SLOTS)
    if measure in (OF_PRINTED, OF_CLUTCHES, OF_COSTS, OF_CACHED):
        return sum_over_birds(state, number, count, birds)
    if measure == OF_SHORTEST_ROW:
        return min(in_row(seat, measure, 0), in_row(seat, measure, 1), in_row(seat, measure, 2))
    if measure in (OF_LONGEST_ROW, OF_ROW_COLOURS):
        return max(in_row(seat, measure, 0), in_row(seat, measure, 1), in_row(seat, measure, 2))
    if measure in (OF_COLOUR_COLUMNS, OF_NEST_COLUMNS):
        return sum_over_columns(seat, measure)
    if measure == OF_FILLED_COLUMNS:
        return min(seat.row_length[0], seat.row_length[1], seat.row_length[2])
    if measure == OF_EMPTY_SLOTS:
        slot = slot_of(seat, host)
        return 0 if slot == NO_SLOT else ROW_SLOTS - seat.row_length[slot // ROW_SLOTS]
    if measure == OF_NEST_SETS:
        return nest_sets(seat)
    if measure == OF_NEST_KINDS:
        return nest_kinds(seat, birds)
    if measure in (OF_WINGSPAN_RUN, OF_POINTS_RUN):
        return max(longest_run(seat, birds, measure, 1), longest_run(seat, birds, measure, -1))
    if measure == OF_HAND:
        return seat.held_count[BIRD_PILE]
    if measure == OF_FOOD:
        return food_among(seat, count.foods)
    if measure == OF_FACES:
        return 1 if is_one_kind(state.feeder) else 2
    return count_in_tail(state, number, count, birds) if has_tail(state) else 0


cdef int count_in_tail(
    const State* state, int number, const Count* count, unsigned birds
) noexcept nogil:
    cdef const uint8_t* actions = &state.tail.seats[number].actions[0]
    if count.measure == OF_CUBES:
        return actions[count.argument]
    if count.measure == OF_ACTIONS:
        return (actions[0] != 0) + (actions[1] != 0) + (actions[2] != 0) + (actions[3] != 0)
    if count.measure == OF_TAKEN:
        return count_bits(state.tail.turn.feeder_foods & count.foods)
    return count_bits(state.tail.turn.laid_slots & birds) if count.measure == OF_LAID else 0


cdef int sum_over_birds(
    const State* state, int number, const Count* count, unsigned birds
) noexcept nogil:
    cdef const Seat* seat = &state.seats[number]
    cdef int slot, food, total = 0
    while birds:
        slot = pop_bit(&birds)
        if count.measure == OF_PRINTED:
            total += BIRDS[seat.birds[slot]].bonus_cards >> count.argument & 1
        elif count.measure == OF_CLUTCHES:
            total += seat.eggs[slot] >= count.argument
        elif count.measure == OF_COSTS:
            total += symbols_of(&BIRDS[seat.birds[slot]].cost, count.foods)
        else:
            for food in range(FOODS if has_tail(state) else 0):
                if count.foods >> food & 1:
                    total += state.tail.seats[number].cached_food[slot][food]
    return total


cdef int in_row(const Seat* seat, int measure, int habitat) noexcept nogil:
    cdef unsigned birds = seat.bird_slots & row_slots(habitat)
    if measure == OF_EGG_SETS:
        return eggs_on(seat, birds)
    if measure == OF_ROW_COLOURS:
        return count_bits(traits_among(seat, birds) & ANY_COLOUR)
    return count_bits(birds)


cdef int sum_over_columns(const Seat* seat, int measure) noexcept nogil:
    cdef int column, nest, alike, total = 0
    cdef unsigned birds
    for column in range(ROW_SLOTS):
        birds = birds_covering(seat, column_slots(column))
        if measure == OF_COLOUR_COLUMNS:
            total += count_bits(traits_among(seat, birds) & ANY_COLOUR) == HABITATS
            continue
        alike = 0
        for nest in range(NESTS):
            alike = max(alike, count_bits(birds & birds_with(seat, 1 << nest)))
        total += alike * (alike - 1) // 2  # the pairs that match
    return total


cdef unsigned traits_among(const Seat* seat, unsigned birds) noexcept nogil:
    cdef unsigned traits = 0
    while birds:
        traits |= BIRDS[seat.birds[pop_bit(&birds)]].traits
    return traits


cdef int nest_kinds(const Seat* seat, unsigned birds) noexcept nogil:
    """Each star counts as one more kind."""
    cdef unsigned stars = birds & birds_with(seat, HAS_STAR)
    return count_bits(stars) + count_bits(traits_among(seat, birds & ~stars) & ANY_NEST)


cdef int nest_sets(const Seat* seat) noexcept nogil:
    """Each star fills one gap in one set."""
    cdef unsigned stars = birds_with(seat, HAS_STAR)
    cdef int nest, sets = 0, spare = count_bits(stars)
    while True:
        for nest in range(NESTS):
            spare -= count_bits(birds_with(seat, 1 << nest) & ~stars) <= sets
        if spare < 0:
            return sets
        sets += 1


cdef int longest_run(const Seat* seat, unsigned birds, int measure, int direction) noexcept nogil:
    """Of neighbours whose wingspans never turn back, or whose points always go on, one way."""
    cdef const Bird* bird
    cdef unsigned rest
    cdef int value, last, length, longest = 0
    while birds:
        rest, last, length = birds, -1000, 0
        while rest:
            bird = &BIRDS[seat.birds[pop_bit(&rest)]]
            if measure == OF_POINTS_RUN:
                value = direction * bird.points
            else:
                value = last if bird.wingspan == ANY_WINGSPAN else direction * bird.wingspan
            if value < last + (measure == OF_POINTS_RUN):
                break
            last, length = value, length + 1
        longest = max(longest, length)
        pop_bit(&birds)
    return longest
