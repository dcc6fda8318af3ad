"""The inputs for what a seat holds: its food, hand and bonus cards."""

from libc.stdint cimport uint64_t
from libc.string cimport memset

from stockfinch.ext._bits cimport CARD_WORDS, CardSet, add_card, one_of, pop_card, tally_total
from stockfinch.ext._cards cimport (
    BIRDS,
    BONUS_CARDS,
    COUNTS_EGG_BIRDS,
    COUNTS_PRINTED,
    Bird,
    BonusCard,
)
from stockfinch.ext._mat cimport egg_price, food_total, foods_held
from stockfinch.ext._places cimport named_cards
from stockfinch.ext._scoring cimport EGG_SETS, bonus_count
from stockfinch.ext._state cimport (
    ALL_FOODS,
    BIRD_PILE,
    BONUS_PILE,
    FIRST_BONUS,
    FOODS,
    HABITATS,
    HAND_DRAWN,
    HAND_SEEN,
    ROUNDS,
    ROW_SLOTS,
    SLOTS,
    Seat,
    place_of,
)
from stockfinch.search cimport _inputs as net
from stockfinch.search._inputs cimport MOST_BONUS_CARDS, NO_INPUT, clamp, set_input
from stockfinch.search._means cimport (
    MOST_HAND_CARDS,
    NO_SLOT,
    ONE_SHORT,
    PAYABLE,
    PAYABLE_BY_TRADE,
    Hungry,
    fit_of,
    need_of,
    shape_of,
    traits_of,
    worth_of,
)
from stockfinch.search._summary cimport goal_family


# Totals over the birds in hand that have a slot to go to.
cdef struct Prospects:
    int demand[FOODS]
    int bonus_matches[MOST_BONUS_CARDS]
    int goal_matches[ROUNDS]
    bint has_payable_match[ROUNDS]
    # These two are of the birds that can be played now, and of those that nearly can.
    int best_worth[2]
    int choices[2]


cdef void set_hand(
    Inputs* inputs, const State* state, int seat, bint is_own, Means* means
) noexcept nogil:
    """For a rival, only the cards that everyone saw go into its hand are used."""
    cdef const Seat* holder = &state.seats[seat]
    cdef CardSet hand = named_cards(holder, BIRD_PILE), stale = means.listed
    cdef int need, listed = 0, card = pop_card(&hand)
    cdef Prospects prospects
    memset(means, 0, sizeof(Means))
    memset(&prospects, 0, sizeof(prospects))
    find_means(means, state, seat)
    if is_own:
        find_bonus_cards(means, state, holder)

    while card >= 0 and listed < MOST_HAND_CARDS:
        if is_own or place_of(state, card) == HAND_SEEN:
            need, listed = need_of(&BIRDS[card], means), listed + 1
            add_card(&means.listed, card)
            set_hand_card(inputs, card, need, means)
            if means.slot_status[BIRDS[card].habitats] != NO_SLOT:
                note_demand(&prospects, &BIRDS[card], need, means)
                note_prospect(&prospects, &BIRDS[card], need, means)
        card = pop_card(&hand)
    means.can_play = prospects.choices[0] != 0

    clear_cards(inputs, stale, &means.listed)
    set_food(inputs, prospects.demand, means)
    set_bonus_cards(inputs, holder, prospects.bonus_matches, means)
    set_totals(inputs, holder, is_own, listed)
    set_best_plays(inputs, &prospects)
    if is_own:
        set_goal_matches(inputs, state, &prospects, means)


cdef inline void find_means(Means* means, const State* state, int seat) noexcept nogil:
    cdef const Seat* holder = &state.seats[seat]
    cdef int index, others, status, price, goal
    cdef unsigned suited
    for index in range(FOODS):
        means.food[index] = holder.food[index]
    means.food_total, means.foods_held = food_total(holder), foods_held(holder)
    means.slot_status[0], means.longest_row[0], means.round = NO_SLOT, -1, state.round
    for index in range(HABITATS):
        price = egg_price(holder.row_length[index])
        status = price if price <= holder.egg_total else 2 + price - holder.egg_total
        if holder.row_length[index] == ROW_SLOTS:
            status = NO_SLOT
        for others in range(1 << index):
            means.slot_status[1 << index | others] = min(status, means.slot_status[others])
            means.longest_row[1 << index | others] = max(
                -1 if status == NO_SLOT else holder.row_length[index], means.longest_row[others]
            )
    for index in range(state.round, ROUNDS):
        goal = state.goals[index]
        suited = 1 << goal // 2 if goal < EGG_SETS else 0
        means.goal_traits[index] = suited
        means.later_goals |= suited if index > state.round else 0


cdef inline void find_bonus_cards(
    Means* means, const State* state, const Seat* holder
) noexcept nogil:
    cdef CardSet cards = named_cards(holder, BONUS_PILE)
    cdef const BonusCard* bonus
    cdef int count, card = pop_card(&cards)
    while card >= 0:
        if place_of(state, card) != HAND_DRAWN:
            bonus, count = &BONUS_CARDS[card], min(bonus_count(holder, card), SLOTS - 1)
            means.bonus_points += bonus.points[count]
            means.counts_eggs |= bonus.counts == COUNTS_EGG_BIRDS
            if means.bonus_card_count < MOST_BONUS_CARDS:
                means.bonus_cards[means.bonus_card_count] = card - FIRST_BONUS
                means.bonus_counts[means.bonus_card_count] = count
                means.bonus_gains[means.bonus_card_count] = (
                    bonus.points[count + 1] - bonus.points[count]
                )
                means.bonus_card_count += 1
                means.bonus_mask |= <uint64_t>(bonus.counts == COUNTS_PRINTED) << card - FIRST_BONUS
        card = pop_card(&cards)


cdef inline void set_hand_card(
    Inputs* inputs, int card, int need, const Means* means
) noexcept nogil:
    cdef const Bird* bird = &BIRDS[card]
    cdef int slot = net.AT_HAND + net.INPUTS_A_CARD * card
    set_input(inputs, slot, net.IN_HAND_ROUND + card * ROUNDS + means.round)
    set_input(inputs, slot + 1, net.IN_HAND_NEED + card * net.NEEDS + need)
    set_input(inputs, slot + 2, net.IN_HAND_SHAPE + shape_of(bird, need, means))
    set_input(inputs, slot + 3, net.IN_HAND_FIT + fit_of(bird, need, means))
    set_input(inputs, slot + 4, net.IN_HAND_ROW + card * 6 + 1 + means.longest_row[bird.habitats])


cdef inline void clear_cards(Inputs* inputs, CardSet cards, const CardSet* kept) noexcept nogil:
    cdef int index, card
    for index in range(CARD_WORDS):
        cards.words[index] &= ~kept.words[index]
    card = pop_card(&cards)
    while card >= 0:
        for index in range(net.INPUTS_A_CARD):
            set_input(inputs, net.AT_HAND + net.INPUTS_A_CARD * card + index, NO_INPUT)
        card = pop_card(&cards)


cdef inline void note_demand(
    Prospects* prospects, const Bird* bird, int need, Means* means
) noexcept nogil:
    cdef int index
    for index in range(FOODS):
        prospects.demand[index] += bird.cost[index]
        means.foods_wanted |= (bird.cost[index] > means.food[index]) << index
    if need != PAYABLE:
        means.foods_wanted |= bird.any_one_of
        note_hunger(bird, means)
    if bird.wild_cost and bird.cost_size > means.food_total:
        means.foods_wanted = ALL_FOODS


cdef inline void note_hunger(const Bird* bird, Means* means) noexcept nogil:
    cdef Hungry* hungry = &means.hungry[means.hungry_count]
    cdef int food
    means.hungry_count += 1
    hungry.lacks, hungry.any_one_of = 0, bird.any_one_of
    for food in range(FOODS):
        hungry.lacks += max(0, bird.cost[food] - means.food[food]) * one_of(food)
    hungry.dice = max(tally_total(hungry.lacks), bird.cost_size - means.food_total, 1)
    hungry.worth = worth_of(bird, means)


cdef inline void note_prospect(
    Prospects* prospects, const Bird* bird, int need, const Means* means
) noexcept nogil:
    cdef int index, is_near = need == ONE_SHORT or means.slot_status[bird.habitats] > 2
    for index in range(means.bonus_card_count if bird.bonus_cards & means.bonus_mask else 0):
        prospects.bonus_matches[index] += bird.bonus_cards >> means.bonus_cards[index] & 1
    for index in range(ROUNDS):
        if traits_of(bird) & means.goal_traits[index]:
            prospects.goal_matches[index] += 1
            prospects.has_payable_match[index] |= need <= PAYABLE_BY_TRADE
    if need <= ONE_SHORT:
        prospects.best_worth[is_near] = max(prospects.best_worth[is_near], worth_of(bird, means))
        prospects.choices[is_near] += 1


cdef inline void set_best_plays(Inputs* inputs, const Prospects* prospects) noexcept nogil:
    cdef int is_near, input
    for is_near in range(2):
        input = prospects.best_worth[is_near] * 4 + min(prospects.choices[is_near], 3)
        input += net.IN_NEXT_PLAY if is_near else net.IN_BEST_PLAY
        set_input(inputs, net.AT_HAND_TOTALS + 3 + is_near, input)


cdef inline void set_goal_matches(
    Inputs* inputs, const State* state, const Prospects* prospects, const Means* means
) noexcept nogil:
    cdef int round, input
    for round in range(ROUNDS):
        input = NO_INPUT
        if means.goal_traits[round]:
            input = (round - state.round) * 4 + goal_family(state.goals[round])
            input = input * 4 + min(prospects.goal_matches[round], 3)
            input = net.IN_GOAL_HAND + input * 2 + prospects.has_payable_match[round]
        set_input(inputs, net.AT_GOAL_HAND + round, input)


cdef inline void set_food(Inputs* inputs, const int* demand, const Means* means) noexcept nogil:
    cdef int food, balance
    for food in range(FOODS):
        balance = clamp(means.food[food] - demand[food], 3)
        set_input(inputs, net.AT_FOOD + food, net.IN_FOOD + food * 7 + min(means.food[food], 6))
        set_input(inputs, net.AT_FOOD + FOODS + food, net.IN_FOOD_BALANCE + food * 7 + balance)
    set_input(inputs, net.AT_FOOD + 2 * FOODS, net.IN_FOOD_TOTAL + min(means.food_total, 15))


cdef inline void set_bonus_cards(
    Inputs* inputs, const Seat* holder, const int* matches, const Means* means
) noexcept nogil:
    cdef const BonusCard* bonus
    cdef int index, number, count, short, gain
    for index in range(means.bonus_card_count):
        number, count = means.bonus_cards[index], means.bonus_counts[index]
        bonus, short = &BONUS_CARDS[FIRST_BONUS + number], 1
        while short < 6 and bonus.points[min(count + short, SLOTS)] == bonus.points[count]:
            short += 1
        gain = min(max(bonus.points[min(count + short, SLOTS)] - bonus.points[count] - 1, 0), 3)
        count = min(count, 9)
        set_input(inputs, net.AT_BONUS + 2 * index, net.IN_BONUS_COUNT + number * 10 + count)
        set_input(
            inputs,
            net.AT_BONUS + 2 * index + 1,
            net.IN_BONUS_HOPE + ((short - 1) * 4 + gain) * 4 + min(matches[index], 3),
        )
    for index in range(2 * means.bonus_card_count, 2 * MOST_BONUS_CARDS):
        if inputs.slots[net.AT_BONUS + index]:
            set_input(inputs, net.AT_BONUS + index, NO_INPUT)


cdef inline void set_totals(
    Inputs* inputs, const Seat* holder, bint is_own, int listed
) noexcept nogil:
    cdef int birds = holder.held_count[<int>BIRD_PILE]
    cdef int hidden_birds = net.IN_HIDDEN_HAND + min(birds - listed, 9)
    cdef int hidden_bonus = net.IN_HIDDEN_BONUS + min(holder.held_count[<int>BONUS_PILE], 6)
    set_input(inputs, net.AT_HAND_TOTALS, net.IN_HAND_SIZE + min(birds, 12))
    set_input(inputs, net.AT_HAND_TOTALS + 1, NO_INPUT if is_own else hidden_birds)
    set_input(inputs, net.AT_HAND_TOTALS + 2, NO_INPUT if is_own else hidden_bonus)
