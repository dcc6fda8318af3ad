# The inputs that are on. A slot holds one input, or none. Setting slots in place is what finds the
# few inputs that differ from the last position.

from libc.stdint cimport uint16_t

from stockfinch.ext.internal cimport (
    ACTIONS, BIRD_PILE, FIRST_BONUS, FOODS, HABITATS, ROUNDS, ROW_SLOTS, SLOTS, TRAY_SLOTS, State,
    pile_end,
)


cdef enum:
    NO_INPUT = 0
    NEEDS = 5  # how far a bird's food is from being paid
    TASK_CLASSES = 64  # the last stands for all tasks that have no TaskName
    MOST_RIVAL_BIRDS = 12
    MOST_BONUS_CARDS = 6
    INPUTS_A_CARD = 5  # in hand


cdef enum:
    AT_CLOCK = 0
    AT_MAT = AT_CLOCK + 4
    AT_ROWS = AT_MAT + SLOTS
    AT_RIVAL_BIRDS = AT_ROWS + 7
    AT_EGGS = AT_RIVAL_BIRDS + MOST_RIVAL_BIRDS
    AT_FOOD = AT_EGGS + 5
    AT_HAND_TOTALS = AT_FOOD + 2 * FOODS + 1
    AT_BONUS = AT_HAND_TOTALS + 5
    AT_TRAY = AT_BONUS + 2 * MOST_BONUS_CARDS
    AT_FEEDER = AT_TRAY + 3 * TRAY_SLOTS
    AT_GOALS = AT_FEEDER + 4
    AT_GOAL_HAND = AT_GOALS + 5 * ROUNDS + 4
    AT_TASKS = AT_GOAL_HAND + ROUNDS
    AT_WAITING = AT_TASKS + TASK_CLASSES
    AT_ACTIVE = AT_WAITING + ROW_SLOTS + 1
    AT_RULES = AT_ACTIVE + 2
    AT_NECTAR = AT_RULES + 4 + HABITATS + ACTIONS
    AT_HAND = AT_NECTAR + 1 + 2 * HABITATS
    INPUT_SLOTS = AT_HAND + INPUTS_A_CARD * FIRST_BONUS
    MOST_WAITING_CHANGES = 128
    MOST_CHANGES = MOST_WAITING_CHANGES + INPUT_SLOTS


cdef struct Inputs:
    int changes  # made since the sums were last brought up to date
    uint16_t changed[MOST_CHANGES]  # their slots
    uint16_t slots[INPUT_SLOTS]


cdef inline void set_input(Inputs* inputs, int slot, int input) noexcept nogil:
    """A slot may be set once for each position."""
    # Without a branch: whether a slot changes is hard to predict.
    inputs.changed[inputs.changes] = slot
    inputs.changes += inputs.slots[slot] != input
    inputs.slots[slot] = input


cdef inline int slots_in_use(const State* state) noexcept nogil:
    return AT_HAND + INPUTS_A_CARD * pile_end(state, BIRD_PILE)


cdef inline int clamp(int value, int reach) noexcept nogil:
    """Map -reach..reach, and all beyond, to 0..2 * reach."""
    return max(0, min(value + reach, 2 * reach))
