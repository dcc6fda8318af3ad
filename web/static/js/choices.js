// Turns the engine's question into things to click: targets on the table, and the prompt's buttons.

import { UNKNOWN, birdCard } from "./cards.js";
import { stillDie } from "./commons.js";
import { h, range } from "./dom.js";
import { icon } from "./icons.js";
import { dropDown, typeAhead } from "./pickers.js";
import { facts } from "./server.js";

const MOST_ECHOES = 6;

/** The key of the thing on the table that an option names, if it names one. */
function targetOf(option, question) {
  switch (option.kind) {
    case "action":
      return `row:${option.habitat}`;
    case "move":
      return `slot:${option.habitat}`;
    case "egg":
    case "pay-egg":
    case "repeat":
      return `bird:${option.bird}`;
    case "draw":
      return option.bird ? `tray:${option.bird}` : "deck";
    case "tuck":
    case "discard":
      return option.bird && option.bird !== UNKNOWN ? `hand:${option.bird}` : null;
    case "die":
    case "reroll":
      return option.token;
    case "pay":
      return question.kind === "pay-food" ? null : `food:${option.food}`;
    default:
      return null;
  }
}

/** The answering of one question. `changed()` asks for a redraw; `play(tokens)` answers. */
export class Choices {
  targets = new Map();
  #chosenBird = null;
  #rolled = [];

  constructor(scene, play, changed) {
    this.question = scene.question;
    this.player = scene.position.players[this.question.seat - 1];
    this.play = play;
    this.changed = changed;
    this.#findTargets();
  }

  /** Drop a choice that is half made. */
  cancel() {
    this.#rolled = [];
    this.#chooseBird(null);
  }

  get text() {
    return this.#chosenBird ? `Where does ${this.#chosenBird} go?` : this.question.text;
  }

  controls() {
    const { chance, options, random } = this.question;
    if (!chance) return this.#decisionControls();
    const lucky = random && h("button.plain", { onclick: () => this.play([random]) }, "Random");
    if (chance === "goal") return [this.#list("Choose the goal", options), lucky];
    if (chance === "feeder" || chance === "hunt") return [this.#diceControls(), lucky];
    const unseen = options.filter((option) => option.bird === UNKNOWN);
    const named = options.filter((option) => option.bird !== UNKNOWN);
    return [this.#byName("Type the card's name", named), unseen.map((o) => this.#button(o)), lucky];
  }

  #isHeld = ({ bird }) => this.player.hand.includes(bird) || this.player.bonus.includes(bird);

  #plays = (bird) => this.question.options.filter((o) => o.kind === "play" && o.bird === bird);

  #findTargets() {
    const aim = (key, option) =>
      this.targets.set(key, { ...option, tokens: [option.token], act: () => this.play([option.token]) });
    this.targets.clear();
    for (const option of this.question.options) {
      const key = targetOf(option, this.question);
      if (option.kind !== "play") {
        if (key && !this.#chosenBird) aim(key, option);
        continue;
      }
      const isChosen = option.bird === this.#chosenBird;
      if (isChosen) aim(`slot:${option.habitat}`, option);
      this.targets.set(`hand:${option.bird}`, {
        label: `Play ${option.bird}`,
        tokens: this.#plays(option.bird).map(({ token }) => token),
        pressed: isChosen,
        act: () => this.#chooseBird(isChosen ? null : option.bird),
      });
    }
  }

  #chooseBird(bird) {
    this.#chosenBird = bird;
    this.#findTargets();
    this.changed();
  }

  #button(option, extra = "") {
    const foods = option.food?.split("+") ?? [];
    const pictures = option.habitat ? icon(option.habitat) : foods.map(icon);
    const properties = { class: extra, "data-token": option.token, "data-key": `say ${option.token}` };
    const label = option.kind === "action" ? facts.rows[option.habitat].action : option.label;
    return h("button.choice", { ...properties, onclick: () => this.play([option.token]) }, pictures, label);
  }

  #list(label, options) {
    const choices = [[null, `${label}…`], ...options.map(({ token, label }) => [token, label])];
    return dropDown(label, choices, null, (token) => token && this.play([token]));
  }

  #byName(label, options) {
    const names = [...new Set(options.map(({ bird }) => bird))];
    const pick = (name) => {
      const fitting = options.filter(({ bird }) => bird === name);
      if (fitting.length > 1) this.#chooseBird(name);
      else this.play([fitting[0].token]);
    };
    return typeAhead(label, names, pick, { key: "name", excuse: "is not possible here" });
  }

  #decisionControls() {
    if (this.#chosenBird) {
      const cancel = h("button.plain", { onclick: () => this.cancel() }, "Cancel");
      return [this.#plays(this.#chosenBird).map((option) => this.#button(option)), cancel];
    }
    const groups = { typed: [], offered: [], echoed: [], wasteful: [], said: [] };
    for (const option of this.question.options) groups[this.#groupOf(option)]?.push(option);
    const { typed, offered, echoed, wasteful, said } = groups;
    const typing = typed[0]?.kind === "play" ? "Played a bird? Type its name" : "Or type its name";
    const pick = ({ bird, token, label }) =>
      birdCard(bird, { class: "lit", title: label, "data-token": token, onclick: () => this.play([token]) });
    return [
      offered.length > 0 && h("div.offer", offered.map(pick)),
      echoed.length <= MOST_ECHOES && echoed.map((option) => this.#button(option, "echo")),
      said.map((option) => this.#button(option, option.kind === "skip" ? "skip" : "")),
      typed.length > 0 && this.#byName(typing, typed),
      wasteful.length > 0 && this.#list("Pay another way", wasteful),
    ];
  }

  #groupOf(option) {
    const fromHand = ["play", "tuck", "discard"].includes(option.kind) && option.bird;
    if (fromHand && option.bird !== UNKNOWN && !this.#isHeld(option)) return "typed";
    if (option.kind === "play") return "on the table only";
    if (option.kind === "pick") return "offered";
    if (option.kind === "reroll" || option.kind === "pay") {
      return this.question.kind === "pay-food" && !option.sensible ? "wasteful" : "said";
    }
    return targetOf(option, this.question) ? "echoed" : "said";
  }

  #diceControls() {
    const { options } = this.question;
    const count = options[0].food.split("+").length;
    const sorted = (faces) => faces.toSorted().join();
    const add = (face) => {
      this.#rolled.push(face);
      if (this.#rolled.length < count) return this.changed();
      const roll = options.find(({ food }) => sorted(food.split("+")) === sorted(this.#rolled));
      this.#rolled = [];
      this.play([roll.token]);
    };
    const face = (name) =>
      h("button.face-choice", { "data-key": `face ${name}`, "data-face": name, onclick: () => add(name) }, stillDie(name));
    const blanks = range(count - this.#rolled.length).map(() => h("span.die.gone"));
    return [
      h("div.faces", { role: "group", "aria-label": "Die faces" }, facts.faces.map(face)),
      h("div.rolled", { "aria-label": "Entered so far" }, this.#rolled.map(stillDie), blanks),
      this.#rolled.length > 0 && h("button.plain", { onclick: () => this.cancel() }, "Clear"),
    ];
  }
}
