// The editor's controls for what all players share.

import { UNKNOWN } from "../cards.js";
import { stillDie } from "../commons.js";
import { h, range } from "../dom.js";
import { cardName } from "../names.js";
import { GOAL_SIDES, goalChoices } from "../new-game.js";
import { chip, dropDown, field, segmented } from "../pickers.js";
import { rules } from "../rules.js";
import { facts } from "../server.js";
import { adder, unseenCounter } from "./seat.js";

function feederFields({ draft, edit }) {
  const { feeder } = draft.position;
  const die = (face, index) => {
    const onclick = edit(() => feeder.splice(index, 1));
    return h(
      "button.face-choice",
      { title: "Take out", "data-key": `die ${index}`, onclick },
      stillDie(face),
    );
  };
  const face = (name) => {
    const properties = { title: "Put in", "data-key": `face ${name}`, "data-repeats": true };
    return h(
      "button.face-choice",
      { ...properties, onclick: edit(() => feeder.push(name)) },
      stillDie(name),
    );
  };
  const group = (label, ...dice) => h("div.faces", { role: "group", "aria-label": label }, dice);
  const blanks = range(facts.dice - feeder.length).map(() => h("span.die.gone"));
  return [
    field("Feeder", group("In the feeder", feeder.map(die), blanks)),
    blanks.length > 0 && field("Put in", group("Put in", rules.faces.map(face))),
  ];
}

function trayField(editor) {
  const { draft, edit } = editor;
  const { tray } = draft.position;
  const card = (name) =>
    chip(
      name,
      edit(() => draft.remove(name)),
    );
  const cards = tray.map((name) => (name ? card(name) : h("small", "a gap")));
  const box =
    tray.filter(Boolean).length < facts.tray_slots &&
    adder(editor, "Add to the tray", rules.birds, "tray", null, "is not a bird");
  return field("Tray", h("div.buttons", cards, box));
}

function discardField(editor) {
  const { position } = editor.draft;
  const pile = position.discard ?? [];
  const named = pile.filter((name) => name !== UNKNOWN);
  const onclick = editor.edit(() => pile.splice(0));
  const controls = h(
    "div.buttons",
    unseenCounter(editor, "unseen discards", position, "discard", rules.birds.length),
    pile.length > 0 && h("button", { "data-key": "shuffled", onclick }, "Shuffled into the deck"),
  );
  return field(
    "Discard pile",
    h(
      "div.stack",
      controls,
      named.length > 0 && h("p.discard-pile", named.map(cardName).join(", ")),
    ),
  );
}

function goalFields({ draft, edit }) {
  const { position } = draft;
  const goal = (round) => {
    const unknown = position.goals[round] ? [] : [[undefined, "Not known"]];
    const set = edit((name) => draft.setGoal(round, name));
    const choices = [...unknown, ...goalChoices()];
    return dropDown(`Goal of round ${round + 1}`, choices, position.goals[round], set);
  };
  const setSide = edit((side) => {
    position.goal_side = side;
  });
  return [
    field(
      "Goals",
      h("div.stack", range(Math.min(position.goals.length + 1, facts.rounds)).map(goal)),
    ),
    field("Goal board", segmented("Goal board", GOAL_SIDES, position.goal_side, setSide)),
  ];
}

export const editableCommons = (editor) =>
  h(
    "section.panel",
    feederFields(editor),
    trayField(editor),
    discardField(editor),
    goalFields(editor),
  );
