// The analysis board: step through a game, or branch off it, with advice at every decision.

import { Advice } from "../advice.js";
import { Branches } from "../branch.js";
import { iconButton, openDialog, report, tool } from "../dialogs.js";
import { h, patch } from "../dom.js";
import { exportGame } from "../files.js";
import { act } from "../input.js";
import { listenForKeys, tableKeys } from "../keys.js";
import { Log, resultText, showScoreSheet } from "../log.js";
import { newGameForm } from "../new-game.js";
import { Reading } from "../reading.js";
import { changeSeats } from "../seat-form.js";
import { get, Latest, post, url } from "../server.js";
import { Table } from "../table.js";
import { editScene } from "./editor.js";

const REFUSED = 400;

export async function boardScreen(screen) {
  const story = await get(url(`${screen.path}/story`, { seat: screen.seat }), screen.signal);
  screen.name(story.title, "analyze");
  const at = screen.number("at") ?? Infinity;
  // A finished game opens at its start; any other, where it stands.
  const stop =
    story.totals && at === Infinity ? 0 : story.stops.findLastIndex((own) => own.at <= at);
  await new Board(screen, story).open(Math.max(stop, 0));
}

class Board {
  /** A place is a `stop` of the game, and the steps of a `branch` from there. */
  #shown = null;
  /** Ahead of what is shown while the server is asked, so that quick steps add up. */
  #wanted = null;
  #scene = null;

  constructor(screen, story) {
    const { id, path, seat, signal } = screen;
    const play = (moves) => act(() => this.#play(moves));
    const explain = async (card) =>
      (await post(`${path}/why-not`, { ...this.#bodyOf(this.#shown), card }, signal)).reason;
    this.screen = screen;
    this.story = story;
    this.branches = new Branches(`${id} ${seat}`);
    this.loading = new Latest(signal);
    this.log = new Log();
    this.reading = new Reading(signal, `${path}/reading`);
    const onBest = (line) => this.table.advise(line);
    this.advice = new Advice(signal, { reading: this.reading, play, onBest });
    const { element, tip } = this.advice;
    const panels = [element, this.log.element];
    this.table = new Table({ play, explain, name: `board ${id} ${seat}`, panels, tip });
    this.#showGame();
    listenForKeys(signal, {
      ...tableKeys(this.table),
      ArrowLeft: (event) => this.#step(-1, event.shiftKey),
      ArrowRight: (event) => this.#step(1, event.shiftKey),
      Home: () => this.#visit(0),
      End: () => this.#visit(story.stops.length - 1),
    });
  }

  async open(stop) {
    await this.#visit(stop, this.branches.lastShown(this.story.stops[stop].at));
    if (!this.#shown && !this.screen.signal.aborted) await this.#visit(stop);
  }

  #bodyOf({ stop, branch }) {
    return { seat: this.screen.seat, at: this.story.stops[stop].at, branch };
  }

  async #visit(stop, branch = []) {
    const place = { stop, branch };
    const body = this.#bodyOf(place);
    this.#wanted = place;
    this.table.element.ariaBusy = "true";
    try {
      this.#show(await post(`${this.screen.path}/board`, body, this.loading.start()), place);
    } catch (error) {
      const known = this.branches.stepsFrom(body.at);
      if (error.status === REFUSED && known.includes(branch.at(-1))) this.branches.forget(body.at);
      report(error);
    }
    if (this.#wanted !== place) return;
    this.#wanted = this.#shown;
    this.table.element.ariaBusy = null;
  }

  #showGame() {
    const { log, stops } = this.story;
    const visit = ({ at }) => this.#visit(stops.findIndex((stop) => stop.at >= at));
    const empty = "Make moves on the table to explore them.";
    this.log.show(log, { heading: "The game", visit, empty });
  }

  #play(moves) {
    const { stop, branch } = this.#shown;
    const isAsPlayed = !branch.length && String(moves) === this.story.stops[stop].move;
    return isAsPlayed ? this.#visit(stop + 1) : this.#visit(stop, [...branch, moves]);
  }

  /** The place one step away, if there is one. At the game's end, a branch is the way on. */
  #beside({ stop, branch }, direction, byTurn) {
    const { stops } = this.story;
    if (branch.length || (direction > 0 && stop === stops.length - 1)) {
      const steps = this.branches.stepsFrom(stops[stop].at);
      const whole = direction < 0 ? 0 : steps.length;
      const depth = byTurn ? whole : Math.min(branch.length + direction, steps.length);
      return depth === branch.length ? null : [stop, steps.slice(0, depth)];
    }
    let next = stop + direction;
    while (byTurn && stops[next] && !stops[next].starts_turn && next > 0) next += direction;
    return stops[next] ? [next] : null;
  }

  #step(direction, byTurn) {
    const place = this.#wanted && this.#beside(this.#wanted, direction, byTurn);
    if (place) this.#visit(...place);
  }

  #show(scene, place) {
    const { at } = this.story.stops[place.stop];
    const isBranched = place.branch.length > 0;
    const status = scene.over ? [resultText(scene)] : null;
    this.screen.show(this.table.element);
    this.table.show(scene, { status, before: this.#scene });
    if (isBranched) this.log.show(scene.log, { heading: "This branch" });
    else if (this.#shown?.branch.length) this.#showGame();
    this.table.element.classList.toggle("branched", isBranched);
    [this.#scene, this.#shown] = [scene, place];
    this.screen.remember({ at });
    this.branches.note(at, place.branch);
    const isBegun = (turn) => turn.at <= at;
    this.log.point(isBranched ? scene.log.length - 1 : this.story.log.findLastIndex(isBegun));
    this.#drawSteps();
    this.#drawTools(scene);
    this.#advise(scene, place);
    this.reading.follow(this.#bodyOf(place));
  }

  #advise({ question, seats }, place) {
    if (question?.watched) {
      const { name } = seats[question.seat - 1];
      return this.advice.clear(
        `There is no advice for ${name}, whose cards are unknown. Enter their move, or step on.`,
      );
    }
    if (!question?.has_advice) return this.advice.clear();
    const path = `${this.screen.path}/advice`;
    this.advice.start({ path, body: this.#bodyOf(place), question });
  }

  #drawSteps() {
    const { stop, branch } = this.#shown;
    const last = this.story.stops.length - 1;
    const steps = this.branches.stepsFrom(this.story.stops[stop].at);
    const step = (picture, label, direction, byTurn) =>
      iconButton(picture, label, () => this.#step(direction, byTurn), {
        disabled: !this.#beside(this.#shown, direction, byTurn),
        "data-repeats": true,
      });
    const jump = (picture, label, to) =>
      iconButton(picture, label, () => this.#visit(to), {
        disabled: !branch.length && stop === to,
      });
    const [label, to] = branch.length ? ["Leave this branch", []] : ["Back to the branch", steps];
    patch(
      this.table.tools,
      steps.length > 0 && h("button.leave", { onclick: () => this.#visit(stop, to) }, label),
      jump("first", "Start (Home)", 0),
      step("earlier", "Previous turn (Shift ←)", -1, true),
      step("back", "Previous decision (←)", -1, false),
      step("forward", "Next decision (→)", 1, false),
      step("later", "Next turn (Shift →)", 1, true),
      jump("last", "End (End)", last),
    );
  }

  #drawTools(scene) {
    const { screen, story } = this;
    const go = (name) => () => location.assign(`#/${name}/${screen.id}`);
    const goOn = () => openDialog("Play from here", newGameForm("play", scene.position));
    // A copy of one person's hand would be open to the next, behind no handover.
    const mayCopy = !story.shared;
    patch(
      screen.tools,
      story.mode === "analysis"
        ? tool("seats", "Names", () => changeSeats(screen, story))
        : tool("undo", "To the game", go("game")),
      tool("sheet", "Score sheet", () => showScoreSheet(scene)),
      mayCopy && tool("edit", "Edit", () => editScene(scene)),
      mayCopy && !scene.over && tool("bird", "Play from here", goOn),
      story.stops.length > 1 && tool("graph", "Review", go("review")),
      tool("save", "Export", () => exportGame(screen.id, story, story.viewer)),
    );
  }
}
