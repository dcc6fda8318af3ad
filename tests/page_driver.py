"""What a person does on the page, for the tests in Chromium."""

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
_SETTLED = ".table:not([aria-busy]):not(:has(.thinking))"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settle(page):
    """Wait until the server has answered, and the bots have moved."""
    page.locator(_SETTLED).wait_for()


def click(page, target):
    """Click the first thing that fits a selector, and wait for the table to follow."""
    page.locator(target).first.click()
    settle(page)


def say(page, token):
    click(page, f'[data-token~="{token}"]:visible')


def type_name(page, label, *starts):
    """Choose names from a type-ahead box by typing their starts."""
    for start in starts:
        box = page.get_by_role("combobox", name=label, exact=True)
        box.fill(start)
        box.press("Enter")
        expect(page.locator(".table[aria-busy]")).to_have_count(0)


def keep_opening(page, birds=2):
    for index in range(birds):
        page.locator(".opening .card").nth(index).click()
        page.locator(".keep-food").nth(index).click()
    page.locator(".opening .bonus").first.click()
    click(page, '[data-key="keep"]')


def choose_file(page, opener, name, content):
    with page.expect_file_chooser() as chooser:
        button(page, opener).click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def downloaded(page, opener):
    with page.expect_download() as download:
        button(page, opener).click()
    return download.value.path()


def game_id(page):
    return page.url.partition("?")[0].rpartition("/")[2]
