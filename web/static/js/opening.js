// The opening as one choice: what to keep, rather than six things to give up.
// Both classes have the shape of `Choices`.

import { birdCard, bonusCard, countsFor, fitting, UNKNOWN } from "./cards.js";
import { counted, h, range, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { rules } from "./rules.js";

const NECTAR_NOTE = " Everyone then gets a nectar.";

const toggled = (list, thing) =>
  list.includes(thing) ? list.filter((own) => own !== thing) : [...list, thing];

const foodsOf = ({ food }) => Object.keys(food).filter((name) => food[name] > 0);

export const isAllUnknown = ({ hand, bonus }) => [...hand, ...bonus].every((c) => c === UNKNOWN);

function foodToggle(food, isKept, onclick, owner = "") {
  const state = { "aria-pressed": String(isKept), "data-key": `${owner} ${food}` };
  return h("button.keep-food", { ...state, "data-food": food, onclick }, icon(food), food);
}

/** The opening of a seat whose cards are known, or some of them. Cards go by their index. */
export class OwnOpening {
  targets = new Map();
  text = `Choose what to keep. Each bird costs one food.${rules.nectar ? NECTAR_NOTE : ""}`;

  constructor(scene, state, { play, change }) {
    const { seat } = scene.question;
    this.dealt = scene.kept[seat - 1];
    this.allowance = scene.position.players[seat - 1].hand.length;
    this.state = { birds: [], foods: foodsOf(this.dealt), bonus: null, ...state };
    this.play = play;
    this.change = change;
  }

  cancel() {}

  /** What stands in the mat's place. */
  stage() {
    const { birds, foods, bonus } = this.state;
    const keeper = (name, key, isKept, changes, extra = "") => ({
      class: `${isKept ? "kept" : "lit"} ${extra}`,
      "aria-pressed": String(isKept),
      "data-key": key,
      "data-keeps": name,
      onclick: () => this.change(changes),
    });
    const faceDown = (selector, properties, noun) =>
      h(selector, properties, icon("feather"), unseen(`An unseen ${noun}`));
    const bird = (name, n) => {
      const fits = name !== UNKNOWN && countsFor(name, [this.dealt.bonus[bonus]]) ? "fits" : "";
      const own = keeper(name, `bird ${n}`, birds.includes(n), { birds: toggled(birds, n) }, fits);
      return name === UNKNOWN ? faceDown("button.card.back", own, "bird") : birdCard(name, own);
    };
    const bonusChoice = (name, n) => {
      const own = keeper(name, `bonus ${n}`, bonus === n, { bonus: bonus === n ? null : n });
      if (name === UNKNOWN) return faceDown("button.bonus.back", own, "bonus card");
      return bonusCard(name, own, fitting(name, this.dealt.hand, "Fits"));
    };
    const food = (name) =>
      foodToggle(name, foods.includes(name), () => this.change({ foods: toggled(foods, name) }));
    return h(
      "section.opening",
      h("h2", "Keep the birds that you like"),
      h("div.dealt", this.dealt.hand.map(bird)),
      h("h2", "Give up a food for each"),
      h("div.buttons", foodsOf(this.dealt).map(food)),
      h("h2", "Keep one bonus card"),
      h("div.dealt", this.dealt.bonus.map(bonusChoice)),
    );
  }

  controls() {
    const { birds, foods, bonus } = this.state;
    const excess = birds.length + foods.length - this.allowance;
    let lack = bonus === null ? "Choose a bonus card" : null;
    if (excess > 0) lack = `Give up ${excess} more food`;
    if (excess < 0) lack = `Keep ${-excess} more, birds or food`;
    const label = lack ?? `Keep ${counted(birds.length, "bird")} and ${foods.length} food`;
    const onclick = () => this.play(this.#tokens());
    return h("button.primary", { disabled: Boolean(lack), "data-key": "keep", onclick }, label);
  }

  #tokens() {
    const { birds, foods, bonus } = this.state;
    const discard = (card) => `discard:${card}`;
    const paid = foodsOf(this.dealt).filter((food) => !foods.includes(food));
    return [
      ...this.dealt.hand.filter((_, n) => !birds.includes(n)).map(discard),
      ...paid.map((food) => `pay:${food}`),
      ...this.dealt.bonus.filter((_, n) => n !== bonus).map(discard),
    ];
  }
}

/** The openings of the next seats whose cards are unknown. Their food is all that can be seen. */
export class WatchedOpenings {
  targets = new Map();
  text = "Mark the food that each opponent kept.";

  constructor(scene, state, { play, change }) {
    const { players, first_player: first } = scene.position;
    const clockwise = range(players.length).map((step) => (first - 1 + step) % players.length);
    const waiting = clockwise
      .slice(clockwise.indexOf(scene.question.seat - 1))
      .filter(
        (index) => index + 1 === scene.question.seat || players[index].gave_up?.includes(UNKNOWN),
      );
    const other = waiting.findIndex((index) => !isAllUnknown(players[index]));
    this.seats = waiting.slice(0, other < 0 ? undefined : other).map((index) => ({
      name: scene.seats[index].name,
      cards: players[index].hand.length,
      foods: foodsOf(players[index]),
    }));
    this.state = { kept: this.seats.map(() => []), ...state };
    this.play = play;
    this.change = change;
  }

  cancel() {}

  stage() {
    const { kept } = this.state;
    const seat = ({ name, cards, foods }, index) => {
      const toggle = (food) => {
        const onclick = () => this.change({ kept: kept.with(index, toggled(kept[index], food)) });
        return foodToggle(food, kept[index].includes(food), onclick, index);
      };
      return [
        h("h2", `${name} kept ${counted(cards - kept[index].length, "bird")}, and this food:`),
        h("div.buttons", { role: "group", "aria-label": name }, foods.map(toggle)),
      ];
    };
    return h("section.opening", this.seats.map(seat));
  }

  controls() {
    const discard = `discard:${UNKNOWN}`;
    const tokens = this.seats.flatMap(({ foods }, index) => [
      ...foods.map((food) => (this.state.kept[index].includes(food) ? discard : `pay:${food}`)),
      discard,
    ]);
    const onclick = () => this.play(tokens);
    return h("button.primary", { "data-key": "keep", onclick }, "Start the game");
  }
}
