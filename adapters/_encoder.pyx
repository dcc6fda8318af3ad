"""The one observation encoder.

It leaves out hidden cards as it goes, because making a view first would double the cost of a step.
Tests hold it to the engine's views: a game, a seat's view and its worlds all encode alike.
"""

from libc.stdint cimport uint16_t
from libc.string cimport memcpy, memset

from stockfinch.adapters._card_fields cimport encode_places
from stockfinch.adapters._layout cimport (
    CardRun, ExpansionSeatFields, ExpansionTableFields, SeatFields, TableFields, observation_size,
)
from stockfinch.engine.internal cimport Board
from stockfinch.ext.internal cimport (
    ACTIONS, ASIDE_HIDDEN, ASIDE_SEEN, BIRD_PILE, DO_ROW, DO_STEP, FIRST_BONUS, HABITATS,
    HAND_DRAWN_SEEN, HAND_HIDDEN, MAX_DEFERRED, NECTAR, NO_CARD, PILES, ROUNDS, ROW_SLOTS, SLOTS,
    TRAY_SLOTS, UNDRAWN, CardWalk, Seat, SeatTail, Task, count_in, is_decision, is_round_end,
    is_yellow_phase, next_card, next_seat, place_of, place_with, pop_bit, rules_of, source_of,
    tally_of, task_name, top_task, walk_held,
)

import numpy as np

from stockfinch.engine.internal import GOAL_NAMES, TASK_NAMES


cdef enum:
    DIE_FACES = 6


cdef class Encoder:
    """``cards`` are the core's numbers for the entries of a card field, in rising order."""

    def __init__(self, fields, cards, goals, tasks):
        cdef Layout* layout = &self.layout
        seat = fields["seats"].base
        layout.table, layout.seat = offsets_in(fields), offsets_in(seat)
        layout.has_expansions = "round_end" in fields.names
        if layout.has_expansions:
            layout.expansion_table, layout.expansion_seat = offsets_in(fields), offsets_in(seat)
        layout.seat_size, layout.foods = seat.itemsize, seat["food"].itemsize
        layout.goals = len(goals)
        for entry, goal in enumerate(goals):
            layout.goal_entries[<int>GOAL_NAMES.index(goal)] = entry
        for number, task in enumerate(TASK_NAMES):
            layout.task_entries[<int>number] = tasks.index(task) if task in tasks else 0
        number_cards(layout, cards)

    def observe(self, Board board not None, int viewer):
        observation = np.empty(observation_size(&self.layout, board.state.players), np.uint8)
        cdef uint8_t[::1] entries = observation
        encode(&self.layout, &board.state, viewer, &entries[0])
        return observation


cdef dict offsets_in(record):
    return {name: offset for name, (_, offset) in record.fields.items()}


cdef number_cards(Layout* layout, cards):
    cdef int entry, card, previous = NO_CARD
    layout.cards, layout.run_count = len(cards), 0
    layout.first_bonus = sum([card < FIRST_BONUS for card in cards])
    for entry, card in enumerate(cards):
        layout.card_entries[card] = entry
        if card != previous + 1:
            layout.runs[layout.run_count] = CardRun(card, entry, 0)
            layout.run_count += 1
        layout.runs[layout.run_count - 1].length += 1
        previous = card


cdef void encode(const Layout* layout, const State* state, int viewer, uint8_t* out) noexcept nogil:
    cdef uint8_t* part = out + layout.table.seats
    cdef int _, seat = viewer
    memset(out, 0, observation_size(layout, state.players))
    encode_places(layout, state, viewer, out)
    encode_table(layout, state, out)
    encode_tasks(layout, state, out)
    if layout.has_expansions:
        encode_expansion_tasks(layout, state, out)
    for _ in range(state.players):
        encode_seat(layout, state, seat, part)
        if seat == viewer:
            subtract_flags(part + layout.seat.food, state.seats[seat].foods_given_up)
        if layout.has_expansions:
            encode_expansion_seat(layout, state, seat, part)
            encode_shown_cards(layout, state, viewer, seat, out, part)
        seat, part = next_seat(state, seat), part + layout.seat_size


cdef inline void encode_table(
    const Layout* layout, const State* state, uint8_t* out
) noexcept nogil:
    cdef const TableFields* at = &layout.table
    cdef int index, card
    out[at.round + state.round] = 1
    out[at.blue_goals] = state.blue_goals
    for index in range(ROUNDS):
        if state.goals[index] != UNDRAWN:
            out[at.goals + index * layout.goals + layout.goal_entries[state.goals[index]]] = 1
    for index in range(DIE_FACES):
        out[at.feeder + index] = tally_of(state.feeder, rules_of(state).faces[index])
    write_counts(out + at.deck_sizes, state.deck_size, PILES)
    for index in range(TRAY_SLOTS):
        card = state.tray[index]
        if card != NO_CARD:
            out[at.tray + layout.card_entries[card]] = index + 1 if layout.has_expansions else 1


cdef inline void encode_tasks(
    const Layout* layout, const State* state, uint8_t* out
) noexcept nogil:
    cdef const TableFields* at = &layout.table
    cdef const Task* task
    cdef int index
    out[at.discards_owed] = state.discards_owed
    for index in range(state.task_count):
        task = &state.tasks[index]
        if task.kind == DO_ROW:
            out[at.row_to_go + task.subject] = task.count + 1
        if index < state.task_count - 1:
            out[at.later_tasks + layout.task_entries[task_name(task)]] += 1
            continue
        out[at.task + layout.task_entries[task_name(task)]] = 1
        out[at.task_count] = task.count
        if task.bird != NO_CARD:
            out[at.task_card + layout.card_entries[task.bird]] = 1


cdef inline void encode_seat(
    const Layout* layout, const State* state, int number, uint8_t* out
) noexcept nogil:
    cdef const SeatFields* at = &layout.seat
    cdef const Seat* seat = &state.seats[number]
    cdef unsigned slot, entry, birds = seat.bird_slots
    out[at.to_move] = is_decision(state) and top_task(state).seat == number
    out[at.has_turn] = state.turn == number
    out[at.opened_round] = state.first_player == number
    out[at.cubes] = seat.cubes
    write_counts(out + at.food, seat.food, NECTAR)
    if layout.foods > NECTAR:
        write_counts(out + at.food + NECTAR, &seat.food[NECTAR], 1)
    memcpy(out + at.goal_points, seat.goal_points, ROUNDS)
    write_counts(out + at.held_counts, seat.held_count, PILES)
    memcpy(out + at.eggs, seat.eggs, SLOTS)
    memcpy(out + at.cached, seat.cached, SLOTS)
    write_flags(out + at.spent, seat.spent_slots)
    # One loop for the whole mat: each loop's end is a branch that cannot be predicted.
    while birds:
        slot = pop_bit(&birds)
        entry = layout.card_entries[seat.birds[slot]]
        out[at.mat + slot // ROW_SLOTS * layout.cards + entry] = slot % ROW_SLOTS + 1
        out[at.tucked + slot] = min(seat.tucked[slot], 255)


cdef inline void encode_expansion_tasks(
    const Layout* layout, const State* state, uint8_t* out
) noexcept nogil:
    cdef const ExpansionTableFields* at = &layout.expansion_table
    cdef unsigned foods = rules_of(state).foods
    cdef const Task* task
    cdef int index
    if is_round_end(state):
        out[at.round_end + is_yellow_phase(state)] = 1
    if state.task_count:
        task = top_task(state)
        out[at.task_made] = task.done
        write_flags(out + at.task_foods, task.foods & foods)
        if source_of(task.step) != NO_CARD:
            out[at.task_power + layout.card_entries[source_of(task.step)]] = 1
    for index in range(MAX_DEFERRED):
        task = &state.tail.deferred[index]
        if task.kind == DO_STEP:
            out[at.deferred_tasks + layout.task_entries[task_name(task)]] += 1
    write_flags(out + at.gained, state.tail.turn.gained_foods & foods)
    write_flags(out + at.took, state.tail.turn.feeder_foods & foods)


cdef inline void encode_expansion_seat(
    const Layout* layout, const State* state, int number, uint8_t* out
) noexcept nogil:
    cdef const ExpansionSeatFields* at = &layout.expansion_seat
    cdef const SeatTail* tail = &state.tail.seats[number]
    cdef unsigned slot, entry, birds = state.seats[number].bird_slots
    memcpy(out + at.actions, tail.actions, ACTIONS)
    write_counts(out + at.spent_nectar, tail.spent_nectar, HABITATS)
    memcpy(out + at.drawn_counts, state.seats[number].drawn_count, PILES)
    out[at.aside_count] = cards_aside(state, number)
    write_flags(out + at.sideways, state.seats[number].sideways_slots)
    write_flags(out + at.activated, tail.chain_slots)
    if number == state.turn:
        write_flags(out + at.activated, state.tasks[0].mask if is_round_end(state) else 0)
        write_flags(out + at.laid_on, state.tail.turn.laid_slots)
    while birds:
        slot = pop_bit(&birds)
        memcpy(out + at.cached_food + slot * layout.foods, tail.cached_food[slot], layout.foods)
        if tail.copied_bonus[slot]:
            entry = layout.card_entries[FIRST_BONUS + tail.copied_bonus[slot] - 1]
            out[at.copied_bonus + entry - layout.first_bonus] += 1


cdef inline int cards_aside(const State* state, int seat) noexcept nogil:
    cdef int index, unknown = 0, tasks = 0
    cdef const Task* task
    for index in range(MAX_DEFERRED):
        task = &state.tail.deferred[index]
        if task.kind == DO_STEP and task.seat == seat:
            unknown, tasks = unknown + task.done, tasks + 1
    if not tasks:
        return 0
    unknown += count_in(state, BIRD_PILE, place_with(ASIDE_HIDDEN, seat))
    return unknown + count_in(state, BIRD_PILE, place_with(ASIDE_SEEN, seat))


cdef inline void encode_shown_cards(
    const Layout* layout, const State* state, int viewer, int seat, uint8_t* table, uint8_t* out
) noexcept nogil:
    """The cards of a hand that were just drawn face up, or that the viewer knows through a gift."""
    cdef CardWalk held = walk_held(state, seat, BIRD_PILE)
    cdef int card, entry
    while next_card(&held, &card):
        entry = layout.card_entries[card]
        if place_of(state, card) == HAND_DRAWN_SEEN:
            out[layout.seat.held + entry] = table[layout.table.offered + entry] = 1
        elif place_of(state, card) == HAND_HIDDEN and state.tail.links[card] == viewer + 1:
            out[layout.seat.held + entry] = 1


cdef inline void write_counts(uint8_t* field, const uint16_t* counts, int length) noexcept nogil:
    cdef int index
    for index in range(length):
        field[index] = min(counts[index], 255)


cdef inline void write_flags(uint8_t* field, unsigned bits) noexcept nogil:
    while bits:
        field[pop_bit(&bits)] = 1


cdef inline void subtract_flags(uint8_t* field, unsigned bits) noexcept nogil:
    while bits:
        field[pop_bit(&bits)] -= 1
