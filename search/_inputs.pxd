# The net's inputs. Each is on or off, and belongs to a block that a net file lists by name.
# Released nets depend on what a block means: add new blocks, and never alter one.

from libc.stdint cimport uint16_t

from stockfinch.ext._state cimport FIRST_BONUS, FOODS, ROUNDS, ROW_SLOTS, SLOTS, TRAY_SLOTS


cdef enum:
    TURNS = 27  # values of "turns left"
    NEEDS = 5  # how far a bird's food is from being paid
    TASK_CLASSES = 35
    MOST_RIVAL_BIRDS = 12
    MOST_BONUS_CARDS = 6
    INPUTS_A_CARD = 5  # in hand


# Each block starts where the one before it ends. Where a card is part of the index it comes
# first, so that a larger catalogue only lengthens the block.
cdef enum:
    NO_INPUT = 0
    IN_CLOCK = 1
    IN_TABLE = IN_CLOCK + 2 * 4 * 9
    IN_ORDER = IN_TABLE + 2 * 4 * 2
    IN_PHASE = IN_ORDER + 4 * 5
    IN_MAT_BIRD = IN_PHASE + 2 * 9
    IN_ROW_LENGTH = IN_MAT_BIRD + FIRST_BONUS * 3
    IN_ROW_SHAPE = IN_ROW_LENGTH + 3 * 6
    IN_RIVAL_ROW = IN_ROW_SHAPE + 6 * 6 * 6
    IN_RIVAL_BIRD = IN_RIVAL_ROW + 3 * 6
    IN_EGGS = IN_RIVAL_BIRD + FIRST_BONUS
    IN_ROOM = IN_EGGS + 16
    IN_ROOM_BY_ROW = IN_ROOM + 25
    IN_ROOM_TO_END = IN_ROOM_BY_ROW + 6 * 13
    IN_POWER_ROOM = IN_ROOM_TO_END + 9 * 3 * 16
    IN_FOOD = IN_POWER_ROOM + 2 * 8
    IN_FOOD_TOTAL = IN_FOOD + FOODS * 7
    IN_FOOD_BALANCE = IN_FOOD_TOTAL + 16
    IN_HAND_SIZE = IN_FOOD_BALANCE + FOODS * 7
    IN_HIDDEN_HAND = IN_HAND_SIZE + 13
    IN_HAND_ROUND = IN_HIDDEN_HAND + 10
    IN_HAND_ROW = IN_HAND_ROUND + FIRST_BONUS * 4
    IN_HAND_NEED = IN_HAND_ROW + FIRST_BONUS * 6
    IN_HAND_SHAPE = IN_HAND_NEED + FIRST_BONUS * NEEDS
    IN_HAND_FIT = IN_HAND_SHAPE + 10 * NEEDS * 6
    IN_BEST_PLAY = IN_HAND_FIT + 7 * 2 * 3 * 2
    IN_NEXT_PLAY = IN_BEST_PLAY + 14 * 4
    IN_BONUS_COUNT = IN_NEXT_PLAY + 14 * 4
    IN_BONUS_HOPE = IN_BONUS_COUNT + 26 * 10
    IN_HIDDEN_BONUS = IN_BONUS_HOPE + 6 * 4 * 4
    IN_TRAY_BIRD = IN_HIDDEN_BONUS + 7
    IN_TRAY_SHAPE = IN_TRAY_BIRD + FIRST_BONUS * 3
    IN_TRAY_FIT = IN_TRAY_SHAPE + 10 * NEEDS * 6
    IN_NEXT_TRAY_SHAPE = IN_TRAY_FIT + 7 * 2 * 3 * 2
    IN_NEXT_TRAY_FIT = IN_NEXT_TRAY_SHAPE + 10 * NEEDS * 6
    IN_FEEDER_FOODS = IN_NEXT_TRAY_FIT + 7 * 2 * 3 * 2
    IN_FEEDER_WANTED = IN_FEEDER_FOODS + 3 * 32
    IN_FEEDER_PLAY = IN_FEEDER_WANTED + 3 * 4 * 2 * 6
    IN_GOAL_COUNT = IN_FEEDER_PLAY + 2 * 14 * 2
    IN_GOAL_LEAD = IN_GOAL_COUNT + 4 * 16 * 8
    IN_GOAL_SECOND = IN_GOAL_LEAD + 4 * 4 * 4 * 13
    IN_GOAL_RACE = IN_GOAL_SECOND + 4 * 3 * 7
    IN_GOAL_AWARD = IN_GOAL_RACE + 4 * 3 * 2 * 13
    IN_GOAL_REACH = IN_GOAL_AWARD + 4 * 8 * 4
    IN_REACH_LEAD = IN_GOAL_REACH + 4 * 4 * 8 * 5
    IN_GOAL_SWING = IN_REACH_LEAD + 4 * 4 * 4 * 13
    IN_GOAL_HAND = IN_GOAL_SWING + 4 * 7 * 7
    IN_BLUE_GOAL = IN_GOAL_HAND + 4 * 4 * 4 * 2
    IN_TASK = IN_BLUE_GOAL + 4 * 4 * 6 * 3
    IN_WAITING_BIRD = IN_TASK + TASK_CLASSES * 6
    IN_ACTIVE_BIRD = IN_WAITING_BIRD + FIRST_BONUS
    IN_DEBTS = IN_ACTIVE_BIRD + FIRST_BONUS
    INPUTS = IN_DEBTS + 4 * 3


# A slot holds one input, or none. Setting slots in place is what finds the few inputs that differ
# from the last position.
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
    AT_GOALS = AT_FEEDER + 3
    AT_GOAL_HAND = AT_GOALS + 5 * ROUNDS + 4
    AT_TASKS = AT_GOAL_HAND + ROUNDS
    AT_WAITING = AT_TASKS + TASK_CLASSES
    AT_ACTIVE = AT_WAITING + ROW_SLOTS + 1
    AT_HAND = AT_ACTIVE + 2
    INPUT_SLOTS = AT_HAND + INPUTS_A_CARD * FIRST_BONUS


cdef struct Inputs:
    int changes  # made since the sums were last brought up to date
    uint16_t added[INPUT_SLOTS]
    uint16_t removed[INPUT_SLOTS]
    uint16_t slots[INPUT_SLOTS]


cdef inline void set_input(Inputs* inputs, int slot, int input) noexcept nogil:
    """A slot may be set once between two updates of the sums."""
    # Without a branch: whether a slot changes is hard to predict.
    inputs.added[inputs.changes] = input
    inputs.removed[inputs.changes] = inputs.slots[slot]
    inputs.changes += inputs.slots[slot] != input
    inputs.slots[slot] = input


cdef inline int clamp(int value, int reach) noexcept nogil:
    """Map -reach..reach, and all beyond, to 0..2 * reach."""
    return max(0, min(value + reach, 2 * reach))
