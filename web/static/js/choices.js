// Turns the engine's question into things to click: targets on the table, and the prompt's buttons.

import { birdCard, bonusCard, UNKNOWN } from "./cards.js";
import { goalPicture, stillDie } from "./commons.js";
import { h, range } from "./dom.js";
import { icon, symbol } from "./icons.js";
import { bonusNotes } from "./mat.js";
import { facts } from "./server.js";
import { tally } from "./tally.js";
import { typeAhead } from "./type-ahead.js";

const MOST_ECHOES = 6;
// With more ways to pay than this, the food is clicked one token at a time.
const MOST_PAYMENTS = 3;
// What is half made: a bird without its row, dice or food so far, and the playable birds shown.
const UNBEGUN = { bird: null, pieces: [], isUnfolded: false };

/** Declining and overpaying are offered less loudly. */
const isModest = ({ kind, sensible }) => kind === "skip" || (kind === "pay" && !sensible);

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

/**
 * The answering of one question. `state` is what is half made, and `change(changes)` alters it and
 * redraws. `play(tokens)` answers, and `explain(card)` says why a card is no answer.
 */
export class Choices {
  targets = new Map();

  constructor(scene, state, { play, change, explain }) {
    this.question = scene.question;
    this.player = scene.position.players[this.question.seat - 1];
    this.state = { ...UNBEGUN, ...state };
    this.play = play;
    this.change = change;
    this.explain = explain;
    this.#findTargets();
  }

  cancel() {
    this.change(UNBEGUN);
  }

  get text() {
    if (this.#isBonusPair) return `${this.question.bird}: Which new bonus card do you keep?`;
    return this.state.bird ? `Where does ${this.state.bird} go?` : this.question.text;
  }

  get #isPaidByToken() {
    return this.question.kind === "pay-food" && this.question.options.length > MOST_PAYMENTS;
  }

  get #isBonusPair() {
    const { kind, options } = this.question;
    return kind === "keep-bonus" && options.length === 2 && options.every(this.#isHeld);
  }

  controls() {
    const { chance, options, random } = this.question;
    if (this.#isBonusPair) return this.#bonusPair();
    if (this.#isPaidByToken) return this.#paymentControls();
    if (!chance) return this.#decisionControls();
    const lucky =
      random &&
      h(
        "button.plain",
        {
          title: "Let the computer deal or roll this",
          "data-key": "random",
          onclick: () => this.play([random]),
        },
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
    if (this.#isPaidByToken) return this.#aimAtFood();
    for (const option of this.question.options) {
      const key = targetOf(option, this.question);
      if (option.kind !== "play") {
        if (key && !this.state.bird) aim(key, option);
        continue;
      }
      const isChosen = option.bird === this.state.bird;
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
    this.change({ ...UNBEGUN, bird });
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

  #unfolder(tokens) {
    const { isUnfolded } = this.state;
    const properties = {
      "aria-expanded": String(isUnfolded),
      "data-key": "unfold",
      "data-token": tokens.join(" "),
      onclick: () => this.change({ isUnfolded: !isUnfolded }),
    };
    return h("button.choice", properties, icon("bird"), "Play a bird");
  }

  #byName(label, options) {
    const names = [...new Set(options.map(({ bird }) => bird))];
    const pick = (name) => {
      const fitting = options.filter(({ bird }) => bird === name);
      if (fitting.length > 1) this.#chooseBird(name);
      else this.play([fitting[0].token]);
    };
    return typeAhead(label, names, pick, { key: "name", excuse: this.explain });
  }

  #decisionControls() {
    if (this.state.bird) {
      const cancel = h("button.plain", { onclick: () => this.cancel() }, "Cancel");
      return [this.#plays(this.state.bird).map((option) => this.#button(option)), cancel];
    }
    const groups = { typed: [], playable: [], offered: [], echoed: [], said: [] };
    for (const option of this.question.options) groups[this.#groupOf(option)].push(option);
    const { typed, playable, offered, echoed, said } = groups;
    // A bird that a rival seems unable to play may be typed too, to be told why.
    const mayPlay = this.question.kind === "action" && this.player.hand.includes(UNKNOWN);
    const isPlaying = mayPlay || typed[0]?.kind === "play";
    const typing = isPlaying ? "Played a bird? Type its name" : "Or type its name";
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
    const birds = this.state.isUnfolded ? [...new Set(playable.map(({ bird }) => bird))] : [];
    const cards = [...offered.map(pick), ...birds.map(choose)];
    const echo = this.question.kind === "action" ? "" : "echo";
    return [
      playable.length > 0 && this.#unfolder(playable.map(({ token }) => token)),
      cards.length > 0 && h("div.offer", cards),
      echoed.length <= MOST_ECHOES && echoed.map((option) => this.#button(option, echo)),
      said.map((option) => this.#button(option, isModest(option) ? option.kind : "")),
      (mayPlay || typed.length > 0) && this.#byName(typing, [...typed, ...playable]),
    ];
  }

  #groupOf(option) {
    const fromHand = ["play", "tuck", "discard"].includes(option.kind) && option.bird;
    if (fromHand && option.bird !== UNKNOWN && !this.#isHeld(option)) return "typed";
    if (option.kind === "play") return "playable";
    if (option.kind === "pick") return "offered";
    if (option.kind === "reroll" || option.kind === "pay") return "said";
    return targetOf(option, this.question) ? "echoed" : "said";
  }

  /** A button for each piece, and those entered so far. `add(piece)` takes one more. */
  #pieceControls(label, order, picture, add) {
    const { pieces: chosen } = this.state;
    const { pieces, missing, leadsTo } = tally(this.question.options, chosen, order);
    const piece = (name) => {
      const tokens = leadsTo(name).map(({ token }) => token);
      const properties = {
        "data-key": `piece ${name}`,
        "data-piece": name,
        "data-token": !this.question.chance && tokens.join(" "),
        "data-repeats": true,
        disabled: !tokens.length,
        onclick: () => add(name),
      };
      return h("button.face-choice", properties, picture(name));
    };
    const blanks = range(missing).map(() => h("span.die.gone"));
    const clear = { "data-key": "clear", disabled: !chosen.length, onclick: () => this.cancel() };
    return [
      h("div.faces", { role: "group", "aria-label": label }, pieces.map(piece)),
      h(
        "div.rolled",
        { role: "group", "aria-label": "Entered so far" },
        chosen.map(picture),
        blanks,
      ),
      h("button.plain", clear, "Clear"),
    ];
  }

  #diceControls() {
    const add = (face) => {
      const pieces = [...this.state.pieces, face];
      const { exact } = tally(this.question.options, pieces, facts.faces);
      if (exact) this.play([exact.token]);
      else this.change({ pieces });
    };
    return this.#pieceControls("Die faces", facts.faces, stillDie, add);
  }

  #addFood = (food) => this.change({ pieces: [...this.state.pieces, food] });

  #paymentControls() {
    const { exact } = tally(this.question.options, this.state.pieces, facts.foods);
    const token = (food) => h("span.die.token", symbol(food));
    const pay = { "data-key": "pay", disabled: !exact, ...(exact && this.#answering(exact.token)) };
    return [
      this.#pieceControls("Food to pay", facts.foods, token, this.#addFood),
      h("button.primary", pay, "Pay"),
    ];
  }

  #aimAtFood() {
    const { pieces, leadsTo } = tally(this.question.options, this.state.pieces, facts.foods);
    for (const food of pieces.filter((own) => leadsTo(own).length)) {
      const act = () => this.#addFood(food);
      this.targets.set(`food:${food}`, { label: `Pay ${food}`, tokens: [], repeats: true, act });
    }
  }
}
