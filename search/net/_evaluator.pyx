"""Values a position for one seat, from what that seat may know.

The net forecasts each seat's own final score: the viewer's from its hand and bonus cards, a
rival's from the table alone. So a rival's forecast is blind to what the viewer is about to do to
it, such as take a card from the tray or win a goal. The viewer's has a second output for that: its
denial. Margin and win chance follow from these.
"""

from libc.math cimport erfcf, expf, sqrtf
from libc.stdint cimport uintptr_t
from libc.string cimport memset

from stockfinch.ext.internal cimport (
    BONUS_PILE, CATEGORIES, FOR_BONUS, FOR_NECTAR, ROUNDS, SLOTS, CardWalk, Seat, bonus_points,
    has_nectar, has_tail, is_yellow_phase, next_card, score_seat, turns_are_over, walk_held,
)
from stockfinch.search.features._inputs cimport INPUT_SLOTS, Inputs
from stockfinch.search.features._position_inputs cimport set_inputs
from stockfinch.search.features._summary cimport summarize, turns_left
from stockfinch.search.net._net cimport (
    TURNS, predict, predict_category, predict_denial, usual_denial,
)


cdef void reset_evaluator(Evaluator* evaluator, const Weights* net) noexcept nogil:
    """Needed before each game, and after the weights change."""
    cdef int16_t* sums = <int16_t*>((<uintptr_t>evaluator.room_for_sums | CACHE_LINE - 1) + 1)
    cdef int index
    memset(evaluator, 0, sizeof(Evaluator))
    evaluator.net = net
    for index in range(2 * MAX_SEATS):
        evaluator.forecasters[index // 2][index % 2].sums = sums
        evaluator.forecasters[index // 2][index % 2].is_own = index % 2
        sums += net.width


cdef Forecaster* forecast(
    Evaluator* evaluator, const State* state, int seat, bint is_own
) noexcept nogil:
    summarize(&evaluator.summary, state)
    follow_position(evaluator, state, seat, is_own)
    return refresh(evaluator, state, seat, is_own)


cdef void run_net(const Weights* net, Forecaster* forecaster) noexcept nogil:
    """Bring the sums and features up to date, which a cached forecast leaves behind."""
    cdef const Inputs* inputs = &forecaster.position.inputs
    if forecaster.summed_key != forecaster.key:
        forecaster.summed_key = forecaster.key
        net.kernel.update(
            forecaster.sums, net.rows, net.width, inputs.slots, forecaster.summed.slots, INPUT_SLOTS
        )
        forecaster.to_come = predict(
            net, forecaster.sums, forecaster.turns, forecaster.features, forecaster.hidden
        ) * forecaster.has_more
        if forecaster.is_own:
            forecaster.denial = predict_denial(net, forecaster.features, forecaster.turns)
            forecaster.denial *= forecaster.has_more


cdef Estimate estimate_margin(Evaluator* evaluator, const State* state, int seat) noexcept nogil:
    """The seat's final score less that of its best rival."""
    cdef Estimate[<int>MAX_SEATS] scores
    cdef bint is_own = knows_own_cards(state, seat)
    cdef const Forecaster* own = &evaluator.forecasters[seat][1]
    cdef int other
    summarize(&evaluator.summary, state)
    evaluator.evaluations += 1
    # Inputs that were only just written are slow to read back in vectors.
    for other in range(state.players):
        follow_position(evaluator, state, other, is_own and other == seat)
    for other in range(state.players):
        scores[other] = with_spread(evaluator, state, other, is_own and other == seat)
    if is_own:
        scores[seat].mean += own.denial - usual_denial(evaluator.net, state.players, own.turns)
    return margin_among(scores, state.players, seat)


cdef Estimate estimate_score(
    Evaluator* evaluator, const State* state, int seat, bint is_own
) noexcept nogil:
    summarize(&evaluator.summary, state)
    follow_position(evaluator, state, seat, is_own)
    return with_spread(evaluator, state, seat, is_own)


cdef float best_rival_score(Evaluator* evaluator, const State* state, int seat) noexcept nogil:
    """As forecast from the table alone."""
    cdef Estimate[<int>MAX_SEATS] scores
    cdef int rival
    scores[seat] = Estimate(0, 0)
    for rival in range(state.players):
        if rival != seat:
            scores[rival] = estimate_score(evaluator, state, rival, False)
    return -margin_among(scores, state.players, seat).mean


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


cdef inline void follow_position(
    Evaluator* evaluator, const State* state, int seat, bint is_own
) noexcept nogil:
    cdef PositionInputs* inputs = &evaluator.forecasters[seat][is_own].position
    set_inputs(inputs, &evaluator.summary, state, seat, is_own)


cdef Forecaster* refresh(
    Evaluator* evaluator, const State* state, int seat, bint is_own
) noexcept nogil:
    cdef Forecaster* self = &evaluator.forecasters[seat][is_own]
    cdef const Seat* holder = &state.seats[seat]
    cdef uint64_t key = evaluator.net.kernel.hash(self.position.inputs.slots, INPUT_SLOTS)
    cdef int index
    if key != self.key:
        self.key = key
        self.turns = min(turns_left(state, seat), TURNS - 1)
        self.has_more = not (is_own and turns_are_over(state))
        find_points_to_come(evaluator, self)

    self.on_table = evaluator.summary.mats[seat].bird_points + holder.egg_total
    self.on_table += self.position.resources.bonus_points + self.position.pending.sure_points
    for index in range(SLOTS):
        self.on_table += holder.cached[index] + holder.tucked[index]
    for index in range(ROUNDS):
        self.on_table += holder.goal_points[index]
    if has_tail(state) and (turns_are_over(state) or is_yellow_phase(state)):
        self.on_table += last_points(state, seat)
    return self


cdef inline void find_points_to_come(Evaluator* evaluator, Forecaster* self) noexcept nogil:
    cdef uint64_t entry = self.key * 0x9E3779B97F4A7C15ULL >> 64 - CACHE_BITS
    cdef CachedForecast* cached = &evaluator.cache[entry]
    if cached.key == self.key:
        self.to_come, self.denial = cached.to_come, cached.denial
    else:
        self.summed_key = 0  # the sums may be current, but not the forecast
        run_net(evaluator.net, self)
        cached[0] = CachedForecast(self.key, self.to_come, self.denial)


cdef int last_points(const State* state, int seat) noexcept nogil:
    """For nectar and for copied bonus cards, which count as certain only after the last turn."""
    cdef int[CATEGORIES] points
    cdef CardWalk cards = walk_held(state, seat, BONUS_PILE)
    cdef int card
    score_seat(state, seat, points)
    while next_card(&cards, &card):
        points[FOR_BONUS] -= bonus_points(state, seat, card)
    return points[FOR_BONUS] + points[FOR_NECTAR]
