"""What a person does on the page, for the tests in Chromium."""

import math
import time
from pathlib import Path

SCRIPTS = Path(__file__).parents[1] / "web" / "static" / "js"
PATIENCE_MS = 60_000
LAPTOP = {"width": 1280, "height": 720}
PHONE = {"width": 360, "height": 740}
DOUBLE_PRESS_SECONDS = 0.15

COUNT_REQUESTS = """{
  const fetched = window.fetch;
  Object.assign(window, { requested: [], unanswered: 0 });
  window.fetch = (path, options) => {
    requested.push(`${options.method} ${path}`);
    unanswered++;
    return fetched(path, options).finally(() => unanswered--);
  };
}"""
# Without a graphics card, painting is most of a test's work. Layout and hit-testing still happen.
SKIP_PAINTING = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body, dialog, ::backdrop { opacity: 0 } svg * { display: none }");
  document.adoptedStyleSheets.push(sheet);
}"""
_HIDE_CARD_FACES = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":is(.card, .yield, .egg-cost) > * { display: none !important }");
  document.adoptedStyleSheets.push(sheet);
}"""
_SETTLE = """async ([busy, patience]) => {
  const started = performance.now();
  for (let calm = 0; calm < 2; ) {
    await new Promise((resolve) => setTimeout(resolve, calm ? 1 : 4));
    const isBusy = unanswered || document.querySelector(busy);
    calm = isBusy ? 0 : calm + 1;
    if (performance.now() > started + patience) throw new Error(`jammed at ${location.hash}`);
  }
}"""
_BUSY = 'main:empty, noscript, [aria-busy="true"], .thinking, progress'
# The middle of a control may be covered, as in a fan of cards.
POINT_ON = """(element) => {
  for (const block of [null, "center", "start"]) {
    if (block) element.scrollIntoView({ block, inline: "center", behavior: "instant" });
    for (const box of element.getClientRects()) {
      for (const [across, down] of [[0.5, 0.5], [0.1, 0.5], [0.5, 0.1], [0.5, 0.9], [0.9, 0.3]]) {
        const [x, y] = [box.left + across * box.width, box.top + down * box.height];
        const top = document.elementFromPoint(x, y);
        if (top?.closest("a, button, input, select, [role=option], em") === element) return [x, y];
      }
    }
  }
  return null;
}"""
CUT_NAMES = """async (names) => {
  const { birdCard } = await import("/static/js/cards.js");
  const cut = [];
  for (const place of [".mat .card", ".tray .card", ".hand .card"]) {
    const model = document.querySelector(place);
    const { width, height } = model.getBoundingClientRect();
    const cards = names.map((name) => birdCard(name));
    for (const { style } of cards) {
      style.cssText = `position: absolute; width: ${width}px; height: ${height}px`;
    }
    model.after(...cards);
    await null;
    for (const card of cards) {
      const [label, text] = [card.querySelector(".name"), new Range()];
      text.selectNodeContents(label);
      const lines = new Set([...text.getClientRects()].map(({ top }) => top)).size;
      const isTooWide = text.getBoundingClientRect().right > card.getBoundingClientRect().right;
      const isTooTall = lines * parseFloat(getComputedStyle(label).fontSize) > label.offsetHeight;
      if (isTooWide || isTooTall) cut.push(`${card.dataset.card} in ${place}`);
    }
    for (const card of cards) card.remove();
  }
  return cut;
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def hide_card_faces(page):
    """For long tests, from the next load on. Cards keep their size, and their text in the HTML."""
    page.add_init_script(_HIDE_CARD_FACES)


def plant(page, script, sound, faulty):
    """Serve a script with a fault in it, to show that a test would notice."""
    source = (SCRIPTS / script).read_text("utf-8")
    assert sound in source
    reply = {"body": source.replace(sound, faulty), "content_type": "text/javascript"}
    page.route(f"**/{script}", lambda route: route.fulfill(**reply))


def settle(page):
    """Wait until the server has answered, the bots have moved and the advice is complete."""
    page.evaluate(_SETTLE, [_BUSY, PATIENCE_MS])


def visit(page, address):
    page.goto(f"/#/{address}")
    settle(page)


def reload(page):
    page.reload()
    settle(page)


def point_on(target):
    """Where a locator or a handle can be pressed, once scrolled to; None if it is covered."""
    return target.evaluate(POINT_ON)


def _move_off(page, point):
    """A second press on the same spot would be half of a double click."""
    if math.dist(point, getattr(page, "last_point", point)) < 40:
        page.mouse.move(point[0], point[1] + (50 if point[1] < 100 else -50))
    page.last_point = point


def click_at(page, point):
    _move_off(page, point)
    page.mouse.click(*point)
    settle(page)


def _located(page, target):
    point = point_on((page.locator(target) if isinstance(target, str) else target).first)
    assert point, f"{target} is covered"
    return point


def click(page, target):
    """Click the first thing that fits a selector or a locator, and wait for the page to follow."""
    click_at(page, _located(page, target))


def press(page, name):
    """Click a button or a link by its name: the dialog's, if one is open."""
    within = page.locator("dialog[open]") if page.locator("dialog[open]").count() else page
    click(page, button(within, name).or_(within.get_by_role("link", name=name, exact=True)))


def say(page, token):
    click(page, f'[data-token~="{token}"]:visible')


def _twice(page, method, events, *, waits=True):
    """The second press lands on whatever the first has brought, however slow this machine is."""
    session, began = page.context.new_cdp_session(page), time.time()
    for count in (1, 2):
        for event in events(count):
            session.send(method, event | {"timestamp": began + DOUBLE_PRESS_SECONDS * (count - 1)})
        if waits or count == 2:
            settle(page)
    session.detach()


def double_click_at(page, point, *, waits=True):
    """Without ``waits``, the second click comes before the server has answered the first."""
    _move_off(page, point)
    click = {"x": point[0], "y": point[1], "button": "left"}
    kinds = ("mousePressed", "mouseReleased")
    _twice(
        page,
        "Input.dispatchMouseEvent",
        lambda count: [click | {"type": kind, "clickCount": count} for kind in kinds],
        waits=waits,
    )


def double_click(page, target, *, waits=True):
    double_click_at(page, _located(page, target), waits=waits)


def double_tap(page, target):
    x, y = _located(page, target)
    _twice(
        page,
        "Input.dispatchTouchEvent",
        lambda count: [
            {"type": "touchStart", "touchPoints": [{"x": x + 3 * count, "y": y}]},
            {"type": "touchEnd", "touchPoints": []},
        ],
    )


def strike_twice(page, key):
    codes = {"key": key, "windowsVirtualKeyCode": 13 if key == "Enter" else ord(key.upper())}
    down = codes | {"type": "keyDown", "text": "\r" if key == "Enter" else key}
    _twice(page, "Input.dispatchKeyEvent", lambda _: [down, codes | {"type": "keyUp"}])


def strike(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def type_name(page, label, *starts):
    """Choose names from a type-ahead box by typing their starts."""
    for start in starts:
        page.locator(f'input[aria-label="{label}"]').fill(start)
        strike(page, "Enter")


def type_number(page, label, number):
    page.locator(f'input[aria-label="{label}"]').fill(str(number))


def choose(page, group, value):
    click(page, button(page.get_by_role("group", name=group, exact=True), str(value)))


def requests_made(page):
    return page.evaluate("requested.splice(0)")


def keep_opening(page, birds=2):
    for index in range(birds):
        click(page, page.locator(".opening .card").nth(index))
        click(page, page.locator(".keep-food").nth(index))
    click(page, ".opening .bonus")
    click(page, '[data-key="keep"]')


def choose_file(page, opener, name, content):
    with page.expect_file_chooser() as chooser:
        press(page, opener)
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
    settle(page)


def downloaded(page, opener):
    with page.expect_download() as download:
        press(page, opener)
    return download.value.path()


def game_id(page):
    return page.url.partition("?")[0].rpartition("/")[2]
