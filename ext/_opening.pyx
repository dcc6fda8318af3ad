"""Setup: the deal, and each seat's choice of what to keep.

Keeping a bird costs a food, so every seat gives up exactly five of its five birds and five foods,
and then one bonus card. Choices are only marked until all have chosen, which keeps them secret.
"""

from stockfinch.ext._bits cimport CardSet, count_bits, lowest_bit, one_of, pop_bit, pop_card
from stockfinch.ext._mat cimport foods_held
from stockfinch.ext._move cimport (
    DISCARD,
    KEEP_SECRETLY,
    PAY_FOOD,
    add_move,
    card_move,
    move_card,
    move_detail,
    move_kind,
    move_tally,
    tally_move,
)
from stockfinch.ext._places cimport (
    could_hold,
    discard_from_hand,
    discard_unknown,
    name_held_card,
    named_cards,
)
from stockfinch.ext._state cimport (
    ALL_FOODS,
    BIRD_PILE,
    BONUS_DRAW,
    BONUS_PILE,
    DO_ACTION,
    DO_DEAL_BONUS,
    DO_DEAL_HAND,
    DO_DEAL_TRAY,
    DO_GOAL,
    DO_OPENING,
    DO_ROLL_FEEDER,
    HAND_GIVEN_UP,
    NO_CARD,
    NO_GOAL,
    OPENING_BIRDS,
    OPENING_SECRET,
    PILES,
    ROUNDS,
    TRAY_SLOTS,
    UNKNOWN_CARD,
    Seat,
    next_seat,
    place_of,
    pop_task,
    push_task,
)


cdef void advance_setup(State* state) noexcept nogil:
    """Start the first thing that setup still lacks, or else the first turn."""
    if state.goals[ROUNDS - 1] == NO_GOAL:
        push_task(state, DO_GOAL, state.turn, NO_CARD, 1)
    elif state.feeder == 0:
        push_task(state, DO_ROLL_FEEDER, state.turn, NO_CARD, 1)
    elif state.tray_size < TRAY_SLOTS:
        push_task(state, DO_DEAL_TRAY, state.turn, NO_CARD, 1)
    elif not (deal_a_hand(state) or ask_a_seat(state, 0) or ask_a_seat(state, OPENING_SECRET)):
        carry_out_choices(state)
        pop_task(state)
        push_task(state, DO_ACTION, state.turn, NO_CARD, 1)


cdef void add_opening_moves(const State* state, int seat, MoveList* moves) noexcept nogil:
    cdef const Seat* chooser = &state.seats[seat]
    cdef int given = things_given_up(state, seat)
    cdef int pile = BIRD_PILE if given < OPENING_BIRDS else BONUS_PILE
    cdef unsigned foods = foods_held(chooser) & ~chooser.opening if pile == BIRD_PILE else 0
    cdef CardSet cards = could_hold(state, seat, pile)
    cdef int card = pop_card(&cards)
    while card >= 0:
        if place_of(state, card) != HAND_GIVEN_UP:
            add_move(moves, card_move(DISCARD, card, 0))
        card = pop_card(&cards)
    if chooser.unknown_count[pile] > state.unknown_given_up[seat][pile]:
        add_move(moves, card_move(DISCARD, UNKNOWN_CARD, pile))
    while foods:
        add_move(moves, tally_move(PAY_FOOD, one_of(pop_bit(&foods))))
    if given == 0 and not chooser.opening and chooser.unknown_count[pile]:
        add_move(moves, KEEP_SECRETLY)


cdef void apply_opening_move(State* state, int seat, Move move) noexcept nogil:
    if move_kind(move) == DISCARD and move_card(move) == UNKNOWN_CARD:
        state.unknown_given_up[seat][move_detail(move)] += 1
    elif move_kind(move) == DISCARD:
        name_held_card(state, seat, move_card(move), HAND_GIVEN_UP)
    elif move_kind(move) == PAY_FOOD:
        state.seats[seat].opening |= 1 << lowest_bit(move_tally(move)) // 4
    else:
        state.seats[seat].opening = OPENING_SECRET
        pop_task(state)
        return
    if has_chosen(state, seat):
        state.seats[seat].opening &= ~OPENING_SECRET
        pop_task(state)


cdef bint has_chosen(const State* state, int seat) noexcept nogil:
    """Whether this state holds the whole of a seat's choice. The bonus card goes last."""
    return cards_given_up(state, seat, BONUS_PILE) != 0


cdef bint all_have_chosen(const State* state) noexcept nogil:
    cdef int seat
    for seat in range(state.players):
        if not (has_chosen(state, seat) or state.seats[seat].opening & OPENING_SECRET):
            return False
    return True


cdef int cards_given_up(const State* state, int seat, int pile) noexcept nogil:
    cdef CardSet cards = named_cards(&state.seats[seat], pile)
    cdef int count = state.unknown_given_up[seat][pile], card = pop_card(&cards)
    while card >= 0:
        count += place_of(state, card) == HAND_GIVEN_UP
        card = pop_card(&cards)
    return count


cdef int things_given_up(const State* state, int seat) noexcept nogil:
    cdef int foods = count_bits(state.seats[seat].opening & ALL_FOODS)
    return foods + cards_given_up(state, seat, BIRD_PILE)


cdef bint deal_a_hand(State* state) noexcept nogil:
    cdef int _, birds, bonus_cards, seat = state.first_player
    for _ in range(state.players):
        birds = OPENING_BIRDS - state.seats[seat].held_count[<int>BIRD_PILE]
        bonus_cards = BONUS_DRAW - state.seats[seat].held_count[<int>BONUS_PILE]
        if birds > 0:
            push_task(state, DO_DEAL_HAND, seat, NO_CARD, birds)
            return True
        if bonus_cards > 0:
            push_task(state, DO_DEAL_BONUS, seat, NO_CARD, bonus_cards)
            return True
        seat = next_seat(state, seat)
    return False


cdef bint ask_a_seat(State* state, int secret) noexcept nogil:
    """Seats that chose in secret are asked again at the end, to show what they gave up."""
    cdef int _, seat = state.first_player
    for _ in range(state.players):
        if state.seats[seat].opening & OPENING_SECRET == secret and not has_chosen(state, seat):
            push_task(state, DO_OPENING, seat, NO_CARD, 1)
            return True
        seat = next_seat(state, seat)
    return False


cdef void carry_out_choices(State* state) noexcept nogil:
    cdef int seat, card, pile
    cdef unsigned foods
    cdef CardSet cards
    for seat in range(state.players):
        foods = state.seats[seat].opening
        while foods:
            state.seats[seat].food[pop_bit(&foods)] -= 1
        state.seats[seat].opening = 0
        for pile in range(PILES):
            while state.unknown_given_up[seat][pile]:
                state.unknown_given_up[seat][pile] -= 1
                discard_unknown(state, seat, pile)
        cards = state.seats[seat].held
        card = pop_card(&cards)
        while card >= 0:
            if place_of(state, card) == HAND_GIVEN_UP:
                discard_from_hand(state, seat, card)
            card = pop_card(&cards)
