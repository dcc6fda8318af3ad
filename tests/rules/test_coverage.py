"""No ruling, mechanic or card goes untested, and docs/rules.md states each open ruling."""

import re
from pathlib import Path

from situation import EVERYTHING

HERE = Path(__file__).parent
SITUATIONS = "".join(
    path.read_text("utf-8") for path in HERE.glob("test_*.py") if path.name != "test_every_power.py"
)
CONFIRMED = {80, 83, 85, 90, 91, 94, 95}  # all that ruling 104 says


def numbers(pattern, text):
    return set(map(int, re.findall(pattern, text)))


def test_every_ruling_and_base_mechanic_has_a_test():
    assert numbers(r"def test_ruling_(\d+)", SITUATIONS) == {*range(1, 97), *range(101, 192)} - {
        104
    }
    assert numbers(r"def test_p(\d+)", SITUATIONS) == set(range(1, 42))


def test_every_expansion_bird_is_in_some_situation():
    birds = [name for name, bird in EVERYTHING.birds.items() if bird.set != "base"]
    assert [bird for bird in birds if bird not in SITUATIONS] == []


def test_the_manual_states_each_ruling_that_no_source_settles():
    manual = (HERE.parents[1] / "docs" / "rules.md").read_text("utf-8")
    assert numbers(r"\n\| (\d+) \|", manual) == {*range(80, 97), *range(171, 192)} - CONFIRMED
