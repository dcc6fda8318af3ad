// The analysis board: step through a game, or branch off it, with advice at every decision.

import { Advice } from "../advice.js";
import { iconButton, openDialog, report, tool } from "../dialogs.js";
import { h, patch, redraw } from "../dom.js";
import { exportGame } from "../files.js";
import { listenForKeys, tableKeys } from "../keys.js";
import { Log, resultText, showScoreSheet } from "../log.js";
import { newGameForm } from "../new-game.js";
import { Latest, get, post, url } from "../server.js";
import { Table } from "../table.js";
import { editPosition } from "./editor.js";

export async function boardScreen(screen) {
  const seat = screen.number("seat");
  const story = await get(url(`/games/${screen.id}/story`, { seat }), screen.signal);
  screen.name(story.title, "analyze");
  const at = screen.number("at") ?? Infinity;
  // A finished game opens at its start; any other, where it stands.
  const stop =
    story.totals && at === Infinity ? 0 : story.stops.findLastIndex((own) => own.at <= at);
  await new Board(screen, story).visit(Math.max(stop, 0));
}

class Board {
  /** The stop of the game that the board stands at, or that its branch left from. */
  #stop = 0;
  #branch = [];
  #scene = null;

  constructor(screen, story) {
    const play = (moves) => this.#play(moves);
    this.screen = screen;
    this.story = story;
    this.path = `/games/${screen.id}`;
    this.loading = new Latest(screen.signal);
    this.log = new Log();
    this.advice = new Advice(screen.signal, { play, onBest: (token) => this.table.advise(token) });
    this.table = new Table(play, [this.advice.element, this.log.element], this.advice.tip);
    this.#showGame();
    listenForKeys(screen.signal, {
      ...tableKeys(this.table),
      ArrowLeft: (event) => this.#step(-1, event.shiftKey),
      ArrowRight: (event) => this.#step(1, event.shiftKey),
      Home: () => this.visit(0),
      End: () => this.visit(story.stops.length - 1),
    });
  }

  async visit(stop, branch = []) {
    const earlier = [this.#stop, this.#branch];
    [this.#stop, this.#branch] = [stop, branch];
    const body = { seat: this.story.viewer, at: this.story.stops[stop].at, branch };
    try {
      this.#show(await post(`${this.path}/board`, body, this.loading.start()), body);
    } catch (error) {
      if (error.name !== "AbortError") [this.#stop, this.#branch] = earlier;
      report(error);
    }
  }

  #showGame() {
    const { log, stops } = this.story;
    const visit = ({ at }) => this.visit(stops.findIndex((stop) => stop.at >= at));
    this.log.show(log, {
      heading: "The game",
      visit,
      empty: "Make moves on the table to explore them.",
    });
  }

  #play(moves) {
    const { move } = this.story.stops[this.#stop];
    const isAsPlayed = !this.#branch.length && moves.length === 1 && moves[0] === move;
    return isAsPlayed
      ? this.visit(this.#stop + 1)
      : this.visit(this.#stop, [...this.#branch, moves]);
  }

  #step(direction, byTurn) {
    if (this.#branch.length) {
      if (direction < 0) this.visit(this.#stop, byTurn ? [] : this.#branch.slice(0, -1));
      return;
    }
    const { stops } = this.story;
    let stop = this.#stop + direction;
    while (byTurn && stops[stop] && !stops[stop].starts_turn) stop += direction;
    if (stops[stop]) this.visit(stop);
  }

  #show(scene, body) {
    const { question } = scene;
    const { at, move } = this.story.stops[this.#stop];
    this.screen.show(this.table.element);
    this.table.show(scene, {
      status: scene.over ? [resultText(scene)] : null,
      before: this.#scene,
    });
    if (this.#branch.length) this.log.show(scene.log, { heading: "This branch" });
    else if (this.table.element.classList.contains("branched")) this.#showGame();
    this.table.element.classList.toggle("branched", this.#branch.length > 0);
    this.#scene = scene;
    this.screen.remember({ seat: body.seat, at });
    const isBegun = (turn) => turn.at <= at;
    this.log.point(
      this.#branch.length ? scene.log.length - 1 : this.story.log.findLastIndex(isBegun),
    );
    this.#drawTools(scene);
    if (!question || question.chance) this.advice.clear();
    else if (question.watched) {
      const { name } = scene.seats[question.seat - 1];
      this.advice.clear(
        `There is no advice for ${name}, whose cards are unknown. Enter their move, or step on.`,
      );
    } else {
      this.advice.start({
        path: `${this.path}/advice`,
        body,
        question,
        played: !this.#branch.length && move,
      });
    }
  }

  #drawTools(scene) {
    const { screen, story } = this;
    const isBranched = this.#branch.length > 0;
    const atStart = { disabled: !isBranched && this.#stop === 0 };
    const atEnd = { disabled: isBranched || this.#stop === story.stops.length - 1 };
    redraw(
      this.table.tools,
      isBranched &&
        h("button.leave", { onclick: () => this.visit(this.#stop) }, "Leave this branch"),
      iconButton("first", "Start (Home)", () => this.visit(0), atStart),
      iconButton("earlier", "Previous turn (Shift ←)", () => this.#step(-1, true), atStart),
      iconButton("back", "Previous decision (←)", () => this.#step(-1, false), atStart),
      iconButton("forward", "Next decision (→)", () => this.#step(1, false), atEnd),
      iconButton("later", "Next turn (Shift →)", () => this.#step(1, true), atEnd),
      iconButton("last", "End (End)", () => this.visit(story.stops.length - 1), atEnd),
    );
    const goOn = () => openDialog("Play from here", newGameForm("play", scene.position));
    const review = () => (location.hash = url(`#/review/${screen.id}`, { seat: story.viewer }));
    patch(
      screen.tools,
      story.mode !== "analysis" &&
        tool("undo", "To the game", () => (location.hash = `#/game/${screen.id}`)),
      tool("sheet", "Score sheet", () => showScoreSheet(scene)),
      tool("edit", "Edit", () => editPosition(scene.position)),
      !scene.over && tool("bird", "Play from here", goOn),
      story.stops.length > 1 && tool("graph", "Review", review),
      tool("save", "Export", () => exportGame(screen.id, story.viewer)),
    );
  }
}
