// What the screens for learning share: their heading, and whose games count.

import { capital, h } from "./dom.js";
import { dropDown, field } from "./pickers.js";

const KEPT_PLAYER = "learner";
const SCREENS = { cards: "Cards", puzzles: "Puzzles", insights: "Insights" };

export function learningHeader(title, here) {
  const link = ([name, text]) =>
    h("a.button", { href: `#/${name}`, "aria-current": name === here && "page" }, text);
  const links = h("nav.buttons", { "aria-label": "Get better" }, Object.entries(SCREENS).map(link));
  return h("header.learning-header", h("h1", title), links);
}

/** Null for everyone. */
export const learner = () => localStorage.getItem(KEPT_PLAYER);

/** Asked only where the games have several people. */
export function learnerField(names, onChange) {
  const set = (name) => {
    if (name === null) localStorage.removeItem(KEPT_PLAYER);
    else localStorage.setItem(KEPT_PLAYER, name);
    onChange();
  };
  const choices = [[null, "Everyone together"], ...names.map((name) => [name, name])];
  return names.length > 1 && field("Player", dropDown("Player", choices, learner(), set));
}

/** Files that could not be read. */
export const passedOver = (faults) =>
  faults.map((fault) => h("p.nothing", capital(`passed over ${fault}`)));
