// Why one turn beats another: the sentences that lead, and the tables a click away.

import { openDialog } from "./dialogs.js";
import { capital, h, signed } from "./dom.js";
import { translated } from "./names.js";
import { outcome } from "./server.js";

const TURN_NAMES = { best: "Best", other: "Against" };

export const plusMinus = (error) => (error === null ? "" : `±${error.toFixed(1)}`);

const turnLine = (name, text) => h("p.compared-turn", h("b", `${name}: `), `${translated(text)}.`);

/** The lead. It names those of the `turns`, "best" and "other", that are not on the screen already. */
export function leadOf(reasons, turns, onDetail = () => showDetail(reasons)) {
  return [
    turns.map((key) => turnLine(TURN_NAMES[key], reasons[key])),
    h("p.reasons", { role: "status" }, translated(reasons.text)),
    reasons.note && h("p.nothing", reasons.note),
    reasons.parts && h("button.plain", { onclick: onDetail, "data-key": "Details" }, "Details"),
  ];
}

const labelCell = ({ label, note }) =>
  h("th", { scope: "row" }, translated(label), note && h("small", translated(note)));

/** Each row has a `label`, perhaps a `note`, and `cells`. A cell that is a list has a line for each. */
export function breakdown({ headings, rows }) {
  const lines = (cell) => cell.map((text) => h("div", translated(text)));
  const cell = (own) => (Array.isArray(own) ? h("td.listed", lines(own)) : h("td", own));
  const heading = (text) => h("th", { scope: "col" }, text);
  const row = (own) => h("tr", labelCell(own), own.cells.map(cell));
  return h(
    "table.breakdown",
    h("thead", h("tr", headings.map(heading))),
    h("tbody", rows.map(row)),
  );
}

function partsTable({ parts, gap }) {
  const widest = Math.max(1, ...parts.map(({ points }) => Math.abs(points)));
  const bar = (points) =>
    h("i", { class: points < 0 ? "loss" : "gain", "--size": Math.abs(points) / widest });
  const row = (part, hasBar) =>
    h(
      "tr",
      labelCell(part),
      h("td.gap", hasBar && bar(part.points)),
      h("td.points", signed(part.points)),
      h("td", plusMinus(part.error)),
    );
  const headings = [h("th", "Where the gap comes from"), h("th", { colspan: 3 }, "Best gains")];
  return h(
    "table.breakdown.parts",
    h("thead", h("tr", headings)),
    h(
      "tbody",
      parts.map((part) => row(part, true)),
    ),
    h("tfoot", row({ label: "Gap", ...gap })),
  );
}

/** Opens a dialog, and returns it. `more` stands after the tables. */
export function showDetail(reasons, more = null) {
  return openDialog(
    "Why",
    h(
      "div.reasons-detail",
      h("div", turnLine("Best", reasons.best), turnLine("Other", reasons.other)),
      h("p", translated(reasons.text)),
      partsTable(reasons),
      reasons.tables.map(breakdown),
      more,
      h("small", reasons.basis),
    ),
  );
}

/** The reasons against a review's mistakes, each fetched when it is asked for. */
export class MistakeReasons {
  #answers = new Map();

  /** `redraw()` is called whenever `about` would show something else. */
  constructor(screen, seat, redraw) {
    this.screen = screen;
    this.seat = seat;
    this.redraw = redraw;
  }

  about(decision) {
    const { reasons, fault, isWaiting } = this.#answers.get(decision.at) ?? {};
    if (reasons) {
      const shown = { best: decision.best.text, other: decision.text };
      const unnamed = Object.keys(shown).filter((key) => shown[key] !== reasons[key]);
      return h("div.why", leadOf(reasons, unnamed));
    }
    if (isWaiting) return h("div.why", { "aria-busy": "true" }, h("p.nothing", "Working out why…"));
    return h(
      "div.why",
      fault && h("p.nothing", fault),
      h("button.plain", { onclick: () => this.#ask(decision) }, "Why?"),
    );
  }

  async #ask({ at, graded }) {
    const { path, signal } = this.screen;
    const show = (answer) => {
      this.#answers.set(at, answer);
      if (!signal.aborted) this.redraw();
    };
    show({ isWaiting: true });
    try {
      const body = { seat: this.seat, at, mistake: graded };
      show({ reasons: await outcome(`${path}/reasons`, body, signal) });
    } catch (error) {
      show({ fault: capital(error.message) });
    }
  }
}
