"""What a person does on the page, through Selenium."""

import math
import time
from contextlib import contextmanager

from page_driver import COUNT_REQUESTS, POINT_ON, SKIP_PAINTING, settle
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

# Longer than the page's own limits for a double press and a long one.
_APART_SECONDS, _LONG_SECONDS = 0.4, 0.8
_HEAR_FAULTS = """
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""
_FAULTS = """() => [
  ...faults,
  ...[...document.querySelectorAll(".notice.fault")].map((notice) => notice.textContent),
]"""
_UNTIL_STILL = """async () => {
  for (let before; before !== scrollY; ) {
    before = scrollY;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }
}"""
_FIND = """([selector, words]) => [...document.querySelectorAll(selector)].filter(
  (own) => own.getClientRects().length && !own.disabled && (!words || own.textContent === words))"""


class Visitor:
    def __init__(self, driver, pointer, shots):
        """``pointer`` is "mouse" or "touch", and ``shots`` is the folder for screenshots."""
        self.driver, self._pointer, self._shots = driver, pointer, shots
        self._last_point = (0, 0)

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def load(self, url):
        self.driver.get(url)
        self.driver.execute_script(COUNT_REQUESTS + _HEAR_FAULTS)
        self.settle()

    def settle(self):
        settle(self)
        self.evaluate(_UNTIL_STILL)
        faults = self.evaluate(_FAULTS)
        assert not faults, faults

    def visit(self, address):
        self.evaluate("(address) => { location.hash = address; }", f"/{address}")
        self.settle()

    def find(self, selector, words=None):
        """The elements that are shown and enabled."""
        return self.evaluate(_FIND, [selector, words])

    def texts(self, selector):
        return [element.get_property("textContent") for element in self.find(selector)]

    def tap(self, target, *, is_long=False):
        """Press an element, or the first that fits a selector."""
        element = self.find(target)[0] if isinstance(target, str) else target
        point = self.evaluate(POINT_ON, element)
        assert point, f"{element.get_property('outerHTML')} is covered"
        if math.dist(point, self._last_point) < 40:
            time.sleep(_APART_SECONDS)
        self._last_point = point
        pointer = PointerInput(self._pointer, name=self._pointer)
        actions = ActionBuilder(self.driver, pointer, duration=0)
        actions.pointer_action.move_to_location(*point).pointer_down()
        actions.pointer_action.pause(_LONG_SECONDS * is_long).pointer_up()
        actions.perform()
        self.settle()

    def press(self, words):
        """Press a button or a link by its words: the dialog's, if one is open."""
        within = "dialog" if self.find("dialog") else "body"
        self.tap(self.find(f"{within} :is(a, button)", words)[0])

    def type_names(self, box, *names):
        """Type each name into the box that fits a selector, and pick the first match."""
        for name in names:
            self.find(box)[0].send_keys(name)
            self.tap("[role=option]")

    def escape(self):
        ActionChains(self.driver).send_keys(Keys.ESCAPE).perform()
        self.settle()

    @contextmanager
    def unpainted(self):
        self.driver.execute_script(SKIP_PAINTING)
        yield
        self.driver.execute_script("document.adoptedStyleSheets.pop()")

    def look(self, name):
        """Save a screenshot, and check that nothing sticks out of the page."""
        self._shots.mkdir(parents=True, exist_ok=True)
        self.driver.save_screenshot(self._shots / f"{name}.png")
        spare = "() => document.documentElement.clientWidth - document.documentElement.scrollWidth"
        assert self.evaluate(spare) == 0, f"{name} is too wide"
