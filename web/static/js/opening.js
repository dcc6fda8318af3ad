// The opening as one choice: what to keep, rather than six things to give up.

import { UNKNOWN, birdCard, bonusCard, countsFor, fitting } from "./cards.js";
import { counted, h, range } from "./dom.js";
import { icon } from "./icons.js";
import { facts } from "./server.js";

const toggled = (set, thing) => set.delete(thing) || set.add(thing);

function foodToggles(kept, changed, owner = "") {
  const toggle = (food) => {
    const onclick = () => changed(toggled(kept, food));
    const state = { "aria-pressed": String(kept.has(food)), "data-key": `${owner} ${food}` };
    return h("button.keep-food", { ...state, "data-food": food, onclick }, icon(food), food);
  };
  return facts.foods.map(toggle);
}

/** The opening of a seat whose cards are known. It has the shape of `Choices`. */
export class OwnOpening {
  targets = new Map();
  text = "Choose what to keep. Each bird costs one food.";
  #birds = new Set();
  #foods;
  #bonus = null;

  constructor(scene, play, changed) {
    this.question = scene.question;
    const player = scene.position.players[this.question.seat - 1];
    const left = (things) => things.filter((thing) => !player.gave_up?.includes(thing));
    this.dealt = { birds: left(player.hand), foods: left(facts.foods), bonus: player.bonus };
    this.allowance = player.hand.length;
    this.#foods = new Set(this.dealt.foods);
    this.play = play;
    this.changed = changed;
  }

  cancel() {}

  /** What stands in the mat's place. */
  stage() {
    const keeper = (isKept, change, extra = "") => ({
      class: `${isKept ? "kept" : "lit"} ${extra}`,
      "aria-pressed": String(isKept),
      onclick: () => this.changed(change()),
    });
    const bird = (name) => {
      const fits = countsFor(name, [this.#bonus]) ? "fits" : "";
      return birdCard(
        name,
        keeper(this.#birds.has(name), () => toggled(this.#birds, name), fits),
      );
    };
    const bonus = (name) =>
      bonusCard(
        name,
        keeper(this.#bonus === name, () => (this.#bonus = name)),
        fitting(name, this.dealt.birds, "Fits"),
      );
    const foods = foodToggles(this.#foods, this.changed);
    return h(
      "section.opening",
      h("h2", "Keep the birds that you like"),
      h("div.dealt", this.dealt.birds.map(bird)),
      h("h2", "Give up a food for each"),
      h(
        "div.buttons",
        foods.filter((button) => this.dealt.foods.includes(button.dataset.food)),
      ),
      h("h2", "Keep one bonus card"),
      h("div.dealt", this.dealt.bonus.map(bonus)),
    );
  }

  controls() {
    const excess = this.#birds.size + this.#foods.size - this.allowance;
    let lack = this.#bonus ? null : "Choose a bonus card";
    if (excess > 0) lack = `Give up ${excess} more food`;
    if (excess < 0) lack = `Keep ${-excess} more, birds or food`;
    const label = lack ?? `Keep ${counted(this.#birds.size, "bird")} and ${this.#foods.size} food`;
    const onclick = () => this.play(this.#tokens());
    return h("button.primary", { disabled: Boolean(lack), "data-key": "keep", onclick }, label);
  }

  #tokens() {
    const discard = (card) => `discard:${card}`;
    return [
      ...this.dealt.birds.filter((bird) => !this.#birds.has(bird)).map(discard),
      ...this.dealt.foods.filter((food) => !this.#foods.has(food)).map((food) => `pay:${food}`),
      ...this.dealt.bonus.filter((card) => card !== this.#bonus).map(discard),
    ];
  }
}

/** The openings of all seats whose cards are unknown. Their food is all that can be seen. */
export class WatchedOpenings {
  targets = new Map();
  text = "Mark the food that each opponent kept.";

  constructor(scene, play, changed) {
    const { players, first_player: first } = scene.position;
    const clockwise = range(players.length).map((step) => (first - 1 + step) % players.length);
    const waiting = clockwise.filter((index) => players[index].gave_up?.includes(UNKNOWN));
    this.question = scene.question;
    this.seats = waiting.map((index) => ({
      name: scene.seats[index].name,
      cards: players[index].hand.length,
      foods: new Set(),
    }));
    this.play = play;
    this.changed = changed;
  }

  cancel() {}

  stage() {
    const seat = ({ name, cards, foods }, index) => [
      h("h2", `${name} kept ${counted(cards - foods.size, "bird")}, and this food:`),
      h(
        "div.buttons",
        { role: "group", "aria-label": name },
        foodToggles(foods, this.changed, index),
      ),
    ];
    return h("section.opening", this.seats.map(seat));
  }

  controls() {
    const tokens = this.seats.flatMap(({ foods }) => [
      ...facts.foods.map((food) => (foods.has(food) ? `discard:${UNKNOWN}` : `pay:${food}`)),
      `discard:${UNKNOWN}`,
    ]);
    return h(
      "button.primary",
      { "data-key": "keep", onclick: () => this.play(tokens) },
      "Start the game",
    );
  }
}
