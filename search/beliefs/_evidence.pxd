# What lies open of a seat that tells of its hidden cards, as numbers for the models.
#
# None of it depends on the other seats, so every plan for a turn meets the same worlds.

from libc.stdint cimport uint64_t

from stockfinch.ext.internal cimport (
    BIRD_PILE, BIRDS, BONUS_PILE, FIRST_BONUS, FIRST_ROUND_CUBES, FOODS, HABITATS, NECTAR, ROUNDS,
    ROW_SLOTS, SLOTS, Bird, CardWalk, Seat, State, bonus_card, bonus_count, count_bits, food_total,
    foods_held, next_card, walk_held,
)


# _models.pyx names the members of each.
cdef enum:
    PHASES = 3
    BONUS_SIGNS = 9
    BIRD_SIGNS = 10
    GAME_TURNS = 26


cdef inline void bonus_phases(const State* view, int seat, float* phases) noexcept nogil:
    phases[0] = 1
    phases[1] = share_played(view, seat)
    phases[2] = view.seats[seat].unknown_count[BONUS_PILE] > 1


cdef inline void bonus_signs(const State* view, int seat, int card, float* signs) noexcept nogil:
    cdef CardWalk hand = walk_held(view, seat, BIRD_PILE)
    cdef int bird, seen = 0, fitting = 0, count = bonus_count(view, seat, card)
    cdef int points = points_for(view, card, count)
    while next_card(&hand, &bird):
        seen += 1
        fitting += BIRDS[bird].bonus_cards >> card - FIRST_BONUS & 1
    signs[0] = 1
    # Counts of food or cards have no ceiling, and the fit has met none beyond these.
    signs[1] = min(count, 10) / 2.0
    signs[2] = count == 0
    signs[3] = points / 4.0
    signs[4] = points > points_for(view, card, count - 1)
    signs[5] = points < points_for(view, card, count + 1)
    signs[6] = count_bits(view.seats[seat].bird_slots) / 4.0
    signs[7] = min(fitting, 4)
    signs[8] = min(seen, 8) / 2.0


cdef inline void bird_phases(const State* view, int seat, float* phases) noexcept nogil:
    """A small hand was picked with more care than a large one, and a late one is what was left."""
    cdef float share_left = 1 - share_played(view, seat)
    phases[0] = 1 / (1 + view.seats[seat].held_count[BIRD_PILE] / 4.0)
    phases[1] = phases[0] * share_left
    phases[2] = share_left ** 8


cdef inline void bird_signs(
    const Seat* seat, uint64_t bonus_cards, int card, float* signs
) noexcept nogil:
    """``bonus_cards`` are the seat's, by number within their pile."""
    cdef const Bird* bird = &BIRDS[card]
    cdef int row, longest_row = -1, missing = foods_missing(seat, bird)
    for row in range(HABITATS):
        if bird.habitats >> row & 1 and seat.row_length[row] < ROW_SLOTS:
            longest_row = max(longest_row, <int>seat.row_length[row])
    signs[0] = bird.points / 4.0
    signs[1] = bird.cost.size / 2.0
    signs[2] = missing / 2.0
    signs[3] = missing == 0
    signs[4] = signs[3] * signs[0]
    signs[5] = signs[3] * (bird.cost.size == food_total(seat))
    signs[6] = missing == 1
    signs[7] = bird.bonus_cards & bonus_cards != 0
    signs[8] = longest_row / 2.0
    signs[9] = longest_row < 0


cdef inline uint64_t bonus_cards_of(const State* state, int seat) noexcept nogil:
    cdef CardWalk cards = walk_held(state, seat, BONUS_PILE)
    cdef uint64_t found = 0
    cdef int card
    while next_card(&cards, &card):
        found |= <uint64_t>1 << card - FIRST_BONUS
    return found


cdef inline float share_played(const State* view, int seat) noexcept nogil:
    cdef int round
    cdef float turns_left = view.seats[seat].cubes
    for round in range(view.round + 1, ROUNDS):
        turns_left += FIRST_ROUND_CUBES - round
    return 1 - turns_left / <int>GAME_TURNS


cdef inline int points_for(const State* view, int card, int count) noexcept nogil:
    return bonus_card(view, card).points[max(0, min(count, <int>SLOTS))]


cdef inline int foods_missing(const Seat* seat, const Bird* bird) noexcept nogil:
    cdef int food, missing = bird.cost.any_one_of and not bird.cost.any_one_of & foods_held(seat)
    for food in range(FOODS):
        missing += max(0, bird.cost.foods[food] - seat.food[food])
    missing -= max(0, seat.food[NECTAR] - bird.cost.foods[NECTAR])
    return max(0, missing, bird.cost.size - food_total(seat))
