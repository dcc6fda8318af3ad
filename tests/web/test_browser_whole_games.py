"""Whole recorded games are entered at the real table, with turns missed and corrected at random."""

import pytest
from page_driver import hide_card_faces, press, visit
from page_scribe import Scribe
from page_site import IS_LONG_RUN, RULES, SEEDS, lively_game
from playwright.sync_api import expect

from stockfinch.engine import Game

EVERY_TABLE = [(players, rules) for players in (2, 3, 4, 5) for rules in RULES]
TABLES = EVERY_TABLE if IS_LONG_RUN else [(2, "nectar"), (3, "base")]


@pytest.fixture
def nodes():
    return 1


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_the_final_score_is_the_records(page, served, players, rules, seed):
    real = lively_game(players, 10 * seed + players, **RULES[rules])
    saved = served.add(
        Game(players, **RULES[rules]), "person", *["opponent"] * (players - 1), mode="table"
    )
    hide_card_faces(page)
    visit(page, f"game/{saved}")
    press(page, "Ask everything")
    scribe = Scribe(page, served, saved, seed)
    run, gap = (12, 3 * players) if IS_LONG_RUN else (4, 14 * players)
    scribe.enter(real, run, gap)

    assert scribe.corrections >= 2
    assert served.game(saved).score() == real.score()
    if not page.locator(".score-sheet").count():
        press(page, "Score sheet")
    totals = [str(player.total) for player in real.score().players]
    expect(page.locator(".score-sheet tfoot td")).to_have_text(totals)
