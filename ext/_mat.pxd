# One seat's mat and food, with their running totals kept in step.

from stockfinch.ext._bits cimport Tally, tally_of
from stockfinch.ext._cards cimport BIRDS, Bird
from stockfinch.ext._state cimport (
    FOODS,
    GRASSLAND,
    MAX_CACHED,
    MAX_FOOD,
    NO_CARD,
    ROW_SLOTS,
    SLOTS,
    Seat,
)


cdef inline int action_yield(int habitat, int row_length) noexcept nogil:
    return row_length // 2 + (2 if habitat == GRASSLAND else 1)


cdef inline bint offers_conversion(int row_length) noexcept nogil:
    return row_length & 1


cdef inline int egg_price(int row_length) noexcept nogil:
    return (row_length + 1) // 2


cdef inline int slot_of(const Seat* seat, int bird) noexcept nogil:
    """The bird must be on this mat."""
    cdef int slot = 0
    while slot < SLOTS - 1 and seat.birds[slot] != bird:
        slot += 1
    return slot


cdef inline int place_bird(Seat* seat, int bird, int habitat) noexcept nogil:
    cdef int slot = habitat * ROW_SLOTS + seat.row_length[habitat]
    seat.row_length[habitat] += 1
    seat.birds[slot] = bird
    if BIRDS[bird].egg_limit:
        seat.roomy_slots |= 1 << slot
    return slot


cdef inline void add_eggs(Seat* seat, int slot, int count) noexcept nogil:
    seat.eggs[slot] += count
    seat.egg_total += count
    if seat.eggs[slot] < BIRDS[seat.birds[slot]].egg_limit:
        seat.roomy_slots |= 1 << slot
    else:
        seat.roomy_slots &= ~(1 << slot)


cdef inline void move_last_bird(Seat* seat, int slot, int habitat) noexcept nogil:
    cdef int target = place_bird(seat, seat.birds[slot], habitat)
    cdef int eggs = seat.eggs[slot]
    add_eggs(seat, slot, -eggs)
    add_eggs(seat, target, eggs)
    seat.cached[target] = seat.cached[slot]
    seat.tucked[target] = seat.tucked[slot]
    seat.cached[slot] = seat.tucked[slot] = 0
    seat.birds[slot] = NO_CARD
    seat.roomy_slots &= ~(1 << slot)
    seat.row_length[slot // ROW_SLOTS] -= 1


cdef inline void cache_on(Seat* seat, int bird) noexcept nogil:
    cdef int slot = slot_of(seat, bird)
    if seat.cached[slot] < MAX_CACHED:
        seat.cached[slot] += 1


cdef inline void gain_food(Seat* seat, int food) noexcept nogil:
    if seat.food[food] < MAX_FOOD:
        seat.food[food] += 1


cdef inline void pay_food(Seat* seat, Tally payment) noexcept nogil:
    cdef int food
    for food in range(FOODS):
        seat.food[food] -= tally_of(payment, food)


cdef inline int food_total(const Seat* seat) noexcept nogil:
    cdef int food, total = 0
    for food in range(FOODS):
        total += seat.food[food]
    return total


cdef inline unsigned foods_held(const Seat* seat) noexcept nogil:
    cdef int food
    cdef unsigned foods = 0
    for food in range(FOODS):
        foods |= (seat.food[food] != 0) << food
    return foods


cdef inline int food_price(const Seat* seat, const Bird* bird) noexcept nogil:
    """The fewest tokens that pay for a bird: one a symbol, and two for each food not held."""
    cdef int food, price = bird.cost_size
    if bird.any_one_of:
        return 1 if bird.any_one_of & foods_held(seat) else 2
    for food in range(FOODS):
        price += max(0, bird.cost[food] - seat.food[food])
    return price
