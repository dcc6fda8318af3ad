// Small controls: a counter, a choice among a few, a drop-down.

import { iconButton } from "./dialogs.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { cardName } from "./names.js";

/** A number is taken as it is typed, so that leaving the box changes nothing. */
export function counter(label, picture, value, set, most = 999) {
  const step = (by, word, sign) => {
    const named = { "aria-label": `${word} ${label}`, "data-key": `${word} ${label}` };
    const state = { disabled: value + by < 0 || value + by > most, "data-repeats": true };
    return h(
      "button",
      { ...named, ...state, tabindex: "-1", onclick: () => set(value + by) },
      sign,
    );
  };
  const oninput = ({ target }) => {
    if (target.value) set(Math.min(most, Math.max(0, Math.round(Number(target.value)))));
  };
  const box = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: most,
    value,
    oninput,
    onfocus: ({ target }) => target.select(),
    onblur: ({ target }) => {
      target.value = value;
    },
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
    return h("button", { ...state, onclick: () => own === value || set(own) }, text);
  };
  return h("div.segmented", { role: "group", "aria-label": label }, choices.map(choice));
}

export function tick(label, isTicked, onclick) {
  const state = { role: "checkbox", "aria-checked": String(isTicked), "data-key": label };
  return h("button.tick", { ...state, onclick }, icon("tick"), label);
}

export function dropDown(label, choices, value, set) {
  const onchange = ({ target }) => set(choices[target.selectedIndex][0]);
  const options = choices.map(([own, text]) => h("option", { selected: own === value }, text));
  return h("select", { "aria-label": label, "data-key": label, onchange }, options);
}

export const field = (label, ...controls) =>
  h("div.field", { "data-key": `field ${label}` }, h("span.label", label), controls);

export const chip = (name, remove) =>
  h("span.chip", cardName(name), iconButton("close", `Remove ${name}`, remove));
