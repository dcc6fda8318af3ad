"""Many games in one block of memory, stepped together. ``Batch`` checks what it is given."""

from cpython.mem cimport PyMem_RawCalloc, PyMem_RawFree
from libc.stdint cimport int16_t, int32_t, int64_t, uint8_t, uint64_t
from libc.string cimport memset

from stockfinch.adapters._actions cimport action_of
from stockfinch.adapters._encoder cimport encode, observation_size
from stockfinch.engine._board cimport Board
from stockfinch.ext._apply cimport apply_move
from stockfinch.ext._bits cimport count_bits
from stockfinch.ext._chance cimport Luck
from stockfinch.ext._legal cimport legal_moves, sensible_moves
from stockfinch.ext._move cimport MAX_MOVES, MoveList
from stockfinch.ext._playout cimport resolve_chance
from stockfinch.ext._random cimport Random, next_random, random_stream
from stockfinch.ext._scoring cimport winning_seats
from stockfinch.ext._state cimport MAX_SEATS, State, copy_state, is_over, top_task

import numpy as np

from stockfinch.adapters._actions import ACTIONS


cdef struct Table:
    State state
    Luck luck
    Random seeds  # a table's own, so that its deals do not depend on the other tables
    int choice  # the index in moves of the action that it was given
    MoveList moves


cdef class Stepper:
    cdef Table* tables
    cdef State start
    cdef int count
    cdef bint sensible
    cdef readonly uint8_t[:, ::1] observations
    cdef readonly uint8_t[:, ::1] masks
    cdef readonly int16_t[:, ::1] legal
    cdef readonly int32_t[::1] legal_counts
    cdef readonly int32_t[::1] seats
    cdef readonly uint8_t[::1] done
    cdef readonly float[:, ::1] rewards
    cdef readonly int32_t[:, ::1] scores

    def __cinit__(self, Board start not None, int count, uint64_t seed, bint sensible):
        cdef int index, players = start.state.players
        self.tables = <Table*>PyMem_RawCalloc(count, sizeof(Table))
        if self.tables == NULL:
            raise MemoryError
        copy_state(&self.start, &start.state)
        self.count, self.sensible = count, sensible
        self.observations = np.zeros((count, observation_size(players)), np.uint8)
        self.masks = np.zeros((count, len(ACTIONS)), np.uint8)
        self.legal = np.full((count, MAX_MOVES), -1, np.int16)
        self.legal_counts = np.zeros(count, np.int32)
        self.seats = np.zeros(count, np.int32)
        self.done = np.zeros(count, np.uint8)
        self.rewards = np.zeros((count, players), np.float32)
        self.scores = np.zeros((count, players), np.int32)
        for index in range(count):
            self.tables[index].seeds = random_stream(seed, index)
            self.deal(&self.tables[index])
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
                    self.tables[index].choice = choice
                    break
            else:
                return index
        return -1

    cdef void deal(self, Table* table) noexcept nogil:
        copy_state(&table.state, &self.start)
        memset(&table.luck, 0, sizeof(Luck))
        table.luck.seed = next_random(&table.seeds) >> 11  # 53 bits, as a position's seed has
        resolve_chance(&table.state, &table.luck)

    cdef void advance(self, int index) noexcept nogil:
        cdef Table* table = &self.tables[index]
        cdef int[<int>MAX_SEATS] totals
        cdef int seat, players = self.start.players
        cdef unsigned winners
        apply_move(&table.state, table.moves.moves[table.choice])
        resolve_chance(&table.state, &table.luck)
        self.done[index] = is_over(&table.state)
        if not self.done[index]:
            for seat in range(players):
                self.rewards[index, seat] = self.scores[index, seat] = 0
            return
        winners = winning_seats(&table.state, totals)
        for seat in range(players):
            self.scores[index, seat] = totals[seat]
            self.rewards[index, seat] = reward(winners >> seat & 1, count_bits(winners), players)
        self.deal(table)

    cdef void ask(self, int index) noexcept nogil:
        """Publish a table's next decision."""
        cdef Table* table = &self.tables[index]
        cdef uint8_t* mask = &self.masks[index, 0]
        cdef int16_t* legal = &self.legal[index, 0]
        cdef int choice, seat = top_task(&table.state).seat
        for choice in range(table.moves.count):
            mask[legal[choice]] = False
            legal[choice] = -1
        if self.sensible:
            sensible_moves(&table.state, &table.moves)
        else:
            legal_moves(&table.state, &table.moves)
        for choice in range(table.moves.count):
            legal[choice] = action_of(table.moves.moves[choice])
            mask[legal[choice]] = True
        self.legal_counts[index] = table.moves.count
        self.seats[index] = seat + 1
        encode(&table.state, seat, &self.observations[index, 0])


cpdef double reward(bint has_won, int winners, int players) noexcept nogil:
    """1 for a win. The losers share -1, and a shared win lies between, so the sum is 0."""
    return (has_won * <double>players / winners - 1) / (players - 1)
