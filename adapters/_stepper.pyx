"""Many games in one block of memory, stepped together. ``Batch`` checks what it is given."""

cimport cython
from cpython.mem cimport PyMem_RawCalloc, PyMem_RawFree
from libc.stdint cimport int16_t, int32_t, int64_t, uint8_t, uint64_t
from libc.string cimport memset

from stockfinch.adapters._encoder cimport Encoder, encode
from stockfinch.adapters._layout cimport observation_size
from stockfinch.adapters._net_player cimport NetPlayer
from stockfinch.adapters._numbering cimport Numbering
from stockfinch.engine.internal cimport Board
from stockfinch.ext.internal cimport (
    MAX_SEATS, Luck, Move, MoveList, Random, State, apply_move, copy_state, count_bits,
    determinize, is_over, legal_moves, next_random, random_stream, resolve_chance, sensible_moves,
    settle, top_task, winning_seats,
)

import numpy as np


# Streams of a deal's seed that the referee's own never reach.
cdef enum:
    UNKNOWN_CARDS_STREAM = -1
    WHIMS_STREAM = -2


cdef struct Table:
    State state
    Luck luck
    Random seeds  # a table's own, so that its deals do not depend on the other tables
    Move move  # that of the action that it was given
    int learner  # with an opponent: the one seat that it leaves to the caller
    Random whims  # for the opponent's mistakes


@cython.final
cdef class Stepper:
    cdef Table* tables
    cdef State start
    cdef int count
    cdef bint sensible
    cdef bint rewards_margin
    cdef NetPlayer opponent
    cdef Encoder encoder
    cdef Numbering numbering
    # The moves behind ``legal``, but by choice and then by table, so that few pages are touched.
    cdef Move[:, ::1] moves
    cdef readonly uint8_t[:, ::1] observations
    cdef readonly uint8_t[:, ::1] masks
    cdef readonly int16_t[:, ::1] legal
    cdef readonly int32_t[::1] legal_counts
    cdef readonly int32_t[::1] seats
    cdef readonly uint8_t[::1] done
    cdef readonly float[:, ::1] rewards
    cdef readonly int32_t[:, ::1] scores

    def __cinit__(
        self, Board start not None, int count, uint64_t seed, bint sensible,
        Encoder encoder not None, Numbering numbering not None, int actions, int legal_width,
        bint rewards_margin, NetPlayer opponent, learners,
    ):
        cdef int index, players = start.state.players
        self.tables = <Table*>PyMem_RawCalloc(count, sizeof(Table))
        if self.tables == NULL:
            raise MemoryError
        copy_state(&self.start, &start.state)
        self.count, self.sensible = count, sensible
        self.rewards_margin, self.opponent = rewards_margin, opponent
        self.encoder, self.numbering = encoder, numbering
        self.moves = np.empty((legal_width, count), np.uint64)
        self.observations = np.zeros((count, observation_size(&encoder.layout, players)), np.uint8)
        self.masks = np.zeros((count, actions), np.uint8)
        self.legal = np.full((count, legal_width), -1, np.int16)
        self.legal_counts = np.zeros(count, np.int32)
        self.seats = np.zeros(count, np.int32)
        self.done = np.zeros(count, np.uint8)
        self.rewards = np.zeros((count, players), np.float32)
        self.scores = np.zeros((count, players), np.int32)
        for index in range(count):
            self.tables[index].seeds = random_stream(seed, index)
            self.tables[index].learner = learners[index % len(learners)]
            self.deal(&self.tables[index])
            self.play_on(index)
            self.ask(index)

    def __dealloc__(self):
        PyMem_RawFree(self.tables)

    def step(self, const int64_t[::1] actions):
        """Return -1, or the first table whose action is not allowed; then nothing has changed."""
        cdef int index, refused
        with nogil:
            refused = self.choose(actions)
            if refused < 0:
                for index in range(self.count):
                    self.advance(index)
                    self.ask(index)
        return refused

    def reset(self, const int64_t[::1] rows, Board start):
        """Start these tables afresh: from a board, or else with their next deals."""
        cdef Py_ssize_t place
        with nogil:
            for place in range(rows.shape[0]):
                if start is None:
                    self.deal(&self.tables[rows[place]])
                else:
                    set_up(&self.tables[rows[place]], start)
                self.play_on(rows[place])
                self.ask(rows[place])

    def evaluate(self, NetPlayer judge not None, float[:, ::1] values):
        cdef int index
        with nogil:
            for index in range(self.count):
                judge.join()
                judge.evaluate(&self.tables[index].state, &values[index, 0])

    def board(self, int index):
        cdef Board board = Board.__new__(Board)
        copy_state(&board.state, &self.tables[index].state)
        board.luck, board.seeded = self.tables[index].luck, True
        return board

    cdef int choose(self, const int64_t[::1] actions) noexcept nogil:
        cdef int index, choice
        for index in range(self.count):
            for choice in range(self.legal_counts[index]):
                if self.legal[index, choice] == actions[index]:
                    self.tables[index].move = self.moves[choice, index]
                    break
            else:
                return index
        return -1

    cdef void deal(self, Table* table) noexcept nogil:
        copy_state(&table.state, &self.start)
        draw_luck(table)

    cdef void advance(self, int index) noexcept nogil:
        apply_move(&self.tables[index].state, self.tables[index].move)
        self.play_on(index)

    cdef void play_on(self, int index) noexcept nogil:
        """Up to the caller's next decision, which is in a new deal if the game ends first."""
        cdef Table* table = &self.tables[index]
        cdef int seat
        if self.done[index]:
            for seat in range(self.start.players):
                self.rewards[index, seat] = self.scores[index, seat] = 0
        self.play_others(table)
        self.done[index] = is_over(&table.state)
        if self.done[index]:
            self.finish(index)
            self.deal(table)
            self.play_others(table)

    cdef void play_others(self, Table* table) noexcept nogil:
        """Chance, and the opponent's seats."""
        cdef bint has_joined = False
        resolve_chance(&table.state, &table.luck)
        if self.opponent is None:
            return
        while not is_over(&table.state) and top_task(&table.state).seat != table.learner:
            if not has_joined:
                self.opponent.join()
                has_joined = True
            self.opponent.play(&table.state, &table.whims)
            resolve_chance(&table.state, &table.luck)

    cdef void finish(self, int index) noexcept nogil:
        cdef int[<int>MAX_SEATS] totals
        cdef int seat, players = self.start.players
        cdef unsigned winners = winning_seats(&self.tables[index].state, totals)
        for seat in range(players):
            self.scores[index, seat] = totals[seat]
            self.rewards[index, seat] = (
                margin(totals, players, seat)
                if self.rewards_margin
                else reward(winners >> seat & 1, count_bits(winners), players)
            )

    cdef int ask(self, int index) except -1 nogil:
        """Publish a table's next decision."""
        cdef Table* table = &self.tables[index]
        cdef uint8_t* mask = &self.masks[index, 0]
        cdef int16_t* legal = &self.legal[index, 0]
        cdef int choice, seat = top_task(&table.state).seat
        cdef MoveList moves
        for choice in range(self.legal_counts[index]):
            mask[legal[choice]] = False
            legal[choice] = -1
        if self.sensible:
            sensible_moves(&table.state, &moves)
        else:
            legal_moves(&table.state, &moves)
        for choice in range(moves.count):
            self.moves[choice, index] = moves.moves[choice]
            legal[choice] = self.numbering.action_of(&table.state, moves.moves[choice])
            mask[legal[choice]] = True
        self.legal_counts[index] = moves.count
        self.seats[index] = seat + 1
        encode(&self.encoder.layout, &table.state, seat, &self.observations[index, 0])
        return 0


cdef void draw_luck(Table* table) noexcept nogil:
    memset(&table.luck, 0, sizeof(Luck))
    table.luck.seed = next_random(&table.seeds) >> 11  # 53 bits, as a position's seed has
    table.whims = random_stream(table.luck.seed, <uint64_t>WHIMS_STREAM)


cdef void set_up(Table* table, Board start) noexcept nogil:
    """A board with no luck of its own gets the table's, which also names its unknown cards."""
    cdef Random random
    copy_state(&table.state, &start.state)
    draw_luck(table)
    if start.seeded:
        table.luck = start.luck
    else:
        random = random_stream(table.luck.seed, <uint64_t>UNKNOWN_CARDS_STREAM)
        determinize(&table.state, &random)
        settle(&table.state, NULL)


cdef int margin(const int* totals, int players, int seat) noexcept nogil:
    cdef int rival, best = totals[seat == 0]
    for rival in range(players):
        if rival != seat:
            best = max(best, totals[rival])
    return totals[seat] - best


cpdef double reward(bint has_won, int winners, int players) noexcept nogil:
    """1 for a win. The losers share -1, and a shared win lies between, so the sum is 0."""
    return (has_won * <double>players / winners - 1) / (players - 1)
