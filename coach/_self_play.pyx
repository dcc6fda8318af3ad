"""Games of the net against itself, and what one more card changes in them."""

from cpython.mem cimport PyMem_RawFree, PyMem_RawMalloc
from libc.stdint cimport uint64_t

from stockfinch.engine.internal cimport Board
from stockfinch.ext.internal cimport (
    DO_ACTION, DO_OPENING, HAND_HIDDEN, NO_CARD, PILES, Random, State, add_to_hand, apply_move,
    copy_state, is_chance, is_over, may_be_in_deck, pile_end, pile_of, pile_start, random_outcome,
    random_stream, top_task,
)
from stockfinch.search.internal cimport (
    MARGIN, Evaluator, Net, Opening, Outcome, greedy_move, greedy_opening, reset_evaluator,
    roll_out,
)


cdef class SelfPlay:
    """For one thread. Each seat plays by the net alone, from what it may know."""

    cdef Net net
    cdef Evaluator* evaluator

    def __cinit__(self, Net net not None):
        self.net = net
        self.evaluator = <Evaluator*>PyMem_RawMalloc(sizeof(Evaluator))
        if self.evaluator == NULL:
            raise MemoryError

    def __dealloc__(self):
        PyMem_RawFree(self.evaluator)

    def turn_starts(self, Board start not None, uint64_t seed, int rounds):
        """The whole state as each turn begins, in the first ``rounds`` rounds of one game."""
        cdef Random random = random_stream(seed, 0)
        cdef Board turn, board = start.copy()
        cdef State* state = &board.state
        reset_evaluator(self.evaluator, &self.net.weights)
        turns = []
        while not is_over(state) and state.round < rounds:
            if top_task(state).kind == DO_ACTION:
                turn = board.copy()
                turns.append(turn)
            with nogil:
                make_move(self.evaluator, state, &random)
        return turns

    def margins(self, Board turn not None, cards, uint64_t world, int horizon):
        """For the seat to move, with each of ``cards`` handed to it from the deck, and last with
        none. All are played on with the same luck, for ``horizon`` of its turns."""
        cdef int card, seat = top_task(&turn.state).seat
        cdef Outcome outcome
        cdef State state
        reset_evaluator(self.evaluator, &self.net.weights)
        margins = []
        for card in (*cards, NO_CARD):
            with nogil:
                copy_state(&state, &turn.state)
                if card != NO_CARD:
                    state.deck_size[pile_of(card)] -= 1
                    add_to_hand(&state, seat, pile_of(card), card, HAND_HIDDEN)
                roll_out(self.evaluator, &state, seat, world, horizon, &outcome)
            margins.append(outcome.measures[<int>MARGIN])
        return margins


def decks(Board board not None):
    """The cards in the bird deck and in the bonus deck of a whole state."""
    cdef const State* state = &board.state
    cdef int pile, card
    return [
        [
            card for card in range(pile_start(pile), pile_end(state, pile))
            if may_be_in_deck(state, card)
        ]
        for pile in range(PILES)
    ]


cdef void make_move(Evaluator* evaluator, State* state, Random* random) noexcept nogil:
    cdef Opening opening
    cdef int index
    if is_chance(state):
        apply_move(state, random_outcome(state, random))
    elif top_task(state).kind == DO_OPENING:
        opening = greedy_opening(evaluator, state)
        for index in range(opening.length):
            apply_move(state, opening.moves[index])
    else:
        apply_move(state, greedy_move(evaluator, state))
