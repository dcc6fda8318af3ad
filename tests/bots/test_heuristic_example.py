"""docs/card-data.md names every field, and its example plays every ruleset."""

import dataclasses
import runpy

import pytest
from doc_blocks import ROOT, code_blocks

from stockfinch.bots import make_bot
from stockfinch.engine import BIRDS, Bird, BonusCard, Game, Move, Ruleset
from stockfinch.engine.formats._tokens import _ALL_FORMS
from stockfinch.engine.internal import TRIGGERS
from stockfinch.search import Limit

PAGE = (ROOT / "docs" / "card-data.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", [Bird, BonusCard, Move, type(BIRDS["Mallard"].power)])
def test_the_page_names_every_member(kind):
    section = PAGE.split(f"## {kind.__name__}\n")[1].split("\n## ")[0]
    members = {*(field.name for field in dataclasses.fields(kind)), *vars(kind)}
    assert [name for name in members if name[0] != "_" and f"`{name}" not in section] == []


def test_the_page_names_every_kind():
    words = {card.counts for card in Ruleset.of("all").bonus_cards.values()}
    words |= {*TRIGGERS, *(form[0] for form in _ALL_FORMS if form != ["ROW"])}
    assert [word for word in words if f"`{word}`" not in PAGE] == []


def test_the_code_prints_what_its_comments_say(capsys):
    [block] = code_blocks("card-data.md", "python")
    exec(block, {})
    comments = [line.split("  # ")[1] for line in block.splitlines() if line.startswith("print")]
    assert capsys.readouterr().out.splitlines() == comments


@pytest.mark.parametrize(("players", "expansions"), [(2, None), (3, "all")])
def test_the_example_beats_random_play(players, expansions):
    own = runpy.run_path(str(ROOT / "examples" / "heuristic_bot.py"))["HeuristicBot"]()
    game, rival = Game(players, seed=1, expansions=expansions), make_bot("random")
    while seat := game.to_move:
        game.push((own if seat == 2 else rival).choose(game.view(seat), Limit()))
    assert list(game.score().winners) == [2]
