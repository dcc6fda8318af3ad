"""Fills in the editor's boxes in one go. A frame after each of a whole table's edits is slow."""

from page_driver import settle

_MAKE = """(edits) => {
  // Each edit aborts the check of the last, which the server is spared if it has not been sent.
  const fetched = window.fetch;
  window.fetch = (...request) => Promise.resolve().then(() => fetched(...request));
  for (const { selector, text, isOptional } of edits) {
    const control = document.querySelector(selector);
    if (!control && isOptional) continue;
    if (!control || control.disabled) throw new Error(`${selector} cannot be used`);
    if (text === undefined) control.click();
    else {
      control.value = text;
      control.dispatchEvent(new Event(control.options ? "change" : "input"));
      control.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    }
  }
  window.fetch = fetched;
}"""


class Edits:
    """What is asked for in a ``with`` block is done at its end."""

    def __init__(self, page):
        self._page, self._edits = page, []

    def __enter__(self):
        return self

    def __exit__(self, *raised):
        self._page.evaluate(_MAKE, self._edits)
        settle(self._page)

    def click(self, selector, *, if_present=False):
        self._edits.append({"selector": selector, "isOptional": if_present})

    def type(self, label, *texts):
        selector = f'input[aria-label="{label}"]'
        self._edits += [{"selector": selector, "text": str(text)} for text in texts]

    def select(self, label, text):
        self._edits.append({"selector": f'select[aria-label="{label}"]', "text": text})
