from stockfinch.engine.cards._ruleset import Ruleset
from stockfinch.engine.powers._verb import Instruction

CARD_NUMBERS: dict[str, int]
CARD_NAMES: dict[int, str]
GOAL_NAMES: tuple[str, ...]
INSTRUCTIONS: dict[int, Instruction]
STEP_NAMES: dict[int, str]
RULESETS_BY_NUMBER: dict[int, Ruleset]

def number_of(ruleset: Ruleset) -> int: ...
def first_step_of(bird: str) -> int: ...
def source_of_step(step: int) -> str | None: ...
def mat_steps(mat: str) -> list[int]: ...
