"""The pages on positions and rules say what the engine does, and leave nothing out."""

import doctest
import json
import re
import tomllib
from pathlib import Path

from stockfinch import engine
from stockfinch.engine import Game, Ruleset, parse_move
from stockfinch.engine.cards._tables import INSTRUCTIONS, number_of
from stockfinch.engine.formats._layout import TaskLayout
from stockfinch.engine.formats._schema import PendingData, PerchData, PlayerData, Position, TaskData
from stockfinch.engine.formats._task_rules import FLOW_KEYS, keys_of
from stockfinch.engine.formats._tokens import _FORMS

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "positions.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def table(heading):
    """By row and by cell, the words in backticks."""
    rows = PAGE.split(f"\n| {heading} |")[1].split("\n\n")[0].splitlines()[2:]
    return [[re.findall("`(.+?)`", cell) for cell in row.split(" |")] for row in rows]


def first_column(*headings):
    return [word for heading in headings for row in table(heading) for word in row[0]]


def test_the_positions_and_the_record_read():
    position, pending, expanded = map(tomllib.loads, blocks("toml"))
    assert Game.from_position(position).position()["first_player"] == 2
    position["players"][0]["cubes"] = 4
    game = Game.from_position(position | pending)
    assert game.legal_moves() == ["pay:egg:carolina-chickadee", "skip"]
    game.push("skip")
    assert game.task.bird == "Mallard"
    assert Game.from_position(expanded).position()["players"][0]["hand"] == ["Great Tit", "Kākāpō"]
    assert Game.from_record(json.loads(*blocks("json"))).chance == "goal"


def test_the_python_session_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    session = doctest.DocTestParser().get_doctest(*blocks("pycon"), {}, "positions.md", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert (result.failed, result.attempted > 10) == (0, True)


def test_every_key_is_listed():
    for headings, shape, elsewhere in (
        (("Key", "Setting"), Position, ()),
        (("Key of a player", "More keys of a player"), PlayerData, ()),
        (("More keys of a bird",), PerchData, ("bird", "eggs", "cached", "tucked")),
        (("Key of `pending`", "More keys of `pending`"), PendingData, ("setup",)),
    ):
        assert {*first_column(*headings), *elsewhere} == shape.__annotations__.keys()
    goals = [goal for row in table("Set") for goal in row[1]]
    assert (*engine.GOALS, *goals) == Ruleset.of("all").goals


def test_every_task_is_listed_with_its_keys():
    number_of(Ruleset.of("all"))
    of_any_task = {"do", "seat", "bird", "copy", "step", "made", "foods", "other", "laps"}
    keys = {name: set(keys) for name, keys in FLOW_KEYS.items()}
    for number, step in INSTRUCTIONS.items():
        keys.setdefault(step.task, set()).update(keys_of(TaskLayout(number, 0)))
    rows = table("`do`") + table("More `do`")
    listed = {name: set(further) for names, further, *_ in rows for name in names}
    assert listed == {name: keys - of_any_task for name, keys in keys.items()}
    assert all(f"`{key}`" in PAGE for key in TaskData.__annotations__)
    progress = {key for step in INSTRUCTIONS.values() for key in step.verb.progress}
    assert set(table("Key of a task")[-1][1]) == progress


def test_every_form_of_token_is_shown_as_the_engine_writes_it():
    tokens = first_column("Decision", "Decision with expansions", "Chance")
    assert [parse_move(token).token for token in tokens] == tokens
    for form in " ".join(_FORMS.values()).split():
        pattern = ":".join(
            "[^:]+" if part.isupper() else re.escape(part) for part in form.split(":")
        )
        assert any(re.fullmatch(pattern, token) for token in tokens), form


def test_every_public_name_is_listed():
    listed = set(re.findall(r"`(\w+)", PAGE.split("\n## Python")[1]))
    assert {*engine.__all__, *(name for name in dir(Game) if name[0] != "_")} <= listed
