// Carries a position over to another ruleset, and tells what that costs.

import { counted } from "../dom.js";
import { perchesOf } from "../mat.js";
import { HABITATS } from "../rules.js";
import { facts } from "../server.js";

const total = (counts = {}) => Object.values(counts).reduce((sum, count) => sum + count, 0);

/** Change the draft in place. Returns a line for each thing that is lost. */
export function convert(draft, ruleset) {
  const { position } = draft;
  const lost = [...convertCards(draft, ruleset), ...convertTable(position, ruleset)];
  for (const [index, player] of position.players.entries()) {
    const lines = [...convertNectar(player, ruleset), ...convertMarks(player, ruleset)];
    lost.push(...lines.map((line) => `Seat ${index + 1}: ${line}`));
  }
  for (const key of ["version", ...Object.keys(ruleset.settings)]) delete position[key];
  if (!ruleset.is_base) Object.assign(position, ruleset.settings);
  return lost;
}

function* convertCards(draft, ruleset) {
  for (const card of draft.ruleset.cards) {
    if (ruleset.cards.has(card) || !draft.mentions(card)) continue;
    if (draft.find(card)?.key !== "excluded") yield card;
    draft.remove(card);
    for (const perch of draft.position.players.flatMap(perchesOf))
      if (perch.copied_bonus === card) delete perch.copied_bonus;
  }
}

function* convertTable(position, ruleset) {
  const spare = ruleset.goals.filter((goal) => !position.goals.includes(goal));
  for (const [round, goal] of position.goals.entries()) {
    if (ruleset.goals.includes(goal)) continue;
    position.goals[round] = spare.shift();
    yield `The goal “${facts.goals[goal]}”, which becomes “${facts.goals[position.goals[round]]}”`;
  }
  // A face with nectar stands where the other dice have its first food alone.
  const counterpart = (face) =>
    ruleset.faces.find((own) => own.split("/")[0] === face.split("/")[0]);
  position.feeder = position.feeder.map((face) =>
    ruleset.faces.includes(face) ? face : counterpart(face),
  );
  if (ruleset.is_base) position.tray = position.tray.filter(Boolean);
}

function* convertNectar(player, ruleset) {
  if (ruleset.nectar) {
    player.food.nectar ??= 0;
    player.spent_nectar ??= Object.fromEntries(HABITATS.map((habitat) => [habitat, 0]));
    return;
  }
  if (player.food.nectar) yield `${player.food.nectar} nectar`;
  if (total(player.spent_nectar)) yield `${total(player.spent_nectar)} spent nectar`;
  delete player.food.nectar;
  delete player.spent_nectar;
  for (const perch of perchesOf(player).filter((own) => own.cached_food)) {
    const { nectar = 0, ...others } = perch.cached_food;
    if (nectar) yield `${nectar} nectar cached on ${perch.bird}`;
    Object.assign(perch, { cached: perch.cached - nectar, cached_food: others });
  }
}

/** What only games with an expansion keep track of. */
function* convertMarks(player, ruleset) {
  if (!ruleset.is_base) {
    player.actions ??= Object.fromEntries(["play", ...HABITATS].map((action) => [action, 0]));
    return;
  }
  if (total(player.actions)) yield `which actions ${counted(total(player.actions), "cube")} took`;
  for (const key of ["actions", "known_to"]) delete player[key];
  for (const perch of perchesOf(player)) {
    if (total(perch.cached_food)) yield `which foods are cached on ${perch.bird}`;
    for (const key of ["cached_food", "sideways", "under", "copied_bonus"]) delete perch[key];
  }
}
