# The inputs for what a seat holds: its food, hand and bonus cards.

from libc.stdint cimport uint64_t
from libc.string cimport memset

from stockfinch.search.features cimport _starts as block
from stockfinch.ext.internal cimport (
    ALL_SLOTS, BIRD_PILE, BIRDS, BONUS_PILE, EATS_INVERTEBRATE, FIRST_BONUS, FOODS, GOALS, HABITATS,
    HAND_DRAWN, LIVES_FOREST, NECTAR, OF_BIRDS, OF_CACHED, OF_CLUTCHES, OF_COSTS, OF_PRINTED,
    ROUNDS, ROW_SLOTS, SLOTS, UNDRAWN, Bird, BonusCard, CardWalk, Cost, Count, Seat, State,
    bonus_card, bonus_count, count_bits, food_total, foods_held, has_nectar, lowest_bit, next_card,
    place_of, pop_bit, rules_of, sum_of_bytes, walk_held,
)
from stockfinch.search.features._hand_list cimport HandList, slot_of_entry
from stockfinch.search.features._inputs cimport (
    AT_BONUS, AT_FOOD, AT_GOAL_HAND, AT_HAND_TOTALS, MOST_BONUS_CARDS, NEEDS, NO_INPUT, Inputs,
    clamp, set_input,
)
from stockfinch.search.features._resources cimport (
    MANY, ONE_SHORT, PAYABLE, PAYABLE_BY_TRADE, ROWS_FULL, FoodCounts, Resources, Shortfall,
    bonus_gain, fit_of, foods_lacking, need_of, shape_of, symbols_by_food, worth_of,
)
from stockfinch.search.features._summary cimport goal_family


# Totals over the birds in hand that have a slot to go to.
cdef struct Prospects:
    FoodCounts demand
    FoodCounts lacks  # other than 0 where some bird lacks the food
    int bonus_matches[MOST_BONUS_CARDS]
    int goal_matches[ROUNDS]
    bint has_payable_match[ROUNDS]
    # These two are of the birds that can be played now, and of those that nearly can.
    int best_worth[2]
    int choices[2]


cdef inline void set_hand(
    Inputs* inputs, const State* state, int seat, bint is_own, const HandList* hand,
    Resources* resources
) noexcept nogil:
    cdef const Seat* holder = &state.seats[seat]
    cdef unsigned entries = hand.used
    cdef int entry, food
    cdef Prospects prospects
    memset(resources, 0, sizeof(Resources) - sizeof(resources.shortfalls))
    memset(&prospects, 0, sizeof(prospects))
    find_resources(resources, state, seat)
    if is_own:
        find_bonus_cards(resources, state, seat)

    while entries:
        entry = pop_bit(&entries)
        set_hand_card(inputs, slot_of_entry(entry), hand.cards[entry], &prospects, resources)
    for food in range(FOODS):
        resources.foods_wanted |= (prospects.lacks.of[food] != 0) << food
    resources.can_play = prospects.choices[0] != 0

    set_food(inputs, &prospects.demand, resources)
    set_bonus_cards(inputs, state, prospects.bonus_matches, resources)
    set_totals(inputs, holder, is_own, count_bits(hand.used))
    set_best_plays(inputs, &prospects)
    if is_own:
        set_goal_matches(inputs, state, &prospects, resources)


cdef inline void find_resources(Resources* resources, const State* state, int seat) noexcept nogil:
    cdef const Seat* holder = &state.seats[seat]
    cdef int index, others, status, length, price
    cdef unsigned suited
    for index in range(8):
        resources.food.of[index] = min(holder.food[index], <int>MANY) if index < FOODS else MANY
    resources.food_total, resources.foods_held = food_total(holder), foods_held(holder)
    resources.food_kinds = NECTAR + has_nectar(state)
    resources.slot_status[0], resources.longest_row[0], resources.round = ROWS_FULL, -1, state.round
    for index in range(HABITATS):
        length = holder.row_length[index]
        price = rules_of(state).egg_prices[length]
        status = price if price <= holder.egg_total else 2 + price - holder.egg_total
        if length == ROW_SLOTS:
            status, length = ROWS_FULL, -1
        for others in range(1 << index):
            resources.slot_status[1 << index | others] = min(status, resources.slot_status[others])
            resources.longest_row[1 << index | others] = max(length, resources.longest_row[others])
    for index in range(state.round, ROUNDS):
        suited = 0 if state.goals[index] == UNDRAWN else suited_traits(&GOALS[state.goals[index]])
        resources.goal_traits[index] = suited
        resources.later_goals |= suited if index > state.round else 0


cdef inline unsigned suited_traits(const Count* goal) noexcept nogil:
    """A bird with one of these helps towards a goal."""
    cdef int first_slot = lowest_bit(goal.birds.slots)
    if goal.birds.slots != ALL_SLOTS:
        return LIVES_FOREST << first_slot // ROW_SLOTS
    if goal.measure == OF_COSTS and not goal.foods >> NECTAR:
        return goal.foods * EATS_INVERTEBRATE
    return goal.birds.traits


cdef inline void find_bonus_cards(
    Resources* resources, const State* state, int seat
) noexcept nogil:
    cdef CardWalk cards = walk_held(state, seat, BONUS_PILE)
    cdef const BonusCard* bonus
    cdef int count, card
    while next_card(&cards, &card):
        if place_of(state, card) != HAND_DRAWN:
            bonus, count = bonus_card(state, card), min(bonus_count(state, seat, card), SLOTS - 1)
            resources.bonus_points += bonus.points[count]
            resources.counts_eggs |= bonus.count.measure in (OF_CLUTCHES, OF_BIRDS)
            resources.counts_more |= bonus.count.measure in (OF_BIRDS, OF_CACHED)
            if resources.bonus_card_count < MOST_BONUS_CARDS:
                resources.bonus_cards[resources.bonus_card_count] = card - FIRST_BONUS
                resources.bonus_counts[resources.bonus_card_count] = count
                resources.bonus_gains[resources.bonus_card_count] = (
                    bonus.points[count + 1] - bonus.points[count]
                )
                resources.bonus_card_count += 1
                if bonus.count.measure == OF_PRINTED:
                    resources.bonus_mask |= <uint64_t>1 << card - FIRST_BONUS


cdef inline void set_hand_card(
    Inputs* inputs, int slot, int card, Prospects* prospects, Resources* resources
) noexcept nogil:
    cdef const Bird* bird = &BIRDS[card]
    cdef int need = need_of(bird, resources), gain = bonus_gain(bird, resources)
    cdef int row = 1 + resources.longest_row[bird.habitats]
    set_input(inputs, slot, block.HAND_ROUND + card * ROUNDS + resources.round)
    set_input(inputs, slot + 1, block.HAND_NEED + card * NEEDS + need)
    set_input(inputs, slot + 2, block.HAND_SHAPE + shape_of(bird, need, resources))
    set_input(inputs, slot + 3, block.HAND_FIT + fit_of(bird, need, gain, resources))
    set_input(inputs, slot + 4, block.HAND_ROW + card * 6 + row)
    if resources.slot_status[bird.habitats] != ROWS_FULL:
        note_demand(prospects, bird, need, worth_of(bird, gain), resources)
        note_prospect(prospects, bird, need, worth_of(bird, gain), resources)


cdef inline void note_demand(
    Prospects* prospects, const Bird* bird, int need, int worth, Resources* resources
) noexcept nogil:
    cdef const Cost* cost = &bird.cost
    cdef Shortfall* shortfall = &resources.shortfalls[resources.shortfall_count]
    cdef bint wants_any = (cost.wild != 0) & (cost.size > resources.food_total)
    shortfall.lacks.all = foods_lacking(cost, resources)
    prospects.demand.all += symbols_by_food(cost)
    prospects.lacks.all |= shortfall.lacks.all
    resources.foods_wanted |= cost.any_one_of * (need != PAYABLE) | wants_any * ((1 << FOODS) - 1)
    if resources.food.of[NECTAR]:
        spend_nectar(&shortfall.lacks, resources.food.of[NECTAR])
    shortfall.dice = max(sum_of_bytes(shortfall.lacks.all), cost.size - resources.food_total, 1)
    shortfall.any_one_of, shortfall.worth = cost.any_one_of, worth
    resources.shortfall_count += need != PAYABLE


cdef inline void spend_nectar(FoodCounts* lacks, int nectar) noexcept nogil:
    cdef int food, spent
    for food in range(FOODS):
        spent = min(nectar, lacks.of[food])
        lacks.of[food] -= spent
        nectar -= spent


cdef inline void note_prospect(
    Prospects* prospects, const Bird* bird, int need, int worth, const Resources* resources
) noexcept nogil:
    cdef uint64_t matches = bird.bonus_cards & resources.bonus_mask
    cdef int index, suits
    cdef int is_near = (need == ONE_SHORT) | (resources.slot_status[bird.habitats] > 2)
    for index in range(resources.bonus_card_count):
        prospects.bonus_matches[index] += matches >> resources.bonus_cards[index] & 1
    for index in range(ROUNDS):
        suits = bird.traits & resources.goal_traits[index] != 0
        prospects.goal_matches[index] += suits
        prospects.has_payable_match[index] |= suits & (need <= PAYABLE_BY_TRADE)
    prospects.best_worth[is_near] = max(prospects.best_worth[is_near], worth * (need <= ONE_SHORT))
    prospects.choices[is_near] += need <= ONE_SHORT


cdef inline void set_best_plays(Inputs* inputs, const Prospects* prospects) noexcept nogil:
    cdef int is_near, input
    for is_near in range(2):
        input = prospects.best_worth[is_near] * 4 + min(prospects.choices[is_near], 3)
        input += block.NEXT_PLAY if is_near else block.BEST_PLAY
        set_input(inputs, AT_HAND_TOTALS + 3 + is_near, input)


cdef inline void set_goal_matches(
    Inputs* inputs, const State* state, const Prospects* prospects, const Resources* resources
) noexcept nogil:
    cdef int round, input
    for round in range(ROUNDS):
        input = NO_INPUT
        if resources.goal_traits[round]:
            input = (round - state.round) * 4 + goal_family(state.goals[round])
            input = input * 4 + min(prospects.goal_matches[round], 3)
            input = block.GOAL_HAND + input * 2 + prospects.has_payable_match[round]
        set_input(inputs, AT_GOAL_HAND + round, input)


cdef inline void set_food(
    Inputs* inputs, const FoodCounts* demand, const Resources* resources
) noexcept nogil:
    cdef int food, held, balance
    for food in range(resources.food_kinds):
        held = resources.food.of[food]
        balance = clamp(held - demand.of[food], 3)
        set_input(inputs, AT_FOOD + food, block.FOOD + food * 7 + min(held, 6))
        set_input(inputs, AT_FOOD + FOODS + food, block.FOOD_BALANCE + food * 7 + balance)
    set_input(inputs, AT_FOOD + 2 * FOODS, block.FOOD_TOTAL + min(resources.food_total, 15))


cdef inline void set_bonus_cards(
    Inputs* inputs, const State* state, const int* matches, const Resources* resources
) noexcept nogil:
    cdef const BonusCard* bonus
    cdef int index, number, count, short, gain
    memset(&inputs.slots[<int>AT_BONUS], 0, 2 * MOST_BONUS_CARDS * sizeof(inputs.slots[0]))
    for index in range(resources.bonus_card_count):
        number, count = resources.bonus_cards[index], resources.bonus_counts[index]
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


cdef inline void set_totals(
    Inputs* inputs, const Seat* holder, bint is_own, int listed
) noexcept nogil:
    cdef int birds = holder.held_count[BIRD_PILE]
    cdef int hidden_birds = block.HIDDEN_HAND + min(birds - listed, 9)
    cdef int hidden_bonus = block.HIDDEN_BONUS + min(holder.held_count[BONUS_PILE], 6)
    set_input(inputs, AT_HAND_TOTALS, block.HAND_SIZE + min(birds, 12))
    set_input(inputs, AT_HAND_TOTALS + 1, NO_INPUT if is_own else hidden_birds)
    set_input(inputs, AT_HAND_TOTALS + 2, NO_INPUT if is_own else hidden_bonus)
