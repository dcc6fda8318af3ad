// Turns the engine's question into things to click: targets on the table, and the prompt's buttons.

import { birdCard, bonusCard, UNKNOWN } from "./cards.js";
import { goalPicture, stillDie } from "./commons.js";
import { h, range } from "./dom.js";
import { icon, symbol } from "./icons.js";
import { bonusNotes } from "./mat.js";
import { cardName, translated } from "./names.js";
import { folded, isFromHand, isPlay, placeOf, subjectOf, thingOf } from "./options.js";
import { rules } from "./rules.js";
import { facts } from "./server.js";
import { tally } from "./tally.js";
import { typeAhead } from "./type-ahead.js";

const MOST_ECHOES = 6;
const MOST_OFFERED = 16;
// With more ways to pay than this, the food is clicked one token at a time.
const MOST_PAYMENTS = 3;
// With more foods to choose from than this, each is a picture after one verb.
const MOST_FOOD_SENTENCES = 3;
const CACHED_SEED = "cached-seed";
// These are on the table, but have a button too, since a ring alone would not explain them.
const ALWAYS_SAID = ["reroll", "pay", "row", "use"];
// What is half made: a subject without its place, dice or food so far, and the playable birds shown.
const UNBEGUN = { subject: null, pieces: [], isUnfolded: false };

/** Declining and overpaying are offered less loudly. */
const isModest = ({ kind, sensible }) => kind === "skip" || (kind === "pay" && !sensible);

const isOneFood = ({ food, isPlaced }) => food && !isPlaced && !/[+/]/.test(food);

/**
 * The answering of one question. `state` is what is half made, and `change(changes)` alters it and
 * redraws. `play(tokens)` answers, and `explain(card)` says why a card is no answer.
 */
export class Choices {
  targets = new Map();
  /** The food payments, if they are so many that one is built a token at a time. */
  #payments = [];
  /** The other options, folded. */
  #entries;
  /** The places for the subject that has been chosen. */
  #places;

  constructor(scene, state, { play, change, explain }) {
    this.scene = scene;
    this.question = scene.question;
    this.player = scene.position.players[this.question.seat - 1];
    this.state = { ...UNBEGUN, ...state };
    this.play = play;
    this.change = change;
    this.explain = explain;
    const { kind, options } = this.question;
    const payments = kind === "pay-food" ? options.filter((own) => own.kind === "pay") : [];
    if (payments.length > MOST_PAYMENTS) this.#payments = payments;
    this.#entries = folded(options.filter((own) => !this.#payments.includes(own)));
    this.#places = options
      .filter((own) => this.state.subject && subjectOf(own) === this.state.subject)
      .map((own) => ({ ...own, tokens: [own.token], isPlaced: true }));
    this.#findTargets();
  }

  cancel() {
    this.change(UNBEGUN);
  }

  get text() {
    const { kind, bird, text } = this.question;
    if (this.#isKeepingOne)
      return `${bird}: Which new ${kind === "keep" ? "bird" : "bonus card"} do you keep?`;
    const [place] = this.#places;
    if (!place) return text;
    if (isPlay(place)) return `Where does ${place.bird} go?`;
    const { label } = this.#entries.find(({ subject }) => subject === this.state.subject);
    return `${label} Choose ${place.seat ? "a player" : place.target ? "a bird" : "a nest"}.`;
  }

  get #isKeepingOne() {
    return this.question.keeps_one && this.question.options.every(this.#isHeld);
  }

  controls() {
    const { chance, random } = this.question;
    if (this.#isKeepingOne) return this.#cardsToKeep();
    if (this.#places.length) return this.#placeControls();
    if (!chance)
      return [this.#payments.length > 0 && this.#paymentControls(), this.#decisionControls()];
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
    const unseen = this.#entries.filter((entry) => entry.bird === UNKNOWN);
    const named = this.#entries.filter((entry) => entry.bird !== UNKNOWN);
    return [this.#byName("Type the card's name", named), unseen.map((o) => this.#button(o)), lucky];
  }

  #isHeld = ({ bird }) => this.player.hand.includes(bird) || this.player.bonus.includes(bird);

  #keyOf = (entry) => (entry.isPlaced ? placeOf(entry) : thingOf(entry, this.scene));

  #findTargets() {
    if (this.#isKeepingOne) return;
    if (!this.#places.length) this.#aimAtFood();
    const others = this.#entries.filter(({ subject }) => subject || !this.#places.length);
    for (const entry of [...others, ...this.#places]) {
      const pressed = entry.subject && entry.subject === this.state.subject;
      const key = this.#keyOf(entry);
      if (key) this.targets.set(key, { ...entry, pressed, act: () => this.#take(entry) });
    }
  }

  /** Make an entry's move, or choose its subject, or let that go again. */
  #take({ subject, token }) {
    if (!subject) return this.play([token]);
    this.change({ ...UNBEGUN, subject: subject === this.state.subject ? null : subject });
  }

  #answering = (entry) => ({
    "data-token": (entry.tokens ?? [entry.token]).join(" "),
    onclick: () => this.#take(entry),
  });

  #button(entry, extra = "") {
    const foods = entry.isPlaced ? [] : (entry.food?.split(/[+/]/) ?? []);
    const pictures = entry.habitat ? icon(entry.habitat) : foods.map(icon);
    const properties = {
      class: extra,
      ...this.#answering(entry),
      "data-key": `say ${entry.token}`,
    };
    const short = translated(this.#shortLabel(entry, extra === "echo"));
    const label = translated(entry.label);
    return h("button.choice", { ...properties, title: short && label }, pictures, short || label);
  }

  /** An echo stands beside a question that has said the verb already. */
  #shortLabel({ kind, habitat, bird, target, isPlaced }, isEcho) {
    if (kind === "action") return facts.actions[habitat];
    if (!isEcho || kind === "group") return null;
    if (kind === "remove") return "Take out";
    if (isPlaced) return target;
    const verbs = new Set(this.#entries.filter((own) => own.bird).map((own) => own.kind));
    return verbs.size === 1 ? bird : null;
  }

  /** Several foods after one verb. */
  #foodChoices(entries) {
    const choice = (entry) => {
      const named = {
        title: entry.label,
        "aria-label": entry.label,
        "data-key": `say ${entry.token}`,
      };
      const properties = {
        ...named,
        ...this.#answering(entry),
        class: isModest(entry) ? "pay" : "",
      };
      return h("button.choice.food", properties, icon(entry.food));
    };
    const verb = entries[0].label.split(" ")[0];
    const group = { role: "group", "aria-label": verb, "data-key": `foods ${verb}` };
    return h("div.food-choices", group, h("b", verb), entries.map(choice));
  }

  #sayings(entries) {
    const foodsLike = (entry) => entries.filter((own) => own.kind === entry.kind && isOneFood(own));
    return entries.map((entry) => {
      const alike = isOneFood(entry) ? foodsLike(entry) : [];
      if (alike.length > MOST_FOOD_SENTENCES) return entry === alike[0] && this.#foodChoices(alike);
      return this.#button(entry, isModest(entry) ? entry.kind : "");
    });
  }

  #echoes(entries) {
    const echo = this.question.kind === "action" && !this.#places.length ? "" : "echo";
    return entries.length <= MOST_ECHOES && entries.map((entry) => this.#button(entry, echo));
  }

  #goalTiles() {
    const tile = (option) =>
      h(
        "button.goal-choice",
        this.#answering(option),
        goalPicture(option.token.split(":")[1]),
        option.label,
      );
    return h("div.offer.tiles", this.question.options.map(tile));
  }

  #offered(name, properties, ...notes) {
    const own = { class: "lit", ...properties };
    if (name in facts.birds) return birdCard(name, own);
    return bonusCard(name, own, ...bonusNotes(this.player, name), ...notes);
  }

  /** The rules ask which cards go, but a person clicks the one that stays. */
  #cardsToKeep() {
    const { options } = this.question;
    const card = (kept) => {
      const tokens = options.filter((own) => own !== kept).map(({ token }) => token);
      return this.#offered(kept.bird, {
        title: `Keep ${cardName(kept.bird)}`,
        "data-token": tokens.join(" "),
        "data-tokens": tokens.length > 1 && tokens.join(" "),
        onclick: () => this.play(tokens),
      });
    };
    return h("div.offer", options.map(card));
  }

  #unfolder(entries) {
    const { isUnfolded } = this.state;
    const properties = {
      "aria-expanded": String(isUnfolded),
      "data-key": "unfold",
      "data-token": entries.flatMap(({ tokens }) => tokens).join(" "),
      onclick: () => this.change({ isUnfolded: !isUnfolded }),
    };
    return h("button.choice", properties, icon("bird"), "Play a bird");
  }

  #byName(label, entries) {
    const pick = (name) => {
      const entry = entries.find(({ bird }) => bird === name);
      this.#take(entry.tokens.length > 1 ? entry : { token: entry.token });
    };
    const names = [...new Set(entries.map(({ bird }) => bird))];
    return typeAhead(label, names, pick, { key: "name", excuse: this.explain });
  }

  #placeControls() {
    const onBirds = this.#places.filter(({ target }) => target);
    return [
      this.#places.filter(({ target }) => !target).map((entry) => this.#button(entry)),
      this.#echoes(onBirds),
      h("button.plain", { onclick: () => this.cancel() }, "Cancel"),
    ];
  }

  #decisionControls() {
    const groups = { typed: [], playable: [], offered: [], echoed: [], said: [] };
    for (const entry of this.#entries) groups[this.#groupOf(entry)].push(entry);
    if (groups.offered.length > MOST_OFFERED) groups.typed.push(...groups.offered.splice(0));
    const { typed, playable, offered, echoed, said } = groups;
    // A bird that a rival seems unable to play may be typed too, to be told why.
    const mayPlay = this.question.kind === "action" && this.player.hand.includes(UNKNOWN);
    const isPlaying = mayPlay || typed.some(isPlay);
    const typing = isPlaying ? "Played a bird? Type its name" : "Or type its name";
    const card = (entry) =>
      this.#offered(
        entry.bird,
        { title: translated(entry.label), ...this.#answering(entry) },
        entry.label,
      );
    const cards = [...offered, ...(this.state.isUnfolded ? playable : [])].map(card);
    return [
      playable.length > 0 && this.#unfolder(playable),
      cards.length > 0 && h("div.offer", cards),
      this.#echoes(echoed),
      this.#sayings(said),
      (mayPlay || typed.length > 0) && this.#byName(typing, [...typed, ...playable]),
    ];
  }

  #groupOf(entry) {
    const { kind, bird, isPlaced } = entry;
    if (this.#keyOf(entry)) {
      if (isPlay(entry)) return "playable";
      return ALWAYS_SAID.includes(kind) || this.question.kind === "stalk" ? "said" : "echoed";
    }
    if (!bird || bird === UNKNOWN || isPlaced) return "said";
    const mayBeAny =
      isFromHand(entry) && [...this.player.hand, ...this.player.bonus].includes(UNKNOWN);
    return mayBeAny && !this.#isHeld(entry) ? "typed" : "offered";
  }

  /** A button for each piece, and those entered so far. `add(piece)` takes one more. */
  #pieceControls(label, { pieces, missing, leadsTo }, picture, add) {
    const { pieces: chosen } = this.state;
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
    const { options } = this.question;
    const add = (face) => {
      const pieces = [...this.state.pieces, face];
      const { exact } = tally(options, pieces, rules.faces);
      if (exact) this.play([exact.token]);
      else this.change({ pieces });
    };
    const roll = tally(options, this.state.pieces, rules.faces);
    return this.#pieceControls("Die faces", roll, stillDie, add);
  }

  #addFood = (food) => this.change({ pieces: [...this.state.pieces, food] });

  get #payment() {
    return tally(this.#payments, this.state.pieces, [...rules.foods, CACHED_SEED]);
  }

  #paymentControls() {
    const { exact } = this.#payment;
    const token = (food) => h("span.die.token", symbol(food, food.replace("-", " ")));
    const pay = { "data-key": "pay", disabled: !exact, ...(exact && this.#answering(exact)) };
    return [
      this.#pieceControls("Food to pay", this.#payment, token, this.#addFood),
      h("button.primary", pay, "Pay"),
    ];
  }

  #aimAtFood() {
    const { pieces, leadsTo } = this.#payment;
    for (const food of pieces.filter((own) => leadsTo(own).length)) {
      const act = () => this.#addFood(food);
      this.targets.set(`food:${food}`, { label: `Pay ${food}`, tokens: [], repeats: true, act });
    }
  }
}
