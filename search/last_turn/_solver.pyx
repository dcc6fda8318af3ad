"""Expectimax over the rest of a game in which no further turn begins.

It works on the seat's view, so each choice is made from what the seat knows by then. The seat plays
for the best chance of winning, and then for margin. A rival who has a say answers as the net does.
"""

from cpython.mem cimport PyMem_RawCalloc, PyMem_RawFree, PyMem_RawMalloc
from libc.stdint cimport int64_t, uint16_t, uint64_t
from libc.string cimport memset

from stockfinch.engine.internal cimport Board
from stockfinch.ext.internal cimport (
    CARDS, COVER, DISCARD, DO_ACTION, GIVE_CARD, PLAY, REPLACE, ROUNDS, TUCK_HAND, UNSEEN, Move,
    MoveList, Random, State, apply_move, copy_state, is_chance, is_round_end, move_card, move_kind,
    random_fraction, random_outcome, random_stream, sensible_moves, top_task, turns_are_over,
)
from stockfinch.search.last_turn._chance cimport Odds, list_odds, thin_out
from stockfinch.search.last_turn._key cimport ending_key
from stockfinch.search.last_turn._showdown cimport (
    MOST_WORLDS, Showdown, prepare_showdown, read_showdown,
)
from stockfinch.search.net._evaluator cimport Evaluator, reset_evaluator
from stockfinch.search.net._net cimport Net
from stockfinch.search.tree._policy cimport distinct_moves, move_value
from stockfinch.search.tree._rollout cimport MARGIN, MEASURES, WIN, Outcome

cdef double WIN_A_POINT = 1e-5  # so little that margin only breaks ties
ENTRY_BYTES, MAX_WORLDS, MARGIN_WEIGHT = sizeof(Entry), MOST_WORLDS, WIN_A_POINT


# Work is counted in steps, each about as long as making a move.
cdef enum:
    STEPS_A_FORECAST = 10
    DEALS_A_STEP = 16
    STEPS_BETWEEN_POLLS = 2048
    MAX_DEPTH = 200


cdef struct Value:
    Outcome outcome
    uint16_t width  # to which some chance below was sampled; 0 if none was
    uint16_t merges_eggs  # whether some choice below left out eggs that would do much the same


cdef struct Entry:
    uint64_t key
    Value value


cdef struct Frame:
    State state
    MoveList moves
    Odds odds


class OutOfStepsError(Exception):
    """The steps are spent, or the search must stop. What has been solved is kept."""


class UnsolvableError(Exception):
    """The result hangs on more of a rival's hidden cards than their final points."""


def ends_the_game(Board view not None):
    """Whether no turn follows this one, and no rival is in the middle of its own."""
    cdef const State* state = &view.state
    cdef int seat, cubes = 0
    for seat in range(state.players):
        cubes += state.seats[seat].cubes
    if state.round < ROUNDS - 1 or cubes > (top_task(state).kind == DO_ACTION):
        return False
    return top_task(state).seat == state.turn or is_round_end(state)


cdef class Solver:
    cdef public int width  # the most outcomes of one chance that are followed
    cdef public bint merges_eggs
    cdef public int64_t last_step
    cdef readonly int64_t steps
    cdef int64_t next_poll
    cdef object must_stop
    cdef Net net
    cdef Board view
    cdef int seat
    cdef uint64_t seed, capacity
    cdef Entry* table
    cdef Frame* frames
    cdef Evaluator* evaluator
    cdef Showdown showdown

    def __cinit__(
        self, Net net not None, Board view not None, uint64_t seed, int worlds, int capacity,
        must_stop,
    ):
        self.net, self.view, self.seat, self.seed = net, view, top_task(&view.state).seat, seed
        self.capacity, self.must_stop = capacity, must_stop
        self.table = <Entry*>PyMem_RawCalloc(capacity, sizeof(Entry))
        self.frames = <Frame*>PyMem_RawMalloc((MAX_DEPTH + 1) * sizeof(Frame))
        self.evaluator = <Evaluator*>PyMem_RawMalloc(sizeof(Evaluator))
        if self.table == NULL or self.frames == NULL or self.evaluator == NULL:
            raise MemoryError
        with nogil:
            reset_evaluator(self.evaluator, &net.weights)
            prepare_showdown(&self.showdown, &view.state, self.seat, seed, min(worlds, MOST_WORLDS))

    def __dealloc__(self):
        PyMem_RawFree(self.table)
        PyMem_RawFree(self.frames)
        PyMem_RawFree(self.evaluator)

    def solve(self, moves):
        """The measures after these moves, whether chance was sampled, and if eggs were merged."""
        cdef Value value
        self.start_after(moves)
        with nogil:
            self.evaluate(0, &value)
        return value.outcome.measures, value.width != 0, value.merges_eggs != 0

    def play_on(self, moves, luck=None):
        """The seat's best moves after these: up to any news, or with a seed for chance, all."""
        cdef State* state = self.start_after(moves)
        cdef Random random = random_stream(luck or 0, 0)
        cdef Value value
        cdef Move move
        made = []
        while not turns_are_over(state):
            if not is_chance(state) and top_task(state).seat == self.seat:
                with nogil:
                    self.choose(0, &value, &move)
                made.append(move)
            elif luck is None:
                break
            else:
                move = random_outcome(state, &random) if is_chance(state) else self.answer(0)
            apply_move(state, move)
        return tuple(made)

    cdef State* start_after(self, moves) except NULL:
        cdef State* state = &self.frames[0].state
        copy_state(state, &self.view.state)
        for move in moves:
            apply_move(state, move)
        return state

    cdef int evaluate(self, int depth, Value* value) except -1 nogil:
        cdef const State* state = &self.frames[depth].state
        cdef Move move
        self.spend(1)
        if turns_are_over(state):
            value.width = value.merges_eggs = 0
            if read_showdown(&self.showdown, state, &value.outcome):
                self.spend(self.showdown.deal_count // DEALS_A_STEP)
            return 0
        cdef uint64_t key = ending_key(state, self.seat)
        cdef Entry* entry = &self.table[key % self.capacity]
        if entry.key == key and self.is_good_enough(&entry.value):
            value[0] = entry.value
            return 0
        if is_chance(state):
            self.average(depth, value)
        elif top_task(state).seat == self.seat:
            self.choose(depth, value, &move)
        else:
            self.evaluate_after(depth, self.answer(depth), value)
        entry.key, entry.value = key, value[0]
        return 0

    cdef int evaluate_after(self, int depth, Move move, Value* value) except -1 nogil:
        if depth == MAX_DEPTH:
            raise UnsolvableError
        copy_state(&self.frames[depth + 1].state, &self.frames[depth].state)
        apply_move(&self.frames[depth + 1].state, move)
        return self.evaluate(depth + 1, value)

    cdef int choose(self, int depth, Value* value, Move* best) except -1 nogil:
        cdef Frame* frame = &self.frames[depth]
        cdef double utility, best_utility = -1e30
        cdef Value child
        cdef Move move
        value.width = value.merges_eggs = 0
        sensible_moves(&frame.state, &frame.moves)
        cdef int sensible = frame.moves.count
        if self.merges_eggs and sensible > 1:
            distinct_moves(&frame.state, &frame.moves)
            value.merges_eggs = frame.moves.count < sensible
        for move in frame.moves.moves[:frame.moves.count]:
            self.evaluate_after(depth, move, &child)
            inherit_shortcuts(value, &child)
            utility = child.outcome.measures[<int>WIN]
            utility += WIN_A_POINT * child.outcome.measures[<int>MARGIN]
            if utility > best_utility:
                best[0], best_utility, value.outcome = move, utility, child.outcome
        return 0

    cdef int average(self, int depth, Value* value) except -1 nogil:
        cdef const State* state = &self.frames[depth].state
        cdef Odds* odds = &self.frames[depth].odds
        cdef double[<int>MEASURES] sums
        cdef Value child
        cdef int index, measure, tried = list_odds(odds, state, &self.showdown)
        # Choices that meet the same chance are given the same sample of it.
        cdef Random random = random_stream(
            self.seed, top_task(state).step << 8 | top_task(state).count
        )
        if tried < 0 or odds.count == 0:
            raise UnsolvableError
        self.spend(tried)
        value.width = value.merges_eggs = 0
        if odds.count > self.width:
            thin_out(odds, self.width, random_fraction(&random))
            value.width = self.width
        memset(sums, 0, sizeof(sums))
        for index in range(odds.count):
            self.evaluate_after(depth, odds.moves[index], &child)
            inherit_shortcuts(value, &child)
            for measure in range(MEASURES):
                sums[measure] += odds.chances[index] * child.outcome.measures[measure]
        for measure in range(MEASURES):
            value.outcome.measures[measure] = sums[measure]
        return 0

    cdef Move answer(self, int depth) except? 0 nogil:
        """A rival's move. One unseen card stands for all that it could tuck or give up."""
        cdef const State* state = &self.frames[depth].state
        cdef MoveList* moves = &self.frames[depth].moves
        cdef float value, best_value = -1e30
        cdef int kind, card, stand_in = -1
        cdef Move move, best = 0
        distinct_moves(state, moves)
        for move in moves.moves[:moves.count]:
            kind, card = move_kind(move), move_card(move)
            if card < CARDS and state.places[card] == UNSEEN:
                if kind in (PLAY, COVER, REPLACE):
                    raise UnsolvableError
                if kind in (TUCK_HAND, DISCARD, GIVE_CARD):
                    if stand_in not in (-1, card):
                        continue
                    stand_in = card
            if moves.count == 1:
                return move
            self.spend(STEPS_A_FORECAST)
            value = move_value(self.evaluator, state, move)
            if value > best_value:
                best, best_value = move, value
        return best

    cdef inline bint is_good_enough(self, const Value* value) noexcept nogil:
        if value.merges_eggs and not self.merges_eggs:
            return False
        return value.width == 0 or value.width >= self.width

    cdef inline int spend(self, int steps) except -1 nogil:
        self.steps += steps
        if self.steps > self.last_step:
            raise OutOfStepsError
        if self.steps >= self.next_poll:
            self.next_poll = self.steps + STEPS_BETWEEN_POLLS
            with gil:
                if self.must_stop():
                    raise OutOfStepsError
        return 0


cdef inline void inherit_shortcuts(Value* value, const Value* child) noexcept nogil:
    value.merges_eggs |= child.merges_eggs
    if child.width and not 0 < value.width < child.width:
        value.width = child.width
