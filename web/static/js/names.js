// Cards' names in the chosen language. Everything else on the page knows a card by its English one.

import { CARDS } from "./rules.js";
import { facts, get } from "./server.js";

const KEPT_LANGUAGE = "language";
const LONGEST_FIRST = CARDS.toSorted((a, b) => b.length - a.length).join("|");
export const CARD_NAME = new RegExp(`(?<!\\p{L})(${LONGEST_FIRST})(?!\\p{L})`, "gu");

export const NAME_CARDS_PRESET = "Cards that go by names";
export const NAME_CARDS_NOTE =
  "Bonus cards that go by birds' names follow the English cards, whatever yours say. " +
  `To play without them, leave out “${NAME_CARDS_PRESET}” in a new game.`;

/** A key of `facts.languages`, or null for English. */
export let language = null;
let translations = {};

export async function setLanguage(code) {
  translations = code ? await get(`/names/${code}`) : {};
  language = code;
  if (code) localStorage.setItem(KEPT_LANGUAGE, code);
  else localStorage.removeItem(KEPT_LANGUAGE);
}

/** A card that the language lacks keeps its English name. */
export const cardName = (card) => translations[card] ?? card;

/** A sentence of the engine's, with each card under its shown name. */
export const translated = (text) => (language && text ? text.replace(CARD_NAME, cardName) : text);

/** The names that a card may be typed by, the shown one first. */
export const spellingsOf = (card) => [
  ...new Set([cardName(card), card, facts.scientific[card] ?? card]),
];

const kept = localStorage.getItem(KEPT_LANGUAGE);
if (Object.hasOwn(facts.languages, kept)) await setLanguage(kept);
