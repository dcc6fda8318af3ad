"""The one observation encoder.

It leaves out hidden cards as it goes, because making a view first would double the cost of a step.
Tests hold it to the engine's views: a game, a seat's view and its worlds all encode alike.
"""

from libc.string cimport memcpy, memset

from stockfinch.engine._board cimport Board
from stockfinch.ext cimport _state
from stockfinch.ext._bits cimport pop_bit, tally_of
from stockfinch.ext._state cimport Seat, Task, place_with

import numpy as np

CARD_COUNT = CARDS


def observe_board(Board board not None, int viewer):
    observation = np.empty(observation_size(board.state.players), np.uint8)
    cdef uint8_t[::1] entries = observation
    encode(&board.state, viewer, &entries[0])
    return observation


def layout(int players):
    """The structs of an observation, as a NumPy record type."""
    mat = (HABITATS, ROW_SLOTS)
    table = {
        "round": ROUNDS, "blue_goals": (), "goals": (ROUNDS, GOALS), "feeder": FACES,
        "deck_sizes": PILES, "task": TASK_KINDS, "task_count": (), "task_card": CARDS,
        "later_tasks": TASK_KINDS, "row_to_go": HABITATS, "discards_owed": (), "tray": CARDS,
        "offered": CARDS, "gone": CARDS,
    }
    seat = {
        "to_move": (), "has_turn": (), "opened_round": (), "cubes": (), "food": FOODS,
        "goal_points": ROUNDS, "held_counts": PILES, "held": CARDS, "maybe_held": CARDS,
        "mat": (HABITATS, CARDS), "eggs": mat, "cached": mat, "tucked": mat, "spent": mat,
    }
    return np.dtype([*_byte_fields(table), ("seats", _byte_fields(seat), players)])


def _byte_fields(shapes):
    return [(name, np.uint8, shape) for name, shape in shapes.items()]


cdef void encode(const State* state, int viewer, uint8_t* observation) noexcept nogil:
    cdef SeatView* seats = <SeatView*>(observation + sizeof(TableView))
    cdef int step, seat = viewer
    memset(observation, 0, observation_size(state.players))
    encode_table(state, <TableView*>observation)
    encode_tasks(state, <TableView*>observation)
    encode_loose_cards(state, viewer, <TableView*>observation)
    for step in range(state.players):
        encode_seat(state, seat, &seats[step])
        if seat == viewer:
            encode_own_hand(state, seat, &seats[step])
        else:
            encode_rival_hand(state, seat, &seats[step])
        seat = _state.next_seat(state, seat)


cdef inline void encode_table(const State* state, TableView* table) noexcept nogil:
    cdef int index
    table.round[state.round] = 1
    table.blue_goals = state.blue_goals
    for index in range(ROUNDS):
        if state.goals[index] != _state.NO_GOAL:
            table.goals[index][state.goals[index]] = 1
    for index in range(FACES):
        table.feeder[index] = tally_of(state.feeder, index)
    for index in range(PILES):
        table.deck_sizes[index] = state.deck_size[index]
    for index in range(state.tray_size):
        table.tray[state.tray[index]] = 1


cdef inline void encode_loose_cards(const State* state, int viewer, TableView* out) noexcept nogil:
    cdef uint8_t place, drawn = place_with(_state.HAND_DRAWN, viewer)
    cdef uint8_t first_gone = place_with(_state.HAND_GIVEN_UP, viewer)
    cdef uint8_t last_gone = place_with(_state.TUCKED_HIDDEN, viewer)
    cdef int card
    # Each loop over the cards fills one field and has no branch, so that compilers vectorise it.
    for card in range(CARDS):
        place = state.places[card]
        out.offered[card] = (place == _state.ON_OFFER) | (place == drawn)
    for card in range(CARDS):
        place = state.places[card]
        out.gone[card] = (
            is_between(place, _state.EXCLUDED, _state.DISCARDED)
            | is_between(place, first_gone, last_gone)
            | (place & 15 == _state.TUCKED_SEEN)
        )


cdef inline void encode_tasks(const State* state, TableView* table) noexcept nogil:
    cdef const Task* task
    cdef int index
    table.discards_owed = state.discards_owed
    for index in range(state.task_count):
        task = &state.tasks[index]
        if task.kind == _state.DO_ROW:
            table.row_to_go[task.subject] = task.count + 1
        if index < state.task_count - 1:
            table.later_tasks[task.kind] += 1
            continue
        table.task[task.kind] = 1
        table.task_count = task.count
        if task.bird != _state.NO_CARD:
            table.task_card[task.bird] = 1


cdef inline void encode_seat(const State* state, int number, SeatView* out) noexcept nogil:
    cdef const Seat* seat = &state.seats[number]
    cdef unsigned slot, filled = 0, spent = seat.spent_slots
    cdef int index
    out.to_move = _state.is_decision(state) and _state.top_task(state).seat == number
    out.has_turn = state.turn == number
    out.opened_round = state.first_player == number
    out.cubes = seat.cubes
    for index in range(FOODS):
        out.food[index] = min(seat.food[index], 255)
    for index in range(ROUNDS):
        out.goal_points[index] = seat.goal_points[index]
    for index in range(PILES):
        out.held_counts[index] = seat.held_count[index]
    memcpy(out.eggs, seat.eggs, sizeof(out.eggs))
    memcpy(out.cached, seat.cached, sizeof(out.cached))
    memcpy(out.tucked, seat.tucked, sizeof(out.tucked))
    while spent:
        slot = pop_bit(&spent)
        out.spent[slot // ROW_SLOTS][slot % ROW_SLOTS] = 1
    # One loop for the whole mat: each loop's end is a branch that cannot be predicted.
    for index in range(HABITATS):
        filled |= ((1 << seat.row_length[index]) - 1) << index * ROW_SLOTS
    while filled:
        slot = pop_bit(&filled)
        out.mat[slot // ROW_SLOTS][seat.birds[slot]] = slot % ROW_SLOTS + 1


cdef inline void encode_own_hand(const State* state, int seat, SeatView* out) noexcept nogil:
    cdef uint8_t first = place_with(_state.HAND_SEEN, seat)
    cdef uint8_t last = place_with(_state.HAND_DRAWN, seat)
    cdef int card, food
    for card in range(CARDS):
        out.held[card] = is_between(state.places[card], first, last)
    for food in range(FOODS):
        out.food[food] -= state.seats[seat].opening >> food & 1


cdef inline void encode_rival_hand(const State* state, int seat, SeatView* out) noexcept nogil:
    cdef uint8_t place, seen = place_with(_state.HAND_SEEN, seat)
    cdef uint8_t in_hand = place_with(_state.HAND_DOUBTED, seat)
    cdef uint8_t tucked = place_with(_state.TUCKED_DOUBTED, seat)
    cdef uint8_t either = place_with(_state.HAND_OR_TUCKED, seat)
    cdef int card
    for card in range(CARDS):
        out.held[card] = state.places[card] == seen
    for card in range(CARDS):
        place = state.places[card]
        out.maybe_held[card] = (place == in_hand) | (place == tucked) | (place == either)


cdef inline uint8_t is_between(uint8_t place, uint8_t first, uint8_t last) noexcept nogil:
    return <uint8_t>(place - first) <= <uint8_t>(last - first)
