import json
import random
import re
import threading
from dataclasses import replace

import pytest
from page_driver import (
    PHONE,
    button,
    choose_file,
    click,
    downloaded,
    game_id,
    hide_card_faces,
    keep_opening,
    press,
    say,
    settle,
    visit,
)
from page_site import EXPANDED, IS_LONG_RUN, MARKUP, lively_game, own_turn_in
from playwright.sync_api import expect
from review_games import last_turns

from stockfinch.engine import Game
from stockfinch.search import Searcher

NECTAR_GAME = ("European", "Oceania", "Asia", "base-birds")
# In the order that a keen player looks: where the bird goes, a bird to play, the rest.
WORTH_A_CLICK = (
    ".offer .lit",
    ".mat .lit:is(.slot, .card)",
    ".hand .lit",
    ".lit",
    '[data-key="pay"]:enabled',
    ".answers button:visible:enabled",
)


def open_game(page, served, game, *roles):
    saved = served.add(game, *roles)
    visit(page, f"game/{saved}")
    return saved


@pytest.mark.parametrize("nodes", [8])
@pytest.mark.parametrize("ticks", [NECTAR_GAME, *[()] * IS_LONG_RUN])
def test_a_whole_game_by_clicks_and_its_review(page, served, ticks):
    hide_card_faces(page)
    visit(page, "")
    for key in ticks:
        click(page, f'[data-key="{key}"]')
    page.get_by_label("Who sits in seat 2").select_option(label="Bot level 1, a beginner")
    page.get_by_label("First to move").select_option(label="Seat 2")
    click(page, button(page, "Start the game"))
    keep_opening(page)
    chooser, saved = random.Random(1), game_id(page)
    while not served.game(saved).is_over:
        choices = map(page.locator, WORTH_A_CLICK)
        targets, count = next((found, n) for found in choices if (n := found.count()))
        click(page, targets.nth(chooser.randrange(count)))

    game = served.game(saved)
    totals = [str(player.total) for player in game.score().players]
    expect(page.locator(".score-sheet tfoot td")).to_have_text(totals)
    assert game.score().players[0].birds > 0
    assert game.ruleset.nectar == bool(ticks)
    expect(page.locator(".score-sheet tbody tr")).to_have_count(len(game.ruleset.categories))
    page.keyboard.press("Escape")
    assert Game.read(downloaded(page, "Export")).moves == game.moves

    press(page, "Review the game")
    expect(page.locator(".legend b")).to_have_text(totals)
    click(page, button(page, "Show the answer"))
    expect(page.locator(".comparison tbody tr:not(.sum) th")).to_have_text(
        [name.title() for name in game.ruleset.categories]
    )


def test_hint_take_back_and_reload_from_the_keyboard(page, served):
    start = lively_game(3, 2, own_turn_in(2))
    saved = open_game(page, served, start)
    settle(page)
    page.keyboard.press("h")
    expect(page.locator(".advice")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".advised").first).to_be_visible()
    page.keyboard.press("ArrowDown")
    expect(page.locator(":focus")).to_have_attribute("data-token", "forest")
    page.keyboard.press("Enter")
    settle(page)
    assert served.game(saved).moves[len(start.moves)] == "forest"
    words = page.locator(".words").inner_text()

    page.reload()
    expect(page.locator(".words")).to_have_text(words, use_inner_text=True)
    page.keyboard.press("u")
    expect(page.locator(".words")).to_contain_text("Choose your action")
    settle(page)
    assert served.game(saved) == start


def test_an_opponents_turn_is_told_and_its_birds_can_be_read(page, served):
    game = last_turns(rival_hand=["Barn Swallow"]).position()
    game["to_move"] = game["first_player"] = 2
    game["players"][1]["food"]["invertebrate"] = 1
    game = Game.from_position(game | {"seed": 1})
    game.push("play:barn-swallow:wetland")
    while game.to_move == 2:
        game.push(game.sensible_moves()[0])
    open_game(page, served, game)
    expect(page.locator(".log .fresh")).to_contain_text("Player 2 played Barn Swallow")
    page.locator(".log .bird-name").first.click()
    expect(page.get_by_role("dialog", name="Barn Swallow")).to_contain_text("Tuck a card")
    page.keyboard.press("Escape")
    page.locator(".seat").nth(1).click()
    expect(page.locator(".row.wetland .card")).to_have_attribute("data-card", "Barn Swallow")


def test_a_card_just_drawn_is_marked(page, served):
    position = last_turns().position() | {"seed": 1, "deck": ["Osprey"]}
    open_game(page, served, Game.from_position(position), "person", "person")
    button(page, "I am Player 1").click()
    say(page, "wetland")
    say(page, "draw:deck")
    expect(page.locator(".hand .changed .name")).to_have_text(["Osprey"])


def test_clicking_a_new_bonus_card_keeps_it(page, served):
    position = last_turns().position() | {"seed": 1, "deck": ["Forester", "Anatomist"]}
    position["players"][0] |= {"hand": ["Atlantic Puffin"], "food": {"fish": 3}}
    saved = open_game(page, served, Game.from_position(position), "person", "person")
    button(page, "I am Player 1").click()
    click(page, ".hand .lit")
    click(page, ".slot.lit")
    click(page, '.offer [data-card="Forester"]')
    assert set(served.game(saved).position()["players"][0]["bonus"]) == {
        "Fishery Manager",
        "Forester",
    }


def test_names_stay_text_and_a_bad_file_is_named(page, served):
    page.goto("/")
    record = lively_game(2, 1).record() | {"bots": [MARKUP, "b"]}
    for content, cause in [
        (b" " * (2 << 20), "is larger than the limit of 1 MB"),
        (b'{"version": 1, "start": ', "is not valid JSON"),
        (json.dumps(record | {"moves": [MARKUP]}).encode(), "move 1: .*<img"),
    ]:
        choose_file(page, "Import", "bad.json", content)
        expect(page.get_by_role("alert")).to_contain_text(re.compile(f"bad.json: {cause}"))
    assert served.store.summaries() == []

    choose_file(page, "Import", f"{MARKUP}.json", json.dumps(record).encode("utf-16"))
    expect(page.locator(".seat").first).to_contain_text(MARKUP)
    expect(page.locator(".log")).to_contain_text(f"{MARKUP} kept")
    expect(page.locator("main img")).to_have_count(0)
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator(".saved b")).to_have_text(f"{MARKUP}.json")
    button(page, f"Delete {MARKUP}.json").click()
    button(page, "Delete").click()
    expect(page.locator(".saved")).to_contain_text("Nothing here yet")


def test_a_search_stops_when_its_page_closes(page, served, monkeypatch):
    decide, started, stopped = Searcher._decide, threading.Event(), threading.Event()

    def endless_search(self, game, limit, request, stop, on_progress):
        if on_progress:
            started.set()
            if stop.wait(60):
                stopped.set()
        return decide(self, game, limit, request, stop, on_progress)

    monkeypatch.setattr(Searcher, "_decide", endless_search)
    start = lively_game(2, 2, own_turn_in(1))
    open_game(page, served, start)
    button(page, "Hint").click()
    expect(page.locator(".lines li").first).to_be_visible()
    assert started.wait(60)
    page.locator(".seat").nth(1).click()
    assert not stopped.is_set()
    page.close()
    assert stopped.wait(60)


def assert_fits(page):
    for size in (PHONE, *({"width": width, "height": 900} for width in (768, 1110))):
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], page.url


def test_late_in_a_five_player_game_no_screen_is_too_wide(page, served):
    saved = served.add(lively_game(5, 1, own_turn_in(4), **EXPANDED))
    for address in (f"game/{saved}", "", f"board/{saved}", "editor", "opening"):
        visit(page, address)
        assert_fits(page)


def test_long_names_widen_no_screen(page, served):
    names = ["M" * 40, "W" * 40]
    shared = served.add(last_turns().sample_world(1), "person", "person", names=names)
    visit(page, f"game/{shared}")
    press(page, f"I am {names[0]}")
    say(page, "grassland")
    expect(button(page, f"Pass to {names[1]}")).to_be_visible()
    assert_fits(page)

    rivals_turn = last_turns("grassland", rival_hand=["?"])
    visit(page, f"game/{served.add(rivals_turn, 'person', 'opponent', mode='table', names=names)}")
    page.keyboard.type("Bald Eagle")
    expect(page.locator(".matches")).to_contain_text(names[1])
    assert_fits(page)

    finished = served.add(last_turns("forest", "die:seed", "grassland"), names=names)
    served.store.update(finished, replace(served.store.get(finished), title=" vs ".join(names)))
    visit(page, f"review/{finished}")
    expect(page.locator(".review h1")).to_contain_text(names[1])
    assert_fits(page)


def test_a_turn_on_a_phone_from_the_prompt_alone(page, served):
    page.set_viewport_size(PHONE)
    saved = open_game(page, served, last_turns().sample_world(1))
    button(page, "Play a bird").click()
    click(page, ".offer .card")
    say(page, "play:golden-eagle:grassland")
    assert served.game(saved).score().players[0].birds == 8


def test_a_small_laptop_shows_the_whole_table(page, served):
    page.set_viewport_size({"width": 1280, "height": 660})
    for settings in ({}, EXPANDED):
        open_game(page, served, lively_game(5, 1, own_turn_in(4), **settings))
        assert page.evaluate("document.documentElement.scrollHeight") <= 660
