# The whole game as one flat struct: no pointers, no generator, no deck order.

from libc.stdint cimport uint16_t, uint64_t, uint8_t
from libc.string cimport memcmp, memcpy, memset

from stockfinch.ext.state._bits cimport CardSet, Tally
from stockfinch.ext.state._limits cimport (
    ACTIONS, CARDS, FIRST_BONUS, FIRST_ROUND_CUBES, FOODS, HABITATS, MAX_DEFERRED, MAX_SEATS,
    MAX_TASKS, NECTAR, PILES, ROUNDS, SLOTS, TRAY_SLOTS, UNDRAWN, Card,
)
from stockfinch.ext.state._program cimport OF_NOTHING
from stockfinch.ext.state._tables cimport BASE_RULESET, GOALS, RULESETS, STEPS, TRIGGERS, Ruleset
from stockfinch.ext.state._task cimport (
    DO_END_ROUND, DO_REVEAL, DO_SETUP, DO_STEP, YELLOW_PHASE, Task, chance_of,
)


# Where a card is, and who knows. From ON_MAT on, the place also names a seat.
cdef enum Place:
    UNSEEN  # in the deck, or somewhere that this state cannot see
    EXCLUDED
    DISCARDED
    IN_TRAY
    ON_OFFER  # face up, in the middle of a power
    ON_MAT
    HAND_SEEN  # everyone saw it go in
    HAND_DOUBTED  # seen going in, but a hidden tuck since has left rivals unsure
    HAND_HIDDEN
    HAND_DRAWN  # a power has yet to say what becomes of it
    HAND_GIVEN_UP  # at setup, until everyone has chosen
    TUCKED_SEEN
    TUCKED_DOUBTED
    TUCKED_HIDDEN
    TUCKED_BLIND  # from the deck, seen by nobody
    HAND_OR_TUCKED  # a doubted card, as rivals know it
    HAND_DRAWN_SEEN
    ASIDE_SEEN  # drawn, and out of the hand until the turn ends
    ASIDE_HIDDEN


cdef struct Seat:
    CardSet held  # the hand and bonus cards that this state can name
    # These four have an entry for NO_SLOT too, which stays empty.
    Card birds[SLOTS + 1]  # a sideways bird is in its first slot alone
    uint16_t tucked[SLOTS + 1]
    uint8_t eggs[SLOTS + 1]
    uint8_t cached[SLOTS + 1]
    uint16_t food[FOODS]
    uint16_t held_count[PILES]
    uint16_t unknown_count[PILES]  # the part of held_count that is not in held
    uint16_t doubted_count  # cards that rivals place in this hand or under these birds
    uint16_t bird_slots
    uint16_t sideways_slots
    uint16_t roomy_slots  # birds that can take an egg
    uint16_t spent_slots  # birds that have had their one use since this seat's last turn began
    uint8_t drawn_count[PILES]  # the part of held_count that is HAND_DRAWN or HAND_DRAWN_SEEN
    uint8_t unknown_given_up[PILES]  # the part of unknown_count that goes when setup ends
    uint8_t row_length[HABITATS]  # in slots covered
    uint8_t goal_points[ROUNDS]
    uint8_t egg_total
    uint8_t cubes
    uint8_t foods_given_up  # at setup
    uint8_t chose_in_secret  # its opening, and this state does not know what


cdef struct SeatTail:
    uint8_t cached_food[SLOTS + 1][FOODS]  # a typed position may leave some of a cache untyped
    uint8_t copied_bonus[SLOTS + 1]  # one more than a card's number within its pile
    uint16_t spent_nectar[HABITATS]
    uint16_t chain_slots  # birds already used by the copies and repeats under way
    uint8_t actions[ACTIONS]  # cubes placed in this round


# What some powers ask of the turn so far. It is all about the seat whose turn it is.
cdef struct TurnMemory:
    uint16_t laid_slots
    uint16_t spendable_slots  # birds whose cached seeds a copied power has made spendable
    uint8_t gained_foods
    uint8_t feeder_foods
    uint8_t took_food_action
    uint8_t woken[TRIGGERS]  # the seats that set each off, until the pink birds are asked


# All that only expansions need. The base game neither reads nor copies it.
cdef struct Tail:
    Task deferred[MAX_DEFERRED]  # until the turn ends; done: its unknown cards set aside
    TurnMemory turn
    SeatTail seats[MAX_SEATS]
    # One more than a tucked card's slot, the one rival who knows a hand card through a gift, or
    # the deferred task of a card set aside.
    uint8_t links[FIRST_BONUS]


cdef struct State:
    CardSet shuffled  # what each deck held when it was last shuffled
    Task tasks[MAX_TASKS]  # the work still to do, last first; none when the game is over
    Tally feeder
    Card tray[TRAY_SLOTS]
    uint16_t deck_size[PILES]
    uint16_t unknown_discards[PILES]  # discarded, but this state did not see which
    uint8_t places[CARDS]  # the place in the low five bits, the seat above
    uint8_t goals[ROUNDS]
    uint8_t ruleset
    uint8_t task_count
    uint8_t tray_size
    uint8_t players
    uint8_t round
    uint8_t first_player
    uint8_t turn  # the seat whose turn it is, or whose powers run as a round ends
    uint8_t blue_goals
    uint8_t discards_owed
    uint8_t took_rodent  # in this turn's forest action
    Seat seats[MAX_SEATS]  # a copy stops at the seats in play
    Tail tail


cdef inline bint has_tail(const State* state) noexcept nogil:
    return state.ruleset != BASE_RULESET


cdef inline const Ruleset* rules_of(const State* state) noexcept nogil:
    return &RULESETS[state.ruleset]


cdef inline bint has_nectar(const State* state) noexcept nogil:
    return rules_of(state).foods >> NECTAR & 1


cdef inline size_t head_size(const State* state) noexcept nogil:
    return <const char*>&state.seats[state.players] - <const char*>state


cdef inline void copy_state(State* target, const State* source) noexcept nogil:
    """Both copy and undo: to take a move back, restore the copy made before it."""
    memcpy(target, source, head_size(source))
    if has_tail(source):
        memcpy(&target.tail, &source.tail, sizeof(Tail))


cdef inline bint are_equal(const State* state, const State* other) noexcept nogil:
    if memcmp(state, other, head_size(state)):
        return False
    return not has_tail(state) or memcmp(&state.tail, &other.tail, sizeof(Tail)) == 0


cdef inline uint64_t hash_words(uint64_t key, const void* start, size_t size) noexcept nogil:
    cdef uint64_t word = 0
    cdef size_t index
    for index in range(size // sizeof(word)):
        memcpy(&word, <const char*>start + index * sizeof(word), sizeof(word))  # no aliasing
        key = (key ^ word) * 0x9E3779B97F4A7C15ULL
        key ^= key >> 29
    return key


cdef inline uint64_t state_key(const State* state) noexcept nogil:
    cdef uint64_t key = hash_words(0, state, head_size(state))
    return hash_words(key, &state.tail, sizeof(Tail)) if has_tail(state) else key


cdef inline Task* top_task(const State* state) noexcept nogil:
    return <Task*>&state.tasks[state.task_count - 1]


cdef inline Task* push_task(State* state, int kind, int seat, int bird, int count) noexcept nogil:
    """A free entry of the stack is all zeros."""
    cdef Task* task = &state.tasks[state.task_count]
    state.task_count += 1
    task.kind = task.step = kind
    task.chance, task.seat, task.bird, task.count = chance_of(kind), seat, bird, count
    return task


cdef inline void pop_task(State* state) noexcept nogil:
    memset(top_task(state), 0, sizeof(Task))
    state.task_count -= 1


cdef inline void count_down(State* state) noexcept nogil:
    top_task(state).count -= 1
    if top_task(state).count == 0:
        pop_task(state)


cdef inline bint is_over(const State* state) noexcept nogil:
    return state.task_count == 0


cdef inline bint is_decision(const State* state) noexcept nogil:
    return state.task_count != 0 and not top_task(state).chance


cdef inline bint is_chance(const State* state) noexcept nogil:
    return state.task_count != 0 and top_task(state).chance


cdef inline bint in_setup(const State* state) noexcept nogil:
    return state.task_count != 0 and state.tasks[0].kind == DO_SETUP


cdef inline bint is_round_end(const State* state) noexcept nogil:
    return state.tasks[0].kind == DO_END_ROUND


cdef inline bint is_yellow_phase(const State* state) noexcept nogil:
    return is_round_end(state) and state.tasks[0].count == YELLOW_PHASE


cdef inline bint turns_are_over(const State* state) noexcept nogil:
    """No decision is left, though bonus cards may have yet to be turned up."""
    return state.task_count == 0 or state.tasks[0].kind == DO_REVEAL


cdef inline int next_seat(const State* state, int seat) noexcept nogil:
    return 0 if seat + 1 == state.players else seat + 1


cdef inline int previous_seat(const State* state, int seat) noexcept nogil:
    return (seat or state.players) - 1


cdef inline int steps_between(const State* state, int first, int last) noexcept nogil:
    """Clockwise."""
    return last - first if last >= first else last - first + state.players


cdef inline int task_name(const Task* task) noexcept nogil:
    return STEPS[task.step].name


cdef inline int pile_end(const State* state, int pile) noexcept nogil:
    return rules_of(state).pile_end[pile]


cdef inline int place_of(const State* state, int card) noexcept nogil:
    return state.places[card] & 31


cdef inline int owner_of(const State* state, int card) noexcept nogil:
    return state.places[card] >> 5


cdef inline uint8_t place_with(int place, int seat) noexcept nogil:
    return place | seat << 5


cdef inline int cubes_in_round(const State* state, int round) noexcept nogil:
    """Each goal that is scored keeps one cube."""
    cdef int earlier, goal, cubes = FIRST_ROUND_CUBES
    for earlier in range(round):
        goal = state.goals[earlier]
        cubes -= goal == UNDRAWN or GOALS[goal].measure != OF_NOTHING
    return cubes


cdef inline int free_deferral(const State* state) noexcept nogil:
    """A free entry among the deferred tasks, or -1."""
    cdef int index
    for index in range(MAX_DEFERRED if has_tail(state) else 0):
        if state.tail.deferred[index].kind != DO_STEP:
            return index
    return -1
