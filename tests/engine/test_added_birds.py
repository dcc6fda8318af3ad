"""A bird made of known verbs is one line of the catalogue; any other is refused on loading."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from stockfinch import engine
from stockfinch.engine.powers._notation import NotationError
from stockfinch.engine.powers._power import parse_power, program_of
from stockfinch.engine.powers._verb import text_of

ADDED = Path(__file__).parent / "added_birds"


def python_with_birds(folder, lines, *arguments, **environment):
    """Run Python on a copy of the engine whose catalogue has these lines too."""
    copy = shutil.copytree(
        Path(engine.__file__).parent,
        folder / "stockfinch" / "engine",
        ignore=shutil.ignore_patterns("*.c", "*.pyx"),
    )
    with (copy / "cards" / "data" / "birds.csv").open("a", encoding="utf-8") as catalogue:
        catalogue.writelines(f"{line}\n" for line in lines)
    path = os.pathsep.join(map(str, (folder, ADDED, ADDED.parents[1])))
    return subprocess.run(
        [sys.executable, *arguments],
        env=os.environ | environment | {"PYTHONPATH": path},
        cwd=folder,
        capture_output=True,
        text=True,
    )


def test_added_birds_play_speak_and_are_searched_and_change_no_released_number(tmp_path):
    lines = (ADDED / "birds.csv").read_text(encoding="utf-8").splitlines()[1:]
    fingerprint = runpy.run_path(str(ADDED / "released_numbers.py"))["fingerprint"]()
    arguments = "-m", "pytest", "-q", "-p", "no:cacheprovider", str(ADDED / "proofs.py")
    result = python_with_birds(tmp_path, lines, *arguments, RELEASED_FINGERPRINT=fingerprint)
    assert result.returncode == 0, result.stdout + result.stderr


def test_a_catalogue_with_a_bad_power_does_not_load(tmp_path):
    line = "Bad Finch,asia,1,bowl,4,20,forest,seed,left,,brown: lay fish"
    start = "from stockfinch.engine import Game; Game(expansions='asia')"
    result = python_with_birds(tmp_path, [line], "-c", start)
    assert "Bad Finch: power: 'brown: lay fish': lay does not take 'foods'" in result.stderr


@pytest.mark.parametrize(
    ("notation", "cause"),
    [
        ("green: lay", "the colour or the trigger is wrong"),
        ("pink: lay", "the colour or the trigger is wrong"),
        ("brown hunt: lay", "the colour or the trigger is wrong"),
        ("brown: sing", "'sing' is not a verb"),
        ("brown: lay twice", "lay does not take 'twice'"),
        ("brown: lay 2 3", "repeats or contradicts"),
        ("brown: lay 99", "cannot be done 99 times"),
        ("brown: (lay; draw", "a bracket is not closed"),
        ("brown: lay >", "a step is missing"),
        ("brown: lay bowl predator", "only one kind of thing"),
        ("brown: lay here wetland", "here cannot go with"),
        ("brown: draw bowl", "only a card of the tray"),
        ("brown: lay here | lay other", "the same kind of move"),
        ("brown: hunt-card 50cm | lay", "a branch cannot start with hunt-card"),
        ("brown: play; lay", "nothing can follow play"),
        ("brown: keep", "needs cards that were just drawn"),
        ("brown: draw hold", "held only to be kept"),
        ("brown: gain same", "of an earlier one that does not set it"),
        ("brown: them > lay", "of an earlier one that does not set it"),
        ("brown: lay each", "no amount to go by"),
        ("brown: per birds", "per cannot stand here"),
        ("brown: per birds > move", "per cannot multiply move"),
        ("brown: if birds eggs > lay", "if needs one of"),
        ("brown: everyone > cache seed", "needs the host"),
        ("brown: everyone > rivals > lay", "cannot be inside everyone"),
        ("pink hunt: everyone > lay", "a pink power cannot share"),
        ("brown: times 2 > lay; times 2 > draw", "one loop at most"),
        ("white: lay; cover", "must come first"),
        ("brown: roll 6", "only 5 dice"),
        ("brown: times any > (lay; gain seed)", "ends it when declined"),
        ("brown: (lay; draw) > gain", "cannot be the condition"),
        ("brown: (everyone > lay) > gain", "cannot be the condition"),
        ("brown: per birds; lay", "per needs >"),
        ("brown: everyone > draw owe-discard", "needs its owner's turn"),
        ("pink hunt: draw owe-discard", "needs its owner's turn"),
        ("teal: draw owe-discard", "needs its owner's turn"),
        ("brown: rivals > gain gained", "needs its owner's turn"),
        ("pink hunt: if laid > gain", "needs its owner's turn"),
        ("pink hunt: draft", "a pink power cannot share"),
        ("brown: (pay or-egg > draw) | (pay-egg > gain)", "the same kind of move"),
        ("brown: (pay or-card > draw) | (discard > gain)", "the same kind of move"),
        ("brown: gain may-cache | cache", "the same kind of move"),
        ("brown: lay brown", "would not show 'brown'"),
        ("brown: lay beak-left", "would not show 'beak-left'"),
        ("brown: if 3 food under > lay", "would not show 'count'"),
        ("brown: if 2 faces > lay", "has no sentence"),
        ("brown: per actions > lay", "has no sentence"),
        ("brown: if 2 eggs bowl > lay", "would not show 'nest'"),
        ("brown: pay > gain 2 different", "would not show 'count'"),
        ("brown: draw 3 tray bowl", "would not show 'nest'"),
        ("brown: draw tray owe-discard", "would not show 'owe-discard'"),
        ("brown: sift 5 fish > lay", "one step with each"),
        ("brown: lay eats-seed eats-fish", "repeats or contradicts"),
        ("brown: lay over-50cm over-70cm", "repeats or contradicts"),
        ("brown: gain seed/seed", "repeats itself"),
        ("brown: draw deck tray", "rule out the other"),
        ("brown: die cache may-cache", "contradicts"),
        ("brown: lay over-limit-300", "from 1 to 15"),
        ("brown: gain may-cache-0", "from 1 to 15"),
        ("brown: lay over-limit-N", "does not take 'over-limit-N'"),
        ("brown: lay count", "does not take 'count'"),
        ("brown: lay eats-", "names no food"),
        ("brown: lay 70000cm", "within 1 to 999 cm"),
        ("brown: lay over-70000cm", "within 1 to 999 cm"),
        ("brown: lay 0cm", "within 1 to 999 cm"),
        ("brown: lay over-70cm 50cm", "must be a range"),
        ("brown: everyone > gain may-cache-2", "needs the host"),
        ("brown: everyone > die may-cache", "needs the host"),
        ("brown: everyone > per empty-slots > draw", "needs the host"),
        ("brown: " + "; ".join(["lay"] * 17), "at most 16 steps"),
    ],
)
def test_notation_that_the_core_would_not_carry_out_exactly_is_refused(notation, cause):
    with pytest.raises(NotationError) as refusal:
        parse_power(notation)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("notation", "sentence"),
    [
        ("brown: gain seed > draw", "gain a seed; if you do, draw a card"),
        ("brown: draw > lay here", "draw a card; if you do, lay an egg here"),
        ("brown: reset > draw", "reset the feeder; if you do, draw a card"),
        ("brown: steal > draw", "steal a food from a rival; if you do, draw a card"),
        (
            "brown: everyone > if 3 birds > lay",
            "everyone may, if they have at least 3 birds, lay an egg on any bird",
        ),
    ],
)
def test_a_step_that_depends_on_another_says_so(notation, sentence):
    assert text_of(program_of(parse_power(notation))) == sentence


def test_a_lap_goes_on_to_its_second_part_when_the_first_is_impossible(tmp_path):
    line = "Lap Finch,asia,1,none,0,20,forest,seed,left,,brown: times 2 > (lay; gain seed)"
    play = """
from situation import Table
table = Table({"forest": ["Lap Finch"]}, expansions="asia").activate("forest")
print(table.play("gain:seed gain:seed").game.task.name)
"""
    result = python_with_birds(tmp_path, [line], "-c", play)
    assert (result.stdout, result.stderr) == ("action\n", "")


def test_a_mat_whose_program_outgrows_its_place_does_not_load(tmp_path):
    load = """
from pathlib import Path
from stockfinch.engine import Game
from stockfinch.engine.cards._columns import DATA
assert DATA.is_relative_to(Path.cwd())  # the copy
mats = DATA / "mats.csv"
mats.write_text(mats.read_text().replace("reset must", "reset must > gain > gain"))
Game(mat="oceania")
"""
    result = python_with_birds(tmp_path, [], "-c", load)
    assert "a mat's reset has outgrown STEPS_A_MAT_PROGRAM" in result.stderr
