"""Round goals, nectar majorities and the final score."""

from stockfinch.ext.state._bits cimport CardWalk, count_bits, next_card
from stockfinch.ext.state._limits cimport (
    ALL_SLOTS, BONUS_PILE, FOODS, HABITATS, MAX_FOOD, MAX_SEATS, ROUNDS, row_slots,
)
from stockfinch.ext.state._mat cimport birds_with, food_total
from stockfinch.ext.state._places cimport walk_held
from stockfinch.ext.state._program cimport COUNTS_TWICE, OF_BIRDS, OF_LONGEST_ROW, Count
from stockfinch.ext.state._selectors cimport select_birds
from stockfinch.ext.state._state cimport Seat, has_nectar, has_tail
from stockfinch.ext.state._tables cimport BIRDS, GOALS


cdef enum:
    BLUE_GOAL_CAP = 5


cdef int[4][5] GREEN_POINTS = [[4, 1, 0, 0, 0], [5, 2, 1, 0, 0], [6, 3, 2, 0, 0], [7, 4, 3, 0, 0]]
cdef int[5] NECTAR_POINTS = [5, 2, 0, 0, 0]


cdef int goal_count(const State* state, int seat, int goal) noexcept nogil:
    cdef const Seat* holder = &state.seats[seat]
    cdef const Count* count = &GOALS[goal]
    cdef unsigned birds, doubles = birds_with(holder, COUNTS_TWICE) if has_tail(state) else 0
    cdef int habitat, longest = 0
    if doubles and count.measure == OF_BIRDS:
        birds = select_birds(holder, &count.birds, NO_CARD, ALL_SLOTS)
        return count_bits(birds) + count_bits(birds & doubles)
    if doubles and count.measure == OF_LONGEST_ROW:
        for habitat in range(HABITATS):
            birds = holder.bird_slots & row_slots(habitat)
            longest = max(longest, count_bits(birds) + count_bits(birds & doubles))
        return longest
    return count_for(state, seat, count, NO_CARD)


cdef int goal_award(const State* state, int round, const int* counts, int seat) noexcept nogil:
    """A seat's points for a round's goal, given every seat's count."""
    if state.blue_goals:
        return min(counts[seat], BLUE_GOAL_CAP)
    return majority_award(state, GREEN_POINTS[round], counts, seat)


cdef int nectar_award(const State* state, int seat, int habitat) noexcept nogil:
    cdef int[MAX_SEATS] counts
    cdef int other
    for other in range(state.players):
        counts[other] = state.tail.seats[other].spent_nectar[habitat]
    return majority_award(state, NECTAR_POINTS, counts, seat)


cdef int score_seat(const State* state, int number, int* points) noexcept nogil:
    """Fill in the points by category, and return their sum. Unknown bonus cards count nothing."""
    cdef const Seat* seat = &state.seats[number]
    cdef CardWalk bonus_cards = walk_held(state, number, BONUS_PILE)
    cdef int index, card, total = 0
    for index in range(CATEGORIES):
        points[index] = 0
    while next_card(&bonus_cards, &card):
        points[FOR_BONUS] += bonus_points(state, number, card)
    for index in range(SLOTS):
        points[FOR_BIRDS] += BIRDS[seat.birds[index]].points
        points[FOR_CACHED] += seat.cached[index]
        points[FOR_TUCKED] += seat.tucked[index]
    for index in range(SLOTS if has_tail(state) else 0):
        card = state.tail.seats[number].copied_bonus[index]
        points[FOR_BONUS] += bonus_points(state, number, FIRST_BONUS + card - 1) if card else 0
    for index in range(ROUNDS):
        points[FOR_GOALS] += seat.goal_points[index]
    for index in range(HABITATS if has_nectar(state) else 0):
        points[FOR_NECTAR] += nectar_award(state, number, index)
    points[FOR_EGGS] = seat.egg_total
    for index in range(CATEGORIES):
        total += points[index]
    return total


cdef unsigned winning_seats(const State* state, int* totals) noexcept nogil:
    """Fill in each seat's total, and return the leaders. Food breaks a tie."""
    cdef int[CATEGORIES] points
    cdef int seat, rank, best = -1
    cdef unsigned winners = 0
    for seat in range(state.players):
        totals[seat] = score_seat(state, seat, points)
        rank = totals[seat] * (FOODS * MAX_FOOD + 1) + food_total(&state.seats[seat])
        if rank > best:
            best, winners = rank, 0
        winners |= (rank == best) << seat
    return winners


cdef int majority_award(
    const State* state, const int* by_place, const int* counts, int seat
) noexcept nogil:
    """Seats that tie pool their places. A count of nothing earns nothing."""
    cdef int other, place, ahead = 0, level = 0, pooled = 0
    for other in range(state.players):
        ahead += counts[other] > counts[seat]
        level += counts[other] == counts[seat]
    for place in range(ahead, ahead + level):
        pooled += by_place[place]
    return pooled // level if counts[seat] else 0
