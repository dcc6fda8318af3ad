"""The names that net files give to the blocks of inputs."""

from stockfinch.search cimport _inputs

_STARTS = {
    "clock": _inputs.IN_CLOCK,
    "table": _inputs.IN_TABLE,
    "order": _inputs.IN_ORDER,
    "phase": _inputs.IN_PHASE,
    "mat-bird": _inputs.IN_MAT_BIRD,
    "mat-power": _inputs.IN_MAT_POWER,
    "row-length": _inputs.IN_ROW_LENGTH,
    "row-shape": _inputs.IN_ROW_SHAPE,
    "rival-row": _inputs.IN_RIVAL_ROW,
    "rival-bird": _inputs.IN_RIVAL_BIRD,
    "eggs": _inputs.IN_EGGS,
    "room": _inputs.IN_ROOM,
    "room-by-row": _inputs.IN_ROOM_BY_ROW,
    "power-room": _inputs.IN_POWER_ROOM,
    "food": _inputs.IN_FOOD,
    "food-total": _inputs.IN_FOOD_TOTAL,
    "food-balance": _inputs.IN_FOOD_BALANCE,
    "hand-size": _inputs.IN_HAND_SIZE,
    "hidden-hand": _inputs.IN_HIDDEN_HAND,
    "hand-bird": _inputs.IN_HAND_BIRD,
    "hand-need": _inputs.IN_HAND_NEED,
    "hand-shape": _inputs.IN_HAND_SHAPE,
    "hand-fit": _inputs.IN_HAND_FIT,
    "best-play": _inputs.IN_BEST_PLAY,
    "next-play": _inputs.IN_NEXT_PLAY,
    "bonus-count": _inputs.IN_BONUS_COUNT,
    "bonus-hope": _inputs.IN_BONUS_HOPE,
    "hidden-bonus": _inputs.IN_HIDDEN_BONUS,
    "tray-bird": _inputs.IN_TRAY_BIRD,
    "tray-shape": _inputs.IN_TRAY_SHAPE,
    "tray-fit": _inputs.IN_TRAY_FIT,
    "feeder-foods": _inputs.IN_FEEDER_FOODS,
    "feeder-wanted": _inputs.IN_FEEDER_WANTED,
    "goal-count": _inputs.IN_GOAL_COUNT,
    "goal-lead": _inputs.IN_GOAL_LEAD,
    "goal-second": _inputs.IN_GOAL_SECOND,
    "goal-race": _inputs.IN_GOAL_RACE,
    "goal-award": _inputs.IN_GOAL_AWARD,
    "blue-goal": _inputs.IN_BLUE_GOAL,
    "task": _inputs.IN_TASK,
    "waiting-bird": _inputs.IN_WAITING_BIRD,
    "waiting-power": _inputs.IN_WAITING_POWER,
    "active-bird": _inputs.IN_ACTIVE_BIRD,
    "debts": _inputs.IN_DEBTS,
}
INPUT_COUNT = _inputs.INPUTS
BLOCKS = {
    name: range(start, end)
    for (name, start), end in zip(_STARTS.items(), [*_STARTS.values(), INPUT_COUNT][1:])
}
