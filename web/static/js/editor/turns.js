// Finds a place among the turns of a game, as the engine lists them.

import { facts } from "../server.js";

/**
 * Each turn's `round`, `opener`, `mover` and `cubes`, in a game where `seat` opens `round`. The last
 * entry is the finished game, and has no mover.
 */
export function turnsOf(players, round, seat) {
  const turns = facts.turns[players];
  const shift = seat - turns.find((turn) => turn.round === round).opener + players;
  const moved = (own) => own && ((own - 1 + shift) % players) + 1;
  return turns.map((turn) => ({
    round: turn.round,
    opener: moved(turn.opener),
    mover: moved(turn.mover),
    cubes: turn.cubes.map((_, index) => turn.cubes.at((index - shift) % players)),
  }));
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
