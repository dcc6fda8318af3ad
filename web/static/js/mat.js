// A player's place at the table: the mat, and the hand and food in front of it.

import { birdCard, bonusCard, countsFor, fitting, UNKNOWN } from "./cards.js";
import { openDialog } from "./dialogs.js";
import { counted, h, lazily, range, unseen } from "./dom.js";
import { amount, icon, symbol } from "./icons.js";
import { facts } from "./server.js";

export const HABITATS = Object.keys(facts.rows);

// For each row: the picture of what it yields, and of what a conversion costs.
const YIELDS = {
  forest: { gain: "die", price: "card" },
  grassland: { gain: "egg", price: "wild" },
  wetland: { gain: "card", price: "egg" },
};

export const perchesOf = (player) => HABITATS.flatMap((habitat) => player[habitat]);

/** The class of a card that would count for one of the player's bonus cards. */
export const fitClass = (player, bird) => (countsFor(bird, player.bonus) ? "fits" : "");

function yields(habitat, birds) {
  const { count, converts } = facts.rows[habitat].spaces[birds];
  const { gain, price } = YIELDS[habitat];
  return lazily(h("span.yield"), [habitat, birds], () => [
    h(
      "span.gains",
      range(count).map(() => icon(gain)),
      unseen(` ${count} `),
    ),
    converts && h("span.convert", symbol(price), "→", symbol(gain)),
  ]);
}

export function emptySlot(habitat, column, properties = {}) {
  const eggs = facts.egg_costs[column];
  const price = `A bird here costs ${counted(eggs, "egg")}`;
  return h(
    properties.onclick ? "button.slot" : "div.slot",
    { "aria-hidden": !properties.onclick && "true", "aria-label": properties.title, ...properties },
    eggs > 0 &&
      h(
        "span.egg-cost",
        { title: price },
        "−",
        range(eggs).map(() => icon("egg")),
      ),
    properties.onclick ? h("b", "Here") : yields(habitat, column),
  );
}

export function rowHeading(habitat, birds, properties = {}) {
  return h(
    properties.onclick ? "button.row-heading" : "div.row-heading",
    properties,
    h("span.habitat", icon(habitat), habitat),
    h("b", facts.rows[habitat].action),
    yields(habitat, birds),
  );
}

/** `lit(key)` gives the properties of a thing that can be clicked; `noted(perch)` a bird's classes. */
export function mat(player, lit, noted) {
  const row = (habitat) => {
    const perches = player[habitat];
    const slots = facts.egg_costs.map((_, column) => {
      const perch = perches[column];
      if (!perch) {
        const isNext = column === perches.length;
        return emptySlot(habitat, column, isNext ? lit(`slot:${habitat}`, "next") : {});
      }
      return birdCard(
        perch.bird,
        lit(`bird:${perch.bird}`, `${noted(perch)} ${fitClass(player, perch.bird)}`),
        perch,
      );
    });
    const heading = rowHeading(habitat, perches.length, lit(`row:${habitat}`));
    return h("div.row", { class: habitat, role: "group", "aria-label": habitat }, heading, slots);
  };
  return h("section.mat", { "aria-label": "Mat" }, HABITATS.map(row));
}

export function supply(player, lit) {
  const pile = (food) => {
    const properties = lit(`food:${food}`);
    return h(
      properties.onclick ? "button.pile" : "span.pile",
      properties,
      amount(food, player.food[food]),
    );
  };
  return h("div.supply", { role: "group", "aria-label": "Food" }, facts.foods.map(pile));
}

export const bonusNotes = (player, card) => [
  fitting(
    card,
    perchesOf(player).map(({ bird }) => bird),
    "On the mat:",
  ),
  fitting(card, player.hand, "In hand:"),
];

/** The bonus cards held, each with its progress. */
export function bonusProgress(player, standings) {
  const held = (name) => {
    const { count, points } = standings[name];
    const standing = `Counts ${count}, for ${counted(points, "point")}`;
    const onclick = () =>
      openDialog(
        name,
        h("div.close-up", bonusCard(name, {}, standing, ...bonusNotes(player, name))),
      );
    return h(
      "button.held-bonus",
      { title: `${facts.bonus[name]} ${standing}.`, "data-key": name, onclick },
      icon("bonus"),
      h("b", name),
      h("span.terms", facts.bonus[name]),
      h("span.standing", `${count} → `, h("b", `${points} pt`)),
    );
  };
  const known = player.bonus.filter((name) => name !== UNKNOWN);
  const hidden = player.bonus.length - known.length;
  const backs =
    hidden > 0 && h("span.held-bonus", icon("bonus"), counted(hidden, "unseen bonus card"));
  return h("div.bonuses", { role: "group", "aria-label": "Bonus cards" }, known.map(held), backs);
}

export function hand(player, lit) {
  const held = (name) =>
    name === UNKNOWN
      ? h("div.held.face-down", birdCard(name))
      : h("div.held", birdCard(name, lit(`hand:${name}`, fitClass(player, name))));
  const cards = player.hand.length ? player.hand.map(held) : h("p.nothing", "No birds in hand");
  return h("div.hand", { role: "group", "aria-label": "Hand" }, cards);
}
