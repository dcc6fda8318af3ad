"""Values a position for one seat, from what that seat may know.

The net forecasts each seat's own final score: the viewer's from its hand and bonus cards, a
rival's from the table alone. Margin and win chance follow from those forecasts.
"""

from libc.math cimport erfcf, expf, sqrtf
from libc.stdint cimport uintptr_t
from libc.string cimport memset

from stockfinch.ext.internal cimport (
    BIRD_PILE, BONUS_PILE, CATEGORIES, DO_ACTION, FOR_BONUS, FOR_NECTAR, FOREST, HAND_SEEN, ROUNDS,
    ROW_SLOTS, TASK_DIE, TASK_DRAW, CardWalk, Seat, bonus_points, has_nectar, has_tail,
    is_yellow_phase, next_card, next_seat, place_of, rules_of, score_seat,
    turns_are_over, walk_held,
)
from stockfinch.search.features._expansion_inputs cimport set_cubes_placed, set_nectar, set_rules
from stockfinch.search.features._goal_inputs cimport set_goals
from stockfinch.search.features._hand_inputs cimport set_hand
from stockfinch.search.features._inputs cimport MOST_WAITING_CHANGES
from stockfinch.search.features._offer_inputs cimport (
    CHOOSES_LATER, CHOOSES_NEXT, CHOOSES_NOW, set_feeder, set_tray,
)
from stockfinch.search.features._summary cimport MatSummary, follow, summarize, turns_left
from stockfinch.search.features._table_inputs cimport set_birds, set_clock, set_eggs, set_tasks
from stockfinch.search.net._accumulator cimport update_key, update_sums
from stockfinch.search.net._net cimport TURNS, predict, predict_category


cdef void reset_evaluator(Evaluator* evaluator, const Weights* net) noexcept nogil:
    """Needed before each game, and after the weights change."""
    cdef int16_t* sums = <int16_t*>((<uintptr_t>evaluator.room_for_sums | CACHE_LINE - 1) + 1)
    cdef int index
    memset(evaluator, 0, sizeof(Evaluator))
    evaluator.net = net
    for index in range(2 * MAX_SEATS):
        evaluator.forecasters[index // 2][index % 2].accumulator.sums = sums
        sums += net.width


cdef Forecaster* forecast(
    Evaluator* evaluator, const State* state, int seat, bint is_own
) noexcept nogil:
    summarize(&evaluator.summary, state)
    return refresh(evaluator, state, seat, is_own)


cdef void run_net(const Weights* net, Forecaster* forecaster) noexcept nogil:
    """Bring the sums and features up to date, which a cached forecast leaves behind."""
    cdef Accumulator* accumulator = &forecaster.accumulator
    if forecaster.inputs.changes:
        update_sums(accumulator, &forecaster.inputs, net)
        forecaster.to_come = predict(
            net, accumulator.sums, forecaster.turns, forecaster.features, forecaster.hidden
        ) * forecaster.has_more


cdef Estimate estimate_margin(Evaluator* evaluator, const State* state, int seat) noexcept nogil:
    """The seat's final score less that of its best rival."""
    cdef Estimate[<int>MAX_SEATS] scores
    cdef bint is_own = knows_own_cards(state, seat)
    cdef int other
    summarize(&evaluator.summary, state)
    evaluator.evaluations += 1
    for other in range(state.players):
        scores[other] = with_spread(evaluator, state, other, is_own and other == seat)
    return margin_among(scores, state.players, seat)


cdef Estimate estimate_score(
    Evaluator* evaluator, const State* state, int seat, bint is_own
) noexcept nogil:
    summarize(&evaluator.summary, state)
    return with_spread(evaluator, state, seat, is_own)


cdef Estimate margin_among(const Estimate* scores, int players, int seat) noexcept nogil:
    cdef int rival, first = seat == 0
    cdef Estimate best = scores[first]
    for rival in range(first + 1, players):
        if rival != seat:
            best = estimate_maximum(best, scores[rival])
    return Estimate(scores[seat].mean - best.mean, scores[seat].variance + best.variance)


cdef float win_chance(Estimate margin) noexcept nogil:
    return normal_below(margin.mean / sqrtf(margin.variance + <float>0.01))


cdef void forecast_categories(
    Evaluator* evaluator, const State* state, int seat, float* points
) noexcept nogil:
    """Split the seat's expected score. The state must be the one last valued for that seat."""
    cdef Forecaster* own = &evaluator.forecasters[seat][knows_own_cards(state, seat)]
    cdef int[<int>CATEGORIES] scored
    cdef float[<int>CATEGORIES] to_come
    cdef float size = 0, gap = expected_score(own) - score_seat(state, seat, scored)
    cdef int category, categories = FOR_NECTAR + has_nectar(state)
    run_net(evaluator.net, own)
    points[FOR_NECTAR] = 0
    for category in range(categories):
        to_come[category] = predict_category(evaluator.net, own.features, own.turns, category)
        if turns_are_over(state):
            to_come[category] = 0
        gap -= to_come[category]
        size += abs(to_come[category]) + <float>0.01
    # The main output is the sharper, so the categories are stretched to add up to it.
    for category in range(categories):
        points[category] = scored[category] + to_come[category]
        points[category] += gap * (abs(to_come[category]) + <float>0.01) / size


cdef inline float normal_below(float deviations) noexcept nogil:
    return <float>0.5 * erfcf(<float>-0.70710678 * deviations)


cdef inline Estimate estimate_maximum(Estimate first, Estimate second) noexcept nogil:
    """The mean and variance of the larger of two normal variables (Clark, 1961)."""
    cdef float spread = sqrtf(first.variance + second.variance + <float>0.01)
    cdef float lead = first.mean - second.mean
    cdef float chance = normal_below(lead / spread)
    cdef float excess = spread * <float>0.39894228 * expf(-lead * lead / (2 * spread * spread))
    cdef float mean = lead * chance + excess  # above the second's
    cdef float square = (
        (lead * lead + first.variance) * chance + second.variance * (1 - chance) + lead * excess
    )
    return Estimate(second.mean + mean, max(square - mean * mean, <float>0))


cdef inline Estimate with_spread(
    Evaluator* evaluator, const State* state, int seat, bint is_own
) noexcept nogil:
    cdef const Forecaster* forecaster = refresh(evaluator, state, seat, is_own)
    cdef int row = (state.players - 2) * 2 + is_own
    cdef float spread = evaluator.net.spread[row * TURNS + forecaster.turns]
    return Estimate(expected_score(forecaster), spread * spread)


cdef Forecaster* refresh(
    Evaluator* evaluator, const State* state, int seat, bint is_own
) noexcept nogil:
    cdef Forecaster* self = &evaluator.forecasters[seat][is_own]
    cdef const Seat* holder = &state.seats[seat]
    cdef int index
    set_inputs(self, &evaluator.summary, state, seat, is_own)
    if self.inputs.changes > self.accumulator.hashed_changes:
        self.turns = min(turns_left(state, seat), TURNS - 1)
        self.has_more = not (is_own and turns_are_over(state))
        find_points_to_come(evaluator, self)

    self.on_table = evaluator.summary.mats[seat].bird_points + holder.egg_total
    self.on_table += self.means.bonus_points + self.pending.sure_points
    for index in range(SLOTS):
        self.on_table += holder.cached[index] + holder.tucked[index]
    for index in range(ROUNDS):
        self.on_table += holder.goal_points[index]
    if has_tail(state) and (turns_are_over(state) or is_yellow_phase(state)):
        self.on_table += last_points(state, seat)
    return self


cdef inline void find_points_to_come(Evaluator* evaluator, Forecaster* self) noexcept nogil:
    cdef CachedForecast* cached
    update_key(&self.accumulator, &self.inputs)
    cached = &evaluator.cache[self.accumulator.key % CACHED_FORECASTS]
    if cached.key == self.accumulator.key and self.inputs.changes < MOST_WAITING_CHANGES:
        self.to_come = cached.to_come
    else:
        run_net(evaluator.net, self)
        cached.key, cached.to_come = self.accumulator.key, self.to_come


cdef int last_points(const State* state, int seat) noexcept nogil:
    """For nectar and for copied bonus cards, which count as certain only after the last turn."""
    cdef int[CATEGORIES] points
    cdef CardWalk cards = walk_held(state, seat, BONUS_PILE)
    cdef int card
    score_seat(state, seat, points)
    while next_card(&cards, &card):
        points[FOR_BONUS] -= bonus_points(state, seat, card)
    return points[FOR_BONUS] + points[FOR_NECTAR]


cdef void set_inputs(
    Forecaster* self, const Summary* summary, const State* state, int seat, bint is_own
) noexcept nogil:
    cdef const MatSummary* mat = &summary.mats[seat]
    cdef Inputs* inputs = &self.inputs
    cdef uint32_t cubes = cubes_key(state)
    cdef uint64_t tray_key
    cdef bint new_hand
    cdef int timing, picks
    set_clock(inputs, state, seat, is_own)
    set_tasks(inputs, state, seat, mat.room, &self.pending)
    if has_tail(state):
        set_rules(inputs, state, seat)
        set_cubes_placed(inputs, state, seat)
        if has_nectar(state):
            set_nectar(inputs, state, seat)
    if self.birds_version != summary.birds_version:
        self.birds_version = summary.birds_version
        set_birds(inputs, state, seat)
    if self.mat_version != mat.version:
        self.mat_version = mat.version
        set_eggs(inputs, state, seat, mat)
    if self.goals_version != summary.version or self.cubes != cubes:
        self.goals_version, self.cubes = summary.version, cubes
        set_goals(inputs, state, seat, summary)

    new_hand = follow_hand(&self.hand_key, state, seat, is_own, mat, &self.means)
    if new_hand:
        set_hand(inputs, state, seat, is_own, &self.means)
        if self.means.counts_more:  # perhaps only from now on
            follow_hand(&self.hand_key, state, seat, is_own, mat, &self.means)

    timing = timing_of(state, seat, self.pending.kinds >> TASK_DRAW & 1)
    tray_key = state.tray[0] | state.tray[1] << 10 | state.tray[2] << 20 | <uint64_t>timing << 32
    if new_hand or self.tray_key != tray_key:
        self.tray_key = tray_key
        set_tray(inputs, state, timing, is_own, &self.means)
    if is_own:
        timing = timing_of(state, seat, self.pending.kinds >> TASK_DIE & 1)
        picks = rules_of(state).rows[FOREST].yields[state.seats[seat].row_length[FOREST]]
        set_feeder(inputs, state, timing, self.pending.dice or picks, &self.means)


cdef inline int timing_of(const State* state, int seat, bint has_pick_pending) noexcept nogil:
    cdef bint turn_has_begun = state.tasks[0].kind != DO_ACTION
    if has_pick_pending:
        return CHOOSES_NOW
    if seat == (next_seat(state, state.turn) if turn_has_begun else state.turn):
        return CHOOSES_NEXT
    return CHOOSES_LATER


cdef inline uint32_t cubes_key(const State* state) noexcept nogil:
    cdef uint32_t key = state.round * 2 + (turns_are_over(state) or is_yellow_phase(state))
    cdef int seat
    for seat in range(state.players):
        key = key * 16 + state.seats[seat].cubes
    return key


cdef inline bint follow_hand(
    HandKey* key, const State* state, int seat, bint is_own, const MatSummary* mat,
    const Means* means
) noexcept nogil:
    """Bring the key up to date, and return whether it has changed."""
    cdef const Seat* holder = &state.seats[seat]
    cdef uint64_t counts = mat.version if means.counts_eggs else mat.birds_version
    cdef bint has_changed
    cdef CardSet seen
    counts = counts << 8 | state.round << 4
    counts |= min(holder.egg_total, rules_of(state).egg_prices[ROW_SLOTS - 1])
    counts = counts << 8 | holder.drawn_count[BONUS_PILE]
    has_changed, key.counts = key.counts != counts, counts
    has_changed |= follow(key.food_and_cards, holder.food, sizeof(key.food_and_cards))
    if is_own:
        has_changed |= follow(&key.known, &holder.held, sizeof(CardSet))
    else:
        find_seen_birds(&seen, state, seat)
        has_changed |= follow(&key.known, &seen, sizeof(CardSet))
    if means.counts_more:
        has_changed |= follow(key.tucked, holder.tucked, sizeof(key.tucked))
        has_changed |= follow(key.cached, holder.cached, sizeof(key.cached))
    return has_changed


cdef inline void find_seen_birds(CardSet* seen, const State* state, int seat) noexcept nogil:
    cdef CardWalk cards = walk_held(state, seat, BIRD_PILE)
    cdef int card
    memset(seen, 0, sizeof(CardSet))
    while next_card(&cards, &card):
        seen.words[card // 64] |= <uint64_t>(place_of(state, card) == HAND_SEEN) << card % 64
