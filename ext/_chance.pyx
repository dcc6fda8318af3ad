"""The outcomes of a chance task: all of them, or one drawn by their odds."""

from stockfinch.ext._bits cimport CardSet, Tally, one_of, pop_card, tally_total
from stockfinch.ext._move cimport (
    DEAL,
    GOAL,
    REVEAL,
    ROLL,
    add_move,
    card_move,
    detail_move,
    tally_move,
)
from stockfinch.ext._places cimport could_be_unknown, may_be_in_deck
from stockfinch.ext._random cimport random_below, random_stream
from stockfinch.ext._state cimport (
    BIRD_PILE,
    BONUS_PILE,
    DICE,
    DO_DEAL_BONUS,
    DO_DEAL_HAND,
    DO_DEAL_TUCK,
    DO_GOAL,
    DO_REVEAL,
    DO_ROLL_FEEDER,
    DO_ROLL_HUNT,
    FACES,
    GOALS,
    NO_GOAL,
    ROUNDS,
    UNKNOWN_CARD,
    pile_end,
    pile_start,
    top_task,
)


cdef int stream_of(const State* state) noexcept nogil:
    cdef int kind = top_task(state).kind
    if kind == DO_ROLL_FEEDER:
        return FEEDER_STREAM
    if kind == DO_ROLL_HUNT:
        return HUNT_STREAM
    return DECK_STREAM if kind >= DO_DEAL_HAND else BONUS_STREAM


cdef void add_outcomes(const State* state, MoveList* moves) noexcept nogil:
    cdef int kind = top_task(state).kind
    if kind == DO_GOAL:
        add_goals(state, moves)
    elif kind == DO_REVEAL:
        add_reveals(state, moves)
    elif kind in (DO_ROLL_FEEDER, DO_ROLL_HUNT):
        add_rolls(moves, 0, 0, dice_to_roll(state))
    else:
        add_deals(state, moves)


cdef Move random_outcome(const State* state, Random* random) noexcept nogil:
    cdef int kind = top_task(state).kind
    cdef int _, card, pile = dealt_pile(state)
    cdef Tally roll = 0
    cdef MoveList outcomes
    if kind in (DO_ROLL_FEEDER, DO_ROLL_HUNT):
        for _ in range(dice_to_roll(state)):
            roll += one_of(random_below(random, FACES))
        return tally_move(ROLL, roll)
    if kind in (DO_GOAL, DO_REVEAL):
        outcomes.count = 0
        add_outcomes(state, &outcomes)
        return outcomes.moves[random_below(random, outcomes.count)]
    # By rejection, so that two decks that differ in a few cards still yield the same one.
    while True:
        card = pile_start(pile) + random_below(random, pile_end(pile) - pile_start(pile))
        if may_be_in_deck(state, card):
            return card_move(DEAL, card, 0)


cdef Move next_outcome(const State* state, Luck* luck) noexcept nogil:
    cdef int stream = stream_of(state)
    cdef Random random = random_stream(luck.seed, <uint64_t>luck.used[stream] * STREAMS + stream)
    luck.used[stream] += 1
    return random_outcome(state, &random)


cdef inline int dealt_pile(const State* state) noexcept nogil:
    return BONUS_PILE if top_task(state).kind == DO_DEAL_BONUS else BIRD_PILE


cdef inline int dice_to_roll(const State* state) noexcept nogil:
    return DICE - tally_total(state.feeder) if top_task(state).kind == DO_ROLL_HUNT else DICE


cdef void add_rolls(MoveList* moves, Tally rolled, int first_face, int dice) noexcept nogil:
    cdef int face
    if dice == 0:
        add_move(moves, tally_move(ROLL, rolled))
        return
    for face in range(first_face, FACES):
        add_rolls(moves, rolled + one_of(face), face, dice - 1)


cdef void add_deals(const State* state, MoveList* moves) noexcept nogil:
    cdef int card, pile = dealt_pile(state)
    for card in range(pile_start(pile), pile_end(pile)):
        if may_be_in_deck(state, card):
            add_move(moves, card_move(DEAL, card, 0))
    if top_task(state).kind in (DO_DEAL_HAND, DO_DEAL_BONUS, DO_DEAL_TUCK):
        add_move(moves, card_move(DEAL, UNKNOWN_CARD, 0))


cdef void add_goals(const State* state, MoveList* moves) noexcept nogil:
    cdef int round, goal
    cdef unsigned tiles_used = 0
    for round in range(ROUNDS):
        if state.goals[round] != NO_GOAL:
            tiles_used |= 1 << state.goals[round] // 2
    for goal in range(GOALS):
        if not tiles_used >> goal // 2 & 1:
            add_move(moves, detail_move(GOAL, goal))


cdef void add_reveals(const State* state, MoveList* moves) noexcept nogil:
    cdef CardSet cards = could_be_unknown(state, top_task(state).seat, BONUS_PILE)
    cdef int card = pop_card(&cards)
    while card >= 0:
        add_move(moves, card_move(REVEAL, card, 0))
        card = pop_card(&cards)
