// A game under way: against bots, passed between people, or followed at a real table.

import { Advice } from "../advice.js";
import { seatMark } from "../commons.js";
import { report, tool } from "../dialogs.js";
import { fill, h, patch } from "../dom.js";
import { exportGame } from "../files.js";
import { listenForKeys, tableKeys } from "../keys.js";
import { Log, resultText, showScoreSheet } from "../log.js";
import { Latest, get, outcome, post, url } from "../server.js";
import { Table } from "../table.js";

// Long enough to see that a bot has moved before the next one does.
const BOT_PACE_MILLISECONDS = matchMedia("(prefers-reduced-motion)").matches ? 0 : 500;
const STALE = 409;
const TABLE_GUIDE =
  "Enter what happens at the table, as the prompt below asks. If you miss something, Correct sets any mat or count.";

export async function gameScreen(screen) {
  const game = new GameScreen(screen);
  await game.load();
}

class GameScreen {
  #isSending = false;
  #seat = null;
  /** The scene when this person last moved. What has changed since is marked. */
  #before = null;

  constructor(screen) {
    const play = (moves) => this.#change("move", { moves });
    this.screen = screen;
    this.path = `/games/${screen.id}`;
    this.bot = new Latest(screen.signal);
    this.log = new Log();
    this.advice = new Advice(screen.signal, { play, onBest: (token) => this.table.advise(token) });
    this.table = new Table(play, [this.advice.element, this.log.element], this.advice.tip);
    listenForKeys(screen.signal, {
      ...tableKeys(this.table),
      h: () => this.#toggleHint(),
      u: () => this.#takeBack(),
    });
  }

  async load() {
    this.#show(await get(url(this.path, { seat: this.#seat }), this.screen.signal));
  }

  async #change(action, body) {
    if (this.#isSending) return;
    this.#isSending = true;
    this.table.element.setAttribute("aria-busy", "true");
    this.bot.stop();
    try {
      const { revision } = this.scene;
      const scene = await post(
        `${this.path}/${action}`,
        { ...body, revision, seat: this.#seat },
        this.screen.signal,
      );
      this.#before = action === "move" ? this.scene : null;
      this.#show(scene);
    } catch (error) {
      await this.#recover(error);
    } finally {
      this.#isSending = false;
      this.table.element.removeAttribute("aria-busy");
    }
  }

  async #recover(error) {
    report(error);
    if (error.status === STALE) await this.load();
    else if (error.name !== "AbortError" && this.scene.waits_for_bot) {
      const again = h("button.primary", { onclick: () => this.load() }, "Try again");
      this.table.show(this.scene, { status: ["The bot could not move.", again] });
    }
  }

  #takeBack() {
    if (this.scene.can_take_back) this.#change("take-back", {});
  }

  #toggleHint() {
    if (!this.advice.isShown || this.scene.mode === "table") return this.#hint();
    this.advice.clear();
    this.table.advise(null);
  }

  #hint() {
    const { question } = this.scene;
    if (!question || question.chance || question.watched) return;
    this.advice.start({ path: `${this.path}/advice`, body: { seat: this.#seat }, question });
  }

  async #letBotMove() {
    const signal = this.bot.start();
    const pace = this.scene.turn === this.scene.to_move ? BOT_PACE_MILLISECONDS : 0;
    const paced = new Promise((resolve) => setTimeout(resolve, pace));
    const body = { revision: this.scene.revision, seat: this.#seat };
    try {
      const next = await outcome(`${this.path}/bot`, body, signal);
      await paced;
      if (!signal.aborted) this.#show(next);
    } catch (error) {
      await this.#recover(error);
    }
  }

  #show(scene) {
    const hasJustEnded = scene.over && this.scene?.over === false;
    // A hint that was asked for lasts for the rest of the turn.
    const keepsHint = this.advice.isShown && scene.question?.kind !== "action";
    this.scene = scene;
    this.screen.name(scene.title, scene.mode);
    this.advice.clear();
    if (!scene.position) return this.#curtain(scene.handover);
    this.#seat = scene.viewer;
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
      { onclick: () => this.#curtain(scene.handover) },
      `Pass to ${name}`,
    );
    return [`${name} is to move.`, pass];
  }

  #reviewLink() {
    return h("a.button.primary", { href: this.#link("review") }, "Review the game");
  }

  #link(screen) {
    return url(`#/${screen}/${this.screen.id}`, { seat: this.#seat });
  }

  /** Hides the table while the device changes hands. */
  #curtain(seat) {
    const { name } = this.scene.seats[seat - 1];
    const lift = () => {
      [this.#seat, this.table.shown, this.#before] = [seat, seat, null];
      return this.load();
    };
    const button = h("button.primary", { onclick: lift }, `I am ${name}`);
    fill(this.screen.tools);
    this.screen.show(
      h(
        "div.curtain.panel",
        seatMark(seat),
        h("h1", `Over to ${name}`),
        h("p", "The others look away."),
        button,
      ),
    );
    button.focus();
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
    const showAll = async () =>
      this.#drawLog(await get(url(`${this.path}/log`, { seat: this.#seat })), true);
    this.log.show(turns.toReversed(), {
      heading: "Latest turns",
      action: !isWhole && turns.length > 0 && h("button.plain", { onclick: showAll }, "Show all"),
      classOf: (turn) => (turn.at > this.#lastOwn ? "fresh" : ""),
      empty: this.scene.mode === "table" ? TABLE_GUIDE : undefined,
    });
  }

  #drawTools() {
    const { scene, screen } = this;
    const { question } = scene;
    const go = (hash) => () => (location.hash = hash);
    const isTable = scene.mode === "table";
    patch(
      this.table.tools,
      isTable
        ? tool("edit", "Correct", go(`#/editor/${screen.id}`), {
            title: "Set any mat or count directly",
          })
        : tool("hint", "Hint", () => this.#toggleHint(), {
            disabled: !question,
            title: "Hint (H)",
          }),
      tool("undo", "Take back", () => this.#takeBack(), {
        disabled: !scene.can_take_back,
        title: "Take back (U)",
      }),
    );
    patch(
      screen.tools,
      tool("ask", "Ask everything", () => this.#change("asking", { asks_all: !scene.asks_all }), {
        "aria-pressed": String(scene.asks_all),
        title: "Ask about free gains and plain payments too",
      }),
      tool("sheet", "Score sheet", () => showScoreSheet(scene)),
      tool("lens", "Analyze", go(this.#link("board"))),
      tool("graph", "Review", go(this.#link("review"))),
      tool("save", "Export", () => exportGame(screen.id, this.#seat)),
    );
  }
}
