"""A wrong cell in any table of the catalogue is refused, with its line and the cause."""

import runpy
import shutil

import pytest

from stockfinch.engine.cards import _catalogue, _columns, _ruleset
from stockfinch.engine.cards._columns import CatalogueError, read_table

FINCH = "Bad Finch,asia,1,bowl,4,20,forest,seed,left,,brown: lay"


@pytest.fixture
def data(tmp_path, monkeypatch):
    folder = shutil.copytree(_columns.DATA, tmp_path / "data")
    monkeypatch.setattr(_columns, "DATA", folder)
    return folder


def refusal(data, table, *lines):
    with (data / table).open("a", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)
    with pytest.raises(CatalogueError) as raised:
        runpy.run_path(_catalogue.__file__)["all_birds"]()
    return str(raised.value)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("Bad Finch", "Bad Finch: Jr", "name: may hold only"),
        ("asia", "europe", "set: 'europe' is not one of european, oceania, asia"),
        ("asia", "base", "set: 'base' is not one of"),
        (",1,", ",-1,", "points: '-1' is not a number"),
        ("bowl", "cavty", "nest: 'cavty' is not one of"),
        (",4,", ",300,", "egg_limit: '300' is not a number"),
        (",20,", ",0,", "wingspan: '0' is not a number"),
        ("forest", "", "habitats: '' is not one of"),
        ("forest", "forest/forest", "habitats: 'forest/forest' repeats"),
        ("seed", "sead+fish", "cost: 'sead' is not one of"),
        ("seed", "seed+fish/fruit", "cost: 'seed+fish/fruit' mixes + and /"),
        ("seed", "seed/wild", "cost: 'wild' is not one of"),
        ("seed", "seed+seed+seed+seed", "is more than 3 food"),
        ("left", "up", "beak: 'up' is not one of"),
        (",,", ",color,", "tags: 'color' is not one of"),
        (",,", ",", "needs 11 cells"),
        ("lay", "lay brown", "power: 'brown: lay brown': the sentence would not show"),
    ],
)
def test_a_wrong_cell_of_a_bird(data, right, wrong, cause):
    message = refusal(data, "birds.csv", FINCH.replace(right, wrong))
    assert message.startswith("birds.csv: Bad Finch")
    assert cause in message


@pytest.mark.parametrize(
    ("table", "line", "cause"),
    [
        ("birds.csv", FINCH.replace("Bad Finch", "Mallard"), "Mallard: the name is taken"),
        ("birds.csv", FINCH.replace("Bad Finch", "Wood-Duck"), "wood-duck: the name is taken"),
        ("bonus_cards.csv", "Odd,europe,flocking,each:2", "Odd: set:"),
        ("bonus_cards.csv", "Odd,asia,flockng,each:2", "Odd: counts: 'flockng'"),
        ("bonus_cards.csv", "Odd,asia,eats sead,each:2", "Odd: counts: 'sead'"),
        ("bonus_cards.csv", "Odd,asia,flocking 3,each:2", "Odd: counts: '3'"),
        ("bonus_cards.csv", "Odd,asia,flocking,each:200", "Odd: points: '200'"),
        ("bonus_cards.csv", "Odd,asia,flocking,4:7 2:3", "do not rise"),
        ("bonus_cards.csv", "Falconer,base,flocking,each:2", "the name is taken"),
        ("goals.csv", "odd,europe,birds,Odd", "odd: set:"),
        ("goals.csv", "odd,asia,brids,Odd", "odd: counts: 'brids'"),
        ("goals.csv", "odd,asia,birds with-egs,Odd", "does not take 'with-egs'"),
        ("goals.csv", "odd,asia,hand bowl,Odd", "does not take 'nest'"),
        ("goals.csv", "odd,asia,birds,Odd", "odd: the next line must be its tile's back"),
    ],
)
def test_a_wrong_line_of_any_table(data, table, line, cause):
    assert cause in refusal(data, table, line)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("base,forest", "bsae,forest", "one line for each habitat"),
        ("base,forest,112233", "base,forest,11223", "yields: '11223' is not 6 digits"),
        ("pay > lay", "gain > lay", "not one cost and then one yield"),
        ("pay > lay,", "pay > lay,sing", "reset: 'sing' is not a verb"),
    ],
)
def test_a_wrong_cell_of_a_mat(data, right, wrong, cause):
    mats = data / "mats.csv"
    mats.write_text(mats.read_text("utf-8").replace(right, wrong), "utf-8")
    with pytest.raises(CatalogueError, match=cause):
        _ruleset._mat_rows.__wrapped__("base")


def test_the_base_birds_pass_the_checks_that_a_start_leaves_out():
    for row in read_table("birds.csv"):
        assert _catalogue._bird(row | {"set": "asia"}).name == row["name"]
