# Chooses some birds, and marks all the others as done in the step that follows.

from stockfinch.ext.state._bits cimport lowest_bit
from stockfinch.ext.state._limits cimport HABITATS, row_slots
from stockfinch.ext.state._mat cimport birds_adjacent, birds_with
from stockfinch.ext.state._move cimport (
    CHOOSE_GROUP, CHOOSE_ROW, Move, MoveList, add_details, add_move, move_card, move_detail,
    move_kind, target_move,
)
from stockfinch.ext.state._program cimport HAS_STAR, NESTS
from stockfinch.ext.state._selectors cimport eggs_on
from stockfinch.ext.state._state cimport Seat
from stockfinch.ext.verbs._context cimport Context, step_done


cdef enum Option:
    EGGLESS_ROW = 1
    NEST_GROUP = 2  # birds that touch, and share a nest type


cdef inline unsigned eggless_rows(const Seat* seat) noexcept nogil:
    cdef unsigned rows = 0, birds
    cdef int habitat
    for habitat in range(HABITATS):
        birds = seat.bird_slots & row_slots(habitat)
        rows |= (birds & seat.roomy_slots != 0 and not eggs_on(seat, birds)) << habitat
    return rows


cdef inline unsigned nest_group(const Seat* seat, int nest, int slot) noexcept nogil:
    cdef unsigned alike = birds_with(seat, 1 << nest), group = 0, fringe = 1 << slot
    while fringe:
        group |= fringe
        fringe = birds_adjacent(seat, group) & alike
    return group


cdef inline bint is_possible(const Context* c) noexcept nogil:
    return eggless_rows(c.seat) != 0 if c.step.options & EGGLESS_ROW else c.seat.roomy_slots != 0


cdef inline void add_moves(const Context* c, MoveList* moves, bint sensible) noexcept nogil:
    """A group goes by its nest and its first bird."""
    cdef unsigned left, group, stars = birds_with(c.seat, HAS_STAR)
    cdef int nest
    if c.step.options & EGGLESS_ROW:
        add_details(moves, CHOOSE_ROW, eggless_rows(c.seat))
        return
    for nest in range(NESTS):
        left = birds_with(c.seat, 1 << nest)
        while left:
            group = nest_group(c.seat, nest, lowest_bit(left))
            # Stars alone are a group of every nest, and so are listed once.
            if group & c.seat.roomy_slots and (group & ~stars or nest == 0):
                add_move(moves, target_move(CHOOSE_GROUP, nest, c.seat, lowest_bit(left)))
            left &= ~group


cdef inline void apply(Context* c, Move move) noexcept nogil:
    cdef unsigned chosen = row_slots(move_detail(move) % HABITATS)
    if move_kind(move) == CHOOSE_GROUP:
        chosen = nest_group(c.seat, move_card(move), move_detail(move))
    step_done(c)
    c.task.mask = c.seat.bird_slots & ~chosen
