// A box that completes a card's name.

import { report } from "./dialogs.js";
import { h, patch } from "./dom.js";
import { icon } from "./icons.js";
import { isActing } from "./input.js";
import { cardName, spellingsOf, translated } from "./names.js";
import { absence, CARDS, rules } from "./rules.js";
import { facts, get, url } from "./server.js";

const MOST_MATCHES = 8;
// Letters that Unicode does not take apart, as a keyboard without them spells them.
const PLAIN_LETTERS = { ø: "o", æ: "ae", œ: "oe", ł: "l", ı: "i", ß: "ss" };
const RANKS = 4;
const NO_MATCH = "No card of this game matches.";
let listCount = 0;

const wordsOf = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['‘’ʼ`]|[\u0300-\u036f]/gu, "")
    .replace(/[øæœłıß]/g, (letter) => PLAIN_LETTERS[letter])
    .replaceAll("grey", "gray")
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);

const spelled = new Map();

/** A whole name is best, then its start, then its words' starts, then anywhere in it. */
function rankOf(spelling, parts) {
  if (!spelled.has(spelling)) spelled.set(spelling, wordsOf(spelling));
  const words = spelled.get(spelling);
  const [whole, typed] = [words.join(""), parts.join("")];
  if (whole === typed) return 0;
  if (whole.startsWith(typed)) return 1;
  if (parts.every((part) => words.some((word) => word.startsWith(part)))) return 2;
  return whole.includes(typed) ? 3 : Infinity;
}

/** Each `card` that fits what was typed, with the `spelling` that does. Shown names come first. */
export function allMatches(cards, typed) {
  const parts = wordsOf(typed);
  if (!parts.length) return [];
  const byRank = (a, b) => a.rank - b.rank;
  const best = (card) =>
    spellingsOf(card)
      .map((spelling, index) => {
        const rank = rankOf(spelling, parts);
        return { card, spelling, rank: rank && rank + RANKS * index };
      })
      .filter(({ rank }) => rank < Infinity)
      .sort(byRank)[0];
  return cards.map(best).filter(Boolean).sort(byRank);
}

/** The best few. With nothing typed, all the cards if they are few. */
function matches(cards, typed) {
  if (typed.trim()) return allMatches(cards, typed).slice(0, MOST_MATCHES);
  return cards.length > MOST_MATCHES ? [] : cards.map((card) => ({ card }));
}

/**
 * `pick(name)` is given one of `names`. `excuse(name)` says, now or later, why another card of the
 * `ruleset` is not among them. The box, and what is being typed in it, outlives a redraw that has
 * the same `key`.
 */
export function typeAhead(label, names, pick, { key = label, excuse, ruleset = rules }) {
  return new TypeAhead(key, { label, names, pick, excuse, ruleset }).element;
}

class TypeAhead {
  #id = `matches-${listCount++}`;
  #found = [];
  #active = -1;
  #note = "";
  #searching = null;

  constructor(key, settings) {
    // Keeps the focus in the box.
    const onmousedown = (event) => event.preventDefault();
    this.list = h("ul.matches", { id: this.#id, role: "listbox", hidden: true, onmousedown });
    this.input = h("input", {
      role: "combobox",
      autocomplete: "off",
      autocorrect: "off",
      spellcheck: "false",
      "aria-controls": this.#id,
      "aria-expanded": "false",
      "data-key": key,
      oninput: () => this.#search(),
      onfocus: () => this.#search(),
      onclick: () => this.list.hidden && this.#search(),
      onblur: () => this.#open(false),
      onkeydown: (event) => this.#onKey(event),
    });
    this.element = h("div.type-ahead", { "data-key": `box ${key}` }, this.input, this.list);
    this.element.settings = settings;
    this.element.adopt = (fresh) => this.#adopt(fresh.settings);
    this.#adopt(settings);
  }

  #adopt(settings) {
    const isChanged = String(settings.names) !== String(this.settings?.names);
    this.settings = settings;
    this.input.placeholder = settings.label;
    this.input.ariaLabel = settings.label;
    this.list.ariaLabel = settings.label;
    // A list that opened by itself would cover the next question's other answers.
    if (isChanged && !this.list.hidden) this.#search();
  }

  #open(isOpen) {
    this.list.hidden = !isOpen;
    this.input.ariaExpanded = String(isOpen);
  }

  #search() {
    this.#searching = this.#find();
  }

  async #find() {
    const typed = this.input.value;
    this.#found = matches(this.settings.names, typed);
    // With nothing typed, Enter picks nothing.
    this.#active = typed.trim() ? 0 : -1;
    this.#note = "…";
    // A form is not sent while a name in it is unfinished.
    this.input.setCustomValidity(typed.trim() && "Pick a card from the list, or empty this box.");
    this.#draw();
    if (this.#found.length || !typed.trim()) return;
    const { found = [], note = NO_MATCH } = (await this.#lookFurther(typed).catch(report)) ?? {};
    if (this.input.value !== typed || this.list.hidden) return;
    [this.#found, this.#note] = [found, translated(note)];
    this.#draw();
  }

  /** The server knows whole names in every language. Failing those, say why a card is no answer. */
  async #lookFurther(typed) {
    const { names, excuse, ruleset } = this.settings;
    const called = await get(url("/called", { name: typed }));
    const found = called.filter((card) => names.includes(card)).map((card) => ({ card }));
    const [near] = [...matches([...ruleset.cards], typed), ...matches(CARDS, typed)];
    const other = called[0] ?? near?.card;
    if (found.length || !other || this.input.value !== typed) return { found };
    return { note: absence(other, ruleset) ?? (await excuse(other)) };
  }

  /** Enter may come before the server has said which card a name is. */
  async #enter() {
    const typed = this.input.value;
    if (!this.#found.length) await this.#searching;
    const match = this.input.value === typed && this.#found[this.#active];
    if (match && !isActing()) this.#choose(match.card);
  }

  #choose(name) {
    this.input.value = "";
    this.input.setCustomValidity("");
    this.#open(false);
    this.settings.pick(name);
  }

  #draw() {
    const { input, list } = this;
    const option = ({ card: name, spelling }, index) =>
      h(
        "li",
        {
          id: `${this.#id}-${index}`,
          role: "option",
          "aria-selected": String(index === this.#active),
          "data-key": name,
          onclick: () => this.#choose(name),
        },
        h("div", cardName(name), spelling && spelling !== cardName(name) && h("i", spelling)),
        name in facts.birds && h("span", facts.birds[name].habitats.map(icon)),
      );
    const isFound = this.#found.length > 0;
    patch(list, isFound ? this.#found.map(option) : h("li.nothing", this.#note));
    this.#open(isFound || input.value.trim() !== "");
    if (!list.hidden) {
      list.classList.toggle("upward", input.getBoundingClientRect().top > innerHeight * 0.55);
    }
    const isActive = isFound && this.#active >= 0;
    input.setAttribute("aria-activedescendant", isActive ? `${this.#id}-${this.#active}` : "");
  }

  #onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && this.list.hidden) this.#search();
    if (step && this.#found.length) {
      const count = this.#found.length;
      this.#active = (Math.max(this.#active + step, -1) + count) % count;
      this.#draw();
    } else if (event.key === "Enter") {
      if (this.list.hidden) this.#search();
      else this.#enter();
    } else if (event.key === "Escape" && !this.list.hidden) this.#open(false);
    else if (event.key === "Escape") return this.input.blur();
    else return;
    event.preventDefault();
  }
}
