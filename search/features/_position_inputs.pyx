"""All the net's inputs for one seat.

They follow from position to position: only the groups that have changed are worked out again.
"""

from libc.string cimport memset

from stockfinch.ext.internal cimport (
    BIRD_PILE, BONUS_PILE, DO_ACTION, FOREST, HAND_SEEN, ROW_SLOTS, TASK_DIE, TASK_DRAW, CardSet,
    CardWalk, Seat, State, has_nectar, has_tail, is_yellow_phase, next_card, next_seat, place_of,
    rules_of, turns_are_over, walk_held,
)
from stockfinch.search.features._expansion_inputs cimport set_cubes_placed, set_nectar, set_rules
from stockfinch.search.features._goal_inputs cimport set_goals
from stockfinch.search.features._hand_inputs cimport set_hand
from stockfinch.search.features._hand_list cimport list_birds
from stockfinch.search.features._inputs cimport AT_PENDING, Inputs, set_input
from stockfinch.search.features._offer_inputs cimport (
    CHOOSES_LATER, CHOOSES_NEXT, CHOOSES_NOW, set_feeder, set_tray,
)
from stockfinch.search.features._pending_inputs cimport extra_play_input, goal_laying_input
from stockfinch.search.features._resources cimport Resources
from stockfinch.search.features._summary cimport MatSummary, Summary, copy_if_changed
from stockfinch.search.features._table_inputs cimport set_birds, set_clock, set_eggs, set_tasks


cdef void set_inputs(
    PositionInputs* self, const Summary* summary, const State* state, int seat, bint is_own
) noexcept nogil:
    cdef const MatSummary* mat = &summary.mats[seat]
    cdef Inputs* inputs = &self.inputs
    cdef uint32_t cubes = cubes_key(state)
    cdef uint64_t tray_key
    cdef bint new_hand
    cdef int timing, picks
    set_clock(inputs, state, seat, is_own)
    set_tasks(inputs, state, seat, mat.room, &self.pending)
    if has_tail(state):
        set_rules(inputs, state, seat)
        set_cubes_placed(inputs, state, seat)
        if has_nectar(state):
            set_nectar(inputs, state, seat)
    if self.birds_version != summary.birds_version:
        self.birds_version = summary.birds_version
        set_birds(inputs, state, seat)
    if self.mat_version != mat.version:
        self.mat_version = mat.version
        set_eggs(inputs, state, seat, mat)
    if self.goals_version != summary.version or self.cubes != cubes:
        self.goals_version, self.cubes = summary.version, cubes
        set_goals(inputs, state, seat, summary)

    new_hand = follow_cards(&self.hand_key, state, seat, is_own)
    if new_hand:
        list_birds(&self.hand, inputs, state, seat, &self.hand_key.known)
    new_hand |= follow_counts(&self.hand_key, state, seat, mat, &self.resources)
    if new_hand:
        set_hand(inputs, state, seat, is_own, &self.hand, &self.resources)
        if self.resources.counts_more:  # perhaps only from now on
            follow_counts(&self.hand_key, state, seat, mat, &self.resources)

    timing = timing_of(state, seat, self.pending.kinds >> TASK_DRAW & 1)
    tray_key = state.tray[0] | state.tray[1] << 10 | state.tray[2] << 20 | <uint64_t>timing << 32
    if new_hand or self.tray_key != tray_key:
        self.tray_key = tray_key
        set_tray(inputs, state, timing, is_own, &self.resources)
    if is_own:
        timing = timing_of(state, seat, self.pending.kinds >> TASK_DIE & 1)
        picks = rules_of(state).rows[FOREST].yields[state.seats[seat].row_length[FOREST]]
        set_feeder(inputs, state, timing, self.pending.dice or picks, &self.resources)
        set_input(inputs, AT_PENDING, extra_play_input(state, seat, &self.resources))
        set_input(inputs, AT_PENDING + 1, goal_laying_input(state, seat, summary, &self.pending))


cdef inline int timing_of(const State* state, int seat, bint has_pick_pending) noexcept nogil:
    cdef bint turn_has_begun = state.tasks[0].kind != DO_ACTION
    if has_pick_pending:
        return CHOOSES_NOW
    if seat == (next_seat(state, state.turn) if turn_has_begun else state.turn):
        return CHOOSES_NEXT
    return CHOOSES_LATER


cdef inline uint32_t cubes_key(const State* state) noexcept nogil:
    cdef uint32_t key = state.round * 2 + (turns_are_over(state) or is_yellow_phase(state))
    cdef int seat
    for seat in range(state.players):
        key = key * 16 + state.seats[seat].cubes
    return key


cdef inline bint follow_cards(
    HandKey* key, const State* state, int seat, bint is_own
) noexcept nogil:
    """Bring the key's cards up to date, and return whether they have changed."""
    cdef CardSet seen
    if is_own:
        return copy_if_changed(&key.known, &state.seats[seat].held, sizeof(CardSet))
    find_seen_birds(&seen, state, seat)
    return copy_if_changed(&key.known, &seen, sizeof(CardSet))


cdef inline bint follow_counts(
    HandKey* key, const State* state, int seat, const MatSummary* mat, const Resources* resources
) noexcept nogil:
    """Likewise for the rest of the key."""
    cdef const Seat* holder = &state.seats[seat]
    cdef uint64_t counts = mat.version if resources.counts_eggs else mat.birds_version
    cdef bint has_changed
    counts = counts << 8 | state.round << 4
    counts |= min(holder.egg_total, rules_of(state).egg_prices[ROW_SLOTS - 1])
    counts = counts << 8 | holder.drawn_count[BONUS_PILE]
    has_changed, key.counts = key.counts != counts, counts
    has_changed |= copy_if_changed(key.food_and_cards, holder.food, sizeof(key.food_and_cards))
    if resources.counts_more:
        has_changed |= copy_if_changed(key.tucked, holder.tucked, sizeof(key.tucked))
        has_changed |= copy_if_changed(key.cached, holder.cached, sizeof(key.cached))
    return has_changed


cdef inline void find_seen_birds(CardSet* seen, const State* state, int seat) noexcept nogil:
    cdef CardWalk cards = walk_held(state, seat, BIRD_PILE)
    cdef int card
    memset(seen, 0, sizeof(CardSet))
    while next_card(&cards, &card):
        seen.words[card // 64] |= <uint64_t>(place_of(state, card) == HAND_SEEN) << card % 64
