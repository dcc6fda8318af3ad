// One puzzle: the turn is played on the table, and then judged and explained.

import { report, tool } from "../dialogs.js";
import { capital, fill, h } from "../dom.js";
import { act } from "../input.js";
import { keep, recall } from "../kept.js";
import { listenForKeys, tableKeys } from "../keys.js";
import { turnEntry } from "../log.js";
import { translated } from "../names.js";
import { leadOf } from "../reasons.js";
import { outcome, post } from "../server.js";
import { Table } from "../table.js";
import { findPuzzle } from "./puzzles.js";

export async function puzzleScreen(screen) {
  screen.name("Puzzle");
  await new Puzzle(screen).open();
}

class Puzzle {
  #panel = h("section.panel.retry.puzzle", { "aria-live": "polite" });
  /** The try: its `steps`, whether the person `gives_up`, and its `result`. It outlives a reload. */
  #try;
  #scene = null;
  #next = null;

  constructor(screen) {
    this.screen = screen;
    this.path = `/puzzles/${screen.id}`;
    // The address counts the earlier tries, so that Back shows this one and begins no other.
    this.tries = screen.number("tries") ?? 0;
    this.key = `puzzle ${screen.id} ${this.tries}`;
    this.#try = recall(this.key) ?? { steps: [], gives_up: false, result: null };
    this.table = new Table({
      play: (moves) => this.#change({ steps: [...this.#try.steps, moves] }),
      explain: (card) => `${card} is not possible here.`,
      name: this.key,
      panels: this.#panel,
    });
  }

  async open() {
    const { tools, signal } = this.screen;
    await this.#load(this.#try);
    listenForKeys(signal, tableKeys(this.table));
    fill(
      tools,
      tool("back", "Puzzles", () => location.assign("#/puzzles")),
    );
    this.#prepareNext();
  }

  /** Finding one takes a while, so it starts while the person thinks. */
  #prepareNext() {
    const { signal, id } = this.screen;
    this.#next = findPuzzle(signal, id).catch(({ message }) => ({ none: capital(message) }));
  }

  #change(changes) {
    return act(() => this.#load({ ...this.#try, ...changes }));
  }

  async #load(own) {
    const steps = own.gives_up ? [] : own.steps;
    this.#scene = await post(`${this.path}/scene`, { steps }, this.screen.signal);
    this.#try = own;
    keep(this.key, own);
    this.screen.show(this.table.element);
    if (own.result) this.#showResult(own.result);
    else if (own.gives_up || !this.#scene.question) this.#end();
    else this.#ask();
  }

  #ask() {
    const giveUp = () => this.#change({ gives_up: true });
    this.table.show(this.#scene);
    this.#tell("Find the best turn", h("p", "One turn is clearly best. Play all of it."));
    fill(this.table.tools, h("button.plain", { onclick: giveUp }, "Show the answer"));
  }

  async #end() {
    const { steps, gives_up } = this.#try;
    const body = { steps, gives_up, tries: this.tries };
    this.#say(h("span.thinking", gives_up ? "Fetching the answer" : "Weighing it"));
    this.#tell("Find the best turn");
    try {
      const show = (result) => this.#showResult(result);
      this.#try.result = await outcome(`${this.path}/end`, body, this.screen.signal, show);
      keep(this.key, this.#try);
    } catch (error) {
      report(error);
      const again = h("button.primary", { onclick: () => this.#end() }, "Ask again");
      if (!this.screen.signal.aborted) this.#say("The answer did not come.", again);
    }
  }

  #showResult({ is_solved, text, tally, answer }) {
    const next = h("button.primary", { onclick: () => this.#goOn() }, "Next puzzle");
    this.#say(translated(text), answer && next);
    this.#tell(
      is_solved ? "Solved" : "The answer",
      answer ? leadOf(answer, ["best", "other"]) : h("p.thinking", "Working out why"),
      h("p.nothing", tally),
    );
    // On a phone the answer stands above the table.
    scrollTo(0, 0);
  }

  async #goOn() {
    this.#say(h("span.thinking", "Looking for a puzzle"));
    const { link, none } = await this.#next;
    if (this.screen.signal.aborted) return;
    if (link) location.assign(link);
    else this.#say(none, h("a.button.primary", { href: "#/puzzles" }, "Choose other puzzles"));
  }

  #say(words, controls = null) {
    this.table.show(this.#scene, { status: [words, controls] });
    fill(this.table.tools);
  }

  #tell(heading, ...content) {
    const { is_own, log } = this.#scene;
    const origin = h("small", is_own ? "From your game" : "From self-play");
    const turns = log.map((turn) => turnEntry(turn));
    const played = turns.length > 0 && [h("h4", "Your try"), h("ol.turns", turns)];
    fill(this.#panel, h("header", h("h3", heading), origin), h("div.scroll", content, played));
  }
}
