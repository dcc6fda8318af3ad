"""What the expansions and the languages add to the forms, the table and the editor."""

import pytest
from page_driver import (
    button,
    click,
    downloaded,
    game_id,
    press,
    reload,
    requests_made,
    say,
    settle,
    strike,
    type_name,
    type_number,
    visit,
)
from page_positions import at_the_rounds_end, nectar_table
from playwright.sync_api import expect

from stockfinch.engine import Game, Ruleset

TABLE = ("person", "opponent")


@pytest.fixture
def nodes():
    return 4


def tick(page, *names):
    for name in names:
        click(page, page.get_by_role("checkbox", name=name))


def matches(page, label, typed):
    page.get_by_role("combobox", name=label).fill(typed)
    settle(page)
    return page.locator(".matches:visible li")


def test_the_ticks_are_remembered_and_what_is_left_out_follows_them(page, served):
    visit(page, "")
    expect(page.locator(".new-game .label")).not_to_contain_text(["Nectar"])
    expect(matches(page, "Another card", "kakapo")).to_contain_text("from the Oceania expansion")
    tick(page, "Oceania", "Asia")
    type_name(page, "Another card", "kakapo", "mandarin")
    tick(page, "Asia", "Play with nectar")
    click(page, '[data-key="name-cards"]')
    reload(page)
    press(page, "Start the game")

    game = served.game(game_id(page))
    assert game.ruleset == Ruleset.of("oceania", nectar=False, mat="oceania")
    assert set(game.position()["excluded"]) == {"Kākāpō", *game.ruleset.presets["name-cards"]}


def test_the_table_shows_what_the_expansions_add(page, served):
    visit(page, f"game/{served.add(nectar_table().sample_world(1))}")
    forest, grassland = page.locator(".row.forest"), page.locator(".row.grassland")
    blackbird, chaffinch = (card.bounding_box() for card in forest.locator(".card").all())
    assert blackbird["width"] > 2 * chaffinch["width"]
    expect(forest.locator(".slot")).to_have_count(2)
    expect(forest.locator(".row-heading")).to_contain_text("2 dice (+1 for a card; new feeder")
    expect(forest.locator(".marks")).to_have_text("nectar spent here 2cubes here in this round 1")
    expect(grassland.locator(".stores")).to_have_text("cached fish 1cached nectar 2")
    expect(page.locator(".tray > *")).to_contain_class(["card", "slot", "card", "deck"])
    expect(page.locator(".majorities tr").first.locator("td")).to_have_text(["25 pt", "00 pt"])
    expect(page.locator('[data-card="Kea"] .beak .icon-left')).to_be_visible()


def test_a_phones_mat_has_pictures_in_place_of_even_the_longest_powers(phone, served):
    visit(phone, f"game/{served.add(nectar_table(grassland=['Griffon Vulture']).sample_world(1))}")
    expect(phone.locator(".mat .power > span:visible")).to_have_count(0)


def test_an_end_of_round_power_is_hinted_told_taken_back_and_redone(page, served):
    start = at_the_rounds_end().sample_world(1)
    saved = served.add(start)
    visit(page, f"game/{saved}")
    while not page.locator(".food-choices").count():
        click(page, ".answers .choice")
    asked = served.game(saved)
    press(page, "Hint")
    expect(page.locator(".food-choices .advised")).to_have_count(1)
    press(page, "Cache a rodent…")
    click(page, '.mat [data-card="Common Blackbird"]')
    expect(page.locator(".log .round-end")).to_contain_text("a rodent on Common Blackbird")
    cached = served.game(saved)

    press(page, "Take back")
    assert served.game(saved) == asked
    press(page, "Redo")
    assert served.game(saved) == cached


def test_a_draft_loses_nothing_unasked_when_its_expansions_change(page, served):
    game = nectar_table()
    visit(page, f"board/{served.add(game, 'person', 'person', mode='analysis')}")
    press(page, "Edit")
    tick(page, "Oceania")
    lost = page.locator(".changes")
    for thing in ("Kea", "Beaks that point left", "2 spent nectar", "2 nectar cached on"):
        expect(lost).to_contain_text(thing)
    press(page, "Cancel")
    assert Game.read(downloaded(page, "Save as JSON")) == game

    for name in ("Oceania", "European", "Asia"):
        tick(page, name)
        press(page, "Change them")
        expect(page.locator(".verdict")).to_have_text("This position can be played.")
    assert Game.read(downloaded(page, "Save as JSON")).position()["version"] == 1
    strike(page, *["Control+z"] * 3)
    assert Game.read(downloaded(page, "Save as JSON")) == game


def test_a_correction_at_the_rounds_end_lists_nectar_and_caches(page, served):
    saved = served.add(at_the_rounds_end(), *TABLE, mode="table")
    visit(page, f"editor/{saved}")
    expect(page.get_by_role("checkbox")).to_have_count(0)
    press(page, "They are finished")
    press(page, "Food cached on Eurasian Magpie")
    type_number(page, "rodent cached on Eurasian Magpie", 2)
    type_number(page, "nectar spent in the wetland", 3)
    press(page, "Go on from here")
    for line in ("Round: 2 → 3", "nectar spent in the wetland: 0 → 3", "2 rodents"):
        expect(page.locator(".changes")).to_contain_text(line)
    press(page, "Make these changes")

    own = served.game(saved).position()["players"][0]
    assert (own["cubes"], own["spent_nectar"]["wetland"], own["grassland"][0]["cached"]) == (
        7,
        3,
        5,
    )


def test_no_list_of_names_opens_by_itself_over_the_next_question(page, served):
    position = nectar_table(hand=1, food={}, forest=[], grassland=[]).position()
    position["pending"] = {"tasks": [{"do": "deal-tray"}, {"do": "action"}]}
    saved = served.add(Game.from_position(position), "opponent", "person", mode="table")
    visit(page, f"game/{saved}")
    type_name(page, "Type the card's name", "osprey")
    expect(page.get_by_role("combobox", name="Played a bird?")).to_be_focused()
    expect(page.locator(".matches")).to_be_hidden()


def test_the_adviser_takes_expansion_cards_by_any_of_their_names(page, served):
    visit(page, "opening")
    tick(page, "European", "Oceania")
    type_name(page, "Add a bird", "parus maj", "KAKAPO", "Eichelspecht", "mésange noire", "emu")
    type_name(page, "Add a bonus card", "ethol", "forester")
    birds = ["Great Tit", "Kākāpō", "Acorn Woodpecker", "Coal Tit", "Emu"]
    expect(page.locator(".dealt .card .name")).to_have_text(birds)
    expect(page.locator(".lines li")).to_have_count(8)

    tick(page, "Oceania")
    expect(page.get_by_role("dialog")).to_contain_text("This takes away Kākāpō, Emu.")
    press(page, "Change them")
    expect(page.locator(".dealt .card")).to_have_count(3)


def test_a_language_is_fetched_when_chosen_and_then_remembered(page, served):
    saved = served.add(nectar_table().sample_world(1), names=["Red Kite", "Bot"])
    visit(page, f"game/{saved}")
    assert not [sent for sent in requests_made(page) if "/names/" in sent]
    press(page, "Language of card names")
    expect(page.get_by_role("dialog")).to_contain_text("leave out “Cards that go by names”")
    click(page, button(page, "Français"))
    reload(page)
    click(page, '.hand [data-card="Red Kite"]')
    expect(page.locator(".words")).to_contain_text("Red KiteWhere does Milan royal go?")
    say(page, "cover:red-kite:common-chaffinch")
    expect(page.locator(".log .turn").last).to_contain_text("Red Kite played Milan royal")

    visit(page, "editor")
    tick(page, "European")
    expect(matches(page, "Add a bird", "mesange charb")).to_have_text(["Mésange charbonnière"])
    expect(matches(page, "Add a bird", "great tit")).to_have_text(["Mésange charbonnièreGreat Tit"])
