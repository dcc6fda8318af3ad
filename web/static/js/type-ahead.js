// A box that completes a card's name.

import { report } from "./dialogs.js";
import { h, patch } from "./dom.js";
import { icon } from "./icons.js";
import { isActing } from "./input.js";
import { facts } from "./server.js";

const MOST_MATCHES = 8;
const CARDS = [...Object.keys(facts.birds), ...Object.keys(facts.bonus)];
let listCount = 0;

const wordsOf = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/['‘’`]|\p{M}/gu, "")
    .replaceAll("grey", "gray")
    .split(/[^a-z0-9]+/)
    .filter(Boolean);

/** The names that fit what was typed: by their start, then by their words' starts, then anywhere. */
function matches(names, typed) {
  const parts = wordsOf(typed);
  const rank = (name) => {
    const words = wordsOf(name);
    if (words.join("") === parts.join("")) return 0;
    if (words.join("").startsWith(parts.join(""))) return 1;
    if (parts.every((part) => words.some((word) => word.startsWith(part)))) return 2;
    return words.join("").includes(parts.join("")) ? 3 : null;
  };
  if (!parts.length) return typed.trim() || names.length > MOST_MATCHES ? [] : names;
  const ranked = names.map((name) => [rank(name), name]).filter(([place]) => place !== null);
  return ranked
    .sort((a, b) => a[0] - b[0])
    .slice(0, MOST_MATCHES)
    .map(([, name]) => name);
}

/**
 * `pick(name)` is given one of `names`. `excuse(name)` says, now or later, why another card is not
 * among them. The box, and what is being typed in it, outlives a redraw that has the same `key`.
 */
export function typeAhead(label, names, pick, { key = label, excuse }) {
  return new TypeAhead(key, { label, names, pick, excuse }).element;
}

class TypeAhead {
  #id = `matches-${listCount++}`;
  #found = [];
  #active = -1;
  #note = "";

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
    if (isChanged && document.activeElement === this.input) this.#search();
  }

  #open(isOpen) {
    this.list.hidden = !isOpen;
    this.input.ariaExpanded = String(isOpen);
  }

  async #search() {
    const typed = this.input.value;
    const [other] = matches(CARDS, typed);
    this.#found = matches(this.settings.names, typed);
    // With nothing typed, Enter picks nothing.
    this.#active = typed.trim() ? 0 : -1;
    this.#note = other ? "…" : "No card of this game matches.";
    // A form is not sent while a name in it is unfinished.
    this.input.setCustomValidity(typed.trim() && "Pick a card from the list, or empty this box.");
    this.#draw();
    if (this.#found.length || !other) return;
    const note = await Promise.resolve(this.settings.excuse(other)).catch(report);
    if (this.input.value !== typed || this.list.hidden) return;
    this.#note = note;
    this.#draw();
  }

  #choose(name) {
    this.input.value = "";
    this.input.setCustomValidity("");
    this.#open(false);
    this.settings.pick(name);
  }

  #draw() {
    const { input, list } = this;
    const option = (name, index) =>
      h(
        "li",
        {
          id: `${this.#id}-${index}`,
          role: "option",
          "aria-selected": String(index === this.#active),
          "data-key": name,
          onclick: () => this.#choose(name),
        },
        name,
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
    const count = this.#found.length;
    if (step && count) {
      this.#active = (Math.max(this.#active + step, -1) + count) % count;
      this.#draw();
    } else if (event.key === "Enter") {
      if (this.list.hidden) this.#search();
      else if (this.#found[this.#active] && !isActing()) this.#choose(this.#found[this.#active]);
    } else if (event.key === "Escape" && !this.list.hidden) this.#open(false);
    else if (event.key === "Escape") return this.input.blur();
    else return;
    event.preventDefault();
  }
}
