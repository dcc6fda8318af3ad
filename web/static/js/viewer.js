// Who is looking, where several people share an unfinished game. It is decided here alone, and is
// in no address and no storage, so that Back, a link or a reload cannot bring a hand back.

import { seatMark } from "./commons.js";
import { h } from "./dom.js";

let viewer = null;

/** The seat that has said it is looking at this game. Any other screen is a handover. */
export function viewerOf(game) {
  if (viewer?.game !== game) viewer = null;
  return viewer?.seat ?? null;
}

export function setViewer(game, seat) {
  viewer = seat && { game, seat };
}

/** A button for each of `people`, which are names by seat. */
export function viewerChoices(people, choose, expected = null) {
  const person = ([key, name]) => {
    const seat = Number(key);
    const properties = { class: seat === expected ? "primary" : "", onclick: () => choose(seat) };
    return h(
      "button",
      properties,
      h("span", { "aria-hidden": "true" }, seatMark(seat)),
      `I am ${name}`,
    );
  };
  return h("div.buttons", Object.entries(people).map(person));
}

/** Hides the game until someone says who they are. No button has the keyboard. */
export function cover(screen, people, expected = null) {
  const heading = expected ? `Over to ${people[expected]}` : "Who is looking?";
  const title = h("h1", { tabindex: "-1" }, heading);
  const choices = viewerChoices(people, screen.lookAs, expected);
  screen.show(h("div.curtain.panel", title, h("p", "The others look away."), choices));
  title.focus();
}
