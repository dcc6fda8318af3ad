"""Opening choices, valued whole: which birds, foods and bonus card to give up."""

from libc.string cimport memset

from stockfinch.ext.internal cimport (
    BIRDS, CARDS, DISCARD, DISCARDED, HAND_GIVEN_UP, NECTAR, NO_CARD, OPENING_BIRDS, OPENING_BONUS,
    PAY_FOOD, CardWalk, Cost, Seat, card_move, copy_state, count_bits, lowest_bit, move_card,
    move_kind, move_tally, next_card, one_of, place_of, take_from_hand, tally_move, top_task,
    walk_cards,
)
from stockfinch.search.net._evaluator cimport expected_score, forecast


# A choice is a set of things: five foods, five birds, then two bonus cards.
cdef enum:
    OPENING_FOODS = NECTAR
    FIRST_BONUS_THING = OPENING_FOODS + OPENING_BIRDS
    THINGS = FIRST_BONUS_THING + OPENING_BONUS
    FOOD_THINGS = (1 << OPENING_FOODS) - 1
    BONUS_THINGS = 3 << FIRST_BONUS_THING
    REFINED = 3  # choices of birds for which the greedy player tries every choice of food


cdef struct Things:
    Move moves[THINGS]  # that give each one up
    unsigned given_up  # already


cdef int list_openings(Evaluator* evaluator, const State* state, Opening* openings) noexcept nogil:
    """Every way to complete the choice, each with the seat's expected score. Return how many."""
    cdef Things things = things_of(state)
    cdef unsigned choice
    cdef int count = 0
    for choice in range(1 << THINGS):
        if is_complete(&things, choice):
            openings[count] = value_choice(evaluator, state, &things, choice)
            count += 1
    return count


cdef Opening greedy_opening(Evaluator* evaluator, const State* state) noexcept nogil:
    """A quick choice: cards first, with the likeliest food; then the food for the best few."""
    cdef Things things = things_of(state)
    cdef unsigned[<int>REFINED] best_cards = [0, 0, 0]
    cdef float[<int>REFINED] best_values = [-1e30, -1e30, -1e30]
    cdef unsigned cards, choice, foods
    cdef Opening opening, best
    cdef int index, worst
    for cards in range(1 << THINGS - OPENING_FOODS):
        choice = with_likely_food(&things, cards << OPENING_FOODS)
        if is_complete(&things, choice):
            opening = value_choice(evaluator, state, &things, choice)
            worst = 0
            for index in range(REFINED):
                worst = index if best_values[index] < best_values[worst] else worst
            if opening.value > best_values[worst]:
                best_cards[worst], best_values[worst] = cards << OPENING_FOODS, opening.value

    memset(&best, 0, sizeof(best))
    best.value = -1e30
    for index in range(REFINED):
        for foods in range(1 << OPENING_FOODS):
            if is_complete(&things, best_cards[index] | foods):
                opening = value_choice(evaluator, state, &things, best_cards[index] | foods)
                if opening.value > best.value:
                    best = opening
    return best


cdef void after_opening(State* result, const State* state, const Opening* opening) noexcept nogil:
    """The state with this one seat's choice carried out. It is for valuing, not for playing on."""
    cdef Things things = things_of(state)
    cdef int index
    copy_state(result, state)
    for index in range(THINGS):
        if things.given_up >> index & 1:
            give_up(result, things.moves[index])
    for index in range(opening.length):
        give_up(result, opening.moves[index])


cdef inline void give_up(State* state, Move move) noexcept nogil:
    cdef int seat = top_task(state).seat
    if move_kind(move) == DISCARD:
        take_from_hand(state, seat, move_card(move), DISCARDED)
    else:
        state.seats[seat].food[lowest_bit(move_tally(move)) // 4] -= 1


cdef Things things_of(const State* state) noexcept nogil:
    """The choosing seat's cards must all be named."""
    cdef const Seat* seat = &state.seats[top_task(state).seat]
    cdef CardWalk cards = walk_cards(&seat.held, 0, CARDS)
    cdef Things things
    cdef int index, card = NO_CARD
    things.given_up = seat.foods_given_up
    for index in range(OPENING_FOODS):
        things.moves[index] = tally_move(PAY_FOOD, one_of(index))
    for index in range(OPENING_FOODS, THINGS):
        next_card(&cards, &card)
        things.moves[index] = card_move(DISCARD, card, 0)
        things.given_up |= (place_of(state, card) == HAND_GIVEN_UP) << index
    return things


cdef inline bint is_complete(const Things* things, unsigned choice) noexcept nogil:
    return (
        choice & things.given_up == things.given_up
        and count_bits(choice & BONUS_THINGS) == 1
        and count_bits(choice) == OPENING_MOVES
    )


cdef unsigned with_likely_food(const Things* things, unsigned choice) noexcept nogil:
    """Add the foods that the kept birds need least."""
    cdef int[<int>OPENING_FOODS] demand = [2, 1, 0, 0, 0]
    cdef int index, food, least, card
    cdef const Cost* cost
    choice |= things.given_up & FOOD_THINGS
    for index in range(OPENING_FOODS, OPENING_FOODS + OPENING_BIRDS):
        card = move_card(things.moves[index])
        for food in range(0 if choice >> index & 1 else OPENING_FOODS):
            cost = &BIRDS[card].cost
            demand[food] += 6 * cost.foods[food] + 3 * (cost.any_one_of >> food & 1)
    while count_bits(choice) < OPENING_MOVES and choice & FOOD_THINGS != FOOD_THINGS:
        least = -1
        for food in range(OPENING_FOODS):
            if not choice >> food & 1 and (least < 0 or demand[food] <= demand[least]):
                least = food
        choice |= 1 << least
    return choice


cdef Opening value_choice(
    Evaluator* evaluator, const State* state, const Things* things, unsigned choice
) noexcept nogil:
    cdef Opening opening
    cdef State result
    cdef int step, index
    opening.length = 0
    for step in range(THINGS):
        # Birds, then foods, then the bonus card: the order in which people choose.
        index = (step + OPENING_FOODS) % FIRST_BONUS_THING if step < FIRST_BONUS_THING else step
        if (choice & ~things.given_up) >> index & 1:
            opening.moves[opening.length] = things.moves[index]
            opening.length += 1
    after_opening(&result, state, &opening)
    opening.value = expected_score(forecast(evaluator, &result, top_task(state).seat, True))
    return opening
