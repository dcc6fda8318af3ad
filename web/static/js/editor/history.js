// The states that a draft has been through, for Undo and Redo. They outlive a reload.

import { keep, recall } from "../kept.js";

const MOST_STATES = 60;

export class History {
  #key;
  #kept;

  constructor(name) {
    this.#key = `draft-2 ${name}`;
    this.#kept = recall(this.#key) ?? { states: [], index: -1, basis: null };
  }

  /** A copy, or null before the first. */
  get state() {
    return structuredClone(this.#kept.states[this.#kept.index] ?? null);
  }

  /** What the states are edits of. */
  get basis() {
    return this.#kept.basis;
  }

  set basis(basis) {
    this.#change({ basis });
  }

  add(state) {
    const { states, index } = this.#kept;
    if (JSON.stringify(state) === JSON.stringify(states[index])) return;
    const longer = [...states.slice(0, index + 1), structuredClone(state)].slice(-MOST_STATES);
    this.#change({ states: longer, index: longer.length - 1 });
  }

  canMove(step) {
    return this.#kept.index + step in this.#kept.states;
  }

  move(step) {
    if (this.canMove(step)) this.#change({ index: this.#kept.index + step });
  }

  clear() {
    this.#change({ states: [], index: -1, basis: null });
  }

  #change(changes) {
    keep(this.#key, Object.assign(this.#kept, changes));
  }
}
