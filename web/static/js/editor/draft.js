// A position being edited. It keeps its own bookkeeping tidy; the engine judges the rest.

import { UNKNOWN } from "../cards.js";
import { range } from "../dom.js";
import { HABITATS, perchesOf } from "../mat.js";
import { facts } from "../server.js";
import { firstTurnOf, nextTurnOf, turnsOf, turnWith } from "./turns.js";

const SHARED_PILES = ["tray", "discard", "bonus_discard", "excluded", "deck"];
const OWN_PILES = ["hand", "bonus", "seen", "hand_or_tucked", "spent", "gave_up", ...HABITATS];

const unknown = (count) => range(count).map(() => UNKNOWN);

const emptyPlayer = (unseen) => ({
  cubes: facts.turns[2][0].cubes[0],
  food: Object.fromEntries(facts.foods.map((food) => [food, 0])),
  hand: unknown(unseen * 2),
  bonus: unknown(unseen),
  goal_points: [],
  ...Object.fromEntries(HABITATS.map((habitat) => [habitat, []])),
});

export const emptyPosition = () => ({
  round: 1,
  to_move: 1,
  first_player: 1,
  goal_side: "green",
  goals: Object.keys(facts.goals)
    .filter((_, index) => index % facts.rounds === 0)
    .slice(0, facts.rounds),
  feeder: facts.faces.slice(0, facts.dice),
  tray: [],
  players: [emptyPlayer(0), emptyPlayer(1)],
});

function drop(owner, keys, card) {
  for (const key of keys) {
    if (owner?.[key]) owner[key] = owner[key].filter((own) => (own.bird ?? own) !== card);
  }
}

/**
 * Its `state` is plain data:
 * - `position`, in which a goal's points are null where they follow from the mats;
 * - `opener`, a round and the seat that opens it, for when the cubes do not tell;
 * - `turn`, the index of the turn that was last set outright, from which To move counts on;
 * - `turnByRound`, where each round was left;
 * - `justScored`, the turn at which the last goal's points still follow from the mats.
 */
export class Draft {
  constructor(state) {
    this.state = state;
    this.position = state.position;
  }

  /** `standings` are a scene's `goals`: what each would pay on the mats of this position. */
  static of(given, standings = null) {
    const position = structuredClone(given);
    const opener = [position.round, position.first_player];
    const draft = new Draft({ position, opener, turn: 0, turnByRound: {}, justScored: null });
    const turn = draft.#turnNow;
    const last = draft.scoredRounds - 1;
    const isAtEnd =
      draft.isOver || (turn === firstTurnOf(draft.#turns, position.round) && !draft.isInMidTurn);
    const isFromMats = (player, n) => player.goal_points[last] === standings?.[last]?.[n].points;
    draft.state.turn = turn;
    if (last >= 0 && isAtEnd && position.players.every(isFromMats)) draft.state.justScored = turn;
    return draft;
  }

  /** The position for the server to complete. */
  get said() {
    const players = this.position.players.map((player) => ({
      ...player,
      goal_points: range(this.scoredRounds).map((round) =>
        this.followsMats(round) ? null : (player.goal_points[round] ?? 0),
      ),
    }));
    return { ...this.position, players };
  }

  /** The pile that a card is in, as its `key`, the `seat` that has it if any does, and its `perch`. */
  find(card) {
    const shared = SHARED_PILES.find((key) => this.position[key]?.includes(card));
    if (shared) return { key: shared };
    for (const [index, player] of this.position.players.entries()) {
      const tucked = Object.values(player.tucked_cards ?? {}).flat();
      const piles = { ...player, tucked };
      const holds = (key) => piles[key].some((own) => (own.bird ?? own) === card);
      const key = [...HABITATS, "hand", "bonus", "tucked"].find(holds);
      if (key) return { key, seat: index + 1, perch: piles[key].find((own) => own.bird === card) };
    }
    return null;
  }

  /** Take a card from wherever it is. */
  remove(card) {
    drop(this.position, SHARED_PILES, card);
    for (const player of this.position.players) {
      drop(player, OWN_PILES, card);
      drop(player.tucked_cards, ["seen", "hidden", "blind"], card);
    }
  }

  /** Put a card at the end of a pile: a seat's, or with no seat a shared one. A bird keeps its eggs. */
  place(card, key, seat = null) {
    const perch = this.find(card)?.perch ?? { bird: card, eggs: 0, cached: 0, tucked: 0 };
    this.remove(card);
    const owner = seat ? this.position.players[seat - 1] : this.position;
    owner[key].push(HABITATS.includes(key) ? perch : card);
  }

  setUnseen(owner, key, count) {
    owner[key] = [...(owner[key] ?? []).filter((card) => card !== UNKNOWN), ...unknown(count)];
  }

  /** Forget notes about hidden cards that the edited counts no longer leave room for. */
  tidy() {
    delete this.position.reshuffled;
    for (const player of this.position.players) {
      const tucked = perchesOf(player).reduce((sum, perch) => sum + perch.tucked, 0);
      const named = () => Object.values(player.tucked_cards ?? {}).flat().length;
      if (named() > tucked) delete player.tucked_cards;
      const room = tucked - named() + player.hand.filter((card) => card === UNKNOWN).length;
      if (player.hand_or_tucked?.length > room) delete player.hand_or_tucked;
    }
  }

  get isInSetup() {
    return Boolean(this.position.pending?.setup);
  }

  /** Whether the turn's cube has been spent. */
  get isInMidTurn() {
    const tasks = this.position.pending?.tasks;
    return Boolean(tasks) && tasks.at(-1)?.do !== "action";
  }

  get isOver() {
    const { round, players } = this.position;
    return round === facts.rounds && !this.isInMidTurn && players.every(({ cubes }) => !cubes);
  }

  get mover() {
    const { pending, to_move: mover, first_player: opener } = this.position;
    return this.isOver ? null : (pending?.turn ?? mover ?? opener);
  }

  get scoredRounds() {
    return this.position.round - 1 + this.isOver;
  }

  get mostCubes() {
    const turns = this.#turns;
    return turns[firstTurnOf(turns, this.position.round)].cubes[0];
  }

  /** The turns that the mover has left, counting this one. */
  get turnsLeft() {
    return this.position.players[this.mover - 1].cubes + this.isInMidTurn;
  }

  followsMats(round) {
    const isJustScored = round === this.scoredRounds - 1 && this.state.justScored === this.#turnNow;
    const isUnsaid = (player) => (player.goal_points[round] ?? null) === null;
    return isJustScored || this.position.players.every(isUnsaid);
  }

  /** `points` are by seat. With null, they follow from the mats. */
  setGoalPoints(round, points) {
    if (round === this.scoredRounds - 1) this.state.justScored = null;
    for (const [index, player] of this.position.players.entries()) {
      player.goal_points[round] = points?.[index] ?? null;
    }
  }

  /**
   * A round is found as it was left. One past the last is the finished game. In a game the opener
   * moves on with the round; in a position of one's own making, it stays.
   */
  setRound(round, isInGame) {
    if (!isInGame) this.state.opener = [Math.min(round, facts.rounds), this.position.first_player];
    const turns = turnsOf(this.position.players.length, ...this.state.opener);
    const { turnByRound } = this.state;
    if (!this.isOver && this.#turnNow >= 0) turnByRound[this.position.round] = this.#turnNow;
    const first = round > facts.rounds ? turns.length - 1 : firstTurnOf(turns, round);
    this.#standAt(turns, turnByRound[round] ?? first);
  }

  /** The opener follows from the cubes where they differ. Cubes that fit no turn stay as said. */
  setCubes(seat, count) {
    const { players, round } = this.position;
    const cubes = players.map((player, index) => (index + 1 === seat ? count : player.cubes));
    const openers = [this.state.opener, ...players.map((_, index) => [round, index + 1])];
    for (const opener of openers) {
      const turns = turnsOf(players.length, ...opener);
      const index = turnWith(turns, round, cubes);
      if (index >= 0) return this.#standAt(turns, index);
    }
    this.position.to_move = this.mover ?? seat;
    delete this.position.pending;
    this.#setCubesOf(players[seat - 1], round, count);
  }

  setOpener(seat) {
    const { position } = this;
    const turn = this.#turnOrLast;
    this.state.opener = [position.round, seat];
    position.first_player = seat;
    if (this.isInSetup) delete position.to_move;
    else this.#standAt(this.#turns, turn, false);
  }

  /** Turns are missed more often than made up, so this is the seat's next turn. */
  setMover(seat) {
    const turns = this.#turns;
    this.#standAt(turns, nextTurnOf(turns, seat, this.state.turn), false);
  }

  setTurnsLeft(count) {
    const [turns, { mover }] = [this.#turns, this];
    const fits = (turn) => turn.mover === mover && turn.cubes[mover - 1] === count;
    this.#standAt(
      turns,
      turns.findIndex((turn) => turn.round === this.position.round && fits(turn)),
    );
  }

  /** Leave the turn under way, for its own start or, with a `step` of 1, the next one's. */
  leaveTurn(step) {
    this.#standAt(this.#turns, this.#turnOrLast + step);
  }

  /** Start the first turn. Those who have chosen give up what they named. */
  leaveSetup() {
    for (const player of this.position.players) {
      for (const thing of player.gave_up ?? []) {
        if (thing in player.food) player.food[thing]--;
        else if (thing !== UNKNOWN) this.remove(thing);
      }
      delete player.gave_up;
    }
    this.#standAt(this.#turns, 0);
  }

  setPlayers(count) {
    const { position } = this;
    const [wasOver, left] = [this.isOver, this.isOver ? 0 : this.turnsLeft];
    position.players = range(count).map((index) => position.players[index] ?? emptyPlayer(1));
    if (position.first_player > count) position.first_player = 1;
    Object.assign(this.state, {
      opener: [position.round, position.first_player],
      turnByRound: {},
      justScored: null,
    });
    if (this.isInSetup) return this.setOpener(position.first_player);
    const turns = this.#turns;
    const cubes = position.players.map(() => (wasOver ? 0 : Math.max(1, left)));
    this.#standAt(turns, turnWith(turns, position.round, cubes));
  }

  get #turns() {
    const { players, round, first_player: opener } = this.position;
    const stated = this.isOver && this.state.opener;
    return turnsOf(players.length, ...(stated || [round, opener]));
  }

  /** The index of the turn that the position stands in, or -1 if its cubes fit none. */
  get #turnNow() {
    const isSpent = (index) => this.isInMidTurn && index + 1 === this.mover;
    const cubes = this.position.players.map((player, index) => player.cubes + isSpent(index));
    return turnWith(this.#turns, this.position.round, cubes);
  }

  get #turnOrLast() {
    return this.#turnNow < 0 ? this.state.turn : this.#turnNow;
  }

  #standAt(turns, index, isOutright = true) {
    const { round, opener, mover, cubes } = turns[index];
    const { position } = this;
    for (const [n, player] of position.players.entries()) this.#setCubesOf(player, round, cubes[n]);
    Object.assign(position, { round, first_player: opener, to_move: mover ?? opener });
    delete position.pending;
    if (isOutright) this.state.turn = index;
  }

  #setCubesOf(player, round, cubes) {
    const isSameRound = round === this.position.round;
    const fullCubes = facts.turns[2][firstTurnOf(facts.turns[2], round)].cubes[0];
    const hasMoved = isSameRound ? cubes < player.cubes : player.cubes > 0 || cubes < fullCubes;
    // A seat's own turn readies its pink birds again, and may have cost it any card.
    if (hasMoved) for (const key of ["spent", "hand_or_tucked"]) delete player[key];
    player.cubes = cubes;
  }
}
