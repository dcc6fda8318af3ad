// Reading the table: rivals' likely bonus cards, the odds of hunts and rerolls, the unseen cards.

import { seatMark } from "./commons.js";
import { openDialog, tool } from "./dialogs.js";
import { capital, fill, h } from "./dom.js";
import { symbol } from "./icons.js";
import { cardName } from "./names.js";
import { breakdown } from "./reasons.js";
import { Latest, post } from "./server.js";

const TITLE = "Reading the table";

const section = (heading, ...content) => h("section", h("h3", heading), content);
const folded = (summary, content) => h("details", h("summary", summary), content);

function chances(cards) {
  const row = ({ card, share, chance }) =>
    h("li", { "--share": Math.min(1, share) }, h("span", cardName(card)), h("b", chance));
  return h("ol.guesses.chances", cards.map(row));
}

function rival({ seat, name, holds, likeliest, others }) {
  return h(
    "div.rival",
    h("p", seatMark(seat), h("b", name), h("small", holds)),
    chances(likeliest),
    others.length > 0 && folded(`${others.length} less likely`, chances(others)),
  );
}

function huntTable(hunts) {
  const dice = hunts.find((hunt) => hunt.by_dice.length)?.by_dice ?? [];
  const rows = hunts.map(({ bird, in_hand: isInHand, now, by_dice: byDice }) => ({
    label: bird,
    note: isInHand && "in hand",
    cells: [now || "–", ...dice.map((_, index) => byDice[index] ?? "")],
  }));
  const counts = dice.map((_, index) => (index ? `${index + 1} dice` : "1 die"));
  return [
    breakdown({ headings: ["Chance of a catch", "Now", ...counts], rows }),
    dice.length > 0 && h("small", "The dice are those outside the feeder."),
  ];
}

function cardList(summary, cards) {
  const names = cards.map(cardName).toSorted((one, other) => one.localeCompare(other));
  const items = names.map((name) => h("li", name));
  return cards.length > 0 && folded(summary, h("ul.guesses.card-names", items));
}

function readingOf({ seat, name, rivals, hunts, reroll, unseen }) {
  const offers = Object.entries(reroll).map(([food, chance]) => h("li", symbol(food), chance));
  return [
    h("p.reader", "From the view of", seatMark(seat), h("b", name)),
    section("Rivals' likely bonus cards", rivals.map(rival)),
    hunts.length > 0 && section("Hunts", huntTable(hunts)),
    section("A rerolled feeder offers", h("ul.offers", offers)),
    section(
      "Unseen cards",
      h("p", unseen.text),
      cardList("List the birds", unseen.birds),
      cardList("List the bonus cards", unseen.bonus_cards),
    ),
  ];
}

/** A dialog that is always about the place on the screen. Nothing is asked until it is opened. */
export class Reading {
  #content = h("div.reading");
  #dialog = null;
  #place = null;
  #loading;

  constructor(signal, path) {
    this.#loading = new Latest(signal);
    this.path = path;
  }

  /** For where there may be no advice to hold the `button`. */
  tool() {
    return tool("odds", "Odds", () => this.#open(), { title: "Read the table" });
  }

  button() {
    return h("button.plain", { onclick: () => this.#open() }, "Read the table");
  }

  /** `place` is the body of the request. */
  follow(place) {
    this.#place = place;
    if (this.#dialog?.open) this.#load();
    else this.#loading.stop();
  }

  #open() {
    if (this.#dialog?.open) return;
    this.#load();
    this.#dialog = openDialog(TITLE, this.#content);
  }

  async #load() {
    const signal = this.#loading.start();
    fill(this.#content, h("p.nothing", { "aria-busy": "true" }, "Working it out…"));
    try {
      fill(this.#content, readingOf(await post(this.path, this.#place, signal)));
    } catch (error) {
      if (!signal.aborted) fill(this.#content, h("p.nothing", capital(error.message)));
    }
  }
}
