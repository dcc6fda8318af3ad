"""The pages on positions and rules say what the engine does, and leave nothing out."""

import doctest
import json
import re
import tomllib
from pathlib import Path

from stockfinch import engine
from stockfinch.engine import Game, parse_move
from stockfinch.engine._layout import TASK_NAMES
from stockfinch.engine._schema import PendingData, PlayerData, Position
from stockfinch.engine._task_rules import RULES
from stockfinch.engine._tokens import _FORMS

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "positions.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def table(heading):
    """By row and by cell, the words in backticks."""
    rows = PAGE.split(f"\n| {heading} |")[1].split("\n\n")[0].splitlines()[2:]
    return [[re.findall("`(.+?)`", cell) for cell in row.split(" |")] for row in rows]


def first_column(heading):
    return [word for row in table(heading) for word in row[0]]


def test_the_positions_and_the_record_read():
    position, pending = map(tomllib.loads, blocks("toml"))
    assert Game.from_position(position).position()["first_player"] == 2
    position["players"][0]["cubes"] = 4
    game = Game.from_position(position | pending)
    assert game.legal_moves() == ["pay:egg:carolina-chickadee", "skip"]
    game.push("skip")
    assert game.task.bird == "Mallard"
    assert Game.from_record(json.loads(*blocks("json"))).chance == "goal"


def test_the_python_session_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    session = doctest.DocTestParser().get_doctest(*blocks("pycon"), {}, "positions.md", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert (result.failed, result.attempted > 10) == (0, True)


def test_every_key_and_task_is_listed():
    for heading, shape in (
        ("Key", Position),
        ("Key of a player", PlayerData),
        ("Key of `pending`", PendingData),
    ):
        assert set(first_column(heading)) == shape.__annotations__.keys() - {"setup"}
    tasks = {name: tuple(keys) for [name], keys, *_ in table("`do`")}
    assert tasks == {name: rule.keys for name, rule in RULES.items()}
    assert set(TASK_NAMES) - set(tasks) == {"setup", "end-turn", "goal", "opening", "reveal"}


def test_every_form_of_token_is_shown_as_the_engine_writes_it():
    tokens = first_column("Decision") + first_column("Chance")
    assert [parse_move(token).token for token in tokens] == tokens
    for form in _FORMS:
        pattern = re.sub(r"\\{\w+\\}", "[^:]+", re.escape(form))
        assert any(re.fullmatch(pattern, token) for token in tokens), form


def test_every_public_name_is_listed():
    listed = set(re.findall(r"`(\w+)", PAGE.split("\n## Python")[1]))
    assert {*engine.__all__, *(name for name in dir(Game) if name[0] != "_")} <= listed


def test_every_ruling_and_mechanic_has_a_test_and_each_open_ruling_is_stated():
    tests = {path.name: path.read_text("utf-8") for path in (ROOT / "tests/rules").glob("*.py")}

    def numbers(pattern, *texts):
        return {int(number) for text in texts for number in re.findall(pattern, text)}

    assert numbers(r"def test_ruling_(\d+)", *tests.values()) == set(range(1, 97))
    assert numbers(r"def test_p(\d+)", *tests.values()) == set(range(1, 42))
    stated = numbers(r"\n\| (\d+) \|", (ROOT / "docs" / "rules.md").read_text("utf-8"))
    assert stated == numbers(r"def test_ruling_(\d+)", tests["test_rulings_unconfirmed.py"])
