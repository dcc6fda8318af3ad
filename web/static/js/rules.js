// The rulesets that the engine knows, and the one that the screen is showing.

import { capital } from "./dom.js";
import { facts } from "./server.js";

export const CARDS = [...Object.keys(facts.birds), ...Object.keys(facts.bonus)];
export const HABITATS = Object.keys(facts.actions);

const named = (numbers) => numbers.map((number) => CARDS[number]);

function unpacked({ expansions, nectar, mat, cards, presets, ...rest }) {
  const names = named(cards);
  return {
    ...rest,
    expansions,
    nectar,
    mat,
    settings: { expansions, nectar, mat },
    cards: new Set(names),
    birds: names.filter((name) => name in facts.birds),
    bonus: names.filter((name) => name in facts.bonus),
    presets: Object.fromEntries(Object.entries(presets).map(([key, all]) => [key, named(all)])),
  };
}

const RULESETS = facts.rulesets.map(unpacked);

/** Those with exactly these expansions. They differ in nectar and in the mat. */
export const rulesetsWith = (expansions) =>
  RULESETS.filter((own) => String(own.expansions) === String(expansions));

/** `settings` is a position, or anything else with its three keys. What they omit is as usual. */
export function rulesetOf({ expansions = [], nectar, mat } = {}) {
  const all = rulesetsWith(expansions);
  const isMeant = (own) => own.nectar === nectar && own.mat === mat;
  return all.find(isMeant) ?? all.find((own) => own.is_usual) ?? RULESETS[0];
}

export let rules = RULESETS[0];

/** Whoever draws a table says first what it is played by. */
export function playBy(settings) {
  rules = rulesetOf(settings);
}

export const bonusText = (card) => rules.reprints[card] ?? facts.bonus[card];

/** Why a card is not in a ruleset; null if it is. */
export function absence(card, ruleset = rules) {
  if (ruleset.cards.has(card)) return null;
  const { expansions } = RULESETS.find((own) => own.cards.has(card));
  const lacking = expansions.find((name) => !ruleset.expansions.includes(name));
  if (!lacking) return `${card} needs nectar, which is off.`;
  return `${card} is from the ${capital(lacking)} expansion, which is not in play.`;
}
