// Finds a place among the turns of a game.

import { range } from "../dom.js";
import { facts } from "../server.js";

/** The cubes that each seat starts each round with. */
export function cubesByRound(goals) {
  const round = goals.findIndex((goal) => goal in facts.cubes_after);
  return round < 0 ? facts.cubes : facts.cubes_after[goals[round]][round];
}

/**
 * Each turn's `round`, `opener`, `mover` and `cubes`, in a game where `seat` opens `round`. The last
 * entry is the finished game, and has no mover.
 */
export function turnsOf({ players: { length: players }, goals }, round, seat) {
  const after = (own, steps) => ((own - 1 + steps + facts.rounds * players) % players) + 1;
  const turns = cubesByRound(goals).flatMap((most, index) => {
    const opener = after(seat, index + 1 - round);
    const cubes = range(players).map(() => most);
    return range(most * players).map((step) => {
      const turn = { round: index + 1, opener, mover: after(opener, step), cubes: [...cubes] };
      cubes[turn.mover - 1]--;
      return turn;
    });
  });
  return [...turns, { ...turns.at(-1), mover: null, cubes: range(players).map(() => 0) }];
}

export const firstTurnOf = (turns, round) => turns.findIndex((turn) => turn.round === round);

/** The index of the turn that begins with these cubes, or -1. With none left, the round has ended. */
export function turnWith(turns, round, cubes) {
  if (cubes.some(Boolean)) {
    return turns.findIndex((turn) => turn.round === round && String(turn.cubes) === String(cubes));
  }
  return turns.findLastIndex((turn) => turn.round === round && turn.mover) + 1;
}

/** The index of a seat's first turn from `start` on, or else of its last turn. */
export function nextTurnOf(turns, seat, start) {
  const next = turns.findIndex((turn, index) => index >= start && turn.mover === seat);
  return next < 0 ? turns.findLastIndex((turn) => turn.mover === seat) : next;
}
