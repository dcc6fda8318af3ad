// The editor's controls for one seat: its mat, food and cards.
// `editor.edit(change)` makes a handler that applies a change to the draft and redraws.

import { birdCard, bonusCard, UNKNOWN } from "../cards.js";
import { iconButton } from "../dialogs.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { HABITATS, rowHeading } from "../mat.js";
import { counter, field } from "../pickers.js";
import { facts } from "../server.js";
import { typeAhead } from "../type-ahead.js";

const BIRDS = Object.keys(facts.birds);

const setter = ({ edit }, owner, key) =>
  edit((value) => {
    owner[key] = value;
  });

function removable({ draft, edit }, name, card) {
  const remove = edit(() => draft.remove(name));
  return h(
    "div.removable",
    { "data-key": `held ${name}` },
    card,
    iconButton("close", `Remove ${name}`, remove),
  );
}

/** A box that adds one of `names` to a seat's pile, or with no seat to a shared one. */
export function adder(editor, label, names, key, seat, misfit) {
  const { position } = editor.draft;
  const present = (seat ? position.players[seat - 1] : position)[key].map((own) => own.bird ?? own);
  const absent = names.filter((name) => !present.includes(name));
  const excuse = (name) => `${name} ${present.includes(name) ? "is here already" : misfit}.`;
  return typeAhead(label, absent, (name) => editor.place(name, key, seat), { excuse });
}

export function unseenCounter({ draft, edit }, label, owner, key, most) {
  const count = (owner[key] ?? []).filter((name) => name === UNKNOWN).length;
  return counter(
    label,
    "Unseen",
    count,
    edit((n) => draft.setUnseen(owner, key, n)),
    most,
  );
}

function pinkSwitch({ edit }, player, bird) {
  const spent = player.spent ?? [];
  const isSpent = spent.includes(bird);
  const onclick = edit(() => {
    player.spent = isSpent ? spent.filter((own) => own !== bird) : [...spent, bird];
  });
  const label = `${bird} has been used since this seat's last turn`;
  const state = { "aria-pressed": String(isSpent), "aria-label": label, title: label };
  return h("button.toggle.used", { ...state, onclick }, "Used");
}

export function editableMat(editor, seat) {
  const player = editor.draft.position.players[seat - 1];
  const perched = (perch, column, row) => {
    const { bird } = perch;
    const count = (key, picture, noun, most) =>
      counter(`${noun} on ${bird}`, icon(picture), perch[key], setter(editor, perch, key), most);
    const moveLeft = editor.edit(() => row.splice(column - 1, 2, perch, row[column - 1]));
    return h(
      "div.perch",
      { "data-key": `perch ${bird}` },
      removable(editor, bird, birdCard(bird, {}, perch)),
      column > 0 && iconButton("back", `Move ${bird} left`, moveLeft, { class: "shift" }),
      facts.birds[bird].colour === "pink" && pinkSwitch(editor, player, bird),
      count("eggs", "egg", "eggs", facts.birds[bird].egg_limit),
      count("cached", "cached", "cached food"),
      count("tucked", "tucked", "tucked cards"),
    );
  };
  const row = (habitat) => {
    const perches = player[habitat];
    const dwellers = BIRDS.filter((name) => facts.birds[name].habitats.includes(habitat));
    const misfit = `cannot live in the ${habitat}`;
    const box = adder(editor, `Add to the ${habitat}`, dwellers, habitat, seat, misfit);
    return h(
      "div.row",
      { class: habitat, role: "group", "aria-label": habitat },
      rowHeading(habitat, perches.length),
      perches.map(perched),
      perches.length < facts.egg_costs.length && h("div.slot.adding", box),
    );
  };
  return h("section.mat", HABITATS.map(row));
}

export function editableHolding(editor, seat) {
  const player = editor.draft.position.players[seat - 1];
  const food = (name) =>
    counter(name, icon(name), player.food[name], setter(editor, player.food, name));
  const cards = (key, noun, names, card) => {
    const known = player[key].filter((name) => name !== UNKNOWN);
    return h(
      "div.stack",
      h(
        "div.buttons",
        adder(editor, `Add a ${noun}`, names, key, seat, `is not a ${noun}`),
        unseenCounter(editor, `unseen ${noun}s`, player, key, names.length),
      ),
      known.length > 0 &&
        h(
          "div.dealt",
          known.map((name) => removable(editor, name, card(name))),
        ),
    );
  };
  return h(
    "section.panel",
    field("Food", h("div.buttons", facts.foods.map(food))),
    field("Hand", cards("hand", "bird", BIRDS, birdCard)),
    field("Bonus cards", cards("bonus", "bonus card", Object.keys(facts.bonus), bonusCard)),
  );
}
