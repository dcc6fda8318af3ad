"""The inputs for what a seat could play: its food, hand and bonus cards, the tray and feeder."""

from libc.string cimport memset

from stockfinch.ext._bits cimport (
    CARD_WORDS,
    add_card,
    is_one_kind,
    pop_card,
    tally_of,
    tally_total,
)
from stockfinch.ext._cards cimport BIRDS, BONUS_CARDS, COUNTS_PRINTED, Bird, BonusCard
from stockfinch.ext._mat cimport egg_price, food_total, foods_held
from stockfinch.ext._places cimport named_cards
from stockfinch.ext._scoring cimport EGG_SETS, bonus_count
from stockfinch.ext._state cimport (
    ALL_FOODS,
    BIRD_PILE,
    BONUS_PILE,
    FIRST_BONUS,
    HABITATS,
    HAND_DRAWN,
    HAND_SEEN,
    INVERTEBRATE,
    ROUNDS,
    ROW_SLOTS,
    SEED,
    SLOTS,
    SPLIT_FACE,
    TRAY_SLOTS,
    Seat,
    place_of,
)
from stockfinch.search cimport _inputs as net
from stockfinch.search._inputs cimport NO_INPUT, clamp, set_input


cdef enum:
    MOST_HAND_CARDS = 20  # more would overflow the net's sums
    NO_SLOT = 5


# Values of a bird's need; 3 and 4 are two and three foods short.
cdef enum:
    PAYABLE
    PAYABLE_BY_TRADE
    ONE_SHORT


cdef void set_hand(
    Inputs* inputs, const State* state, int seat, bint is_own, Means* means
) noexcept nogil:
    """For a rival, only the cards that everyone saw go into its hand are used."""
    cdef const Seat* holder = &state.seats[seat]
    cdef CardSet hand = named_cards(holder, BIRD_PILE), stale = means.listed
    cdef int[<int>FOODS] demand
    cdef int[<int>MOST_BONUS_CARDS] matches
    cdef int[2] best = [0, 0], choices = [0, 0]  # of birds playable now, and of those nearly so
    cdef int index, need, soon, listed = 0, card = pop_card(&hand)
    cdef const Bird* bird
    memset(means, 0, sizeof(Means))
    memset(demand, 0, sizeof(demand))
    memset(matches, 0, sizeof(matches))
    find_means(means, state, seat)
    if is_own:
        find_bonus_cards(means, state, holder)

    while card >= 0 and listed < MOST_HAND_CARDS:
        if is_own or place_of(state, card) == HAND_SEEN:
            bird, listed = &BIRDS[card], listed + 1
            need = need_of(bird, means)
            add_card(&means.listed, card)
            set_hand_card(inputs, card, need, means)
            if means.slot_status[bird.habitats] != NO_SLOT:
                note_demand(demand, matches, bird, need, means)
                if need <= ONE_SHORT:
                    soon = need == ONE_SHORT or means.slot_status[bird.habitats] > 2
                    best[soon] = max(best[soon], 1 + bird.points + bonus_gain(bird, means))
                    choices[soon] += 1
        card = pop_card(&hand)

    for index in range(CARD_WORDS):
        stale.words[index] &= ~means.listed.words[index]
    card = pop_card(&stale)
    while card >= 0:
        for index in range(4):
            set_input(inputs, net.AT_HAND + 4 * card + index, NO_INPUT)
        card = pop_card(&stale)

    set_food(inputs, demand, means)
    set_bonus_cards(inputs, holder, matches, means)
    set_totals(inputs, holder, is_own, listed)
    for soon in range(2):
        index = min(best[soon], 13) * 4 + min(choices[soon], 3)
        index += net.IN_NEXT_PLAY if soon else net.IN_BEST_PLAY
        set_input(inputs, net.AT_HAND_TOTALS + 3 + soon, index)


cdef void set_tray(
    Inputs* inputs, const State* state, int timing, const Means* means
) noexcept nogil:
    cdef int index, card, need, bird, shape, fit
    for index in range(TRAY_SLOTS):
        bird = shape = fit = NO_INPUT
        if index < state.tray_size and timing != NO_TRAY:
            card = state.tray[index]
            bird = net.IN_TRAY_BIRD + card * 3 + timing
            if timing == CHOOSES_NOW:
                need = need_of(&BIRDS[card], means)
                shape = net.IN_TRAY_SHAPE + shape_of(&BIRDS[card], need, means)
                fit = net.IN_TRAY_FIT + fit_of(&BIRDS[card], need, means)
        set_input(inputs, net.AT_TRAY + 3 * index, bird)
        set_input(inputs, net.AT_TRAY + 3 * index + 1, shape)
        set_input(inputs, net.AT_TRAY + 3 * index + 2, fit)


cdef void set_feeder(
    Inputs* inputs, const State* state, int timing, const Means* means
) noexcept nogil:
    cdef unsigned split = 1 << INVERTEBRATE | 1 << SEED
    cdef int dice = tally_of(state.feeder, SPLIT_FACE)
    cdef unsigned foods = split if dice else 0
    cdef int food, index, wanted = dice if means.foods_wanted & split else 0
    for food in range(FOODS):
        dice = tally_of(state.feeder, food)
        foods |= (dice != 0) << food
        wanted += dice * (means.foods_wanted >> food & 1)
    index = ((timing * 4 + min(wanted, 3)) * 2 + is_one_kind(state.feeder)) * 6
    set_input(inputs, net.AT_FEEDER, net.IN_FEEDER_FOODS + timing * 32 + foods)
    set_input(inputs, net.AT_FEEDER + 1, net.IN_FEEDER_WANTED + index + tally_total(state.feeder))


cdef inline void find_means(Means* means, const State* state, int seat) noexcept nogil:
    cdef const Seat* holder = &state.seats[seat]
    cdef int index, others, status, price, goal
    cdef unsigned suited
    for index in range(FOODS):
        means.food[index] = holder.food[index]
    means.food_total, means.foods_held = food_total(holder), foods_held(holder)
    means.slot_status[0] = NO_SLOT
    for index in range(HABITATS):
        price = egg_price(holder.row_length[index])
        status = price if price <= holder.egg_total else 2 + price - holder.egg_total
        if holder.row_length[index] == ROW_SLOTS:
            status = NO_SLOT
        for others in range(1 << index):
            means.slot_status[1 << index | others] = min(status, means.slot_status[others])
    for index in range(state.round, ROUNDS):
        goal = state.goals[index]
        suited = 1 << goal // 2 if goal < EGG_SETS else 0
        if index == state.round:
            means.current_goal = suited
        else:
            means.later_goals |= suited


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
            if means.bonus_card_count < MOST_BONUS_CARDS:
                means.bonus_cards[means.bonus_card_count] = card - FIRST_BONUS
                means.bonus_counts[means.bonus_card_count] = count
                means.bonus_gains[means.bonus_card_count] = (
                    bonus.points[count + 1] - bonus.points[count]
                )
                means.bonus_card_count += 1
                means.bonus_mask |= <uint64_t>(bonus.counts == COUNTS_PRINTED) << card - FIRST_BONUS
        card = pop_card(&cards)


cdef inline int need_of(const Bird* bird, const Means* means) noexcept nogil:
    cdef int food, matched = 0, missing
    if bird.any_one_of:
        if bird.any_one_of & means.foods_held:
            return PAYABLE
        return PAYABLE_BY_TRADE if means.food_total >= 2 else ONE_SHORT
    for food in range(FOODS):
        matched += min(bird.cost[food], means.food[food])
    missing = bird.cost_size - bird.wild_cost - matched
    if bird.cost_size + missing <= means.food_total:
        return PAYABLE_BY_TRADE if missing else PAYABLE
    return 1 + min(3, missing + max(0, bird.wild_cost - (means.food_total - matched)))


cdef inline int bonus_gain(const Bird* bird, const Means* means) noexcept nogil:
    cdef int index, gain = 0
    for index in range(means.bonus_card_count if bird.bonus_cards & means.bonus_mask else 0):
        gain += means.bonus_gains[index] * (bird.bonus_cards >> means.bonus_cards[index] & 1)
    return gain


cdef inline int shape_of(const Bird* bird, int need, const Means* means) noexcept nogil:
    return (min(bird.points, 9) * net.NEEDS + need) * 6 + means.slot_status[bird.habitats]


cdef inline int fit_of(const Bird* bird, int need, const Means* means) noexcept nogil:
    """How well a bird suits the seat's bonus cards and the goals to come."""
    cdef unsigned traits = bird.habitats | bird.nests << HABITATS
    cdef unsigned later = traits & means.later_goals
    cdef int fit = 1 + min(bonus_gain(bird, means), 5) if bird.bonus_cards & means.bonus_mask else 0
    fit = fit * 2 + (traits & means.current_goal != 0)
    fit = fit * 3 + (later != 0) + (later & (later - 1) != 0)
    return fit * 2 + (need <= PAYABLE_BY_TRADE)


cdef inline void set_hand_card(
    Inputs* inputs, int card, int need, const Means* means
) noexcept nogil:
    cdef int slot = net.AT_HAND + 4 * card
    set_input(inputs, slot, net.IN_HAND_BIRD + card)
    set_input(inputs, slot + 1, net.IN_HAND_NEED + card * net.NEEDS + need)
    set_input(inputs, slot + 2, net.IN_HAND_SHAPE + shape_of(&BIRDS[card], need, means))
    set_input(inputs, slot + 3, net.IN_HAND_FIT + fit_of(&BIRDS[card], need, means))


cdef inline void note_demand(
    int* demand, int* matches, const Bird* bird, int need, Means* means
) noexcept nogil:
    cdef int index
    for index in range(FOODS):
        demand[index] += bird.cost[index]
        means.foods_wanted |= (bird.cost[index] > means.food[index]) << index
    if need != PAYABLE:
        means.foods_wanted |= bird.any_one_of
    if bird.wild_cost and bird.cost_size > means.food_total:
        means.foods_wanted = ALL_FOODS
    for index in range(means.bonus_card_count if bird.bonus_cards & means.bonus_mask else 0):
        matches[index] += bird.bonus_cards >> means.bonus_cards[index] & 1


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
