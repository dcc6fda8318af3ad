"""Why, how sure and the table's reading, in Chromium."""

import re

import pytest
from page_driver import button, click, double_click, press, requests_made, settle, visit
from playwright.sync_api import expect
from review_games import last_turns, wasted_last_turn

# The answers to one route wait for `release()`, and come even if the page has given them up.
HOLD_ANSWERS = """(ending) => {
  const [fetched, held] = [fetch, []];
  window.fetch = async (path, options) => {
    if (!path.endsWith(ending)) return fetched(path, options);
    const text = await (await fetched(path, { ...options, signal: null })).text();
    await new Promise((resolve) => held.push(resolve));
    return new Response(text);
  };
  Object.assign(window, { held, release: () => held.shift()() });
}"""


@pytest.fixture
def nodes():
    return 24


def numbers(cells):
    return [float(text.replace("\u2212", "-")) for text in cells.all_inner_texts()]


def test_nothing_is_asked_until_why_and_then_the_numbers_agree(page, served):
    visit(page, f"game/{served.add(last_turns().sample_world(1))}")
    expect(page.locator(".sure, .why, .reading")).to_have_count(0)
    press(page, "Hint")
    assert not [sent for sent in requests_made(page) if re.search("/reasons|/reading", sent)]
    line = page.locator(".lines li").last
    double_click(page, line.locator(".line"), waits=False)
    gap, error = re.search(r"Gap \u2212(\S+) (±\S+)", line.inner_text()).groups()
    expect(line.locator(".reasons")).to_contain_text(f"leads by {gap} {error} points")
    for _ in range(2):
        click(page, line.locator(".line"))
    double_click(page, button(page, "Details"))
    assert requests_made(page) == ["POST /page/reasons"]
    expect(page.locator("dialog")).to_have_count(1)
    assert sum(numbers(page.locator(".parts tbody .points"))) == pytest.approx(float(gap))
    assert numbers(page.locator(".parts tfoot .points")) == [float(gap)]
    assert numbers(page.locator(".comparison td").last) == [float(gap)]


def test_late_reasons_do_not_land_on_the_next_position(page, served):
    visit(page, f"board/{served.add(wasted_last_turn(), 'person', 'person', mode='analysis')}?at=0")
    page.evaluate(HOLD_ANSWERS, "/reasons")
    page.locator("button.line").first.click()
    page.wait_for_function("() => held.length === 1")
    press(page, "Next decision (→)")
    page.locator("button.line").first.click()
    page.wait_for_function("() => held.length === 2")
    page.evaluate("release()")
    page.wait_for_timeout(100)
    expect(page.locator(".why")).to_have_text("Working out why…")
    page.evaluate("release()")
    expect(page.locator(".why")).to_contain_text("Against: Take")


def test_reasons_that_the_server_has_forgotten_can_be_had_again(page, served, app):
    visit(page, f"game/{served.add(last_turns().sample_world(1))}")
    press(page, "Hint")
    app.state.advice = type(app.state.advice)()
    click(page, "button.line")
    expect(page.locator(".why")).to_contain_text("The server no longer has this advice")
    press(page, "Search again")
    expect(page.locator(".reasons")).to_contain_text("leads by")


def test_a_shared_screen_shows_the_same_whatever_the_other_holds(phone, served):
    shown = []
    for seed, (bird, bonus) in enumerate([("Mallard", "Falconer"), ("Osprey", "Forester")]):
        game = last_turns(rival_hand=[bird], rival_bonus=[bonus]).sample_world(seed)
        visit(phone, f"game/{served.add(game, 'person', 'person')}")
        for name in ("I am Player 1", "Hint", "Why?", "Details"):
            press(phone, name)
        detail = phone.locator("dialog").inner_html()
        press(phone, "Close")
        press(phone, "Read the table")
        expect(phone.locator(".reading tbody th")).to_have_text("Golden Eaglein hand")
        shown.append([detail, *(phone.locator(own).inner_html() for own in ("main", "dialog"))])
    assert shown[0] == shown[1]

    # Whatever was open goes with the person who opened it.
    phone.evaluate("dispatchEvent(new Event('pagehide'))")
    phone.evaluate("dispatchEvent(new Event('hashchange'))")
    settle(phone)
    expect(button(phone, "I am Player 2")).to_be_visible()
    assert "Golden Eagle" not in phone.content()


def test_a_late_reading_does_not_land_on_the_next_position(page, served):
    visit(page, f"board/{served.add(wasted_last_turn(), 'person', 'person', mode='analysis')}?at=0")
    page.evaluate(HOLD_ANSWERS, "/reading")
    button(page, "Read the table").click()
    page.wait_for_function("() => held.length === 1")
    page.keyboard.press("Escape")
    press(page, "End (End)")
    button(page, "Read the table").click()
    page.wait_for_function("() => held.length === 2")
    page.evaluate("held.pop()()")
    expect(page.locator(".reader b")).to_have_text("Player 2")
    page.evaluate("release()")
    page.wait_for_timeout(100)
    expect(page.locator(".reader b")).to_have_text("Player 2")
