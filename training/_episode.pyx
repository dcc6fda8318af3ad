"""One game of self-play, and the TD(lambda) targets for the forecasts made in it."""

from libc.math cimport logf
from libc.string cimport memcmp, memcpy, memset

from stockfinch.ext.internal cimport (
    DO_ACTION, DO_OPENING, DO_PAY_EGGS, DO_PAY_FOOD, MoveList, apply_move, copy_state, is_chance,
    is_decision, is_over, pop_bit, random_below, random_fraction, random_outcome, score_seat,
    settle, start_game, task_name, top_task,
)
from stockfinch.search.internal cimport (
    AT_CLOCK, CLOCK, INPUTS, MAX_OPENINGS, Forecaster, Opening, after_move, after_opening,
    distinct_moves, expected_score, forecast, greedy_opening, list_openings, move_value,
    reset_evaluator, run_net,
)
from stockfinch.training._luck cimport prospect, run_goes_on, seats_at_stake


cdef enum:
    OTHER_OUTCOMES = 3  # with which each chance is compared
    CHUNK = 8  # slots compared at once
    COUNTED_SAMPLE_GAP = 16


# Shares of the games. Most have two players: they are the cheapest, and the lessons carry over.
cdef double[3] AT_MOST_PLAYERS = [0.86, 0.93, 0.98]
cdef double BLUE_SHARE = 0.1
cdef float TEMPERATURE = 0.15  # of exploration, in points
cdef double BLUNDER_RATE = 0.005  # of decisions made wholly at random
cdef double EXPLORED_OPENINGS = 0.12
cdef double RIVAL_SAMPLE_RATE = 0.2
cdef double DECISION_SAMPLE_RATE = 0.1


cdef void play_episode(
    Episode* episode, const Weights* net, int ruleset, int32_t* input_counts, Random* random
) noexcept nogil:
    cdef State* state = &episode.end
    cdef double draw = random_fraction(random)
    cdef int seat, players = 2
    while players < MAX_SEATS and draw >= AT_MOST_PLAYERS[players - 2]:
        players += 1
    episode.sample_count = episode.change_count = 0
    episode.input_counts = input_counts
    memset(episode.last_inputs, 0, sizeof(episode.last_inputs))
    memset(episode.regret, 0, sizeof(episode.regret))
    memset(episode.luck, 0, sizeof(episode.luck))
    reset_evaluator(&episode.evaluator, net)
    start_game(state, ruleset, players, 0, random_fraction(random) < BLUE_SHARE)
    settle(state, NULL)
    while not is_over(state):
        if is_chance(state):
            play_chance(episode, state, random)
        elif top_task(state).kind == DO_OPENING:
            play_opening(episode, state, random)
        else:
            play_decision(episode, state, random)
    for seat in range(players):
        record(episode, state, seat, False)


cdef void set_targets(Episode* episode, float trace_decay) noexcept nogil:
    """Each forecast learns from its seat's own later ones, less the luck and regret in between."""
    cdef float[<int>MAX_SEATS] returns
    cdef int[<int>CATEGORIES] points
    cdef Sample* sample
    cdef float windfall
    cdef int index
    for index in range(episode.end.players):
        windfall = episode.luck[index] - episode.regret[index]
        returns[index] = score_seat(&episode.end, index, points) - windfall
    for index in reversed(range(episode.sample_count)):
        sample = &episode.samples[index]
        sample.target = returns[sample.seat] + sample.luck - sample.regret
        if sample.is_own:
            returns[sample.seat] += (1 - trace_decay) * (sample.score - sample.target)


cdef void play_chance(Episode* episode, State* state, Random* random) noexcept nogil:
    """A seat's luck is its forecast after what happened, less the mean after what might have.

    That is zero on average, so taking it out of the targets takes out noise alone.
    """
    cdef unsigned seats = seats_at_stake(state)
    cdef float share = 1.0 / (OTHER_OUTCOMES + 1)
    cdef State other
    cdef int _
    for _ in range(OTHER_OUTCOMES if seats else 0):
        copy_state(&other, state)
        run_chance(episode, &other, seats, -share, random)
    run_chance(episode, state, seats, 1 - share, random)


cdef void run_chance(
    Episode* episode, State* state, unsigned seats, float weight, Random* random
) noexcept nogil:
    cdef int seat, kind = task_name(top_task(state))
    while run_goes_on(state, kind):
        apply_move(state, random_outcome(state, random))
    while seats:
        seat = pop_bit(&seats)
        episode.luck[seat] += weight * prospect(&episode.evaluator, state, seat)


cdef inline float gumbel_noise(Random* random) noexcept nogil:
    return -logf(-logf(<float>(1e-6 + 0.999998 * random_fraction(random))))


cdef void play_opening(Episode* episode, State* state, Random* random) noexcept nogil:
    cdef int index, seat = top_task(state).seat
    cdef Opening[<int>MAX_OPENINGS] openings
    cdef Opening chosen = greedy_opening(&episode.evaluator, state)
    cdef float noisy, best_noisy = -1e30, best = chosen.value
    cdef State result
    record(episode, state, seat, False)
    record(episode, state, seat, True)
    if random_fraction(random) < EXPLORED_OPENINGS:
        for index in range(list_openings(&episode.evaluator, state, openings)):
            noisy = openings[index].value + 6 * TEMPERATURE * gumbel_noise(random)
            if noisy > best_noisy:
                chosen, best_noisy = openings[index], noisy
    after_opening(&result, state, &chosen)
    episode.regret[seat] += best - chosen.value
    record(episode, &result, seat, True)
    for index in range(chosen.length):
        apply_move(state, chosen.moves[index])


cdef void play_decision(Episode* episode, State* state, Random* random) noexcept nogil:
    cdef int index, chosen = 0, seat = top_task(state).seat
    cdef const Forecaster* own = &episode.evaluator.forecasters[seat][1]
    cdef bint begins_turn = top_task(state).kind == DO_ACTION
    cdef float value, noisy, best_score = 0, best = -1e30, best_noisy = -1e30
    cdef Sample* sample
    cdef MoveList moves
    cdef State result
    distinct_moves(state, &moves)
    if moves.count == 1:
        apply_move(state, moves.moves[0])
        return
    # Search values positions at the start of a turn, and review at any decision.
    if begins_turn or random_fraction(random) < DECISION_SAMPLE_RATE:
        record(episode, state, seat, True)
        if random_fraction(random) < 2 * RIVAL_SAMPLE_RATE:
            record(episode, state, random_rival(state, seat, random), False)
        if random_fraction(random) < 2 * RIVAL_SAMPLE_RATE:
            record(episode, state, random_rival(state, seat, random), True)

    for index in range(moves.count):
        value = move_value(&episode.evaluator, state, moves.moves[index])
        noisy = value + TEMPERATURE * gumbel_noise(random)
        if value > best:
            best, best_score = value, expected_score(own)
        if noisy > best_noisy:
            chosen, best_noisy = index, noisy
    if random_fraction(random) < BLUNDER_RATE:
        chosen = random_below(random, moves.count)

    after_move(&result, state, moves.moves[chosen])
    apply_move(state, moves.moves[chosen])
    sample = record(episode, &result, seat, True)
    episode.regret[seat] += best_score - expected_score(own)
    sample.regret = episode.regret[seat]
    # The result guessed at a payment that may yet be made otherwise.
    if is_over(&result) or is_paying(state):
        sample.is_trained = False
    elif random_fraction(random) < RIVAL_SAMPLE_RATE:
        record(episode, &result, random_rival(state, seat, random), False)
        if random_fraction(random) < DECISION_SAMPLE_RATE:
            record(episode, &result, seat, False)


cdef inline bint is_paying(const State* state) noexcept nogil:
    return is_decision(state) and top_task(state).kind in (DO_PAY_EGGS, DO_PAY_FOOD)


cdef inline int random_rival(const State* state, int seat, Random* random) noexcept nogil:
    return (seat + 1 + random_below(random, state.players - 1)) % state.players


cdef Sample* record(Episode* episode, const State* state, int seat, bint is_own) noexcept nogil:
    cdef Forecaster* forecaster = forecast(&episode.evaluator, state, seat, is_own)
    cdef Sample* sample = &episode.samples[episode.sample_count]
    cdef const uint16_t* inputs = &forecaster.position.inputs.slots[0]
    # A freak game that fills the buffers goes on, writing into a sample that is never read.
    if episode.sample_count + 1 == MAX_SAMPLES or episode.change_count + INPUT_SLOTS > MAX_CHANGES:
        return sample
    episode.sample_count += 1
    run_net(episode.evaluator.net, forecaster)
    memcpy(sample.sums, forecaster.sums, sizeof(sample.sums))
    sample.seat, sample.is_own, sample.is_trained = seat, is_own, True
    sample.turns, sample.score = forecaster.turns, expected_score(forecaster)
    sample.regret, sample.luck = episode.regret[seat], episode.luck[seat]
    score_seat(state, seat, sample.points)
    sample.first_change = episode.change_count
    record_changes(episode, episode.last_inputs[seat][is_own], inputs)
    sample.last_change = episode.change_count
    if episode.change_count % COUNTED_SAMPLE_GAP == 0:
        count_inputs(episode.input_counts, inputs)
    return sample


cdef void count_inputs(int32_t* counts, const uint16_t* inputs) noexcept nogil:
    cdef int slot
    counts += (inputs[<int>AT_CLOCK] - CLOCK) * INPUTS
    for slot in range(INPUT_SLOTS):
        if inputs[slot]:
            counts[inputs[slot]] += 1


cdef void record_changes(Episode* episode, uint16_t* before, const uint16_t* now) noexcept nogil:
    cdef int chunk, start, slot
    for chunk in range(INPUT_SLOTS // CHUNK):
        start = chunk * CHUNK
        if memcmp(before + start, now + start, 2 * CHUNK) == 0:
            continue
        for slot in range(start, start + CHUNK):
            episode.added[episode.change_count] = now[slot]
            episode.removed[episode.change_count] = before[slot]
            episode.change_count += before[slot] != now[slot]
            before[slot] = now[slot]
