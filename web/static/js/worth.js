// What cards are worth, and the switch that shows it on the cards of a table.

import { inform, report } from "./dialogs.js";
import { rules } from "./rules.js";
import { post } from "./server.js";

const KEPT_SWITCH = "worth";

/** By ruleset: each card's figures, once they have come. */
const known = new Map();
let round = null;

export const isWorthShown = () => localStorage.getItem(KEPT_SWITCH) === "shown";

export function setWorthShown(isShown) {
  if (isShown) localStorage.setItem(KEPT_SWITCH, "shown");
  else localStorage.removeItem(KEPT_SWITCH);
}

export const figureText = (figure) => figure?.text.replace("-", "−") ?? "–";

/** Rules that have not been measured get only the `command` that measures them. */
export async function loadWorth(ruleset, signal) {
  const worth = await post("/worth", ruleset.settings, signal);
  const cards = worth.command ? [] : [...worth.birds, ...worth.bonus];
  known.set(ruleset, new Map(cards.map(({ name, figures }) => [name, figures])));
  return worth;
}

/** Whoever draws a table says its round. `redraw()` is called if the figures come later. */
export function showWorthIn(number, redraw) {
  round = isWorthShown() ? number : null;
  if (!round || known.has(rules)) return;
  known.set(rules, new Map());
  const arrive = ({ command }) => {
    if (command) inform(`The cards' worth has not been measured for these rules. Run: ${command}`);
    else redraw();
  };
  loadWorth(rules).then(arrive, report);
}

export function hideWorth() {
  round = null;
}

/** A card's figure for the round on the table, if the switch is on and there is one. */
export function worthOf(card) {
  const figure = round && known.get(rules)?.get(card)?.[round];
  if (!figure) return null;
  const text = figureText(figure);
  const [value] = text.split(" ");
  return { value, text, words: `${text} points over a blind draw, in round ${round}` };
}
