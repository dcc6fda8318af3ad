import json
import re

from page_driver import (
    button,
    choose,
    choose_file,
    click,
    downloaded,
    press,
    reload,
    say,
    strike,
    type_name,
    visit,
)
from page_site import lively_game
from playwright.sync_api import expect
from review_games import EAGLE, wasted_last_turn

from stockfinch.engine import Game
from stockfinch.engine.internal import CATEGORIES

SUMS_OF_ANSWER = """async (decision) => {
  const { answerTo } = await import("/static/js/screens/review.js");
  const cells = (row) => [...row.querySelectorAll("td:not(.gap)")].map((td) => td.textContent);
  return [...answerTo(decision).querySelectorAll(".sum")].map(cells);
}"""


def best_line(page):
    expect(page.locator(".advice")).to_have_attribute("aria-busy", "false")
    return page.locator(".lines .sentence").first


def test_an_edited_position_is_saved_read_back_and_analyzed(page):
    visit(page, "editor")
    choose(page, "Round", "4")
    choose(page, "Their turns left", "1")
    type_name(page, "Add a bird", "gold eag")
    type_name(page, "Add to the wetland", "mallard")
    button(page, "More eggs on Mallard").click()
    page.get_by_role("spinbutton", name="rodent").fill("3")
    page.keyboard.press("Enter")
    expect(page.get_by_role("spinbutton", name="eggs on Mallard")).to_have_value("1")
    file = downloaded(page, "Save as TOML")
    own = Game.read(file).position()["players"][0]
    assert (own["hand"], own["food"]["rodent"], own["cubes"]) == (["Golden Eagle"], 3, 1)

    choose_file(page, "Open a file", "typo.toml", file.read_bytes().replace(b"Mall", b"Mal"))
    expect(page.get_by_role("alert")).to_contain_text(re.compile("typo.toml: .*Malard.*Mallard"))
    expect(page.locator(".perch")).to_contain_text("Mallard")
    button(page, "Clear").click()
    expect(page.locator(".perch")).to_have_count(0)
    choose_file(page, "Open a file", "position.toml", file.read_bytes())
    expect(page.locator(".perch")).to_contain_text("Mallard")

    button(page, "Analyze").click()
    expect(best_line(page)).to_contain_text("Play Golden Eagle")
    expect(page).to_have_title("Round 4, 1 turn left: Golden Eagle and Mallard · Stockfinch")
    page.get_by_label("Compare any move").select_option(label="Gain food in the forest")
    expect(page.locator(".why")).to_contain_text("It gains on Golden Eagle (+8.0)")
    press(page, "Think longer")
    margins = [
        float(m.replace("\u2212", "-"))
        for m in page.locator(".lines .odds small").all_inner_texts()
    ]
    assert margins == sorted(margins, reverse=True)
    expect(page.locator(".lines li:has(.why) .sentence")).to_have_text(
        re.compile("^Gain food.*compared$")
    )
    press(page, "Details")
    birds = page.locator(".comparison tr", has_text="Birds").locator("td").last
    expect(birds).to_have_text(re.compile(r"^\+[6-9]"))


def test_the_editor_keeps_the_discard_pile_less_the_birds_placed_elsewhere(page):
    loaded = lively_game(2, 4).truncated(60).view(1).position()
    placed, *kept = loaded["discard"]
    visit(page, "editor")
    choose_file(page, "Open a file", "position.json", json.dumps(loaded).encode())
    expect(page.locator(".discard-pile")).to_have_text(", ".join([placed, *kept]))
    type_name(page, "Add a bird", placed)
    expect(page.locator(".discard-pile")).to_have_text(", ".join(kept))
    page.reload()
    saved = Game.read(downloaded(page, "Save as TOML")).position()
    assert (saved["discard"], saved["bonus_discard"]) == (kept, loaded["bonus_discard"])


def test_the_editor_says_what_is_wrong(page):
    visit(page, "editor")
    page.get_by_label("Add to the forest").first.fill("mallard")
    expect(page.get_by_text("Mallard cannot live in the forest")).to_be_visible()
    page.get_by_label("Goal of round 2").select_option(index=0)
    expect(page.get_by_role("status")).to_contain_text("is given twice")
    expect(button(page, "Analyze")).to_be_disabled()


def test_stepping_through_a_game_and_branching_off_it(page, served):
    game = lively_game(2, 4)
    saved = served.add(game)
    page.goto(f"/#/board/{saved}")
    expect(best_line(page)).to_contain_text("Keep")
    for _ in range(2):
        with page.expect_response("**/board"):
            page.keyboard.press("Shift+ArrowRight")
    expect(page.locator(".words")).to_contain_text("Choose your action")
    at = int(page.url.partition("at=")[2])
    say(page, next(row for row in ("forest", "wetland") if row != game.moves[at]))
    expect(page.locator(".log h3")).to_have_text("This branch")
    words = page.locator(".words").inner_text()
    reload(page)
    expect(page.locator(".words")).to_have_text(words, use_inner_text=True)
    strike(page, "ArrowLeft")
    expect(page.locator(".log h3")).to_have_text("The game")
    press(page, "Back to the branch")
    expect(page.locator(".words")).to_have_text(words, use_inner_text=True)
    page.keyboard.press("End")
    expect(page.locator(".words")).to_contain_text("won with")
    assert served.game(saved).moves == game.moves


def test_the_opening_adviser_ranks_whole_keeps(page):
    page.goto("/#/opening")
    type_name(page, "Add a bird", "mallard", "barn sw", "wood du", "killd", "blue jay")
    type_name(page, "Add a bonus card", "forester", "anat")
    expect(best_line(page)).to_have_text(re.compile("^Keep .*, and (Forester|Anatomist)$"))
    keeps = page.locator(".lines .sentence").all_inner_texts()
    assert len(set(keeps)) == len(keeps) >= 4
    reload(page)
    assert page.locator(".lines .sentence").all_inner_texts() == keeps


def test_an_answers_table_adds_up_to_the_loss_that_is_shown(page):
    visit(page, "")
    categories = dict.fromkeys(CATEGORIES, 0)
    best = {"text": "", "win": 0.5, "score": 101.54, "margin": 2.84, "categories": categories}
    decision = {"best": best, "played": best | {"score": 94.8, "margin": -4.12}, "loss": 6.96}
    rows = page.evaluate(SUMS_OF_ANSWER, decision)
    assert [[float(cell.replace("\u2212", "-")) for cell in row] for row in rows] == [
        [101.5, 94.8, -6.7],
        [98.7, 99.0, 0.3],
        [2.8, -4.2, -7.0],
    ]


def test_a_review_withholds_its_answer_until_the_mistake_is_retried(page, served):
    game = wasted_last_turn()
    while not game.is_over:
        game.push(game.sensible_moves()[0])
    page.goto(f"/#/review/{served.add(game)}")
    expect(page.locator(".costly").first).to_contain_text("Blunder")
    for graph in ("Win chance over the game", "Expected margin over the game"):
        expect(page.get_by_label(graph).locator("polyline")).to_have_count(2)
    last_margins = page.get_by_label("Expected margin over the game").locator(".turn").last
    expect(last_margins).to_have_attribute("title", "Player 1 \u22124, Player 2 +4")
    expect(page.locator(".legend")).to_contain_text("Final scores")
    assert "Golden Eagle" not in page.content()

    page.get_by_role("link", name="Try it again").first.click()
    say(page, "wetland")
    expect(page.locator(".words")).to_contain_text("That loses")
    press(page, "Try again")
    say(page, "forest")
    expect(page.locator(".words")).to_contain_text("That is the move that was played.")
    press(page, "Try again")
    click(page, ".hand .lit")
    say(page, EAGLE)
    expect(page.locator(".answer")).to_contain_text("Play Golden Eagle")
    page.get_by_role("link", name="Back to the review").click()
    reload(page)
    expect(page.locator(".costly").first).to_contain_text("Better: Play Golden Eagle")
