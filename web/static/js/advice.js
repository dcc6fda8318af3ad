// The engine's advice: the best lines as they stream in, and why one beats another.

import { inform, report } from "./dialogs.js";
import { capital, fill, h, patch, percent, signed, tenths } from "./dom.js";
import { pressTime } from "./input.js";
import { cardName, translated } from "./names.js";
import { dropDown } from "./pickers.js";
import { Latest, stream } from "./server.js";

const SECONDS = { usual: 4, longer: 30 };
// A line that replaced another this shortly before a press is not the one that was read.
const READING_MILLISECONDS = 400;

/** What makes a line the same one from update to update. */
function keyOf({ played, rank, compared, move, gives_up: givenUp }) {
  if (played) return "played";
  return rank ? String(givenUp?.toSorted() ?? move) : `compared ${compared}`;
}

/** Two lines side by side, in expected points for each scoring category. */
export function comparison(best, other, names = ["Best", "This"]) {
  const categories = Object.keys(best.categories);
  const gaps = categories.map((name) => other.categories[name] - best.categories[name]);
  const widest = Math.max(1, ...gaps.map(Math.abs));
  const row = (label, first, second, withBar) => {
    // So that the row adds up as it is shown.
    const gap = tenths(second) - tenths(first);
    const bar = h("i", {
      class: gap < 0 ? "loss" : "gain",
      "--size": Math.min(1, Math.abs(gap) / widest),
    });
    return h(
      "tr",
      { class: withBar ? "" : "sum" },
      h("th", { scope: "row" }, label),
      [first, second].map((points) => h("td", signed(tenths(points)).replace("+", ""))),
      h("td.gap", withBar && bar),
      h("td", signed(gap)),
    );
  };
  const rival = (line) => tenths(line.score) - tenths(line.margin);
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
      categories.map((name) =>
        row(capital(name), best.categories[name], other.categories[name], true),
      ),
      row("Own score", best.score, other.score),
      row("Top rival", rival(best), rival(other)),
      row("Margin", best.margin, other.margin),
    ),
  );
}

/** The turn's main deed stands out from the powers that follow it. */
function sentence({ text, played, compared }) {
  const [deed, ...rest] = translated(text).split("; ");
  return h(
    "span.sentence",
    h("span.deed", deed),
    rest.map((part) => `; ${part}`),
    played && h("span.tag", "played"),
    compared.length > 0 && h("span.tag", "compared"),
  );
}

const lineSummary = (line) => [
  h(
    "span.odds",
    { "--share": line.win },
    h("b", { title: "Chance to win" }, percent(line.win)),
    h("small", { title: "Expected margin" }, signed(tenths(line.margin))),
  ),
  sentence(line),
];

export class Advice {
  #list = h("ol.lines");
  #heading = h("h3", "Advice");
  #note = h("p.nothing");
  #footer = h("div.advice-footer");
  #state = h("span.state");
  #lines = [];
  /** When each place in the list, and the tip, last had its moves replaced by others. */
  #replacedAt = new Map();
  /** Whether a line is the one whose comparison is open. */
  #isOpen = () => false;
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

  /** `play(tokens)` follows a line, if that is possible here. `onBest(line)` hears of the leader. */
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
    this.#replacedAt.clear();
    [this.#lines, this.#isOpen] = [[], () => false];
    for (const part of [this.#list, this.#footer, this.#state, this.tip]) fill(part);
    fill(this.#note, note);
    fill(this.#heading, "Advice");
    this.element.hidden = !note;
    this.element.ariaBusy = null;
    this.tip.hidden = true;
  }

  /** `job` has the `path` and `body` of the request, and the `question`. */
  start(job) {
    this.clear();
    this.#job = { ...job, seconds: SECONDS.usual, moves: null };
    this.element.hidden = false;
    if (job.question.bird) fill(this.#heading, cardName(job.question.bird));
    this.#think();
  }

  async #think(changes = {}) {
    const { path, body, seconds, moves } = Object.assign(this.#job, changes);
    const signal = this.#search.start();
    // Thinking again must not fall back to a first look.
    let isSkipped = this.#lines.length > 0;
    this.element.ariaBusy = "true";
    this.#drawFooter();
    try {
      for await (const { lines, nodes, done } of stream(
        path,
        { ...body, seconds, moves },
        signal,
      )) {
        if (!isSkipped) this.#update(lines, nodes);
        isSkipped = false;
        this.element.ariaBusy = String(!done);
      }
    } catch (error) {
      if (error.status === 400) this.clear(capital(error.message));
      else report(error);
      if (!signal.aborted) this.element.ariaBusy = "false";
    }
  }

  #update(lines, nodes) {
    const slots = (all) => new Map([...all.entries(), ["tip", all.find(({ rank }) => rank === 1)]]);
    const earlier = slots(this.#lines);
    for (const [slot, line] of slots(lines)) {
      const old = earlier.get(slot);
      const isReplaced = old && String(old.moves.toSorted()) !== String(line.moves.toSorted());
      if (isReplaced) this.#replacedAt.set(slot, performance.now());
    }
    this.#lines = lines;
    fill(this.#state, nodes > 1 ? `${nodes.toLocaleString("en")} simulations` : "first look");
    this.#draw();
  }

  #open(isOpen) {
    this.#isOpen = isOpen;
    this.#draw();
    this.#list.querySelector("li:has(.why)")?.scrollIntoView({ block: "nearest" });
  }

  #compareWith(move) {
    this.#open(({ compared }) => compared.includes(move));
    this.#think({ moves: [move] });
  }

  #drawFooter() {
    const { kind, chance, options = [] } = this.#job.question;
    const moves = kind === "opening" || chance ? [] : options;
    const choices = [
      [null, "Compare any move…"],
      ...moves.map(({ token, label }) => [token, translated(label)]),
    ];
    const compare = (move) => (move ? this.#compareWith(move) : this.#think({ moves: null }));
    patch(
      this.#footer,
      moves.length > 1 &&
        dropDown("Compare any move", choices, this.#job.moves?.[0] ?? null, compare),
      h(
        "button.plain",
        { onclick: () => this.#think({ seconds: SECONDS.longer }) },
        "Think longer",
      ),
    );
  }

  #playButton({ moves }, slot) {
    const onclick = () => {
      const age = pressTime() - (this.#replacedAt.get(slot) ?? -Infinity);
      if (age >= READING_MILLISECONDS) return this.play(moves);
      inform("The advice changed just as you pressed, so nothing was played.");
    };
    return this.play && moves.length > 0 && h("button.follow", { onclick }, "Play");
  }

  #draw() {
    const best = this.#lines.find(({ rank }) => rank === 1);
    if (!best) return;
    const row = (line, index) => {
      const key = keyOf(line);
      const isOpen = this.#isOpen(line);
      const properties = {
        title: "Compare with the best",
        "aria-expanded": String(isOpen),
        disabled: this.#lines.length < 2,
        onclick: () => this.#open((other) => !isOpen && keyOf(other) === key),
      };
      return h(
        "li",
        { "data-key": key, class: line === best ? "leading" : "" },
        h("button.line", properties, lineSummary(line)),
        this.#playButton(line, index),
        isOpen && this.#why(best, line),
      );
    };
    patch(this.#list, this.#lines.map(row));
    patch(this.tip, h("div.line", lineSummary(best)), this.#playButton(best, "tip"));
    this.tip.hidden = false;
    this.onBest(best);
  }

  /** A line beside the best, or the best beside the line that follows it. */
  #why(best, line) {
    const other = line === best ? this.#lines.find((own) => own !== best) : line;
    if (!other) return null;
    return h(
      "div.why",
      comparison(best, other, ["Best", other === line ? "This" : "Next"]),
      other.close && h("p.nothing", "These two are too close to tell apart so far."),
    );
  }
}
