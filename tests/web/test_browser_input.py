"""A press does what its label says, once, whatever the timing."""

import json
import time

from page_driver import (
    CUT_NAMES,
    button,
    click,
    double_click,
    double_tap,
    keep_opening,
    point_on,
    press,
    reload,
    say,
    settle,
    strike,
    strike_twice,
    type_name,
    visit,
)
from page_site import lively_game, own_turn_in
from playwright.sync_api import expect
from review_games import EAGLE, last_turns

from stockfinch.engine import BIRDS, FOODS, PRESETS, Game

TABLE = ("person", "opponent")
UNSEEN = {"rival_hand": ["?"], "rival_bonus": ["?"]}
GAIN_FOOD = '.answers [data-token="forest"]'


def test_a_second_press_never_answers_the_next_question(page, served):
    for twice in (
        lambda: double_click(page, GAIN_FOOD),
        lambda: double_click(page, GAIN_FOOD, waits=False),
        lambda: (page.locator(GAIN_FOOD).focus(), strike_twice(page, "Enter")),
        lambda: strike_twice(page, "2"),
    ):
        saved = served.add(last_turns().sample_world(1))
        visit(page, f"game/{saved}")
        twice()
        assert served.game(saved).moves == ["forest"]

    visit(page, f"board/{served.add(last_turns().sample_world(1))}")
    double_click(page, GAIN_FOOD, waits=False)
    say(page, "die:seed")
    expect(page.locator(".log")).to_contain_text("Player 1 used the forest: took a seed.")

    for address, label in (("", "Start the game"), ("editor", "Analyze")):
        visit(page, address)
        count = len(served.store.summaries())
        double_click(page, page.locator("main").get_by_role("button", name=label), waits=False)
        assert len(served.store.summaries()) == count + 1


def test_on_a_phone_a_double_tap_takes_no_die_and_a_long_press_reads_a_card(phone, served):
    saved = served.add(last_turns("grassland", **UNSEEN), *TABLE, mode="table")
    visit(phone, f"game/{saved}")
    expect(phone.locator(".words b")).to_be_visible()
    double_tap(phone, GAIN_FOOD)
    assert served.game(saved).moves[-1] == "forest"

    # As on iOS, which sends no `contextmenu`.
    visit(phone, f"game/{served.add(last_turns().sample_world(1))}")
    phone.locator(".hand .lit").dispatch_event("pointerdown", {"pointerType": "touch", "button": 0})
    expect(phone.get_by_role("dialog", name="Golden Eagle")).to_be_visible()
    assert phone.evaluate("document.querySelector('body input[type=file]').accept") == ""


def test_a_press_belongs_to_the_question_on_which_it_began(page, served):
    saved = served.add(last_turns().sample_world(1))
    visit(page, f"game/{saved}")
    page.mouse.move(*point_on(page.locator(".seat").nth(1)))
    page.mouse.down()
    page.keyboard.press("h")
    page.wait_for_timeout(200)
    page.mouse.up()
    expect(page.locator(".owner")).to_contain_text("Player 2")

    click(page, ".seat")
    page.mouse.move(*point_on(page.locator('.row-heading[data-token="forest"]')))
    page.mouse.down()
    strike(page, "4")  # the table moves on under the pointer, and comes back
    strike(page, "u")
    page.mouse.up()
    settle(page)
    assert served.game(saved).moves == []


def test_play_plays_no_line_but_the_one_that_was_read(page, served):
    saved = served.add(last_turns().sample_world(1))
    visit(page, f"game/{saved}")
    page.evaluate("""() => {
      const [fetched, pipe] = [fetch, new TransformStream()];
      const writer = pipe.writable.getWriter();
      window.advise = (text) => writer.write(new TextEncoder().encode(text));
      window.fetch = async (path, options) =>
        path.endsWith("/advice") ? new Response(pipe.readable) : fetched(path, options);
    }""")

    def advise(move):
        line = {"move": move, "moves": [move], "text": move, "rank": 1, "compared": []}
        message = {"lines": [line | {"win": 0.5, "margin": 0}], "nodes": 9, "done": False}
        page.evaluate("(text) => { advise(text); }", json.dumps(message) + "\n")

    page.keyboard.press("h")
    advise("wetland")
    point = point_on(page.locator(".lines .follow"))
    began = time.time()
    advise("forest")
    expect(page.locator(".lines")).to_contain_text("forest")
    session = page.context.new_cdp_session(page)
    for kind in ("mousePressed", "mouseReleased"):
        event = {"type": kind, "x": point[0], "y": point[1], "button": "left", "clickCount": 1}
        session.send("Input.dispatchMouseEvent", event | {"timestamp": began + 0.1})
    expect(page.get_by_role("alert")).to_contain_text("The advice changed just as you pressed")
    assert served.game(saved).moves == []

    page.wait_for_timeout(500)
    page.mouse.move(*point)
    page.mouse.down()
    advise("grassland")
    page.mouse.up()
    expect(page.locator(".words")).to_contain_text("Take a die")
    assert served.game(saved).moves == ["forest"]


def test_a_rivals_bird_is_typed_without_a_click_and_a_refusal_says_why(page, served):
    game = last_turns("forest", "die:seed", "skip", forest=["Hooded Warbler"], **UNSEEN)
    saved = served.add(game, *TABLE, mode="table", names=["Wood Duck", "Bo"])
    visit(page, f"game/{saved}")
    assert "Wood Duck" not in page.locator(".log .bird-name").all_inner_texts()
    expect(page.locator(".log")).to_contain_text("Wood Duck used the forest")
    for typed, reason in [
        ("Turkey Vu", "Turkey Vulture"),
        ("Killdeer", "Killdeer is not in Bo's hand; it is in the tray."),
        ("Hooded Warbler", "Hooded Warbler is not in Bo's hand; it is on Wood Duck's mat."),
        ("Bald Eagle", "Bo cannot pay fish+fish+rodent."),
    ]:
        page.keyboard.type(typed)
        expect(page.locator(".matches li")).to_have_text(reason)
        page.keyboard.press("Control+a")
    assert served.game(saved) == game


def test_a_mistyped_card_starts_no_game_and_the_arena_preset_is_offered(page, served):
    visit(page, "")
    type_name(page, "Another card", "Kildeerr")
    expect(page.locator(".matches")).to_have_text("No card of this game matches.")
    press(page, "Start the game")
    assert served.store.summaries() == []
    type_name(page, "Another card", "Killd")
    press(page, "Board Game Arena bans")
    reload(page)
    press(page, "Start the game")
    [saved] = served.store.summaries()
    assert set(served.game(saved["id"]).position()["excluded"]) == {"Killdeer", *PRESETS["arena"]}


def test_food_is_paid_token_by_token(page, served):
    position = last_turns().position() | {"seed": 1}
    position["players"][0] |= {"hand": ["Whooping Crane"], "food": dict.fromkeys(FOODS, 2)}
    game = Game.from_position(position)
    game.push("play:whooping-crane:wetland")
    saved = served.add(game)
    visit(page, f"game/{saved}")
    expect(page.locator(".answers button")).to_have_count(len(FOODS) + 2)
    double_click(page, '[data-piece="fish"]')
    expect(page.locator('[data-piece="fish"]')).to_be_disabled()
    expect(button(page, "Pay")).to_be_disabled()
    reload(page)
    click(page, '.supply [data-key="food:seed"]')
    press(page, "Pay")
    assert served.game(saved).moves[1] == "pay:seed+fish+fish"


def test_what_is_taken_back_can_be_redone_even_after_a_reload(page, served):
    game = last_turns(EAGLE, rival_hand=[]).sample_world(1)
    saved = served.add(game, "bot", "person")
    visit(page, f"game/{saved}")
    while not served.game(saved).is_over:
        click(page, ".answers button:visible")
    finished = served.game(saved)
    strike(page, "Escape", "u")
    expect(page.get_by_role("dialog")).to_contain_text("The game is over, and this reopens it.")
    press(page, "Cancel")
    assert served.game(saved).is_over
    strike(page, "u")
    press(page, "Take back")
    assert not served.game(saved).is_over
    reload(page)
    press(page, "Redo")
    assert served.game(saved).moves == finished.moves


def test_a_half_picked_opening_is_kept_and_a_finished_one_shows(page, served):
    game = Game(seed=1)
    own = game.position()["players"][0]
    visit(page, f"game/{served.add(game, 'person', 'person')}")
    press(page, "I am Player 1")
    press(page, "Hint")
    advised = page.locator(".opening .advised").evaluate_all(
        "(all) => all.map((e) => e.dataset.keeps ?? e.dataset.food)"
    )
    words = page.locator(".leading .sentence").inner_text()
    birds, bonus = ([card for card in own[key] if card in words] for key in ("hand", "bonus"))
    given_up = [food for food in FOODS if food not in words]
    assert advised == [*birds, *given_up, *bonus]
    assert (len(given_up), len(bonus)) == (len(birds), 1)

    click(page, page.locator(".opening .card").nth(4))
    press(page, "Ask everything")
    reload(page)
    press(page, "I am Player 1")
    expect(page.locator(".opening .kept .name")).to_have_text(own["hand"][4:])
    click(page, ".opening .kept")
    keep_opening(page)
    expect(page.locator(".hand .name")).to_have_text(own["hand"][:2])
    expect(page.locator(".supply .amount:not(.none)")).to_have_count(3)
    expect(page.locator(".held-bonus > b")).to_have_text(own["bonus"][:1])
    expect(page.locator(".log")).to_contain_text(f"Player 1 chose: Keep {own['hand'][0]} and")


def test_no_birds_name_is_cut(page, served):
    saved = served.add(lively_game(2, 4, own_turn_in(2)))
    visit(page, f"game/{saved}")
    assert page.evaluate(CUT_NAMES, list(BIRDS)) == []
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate(CUT_NAMES, list(BIRDS)) == []
    reload(page)
    press(page, "Hint")
    assert page.locator(".tip .sentence").evaluate("(e) => e.scrollHeight <= e.clientHeight + 1")
