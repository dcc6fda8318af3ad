// A player's place at the table: the mat, and the hand and food in front of it.

import { UNKNOWN, birdCard, bonusCard } from "./cards.js";
import { counted, h, range, unseen } from "./dom.js";
import { amount, icon, symbol } from "./icons.js";
import { facts } from "./server.js";

export const HABITATS = Object.keys(facts.rows);

const MOST_BACKS = 3;
// For each row: the picture of what it yields, and of what a conversion costs.
const YIELDS = {
  forest: { gain: "die", price: "card" },
  grassland: { gain: "egg", price: "wild" },
  wetland: { gain: "card", price: "egg" },
};

function yields(habitat, birds) {
  const { count, converts } = facts.rows[habitat].spaces[birds];
  const { gain, price } = YIELDS[habitat];
  return h(
    "span.yield",
    h("span.gains", range(count).map(() => icon(gain)), unseen(` ${count} `)),
    converts && h("span.convert", symbol(price), "→", symbol(gain)),
  );
}

export function emptySlot(habitat, column, properties = {}) {
  const eggs = facts.egg_costs[column];
  const price = `A bird here costs ${counted(eggs, "egg")}`;
  return h(
    properties.onclick ? "button.slot" : "div.slot",
    { "aria-hidden": !properties.onclick && "true", "aria-label": properties.title, ...properties },
    eggs > 0 && h("span.egg-cost", { title: price }, "−", range(eggs).map(() => icon("egg"))),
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
      return birdCard(perch.bird, lit(`bird:${perch.bird}`, noted(perch)), perch);
    });
    const heading = rowHeading(habitat, perches.length, lit(`row:${habitat}`));
    return h("div.row", { class: habitat, role: "group", "aria-label": habitat }, heading, slots);
  };
  return h("section.mat", { "aria-label": "Mat" }, HABITATS.map(row));
}

export function supply(player, lit) {
  const pile = (food) => {
    const properties = lit(`food:${food}`);
    return h(properties.onclick ? "button.pile" : "span.pile", properties, amount(food, player.food[food]));
  };
  return h("div.supply", { role: "group", "aria-label": "Food" }, facts.foods.map(pile));
}

export function hand(player, standings, lit) {
  const known = player.hand.filter((name) => name !== UNKNOWN);
  const hidden = player.hand.length - known.length;
  const backs = range(Math.min(hidden, MOST_BACKS)).map(() => birdCard(UNKNOWN));
  return h(
    "div.hand",
    { role: "group", "aria-label": "Hand" },
    known.map((name) => birdCard(name, lit(`hand:${name}`))),
    hidden > 0 && h("div.fan", backs, h("span.count", `${hidden} unseen`)),
    player.hand.length === 0 && h("p.nothing", "No birds in hand"),
    h("div.bonuses", player.bonus.map((name) => bonusCard(name, lit(`hand:${name}`), standings[name]))),
  );
}
