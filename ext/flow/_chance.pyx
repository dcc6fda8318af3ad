"""The outcomes of a chance task: all of them, or one drawn by their odds."""

from libc.stdint cimport uint8_t
from libc.string cimport memset

from stockfinch.ext.state._bits cimport (
    CardSet, CardWalk, Tally, lowest_bit, next_card, one_of, tally_total,
)
from stockfinch.ext.state._limits cimport (
    BIRD_PILE, BONUS_PILE, DICE, DIE_FACES, ROUNDS, UNDRAWN, UNKNOWN_CARD, pile_start,
)
from stockfinch.ext.state._move cimport (
    DEAL, GOAL, REVEAL, ROLL, add_move, card_move, detail_move, tally_move,
)
from stockfinch.ext.state._places cimport (
    add_discarded_cards, add_possible_cards, may_be_in_deck, walk_pile,
)
from stockfinch.ext.state._program cimport (
    ANY_GOAL, DISCARDED_BIRD, FEEDER_DICE, HIDDEN_BONUS, HUNTING_DICE, REVEALED_BIRD,
    REVEALED_BONUS, SHOWN_BIRD,
)
from stockfinch.ext.state._random cimport random_below, random_stream
from stockfinch.ext.state._state cimport pile_end, rules_of, top_task


cdef int stream_of(const State* state) noexcept nogil:
    cdef int chance = top_task(state).chance
    if chance == FEEDER_DICE:
        return FEEDER_STREAM
    if chance == HUNTING_DICE:
        return HUNT_STREAM
    return BONUS_STREAM if chance in (ANY_GOAL, REVEALED_BONUS, HIDDEN_BONUS) else DECK_STREAM


cdef void add_outcomes(const State* state, MoveList* moves) noexcept nogil:
    cdef int chance = top_task(state).chance
    if chance == ANY_GOAL:
        add_goals(state, moves)
    elif chance in (FEEDER_DICE, HUNTING_DICE):
        add_rolls(rules_of(state).faces, DIE_FACES, moves, 0, dice_to_roll(state))
    elif chance in (REVEALED_BONUS, REVEALED_BIRD):
        add_reveals(state, BONUS_PILE if chance == REVEALED_BONUS else BIRD_PILE, moves)
    elif chance == DISCARDED_BIRD:
        add_discarded_cards(state, BIRD_PILE, DEAL, moves)
    else:
        add_deals(state, moves)


cdef Move random_outcome(const State* state, Random* random) noexcept nogil:
    cdef int _, card, chance = top_task(state).chance, pile = dealt_pile(state)
    cdef Tally roll = 0
    if chance in (FEEDER_DICE, HUNTING_DICE):
        for _ in range(dice_to_roll(state)):
            roll += one_of(rules_of(state).faces[random_below(random, DIE_FACES)])
        return tally_move(ROLL, roll)
    if chance < HIDDEN_BONUS:
        return any_outcome(state, random)
    # By rejection, so that two decks that differ in a few cards still yield the same one.
    while True:
        card = pile_start(pile) + random_below(random, pile_end(state, pile) - pile_start(pile))
        if may_be_in_deck(state, card):
            return card_move(DEAL, card, 0)


cdef Move next_outcome(const State* state, Luck* luck) noexcept nogil:
    cdef int stream = stream_of(state)
    cdef Random random = random_stream(luck.seed, <uint64_t>luck.used[stream] * STREAMS + stream)
    luck.used[stream] += 1
    return random_outcome(state, &random)


cdef Move any_outcome(const State* state, Random* random) noexcept nogil:
    cdef MoveList outcomes
    outcomes.count = 0
    add_outcomes(state, &outcomes)
    return outcomes.moves[random_below(random, outcomes.count)]


cdef inline int dealt_pile(const State* state) noexcept nogil:
    return BONUS_PILE if top_task(state).chance == HIDDEN_BONUS else BIRD_PILE


cdef inline int dice_to_roll(const State* state) noexcept nogil:
    """A hunt rolls the dice that its task says, or else all that are outside the feeder."""
    if top_task(state).chance == FEEDER_DICE:
        return DICE
    return top_task(state).subject or DICE - tally_total(state.feeder)


cdef void add_rolls(
    const uint8_t* faces, int face_count, MoveList* moves, Tally rolled, int dice
) noexcept nogil:
    cdef int index
    if dice == 0:
        add_move(moves, tally_move(ROLL, rolled))
        return
    for index in range(face_count):
        add_rolls(faces + index, face_count - index, moves, rolled + one_of(faces[index]), dice - 1)


cdef void add_deals(const State* state, MoveList* moves) noexcept nogil:
    cdef int card, pile = dealt_pile(state)
    for card in range(pile_start(pile), pile_end(state, pile)):
        if may_be_in_deck(state, card):
            add_move(moves, card_move(DEAL, card, 0))
    if top_task(state).chance != SHOWN_BIRD:
        add_move(moves, card_move(DEAL, UNKNOWN_CARD, 0))


cdef void add_goals(const State* state, MoveList* moves) noexcept nogil:
    cdef uint64_t goals = rules_of(state).goals
    cdef int round
    for round in range(ROUNDS):
        if state.goals[round] != UNDRAWN:
            goals &= ~(<uint64_t>3 << (state.goals[round] & ~1))
    while goals:
        add_move(moves, detail_move(GOAL, lowest_bit(goals)))
        goals &= goals - 1


cdef void add_reveals(const State* state, int pile, MoveList* moves) noexcept nogil:
    """A bonus card of a hand, or a bird that was tucked. That one may go by unseen."""
    cdef CardSet possible
    cdef CardWalk cards
    cdef int card
    memset(&possible, 0, sizeof(possible))
    add_possible_cards(state, top_task(state).seat, pile, &possible)
    cards = walk_pile(state, &possible, pile)
    while next_card(&cards, &card):
        add_move(moves, card_move(REVEAL, card, 0))
    if pile == BIRD_PILE:
        add_move(moves, card_move(REVEAL, UNKNOWN_CARD, 0))
