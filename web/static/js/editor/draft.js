// A position being edited. It keeps its own bookkeeping tidy; the engine judges the rest.

import { UNKNOWN } from "../cards.js";
import { range } from "../dom.js";
import { perchesOf } from "../mat.js";
import { HABITATS, rulesetOf } from "../rules.js";
import { facts } from "../server.js";
import { cubesByRound, firstTurnOf, nextTurnOf, turnsOf, turnWith } from "./turns.js";

const SHARED_PILES = ["tray", "discard", "bonus_discard", "excluded", "deck"];
const OWN_PILES = ["hand", "bonus", "seen", "hand_or_tucked", "spent", "gave_up", ...HABITATS];
const GAP = "";

const unknown = (count) => range(count).map(() => UNKNOWN);
const zeros = (keys) => Object.fromEntries(keys.map((key) => [key, 0]));

const emptyPlayer = (ruleset, unseen) => ({
  cubes: facts.cubes[0],
  food: zeros(ruleset.foods),
  hand: unknown(unseen * 2),
  bonus: unknown(unseen),
  goal_points: [],
  ...Object.fromEntries(HABITATS.map((habitat) => [habitat, []])),
  ...(ruleset.nectar && { spent_nectar: zeros(HABITATS) }),
  ...(!ruleset.is_base && { actions: zeros(["play", ...HABITATS]) }),
});

export const emptyPosition = (ruleset) => ({
  ...(!ruleset.is_base && ruleset.settings),
  round: 1,
  to_move: 1,
  first_player: 1,
  goal_side: "green",
  goals: ruleset.goals.filter((_, index) => index % facts.rounds === 0).slice(0, facts.rounds),
  feeder: ruleset.faces.slice(0, facts.dice),
  tray: [],
  players: [emptyPlayer(ruleset, 0), emptyPlayer(ruleset, 1)],
});

/** Whether nothing but the ruleset has been set. */
export function isBlank(position) {
  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const [given, blank] = [position, emptyPosition(rulesetOf(position))].map((own) =>
    JSON.stringify({ ...own, feeder: own.feeder.length }, sorted),
  );
  return given === blank;
}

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

  mentions(card) {
    return JSON.stringify(this.position).includes(JSON.stringify(card));
  }

  get ruleset() {
    return rulesetOf(this.position);
  }

  /** Take a card from wherever it is. */
  remove(card) {
    const { position } = this;
    const { perch } = this.find(card) ?? {};
    for (const tucked of perch?.under ?? []) this.remove(tucked);
    // Some powers of the expansions can tell the tray's places apart.
    if (!this.ruleset.is_base)
      position.tray = position.tray.map((own) => (own === card ? GAP : own));
    drop(position, SHARED_PILES, card);
    for (const player of position.players) {
      delete player.known_to?.[card];
      for (const own of perchesOf(player)) {
        drop(own, ["under"], card);
      }
      drop(player, OWN_PILES, card);
      drop(player.tucked_cards, ["seen", "hidden", "blind"], card);
    }
  }

  /** Put a card at the end of a pile: a seat's, or with no seat a shared one. A bird keeps its eggs. */
  place(card, key, seat = null) {
    const perch = this.find(card)?.perch ?? { bird: card, eggs: 0, cached: 0, tucked: 0 };
    this.remove(card);
    const owner = seat ? this.position.players[seat - 1] : this.position;
    if (owner[key].includes(GAP)) owner[key][owner[key].indexOf(GAP)] = card;
    else owner[key].push(HABITATS.includes(key) ? perch : card);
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
      const isOverfull = (perch) => perch.under?.length > perch.tucked;
      if (named() > tucked || perchesOf(player).some(isOverfull)) {
        delete player.tucked_cards;
        for (const perch of perchesOf(player)) delete perch.under;
      }
      const room = tucked - named() + player.hand.filter((card) => card === UNKNOWN).length;
      if (player.hand_or_tucked?.length > room) delete player.hand_or_tucked;
    }
  }

  get isInSetup() {
    return Boolean(this.position.pending?.setup);
  }

  /** The task that runs the powers of the round's or the game's end, if those are under way. */
  get ending() {
    return this.position.pending?.tasks?.findLast((task) => task.do === "end-round");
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
    return this.position.round - 1 + (this.isOver || this.ending?.phase === "yellow");
  }

  get mostCubes() {
    return cubesByRound(this.position.goals)[this.position.round - 1];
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
    const turns = turnsOf(this.position, ...this.state.opener);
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
      const turns = turnsOf(this.position, ...opener);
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

  /** Go back to the first of the powers that end the round or the game. */
  restartEnding() {
    const { position, ending } = this;
    position.pending = { tasks: [{ do: ending.do, phase: ending.phase }] };
    position.to_move = position.first_player;
  }

  /** A goal may change how many cubes the later rounds have. The turns that are left stay. */
  setGoal(round, goal) {
    const { position } = this;
    const wasOutright = this.#turnNow >= 0 && this.#turnNow === this.state.turn;
    position.goals.splice(round, 1, goal);
    if (wasOutright && this.#turnNow >= 0) this.state.turn = this.#turnNow;
  }

  /** Start the first turn. Those who have chosen give up what they named. */
  leaveSetup() {
    for (const player of this.position.players) {
      for (const thing of player.gave_up ?? []) {
        if (thing in player.food) player.food[thing]--;
        else if (thing !== UNKNOWN) this.remove(thing);
      }
      delete player.gave_up;
      if (this.ruleset.nectar) player.food.nectar = 1;
    }
    this.#standAt(this.#turns, 0);
  }

  setPlayers(count) {
    const { position } = this;
    const [wasOver, left] = [this.isOver, this.isOver ? 0 : this.turnsLeft];
    position.players = range(count).map(
      (index) => position.players[index] ?? emptyPlayer(this.ruleset, 1),
    );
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
    const { round, first_player: opener } = this.position;
    const stated = this.isOver && this.state.opener;
    return turnsOf(this.position, ...(stated || [round, opener]));
  }

  /** The index of the turn that the position stands in, or -1 if its cubes fit none. */
  get #turnNow() {
    if (this.ending) return turnWith(this.#turns, this.position.round, []) - 1;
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
    const fullCubes = cubesByRound(this.position.goals)[round - 1];
    const hasMoved = isSameRound ? cubes < player.cubes : player.cubes > 0 || cubes < fullCubes;
    // A seat's own turn readies its pink birds again, and may have cost it any card.
    if (hasMoved) for (const key of ["spent", "hand_or_tucked"]) delete player[key];
    player.cubes = cubes;
    let room = isSameRound ? Math.max(0, fullCubes - cubes) : 0;
    for (const [action, count] of Object.entries(player.actions ?? {})) {
      player.actions[action] = Math.min(count, room);
      room -= player.actions[action];
    }
  }
}
