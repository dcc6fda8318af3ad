# The inputs that only games with expansions have: their rules, their pauses, and nectar.

from stockfinch.search.features cimport _starts as block
from stockfinch.ext.internal cimport (
    ACTIONS, DO_STEP, FOREST, HABITATS, IS_TEAL, MAX_DEFERRED, NECTAR, ROUNDS, Ruleset, Seat, State,
    birds_with, has_nectar, is_round_end, is_yellow_phase, rules_of, steps_between,
)
from stockfinch.search.features._inputs cimport (
    AT_NECTAR, AT_RULES, NO_INPUT, Inputs, clamp, set_input,
)
from stockfinch.search.features._summary cimport extra_turns


cdef inline void set_rules(Inputs* inputs, const State* state, int seat) noexcept nogil:
    cdef const Ruleset* rules = rules_of(state)
    cdef bint is_oceania = rules.rows[FOREST].reset_step != 0
    cdef int index, input, deferred = 0
    input = (is_oceania + has_nectar(state)) * ROUNDS + state.round
    set_input(inputs, AT_RULES, block.RULES + input)
    set_input(inputs, AT_RULES + 1, block.EXTRA_TURNS + extra_turns(state))
    set_input(inputs, AT_RULES + 2, round_end_input(state, seat))
    for index in range(MAX_DEFERRED):
        if state.tail.deferred[index].kind == DO_STEP:
            deferred += state.tail.deferred[index].seat == seat
    set_input(inputs, AT_RULES + 3, block.DEFERRED + min(deferred, 2))
    for index in range(HABITATS if is_oceania else 0):
        input = (index * 6 + state.seats[seat].row_length[index]) * ROUNDS + state.round
        set_input(inputs, AT_RULES + 4 + index, block.OCEANIA_ROW + input)


cdef inline void set_cubes_placed(Inputs* inputs, const State* state, int seat) noexcept nogil:
    """They matter only to teal powers."""
    cdef bint has_teal = birds_with(&state.seats[seat], IS_TEAL) != 0
    cdef int action, input
    for action in range(ACTIONS):
        input = block.CUBES_PLACED + action * 5 + min(state.tail.seats[seat].actions[action], 4)
        set_input(inputs, AT_RULES + 4 + HABITATS + action, input if has_teal else NO_INPUT)


cdef inline int round_end_input(const State* state, int seat) noexcept nogil:
    """Whether the seat's powers have run, are running or are still to come."""
    cdef int order
    if not is_round_end(state):
        return NO_INPUT
    order = steps_between(state, state.first_player, seat)
    order -= steps_between(state, state.first_player, state.turn)
    return block.ROUND_END + is_yellow_phase(state) * 3 + clamp(order, 1)


cdef inline void set_nectar(Inputs* inputs, const State* state, int seat) noexcept nogil:
    cdef const Seat* own = &state.seats[seat]
    cdef int habitat, rival, spent, best, input
    set_input(inputs, AT_NECTAR, block.NECTAR_HELD + min(own.food[NECTAR], 4) * 9 + own.cubes)
    for habitat in range(HABITATS):
        spent, best = state.tail.seats[seat].spent_nectar[habitat], 0
        for rival in range(state.players):
            best = max(best, state.tail.seats[rival].spent_nectar[habitat] * (rival != seat))
        input = ((habitat * ROUNDS + state.round) * 2 + (spent != 0)) * 11 + clamp(spent - best, 5)
        set_input(inputs, AT_NECTAR + 1 + habitat, block.NECTAR_LEAD + input)
        input = habitat * 8 + min(spent, 7)
        set_input(inputs, AT_NECTAR + 1 + HABITATS + habitat, block.NECTAR_SPENT + input)
