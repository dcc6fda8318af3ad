# A power as the core runs it: steps, each a verb, that say where to go on success and on failure.

from libc.stdint cimport uint16_t, uint32_t, uint8_t

from stockfinch.ext.state._limits cimport FIRST_BONUS, NO_CARD


cdef enum:
    STEPS_A_PROGRAM = 16
    # Steps are numbered in blocks: the flow's own tasks, the mat's programs, then each bird's.
    FIRST_MAT_STEP = 32
    FIRST_BIRD_STEP = 96
    ALL_STEPS = FIRST_BIRD_STEP + FIRST_BONUS * STEPS_A_PROGRAM
    END = 0  # of a program


# What a printed bird is. A star nest is all four nests too.
cdef enum Trait:
    HAS_BOWL = 1
    HAS_CAVITY = 1 << 1
    HAS_GROUND = 1 << 2
    HAS_PLATFORM = 1 << 3
    HAS_STAR = 1 << 4
    LIVES_FOREST = 1 << 5
    LIVES_GRASSLAND = 1 << 6
    LIVES_WETLAND = 1 << 7
    EATS_INVERTEBRATE = 1 << 8
    EATS_SEED = 1 << 9
    EATS_FISH = 1 << 10
    EATS_FRUIT = 1 << 11
    EATS_RODENT = 1 << 12
    BEAK_LEFT = 1 << 13
    BEAK_RIGHT = 1 << 14
    OVER_4_POINTS = 1 << 15
    UP_TO_3_POINTS = 1 << 16
    IS_PREDATOR = 1 << 17
    IS_BROWN = 1 << 18
    IS_WHITE = 1 << 19  # or has no power
    IS_PINK = 1 << 20
    IS_TEAL = 1 << 21
    IS_YELLOW = 1 << 22
    # These follow from the bird's program.
    REPEATS_ANY = 1 << 23
    COUNTS_TWICE = 1 << 24
    SPENDS_CACHE = 1 << 25
    PAYS_WITH_CARDS = 1 << 26
    COVERS = 1 << 27
    REPLACES = 1 << 28
    COPIES_WHITE = 1 << 29


cdef enum:
    NESTS = 4
    ANY_NEST = 15
    ANY_COLOUR = IS_BROWN | IS_WHITE | IS_PINK | IS_TEAL | IS_YELLOW


# What a bird on a mat must be, besides its print. The first six are seen from a power's host.
cdef enum Where:
    HERE = 1
    OTHER = 1 << 1
    SAME_ROW = 1 << 2
    SAME_COLUMN = 1 << 3  # with SAME_ROW, either will do
    ADJACENT = 1 << 4
    TO_LEFT = 1 << 5
    WITH_EGGS = 1 << 6
    WITH_NO_EGGS = 1 << 7
    WITH_TUCKED = 1 << 8
    WITH_FULL_NEST = 1 << 9


cdef struct Selector:
    uint32_t traits  # any one of these; 0 for any bird
    uint16_t least_span, most_span  # in centimetres; 0 for no limit
    uint16_t slots
    uint16_t where


cdef enum Measure:
    OF_NOTHING
    OF_BIRDS
    OF_EGGS
    OF_EGG_SETS
    OF_LONGEST_ROW
    OF_SHORTEST_ROW
    OF_FILLED_COLUMNS
    OF_EMPTY_SLOTS  # in the host's row
    OF_COSTS  # printed symbols of its foods; of all foods, wild ones too
    OF_HAND
    OF_FOOD
    OF_CACHED
    OF_CUBES  # on the action that is its argument
    OF_ACTIONS  # different ones taken in this round
    OF_FACES  # different ones in the feeder
    OF_TAKEN  # foods that this turn has taken from the feeder
    OF_LAID  # birds that this turn has laid on
    OF_PRINTED  # birds that the bonus card of its argument is printed for
    OF_CLUTCHES  # birds with at least as many eggs as its argument
    OF_COLOUR_COLUMNS
    OF_ROW_COLOURS
    OF_NEST_SETS
    OF_NEST_COLUMNS
    OF_NEST_KINDS
    OF_WINGSPAN_RUN
    OF_POINTS_RUN


# Something to count for a seat. Goals, bonus cards and powers all count in this way.
cdef struct Count:
    Selector birds
    uint8_t measure
    uint8_t foods
    uint8_t argument


cdef enum Seats:
    OWN_SEAT
    ALL_SEATS
    RIVALS
    LEFT_SEAT
    RIGHT_SEAT
    NEIGHBOURS
    CHOSEN_SEAT
    OWN_AND_CHOSEN
    FEWEST_BIRDS  # in the step's habitat


# How a step is run, whatever its verb.
cdef enum Flag:
    MUST = 1  # it cannot be declined
    EXACT = 1 << 1  # once begun, it cannot be stopped
    OWN_SKIP = 1 << 2  # its verb offers and handles SKIP
    FREE = 1 << 3  # to decline it is not sensible
    CHECKS_REWARD = 1 << 4  # to pay is not sensible if the next step is impossible
    SILENT = 1 << 5  # it only tests or steers, and changes nothing on the table
    EACH = 1 << 6  # its count is multiplied by the amount of the step before
    HALF = 1 << 7  # its count is half that amount
    TALLIES = 1 << 8  # Task.done counts its moves
    SPREAD = 1 << 9  # once for each bird; Task.mask holds those that are done
    CATCHES = 1 << 10  # its success is a successful hunt
    SPENDS_PINK = 1 << 11
    BRANCHES = 1 << 12  # it is a choice
    LOOKS_AHEAD = 1 << 13  # it is possible only if what follows is


# What a task carries from step to step. A register that no later step reads is kept at zero, so
# that equal positions are equal bytes.
cdef enum Register:
    KEEPS_FOODS = 1
    KEEPS_OTHER = 1 << 1
    KEEPS_LAPS = 1 << 2
    KEEPS_DRAWN = 1 << 3  # the cards just drawn are still told apart from the hand


cdef enum:
    RELEASED_TASK_NAMES = 35


cdef enum Chance:
    NO_CHANCE
    ANY_GOAL
    FEEDER_DICE
    HUNTING_DICE
    REVEALED_BONUS
    REVEALED_BIRD
    DISCARDED_BIRD
    # These come from a deck.
    HIDDEN_BONUS
    HIDDEN_BIRD
    SHOWN_BIRD


cdef struct Step:
    Selector birds
    uint16_t flags
    uint16_t options  # the verb's own
    uint16_t on_success, on_failure
    uint16_t body  # what a share, a loop or a deferral runs, or a choice's first branch
    uint16_t alternative  # the next branch of the choice that this step is in
    uint8_t verb
    uint8_t name  # a TaskName, or a later number
    uint8_t chance  # what it waits for at first
    uint8_t count
    uint8_t limit  # a second number, where the verb has one
    uint8_t foods
    uint8_t habitat
    uint8_t seats
    uint8_t measure
    uint8_t registers  # that this step or a later one reads


cdef inline int first_step(int bird) noexcept nogil:
    return FIRST_BIRD_STEP + bird * STEPS_A_PROGRAM


cdef inline int source_of(int step) noexcept nogil:
    """The bird whose program a step is in."""
    return (step - FIRST_BIRD_STEP) // STEPS_A_PROGRAM if step >= FIRST_BIRD_STEP else NO_CARD
