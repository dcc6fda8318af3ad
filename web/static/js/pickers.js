// Small controls: type-ahead for names, a counter, a choice among a few, a drop-down.

import { iconButton } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { facts } from "./server.js";

const MOST_MATCHES = 8;
let listCount = 0;

const wordsOf = (text) =>
  text
    .toLowerCase()
    .replace(/['‘’`]/g, "")
    .replaceAll("grey", "gray")
    .split(/[^a-z0-9]+/)
    .filter(Boolean);

/** The names that fit what was typed: by their start, then by their words' starts, then anywhere. */
function matches(names, typed) {
  const parts = wordsOf(typed);
  const rank = (name) => {
    const words = wordsOf(name);
    if (words.join("").startsWith(parts.join(""))) return 0;
    if (parts.every((part) => words.some((word) => word.startsWith(part)))) return 1;
    return words.join("").includes(parts.join("")) ? 2 : null;
  };
  if (!parts.length) return typed.trim() || names.length > MOST_MATCHES ? [] : names;
  const ranked = names.map((name) => [rank(name), name]).filter(([place]) => place !== null);
  return ranked
    .sort((a, b) => a[0] - b[0])
    .slice(0, MOST_MATCHES)
    .map(([, name]) => name);
}

/** A box that completes one of `names`. `excuse` says why a real card is not among them. */
export function typeAhead(label, names, pick, { key = label, excuse = "cannot go here" } = {}) {
  const id = `matches-${listCount++}`;
  const list = h("ul.matches", { id, role: "listbox", "aria-label": label, hidden: true });
  let found = [];
  let active = 0;

  const choose = (name) => {
    input.value = "";
    close();
    pick(name);
  };
  const close = () => {
    list.hidden = true;
    input.setAttribute("aria-expanded", "false");
  };
  const option = (name, index) => {
    const bird = facts.birds[name];
    const chosen = { "aria-selected": String(index === active), onclick: () => choose(name) };
    const homes = bird && h("span", bird.habitats.map(icon));
    return h("li", { id: `${id}-${index}`, role: "option", ...chosen }, name, homes);
  };
  const draw = () => {
    const [other] = matches(
      [...Object.keys(facts.birds), ...Object.keys(facts.bonus)],
      input.value,
    );
    const nothing = other ? `${other} ${excuse}` : "No card of the base game matches";
    fill(list, found.length ? found.map(option) : h("li.nothing", nothing));
    list.hidden = !found.length && !input.value;
    list.classList.toggle("upward", input.getBoundingClientRect().top > innerHeight * 0.55);
    input.setAttribute("aria-expanded", String(!list.hidden));
    input.setAttribute("aria-activedescendant", found.length ? `${id}-${active}` : "");
  };
  const search = () => {
    [found, active] = [matches(names, input.value), 0];
    draw();
  };
  const onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && found.length) {
      active = (active + step + found.length) % found.length;
      draw();
    } else if (event.key === "Enter" && found.length && !list.hidden) choose(found[active]);
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  };
  const input = h("input", {
    role: "combobox",
    placeholder: label,
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": label,
    "aria-controls": id,
    "aria-expanded": "false",
    "data-key": key,
    oninput: search,
    onfocus: search,
    onblur: close,
    onkeydown,
  });
  list.onmousedown = (event) => event.preventDefault(); // keeps the focus in the box
  return h("div.type-ahead", input, list);
}

export function counter(label, picture, value, set, most = 999) {
  const step = (by, word, sign) => {
    const named = { "aria-label": `${word} ${label}`, "data-key": `${word} ${label}` };
    const onclick = () => value + by >= 0 && value + by <= most && set(value + by);
    return h("button", { ...named, tabindex: "-1", onclick }, sign);
  };
  const onchange = ({ target }) =>
    set(Math.min(most, Math.max(0, Math.round(Number(target.value)))));
  const box = h("input", {
    type: "number",
    min: 0,
    max: most,
    value,
    onchange,
    "aria-label": label,
    "data-key": label,
  });
  return h(
    "span.counter",
    { title: label },
    picture,
    step(-1, "Fewer", "−"),
    box,
    step(1, "More", "+"),
  );
}

/** `choices` are pairs of a value and its label. */
export function segmented(label, choices, value, set) {
  const choice = ([own, text]) => {
    const state = { "aria-pressed": String(own === value), "data-key": `${label} ${own}` };
    return h("button", { ...state, onclick: () => set(own) }, text);
  };
  return h("div.segmented", { role: "group", "aria-label": label }, choices.map(choice));
}

export function dropDown(label, choices, value, set) {
  const onchange = ({ target }) => set(choices[target.selectedIndex][0]);
  const options = choices.map(([own, text]) => h("option", { selected: own === value }, text));
  return h("select", { "aria-label": label, "data-key": label, onchange }, options);
}

export const field = (label, ...controls) => h("div.field", h("span.label", label), controls);

export const chip = (name, remove) =>
  h("span.chip", name, iconButton("close", `Remove ${name}`, remove));
