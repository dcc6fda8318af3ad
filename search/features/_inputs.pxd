# The inputs that are on. A slot holds one input, or none. Comparing the slots is what finds the
# few inputs that differ from the last position.

from libc.stdint cimport uint16_t

from stockfinch.ext.internal cimport ACTIONS, FOODS, HABITATS, ROUNDS, ROW_SLOTS, SLOTS, TRAY_SLOTS


cdef enum:
    NO_INPUT = 0
    NEEDS = 5  # how far a bird's food is from being paid
    TASK_CLASSES = 64  # the last stands for all tasks that have no TaskName
    MOST_RIVAL_BIRDS = 12
    MOST_BONUS_CARDS = 6
    MOST_HAND_CARDS = 20  # no real hand has more, so the net has not learnt them
    INPUTS_A_CARD = 5  # in hand
    SLOT_STEP = 128  # the kernels compare so many slots at a time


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
    AT_PENDING = AT_ACTIVE + 2
    AT_RULES = AT_PENDING + 2
    AT_NECTAR = AT_RULES + 4 + HABITATS + ACTIONS
    AT_HAND = AT_NECTAR + 1 + 2 * HABITATS
    USED_SLOTS = AT_HAND + INPUTS_A_CARD * MOST_HAND_CARDS
    INPUT_SLOTS = (USED_SLOTS + SLOT_STEP - 1) // SLOT_STEP * SLOT_STEP


cdef struct Inputs:
    uint16_t slots[INPUT_SLOTS]


cdef inline void set_input(Inputs* inputs, int slot, int input) noexcept nogil:
    inputs.slots[slot] = input


cdef inline int clamp(int value, int reach) noexcept nogil:
    """Map -reach..reach, and all beyond, to 0..2 * reach."""
    return max(0, min(value + reach, 2 * reach))
