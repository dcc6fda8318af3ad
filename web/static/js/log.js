// What has happened, turn by turn, and the score sheet.

import { withBirds } from "./cards.js";
import { seatColour, seatMark } from "./commons.js";
import { openDialog } from "./dialogs.js";
import { capital, h, lazily, patch } from "./dom.js";
import { scoredName } from "./mat.js";
import { rules } from "./rules.js";

/** With `visit(turn)`, the turn is a button; without, the birds that it names are. */
export function turnEntry(turn, className = "", visit = null) {
  const words = visit ? h("button", { onclick: () => visit(turn), tabindex: "-1" }) : h("div");
  lazily(words, turn.lines, () => turn.lines.map((line) => h("span", withBirds(line, !visit))));
  return h(
    "li",
    {
      ...(turn.seat && seatColour(turn.seat)),
      class: `${turn.kind} ${className}`,
      "data-key": `${turn.kind} ${turn.at}`,
    },
    words,
  );
}

export class Log {
  #list = h("ol.turns.scroll", { tabindex: "0", "aria-label": "Turns" });
  #header = h("header");
  #pointed = null;
  element = h("section.log.panel", this.#header, this.#list);

  constructor() {
    // The advice above grows as it streams in, which would push the marked turn out of sight.
    new ResizeObserver(() => this.#pointed && this.#scrollSoon()).observe(this.#list);
  }

  /** `classOf(turn)` marks turns; with `visit(turn)` they can be clicked. */
  show(
    turns,
    { heading, action = null, classOf = () => "", visit = null, empty = "No moves yet." },
  ) {
    this.#pointed = null;
    const entry = (turn) => turnEntry(turn, classOf(turn), visit);
    patch(this.#header, h("h3", heading), action);
    patch(this.#list, turns.length ? turns.map(entry) : h("li.nothing", empty));
    this.#scrollSoon();
  }

  /** Mark the turn with this index as the one on the table. */
  point(index) {
    this.#pointed = this.#list.children[index];
    for (const item of this.#list.children) item.classList.toggle("fresh", item === this.#pointed);
    this.#scrollSoon();
  }

  // Scrolling at once would force a layout of the half-drawn table.
  #scrollSoon() {
    requestAnimationFrame(() => this.#list.scrollTo(0, this.#pointed?.offsetTop ?? 0));
  }
}

const CATEGORY_NAMES = {
  bonus: "Bonus cards",
  goals: "Round goals",
  cached: "Cached food",
  tucked: "Tucked cards",
  nectar: "Spent nectar",
};

export function resultText(scene) {
  const names = scene.winners.map((seat) => scene.seats[seat - 1].name).join(" and ");
  const points = scene.scores[scene.winners[0] - 1].total;
  return `${names} ${scene.winners.length > 1 ? "shared the win" : "won"} with ${points} points.`;
}

export function showScoreSheet(scene, ...actions) {
  const isWinner = (index) => (scene.winners.includes(index + 1) ? "winner" : "");
  const row = (label, cell) =>
    h(
      "tr",
      h("th", { scope: "row" }, label),
      scene.scores.map((own, n) => h("td", { class: isWinner(n) }, cell(own))),
    );
  const heading = (seat, n) =>
    h("th", { scope: "col", class: isWinner(n) }, seatMark(n + 1), h("span", seat.name));
  const bonusCards = (standings, n) => {
    const cards = standings.map((own) => `${scoredName(own)} ${own.points}`);
    return cards.length > 0 && h("p.nothing", seatMark(n + 1), ` ${cards.join(", ")}`);
  };
  openDialog(
    scene.over ? resultText(scene) : "The score so far",
    h(
      "table.score-sheet",
      h("thead", h("tr", h("td"), scene.seats.map(heading))),
      h(
        "tbody",
        rules.categories.map((name) =>
          row(CATEGORY_NAMES[name] ?? capital(name), (own) => own[name] ?? "?"),
        ),
      ),
      h(
        "tfoot",
        row("Total", (own) => own.total ?? `${own.shown}+`),
      ),
    ),
    h("div", scene.bonus.map(bonusCards)),
    actions.length > 0 && h("div.buttons", actions),
  );
}
