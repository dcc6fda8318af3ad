"""One game of self-play, with a little exploration, and the forecasts made in it."""

from libc.math cimport logf
from libc.string cimport memset

from stockfinch.ext.internal cimport (
    DO_ACTION, DO_OPENING, DO_PAY_EGGS, DO_PAY_FOOD, TASK_DEAL_TRAY, MoveList, apply_move,
    copy_state, is_chance, is_decision, is_over, pop_bit, random_below, random_fraction,
    random_outcome, settle, start_game, task_name, top_task,
)
from stockfinch.search.internal cimport (
    MAX_OPENINGS, Forecaster, Opening, after_move, after_opening, best_rival_score, distinct_moves,
    expected_score, forecast, greedy_opening, list_openings, move_value, reset_evaluator, run_net,
)
from stockfinch.training._luck cimport prospect, run_goes_on, seats_at_stake
from stockfinch.training._samples cimport (
    DENIAL, SCORE, UNPAIRED, Sample, add_sample, clear_samples,
)


cdef enum:
    OTHER_OUTCOMES = 3  # with which each chance is compared
    NOBODY = -1


# Shares of the games. Most have two players: they are the cheapest, and the lessons carry over.
cdef double[3] AT_MOST_PLAYERS = [0.86, 0.93, 0.98]
cdef double BLUE_SHARE = 0.1
cdef float TEMPERATURE = 0.15  # of exploration, in points
cdef double BLUNDER_RATE = 0.005  # of decisions made wholly at random
cdef double EXPLORED_OPENINGS = 0.12
cdef double RIVAL_SAMPLE_RATE = 0.2
cdef double RIVAL_PAIR_RATE = 0.35  # of turns
cdef double DECISION_SAMPLE_RATE = 0.1


cdef void play_episode(
    Episode* episode, const Weights* net, int ruleset, int32_t* input_counts, Random* random
) noexcept nogil:
    cdef State* state = &episode.end
    cdef double draw = random_fraction(random)
    cdef int seat, players = 2
    while players < MAX_SEATS and draw >= AT_MOST_PLAYERS[players - 2]:
        players += 1
    memset(episode.regret, 0, sizeof(episode.regret))
    memset(episode.luck, 0, sizeof(episode.luck))
    memset(episode.denied, 0, sizeof(episode.denied))
    episode.turn.seat = NOBODY
    clear_samples(&episode.samples, input_counts)
    reset_evaluator(&episode.evaluator, net)
    start_game(state, ruleset, players, 0, random_fraction(random) < BLUE_SHARE)
    settle(state, NULL)
    while not is_over(state):
        if is_chance(state):
            play_chance(episode, state, random)
        elif top_task(state).kind == DO_OPENING:
            play_opening(episode, state, random)
        else:
            if top_task(state).kind == DO_ACTION:
                end_turn(episode, state)
                begin_turn(episode, state, random)
            play_decision(episode, state, random)
    end_turn(episode, state)
    for seat in range(players):
        record(episode, state, seat, False)


cdef void begin_turn(Episode* episode, const State* state, Random* random) noexcept nogil:
    cdef int seat = top_task(state).seat
    episode.turn = Turn(seat, best_rival_score(&episode.evaluator, state, seat), NOBODY, UNPAIRED)
    episode.last_choice = UNPAIRED
    if random_fraction(random) < RIVAL_PAIR_RATE:
        episode.turn.rival = random_rival(state, seat, random)
        episode.turn.rival_sample = episode.samples.count
        record_rival(episode, state, episode.turn.rival)


cdef void end_turn(Episode* episode, const State* state) noexcept nogil:
    cdef int pair = episode.turn.rival_sample
    if episode.turn.seat == NOBODY:
        return
    episode.denied[episode.turn.seat] = denied_so_far(episode, state, episode.turn.seat)
    episode.turn.seat = NOBODY
    if pair != UNPAIRED:
        record_rival(episode, state, episode.turn.rival).pair = pair


cdef float denied_so_far(Episode* episode, const State* state, int seat) noexcept nogil:
    cdef float denied = episode.denied[seat]
    if seat == episode.turn.seat:
        denied += episode.turn.best_rival - best_rival_score(&episode.evaluator, state, seat)
    return denied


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
    episode.last_choice = UNPAIRED


cdef void run_chance(
    Episode* episode, State* state, unsigned seats, float weight, Random* random
) noexcept nogil:
    cdef int seat, kind = task_name(top_task(state))
    while run_goes_on(state, kind):
        apply_move(state, random_outcome(state, random))
    while seats:
        seat = pop_bit(&seats)
        episode.luck[seat] += weight * prospect(&episode.evaluator, state, seat)
        if seat == episode.turn.seat and kind == TASK_DEAL_TRAY:
            episode.denied[seat] += weight * best_rival_score(&episode.evaluator, state, seat)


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
    cdef int chosen, seat = top_task(state).seat
    cdef MoveList moves
    cdef State result
    distinct_moves(state, &moves)
    if moves.count == 1:
        apply_move(state, moves.moves[0])
        return
    # Search values positions at the start of a turn, and review at any decision.
    if top_task(state).kind == DO_ACTION or random_fraction(random) < DECISION_SAMPLE_RATE:
        record(episode, state, seat, True)
        if random_fraction(random) < 2 * RIVAL_SAMPLE_RATE:
            record(episode, state, random_rival(state, seat, random), False)
        if random_fraction(random) < 2 * RIVAL_SAMPLE_RATE:
            record(episode, state, random_rival(state, seat, random), True)

    chosen = explore(episode, state, &moves, random)
    after_move(&result, state, moves.moves[chosen])
    apply_move(state, moves.moves[chosen])
    # The result guessed at a payment that may yet be made otherwise.
    if is_over(&result) or is_paying(state):
        record(episode, &result, seat, True).is_trained = False
        return
    record_choice(episode, &result, seat)
    if random_fraction(random) < RIVAL_SAMPLE_RATE:
        record(episode, &result, random_rival(state, seat, random), False)
        if random_fraction(random) < DECISION_SAMPLE_RATE:
            record(episode, &result, seat, False)


cdef int explore(
    Episode* episode, const State* state, const MoveList* moves, Random* random
) noexcept nogil:
    """Choose a move that is usually the best, and note what it gives away."""
    cdef int index, chosen = 0, seat = top_task(state).seat
    cdef int blunder = -1
    cdef const Forecaster* own = &episode.evaluator.forecasters[seat][1]
    cdef float margin, noisy, best_noisy = -1e30
    cdef float best_margin = -1e30, best_score = 0, chosen_margin = 0, chosen_score = 0
    if random_fraction(random) < BLUNDER_RATE:
        blunder = random_below(random, moves.count)
    for index in range(moves.count):
        margin = move_value(&episode.evaluator, state, moves.moves[index])
        noisy = 1e30 if index == blunder else margin + TEMPERATURE * gumbel_noise(random)
        if margin > best_margin:
            best_margin, best_score = margin, expected_score(own)
        if noisy > best_noisy:
            chosen, best_noisy = index, noisy
            chosen_margin, chosen_score = margin, expected_score(own)
    episode.regret[seat] += best_score - chosen_score
    if seat == episode.turn.seat:  # the rest of the margin was denial, and is made good likewise
        episode.denied[seat] += (best_margin - best_score) - (chosen_margin - chosen_score)
    return chosen


cdef inline bint is_paying(const State* state) noexcept nogil:
    return is_decision(state) and top_task(state).kind in (DO_PAY_EGGS, DO_PAY_FOOD)


cdef inline int random_rival(const State* state, int seat, Random* random) noexcept nogil:
    return (seat + 1 + random_below(random, state.players - 1)) % state.players


cdef void record_choice(Episode* episode, const State* result, int seat) noexcept nogil:
    """With no chance between two of a seat's choices, its forecasts after them should agree."""
    cdef int pair = episode.last_choice
    cdef Sample* sample
    episode.last_choice = episode.samples.count
    sample = record(episode, result, seat, True)
    if pair != UNPAIRED and episode.samples.items[pair].seat == seat:
        sample.pair = pair


cdef Sample* record_rival(Episode* episode, const State* state, int rival) noexcept nogil:
    """What a turn does to a rival is best told by the forecast that knows the rival's cards."""
    cdef Sample* sample = record(episode, state, rival, False)
    sample.baseline = expected_score(forecast(&episode.evaluator, state, rival, True))
    sample.baseline += episode.regret[rival] - episode.luck[rival]
    return sample


cdef Sample* record(Episode* episode, const State* state, int seat, bint is_own) noexcept nogil:
    cdef float denied = denied_so_far(episode, state, seat) if is_own else 0
    cdef Forecaster* forecaster = forecast(&episode.evaluator, state, seat, is_own)
    cdef Sample* sample
    run_net(episode.evaluator.net, forecaster)
    sample = add_sample(&episode.samples, forecaster, state, seat)
    sample.unexplored_score = expected_score(forecaster) + episode.regret[seat]
    sample.values[<int>SCORE] = sample.unexplored_score - episode.luck[seat]
    sample.values[<int>DENIAL] = forecaster.denial + denied
    return sample
