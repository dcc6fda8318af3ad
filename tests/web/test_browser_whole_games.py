"""Whole recorded games are entered at the real table, with turns missed and corrected at random."""

import pytest
from page_driver import hide_card_faces, press, visit
from page_scribe import Scribe
from page_site import IS_LONG_RUN, SEEDS, lively_game
from playwright.sync_api import expect

from stockfinch.engine import Game


@pytest.fixture
def nodes():
    return 1


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_final_score_is_the_records(page, served, players, seed):
    real = lively_game(players, 10 * seed + players)
    saved = served.add(Game(players), "person", *["opponent"] * (players - 1), mode="table")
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
