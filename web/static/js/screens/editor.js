// The position editor. Given a game's id, it corrects that game.

import { seatColour, seatMark } from "../commons.js";
import { openDialog, tool } from "../dialogs.js";
import { capital, fill, h, redraw } from "../dom.js";
import { Draft, emptyPosition } from "../draft.js";
import { editableCommons, editableHolding, editableMat, editableTurn } from "../editor-parts.js";
import { download, pickFile } from "../files.js";
import { newGameForm } from "../new-game.js";
import { Latest, get, post, request } from "../server.js";

const KEPT_DRAFT = "draft-1";

export function editPosition(position) {
  sessionStorage.setItem(KEPT_DRAFT, JSON.stringify(position));
  location.hash = "#/editor";
}

export async function editorScreen(screen) {
  const game = screen.id && (await get(`/games/${screen.id}`, screen.signal));
  screen.name(game ? "Correct the table" : "Position editor", game ? "table" : "analyze");
  new Editor(screen, game).open(
    game?.position ?? JSON.parse(sessionStorage.getItem(KEPT_DRAFT)) ?? emptyPosition(),
  );
}

class Editor {
  #body = h("div.editor");
  #verdict = h("p.words", { role: "status" });
  #actions = h("div.answers");

  constructor(screen, game) {
    this.screen = screen;
    this.game = game;
    this.checking = new Latest(screen.signal);
    screen.show(h("div.editing", this.#body, h("section.prompt", this.#verdict, this.#actions)));
    fill(this.#actions, game ? this.#correctionActions() : this.#positionActions());
    const read = async (file) => this.open(await post("/position", file));
    const save = (form) => async () =>
      download(
        `position.${form}`,
        await request("POST", `/position?form=${form}`, this.draft.position),
      );
    fill(
      screen.tools,
      !game && tool("close", "Clear", () => this.open(emptyPosition())),
      tool("open", "Open a file", () => pickFile(read)),
      tool("save", "Save as TOML", save("toml")),
      tool("save", "Save as JSON", save("json")),
    );
  }

  open(position) {
    this.draft = new Draft(position);
    this.shown = this.draft.turn;
    this.#draw();
  }

  #nameOf = (seat) => this.game?.seats[seat - 1]?.name ?? `Seat ${seat}`;

  #correctionActions() {
    const back = `#/game/${this.screen.id}`;
    const apply = async () => {
      await post(`/games/${this.screen.id}/correct`, {
        revision: this.game.revision,
        position: this.draft.position,
      });
      location.hash = back;
    };
    return [
      h("button.primary", { onclick: apply }, "Go on from here"),
      h("a.button", { href: back }, "Cancel"),
    ];
  }

  #positionActions() {
    const analyze = async () => {
      const { position } = this.draft;
      const seats = position.players.map((_, index) => ({
        name: this.#nameOf(index + 1),
        role: "person",
      }));
      const { id } = await post("/games", {
        mode: "analysis",
        title: "Edited position",
        seats,
        position,
      });
      location.hash = `#/board/${id}`;
    };
    const start = (label, mode) =>
      h(
        "button",
        { onclick: () => openDialog(label, newGameForm(mode, this.draft.position)) },
        label,
      );
    return [
      h("button.primary", { onclick: analyze }, "Analyze"),
      start("Play from here", "play"),
      start("Follow at a table", "table"),
    ];
  }

  #edit = (change) => (value) => {
    change(value);
    this.draft.tidy();
    // A number box reports its change as it loses the focus, which must arrive before the redraw.
    setTimeout(() => this.#draw());
  };

  #draw() {
    const { draft } = this;
    const { players } = draft.position;
    this.shown = Math.min(this.shown, players.length);
    const player = players[this.shown - 1];
    const tab = (_, index) => {
      const seat = index + 1;
      const state = {
        ...seatColour(seat),
        "aria-pressed": String(seat === this.shown),
        "data-key": `seat ${seat}`,
      };
      return h(
        "button.seat-tab",
        { ...state, onclick: this.#edit(() => (this.shown = seat)) },
        seatMark(seat),
        h("span", this.#nameOf(seat)),
      );
    };
    redraw(
      this.#body,
      h(
        "div.stack",
        h("div.buttons", players.map(tab)),
        editableMat(draft, player, this.#edit),
        editableHolding(draft, player, this.#edit),
      ),
      h(
        "div.stack",
        editableTurn(draft, this.#edit, !this.game),
        editableCommons(draft, this.#edit),
      ),
    );
    if (!this.game) sessionStorage.setItem(KEPT_DRAFT, JSON.stringify(draft.position));
    this.#check();
  }

  async #check() {
    let fault = null;
    try {
      await request("POST", "/position", this.draft.position, this.checking.start());
    } catch (error) {
      if (error.name === "AbortError") return;
      fault = capital(error.message);
    }
    const fine = this.game
      ? "Set the table as it really is. The game keeps its history."
      : "This position can be played.";
    fill(this.#verdict, h("span", { class: fault ? "fault" : "" }, fault ?? fine));
    for (const button of this.#actions.querySelectorAll("button")) button.disabled = Boolean(fault);
  }
}
