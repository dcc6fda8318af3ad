"""What keeps the page working in older browsers and on phones. `make browser-test` tries others."""

import re

import pytest
from page_driver import SCRIPTS, press, settle, visit
from playwright.sync_api import expect
from review_games import last_turns

STATIC = SCRIPTS.parent
# Each needs a newer browser than the manual names.
TOO_NEW = re.compile(r'light-dark\([^)]|:popover-open|@starting-style| safe | content: ".*" /')
_SHOW_PAGE = """(isShown) => {
  Object.defineProperty(document, "hidden", { value: !isShown, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def nodes():
    return 1


def nested_selectors(sheet):
    """Relies on Biome's layout of the sheet."""
    blocks = []
    for opened in re.findall(r"([^{};]+)\{|\}", re.sub(r"/\*.*?\*/", "", sheet, flags=re.DOTALL)):
        if not opened:
            blocks.pop()
            continue
        if any(not block.startswith("@") for block in blocks):
            yield from map(str.strip, opened.split(",\n"))
        blocks.append(opened.strip())


def test_the_styles_need_nothing_newer_than_safari_16():
    sheets = "".join(path.read_text("utf-8") for path in STATIC.glob("css/*.css"))
    nested = list(nested_selectors(sheets))
    assert "& nav" in nested
    # Before 17.2, Safari drops a nested rule that starts with a tag. `& ` in front cures that.
    assert [selector for selector in nested if selector[0].isalpha()] == []
    assert not TOO_NEW.search(sheets)


def test_an_old_browser_is_told_the_manuals_versions_though_no_module_runs(page):
    page.add_init_script("delete CSSStyleRule.prototype.cssRules")
    page.route("**/main.js", lambda route: route.abort())
    page.goto("/")
    warning = page.get_by_role("alert").filter(has_text="too old")
    expect(warning).to_be_visible()
    versions = re.findall(r"\w+ \d+(?:\.\d)?", warning.inner_text())
    manual = (STATIC.parents[1] / "docs" / "play.md").read_text("utf-8")
    assert [version in manual for version in versions] == [True] * 3


def test_an_iphone_on_its_side_with_safari_16(open_page):
    page = open_page(viewport={"width": 844, "height": 390}, has_touch=True, is_mobile=True)
    page.add_init_script("delete HTMLElement.prototype.togglePopover")
    visit(page, "")
    expect(page.locator("#old-browser")).to_be_hidden()
    sizes = "(boxes) => boxes.map((box) => parseFloat(getComputedStyle(box).fontSize))"
    assert min(page.locator("main :is(input, select)").evaluate_all(sizes)) >= 16

    page.evaluate("import('/static/js/dialogs.js').then(({ inform }) => inform('Saved'))")
    press(page, "Dismiss")
    expect(page.locator("#notices")).to_be_hidden()


def test_the_theme_is_the_chosen_one_or_else_the_systems_before_any_module_runs(page):
    page.route("**/main.js", lambda route: route.abort())
    page.goto("/")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.evaluate("localStorage.setItem('theme', 'light')")
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "light")


def test_a_stream_that_is_cut_out_of_sight_starts_again(page, served):
    def hide_and_cut(route):
        page.evaluate(_SHOW_PAGE, False)
        route.abort()

    visit(page, f"game/{served.add(last_turns().sample_world(1))}")
    page.route("**/advice", lambda route: route.abort(), times=1)
    press(page, "Hint")
    expect(page.locator(".notice")).to_contain_text("cannot be reached")
    press(page, "Dismiss")
    press(page, "Hint")

    page.route("**/advice", hide_and_cut, times=1)
    with page.expect_event("requestfailed"):
        page.keyboard.press("h")
    page.evaluate(_SHOW_PAGE, True)
    settle(page)
    assert page.locator(".lines li").count() > 0
    assert page.locator(".notice").count() == 0
