// The editor's controls. `edit(change)` makes a handler that applies a change and redraws.

import { UNKNOWN, birdCard, bonusCard } from "./cards.js";
import { stillDie } from "./commons.js";
import { iconButton } from "./dialogs.js";
import { h, range } from "./dom.js";
import { turnsInRound } from "./draft.js";
import { icon } from "./icons.js";
import { HABITATS, rowHeading } from "./mat.js";
import { GOAL_SIDES, PLAYER_COUNTS } from "./new-game.js";
import { chip, counter, dropDown, field, segmented, typeAhead } from "./pickers.js";
import { facts } from "./server.js";

const BIRDS = Object.keys(facts.birds);
const [DICE, TRAY_SLOTS, ROUNDS] = [facts.dice, facts.tray_slots, facts.turns.length];
const numbers = (count) => range(count).map((index) => [index + 1, index + 1]);

const removable = (draft, edit, name, card) =>
  h(
    "div.removable",
    card,
    iconButton(
      "close",
      `Remove ${name}`,
      edit(() => draft.remove(name)),
    ),
  );

export function editableMat(draft, player, edit) {
  const perched = (row) => (perch, column) => {
    const count = (key, picture, noun, most) =>
      counter(
        `${noun} on ${perch.bird}`,
        icon(picture),
        perch[key],
        edit((n) => (perch[key] = n)),
        most,
      );
    const moveLeft = edit(() => row.splice(column - 1, 2, perch, row[column - 1]));
    return h(
      "div.perch",
      removable(draft, edit, perch.bird, birdCard(perch.bird, {}, perch)),
      column > 0 && iconButton("back", `Move ${perch.bird} left`, moveLeft, { class: "shift" }),
      count("eggs", "egg", "eggs", facts.birds[perch.bird].egg_limit),
      count("cached", "cached", "cached food"),
      count("tucked", "tucked", "tucked cards"),
    );
  };
  const row = (habitat) => {
    const perches = player[habitat];
    const dwellers = BIRDS.filter((name) => facts.birds[name].habitats.includes(habitat));
    const add = edit((name) => draft.place(name, player, habitat));
    const box = typeAhead(`Add to the ${habitat}`, dwellers, add, {
      excuse: `cannot live in the ${habitat}`,
    });
    return h(
      "div.row",
      { class: habitat, role: "group", "aria-label": habitat },
      rowHeading(habitat, perches.length),
      perches.map(perched(perches)),
      perches.length < facts.egg_costs.length && h("div.slot.adding", box),
    );
  };
  return h("section.mat", HABITATS.map(row));
}

export function editableHolding(draft, player, edit) {
  const food = (name) =>
    counter(
      name,
      icon(name),
      player.food[name],
      edit((n) => (player.food[name] = n)),
    );
  const goal = (points, round) =>
    counter(
      `points for goal ${round + 1}`,
      `R${round + 1}`,
      points,
      edit((n) => (player.goal_points[round] = n)),
      99,
    );
  const cards = (key, noun, names, card) => {
    const known = player[key].filter((name) => name !== UNKNOWN);
    const unseen = player[key].length - known.length;
    const add = edit((name) => draft.place(name, player, key));
    const setUnseen = edit((count) => draft.setUnseen(player, key, count));
    return [
      h(
        "div.buttons",
        typeAhead(`Add a ${noun}`, names, add),
        counter(`unseen ${noun}s`, "Unseen", unseen, setUnseen, names.length),
      ),
      known.length > 0 &&
        h(
          "div.dealt",
          known.map((name) => removable(draft, edit, name, card(name))),
        ),
    ];
  };
  return h(
    "section.panel",
    field("Food", h("div.buttons", facts.foods.map(food))),
    field(
      "Hand",
      h(
        "div.stack",
        cards("hand", "bird", BIRDS, (name) => birdCard(name)),
      ),
    ),
    field(
      "Bonus cards",
      h(
        "div.stack",
        cards("bonus", "bonus card", Object.keys(facts.bonus), (name) => bonusCard(name)),
      ),
    ),
    player.goal_points.length > 0 &&
      field("Goal points", h("div.buttons", player.goal_points.map(goal))),
  );
}

export function editableTurn(draft, edit, canReseat) {
  const { position } = draft;
  const seats = numbers(position.players.length);
  const choice = (label, choices, value, change) =>
    field(label, segmented(label, choices, value, edit(change)));
  const turns = numbers(turnsInRound(position.round));
  const restart = h(
    "button",
    { onclick: edit(() => draft.setTurn({})) },
    "Go to the start of a turn",
  );
  return h(
    "section.panel",
    canReseat &&
      choice("Players", PLAYER_COUNTS, position.players.length, (count) => draft.setPlayers(count)),
    choice("Round", numbers(ROUNDS), position.round, (round) => draft.setTurn({ round })),
    choice("Opened it", seats, position.first_player, (seat) =>
      draft.setTurn({ first_player: seat }),
    ),
    choice("To move", seats, draft.turn, (seat) => draft.setTurn({ to_move: seat })),
    choice("Their turns left", turns, draft.turnsLeft, (count) => draft.setTurn({}, count)),
    position.pending && field(position.pending.setup ? "In setup" : "In mid-turn", restart),
  );
}

export function editableCommons(draft, edit) {
  const { position } = draft;
  const die = (face, index) =>
    h(
      "button.face-choice",
      {
        title: "Take out",
        "data-key": `die ${index}`,
        onclick: edit(() => position.feeder.splice(index, 1)),
      },
      stillDie(face),
    );
  const face = (name) => {
    const add = edit(() => position.feeder.length < DICE && position.feeder.push(name));
    return h(
      "button.face-choice",
      { title: "Put in", "data-key": `face ${name}`, onclick: add },
      stillDie(name),
    );
  };
  const goal = (round) => {
    const choices = [
      ...(position.goals[round] ? [] : [[undefined, "Not known"]]),
      ...Object.entries(facts.goals),
    ];
    return dropDown(
      `Goal of round ${round + 1}`,
      choices,
      position.goals[round],
      edit((name) => (position.goals[round] = name)),
    );
  };
  const addToTray = edit((name) => draft.place(name, position, "tray"));
  const blanks = range(DICE - position.feeder.length).map(() => h("span.die.gone"));
  return h(
    "section.panel",
    field(
      "Feeder",
      h(
        "div.faces",
        { role: "group", "aria-label": "In the feeder" },
        position.feeder.map(die),
        blanks,
      ),
    ),
    position.feeder.length < DICE &&
      field(
        "Put in",
        h("div.faces", { role: "group", "aria-label": "Put in" }, facts.faces.map(face)),
      ),
    field(
      "Tray",
      h(
        "div.buttons",
        position.tray.map((name) =>
          chip(
            name,
            edit(() => draft.remove(name)),
          ),
        ),
        position.tray.length < TRAY_SLOTS && typeAhead("Add to the tray", BIRDS, addToTray),
      ),
    ),
    position.discard?.length > 0 &&
      field("Discard pile", h("p.discard-pile", position.discard.join(", "))),
    field("Goals", h("div.stack", range(Math.min(position.goals.length + 1, ROUNDS)).map(goal))),
    field(
      "Goal board",
      segmented(
        "Goal board",
        GOAL_SIDES,
        position.goal_side,
        edit((side) => (position.goal_side = side)),
      ),
    ),
  );
}
