"""Between a board and its layout."""

from stockfinch.engine._board cimport Board, task_layout
from stockfinch.ext.internal cimport (
    ACTIONS, BIRD_PILE, BONUS_PILE, CARDS, DO_STEP, FIRST_BONUS, FOODS, HABITATS, MAX_DEFERRED,
    NECTAR, NO_CARD, PILES, ROUNDS, ROW_SLOTS, SLOTS, STEPS, TRAY_SLOTS, UNDRAWN, UNSEEN, CardWalk,
    Seat, SeatTail, State, Tail, Task, TurnMemory, add_eggs, add_to_hand, append_bird, chance_of,
    has_card, has_tail, next_card, one_of, owner_of, pile_of, place_of, place_with, pop_task,
    push_task, remove_card, rules_of, settle, slot_of, turn_sideways, unknown_drawn, walk_cards,
)

from stockfinch.engine import _codes as codes
from stockfinch.engine import _terms as terms
from stockfinch.engine.cards._tables import CARD_NAMES, CARD_NUMBERS, GOAL_NAMES
from stockfinch.engine.formats import _layout as layouts
from stockfinch.engine.formats._tokens import tallied_names

cdef dict PLACES = {place.value: place for place in layouts.Place}


def unpack(Board board not None):
    cdef State* state = &board.state
    cdef int card, index
    layout = layouts.Layout(
        ruleset=board.ruleset,
        round=state.round,
        first_player=state.first_player,
        turn=state.turn,
        blue_goals=bool(state.blue_goals),
        goals=[GOAL_NAMES[goal] for goal in state.goals[:ROUNDS] if goal != UNDRAWN],
        feeder=tallied_names(state.feeder, terms.ALL_FACES),
        tray=[CARD_NAMES.get(card, "") for card in state.tray[:TRAY_SLOTS]],
        seats=[unpack_seat(state, index) for index in range(state.players)],
        deck_sizes=tuple(state.deck_size),
        unknown_discards=tuple(state.unknown_discards),
        tasks=[task_layout(&state.tasks[index]) for index in reversed(range(state.task_count))],
        discards_owed=state.discards_owed,
        took_rodent=bool(state.took_rodent),
    )
    while layout.tray and not layout.tray[len(layout.tray) - 1]:
        layout.tray.pop()
    places, missed_shuffle = layout.places, layout.missed_shuffle
    cdef CardWalk cards = walk_cards(&rules_of(state).cards, 0, CARDS)
    while next_card(&cards, &card):
        if state.places[card] != UNSEEN:
            places[CARD_NAMES[card]] = PLACES[place_of(state, card)], owner_of(state, card)
        if not has_card(&state.shuffled, card):
            missed_shuffle.add(CARD_NAMES[card])
    if has_tail(state):
        unpack_tail(&state.tail, layout)
    return layout


def pack(layout, bint settles=True):
    """Build a board from a layout that has been checked, and run it on to its first move."""
    cdef int players = len(layout.seats)
    cdef Board board = Board(layout.ruleset, players, layout.first_player, layout.blue_goals)
    cdef State* state = &board.state
    cdef int card, index
    state.round, state.turn = layout.round, layout.turn
    state.deck_size, state.unknown_discards = layout.deck_sizes, layout.unknown_discards
    state.discards_owed, state.took_rodent = layout.discards_owed, layout.took_rodent
    for index, goal in enumerate(layout.goals):
        state.goals[index] = GOAL_NAMES.index(goal)
    for index, name in enumerate(layout.tray):
        if name:
            card = CARD_NUMBERS[name]
            state.tray[index if rules_of(state).keeps_tray_gaps else state.tray_size] = card
            state.tray_size += 1
    for face in layout.feeder:
        state.feeder += one_of(terms.ALL_FACES.index(face))
    for index, seat in enumerate(layout.seats):
        pack_seat(state, index, seat)
    for name, (place, owner) in layout.places.items():
        card = CARD_NUMBERS[name]
        state.places[card] = place_with(place, owner)
        state.seats[owner].doubted_count += place in layouts.DOUBTED
        if place in layouts.IN_HAND:
            add_to_hand(state, owner, pile_of(card), card, place)
    for name in layout.missed_shuffle:
        remove_card(&state.shuffled, CARD_NUMBERS[name])
    pop_task(state)
    for task in reversed(layout.tasks):
        pack_task(push_task(state, DO_STEP, 0, NO_CARD, 0), task)
    if has_tail(state):
        pack_tail(&state.tail, layout)
    if settles:
        settle(state, NULL)
    return board


cdef pack_task(Task* packed, task):
    packed.step, packed.kind = task.step, min(task.step, <int>DO_STEP)
    packed.bird = NO_CARD if task.bird is None else CARD_NUMBERS[task.bird]
    packed.chance = STEPS[packed.step].chance or chance_of(packed.kind)
    if task.chance is not None:
        packed.chance = task.chance
    packed.seat, packed.count, packed.subject = task.seat, task.count, task.subject
    packed.mask, packed.done, packed.foods = task.mask, task.done, task.foods
    packed.other, packed.laps = task.other, task.laps


cdef unpack_tail(const Tail* tail, layout):
    cdef const TurnMemory* turn = &tail.turn
    cdef int index
    for index in range(FIRST_BONUS):
        if tail.links[index]:
            layout.links[CARD_NAMES[index]] = tail.links[index] - 1
    for index in range(MAX_DEFERRED):
        if tail.deferred[index].kind == DO_STEP:
            layout.deferred[index] = task_layout(&tail.deferred[index])
    woken = {name: turn.woken[index] for name, index in codes.TRIGGER.items() if turn.woken[index]}
    layout.memory = layouts.TurnMemory(
        turn.laid_slots, turn.spendable_slots, turn.gained_foods, turn.feeder_foods,
        bool(turn.took_food_action), woken,
    )


cdef pack_tail(Tail* tail, layout):
    cdef TurnMemory* turn = &tail.turn
    cdef int index
    for name, link in layout.links.items():
        tail.links[<int>CARD_NUMBERS[name]] = link + 1
    for index, task in layout.deferred.items():
        pack_task(&tail.deferred[index], task)
    memory = layout.memory
    turn.laid_slots, turn.spendable_slots = memory.laid_slots, memory.spendable_slots
    turn.gained_foods, turn.feeder_foods = memory.gained_foods, memory.feeder_foods
    turn.took_food_action = memory.took_food_action
    for name, seats in memory.woken.items():
        turn.woken[<int>codes.TRIGGER[name]] = seats


cdef unpack_seat(State* state, int number):
    cdef Seat* seat = &state.seats[number]
    cdef SeatTail* tail = &state.tail.seats[number]
    cdef int index
    layout = layouts.SeatLayout(
        cubes=seat.cubes,
        food=seat.food,
        rows=[[] for _ in range(HABITATS)],
        goal_points=[seat.goal_points[index] for index in range(ROUNDS)],
        unknown_birds=seat.unknown_count[BIRD_PILE],
        unknown_bonus=seat.unknown_count[BONUS_PILE],
        foods_given_up=[
            terms.FOODS[index] for index in range(NECTAR) if seat.foods_given_up >> index & 1
        ],
        unknown_given_up=(seat.unknown_given_up[BIRD_PILE], seat.unknown_given_up[BONUS_PILE]),
        unknown_drawn=tuple([unknown_drawn(state, number, index) for index in range(PILES)]),
        chose_in_secret=bool(seat.chose_in_secret),
    )
    for index in range(SLOTS):
        if seat.bird_slots >> index & 1:
            layout.rows[index // ROW_SLOTS].append(unpack_perch(state, number, index))
        if seat.spent_slots >> index & 1:
            layout.spent.append(CARD_NAMES[seat.birds[index]])
    if has_tail(state):
        layout.spent_nectar, layout.chain = tail.spent_nectar, tail.chain_slots
        layout.actions = [tail.actions[index] for index in range(ACTIONS)]
    return layout


cdef unpack_perch(State* state, int number, int slot):
    cdef Seat* seat = &state.seats[number]
    cdef SeatTail* tail = &state.tail.seats[number]
    cdef int food
    perch = layouts.Perch(
        CARD_NAMES[seat.birds[slot]], seat.eggs[slot], seat.cached[slot], seat.tucked[slot],
        bool(seat.sideways_slots >> slot & 1),
    )
    for food in range(FOODS if has_tail(state) else 0):
        if tail.cached_food[slot][food]:
            perch.cached_food[terms.ALL_FOODS[food]] = tail.cached_food[slot][food]
    if has_tail(state) and tail.copied_bonus[slot]:
        perch.copied_bonus = CARD_NAMES[FIRST_BONUS + tail.copied_bonus[slot] - 1]
    return perch


cdef pack_seat(State* state, int number, seat):
    cdef Seat* packed = &state.seats[number]
    cdef SeatTail* tail = &state.tail.seats[number]
    cdef int index
    packed.cubes, packed.food = seat.cubes, seat.food
    packed.chose_in_secret = seat.chose_in_secret
    for index, unknown in enumerate([seat.unknown_birds, seat.unknown_bonus]):
        packed.held_count[index] = packed.unknown_count[index] = unknown
        packed.unknown_given_up[index] = seat.unknown_given_up[index]
        packed.drawn_count[index] = seat.unknown_drawn[index]
    for food in seat.foods_given_up:
        packed.foods_given_up |= 1 << terms.FOODS.index(food)
    for index, points in enumerate(seat.goal_points):
        packed.goal_points[index] = points
    for index, row in enumerate(seat.rows):
        for perch in row:
            pack_perch(state, number, append_bird(packed, CARD_NUMBERS[perch.bird], index), perch)
    for name in seat.spent:
        packed.spent_slots |= 1 << slot_of(packed, CARD_NUMBERS[name])
    if has_tail(state):
        tail.spent_nectar, tail.chain_slots = seat.spent_nectar, seat.chain
        for index, cubes in enumerate(seat.actions):
            tail.actions[index] = cubes


cdef pack_perch(State* state, int number, int slot, perch):
    cdef Seat* seat = &state.seats[number]
    cdef SeatTail* tail = &state.tail.seats[number]
    add_eggs(seat, slot, perch.eggs)
    seat.cached[slot], seat.tucked[slot] = perch.cached, perch.tucked
    if perch.sideways:
        turn_sideways(seat, slot)
    for food, count in perch.cached_food.items() if has_tail(state) else ():
        tail.cached_food[slot][<int>terms.ALL_FOODS.index(food)] = count
    if perch.copied_bonus:
        tail.copied_bonus[slot] = CARD_NUMBERS[perch.copied_bonus] - FIRST_BONUS + 1
