// Where several people share an unfinished game, the server asks whose eyes the page has.

import { seatMark } from "./commons.js";
import { h } from "./dom.js";

/** A button for each person that a refusal lists. */
export function viewerChoices({ people }, choose) {
  const person = ([seat, name]) =>
    h("button", { onclick: () => choose(Number(seat)) }, seatMark(seat), `I am ${name}`);
  return h("div.buttons", Object.entries(people).map(person));
}
