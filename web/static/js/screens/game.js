// A game under way: against bots, passed between people, or followed at a real table.

import { Advice } from "../advice.js";
import { confirmed, report, tool } from "../dialogs.js";
import { h, patch } from "../dom.js";
import { exportGame } from "../files.js";
import { act, released } from "../input.js";
import { listenForKeys, tableKeys, undoKeys } from "../keys.js";
import { Log, resultText, showScoreSheet } from "../log.js";
import { Reading } from "../reading.js";
import { changeSeats } from "../seat-form.js";
import { get, Latest, outcome, post, url } from "../server.js";
import { Table } from "../table.js";
import { cover, setViewer } from "../viewer.js";

// Long enough to see that a bot has moved before the next one does.
const BOT_PACE_MILLISECONDS = matchMedia("(prefers-reduced-motion)").matches ? 0 : 500;
const STALE = 409;
const UNCONFIRMED = 428;
const TABLE_GUIDE =
  "Enter what happens at the table, as the prompt below asks. If you miss something, Correct sets any mat or count.";

const sceneOf = ({ path, seat, signal }) => get(url(path, { seat }), signal);

export async function gameScreen(screen) {
  const scene = await sceneOf(screen);
  screen.name(scene.title, scene.mode);
  if (scene.position) new GameScreen(screen).show(scene);
  else cover(screen, scene.people, scene.handover);
}

/** The table as one person sees it. A handover ends it, with its keys and its advice. */
class GameScreen {
  /** The scene when this person last moved. What has changed since is marked. */
  #before = null;

  constructor(screen) {
    const { id, path, seat, signal } = screen;
    const play = (moves) => this.#change("move", { moves });
    const explain = async (card) => (await post(`${path}/why-not`, { seat, card }, signal)).reason;
    const [undo, redo] = [() => this.#takeBack(), () => this.#redo()];
    this.screen = screen;
    this.bot = new Latest(signal);
    this.log = new Log();
    this.reading = new Reading(signal, `${path}/reading`);
    const onBest = (line) => this.table.advise(line);
    this.advice = new Advice(signal, { reading: this.reading, play, onBest });
    const { element, tip } = this.advice;
    const panels = [element, this.log.element];
    this.table = new Table({ play, explain, name: `game ${id} ${seat}`, panels, tip });
    listenForKeys(signal, {
      ...tableKeys(this.table),
      ...undoKeys(undo, redo),
      h: () => this.#toggleHint(),
      u: undo,
      "Shift+u": redo,
    });
  }

  async #load() {
    this.show(await sceneOf(this.screen));
  }

  #change(action, body) {
    return act(async () => {
      const { path, seat, signal } = this.screen;
      this.bot.stop();
      try {
        const { revision } = this.scene;
        const scene = await post(`${path}/${action}`, { ...body, revision, seat }, signal);
        this.#before = action === "move" ? this.scene : null;
        this.show(scene);
      } catch (error) {
        if (error.status === UNCONFIRMED) throw error;
        await this.#recover(error);
      }
    });
  }

  async #recover(error) {
    if (error.people) return this.screen.lookAs(null);
    report(error);
    if (error.status === STALE) await this.#load();
    else if (error.name !== "AbortError" && this.scene.waits_for_bot) {
      const again = h("button.primary", { onclick: () => act(() => this.#load()) }, "Try again");
      this.table.show(this.scene, { status: ["The bot could not move.", again] });
    }
  }

  async #takeBack() {
    if (!this.scene.can_take_back) return;
    try {
      await this.#change("take-back", { warn: true });
    } catch ({ message }) {
      const isAgreed = await confirmed(
        "Take it back?",
        `${message} Redo restores it.`,
        "Take back",
      );
      if (isAgreed) await this.#change("take-back", {});
      else if (this.scene.waits_for_bot) await this.#load();
    }
  }

  #redo() {
    if (this.scene.can_redo) this.#change("redo", {});
  }

  #toggleHint() {
    if (!this.advice.isShown || this.scene.mode === "table") return this.#hint();
    this.advice.clear();
    this.table.advise(null);
  }

  get #canBeAdvised() {
    return Boolean(this.scene.question?.has_advice);
  }

  #hint() {
    if (!this.#canBeAdvised) return;
    const { path, seat } = this.screen;
    this.advice.start({ path: `${path}/advice`, body: { seat }, question: this.scene.question });
  }

  async #letBotMove() {
    const signal = this.bot.start();
    const pace = this.scene.turn === this.scene.to_move ? BOT_PACE_MILLISECONDS : 0;
    const paced = new Promise((resolve) => setTimeout(resolve, pace));
    const body = { revision: this.scene.revision, seat: this.screen.seat };
    try {
      const next = await outcome(`${this.screen.path}/bot`, body, signal);
      await paced;
      await released();
      if (!signal.aborted) this.show(next);
    } catch (error) {
      await this.#recover(error);
    }
  }

  show(scene) {
    if (!scene.position) return this.screen.lookAs(null);
    // Whoever reopens a finished game must say who they are.
    if (!scene.shared) setViewer(null, null);
    const hasJustEnded = scene.over && this.scene?.over === false;
    // A hint that was asked for lasts for the rest of the turn.
    const keepsHint = this.advice.isShown && scene.question?.kind !== "action";
    this.scene = scene;
    this.advice.clear();
    this.reading.follow({ seat: this.screen.seat, revision: scene.revision });
    this.screen.show(this.table.element);
    this.table.show(scene, { status: this.#status(), before: this.#before, news: this.#news() });
    this.#drawLog(scene.log);
    this.#drawTools();
    if (scene.waits_for_bot) this.#letBotMove();
    else if (keepsHint || scene.mode === "table") this.#hint();
    if (hasJustEnded)
      showScoreSheet(scene, this.#reviewLink(), h("a.button", { href: "#/" }, "New game"));
  }

  #status() {
    const { scene } = this;
    const name = scene.seats[scene.to_move - 1]?.name;
    if (scene.over) return [resultText(scene), this.#reviewLink()];
    if (scene.waits_for_bot) return [h("span.thinking", `${name} is thinking`)];
    if (!scene.handover) return null;
    const pass = h(
      "button.primary",
      { onclick: () => this.screen.lookAs(null), "data-key": "pass" },
      `Pass to ${name}`,
    );
    return [`${name} is to move.`, pass];
  }

  #reviewLink() {
    return h("a.button.primary", { href: `#/review/${this.screen.id}` }, "Review the game");
  }

  /** The place of this person's last turn. */
  get #lastOwn() {
    const { viewer, seats, log } = this.scene;
    const own = viewer ?? seats.findIndex(({ role }) => role === "person") + 1;
    return log.findLast(({ seat }) => seat === own)?.at ?? -1;
  }

  #news() {
    const { mode, question, log } = this.scene;
    if (mode === "table" || (question && question.kind !== "action")) return [];
    return log.filter(({ at }) => at > this.#lastOwn).toReversed();
  }

  #drawLog(turns, isWhole = turns[0]?.at === 0) {
    const { path, seat, signal } = this.screen;
    const showAll = async () =>
      this.#drawLog(await get(url(`${path}/log`, { seat }), signal), true);
    this.log.show(turns.toReversed(), {
      heading: "Latest turns",
      action: !isWhole && turns.length > 0 && h("button.plain", { onclick: showAll }, "Show all"),
      classOf: (turn) => (turn.at > this.#lastOwn ? "fresh" : ""),
      empty: this.scene.mode === "table" ? TABLE_GUIDE : undefined,
    });
  }

  #drawTools() {
    const { scene, screen } = this;
    const go = (name) => () => location.assign(`#/${name}/${screen.id}`);
    const correct = { title: "Set any mat or count directly" };
    const hint = { disabled: !this.#canBeAdvised, title: "Hint (H)" };
    patch(
      this.table.tools,
      scene.mode === "table"
        ? tool("edit", "Correct", go("editor"), correct)
        : tool("hint", "Hint", () => this.#toggleHint(), hint),
      scene.mode === "table" && !scene.over && !scene.in_setup && this.reading.tool(),
      tool("undo", "Take back", () => this.#takeBack(), {
        disabled: !scene.can_take_back,
        title: "Take back (Ctrl Z)",
      }),
      tool("redo", "Redo", () => this.#redo(), {
        disabled: !scene.can_redo,
        title: "Redo (Ctrl Shift Z)",
      }),
    );
    patch(
      screen.tools,
      tool("ask", "Ask everything", () => this.#change("asking", { asks_all: !scene.asks_all }), {
        "aria-pressed": String(scene.asks_all),
        title: "Ask about free gains and plain payments too",
      }),
      tool("seats", "Seats", () => changeSeats(screen, scene)),
      tool("sheet", "Score sheet", () => showScoreSheet(scene)),
      tool("lens", "Analyze", go("board")),
      tool("graph", "Review", go("review")),
      tool("save", "Export", () => exportGame(screen.id, scene, scene.viewer)),
    );
  }
}
