"""The ways to pay a bird's food. Any two tokens may stand in for one symbol."""

from stockfinch.ext._bits cimport Tally, one_of, pop_bit, tally_of
from stockfinch.ext._mat cimport food_price, foods_held
from stockfinch.ext._move cimport PAY_FOOD, add_move, move_tally, tally_move
from stockfinch.ext._state cimport FOODS


cdef void add_all_payments(const Seat* seat, const Bird* bird, MoveList* moves) noexcept nogil:
    """Every legal payment, wasteful ones too, smallest first."""
    cdef int size, index, kept
    for size in range(bird.cost_size, 2 * bird.cost_size + 1):
        kept = moves.count
        add_completions(seat, 0, 0, size, moves)
        for index in range(kept, moves.count):
            if single_symbols(bird, move_tally(moves.moves[index])) >= 2 * bird.cost_size - size:
                moves.moves[kept] = moves.moves[index]
                kept += 1
        moves.count = kept


cdef void add_cheapest_payments(const Seat* seat, const Bird* bird, MoveList* moves) noexcept nogil:
    """The payments that trade two for one only where the food is missing."""
    cdef unsigned choices = bird.any_one_of & foods_held(seat)
    cdef int food, direct, unpaid = food_price(seat, bird)
    cdef Tally payment = 0
    if choices:
        while choices:
            add_move(moves, tally_move(PAY_FOOD, one_of(pop_bit(&choices))))
        return
    for food in range(FOODS):
        direct = min(bird.cost[food], seat.food[food])
        payment += direct * one_of(food)
        unpaid -= direct
    add_completions(seat, payment, 0, unpaid, moves)


cdef int single_symbols(const Bird* bird, Tally payment) noexcept nogil:
    """How many of a bird's symbols single tokens of this payment could meet."""
    cdef int food, symbols = bird.wild_cost
    for food in range(FOODS):
        symbols += min(tally_of(payment, food), bird.cost[food] + (bird.any_one_of >> food & 1))
    return symbols


cdef void add_completions(
    const Seat* seat, Tally payment, int first_food, int missing, MoveList* moves
) noexcept nogil:
    """Add each way to extend a payment by ``missing`` tokens, from ``first_food`` on."""
    cdef int food
    if missing == 0:
        add_move(moves, tally_move(PAY_FOOD, payment))
        return
    for food in range(first_food, FOODS):
        if tally_of(payment, food) < seat.food[food]:
            add_completions(seat, payment + one_of(food), food, missing - 1, moves)
