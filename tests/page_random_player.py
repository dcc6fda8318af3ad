"""Someone who clicks, double-clicks, types, reloads and goes Back at random, and is watched."""

import json
import random
import re

from page_driver import (
    click_at,
    double_click_at,
    hide_card_faces,
    point_on,
    reload,
    requests_made,
    settle,
    strike,
    strike_twice,
    visit,
)

from stockfinch.engine import Game
from stockfinch.engine._vocabulary import slug
from stockfinch.web.page._session import read_session

ANSWERS = ".lit, .keep-food, .kept, .answers :is(button, a), .curtain button, dialog .primary"
ANYTHING = "a[href], button"
KEYS = ("u", "u", "Shift+U", "Control+z", "Control+y", "h", "s", "1", "2", "Enter", "Escape")
ARROWS = ("ArrowLeft", "ArrowRight", "ArrowDown", "Shift+ArrowRight", "Shift+ArrowLeft")
CHANGE = re.compile(r"POST /page/games($|/\w+/(move|take-back|redo|correct|asking|seats)$)")

_PICK = """([selector, share]) => {
  const within = document.querySelector("dialog[open]") ?? document;
  const isOpen = (element) => element.checkVisibility() && !element.disabled;
  const all = [...within.querySelectorAll(selector)].filter(isOpen);
  // Deleting the game would end the test.
  const kept = all.filter((element) => element.textContent !== "Delete");
  return kept[Math.floor(share * kept.length)] ?? null;
}"""
# Without the parts that list cards whoever holds them.
_LOOK = """() => {
  const body = document.body.cloneNode(true);
  const lists = ".matches, .new-game, .close-up dl, .guesses";
  for (const list of body.querySelectorAll(lists)) list.remove();
  const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
  const isOpen = (element) => element.checkVisibility() && !element.disabled;
  const ways = document.querySelector(".table")
    ? ".lit, .keep-food, .answers :is(a, button, input), .prompt-tools .round"
    : "main :is(a, button)";
  return {
    address: location.hash,
    html: body.innerHTML,
    faults: texts(".notice.fault"),
    cubes: texts(".seat .cubes").map((words) => parseInt(words)),
    canGoOn: [...document.querySelectorAll(ways)].some(isOpen),
    branches: Object.entries(sessionStorage).filter(([key]) => key.startsWith("branches")).join(),
  };
}"""
# On the document, which a click that the page has swallowed does not reach.
_HEAR_HANDOVERS = """document.addEventListener("click", ({ target }) => {
  const words = target.closest("main button")?.textContent.match(/I am Player (\\d)|Pass to/);
  if (words) window.saidSeat = Number(words[1]) || null;
}, true);
addEventListener("pagehide", () => { window.saidSeat = null; });"""


class RandomPlayer:
    def __init__(self, page, site, screen, game_id, seed):
        self._page, self._site, self._id = page, site, game_id
        self._home = f"{screen}/{game_id}"
        self._random = random.Random(seed)
        self._steps_away = 0
        self.steps = []
        self.changes = 0
        hide_card_faces(page)
        page.add_init_script(_HEAR_HANDOVERS)
        page.on("filechooser", lambda chooser: None)
        visit(page, self._home)

    def play(self, steps):
        for _ in range(steps):
            self._step()

    def _step(self):
        weights = {
            self._answer: 50,
            self._answer_twice: 12,
            self._click: 10,
            self._click_twice: 4,
            self._strike: 9,
            self._strike_twice: 3,
            self._type: 5,
            self._reload: 3,
            self._go_back: 4,
        }
        [deed] = self._random.choices(list(weights), list(weights.values()))
        if self._steps_away > 4:
            deed = self._come_home
        requests_made(self._page)
        self.steps.append(f"{deed.__name__} at {self._page.url.partition('#')[2]}")
        deed()
        self._check()

    def _point(self, selector):
        found = self._page.evaluate_handle(_PICK, [selector, self._random.random()]).as_element()
        if found:
            self.steps[-1] += f" on {found.evaluate('(e) => e.dataset.key ?? e.textContent')!r}"
        return found and point_on(found)

    def _answer(self):
        if point := self._point(ANSWERS):
            click_at(self._page, point)
        else:
            self._type() if self._page.locator(".answers input").count() else self._click()

    def _click(self):
        if point := self._point(ANYTHING):
            click_at(self._page, point)

    def _answer_twice(self, selector=ANSWERS):
        if point := self._point(selector):
            double_click_at(self._page, point, waits=self._random.random() < 0.7)

    def _click_twice(self):
        self._answer_twice(ANYTHING)

    def _strike(self):
        key = self._random.choice(KEYS + ARROWS)
        self.steps[-1] += f" {key}"
        strike(self._page, key)

    def _strike_twice(self):
        strike_twice(self._page, self._random.choice(("Enter", "1", "s")))

    def _type(self):
        """Type a card's name without first clicking any box."""
        if not self._page.locator(".answers input:visible").count():
            return self._strike()
        ruleset = self._site.game(self._id).ruleset
        name = self._random.choice([*ruleset.birds, *ruleset.bonus_cards])[
            : self._random.choice((2, 5, 9))
        ]
        self.steps[-1] += f" {name!r}"
        self._page.keyboard.type(name)
        settle(self._page)
        assert not [sent for sent in requests_made(self._page) if CHANGE.match(sent)], self.steps
        strike(self._page, "Enter")
        return self._page.evaluate("document.querySelector('.answers input')?.select()")

    def _reload(self):
        reload(self._page)

    def _go_back(self):
        self._page.go_back() if self._random.random() < 0.8 else self._page.go_forward()
        if self._site.url in self._page.url:
            settle(self._page)
        else:
            self._come_home()

    def _come_home(self):
        self._page.keyboard.press("Escape")
        visit(self._page, self._home)

    def _check(self):
        page, story = self._page, "\n".join(self.steps[-12:])
        look = page.evaluate(_LOOK)
        changes = [sent for sent in requests_made(page) if CHANGE.match(sent)]
        self.changes += len(changes)
        self._steps_away = 0 if self._home in look["address"] else self._steps_away + 1
        assert not page.faults, story
        assert not look["faults"], f"{look['faults']}\n{story}"
        assert len(changes) <= 1, f"two changes: {changes}\n{story}"
        assert look["canGoOn"], f"jammed\n{story}"

        document = json.loads((self._site.folder / f"{self._id}.json").read_text("utf-8"))
        session = read_session(document, "")
        assert session.game == Game.from_record(document) == self._site.game(self._id), story
        if look["address"] == f"#/game/{self._id}" and look["cubes"]:
            cubes = [player["cubes"] for player in session.game.position()["players"]]
            assert look["cubes"] == cubes, story
        if session.is_shared or self._id in look["address"]:
            # A branch may deal any card that its seat has not seen.
            secrets = self._secrets(session, look["branches"])
            shown = [card for card in secrets if re.search(rf"\b{card}\b", look["html"])]
            assert not shown, f"leaked: {shown}\n{story}"

    def _secrets(self, session, known):
        """The cards in hands that whoever last said who they are has not seen."""
        if not session.has_secrets or self._id not in self._page.url:
            return []
        said = session.is_shared and self._page.evaluate("window.saidSeat")
        players = session.game.position()["players"]
        held = [card for player in players for card in player["hand"] + player["bonus"]]
        return [
            card
            for seat in ([said] if said else session.people)
            for seen in [known + json.dumps([part.game.record(seat) for part in session.segments])]
            for card in held
            if card not in seen and slug(card) not in seen
        ]
