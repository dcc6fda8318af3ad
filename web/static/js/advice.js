// The engine's advice: the best lines as they stream in, and why one beats another.

import { inform, report } from "./dialogs.js";
import { capital, fill, h, patch, percent, signed, tenths } from "./dom.js";
import { pressTime } from "./input.js";
import { cardName, translated } from "./names.js";
import { dropDown } from "./pickers.js";
import { leadOf, plusMinus, showDetail } from "./reasons.js";
import { Latest, outcome, stream } from "./server.js";

const SECONDS = { usual: 4, longer: 30 };
// A line that replaced another this shortly before a press is not the one that was read.
const READING_MILLISECONDS = 400;

/** The name under which the server keeps a search, until its reasons are asked for. */
const newTicket = () => crypto.getRandomValues(new Uint32Array(5)).join("-");

/** What makes a line the same one from update to update. */
function keyOf({ played, rank, compared, move, gives_up: givenUp }) {
  if (played) return "played";
  return rank ? String(givenUp?.toSorted() ?? move) : `compared ${compared}`;
}

/** Two lines side by side, by scoring category. With `sign` -1, the difference is the best's gain. */
export function comparison(best, other, names, sign = 1) {
  const categories = Object.keys(best.categories);
  const gaps = categories.map((name) => other.categories[name] - best.categories[name]);
  const widest = Math.max(1, ...gaps.map(Math.abs));
  const row = (label, first, second, withBar) => {
    // So that the row adds up as it is shown.
    const gap = sign * (tenths(second) - tenths(first));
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

/** How far a line is from the best, or the best from the next, and how sure that is. */
function sureness({ gap, rank }, cue) {
  if (!gap) return null;
  const { points, error, close } = gap;
  const title = "The difference in margin, with its 95% interval";
  const figure = `${rank === 1 ? "Lead" : "Gap"} ${signed(points)} ${plusMinus(error)}`;
  return h(
    "span.sure",
    h("span", { title }, figure),
    error === null ? h("i", "not yet simulated") : close && h("i", "too close to call"),
    cue && h("span.cue", cue),
  );
}

const lineSummary = (line, cue) => [
  h(
    "span.odds",
    { "--share": line.win },
    h("b", { title: "Chance to win" }, percent(line.win)),
    h("small", { title: "Expected margin" }, signed(tenths(line.margin))),
  ),
  h("span.told", sentence(line), sureness(line, cue)),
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
  /** Whether a line is the one whose reasons are open. */
  #isOpen = () => false;
  #job = null;
  #search;
  /** Once a search has ended: its `ticket`, its `signal`, and the `answers` so far, by line. */
  #finished = null;
  #detail = null;
  /** The best line alone, for where the panel is out of sight. */
  tip = h("div.tip", { hidden: true });
  element = h(
    "section.advice.panel",
    { hidden: true, "aria-label": "Advice" },
    h("header", this.#heading, this.#state),
    h("div.scroll", this.#note, this.#list, this.#footer),
  );

  /** `play(tokens)` follows a line, if that is possible here. `onBest(line)` hears of the leader. */
  constructor(signal, { reading, play = null, onBest = () => {} }) {
    this.reading = reading;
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
    this.#finished = null;
    this.#detail?.close();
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
    const [signal, ticket] = [this.#search.start(), newTicket()];
    this.#finished = null;
    // Thinking again must not fall back to a first look.
    let isSkipped = this.#lines.length > 0;
    this.element.ariaBusy = "true";
    this.#drawFooter();
    this.#draw();
    try {
      for await (const { lines, nodes, solved, done } of stream(
        path,
        { ...body, seconds, moves, ticket },
        signal,
      )) {
        if (done) this.#finished = { ticket, signal, answers: new Map() };
        if (!isSkipped) this.#update(lines, nodes, solved);
        isSkipped = false;
        this.element.ariaBusy = String(!done);
      }
    } catch (error) {
      if (error.status === 400) this.clear(capital(error.message));
      else report(error);
    }
    if (signal.aborted) return;
    this.element.ariaBusy = "false";
    this.#draw();
  }

  #update(lines, nodes, isSolved) {
    const slots = (all) => new Map([...all.entries(), ["tip", all.find(({ rank }) => rank === 1)]]);
    const earlier = slots(this.#lines);
    for (const [slot, line] of slots(lines)) {
      const old = earlier.get(slot);
      const isReplaced = old && String(old.moves.toSorted()) !== String(line.moves.toSorted());
      if (isReplaced) this.#replacedAt.set(slot, performance.now());
    }
    this.#lines = lines;
    const effort = nodes > 1 ? `${nodes.toLocaleString("en")} simulations` : "first look";
    fill(this.#state, isSolved ? "solved" : effort);
    this.#draw();
  }

  #open(isOpen, block = "nearest") {
    this.#isOpen = isOpen;
    this.#draw();
    this.#scrollToOpen(block);
  }

  #scrollToOpen(block) {
    this.#list.querySelector("li:has(.why)")?.scrollIntoView({ block });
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
      this.reading.button(),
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
        title: line === best ? "Compare with the next best" : "Compare with the best",
        "aria-expanded": String(isOpen),
        disabled: this.#lines.length < 2,
        onclick: () => this.#open((other) => !isOpen && keyOf(other) === key),
      };
      return h(
        "li",
        { "data-key": key, class: line === best ? "leading" : "" },
        h("button.line", properties, lineSummary(line, "Why?")),
        this.#playButton(line, index),
        isOpen && line.gap && this.#why(best, line, index),
      );
    };
    patch(this.#list, this.#lines.map(row));
    const onclick = () => this.#open(({ rank }) => rank === 1, "center");
    const why = best.gap && h("button.plain", { onclick }, "Why?");
    const buttons = h("div.tip-buttons", this.#playButton(best, "tip"), why);
    patch(this.tip, h("div.line", lineSummary(best)), buttons);
    this.tip.hidden = false;
    this.onBest(best);
  }

  /** A line against the best, or the best against the line that follows it. */
  #why(best, line, index) {
    const waiting = (words) => h("div.why", { "aria-busy": "true" }, h("p.nothing", words));
    const failure = (words) =>
      h(
        "div.why",
        h("p.nothing", words),
        h("button.plain", { onclick: () => this.#think() }, "Search again"),
      );
    if (!this.#finished) {
      const isSearching = this.element.ariaBusy === "true";
      if (isSearching) return waiting("The reasons follow when the search ends.");
      return failure("The search did not finish.");
    }
    const otherIndex = line === best ? line.gap.against : index;
    const { reasons, fault } = this.#answerFor(otherIndex);
    if (fault) return failure(fault);
    if (!reasons) return waiting("Working out why…");
    const onclick = () => {
      const categories = comparison(best, this.#lines[otherIndex], ["Best", "Other"], -1);
      this.#detail = showDetail(reasons, categories);
    };
    return h("div.why", leadOf(reasons, line === best ? ["other"] : [], onclick));
  }

  /** Each line is asked about once. An answer is kept with its search, and goes when that does. */
  #answerFor(line) {
    const { ticket, signal, answers } = this.#finished;
    const settle = (answer) => {
      if (signal.aborted) return;
      answers.set(line, answer);
      // The reasons push the lines about, so another Play may be under the pointer.
      for (const slot of this.#lines.keys()) this.#replacedAt.set(slot, performance.now());
      this.#draw();
      const { top, bottom } = this.#list.getBoundingClientRect();
      // Someone who has scrolled away is not fetched back.
      if (bottom > 0 && top < innerHeight) this.#scrollToOpen("nearest");
    };
    if (!answers.has(line)) {
      answers.set(line, {});
      outcome("/reasons", { ticket, line }, signal).then(
        (reasons) => settle({ reasons }),
        (error) => settle({ fault: capital(error.message) }),
      );
    }
    return answers.get(line);
  }
}
