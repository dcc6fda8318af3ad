"""Totals over each mat, recomputed only when its birds or eggs change."""

from libc.string cimport memcmp, memcpy

from stockfinch.ext._cards cimport BIRDS, HERE, WHITE, Bird
from stockfinch.ext._scoring cimport goal_count
from stockfinch.ext._state cimport DO_LAY, NO_GOAL, Seat


cdef void summarize(Summary* summary, const State* state) noexcept nogil:
    """``summary`` starts as zeros, and follows the states of one game."""
    cdef bint new_goals = memcmp(summary.goals, state.goals, sizeof(state.goals)) != 0
    cdef bint new_birds
    cdef const Seat* seat
    cdef MatSummary* mat
    cdef int index
    memcpy(summary.goals, state.goals, sizeof(state.goals))
    for index in range(state.players):
        seat = &state.seats[index]
        mat = &summary.mats[index]
        new_birds = new_goals or memcmp(mat.birds, seat.birds, sizeof(seat.birds)) != 0
        if new_birds or memcmp(mat.eggs, seat.eggs, sizeof(seat.eggs)) != 0:
            summary.version += 1
            mat.version = summary.version
            if new_birds:
                summary.birds_version = mat.birds_version = summary.version
                summarize_birds(mat, seat)
                summarize_reaches(mat, seat, state)
            summarize_eggs(mat, seat, state)


cdef void summarize_birds(MatSummary* mat, const Seat* seat) noexcept nogil:
    cdef const Bird* bird
    cdef int slot
    memcpy(mat.birds, seat.birds, sizeof(seat.birds))
    mat.bird_points = mat.own_nest_slots = mat.named_nests = 0
    for slot in range(SLOTS):
        bird = &BIRDS[seat.birds[slot]]
        mat.bird_points += bird.points
        if bird.power.effect == DO_LAY and bird.power.colour != WHITE:
            mat.named_nests |= bird.power.nests
            mat.own_nest_slots |= (bird.power.modifiers & HERE != 0) << slot


cdef void summarize_reaches(MatSummary* mat, const Seat* seat, const State* state) noexcept nogil:
    cdef Seat filled = seat[0]
    cdef int slot, round
    for slot in range(SLOTS):
        filled.eggs[slot] = BIRDS[seat.birds[slot]].egg_limit
    for round in range(ROUNDS):
        if state.goals[round] != NO_GOAL:
            mat.goal_reaches[round] = goal_count(&filled, state.goals[round])


cdef void summarize_eggs(MatSummary* mat, const Seat* seat, const State* state) noexcept nogil:
    cdef const Bird* bird
    cdef int slot, room, round
    memcpy(mat.eggs, seat.eggs, sizeof(seat.eggs))
    mat.room = 0
    mat.own_nest_room = 0 if mat.own_nest_slots else -1
    mat.named_nest_room = 0 if mat.named_nests else -1
    for slot in range(SLOTS):
        bird = &BIRDS[seat.birds[slot]]
        room = bird.egg_limit - seat.eggs[slot]
        mat.room += room
        mat.own_nest_room += room * (mat.own_nest_slots >> slot & 1)
        mat.named_nest_room += room * (bird.nests & mat.named_nests != 0)
    for round in range(ROUNDS):
        mat.goal_counts[round] = 0
        if state.goals[round] != NO_GOAL:
            mat.goal_counts[round] = goal_count(seat, state.goals[round])
