# Runs the power of a selected bird of a neighbour, as if it were printed on the host.

from stockfinch.ext.state._bits cimport pop_bit
from stockfinch.ext.state._events cimport COPIED
from stockfinch.ext.state._limits cimport NO_CARD
from stockfinch.ext.state._mat cimport slot_of
from stockfinch.ext.state._move cimport COPY, Move, MoveList, add_move, card_move, move_card
from stockfinch.ext.state._program cimport (
    COVERS, PAYS_WITH_CARDS, REPLACES, Step, first_step, source_of,
)
from stockfinch.ext.state._selectors cimport select_birds, select_seats
from stockfinch.ext.state._state cimport ON_MAT, Seat, has_tail, owner_of, place_of
from stockfinch.ext.state._tables cimport BIRDS, STEPS
from stockfinch.ext.state._task_names cimport TASK_SIDEWAYS
from stockfinch.ext.verbs._context cimport Context, host_slot, report, start_step


cdef inline unsigned neighbours(const Context* c) noexcept nogil:
    cdef int source = source_of(c.task.step), seat = c.actor
    # Of two players, the neighbour of a neighbour's copier is oneself.
    if c.state.players == 2 and place_of(c.state, source) == ON_MAT:
        seat = owner_of(c.state, source)
    return select_seats(c.state, c.step, seat, 0) if has_tail(c.state) else 0


cdef inline unsigned targets(const Context* c, int number) noexcept nogil:
    cdef const Seat* seat = &c.state.seats[number]
    cdef unsigned unused = ~c.state.tail.seats[number].chain_slots, found = 0
    cdef unsigned slots = select_birds(seat, &c.step.birds, NO_CARD, unused)
    cdef int slot, bird
    while slots:
        slot = pop_bit(&slots)
        bird = seat.birds[slot]
        found |= (bird != c.host and can_be_copied(c, bird)) << slot
    return found


cdef inline bint can_be_copied(const Context* c, int bird) noexcept nogil:
    """It is too late to copy a way to be played, and a bird lies sideways only in the row named."""
    cdef const Step* step = &STEPS[first_step(bird)]
    if step.name == TASK_SIDEWAYS:
        return step.birds.slots >> host_slot(c) & 1
    return step.count and not BIRDS[bird].traits & (PAYS_WITH_CARDS | COVERS | REPLACES)


cdef inline bint is_possible(const Context* c) noexcept nogil:
    cdef unsigned seats = neighbours(c)
    while seats:
        if targets(c, pop_bit(&seats)):
            return True
    return False


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    cdef unsigned slots, seats = neighbours(c)
    cdef int seat
    while seats:
        seat = pop_bit(&seats)
        slots = targets(c, seat)
        while slots:
            add_move(moves, card_move(COPY, c.state.seats[seat].birds[pop_bit(&slots)], 0))


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef int bird = move_card(move), owner = owner_of(c.state, bird)
    c.state.tail.seats[owner].chain_slots |= 1 << slot_of(&c.state.seats[owner], bird)
    report(c, COPIED, bird, 0)
    start_step(c.task, first_step(bird), 0)
