# Setup: the deal, and each seat's choice of what to keep.
#
# Keeping a bird costs a food, so every seat gives up exactly five of its five birds and five foods,
# and then one bonus card. Choices are only marked until all have chosen, which keeps them secret.

from stockfinch.ext.state._bits cimport (
    CardSet, CardWalk, count_bits, lowest_bit, next_card, one_of, pop_bit,
)
from stockfinch.ext.state._hidden cimport cards_given_up, has_chosen
from stockfinch.ext.state._limits cimport (
    BIRD_PILE, BONUS_PILE, NECTAR, NO_CARD, OPENING_BIRDS, OPENING_BONUS, PILES, ROUNDS, TRAY_SLOTS,
    UNDRAWN, UNKNOWN_CARD,
)
from stockfinch.ext.state._mat cimport foods_held
from stockfinch.ext.state._move cimport (
    DISCARD, KEEP_SECRETLY, PAY_FOOD, Move, MoveList, add_move, card_move, move_card, move_detail,
    move_kind, move_tally, tally_move,
)
from stockfinch.ext.state._places cimport (
    discard_unknown, name_held_card, take_from_hand, walk_could_hold, walk_pile,
)
from stockfinch.ext.state._state cimport (
    DISCARDED, HAND_GIVEN_UP, Seat, State, has_nectar, next_seat, place_of, pop_task, push_task,
)
from stockfinch.ext.state._task cimport (
    DO_ACTION, DO_DEAL_BONUS, DO_DEAL_HAND, DO_DEAL_TRAY, DO_GOAL, DO_OPENING, DO_ROLL_FEEDER,
)
from stockfinch.ext.verbs._context cimport Context


cdef inline void advance_setup(State* state) noexcept nogil:
    """Start the first thing that setup still lacks, or else the first turn."""
    if state.goals[ROUNDS - 1] == UNDRAWN:
        push_task(state, DO_GOAL, state.turn, NO_CARD, 1)
    elif state.feeder == 0:
        push_task(state, DO_ROLL_FEEDER, state.turn, NO_CARD, 1)
    elif state.tray_size < TRAY_SLOTS:
        push_task(state, DO_DEAL_TRAY, state.turn, NO_CARD, 1)
    elif not (deal_a_hand(state) or ask_a_seat(state, False) or ask_a_seat(state, True)):
        carry_out_choices(state)
        pop_task(state)
        push_task(state, DO_ACTION, state.turn, NO_CARD, 1)


cdef inline void add_opening_moves(const Context* c, MoveList* moves) noexcept nogil:
    cdef const Seat* seat = c.seat
    cdef int card, given = count_bits(seat.foods_given_up) + cards_given_up(c.state, c.actor, 0)
    cdef int pile = BIRD_PILE if given < OPENING_BIRDS else BONUS_PILE
    cdef unsigned foods = foods_held(seat) & ~seat.foods_given_up if pile == BIRD_PILE else 0
    cdef CardSet scratch
    cdef CardWalk cards = walk_could_hold(c.state, c.actor, pile, &scratch)
    while next_card(&cards, &card):
        if place_of(c.state, card) != HAND_GIVEN_UP:
            add_move(moves, card_move(DISCARD, card, 0))
    if seat.unknown_count[pile] > seat.unknown_given_up[pile]:
        add_move(moves, card_move(DISCARD, UNKNOWN_CARD, pile))
    while foods:
        add_move(moves, tally_move(PAY_FOOD, one_of(pop_bit(&foods))))
    if given == 0 and not seat.chose_in_secret and seat.unknown_count[pile]:
        add_move(moves, KEEP_SECRETLY)


cdef inline void apply_opening_move(Context* c, Move move) noexcept nogil:
    if move == KEEP_SECRETLY:
        c.seat.chose_in_secret = True
        pop_task(c.state)
        return
    if move_kind(move) == PAY_FOOD:
        c.seat.foods_given_up |= 1 << lowest_bit(move_tally(move)) // 4
    elif move_card(move) == UNKNOWN_CARD:
        c.seat.unknown_given_up[move_detail(move)] += 1
    else:
        name_held_card(c.state, c.actor, move_card(move), HAND_GIVEN_UP)
    if has_chosen(c.state, c.actor):
        c.seat.chose_in_secret = False
        pop_task(c.state)


cdef inline bint deal_a_hand(State* state) noexcept nogil:
    cdef int _, birds, bonus_cards, seat = state.first_player
    for _ in range(state.players):
        birds = OPENING_BIRDS - state.seats[seat].held_count[BIRD_PILE]
        bonus_cards = OPENING_BONUS - state.seats[seat].held_count[BONUS_PILE]
        if birds > 0:
            push_task(state, DO_DEAL_HAND, seat, NO_CARD, birds)
            return True
        if bonus_cards > 0:
            push_task(state, DO_DEAL_BONUS, seat, NO_CARD, bonus_cards)
            return True
        seat = next_seat(state, seat)
    return False


cdef inline bint ask_a_seat(State* state, bint chose_in_secret) noexcept nogil:
    """Seats that chose in secret are asked again at the end, to show what they gave up."""
    cdef int _, seat = state.first_player
    for _ in range(state.players):
        if state.seats[seat].chose_in_secret == chose_in_secret and not has_chosen(state, seat):
            push_task(state, DO_OPENING, seat, NO_CARD, 1)
            return True
        seat = next_seat(state, seat)
    return False


cdef inline void carry_out_choices(State* state) noexcept nogil:
    cdef int number, card, pile
    cdef unsigned foods
    cdef CardWalk cards
    cdef CardSet held
    cdef Seat* seat
    for number in range(state.players):
        seat = &state.seats[number]
        foods, held = seat.foods_given_up, seat.held
        seat.foods_given_up, seat.food[NECTAR] = 0, has_nectar(state)
        while foods:
            seat.food[pop_bit(&foods)] -= 1
        for pile in range(PILES):
            while seat.unknown_given_up[pile]:
                seat.unknown_given_up[pile] -= 1
                discard_unknown(state, number, pile)
            cards = walk_pile(state, &held, pile)
            while next_card(&cards, &card):
                if place_of(state, card) == HAND_GIVEN_UP:
                    take_from_hand(state, number, card, DISCARDED)
