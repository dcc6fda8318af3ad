// What the engine's options are about, and how many of them fold into a few.
//
// Some moves name a thing and a place for it: a bird and its row, a card and the bird that it goes
// under, a food and the seat that gets it. The thing is their subject, and is chosen first.

import { facts } from "./server.js";

const PLAYS = ["play", "cover", "replace"];
const FROM_HAND = [...PLAYS, "tuck", "discard", "give", "show"];

export const isPlay = ({ kind }) => PLAYS.includes(kind);

/** Whether its card, if it names one, is usually among the seat's own. */
export const isFromHand = ({ kind, bird }) => FROM_HAND.includes(kind) && Boolean(bird);

export function subjectOf(option) {
  const { kind, bird, food, target } = option;
  if (isPlay(option)) return `play ${bird}`;
  const hasPlace = target || ["give", "steal", "group"].includes(kind);
  return hasPlace ? `${kind} ${bird ?? food ?? "deck"}` : null;
}

/** The key of the place on the table that a move with a subject goes to, if it has one. */
export function placeOf({ kind, target, habitat }) {
  if (target) return `bird:${target}`;
  return kind === "play" ? `slot:${habitat}` : null;
}

/** The key of the thing on the table that an option names, if it names one. */
export function thingOf(option, { question, position }) {
  const { kind, bird } = option;
  if (isFromHand(option)) {
    if (position.tray.includes(bird)) return `tray:${bird}`;
    const isHeld = position.players[question.seat - 1].hand.includes(bird);
    return isHeld && bird in facts.birds ? `hand:${bird}` : null;
  }
  switch (kind) {
    case "action":
    case "row":
      return `row:${option.habitat}`;
    case "move":
      return question.kind === "migrate" ? null : `slot:${option.habitat}`;
    case "egg":
    case "pay-egg":
    case "pay-cache":
    case "repeat":
    case "group":
    case "use":
      return bird && `bird:${bird}`;
    case "draw":
      return bird ? `tray:${bird}` : "deck";
    case "die":
    case "remove":
      return option.token;
    case "reroll":
      return ["gamble", "collect"].includes(question.kind) ? null : option.token;
    case "pay":
      return question.kind === "pay-food" ? null : `food:${option.food}`;
    default:
      return null;
  }
}

function foldLabel(option) {
  const { kind, bird, label } = option;
  if (isPlay(option)) return `Play ${bird}`;
  if (kind === "group") return `Choose nests around ${bird}`;
  // The engine's label, up to where it names the place.
  const end = option.target
    ? label.slice(0, label.lastIndexOf(option.target)).trimEnd().lastIndexOf(" ")
    : label.indexOf(kind === "give" ? " to " : " from ", kind.length + (bird?.length ?? 0));
  return `${label.slice(0, end)}…`;
}

/**
 * Each entry is an option with the `tokens` that it stands for. One that has a `subject` leads on
 * to a choice of place. With `isPlaced`, there is only one subject, and this entry is a place for it.
 */
export function folded(options) {
  const subjects = new Set(options.map(subjectOf).filter(Boolean));
  return options.flatMap((option) => {
    const subject = subjectOf(option);
    const alike = subject ? options.filter((own) => subjectOf(own) === subject) : [option];
    if (!isPlay(option) && (alike.length === 1 || (subjects.size === 1 && option.kind !== "group")))
      return { ...option, tokens: [option.token], isPlaced: alike.length > 1 };
    if (option !== alike[0]) return [];
    const tokens = alike.map(({ token }) => token);
    return { ...option, habitat: null, label: foldLabel(option), tokens, subject };
  });
}
