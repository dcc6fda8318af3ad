"""The card table, the worth on the cards and a puzzle, in Chromium."""

from page_driver import click, double_click, press, reload, say, settle, visit
from playwright.sync_api import expect
from practice_games import add_puzzle
from review_games import last_turns

from stockfinch.coach.cards import card_values
from stockfinch.coach.practice import Progress, practice_folder
from stockfinch.engine import Ruleset
from stockfinch.engine.internal import translations


def test_cards_are_sorted_found_and_marked_only_on_request(page, served):
    values, game_id = card_values(Ruleset.of()), served.add(last_turns().sample_world(1))
    names, mark = page.locator("tbody th"), page.locator(".hand .worth")
    page.add_init_script("localStorage.setItem('language', 'de')")
    visit(page, f"game/{game_id}")
    expect(mark).to_have_count(0)

    visit(page, "cards")
    press(page, "Round 4")
    best = values.sorted_by("round4").birds[0].name
    expect(names.first).to_have_text(translations("de")[best])
    for typed in ("kolkr", "Grand corbeau"):
        page.get_by_label("Find a card").fill(typed)
        expect(names).to_have_text(["Kolkrabe"])

    click(page, '[data-key="Show on the cards"]')
    visit(page, f"game/{game_id}")
    reload(page)
    figure = values.matching("Golden Eagle").birds[0].rounds[3].text
    expect(mark).to_have_text(f"Worth {figure.split()[0]}".replace("-", "\N{MINUS SIGN}"))


def test_a_try_outlives_a_reload_and_counts_once(page, served):
    first, second = add_puzzle("Golden Eagle"), add_puzzle()
    panel = page.locator(".puzzle")
    visit(page, "puzzles")
    double_click(page, '[data-key="start"]')
    assert first.id in page.url
    say(page, "forest")
    reload(page)
    expect(panel).not_to_contain_text("Eagle")
    say(page, "die:seed")
    expect(panel).to_contain_text("Best: Play Golden Eagle")
    double_click(page, ".answers .primary")
    assert second.id in page.url
    page.go_back()
    settle(page)
    expect(panel).to_contain_text("Solved at the first try: 0 of 1.")
    assert [len(met.tries) for met in Progress(practice_folder()).met()] == [1, 0]
