"""Round goals, bonus cards and the final score."""

from stockfinch.ext._bits cimport CardSet, pop_card
from stockfinch.ext._cards cimport (
    BIRDS,
    BONUS_CARDS,
    COUNTS_EGG_BIRDS,
    COUNTS_HAND,
    COUNTS_SHORTEST_ROW,
)
from stockfinch.ext._mat cimport food_total
from stockfinch.ext._places cimport named_cards
from stockfinch.ext._state cimport (
    BIRD_PILE,
    BONUS_PILE,
    FIRST_BONUS,
    FOREST,
    GRASSLAND,
    MAX_FOOD,
    ROUNDS,
    ROW_SLOTS,
    SLOTS,
    WETLAND,
)


cdef enum:
    BLUE_GOAL_CAP = 5


cdef int[4][5] GREEN_POINTS = [[4, 1, 0, 0, 0], [5, 2, 1, 0, 0], [6, 3, 2, 0, 0], [7, 4, 3, 0, 0]]


cdef int goal_count(const Seat* seat, int goal) noexcept nogil:
    cdef bint counts_eggs = goal & 1
    cdef int slot, count = 0
    if goal == TOTAL_BIRDS:
        return seat.row_length[0] + seat.row_length[1] + seat.row_length[2]
    if goal == EGG_SETS:
        return min(row_eggs(seat, FOREST), row_eggs(seat, GRASSLAND), row_eggs(seat, WETLAND))
    if goal < FIRST_NEST_GOAL:
        return row_eggs(seat, goal // 2) if counts_eggs else seat.row_length[goal // 2]
    for slot in range(SLOTS):
        if seat.eggs[slot] and BIRDS[seat.birds[slot]].nests >> (goal - FIRST_NEST_GOAL) // 2 & 1:
            count += seat.eggs[slot] if counts_eggs else 1
    return count


cdef int goal_award(const State* state, int round, const int* counts, int seat) noexcept nogil:
    """A seat's points for a round's goal, given every seat's count."""
    cdef int other, place, ahead = 0, level = 0, pooled = 0
    if state.blue_goals or counts[seat] == 0:
        return min(counts[seat], BLUE_GOAL_CAP)
    for other in range(state.players):
        ahead += counts[other] > counts[seat]
        level += counts[other] == counts[seat]
    for place in range(ahead, ahead + level):
        pooled += GREEN_POINTS[round][place]
    return pooled // level


cdef int bonus_count(const Seat* seat, int card) noexcept nogil:
    cdef int slot, count = 0
    if BONUS_CARDS[card].counts == COUNTS_HAND:
        return seat.held_count[<int>BIRD_PILE]
    if BONUS_CARDS[card].counts == COUNTS_SHORTEST_ROW:
        return min(seat.row_length[0], seat.row_length[1], seat.row_length[2])
    if BONUS_CARDS[card].counts == COUNTS_EGG_BIRDS:
        for slot in range(SLOTS):
            count += seat.eggs[slot] >= BONUS_CARDS[card].least_eggs
    else:
        for slot in range(SLOTS):
            count += BIRDS[seat.birds[slot]].bonus_cards >> (card - FIRST_BONUS) & 1
    return count


cdef int score_seat(const Seat* seat, int* points) noexcept nogil:
    """Fill in the points by category, and return their sum. Unknown bonus cards count nothing."""
    cdef CardSet bonus_cards = named_cards(seat, BONUS_PILE)
    cdef int index, total = 0, card = pop_card(&bonus_cards)
    for index in range(CATEGORIES):
        points[index] = 0
    while card >= 0:
        points[<int>BONUS_POINTS] += BONUS_CARDS[card].points[min(bonus_count(seat, card), SLOTS)]
        card = pop_card(&bonus_cards)
    for index in range(SLOTS):
        points[<int>BIRD_POINTS] += BIRDS[seat.birds[index]].points
        points[<int>CACHED_POINTS] += seat.cached[index]
        points[<int>TUCKED_POINTS] += seat.tucked[index]
    for index in range(ROUNDS):
        points[<int>GOAL_POINTS] += seat.goal_points[index]
    points[<int>EGG_POINTS] = seat.egg_total
    for index in range(CATEGORIES):
        total += points[index]
    return total


cdef unsigned winning_seats(const State* state, int* totals) noexcept nogil:
    """Fill in each seat's total, and return the leaders. Food breaks a tie."""
    cdef int[<int>CATEGORIES] points
    cdef int seat, rank, best = -1
    cdef unsigned winners = 0
    for seat in range(state.players):
        totals[seat] = score_seat(&state.seats[seat], points)
        rank = totals[seat] * 8 * MAX_FOOD + food_total(&state.seats[seat])
        if rank > best:
            best, winners = rank, 0
        winners |= (rank == best) << seat
    return winners


cdef inline int row_eggs(const Seat* seat, int habitat) noexcept nogil:
    cdef int column, eggs = 0
    for column in range(ROW_SLOTS):
        eggs += seat.eggs[habitat * ROW_SLOTS + column]
    return eggs
