// Turns the engine's question into things to click: targets on the table, and the prompt's buttons.

import { UNKNOWN, birdCard, bonusCard } from "./cards.js";
import { goalPicture, stillDie } from "./commons.js";
import { h, range } from "./dom.js";
import { icon } from "./icons.js";
import { bonusNotes } from "./mat.js";
import { typeAhead } from "./pickers.js";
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
      return option.bird in facts.birds ? `hand:${option.bird}` : null;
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
  /** What has been unfolded on request: the playable birds, or the wasteful payments. */
  #unfolded = false;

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
    if (this.#isBonusPair) return `${this.question.bird}: Which new bonus card do you keep?`;
    return this.#chosenBird ? `Where does ${this.#chosenBird} go?` : this.question.text;
  }

  get #isBonusPair() {
    const { kind, options } = this.question;
    return kind === "keep-bonus" && options.length === 2 && options.every(this.#isHeld);
  }

  controls() {
    const { chance, options, random } = this.question;
    if (this.#isBonusPair) return this.#bonusPair();
    if (!chance) return this.#decisionControls();
    const lucky =
      random &&
      h(
        "button.plain",
        { title: "Let the computer deal or roll this", onclick: () => this.play([random]) },
        "Random",
      );
    if (chance === "goal") return [this.#goalTiles(), lucky];
    if (chance === "feeder" || chance === "hunt") return [this.#diceControls(), lucky];
    const unseen = options.filter((option) => option.bird === UNKNOWN);
    const named = options.filter((option) => option.bird !== UNKNOWN);
    return [this.#byName("Type the card's name", named), unseen.map((o) => this.#button(o)), lucky];
  }

  #isHeld = ({ bird }) => this.player.hand.includes(bird) || this.player.bonus.includes(bird);

  #plays = (bird) => this.question.options.filter((o) => o.kind === "play" && o.bird === bird);

  #findTargets() {
    const aim = (key, option) =>
      this.targets.set(key, {
        ...option,
        tokens: [option.token],
        act: () => this.play([option.token]),
      });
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
    this.#unfolded = false;
    this.#findTargets();
    this.changed();
  }

  #button(option, extra = "") {
    const foods = option.food?.split("+") ?? [];
    const pictures = option.habitat ? icon(option.habitat) : foods.map(icon);
    const properties = {
      class: extra,
      ...this.#answering(option.token),
      "data-key": `say ${option.token}`,
    };
    // An echo stands beside a question that has said the verb already.
    const short =
      option.kind === "action"
        ? facts.rows[option.habitat].action
        : extra === "echo" && option.bird;
    const label = short || option.label;
    return h("button.choice", { ...properties, title: short && option.label }, pictures, label);
  }

  #answering = (token) => ({ "data-token": token, onclick: () => this.play([token]) });

  #goalTiles() {
    const tile = ({ token, label }) =>
      h("button.goal-choice", this.#answering(token), goalPicture(token.split(":")[1]), label);
    return h("div.offer.tiles", this.question.options.map(tile));
  }

  /** The rules ask which card goes, but a person clicks the one that stays. */
  #bonusPair() {
    const { options } = this.question;
    const card = ({ bird }, index) =>
      bonusCard(
        bird,
        { class: "lit", ...this.#answering(options[1 - index].token) },
        ...bonusNotes(this.player, bird),
      );
    return h("div.offer", options.map(card));
  }

  #unfolder(kind, picture, label, tokens = []) {
    const onclick = () => this.changed((this.#unfolded = !this.#unfolded));
    const state = {
      "aria-expanded": String(this.#unfolded),
      "data-key": "unfold",
      "data-token": tokens.join(" "),
    };
    return h(`button.${kind}`, { ...state, onclick }, picture && icon(picture), label);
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
    const groups = { typed: [], playable: [], offered: [], echoed: [], wasteful: [], said: [] };
    for (const option of this.question.options) groups[this.#groupOf(option)].push(option);
    const { typed, playable, offered, echoed, wasteful, said } = groups;
    const typing = typed[0]?.kind === "play" ? "Played a bird? Type its name" : "Or type its name";
    const pick = ({ bird, token, label }) =>
      birdCard(bird, { class: "lit", title: label, ...this.#answering(token) });
    const choose = (bird) => {
      const { label, tokens, act } = this.targets.get(`hand:${bird}`);
      return birdCard(bird, {
        class: "lit",
        title: label,
        "data-token": tokens.join(" "),
        onclick: act,
      });
    };
    const birds = this.#unfolded ? [...new Set(playable.map(({ bird }) => bird))] : [];
    const cards = [...offered.map(pick), ...birds.map(choose)];
    const echo = this.question.kind === "action" ? "" : "echo";
    return [
      playable.length > 0 &&
        this.#unfolder(
          "choice",
          "bird",
          "Play a bird",
          playable.map(({ token }) => token),
        ),
      cards.length > 0 && h("div.offer", cards),
      echoed.length <= MOST_ECHOES && echoed.map((option) => this.#button(option, echo)),
      said.map((option) => this.#button(option, option.kind === "skip" ? "skip" : "")),
      typed.length > 0 && this.#byName(typing, typed),
      wasteful.length > 0 && this.#unfolder("plain", null, "Pay another way"),
      this.#unfolded && wasteful.map((option) => this.#button(option, "wasteful")),
    ];
  }

  #groupOf(option) {
    const fromHand = ["play", "tuck", "discard"].includes(option.kind) && option.bird;
    if (fromHand && option.bird !== UNKNOWN && !this.#isHeld(option)) return "typed";
    if (option.kind === "play") return "playable";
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
      h(
        "button.face-choice",
        { "data-key": `face ${name}`, "data-face": name, onclick: () => add(name) },
        stillDie(name),
      );
    const blanks = range(count - this.#rolled.length).map(() => h("span.die.gone"));
    return [
      h("div.faces", { role: "group", "aria-label": "Die faces" }, facts.faces.map(face)),
      h("div.rolled", { "aria-label": "Entered so far" }, this.#rolled.map(stillDie), blanks),
      h("button.plain", { disabled: !this.#rolled.length, onclick: () => this.cancel() }, "Clear"),
    ];
  }
}
