# The sizes of things, and the numbers that the rules use by name. All count from 0.

from libc.stdint cimport uint16_t

ctypedef uint16_t Card


cdef enum:
    MAX_SEATS = 5
    NOBODY = -1
    ROUNDS = 4
    FIRST_ROUND_CUBES = 8
    HABITATS = 3
    ROW_SLOTS = 5
    SLOTS = 15  # a slot is habitat * ROW_SLOTS + column
    NO_SLOT = 15
    ALL_SLOTS = 0x7FFF
    ACTIONS = 4  # a row's, or PLAY_ACTION
    FOODS = 6
    FACES = 8  # of all dice; a ruleset's die has DIE_FACES of them
    DIE_FACES = 6
    DICE = 5
    TRAY_SLOTS = 3
    MAX_GOALS = 64
    UNDRAWN = 255  # a goal
    OPENING_BIRDS = 5
    OPENING_BONUS = 2
    MAX_TASKS = 16
    MAX_DEFERRED = 8
    # Counters stop here instead of wrapping. No real game comes near.
    MAX_FOOD = 999
    MAX_CACHED = 250
    MAX_DISCARDS_OWED = 99
    MAX_COUNT = 255


# Birds and bonus cards share one numbering, so that one set of rules deals and hides both.
cdef enum:
    FIRST_BONUS = 512
    BONUS_CARDS = 62
    CARDS = 574
    NO_CARD = 574
    UNKNOWN_CARD = 575
    CARD_IDS = 576


cdef enum:
    BIRD_PILE
    BONUS_PILE
    PILES


cdef enum:
    FOREST
    GRASSLAND
    WETLAND
    PLAY_ACTION


cdef enum:
    INVERTEBRATE
    SEED
    FISH
    FRUIT
    RODENT
    NECTAR
    CACHED_SEED  # no food of its own: in a payment, a seed that comes off a bird


cdef inline int pile_of(int card) noexcept nogil:
    return BONUS_PILE if card >= FIRST_BONUS else BIRD_PILE


cdef inline int pile_start(int pile) noexcept nogil:
    return FIRST_BONUS if pile == BONUS_PILE else 0


cdef inline unsigned row_slots(int habitat) noexcept nogil:
    return 0b11111 << habitat * ROW_SLOTS


cdef inline unsigned column_slots(int column) noexcept nogil:
    return 0b00001_00001_00001 << column
