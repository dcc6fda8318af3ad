"""docs/powers.md says what the notation is now."""

import re
from pathlib import Path

import pytest

from stockfinch.engine import Ruleset, power_text
from stockfinch.engine.powers._notation import COLOURS, FIELDS, steps_of
from stockfinch.engine.powers._power import TRIGGERS, program_of
from stockfinch.engine.powers._selectors import BIRD_WORDS, PRINT_WORDS
from stockfinch.engine.powers._verb import VERBS

PAGE = (Path(__file__).parents[2] / "docs" / "powers.md").read_text(encoding="utf-8")
PROSE, _, VERB_TABLE = PAGE.partition("\n## Verbs\n")
WRITTEN_VERBS = sorted(word for word, verb in VERBS.items() if not verb.is_internal)


def words_cell(verb):
    words, groups = list(dict.fromkeys([*verb.words, *verb.options])), []
    for name, group in (("bird words", BIRD_WORDS), ("print words", PRINT_WORDS)):
        if set(group) <= set(words):
            words, groups = [word for word in words if word not in group], [*groups, name]
    return ", ".join([*(word if word in FIELDS else f"`{word}`" for word in words), *groups])


def rows_for(word):
    """One for each bird that uses the verb."""
    for name, bird in Ruleset.of("all").birds.items():
        if bird.power and any(step.verb == word for step in steps_of(program_of(bird.power))):
            example = bird.power.notation.replace("|", "\\|")
            yield f"| `{word}` | {words_cell(VERBS[word])} | `{example}` | {power_text(name)} |"


def test_the_table_has_each_verb_once():
    assert re.findall(r"(?m)^\| `([\w-]+)`", VERB_TABLE) == WRITTEN_VERBS


@pytest.mark.parametrize("word", WRITTEN_VERBS)
def test_a_verb_is_shown_with_its_words_and_a_power_of_the_catalogue(word):
    rows = list(rows_for(word))
    assert set(rows) & set(VERB_TABLE.splitlines()), f"docs/powers.md needs: {min(rows, key=len)}"


def test_the_colours_triggers_and_shared_words_are_listed():
    listed = set(re.findall(r"`([^`\n]+)`", PROSE))
    assert {*COLOURS, *TRIGGERS, *BIRD_WORDS} - FIELDS.keys() <= listed
