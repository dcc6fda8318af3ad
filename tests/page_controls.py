"""Presses each link and button of a screen, and of the dialogs that it opens."""

from collections.abc import Callable
from dataclasses import dataclass

from page_driver import POINT_ON, click_at, hide_card_faces, settle, strike

# Each control that can be pressed now, under a name that tells it from those of other screens.
_CONTROLS = """() => {
  const dialog = document.querySelector("dialog[open]");
  const screen = location.hash.replace(/[0-9a-f]{10}|\\?.*/g, "");
  const found = {};
  for (const element of (dialog ?? document).querySelectorAll("a[href], button, em[title]")) {
    const isChosen = element.matches(
      ":is(.segmented, .seats) > [aria-pressed=true], .seat-tab[aria-pressed=true]");
    const isHere = element.href === location.href || element.matches(".turns .fresh > button");
    const isInert = element.matches("em") && !element.onclick;
    const isUnderOffer = document.querySelector(".offer") && element.closest(".table > div");
    if (isChosen || isHere || isInert || isUnderOffer) continue;
    if (!element.checkVisibility() || element.disabled) continue;
    const part = element.closest("dialog, .top, .prompt, section, main");
    const isFrame = element.closest(".top") && !element.closest(".screen-tools");
    const isCloseUp = dialog?.querySelector(".close-up");
    const where = isCloseUp ? "close-up" : isFrame ? "top" : `${screen} ${part?.ariaLabel ?? ""}`;
    const words = element.dataset.key ?? element.ariaLabel ?? element.textContent;
    // A game that is saved afresh may have another date and time.
    const name = `${where}: ${words.replace(/\\w+ \\d+, \\d{4}, \\d+:\\d+\\s[AP]M/, "")}`;
    if (!(name in found)) found[name] = element;
  }
  return found;
}"""
_NAMES = f"() => Object.keys(({_CONTROLS})())"
_FIND = f"(name) => {{ const own = ({_CONTROLS})()[name]; return own && ({POINT_ON})(own); }}"
_LOOK = """() => {
  document.activeElement.blur();
  const fault = document.querySelector(".notice.fault")?.textContent;
  const last = window.lastLook;
  window.lastLook = [location.hash, requested.length, document.documentElement.outerHTML].join();
  return { hasChanged: last !== lastLook, fault };
}"""
_START = """(address) => {
  sessionStorage.clear();
  localStorage.clear();
  history.replaceState(null, "", `#/${address}`);
  dispatchEvent(new Event("hashchange"));
}"""


@dataclass
class Screen:
    """``address(site)`` saves what the screen needs, and ``prepare(page)`` goes on from there."""

    address: Callable
    prepare: Callable = lambda page: None


class Presser:
    def __init__(self, page, site):
        self._page, self._site = page, site
        self._files = []
        self.pressed, self.dead = set(), set()
        page.on("download", lambda file: self._files.append(file))
        page.on("filechooser", lambda chooser: self._files.append(chooser))
        hide_card_faces(page)
        page.goto("/")
        settle(page)

    def press_all(self, screen, is_wanted=lambda name: True):
        ways = [()]  # each is the names to press on the way to a dialog
        for way in ways:
            self._start(screen, way)
            names = [name for name in self._page.evaluate(_NAMES) if is_wanted(name)]
            # Starting afresh is slow, so what one press takes away waits until the rest are done.
            while left := [name for name in names if name not in self.pressed]:
                for name in left:
                    point = self._find(name)
                    assert point or name != left[0], f"{name} is covered"
                    if point:
                        self._press(name, point)
                        if not way and self._has_opened_something_new():
                            ways.append((name,))
                if not self.pressed.issuperset(left):
                    self._start(screen, way)

    def _press(self, name, point):
        page = self._page
        page.evaluate(_LOOK)
        self._files.clear()
        click_at(page, point)
        self.pressed.add(name)
        after = page.evaluate(_LOOK)
        assert not after["fault"], name
        if not after["hasChanged"]:
            page.wait_for_timeout(500)  # a file chooser is reported late
            if not self._files:
                self.dead.add(name)

    def _has_opened_something_new(self):
        """Close any dialog, and say whether it had controls that are yet to be pressed."""
        if not self._page.evaluate("Boolean(document.querySelector('dialog'))"):
            return False
        is_new = not self.pressed.issuperset(self._page.evaluate(_NAMES))
        strike(self._page, "Escape")
        return is_new

    def _start(self, screen, way):
        for file in self._site.folder.glob("*.json"):
            file.unlink()
        self._page.evaluate(_START, screen.address(self._site))
        settle(self._page)
        screen.prepare(self._page)
        for name in way:
            click_at(self._page, self._find(name))

    def _find(self, name):
        return self._page.evaluate(_FIND, name)
