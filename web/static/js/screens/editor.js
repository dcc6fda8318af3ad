// The position editor. Given a game's id, it corrects that game.

import { isBeakGoal } from "../cards.js";
import { seatColour, seatMark } from "../commons.js";
import { confirmed, inform, openDialog, tool } from "../dialogs.js";
import { capital, counted, h, patch } from "../dom.js";
import { editableCommons } from "../editor/commons.js";
import { convert } from "../editor/convert.js";
import { Draft, emptyPosition, isBlank } from "../editor/draft.js";
import { History } from "../editor/history.js";
import { editableHolding, editableMat } from "../editor/seat.js";
import { editableTurn } from "../editor/turn.js";
import { download, pickFile } from "../files.js";
import { act } from "../input.js";
import { listenForKeys, undoKeys } from "../keys.js";
import { cardName, translated } from "../names.js";
import { newGameForm } from "../new-game.js";
import { HABITATS, playBy } from "../rules.js";
import { lastRuleset, rememberRuleset } from "../rules-form.js";
import { get, Latest, post, Refusal, request } from "../server.js";

const FREE_DRAFT = "position";
const KEPT_BEHIND_UNDO = "Undo brings back what was in the editor before.";
const PILE_WORDS = {
  tray: "the tray",
  discard: "the discard pile",
  bonus_discard: "the discard pile",
  excluded: "the cards left out",
  deck: "the top of the deck",
  hand: "hand",
  bonus: "bonus cards",
  tucked: "tucked cards",
};

let arriving = null;

const changeList = (lines) =>
  h(
    "ul.tips.changes",
    lines.map((line) => h("li", translated(line))),
  );

/** Open the editor on the table of a scene. */
export function editScene(scene) {
  arriving = scene;
  location.hash = "#/editor";
}

export async function editorScreen(screen) {
  const game = screen.id && (await get(screen.path, screen.signal));
  if (game && game.mode !== "table") {
    throw new Refusal("Only a game at a real table can be corrected.", 400);
  }
  screen.name(game ? "Correct the table" : "Position editor", game ? "table" : "analyze");
  const history = new History(screen.id ?? FREE_DRAFT);
  const editor = new Editor(screen, game, history);
  const basis = game ? JSON.stringify(game.position) : null;
  const scene = game ? history.basis !== basis && game : arriving;
  [arriving, history.basis] = [null, basis];
  if (scene) editor.open(scene.position, scene.goals);
  else if (history.state) editor.resume();
  else editor.open(emptyPosition(lastRuleset()));
}

class Editor {
  #body = h("div.editor");
  #verdict = h("div.words.verdict", { role: "status" });
  #actions = h("div.answers");
  #faults = [];
  /** The position as the server last completed it. */
  workedOut = null;
  /** The bird whose cached food is being set. */
  caching = null;

  constructor(screen, game, history) {
    this.screen = screen;
    this.game = game;
    this.history = history;
    this.checking = new Latest(screen.signal);
    screen.show(h("div.editing", this.#body, h("section.prompt", this.#verdict, this.#actions)));
    listenForKeys(
      screen.signal,
      undoKeys(
        () => this.#move(-1),
        () => this.#move(1),
      ),
    );
  }

  open(position, standings = null) {
    const earlier = this.history.state;
    const { state } = Draft.of(position, standings);
    this.history.add(state);
    this.resume();
    const isOther = earlier && JSON.stringify(earlier) !== JSON.stringify(state);
    if (isOther && !isBlank(earlier.position)) inform(KEPT_BEHIND_UNDO);
  }

  resume() {
    this.draft = new Draft(this.history.state);
    this.shown ??= this.draft.mover ?? 1;
    this.#changed();
  }

  nameOf = (seat) => this.game?.seats[seat - 1]?.name ?? `Seat ${seat}`;

  edit = (change) => (value) => {
    change(value);
    this.draft.tidy();
    this.history.add(this.draft.state);
    this.#changed();
  };

  /** Put a card somewhere. It never leaves another place unannounced. */
  async place(card, key, seat) {
    const old = this.draft.find(card);
    const pile = old && (PILE_WORDS[old.key] ?? old.key);
    const from = old?.seat ? `the ${pile} of ${this.nameOf(old.seat)}` : pile;
    const isOwn = old?.seat === seat && HABITATS.includes(key);
    if (old?.perch && !isOwn) {
      const text = `${cardName(card)} is in ${from}, with ${counted(old.perch.eggs, "egg")}.`;
      if (!(await confirmed(`Move ${cardName(card)} here?`, text, "Move it"))) return;
    } else if (old) inform(`${cardName(card)} was taken from ${from}.`);
    this.edit(() => this.draft.place(card, key, seat))();
  }

  async setRules(ruleset) {
    const lost = convert(new Draft(structuredClone(this.draft.state)), ruleset);
    const list = [h("p", "This takes away:"), changeList(lost)];
    if (lost.length && !(await confirmed("Change the rules?", list, "Change them"))) return;
    rememberRuleset(ruleset);
    this.edit(() => convert(this.draft, ruleset))();
  }

  showCache(bird) {
    this.caching = bird;
    this.#draw();
  }

  #move(step) {
    this.history.move(step);
    this.resume();
  }

  get #names() {
    return this.draft.position.players.map((_, index) => this.nameOf(index + 1));
  }

  #completed(signal) {
    return post("/draft", { position: this.draft.said, names: this.#names }, signal);
  }

  /** Run `work(position)` on the completed position, if it can be played. */
  #withPosition = (work) => () =>
    act(async () => {
      const { position, faults } = await this.#completed(this.screen.signal);
      if (!position) throw new Refusal(faults.join("\n"), 400);
      await work(position);
    });

  async #changed() {
    this.#verdict.ariaBusy = "true";
    this.#draw();
    const { position, faults } = await this.#completed(this.checking.start());
    this.workedOut = position ?? this.workedOut;
    this.#faults = faults;
    this.#draw();
    this.#verdict.ariaBusy = null;
  }

  #draw() {
    const { players, goals } = this.draft.position;
    playBy(this.draft.position);
    this.#body.classList.toggle("beaks", goals.some(isBeakGoal));
    this.shown = Math.min(this.shown, players.length);
    const tab = (name, index) => {
      const seat = index + 1;
      const state = { "aria-pressed": String(seat === this.shown), "data-key": `seat ${seat}` };
      const onclick = () => {
        this.shown = seat;
        this.#draw();
      };
      return h(
        "button.seat-tab",
        { ...seatColour(seat), ...state, onclick },
        seatMark(seat),
        h("span", name),
      );
    };
    patch(
      this.#body,
      h(
        "div.stack",
        h("div.buttons", this.#names.map(tab)),
        editableMat(this, this.shown),
        editableHolding(this, this.shown),
      ),
      h("div.stack", editableTurn(this, Boolean(this.game)), editableCommons(this)),
    );
    const fine = this.game
      ? "Set the table as it looks now. You will see what changes before the game goes on."
      : "This position can be played.";
    const faults = this.#faults.map((fault) => h("p.fault", capital(translated(fault))));
    patch(this.#verdict, faults.length ? faults : h("p", fine));
    patch(this.#actions, this.game ? this.#correctionActions() : this.#positionActions());
    patch(this.screen.tools, this.#tools());
  }

  #tools() {
    const read = async (file) => this.open(await post("/position", file, this.screen.signal));
    const save = (form) =>
      this.#withPosition(async (position) =>
        download(`position.${form}`, await request("POST", `/position?form=${form}`, position)),
      );
    const step = (picture, label, by) =>
      tool(picture, label, () => this.#move(by), {
        disabled: !this.history.canMove(by),
        "data-repeats": true,
      });
    const clear = () => this.open(emptyPosition(this.draft.ruleset));
    return [
      step("undo", "Undo", -1),
      step("redo", "Redo", 1),
      !this.game && tool("close", "Clear", clear, { disabled: isBlank(this.draft.position) }),
      tool("open", "Open a file", () => pickFile(read)),
      tool("save", "Save as TOML", save("toml")),
      tool("save", "Save as JSON", save("json")),
    ];
  }

  #action(selector, label, onclick) {
    return h(selector, { "data-key": label, disabled: this.#faults.length > 0, onclick }, label);
  }

  #correctionActions() {
    const cancel = () => {
      this.history.basis = null;
      location.hash = `#/game/${this.screen.id}`;
    };
    return [
      this.#action("button.primary", "Go on from here", () => this.#correct()),
      h("button", { "data-key": "Cancel", onclick: cancel }, "Cancel"),
    ];
  }

  async #correct() {
    const { id, path, signal } = this.screen;
    const body = { revision: this.game.revision, position: this.draft.said };
    let changes = null;
    await act(async () => {
      ({ changes } = await post(`${path}/changes`, body, signal));
    });
    if (!changes) return;
    const list = changeList(changes);
    if (changes.length && !(await confirmed("This will change", list, "Make these changes")))
      return;
    await act(async () => {
      if (changes.length) await post(`${path}/correct`, body, signal);
      this.history.clear();
      location.hash = `#/game/${id}`;
    });
  }

  #positionActions() {
    const analyze = this.#withPosition(async (position) => {
      const seats = this.#names.map((name) => ({ name, role: "person" }));
      const { id } = await post("/games", { mode: "analysis", seats, position });
      location.hash = `#/board/${id}`;
    });
    const start = (label, mode) => {
      const ask = (position) => openDialog(label, newGameForm(mode, position));
      return this.#action("button", label, this.#withPosition(ask));
    };
    return [
      this.#action("button.primary", "Analyze", analyze),
      start("Play from here", "play"),
      start("Follow at a table", "table"),
    ];
  }
}
