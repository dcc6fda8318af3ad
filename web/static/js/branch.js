// Moves that leave a game at one of its places. They outlive a reload, and a step back.

import { keep, recall } from "./kept.js";

export class Branches {
  #key;
  #kept;

  constructor(name) {
    this.#key = `branches ${name}`;
    this.#kept = recall(this.#key) ?? { steps: {}, at: null, depth: 0 };
  }

  /** Every step that has been made from a place. A step is a list of tokens. */
  stepsFrom(at) {
    return this.#kept.steps[at] ?? [];
  }

  /** The steps that were on the board when it last stood at this place. */
  lastShown(at) {
    return at === this.#kept.at ? this.stepsFrom(at).slice(0, this.#kept.depth) : [];
  }

  /** Note what the board shows. Later steps stay, for as long as these agree with them. */
  note(at, steps) {
    const known = JSON.stringify(this.stepsFrom(at).slice(0, steps.length));
    if (known !== JSON.stringify(steps)) this.#kept.steps[at] = steps;
    keep(this.#key, Object.assign(this.#kept, { at, depth: steps.length }));
  }

  /** Drop a branch that the game no longer allows. */
  forget(at) {
    delete this.#kept.steps[at];
    keep(this.#key, this.#kept);
  }
}
