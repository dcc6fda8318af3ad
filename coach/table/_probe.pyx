"""Questions about a view that only the core can answer quickly."""

from libc.string cimport memset

from stockfinch.engine.internal cimport Board
from stockfinch.ext.internal cimport (
    BIRD_PILE, BONUS_PILE, CATCHES, DICE, DISCARDED, DO_ACTION, DO_STEP, END,
    NO_CARD, ON_MAT, ON_OFFER, ROW_SLOTS, SLOTS, STEPS, STEPS_A_PROGRAM, UNSEEN, CardWalk, Move,
    Seat, State, Step, Task, TurnMemory, add_eggs, append_bird, apply_move, copy_state,
    first_step, food_total, has_tail, hash_words, may_be_in_deck, next_card, one_of, pile_end,
    pile_start, place_with, pop_task, push_task, settle, slot_of, span_on_offer, take_from_hand,
    walk_held,
)

from stockfinch.engine.internal import TASK_KIND


def unseen_cards(Board view not None, int pile):
    """Each card that the view cannot place, and whether it may be in the deck."""
    cdef const State* state = &view.state
    cdef int card
    return {
        card: may_be_in_deck(state, card)
        for card in range(pile_start(pile), pile_end(state, pile))
        if state.places[card] == UNSEEN
    }


def named_cards(Board view not None, int seat, int pile):
    cdef CardWalk held = walk_held(&view.state, seat, pile)
    cdef int card
    cards = []
    while next_card(&held, &card):
        cards.append(card)
    return cards


def birds_on_mat(Board view not None, int seat):
    cdef const Seat* holder = &view.state.seats[seat]
    cdef int slot
    return [holder.birds[slot] for slot in range(SLOTS) if holder.bird_slots >> slot & 1]


def is_hunter(int bird):
    return catching_step(bird) != END


cdef class Trial:
    """One bird's power, run by the rules on a copy of a view, as far as its catch or its miss."""

    cdef int seat, bird, catcher, haul

    def __init__(self, int seat, int bird):
        self.seat, self.bird, self.catcher = seat, bird, catching_step(bird)

    def start(self, Board view not None, rows, dice_outside=None):
        """A bird in hand is put in the first of ``rows`` with room; without one, return None."""
        cdef Board board = view.copy()
        cdef State* state = &board.state
        cdef Seat* holder = &state.seats[self.seat]
        cdef int row, slot
        if slot_of(holder, self.bird) == SLOTS:
            free = [row for row in rows if holder.row_length[row] < ROW_SLOTS]
            if not free:
                return None
            take_from_hand(state, self.seat, self.bird, place_with(ON_MAT, self.seat))
            append_bird(holder, self.bird, free[0])
        slot = slot_of(holder, self.bird)
        add_eggs(holder, slot, -holder.eggs[slot])  # a catch is one even if its egg has no room
        if dice_outside is not None:
            state.feeder = one_of(0) * (DICE - <int>dice_outside)
        self.haul = haul_of(holder)
        begin_power(state, self.seat, self.bird)
        return board

    def verdict(self, Board board not None):
        """True for a catch, False for a miss, and None while the hunt goes on."""
        cdef const Step* catcher = &STEPS[self.catcher]
        cdef const Task* task
        cdef bint goes_on = False
        cdef int index
        if haul_of(&board.state.seats[self.seat]) > self.haul:
            return True
        for index in range(board.state.task_count):
            task = &board.state.tasks[index]
            if task.kind == DO_STEP and task.bird == self.bird:
                if is_reward(catcher, task.step):
                    return True
                goes_on |= task.step <= self.catcher
        return None if goes_on else False

    def outcomes(self, Board board not None, odds):
        """Where each move of ``odds`` leads, with its chance. Those that differ only in which card
        has left the deck are merged, or five cards would have billions of outcomes."""
        cdef State state
        cdef Board after
        cdef Move move
        merged = {}
        for move, chance in odds:
            copy_state(&state, &board.state)
            apply_move(&state, move)
            key = (
                hash_words(state.feeder, state.tasks, sizeof(Task) * state.task_count),
                haul_of(&state.seats[self.seat]),
                span_on_offer(&state),
            )
            if key not in merged:
                after = Board.__new__(Board)
                copy_state(&after.state, &state)
                merged[key] = [after, 0.0]
            merged[key][1] += chance
        return [tuple(outcome) for outcome in merged.values()]


cdef int catching_step(int bird) noexcept:
    cdef int step
    for step in range(first_step(bird), first_step(bird) + STEPS_A_PROGRAM):
        if STEPS[step].flags & CATCHES:
            return step
    return END


cdef bint is_reward(const Step* catcher, int step) noexcept:
    """Whether only a catch leads to this step."""
    if catcher.on_success in (END, catcher.on_failure):
        return False
    if catcher.on_failure == END or catcher.on_failure < catcher.on_success:
        return catcher.on_success <= step
    return catcher.on_success <= step < catcher.on_failure


cdef int haul_of(const Seat* seat) noexcept:
    cdef int slot, haul = food_total(seat) + seat.egg_total + seat.held_count[BONUS_PILE]
    for slot in range(SLOTS):
        haul += seat.cached[slot] + seat.tucked[slot]
    return haul


cdef void begin_power(State* state, int seat, int bird):
    """Drop whatever was under way, so that the power is all that is due."""
    cdef int card
    while state.task_count:
        pop_task(state)
    for card in range(pile_end(state, BIRD_PILE)):
        if state.places[card] == ON_OFFER:
            state.places[card] = DISCARDED
    if has_tail(state):
        memset(&state.tail.turn, 0, sizeof(TurnMemory))
    state.turn = seat
    push_task(state, DO_ACTION, seat, NO_CARD, 1)
    push_task(state, TASK_KIND["power"], seat, bird, 1)
    settle(state, NULL)
