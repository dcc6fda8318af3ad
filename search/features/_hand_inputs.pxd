# The inputs for what a seat holds: its food, hand and bonus cards.

from libc.stdint cimport uint64_t
from libc.string cimport memset

from stockfinch.search.features cimport _starts as block
from stockfinch.ext.internal cimport (
    ALL_SLOTS, BIRD_PILE, BIRDS, BONUS_PILE, EATS_INVERTEBRATE, FIRST_BONUS, FOODS, GOALS, HABITATS,
    HAND_DRAWN, HAND_SEEN, LIVES_FOREST, NECTAR, OF_BIRDS, OF_CACHED, OF_CLUTCHES, OF_COSTS,
    OF_PRINTED, ROUNDS, ROW_SLOTS, SLOTS, UNDRAWN, Bird, BonusCard, CardSet, CardWalk, Count, Seat,
    State, add_card, bonus_card, bonus_count, food_total, foods_held, has_nectar,
    lowest_bit, next_card, one_of, place_of, rules_of, tally_total, walk_held, walk_pile,
)
from stockfinch.search.features._inputs cimport (
    AT_BONUS, AT_FOOD, AT_GOAL_HAND, AT_HAND, AT_HAND_TOTALS, INPUTS_A_CARD, MOST_BONUS_CARDS,
    NEEDS, NO_INPUT, Inputs, clamp, set_input,
)
from stockfinch.search.features._means cimport (
    MOST_HAND_CARDS, ONE_SHORT, PAYABLE, PAYABLE_BY_TRADE, ROWS_FULL, Hungry, Means, fit_of,
    need_of, shape_of, worth_of,
)
from stockfinch.search.features._summary cimport goal_family


# Totals over the birds in hand that have a slot to go to.
cdef struct Prospects:
    int demand[FOODS]
    int bonus_matches[MOST_BONUS_CARDS]
    int goal_matches[ROUNDS]
    bint has_payable_match[ROUNDS]
    # These two are of the birds that can be played now, and of those that nearly can.
    int best_worth[2]
    int choices[2]


cdef inline void set_hand(
    Inputs* inputs, const State* state, int seat, bint is_own, Means* means
) noexcept nogil:
    """For a rival, only the cards that everyone saw go into its hand are used."""
    cdef const Seat* holder = &state.seats[seat]
    cdef CardWalk hand = walk_held(state, seat, BIRD_PILE)
    cdef CardSet stale = means.listed
    cdef int card, need, listed = 0
    cdef Prospects prospects
    memset(means, 0, sizeof(Means))
    memset(&prospects, 0, sizeof(prospects))
    find_means(means, state, seat)
    if is_own:
        find_bonus_cards(means, state, seat)

    while listed < MOST_HAND_CARDS and next_card(&hand, &card):
        if is_own or place_of(state, card) == HAND_SEEN:
            need, listed = need_of(&BIRDS[card], means), listed + 1
            add_card(&means.listed, card)
            set_hand_card(inputs, card, need, means)
            if means.slot_status[BIRDS[card].habitats] != ROWS_FULL:
                note_demand(&prospects, &BIRDS[card], need, means)
                note_prospect(&prospects, &BIRDS[card], need, means)
    means.can_play = prospects.choices[0] != 0

    clear_cards(inputs, state, &stale, &means.listed)
    set_food(inputs, prospects.demand, means)
    set_bonus_cards(inputs, state, prospects.bonus_matches, means)
    set_totals(inputs, holder, is_own, listed)
    set_best_plays(inputs, &prospects)
    if is_own:
        set_goal_matches(inputs, state, &prospects, means)


cdef inline void find_means(Means* means, const State* state, int seat) noexcept nogil:
    cdef const Seat* holder = &state.seats[seat]
    cdef int index, others, status, price
    cdef unsigned suited
    for index in range(FOODS):
        means.food[index] = holder.food[index]
    means.food_total, means.foods_held = food_total(holder), foods_held(holder)
    means.food_kinds = NECTAR + has_nectar(state)
    means.slot_status[0], means.longest_row[0], means.round = ROWS_FULL, -1, state.round
    for index in range(HABITATS):
        price = rules_of(state).egg_prices[holder.row_length[index]]
        status = price if price <= holder.egg_total else 2 + price - holder.egg_total
        if holder.row_length[index] == ROW_SLOTS:
            status = ROWS_FULL
        for others in range(1 << index):
            means.slot_status[1 << index | others] = min(status, means.slot_status[others])
            means.longest_row[1 << index | others] = max(
                -1 if status == ROWS_FULL else holder.row_length[index], means.longest_row[others]
            )
    for index in range(state.round, ROUNDS):
        suited = 0 if state.goals[index] == UNDRAWN else suited_traits(&GOALS[state.goals[index]])
        means.goal_traits[index] = suited
        means.later_goals |= suited if index > state.round else 0


cdef inline unsigned suited_traits(const Count* goal) noexcept nogil:
    """A bird with one of these helps towards a goal."""
    cdef int first_slot = lowest_bit(goal.birds.slots)
    if goal.birds.slots != ALL_SLOTS:
        return LIVES_FOREST << first_slot // ROW_SLOTS
    if goal.measure == OF_COSTS and not goal.foods >> NECTAR:
        return goal.foods * EATS_INVERTEBRATE
    return goal.birds.traits


cdef inline void find_bonus_cards(Means* means, const State* state, int seat) noexcept nogil:
    cdef CardWalk cards = walk_held(state, seat, BONUS_PILE)
    cdef const BonusCard* bonus
    cdef int count, card
    while next_card(&cards, &card):
        if place_of(state, card) != HAND_DRAWN:
            bonus, count = bonus_card(state, card), min(bonus_count(state, seat, card), SLOTS - 1)
            means.bonus_points += bonus.points[count]
            means.counts_eggs |= bonus.count.measure in (OF_CLUTCHES, OF_BIRDS)
            means.counts_more |= bonus.count.measure in (OF_BIRDS, OF_CACHED)
            if means.bonus_card_count < MOST_BONUS_CARDS:
                means.bonus_cards[means.bonus_card_count] = card - FIRST_BONUS
                means.bonus_counts[means.bonus_card_count] = count
                means.bonus_gains[means.bonus_card_count] = (
                    bonus.points[count + 1] - bonus.points[count]
                )
                means.bonus_card_count += 1
                if bonus.count.measure == OF_PRINTED:
                    means.bonus_mask |= <uint64_t>1 << card - FIRST_BONUS


cdef inline void set_hand_card(
    Inputs* inputs, int card, int need, const Means* means
) noexcept nogil:
    cdef const Bird* bird = &BIRDS[card]
    cdef int slot = AT_HAND + INPUTS_A_CARD * card
    set_input(inputs, slot, block.HAND_ROUND + card * ROUNDS + means.round)
    set_input(inputs, slot + 1, block.HAND_NEED + card * NEEDS + need)
    set_input(inputs, slot + 2, block.HAND_SHAPE + shape_of(bird, need, means))
    set_input(inputs, slot + 3, block.HAND_FIT + fit_of(bird, need, means))
    set_input(inputs, slot + 4, block.HAND_ROW + card * 6 + 1 + means.longest_row[bird.habitats])


cdef inline void clear_cards(
    Inputs* inputs, const State* state, CardSet* listed, const CardSet* kept
) noexcept nogil:
    cdef CardWalk cards
    cdef int index, card
    for index in range(FIRST_BONUS // 64):
        listed.words[index] &= ~kept.words[index]
    cards = walk_pile(state, listed, BIRD_PILE)
    while next_card(&cards, &card):
        for index in range(INPUTS_A_CARD):
            set_input(inputs, AT_HAND + INPUTS_A_CARD * card + index, NO_INPUT)


cdef inline void note_demand(
    Prospects* prospects, const Bird* bird, int need, Means* means
) noexcept nogil:
    cdef int index
    for index in range(FOODS):
        prospects.demand[index] += bird.cost.foods[index]
        means.foods_wanted |= (bird.cost.foods[index] > means.food[index]) << index
    if need != PAYABLE:
        means.foods_wanted |= bird.cost.any_one_of
        note_hunger(bird, means)
    if bird.cost.wild and bird.cost.size > means.food_total:
        means.foods_wanted = (1 << FOODS) - 1


cdef inline void note_hunger(const Bird* bird, Means* means) noexcept nogil:
    cdef Hungry* hungry = &means.hungry[means.hungry_count]
    cdef int food, _
    means.hungry_count += 1
    hungry.lacks, hungry.any_one_of = 0, bird.cost.any_one_of
    for food in range(FOODS):
        hungry.lacks += max(0, bird.cost.foods[food] - means.food[food]) * one_of(food)
    for _ in range(min(means.food[NECTAR], tally_total(hungry.lacks))):
        hungry.lacks -= one_of(lowest_bit(hungry.lacks) // 4)
    hungry.dice = max(tally_total(hungry.lacks), bird.cost.size - means.food_total, 1)
    hungry.worth = worth_of(bird, means)


cdef inline void note_prospect(
    Prospects* prospects, const Bird* bird, int need, const Means* means
) noexcept nogil:
    cdef int index, suits, worth
    cdef int is_near = (need == ONE_SHORT) | (means.slot_status[bird.habitats] > 2)
    for index in range(means.bonus_card_count if bird.bonus_cards & means.bonus_mask else 0):
        prospects.bonus_matches[index] += bird.bonus_cards >> means.bonus_cards[index] & 1
    for index in range(ROUNDS):
        suits = bird.traits & means.goal_traits[index] != 0
        prospects.goal_matches[index] += suits
        prospects.has_payable_match[index] |= suits & (need <= PAYABLE_BY_TRADE)
    worth = worth_of(bird, means) * (need <= ONE_SHORT)
    prospects.best_worth[is_near] = max(prospects.best_worth[is_near], worth)
    prospects.choices[is_near] += need <= ONE_SHORT


cdef inline void set_best_plays(Inputs* inputs, const Prospects* prospects) noexcept nogil:
    cdef int is_near, input
    for is_near in range(2):
        input = prospects.best_worth[is_near] * 4 + min(prospects.choices[is_near], 3)
        input += block.NEXT_PLAY if is_near else block.BEST_PLAY
        set_input(inputs, AT_HAND_TOTALS + 3 + is_near, input)


cdef inline void set_goal_matches(
    Inputs* inputs, const State* state, const Prospects* prospects, const Means* means
) noexcept nogil:
    cdef int round, input
    for round in range(ROUNDS):
        input = NO_INPUT
        if means.goal_traits[round]:
            input = (round - state.round) * 4 + goal_family(state.goals[round])
            input = input * 4 + min(prospects.goal_matches[round], 3)
            input = block.GOAL_HAND + input * 2 + prospects.has_payable_match[round]
        set_input(inputs, AT_GOAL_HAND + round, input)


cdef inline void set_food(Inputs* inputs, const int* demand, const Means* means) noexcept nogil:
    cdef int food, balance
    for food in range(means.food_kinds):
        balance = clamp(means.food[food] - demand[food], 3)
        set_input(inputs, AT_FOOD + food, block.FOOD + food * 7 + min(means.food[food], 6))
        set_input(inputs, AT_FOOD + FOODS + food, block.FOOD_BALANCE + food * 7 + balance)
    set_input(inputs, AT_FOOD + 2 * FOODS, block.FOOD_TOTAL + min(means.food_total, 15))


cdef inline void set_bonus_cards(
    Inputs* inputs, const State* state, const int* matches, const Means* means
) noexcept nogil:
    cdef const BonusCard* bonus
    cdef int index, number, count, short, gain
    for index in range(means.bonus_card_count):
        number, count = means.bonus_cards[index], means.bonus_counts[index]
        bonus, short = bonus_card(state, FIRST_BONUS + number), 1
        while short < 6 and bonus.points[min(count + short, SLOTS)] == bonus.points[count]:
            short += 1
        gain = min(max(bonus.points[min(count + short, SLOTS)] - bonus.points[count] - 1, 0), 3)
        count = min(count, 9)
        set_input(inputs, AT_BONUS + 2 * index, block.BONUS_COUNT + number * 10 + count)
        set_input(
            inputs,
            AT_BONUS + 2 * index + 1,
            block.BONUS_HOPE + ((short - 1) * 4 + gain) * 4 + min(matches[index], 3),
        )
    for index in range(2 * means.bonus_card_count, 2 * MOST_BONUS_CARDS):
        if inputs.slots[AT_BONUS + index]:
            set_input(inputs, AT_BONUS + index, NO_INPUT)


cdef inline void set_totals(
    Inputs* inputs, const Seat* holder, bint is_own, int listed
) noexcept nogil:
    cdef int birds = holder.held_count[BIRD_PILE]
    cdef int hidden_birds = block.HIDDEN_HAND + min(birds - listed, 9)
    cdef int hidden_bonus = block.HIDDEN_BONUS + min(holder.held_count[BONUS_PILE], 6)
    set_input(inputs, AT_HAND_TOTALS, block.HAND_SIZE + min(birds, 12))
    set_input(inputs, AT_HAND_TOTALS + 1, NO_INPUT if is_own else hidden_birds)
    set_input(inputs, AT_HAND_TOTALS + 2, NO_INPUT if is_own else hidden_bonus)
