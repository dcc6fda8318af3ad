// A position being edited. It keeps its own bookkeeping tidy; the engine judges the rest.

import { UNKNOWN } from "./cards.js";
import { range } from "./dom.js";
import { HABITATS, perchesOf } from "./mat.js";
import { facts } from "./server.js";

export const turnsInRound = (round) => facts.turns[round - 1];

const emptyPlayer = (unseen) => ({
  cubes: turnsInRound(1),
  food: Object.fromEntries(facts.foods.map((food) => [food, 0])),
  hand: range(unseen * 2).map(() => UNKNOWN),
  bonus: range(unseen).map(() => UNKNOWN),
  goal_points: [],
  ...Object.fromEntries(HABITATS.map((habitat) => [habitat, []])),
});

export const emptyPosition = () => ({
  round: 1,
  to_move: 1,
  first_player: 1,
  goal_side: "green",
  goals: Object.keys(facts.goals).filter((_, index) => index % 4 === 0),
  feeder: [...facts.foods],
  tray: [],
  players: [emptyPlayer(0), emptyPlayer(1)],
});

function drop(owner, keys, card) {
  for (const key of keys)
    if (owner?.[key]) owner[key] = owner[key].filter((own) => (own.bird ?? own) !== card);
}

export class Draft {
  constructor(position) {
    this.position = structuredClone(position);
  }

  /** Take a card from wherever it is. */
  remove(card) {
    drop(this.position, ["tray", "discard", "bonus_discard", "excluded", "deck"], card);
    for (const player of this.position.players) {
      drop(
        player,
        ["hand", "bonus", "seen", "hand_or_tucked", "spent", "gave_up", ...HABITATS],
        card,
      );
      drop(player.tucked_cards, ["seen", "hidden", "blind"], card);
    }
  }

  /** Put a card at the end of a list: of the position, or of one of its players. */
  place(card, owner, key) {
    this.remove(card);
    owner[key].push(HABITATS.includes(key) ? { bird: card, eggs: 0, cached: 0, tucked: 0 } : card);
  }

  setUnseen(player, key, count) {
    player[key] = [
      ...player[key].filter((card) => card !== UNKNOWN),
      ...range(count).map(() => UNKNOWN),
    ];
  }

  setPlayers(count) {
    const { position } = this;
    const turns = this.turnsLeft;
    position.players = range(count).map((index) => position.players[index] ?? emptyPlayer(1));
    const seated = (seat) => (seat > count ? 1 : seat);
    this.setTurn(
      { to_move: seated(this.turn), first_player: seated(position.first_player) },
      turns,
    );
  }

  get turn() {
    return this.position.pending?.turn ?? this.position.to_move;
  }

  /** The turns that the seat whose turn it is has left, counting this one. */
  get turnsLeft() {
    const { pending, players } = this.position;
    const hasSpentCube = Boolean(pending?.tasks) && pending.tasks.at(-1)?.do !== "action";
    return Math.max(1, players[this.turn - 1].cubes + hasSpentCube);
  }

  /** Start a turn afresh, and make every seat's cubes and goal points fit it. */
  setTurn(changes, turnsLeft = this.turnsLeft) {
    const position = Object.assign(this.position, { to_move: this.turn }, changes);
    const { players, round } = position;
    const order = (seat) => (seat - position.first_player + players.length) % players.length;
    delete position.pending;
    players.forEach((player, index) => {
      const hasMoved = order(index + 1) < order(position.to_move);
      player.cubes = Math.min(turnsLeft, turnsInRound(round)) - hasMoved;
      player.goal_points = range(round - 1).map((scored) => player.goal_points[scored] ?? 0);
      delete player.gave_up;
    });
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
}
