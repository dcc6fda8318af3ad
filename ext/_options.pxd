# What a task may choose from, as bit masks. All of it is public knowledge, so these answers decide
# both which moves are legal and when a task resolves itself.

from stockfinch.ext._bits cimport is_one_kind, pop_bit, tally_of
from stockfinch.ext._cards cimport (
    ALL,
    BIRDS,
    BROWN,
    DECK_ONLY,
    GATE_FEWEST,
    HERE,
    HUNTS_ONLY,
    LISTENERS,
    OTHER,
    TRAY_ONLY,
    Power,
)
from stockfinch.ext._mat cimport egg_price, slot_of
from stockfinch.ext._places cimport can_deal
from stockfinch.ext._state cimport (
    BIRD_PILE,
    DO_DEAL_HUNT,
    DO_EXTRA_BIRD,
    DO_POWER,
    DO_REPEAT,
    DO_ROLL_HUNT,
    FOODS,
    HABITATS,
    INVERTEBRATE,
    ON_MAT,
    ROW_SLOTS,
    SEED,
    SLOTS,
    SPLIT_FACE,
    Seat,
    State,
    Task,
    owner_of,
    place_of,
)


cdef inline const Power* power_of(const Task* task) noexcept nogil:
    return &BIRDS[task.bird].power


cdef inline bint is_hunt(const Power* power) noexcept nogil:
    return power.effect == DO_DEAL_HUNT or power.effect == DO_ROLL_HUNT


cdef inline unsigned playable_rows(const Seat* seat, const Task* task) noexcept nogil:
    """Rows with a free slot whose eggs the seat can pay."""
    cdef unsigned rows = 0
    cdef int habitat, length
    for habitat in range(HABITATS):
        length = seat.row_length[habitat]
        rows |= (length < ROW_SLOTS and egg_price(length) <= seat.egg_total) << habitat
    if task.kind != DO_EXTRA_BIRD:
        return rows
    if power_of(task).modifiers & HERE:
        return rows & 1 << slot_of(seat, task.bird) // ROW_SLOTS
    return rows & 1 << power_of(task).habitat


cdef inline unsigned egg_sources(const Seat* seat, const Task* task) noexcept nogil:
    cdef unsigned slots = 0
    cdef int slot
    for slot in range(SLOTS):
        slots |= (seat.eggs[slot] != 0) << slot
    if task.kind == DO_POWER and power_of(task).modifiers & OTHER:
        slots &= ~(1 << slot_of(seat, task.bird))
    return slots


cdef inline unsigned egg_targets(const Seat* seat, const Task* task) noexcept nogil:
    cdef const Power* power = power_of(task)
    cdef unsigned slots = seat.roomy_slots & ~task.mask
    cdef unsigned untested = slots if power.nests else 0
    cdef int slot
    while untested:
        slot = pop_bit(&untested)
        if not BIRDS[seat.birds[slot]].nests & power.nests:
            slots &= ~(1 << slot)
    if power.modifiers & HERE:
        slots &= 1 << slot_of(seat, task.bird)
    elif power.modifiers & OTHER:
        slots &= ~(1 << slot_of(seat, task.bird))
    return slots


cdef inline unsigned plain_die_foods(const State* state, const Task* task) noexcept nogil:
    cdef unsigned foods = 0
    cdef int food
    for food in range(FOODS):
        foods |= (tally_of(state.feeder, food) != 0) << food
    return foods & power_of(task).foods


cdef inline unsigned split_die_foods(const State* state, const Task* task) noexcept nogil:
    if tally_of(state.feeder, SPLIT_FACE) == 0:
        return 0
    return (1 << INVERTEBRATE | 1 << SEED) & power_of(task).foods


cdef inline bint may_reroll(const State* state, const Task* task) noexcept nogil:
    # Taking every matching die is one take, so its reroll comes before the first die.
    if power_of(task).modifiers & ALL and task.count < power_of(task).count:
        return False
    return is_one_kind(state.feeder)


cdef inline bint may_draw_deck(const State* state, const Task* task) noexcept nogil:
    return not power_of(task).modifiers & TRAY_ONLY and can_deal(state, BIRD_PILE)


cdef inline bint may_draw_tray(const State* state, const Task* task) noexcept nogil:
    return not power_of(task).modifiers & DECK_ONLY and state.tray_size


cdef inline unsigned move_targets(const Seat* seat, const Task* task) noexcept nogil:
    cdef int habitat, slot = slot_of(seat, task.bird)
    cdef int home = slot // ROW_SLOTS
    cdef unsigned rows = 0
    if slot % ROW_SLOTS + 1 != seat.row_length[home]:
        return 0
    for habitat in range(HABITATS):
        rows |= (habitat != home and seat.row_length[habitat] < ROW_SLOTS) << habitat
    return rows & BIRDS[task.bird].habitats


cdef inline unsigned repeat_targets(const Seat* seat, const Task* task) noexcept nogil:
    cdef int slot, habitat = slot_of(seat, task.bird) // ROW_SLOTS
    cdef const Power* target
    cdef unsigned slots = 0
    for slot in range(habitat * ROW_SLOTS, habitat * ROW_SLOTS + seat.row_length[habitat]):
        target = &BIRDS[seat.birds[slot]].power
        if power_of(task).modifiers & HUNTS_ONLY:
            slots |= (target.colour == BROWN and is_hunt(target)) << slot
        elif target.effect != DO_REPEAT or target.modifiers & HUNTS_ONLY:
            slots |= (target.colour == BROWN) << slot
    return slots


cdef inline unsigned sharing_seats(const State* state, const Power* power) noexcept nogil:
    cdef unsigned seats = 0
    cdef int seat, fewest = ROW_SLOTS
    if power.gate != GATE_FEWEST:
        return (1 << state.players) - 1
    for seat in range(state.players):
        fewest = min(fewest, state.seats[seat].row_length[power.habitat])
    for seat in range(state.players):
        seats |= (state.seats[seat].row_length[power.habitat] == fewest) << seat
    return seats


cdef inline unsigned ready_listeners(const State* state, int trigger) noexcept nogil:
    """The unspent pink birds, of seats whose turn it is not, that wait for this trigger."""
    cdef unsigned listeners = 0
    cdef const Seat* owner
    cdef int index, bird
    for index in range(LISTENERS[trigger].count):
        bird = LISTENERS[trigger].birds[index]
        if place_of(state, bird) == ON_MAT and owner_of(state, bird) != state.turn:
            owner = &state.seats[owner_of(state, bird)]
            listeners |= (not owner.spent_slots >> slot_of(owner, bird) & 1) << index
    return listeners
