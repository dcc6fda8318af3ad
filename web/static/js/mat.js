// A player's place at the table: the mat, and the hand and food in front of it.

import { birdCard, bonusCard, countsFor, fitting, UNKNOWN } from "./cards.js";
import { openDialog } from "./dialogs.js";
import { counted, h, lazily, range, unseen } from "./dom.js";
import { amount, icon } from "./icons.js";
import { cardName } from "./names.js";
import { bonusText, HABITATS, rules } from "./rules.js";
import { facts } from "./server.js";

export const perchesOf = (player) => HABITATS.flatMap((habitat) => player[habitat]);

export const slotsCovered = (perches) =>
  perches.length + perches.filter(({ sideways }) => sideways).length;

/** The class of a card that would count for one of the player's bonus cards. */
export const fitClass = (player, bird) => (countsFor(bird, player.bonus) ? "fits" : "");

/** Whether a goal or a bird in sight counts the cubes that are on each action. */
export function cubesMatter({ goals, round, tray, players }) {
  const held = (player) => [...player.hand, ...perchesOf(player).map(({ bird }) => bird)];
  const birds = [...tray, ...players.flatMap(held)];
  return goals[round - 1]?.endsWith("-cubes") || birds.some((n) => facts.birds[n]?.counts_cubes);
}

function yields(habitat, covered) {
  const { gain, payments, texts, ...row } = rules.rows[habitat];
  const [count, trades] = [row.yields[covered], row.conversions[covered]];
  const prices = () => payments.map((thing) => icon(thing === "food" ? "wild" : thing));
  const element = h("span.yield", { title: texts[covered] });
  return lazily(element, [habitat, texts[covered]], () => [
    h(
      "span.gains",
      range(count).map(() => icon(gain)),
      unseen(` ${texts[covered]} `),
    ),
    h(
      "span.extras",
      { "aria-hidden": "true" },
      trades > 0 &&
        h(
          "span.convert",
          prices()
            .flatMap((price) => ["/", price])
            .slice(1),
          "→",
          icon(gain),
          trades > 1 && `×${trades}`,
        ),
      row.resets[covered] > 0 && h("span.convert", icon("wild"), "→", icon("reroll")),
    ),
  ]);
}

export function emptySlot(habitat, column, properties = {}) {
  const eggs = rules.rows[habitat].egg_prices[column];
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

export function rowHeading(habitat, perches, properties = {}, ...marks) {
  return h(
    properties.onclick ? "button.row-heading" : "div.row-heading",
    properties,
    h("span.habitat", icon(habitat), habitat),
    h("b", facts.actions[habitat]),
    yields(habitat, slotsCovered(perches)),
    marks.some(Boolean) && h("span.marks", marks),
  );
}

/** `lit(key)` gives the properties of a thing that can be clicked; `noted(perch)` a bird's classes. */
export function mat(player, lit, noted, showsCubes) {
  const card = (perch) => {
    const classes = `${noted(perch)} ${fitClass(player, perch.bird)}`;
    return birdCard(perch.bird, lit(`bird:${perch.bird}`, classes), perch);
  };
  const row = (habitat) => {
    const perches = player[habitat];
    const slot = (column, index) =>
      emptySlot(habitat, column, index ? {} : lit(`slot:${habitat}`, "next"));
    const [spent, cubes] = [player.spent_nectar?.[habitat], player.actions?.[habitat]];
    return h(
      "div.row",
      { class: habitat, role: "group", "aria-label": habitat },
      rowHeading(
        habitat,
        perches,
        lit(`row:${habitat}`),
        spent > 0 && amount("nectar", spent, "nectar spent here"),
        showsCubes && cubes > 0 && amount("cube", cubes, "cubes here in this round"),
      ),
      perches.map(card),
      range(facts.row_slots).slice(slotsCovered(perches)).map(slot),
    );
  };
  return h("section.mat", { "aria-label": "Mat" }, HABITATS.map(row));
}

/** The cubes of the one action that has no row. */
export function playCubes({ actions }) {
  const words = "cubes on Play a bird in this round";
  return h("span.pile", { title: words }, icon("bird"), amount("cube", actions.play, words));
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
  return h("div.supply", { role: "group", "aria-label": "Food" }, rules.foods.map(pile));
}

export const bonusNotes = (player, card) => [
  fitting(
    card,
    perchesOf(player).map(({ bird }) => bird),
    "On the mat:",
  ),
  fitting(card, player.hand, "In hand:"),
];

export const scoredName = ({ card, copier }) => `${cardName(card)}${copier ? " (copied)" : ""}`;

/** The bonus cards held, each with its progress. */
export function bonusProgress(player, standings) {
  const held = (own) => {
    const { card: name, copier, count, points } = own;
    const standing = `Counts ${count}, for ${counted(points, "point")}`;
    const onclick = () =>
      openDialog(
        cardName(name),
        h("div.close-up", bonusCard(name, {}, standing, ...bonusNotes(player, name))),
      );
    return h(
      "button.held-bonus",
      {
        title: `${cardName(name)}. ${bonusText(name)} ${standing}.`,
        "data-key": `${name} ${copier}`,
        onclick,
      },
      icon("bonus"),
      h("b", scoredName(own)),
      h("span.terms", bonusText(name)),
      h("span.standing", `${count} → `, h("b", `${points} pt`)),
    );
  };
  const hidden = player.bonus.filter((name) => name === UNKNOWN).length;
  const backs =
    hidden > 0 && h("span.held-bonus", icon("bonus"), counted(hidden, "unseen bonus card"));
  return h(
    "div.bonuses",
    { role: "group", "aria-label": "Bonus cards" },
    standings.map(held),
    backs,
  );
}

export function hand(player, lit) {
  const held = (name) =>
    name === UNKNOWN
      ? h("div.held.face-down", birdCard(name))
      : h("div.held", birdCard(name, lit(`hand:${name}`, fitClass(player, name))));
  const cards = player.hand.length ? player.hand.map(held) : h("p.nothing", "No birds in hand");
  return h("div.hand", { role: "group", "aria-label": "Hand" }, cards);
}
