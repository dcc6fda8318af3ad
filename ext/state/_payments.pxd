# The ways to pay a bird's food. Any two tokens may stand in for one symbol. Nectar stands in for
# any symbol alone, and is never one of such a pair.

from libc.stdint cimport uint64_t, uint8_t
from libc.string cimport memcpy

from stockfinch.ext.state._bits cimport (
    Tally, bytewise_excess, lowest_bit, one_of, sum_of_bytes, tally_of, tally_total,
)
from stockfinch.ext.state._limits cimport CACHED_SEED, FOODS, NECTAR, SEED
from stockfinch.ext.state._mat cimport spendable_seeds
from stockfinch.ext.state._move cimport PAY_FOOD, MoveList, add_move, move_tally, tally_move
from stockfinch.ext.state._state cimport State
from stockfinch.ext.state._tables cimport Cost


cdef enum:
    MANY = 127


cdef struct Purse:
    int tokens[FOODS + 1]  # by food, and then CACHED_SEED
    int total
    unsigned kinds  # the foods that it has, but for nectar
    uint64_t plain  # their counts, laid out like Cost.foods; the other bytes are MANY


cdef inline Purse purse_of(const State* state, int seat) noexcept nogil:
    cdef Purse purse
    cdef uint8_t[8] plain = [0, 0, 0, 0, 0, MANY, MANY, MANY]
    cdef int food, held
    purse.kinds = 0
    purse.total = purse.tokens[CACHED_SEED] = spendable_seeds(state, seat)
    for food in range(FOODS):
        purse.tokens[food] = state.seats[seat].food[food]
        purse.total += purse.tokens[food]
    for food in range(NECTAR):
        held = purse.tokens[food] + (purse.tokens[CACHED_SEED] if food == SEED else 0)
        plain[food] = min(held, <int>MANY)
        purse.kinds |= (held != 0) << food
    memcpy(&purse.plain, plain, sizeof(plain))
    return purse


cdef inline Cost reduced_cost(const Cost* cost, unsigned waived, int symbols) noexcept nogil:
    """Less so many symbols of one food, or wild ones where it has none."""
    cdef Cost rest = cost[0]
    cdef int _
    for _ in range(symbols if waived else 0):
        if rest.any_one_of & waived:
            rest.any_one_of = 0
        elif rest.foods[lowest_bit(waived)]:
            rest.foods[lowest_bit(waived)] -= 1
        elif rest.wild:
            rest.wild -= 1
        else:
            break
        rest.size -= 1
    return rest


cdef inline int food_price(const Purse* purse, const Cost* cost) noexcept nogil:
    """The fewest tokens that pay: one a symbol, and two for each that nothing held can meet."""
    cdef uint64_t symbols = 0
    cdef int missing = (cost.any_one_of != 0) & (cost.any_one_of & purse.kinds == 0)
    # All foods at once and with no branch: this is asked of every bird in hand, on every turn.
    memcpy(&symbols, cost, sizeof(symbols))
    missing += sum_of_bytes(bytewise_excess(symbols, purse.plain))
    return cost.size + max(0, missing + cost.foods[NECTAR] - purse.tokens[NECTAR])


cdef inline bint can_afford(const Purse* purse, const Cost* cost) noexcept nogil:
    return food_price(purse, cost) <= purse.total


cdef inline void add_all_payments(
    const Purse* purse, const Cost* cost, MoveList* moves
) noexcept nogil:
    """Every legal payment, wasteful ones too, smallest first."""
    cdef int size
    for size in range(cost.size, 2 * cost.size + 1):
        add_payments(purse, cost, 0, size, moves)


cdef inline void add_cheapest_payments(
    const Purse* purse, const Cost* cost, MoveList* moves
) noexcept nogil:
    """For each amount of nectar and of cached seeds, the payments with the fewest other tokens."""
    cdef Purse plain = purse[0]
    cdef int nectar, seeds, food, size, found
    cdef Tally payment, direct = 0
    plain.tokens[NECTAR] = plain.tokens[CACHED_SEED] = 0
    if not (purse.tokens[NECTAR] or purse.tokens[CACHED_SEED]):
        for food in range(NECTAR):
            direct += min(cost.foods[food], purse.tokens[food]) * one_of(food)
        add_payments(purse, cost, direct, food_price(purse, cost), moves)
        return
    for seeds in range(min(purse.tokens[CACHED_SEED], 2 * cost.size) + 1):
        found = moves.count
        for nectar in range(min(purse.tokens[NECTAR], cost.size) + 1):
            payment = nectar * one_of(NECTAR) + seeds * one_of(CACHED_SEED)
            size = max(cost.size, nectar + seeds)
            while size <= 2 * cost.size and not add_payments(&plain, cost, payment, size, moves):
                size += 1
        # Each cached seed is a point, so more of them are spent only for a symbol, or out of need.
        if moves.count > found and seeds >= cost.size:
            break


cdef inline bint add_payments(
    const Purse* purse, const Cost* cost, Tally start, int size, MoveList* moves
) noexcept nogil:
    """Add the legal payments of this size that hold ``start``. Return whether there was one."""
    cdef int index, first = moves.count, kept = moves.count
    add_completions(purse, start, 0, size - tally_total(start), moves)
    for index in range(first, moves.count):
        if pays_for(cost, move_tally(moves.moves[index]), 2 * cost.size - size):
            moves.moves[kept] = moves.moves[index]
            kept += 1
    moves.count = kept
    return kept > first


cdef inline bint pays_for(const Cost* cost, Tally payment, int singles) noexcept nogil:
    """Whether so many of its tokens, the nectar among them, can each meet a symbol alone."""
    cdef int food, paid, met = cost.wild + tally_of(payment, NECTAR)
    for food in range(NECTAR):
        paid = tally_of(payment, food) + (tally_of(payment, CACHED_SEED) if food == SEED else 0)
        met += min(paid, cost.foods[food] + (cost.any_one_of >> food & 1))
    return tally_of(payment, NECTAR) <= singles <= met


cdef inline void add_completions(
    const Purse* purse, Tally payment, int first_food, int missing, MoveList* moves
) noexcept nogil:
    """Add each way to extend a payment by ``missing`` tokens, from ``first_food`` on."""
    cdef int food
    if missing == 0:
        add_move(moves, tally_move(PAY_FOOD, payment))
        return
    for food in range(first_food, FOODS + 1):
        if tally_of(payment, food) < purse.tokens[food]:
            add_completions(purse, payment + one_of(food), food, missing - 1, moves)
