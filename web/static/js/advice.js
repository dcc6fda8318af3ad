// The engine's advice: the best lines as they stream in, and why one beats another.

import { report } from "./dialogs.js";
import { capital, fill, h, percent, signed } from "./dom.js";
import { dropDown } from "./pickers.js";
import { Latest, facts, stream } from "./server.js";

const SECONDS = { usual: 4, compare: 2, longer: 30 };
// A gap under this many standard errors may be the search's own luck.
const NOISE_ERRORS = 2.5;

const keyOf = (line, isOpening) => (isOpening ? line.moves.toSorted().join() : line.move);

/** Two lines side by side, in expected points for each scoring category. */
export function comparison(best, other, names = ["Best", "This"]) {
  const gaps = facts.categories.map((name) => other.categories[name] - best.categories[name]);
  const widest = Math.max(1, ...gaps.map(Math.abs));
  const row = (label, first, second, withBar) => {
    const gap = second - first;
    const bar = h("i", { class: gap < 0 ? "loss" : "gain", "--size": Math.abs(gap) / widest });
    return h(
      "tr",
      { class: withBar ? "" : "sum" },
      h("th", { scope: "row" }, label),
      [first, second].map((points) => h("td", signed(points).replace("+", ""))),
      h("td.gap", withBar && bar),
      h("td", signed(gap)),
    );
  };
  const rival = (line) => line.score - line.margin;
  return h(
    "table.comparison",
    h(
      "thead",
      h(
        "tr",
        h("th", "Expected"),
        names.map((name) => h("th", name)),
        h("th", { colspan: 2 }, "Difference"),
      ),
    ),
    h(
      "tbody",
      facts.categories.map((name) =>
        row(capital(name), best.categories[name], other.categories[name], true),
      ),
      row("Own score", best.score, other.score),
      row("Top rival", rival(best), rival(other)),
      row("Margin", best.margin, other.margin),
    ),
  );
}

/** The turn's main deed stands out from the powers that follow it. */
function sentence(text) {
  const [deed, ...rest] = text.split("; ");
  return h(
    "span.sentence",
    h("span.deed", deed),
    rest.map((part) => `; ${part}`),
  );
}

export const lineSummary = (line) => [
  h(
    "span.odds",
    { "--share": line.win },
    h("b", { title: "Chance to win" }, percent(line.win)),
    h("small", { title: "Expected margin" }, signed(line.margin)),
  ),
  sentence(line.text),
];

export class Advice {
  #list = h("ol.lines");
  #detail = h("div.why");
  #heading = h("h3", "Advice");
  #note = h("p.nothing");
  #footer = h("div.advice-footer");
  #state = h("span.state");
  #rows = new Map();
  #lines = [];
  #compared = null;
  #job = null;
  #search;
  /** The best line alone, for where the panel is out of sight. */
  tip = h("div.tip", { hidden: true });
  element = h(
    "section.advice.panel",
    { hidden: true, "aria-label": "Advice" },
    h("header", this.#heading, this.#state),
    h("div.scroll", this.#note, this.#list, this.#footer),
  );

  /** `play(tokens)` follows a line, if that is possible here. `onBest(token)` hears of the leader. */
  constructor(signal, { play = null, onBest = () => {} } = {}) {
    this.#search = new Latest(signal);
    this.play = play;
    this.onBest = onBest;
  }

  get isShown() {
    return !this.element.hidden;
  }

  clear(note = null) {
    this.#search.stop();
    this.#rows.clear();
    [this.#lines, this.#compared] = [[], null];
    for (const part of [this.#list, this.#footer, this.#state]) fill(part);
    fill(this.#note, note);
    fill(this.#heading, "Advice");
    this.element.hidden = !note;
    this.element.removeAttribute("aria-busy");
    this.tip.hidden = true;
  }

  /** `job` has the `path` and `body` of the request, the `question`, and the move `played`, if any. */
  start(job) {
    this.clear();
    this.#job = { ...job, isOpening: job.question.kind === "opening" };
    this.element.hidden = false;
    if (job.question.bird) fill(this.#heading, job.question.bird);
    this.#think(SECONDS.usual);
  }

  async #think(seconds, moves = null) {
    const { path, body } = this.#job;
    const signal = this.#search.start();
    const others = this.#lines.filter(({ move }) => !moves?.includes(move));
    this.element.setAttribute("aria-busy", "true");
    this.#drawFooter();
    try {
      for await (const { lines, nodes, done } of stream(
        path,
        { ...body, seconds, moves },
        signal,
      )) {
        this.#lines = moves ? [...lines, ...others] : lines;
        fill(this.#state, nodes > 1 ? `${nodes.toLocaleString("en")} simulations` : "first look");
        this.element.setAttribute("aria-busy", String(!done));
        this.#draw();
      }
    } catch (error) {
      if (error.status === 400) this.clear(capital(error.message));
      else report(error);
      if (!signal.aborted) this.element.setAttribute("aria-busy", "false");
    }
  }

  #compareWith(move) {
    if (!move || !this.#lines.length) return;
    const [best, second = best] = this.#lines.map((line) => line.move);
    this.#compared = move === best ? second : move;
    if (this.#lines.some((line) => line.move === move)) this.#draw();
    else this.#think(SECONDS.compare, [best, move]);
  }

  #drawFooter() {
    const { question, played, isOpening } = this.#job;
    const moves = isOpening ? [] : (question.options ?? []);
    const choices = [
      [null, "Compare any move…"],
      ...moves.map(({ token, label }) => [token, label]),
    ];
    fill(
      this.#footer,
      moves.length > 1 &&
        dropDown("Compare any move", choices, null, (move) => this.#compareWith(move)),
      played &&
        !isOpening &&
        h("button.plain", { onclick: () => this.#compareWith(played) }, "Compare as played"),
      h("button.plain", { onclick: () => this.#think(SECONDS.longer) }, "Think longer"),
    );
  }

  // Rows outlive each update, so that a click that is under way still lands.
  #row(key) {
    if (!this.#rows.has(key)) {
      const current = () => this.#lines.find((line) => keyOf(line, this.#job.isOpening) === key);
      const compare = () => {
        this.#compared = this.#compared === key ? null : key;
        this.#draw();
      };
      const follow =
        this.play && h("button.follow", { onclick: () => this.play(current().moves) }, "Play");
      this.#rows.set(
        key,
        h("li", h("button.line", { title: "Compare with the best", onclick: compare }), follow),
      );
    }
    return this.#rows.get(key);
  }

  #draw() {
    const { isOpening, played } = this.#job;
    const [best] = this.#lines;
    const rows = this.#lines.map((line) => {
      const key = keyOf(line, isOpening);
      const row = this.#row(key);
      fill(row.firstChild, lineSummary(line));
      if (!isOpening && line.move === played)
        row.querySelector(".sentence").append(h("span.tag", "played"));
      row.firstChild.setAttribute("aria-pressed", String(key === this.#compared));
      return row;
    });
    const isSame =
      rows.length === this.#list.children.length &&
      rows.every((row, n) => row === this.#list.children[n]);
    if (!isSame) fill(this.#list, rows);
    this.#drawDetail();
    if (!this.tip.firstChild) {
      const follow =
        this.play && h("button.follow", { onclick: () => this.play(this.#lines[0].moves) }, "Play");
      fill(this.tip, h("div.line"), follow);
    }
    fill(this.tip.firstChild, lineSummary(best));
    this.tip.hidden = false;
    this.onBest(best.move);
  }

  #drawDetail() {
    const [best, second] = this.#lines;
    const chosen = this.#lines.find((line) => keyOf(line, this.#job.isOpening) === this.#compared);
    const other = chosen === best ? second : chosen;
    if (!other) return this.#detail.remove();
    const isClose =
      other.error === null || Math.abs(best.margin - other.margin) <= NOISE_ERRORS * other.error;
    fill(
      this.#detail,
      comparison(best, other, ["Best", chosen === best ? "Second" : "This"]),
      isClose && h("p.nothing", "These two are too close to tell apart so far."),
    );
    const row = this.#row(this.#compared);
    if (this.#detail.parentNode === row) return;
    row.append(this.#detail);
    row.scrollIntoView({ block: "nearest" });
  }
}
