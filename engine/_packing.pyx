"""Between a board and its layout."""

from stockfinch.engine._board cimport Board
from stockfinch.ext cimport _state
from stockfinch.ext._bits cimport has_card, one_of, remove_card, tally_of
from stockfinch.ext._flow cimport settle
from stockfinch.ext._mat cimport add_eggs, place_bird, slot_of
from stockfinch.ext._places cimport add_to_hand
from stockfinch.ext._state cimport Seat, State, Task

from stockfinch.engine._layout import (
    DOUBTED,
    IN_HAND,
    TASK_NAMES,
    Layout,
    Perch,
    Place,
    SeatLayout,
    TaskLayout,
)
from stockfinch.engine._tables import CARD_IDS, CARD_NAMES
from stockfinch.engine._terms import FACES, FOODS, GOALS

_PLACES = tuple(Place)


def unpack(Board board not None):
    cdef const State* state = &board.state
    cdef int card, index
    layout = Layout(
        round=state.round,
        first_player=state.first_player,
        turn=state.turn,
        blue_goals=bool(state.blue_goals),
        goals=[GOALS[goal] for goal in state.goals[:_state.ROUNDS] if goal != _state.NO_GOAL],
        feeder=[
            FACES[index]
            for index in range(_state.FACES)
            for _ in range(tally_of(state.feeder, index))
        ],
        tray=[CARD_NAMES[state.tray[index]] for index in range(state.tray_size)],
        seats=[_unpack_seat(&state.seats[index]) for index in range(state.players)],
        deck_sizes=(state.deck_size[0], state.deck_size[1]),
        unknown_discards=(state.unknown_discards[0], state.unknown_discards[1]),
        tasks=[_unpack_task(&state.tasks[index]) for index in reversed(range(state.task_count))],
        discards_owed=state.discards_owed,
        took_rodent=bool(state.took_rodent),
    )
    for index, seat in enumerate(layout.seats):
        seat.unknown_given_up = state.unknown_given_up[index][0], state.unknown_given_up[index][1]
    places, missed_shuffle = layout.places, layout.missed_shuffle
    for card, name in CARD_NAMES.items():
        if card == _state.UNKNOWN_CARD:
            continue
        if state.places[card] != _state.UNSEEN:
            places[name] = _PLACES[_state.place_of(state, card)], _state.owner_of(state, card)
        if not has_card(&state.shuffled, card):
            missed_shuffle.add(name)
    return layout


def pack(layout):
    """Build a board from a layout that has been checked, and run it on to its first move."""
    cdef Board board = Board(len(layout.seats), layout.first_player, layout.blue_goals)
    cdef State* state = &board.state
    cdef int card
    state.round = layout.round
    state.turn = layout.turn
    state.deck_size[0], state.deck_size[1] = layout.deck_sizes
    state.unknown_discards[0], state.unknown_discards[1] = layout.unknown_discards
    state.discards_owed = layout.discards_owed
    state.took_rodent = layout.took_rodent
    state.tray_size = len(layout.tray)
    for index, goal in enumerate(layout.goals):
        state.goals[index] = GOALS.index(goal)
    for index, name in enumerate(layout.tray):
        state.tray[index] = CARD_IDS[name]
    for face in layout.feeder:
        state.feeder += one_of(FACES.index(face))
    for index, seat in enumerate(layout.seats):
        _pack_seat(&state.seats[index], seat)
        state.unknown_given_up[index][0], state.unknown_given_up[index][1] = seat.unknown_given_up
    for name, (place, owner) in layout.places.items():
        card = CARD_IDS[name]
        state.places[card] = _state.place_with(place, owner)
        state.seats[owner].doubted_count += place in DOUBTED
        if place in IN_HAND:
            add_to_hand(state, owner, _state.pile_of(card), card, place)
    for name in layout.missed_shuffle:
        remove_card(&state.shuffled, CARD_IDS[name])
    _state.pop_task(state)
    for task in reversed(layout.tasks):
        _pack_task(state, task)
    settle(state)
    return board


cdef _unpack_task(const Task* task):
    bird = CARD_NAMES.get(task.bird)
    return TaskLayout(TASK_NAMES[task.kind], task.seat, bird, task.count, task.subject, task.mask)


cdef _pack_task(State* state, task):
    cdef int bird = _state.NO_CARD if task.bird is None else CARD_IDS[task.bird]
    cdef Task* packed = _state.push_task(
        state, TASK_NAMES.index(task.name), task.seat, bird, task.count
    )
    packed.subject = task.subject
    packed.mask = task.mask


cdef _unpack_seat(const Seat* seat):
    cdef int slot
    rows, spent = [[] for _ in range(_state.HABITATS)], []
    for slot in range(_state.SLOTS):
        if seat.birds[slot] != _state.NO_CARD:
            name = CARD_NAMES[seat.birds[slot]]
            perch = Perch(name, seat.eggs[slot], seat.cached[slot], seat.tucked[slot])
            rows[slot // _state.ROW_SLOTS].append(perch)
            if seat.spent_slots >> slot & 1:
                spent.append(name)
    return SeatLayout(
        cubes=seat.cubes,
        food=[seat.food[slot] for slot in range(_state.FOODS)],
        rows=rows,
        goal_points=[seat.goal_points[slot] for slot in range(_state.ROUNDS)],
        unknown_birds=seat.unknown_count[0],
        unknown_bonus=seat.unknown_count[1],
        spent=spent,
        foods_given_up=[food for index, food in enumerate(FOODS) if seat.opening >> index & 1],
        chose_in_secret=bool(seat.opening & _state.OPENING_SECRET),
    )


cdef _pack_seat(Seat* packed, seat):
    cdef int slot
    packed.cubes = seat.cubes
    packed.held_count[0] = packed.unknown_count[0] = seat.unknown_birds
    packed.held_count[1] = packed.unknown_count[1] = seat.unknown_bonus
    packed.opening = _state.OPENING_SECRET if seat.chose_in_secret else 0
    for index, food in enumerate(FOODS):
        packed.food[index] = seat.food[index]
        packed.opening |= (food in seat.foods_given_up) << index
    for index, points in enumerate(seat.goal_points):
        packed.goal_points[index] = points
    for habitat, row in enumerate(seat.rows):
        for perch in row:
            slot = place_bird(packed, CARD_IDS[perch.bird], habitat)
            add_eggs(packed, slot, perch.eggs)
            packed.cached[slot] = perch.cached
            packed.tucked[slot] = perch.tucked
    for name in seat.spent:
        packed.spent_slots |= 1 << slot_of(packed, CARD_IDS[name])
