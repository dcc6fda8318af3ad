# The whole game as one flat struct: no pointers, no generator, no deck order.
# Seats, rounds and habitats count from 0 here.

from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memcpy

from stockfinch.ext._bits cimport CardSet, Tally

ctypedef uint16_t Card


cdef enum:
    MAX_SEATS = 5
    ROUNDS = 4
    FIRST_ROUND_CUBES = 8
    HABITATS = 3
    ROW_SLOTS = 5
    SLOTS = 15  # a slot is habitat * ROW_SLOTS + column
    FOODS = 5
    ALL_FOODS = 31
    FACES = 6
    DICE = 5
    TRAY_SLOTS = 3
    GOALS = 16
    NO_GOAL = 255
    OPENING_BIRDS = 5
    BONUS_DRAW = 2
    MAX_TASKS = 8
    # Counters stop here instead of wrapping. No real game comes near.
    MAX_FOOD = 999
    MAX_CACHED = 250
    MAX_DISCARDS_OWED = 99


# Birds and bonus cards share one numbering, so that one set of rules deals and hides both.
cdef enum:
    FIRST_BONUS = 188
    CARDS = 214
    NO_CARD = 214
    UNKNOWN_CARD = 215
    CARD_IDS = 216


cdef enum:
    BIRD_PILE
    BONUS_PILE
    PILES


cdef enum:
    FOREST
    GRASSLAND
    WETLAND


cdef enum:
    INVERTEBRATE
    SEED
    FISH
    FRUIT
    RODENT
    SPLIT_FACE  # the die face that offers an invertebrate or a seed


# Where a card is, and who knows. From ON_MAT on, the place also names a seat.
cdef enum:
    UNSEEN  # in the deck, or somewhere that this state cannot see
    EXCLUDED
    DISCARDED
    IN_TRAY
    ON_OFFER  # laid out for a draft
    ON_MAT
    HAND_SEEN  # everyone saw it go in
    HAND_DOUBTED  # seen going in, but a hidden tuck since has left rivals unsure
    HAND_HIDDEN
    HAND_DRAWN  # a bonus card that may not be kept
    HAND_GIVEN_UP  # at setup, until everyone has chosen
    TUCKED_SEEN
    TUCKED_DOUBTED
    TUCKED_HIDDEN
    TUCKED_BLIND  # from the deck, seen by nobody
    HAND_OR_TUCKED  # a doubted card, as rivals know it


cdef enum:
    # These resolve themselves.
    DO_SETUP
    DO_END_TURN
    DO_ROW  # subject: habitat; count: birds not yet reached
    DO_PINK  # subject: trigger; mask: listeners already asked
    DO_SHARE  # seat: next to share; mask: seats still to share
    # These are decisions.
    DO_OPENING
    DO_ACTION
    DO_EXTRA_BIRD
    DO_PAY_EGGS
    DO_PAY_FOOD
    DO_CONVERT  # subject: habitat
    DO_POWER  # a power's gate: its cost, or whether to use it
    DO_GAIN  # mask: foods that may not be taken
    DO_DIE
    DO_STASH  # whether to cache the food just taken; subject: that food
    DO_CACHE
    DO_LAY  # mask: slots that may not take another egg
    DO_DRAW
    DO_TUCK_DECK
    DO_MOVE_BIRD
    DO_REPEAT
    DO_OFFER
    DO_DRAFT
    DO_KEEP_BONUS
    DO_DISCARD
    # These wait for chance.
    DO_GOAL
    DO_ROLL_FEEDER
    DO_ROLL_HUNT
    DO_REVEAL
    DO_DEAL_BONUS
    DO_DEAL_HAND
    DO_DEAL_TRAY
    DO_DEAL_HUNT
    DO_DEAL_TUCK
    DO_DEAL_OFFER
    TASK_KINDS


cdef enum:
    OPENING_SECRET = 32  # in Seat.opening: has chosen, but this state does not know what


cdef struct Task:
    Card bird  # whose power or price this is; NO_CARD for the mat's own actions
    uint16_t mask
    uint8_t kind
    uint8_t seat
    uint8_t count  # how many more times
    uint8_t subject


cdef struct Seat:
    CardSet held  # the hand and bonus cards that this state can name
    Card birds[SLOTS]
    uint16_t food[FOODS]
    uint16_t roomy_slots  # birds that can take an egg
    uint16_t spent_slots  # pink birds used since this seat's last turn
    uint8_t eggs[SLOTS]
    uint8_t cached[SLOTS]
    uint8_t tucked[SLOTS]
    uint8_t row_length[HABITATS]
    uint8_t goal_points[ROUNDS]
    uint8_t held_count[PILES]
    uint8_t unknown_count[PILES]  # the part of held_count that is not in held
    uint8_t egg_total
    uint8_t doubted_count  # cards that rivals place in this hand or under these birds
    uint8_t cubes
    uint8_t opening  # foods given up at setup, and OPENING_SECRET


cdef struct State:
    # These two come first: as zeros there, they leave the hash that breaks a search's ties alone.
    uint8_t unknown_discards[PILES]  # discarded, but this state did not see which
    uint8_t unknown_given_up[MAX_SEATS][PILES]  # a seat's unknown cards that go after setup
    CardSet shuffled  # what each deck held when it was last shuffled
    Task tasks[MAX_TASKS]  # the work still to do, last first; none when the game is over
    Tally feeder
    Card tray[TRAY_SLOTS]
    uint8_t places[CARDS]  # the place in the low four bits, the seat above
    uint8_t goals[ROUNDS]
    uint8_t deck_size[PILES]
    uint8_t task_count
    uint8_t tray_size
    uint8_t players
    uint8_t round
    uint8_t first_player
    uint8_t turn  # the seat whose turn it is
    uint8_t blue_goals
    uint8_t discards_owed
    uint8_t took_rodent  # in this turn's forest action
    Seat seats[MAX_SEATS]  # last, so that a copy can stop at the seats in play


cdef inline size_t state_size(const State* state) noexcept nogil:
    return sizeof(State) - (MAX_SEATS - state.players) * sizeof(Seat)


cdef inline void copy_state(State* target, const State* source) noexcept nogil:
    """Both copy and undo: to take a move back, restore the copy made before it."""
    memcpy(target, source, state_size(source))


cdef inline Task* top_task(const State* state) noexcept nogil:
    return <Task*>&state.tasks[state.task_count - 1]


cdef inline Task* push_task(State* state, int kind, int seat, int bird, int count) noexcept nogil:
    cdef Task* task = &state.tasks[state.task_count]
    state.task_count += 1
    task[0] = Task(bird=bird, mask=0, kind=kind, seat=seat, count=count, subject=0)
    return task


cdef inline void pop_task(State* state) noexcept nogil:
    # Zeroed, so that equal positions are equal bytes.
    top_task(state)[0] = Task(bird=0, mask=0, kind=0, seat=0, count=0, subject=0)
    state.task_count -= 1


cdef inline void count_down(State* state) noexcept nogil:
    top_task(state).count -= 1
    if top_task(state).count == 0:
        pop_task(state)


cdef inline bint is_over(const State* state) noexcept nogil:
    return state.task_count == 0


cdef inline bint is_decision(const State* state) noexcept nogil:
    return state.task_count != 0 and top_task(state).kind < DO_GOAL


cdef inline bint is_chance(const State* state) noexcept nogil:
    return state.task_count != 0 and top_task(state).kind >= DO_GOAL


cdef inline bint in_setup(const State* state) noexcept nogil:
    return state.task_count != 0 and state.tasks[0].kind == DO_SETUP


cdef inline bint turns_are_over(const State* state) noexcept nogil:
    return state.task_count == 0 or state.tasks[0].kind == DO_REVEAL


cdef inline int next_seat(const State* state, int seat) noexcept nogil:
    return 0 if seat + 1 == state.players else seat + 1


cdef inline int pile_of(int card) noexcept nogil:
    return BONUS_PILE if card >= FIRST_BONUS else BIRD_PILE


cdef inline int pile_start(int pile) noexcept nogil:
    return FIRST_BONUS if pile == BONUS_PILE else 0


cdef inline int pile_end(int pile) noexcept nogil:
    return CARDS if pile == BONUS_PILE else FIRST_BONUS


cdef inline int place_of(const State* state, int card) noexcept nogil:
    return state.places[card] & 15


cdef inline int owner_of(const State* state, int card) noexcept nogil:
    return state.places[card] >> 4


cdef inline uint8_t place_with(int place, int seat) noexcept nogil:
    return place | seat << 4
