// What all players share: the feeder, the tray and the goal board.

import { birdCard } from "./cards.js";
import { h, range } from "./dom.js";
import { dieFace, icon, symbol } from "./icons.js";
import { fitClass } from "./mat.js";
import { facts } from "./server.js";

function die(face, index, lit) {
  const foods = face.split("/");
  const half = (food) => {
    const properties = lit(foods.length > 1 ? `die:${face}:${food}` : `die:${food}`);
    if (!properties.onclick) return symbol(food);
    return h("button", { ...properties, "data-key": `die ${index} ${food}` }, symbol(food));
  };
  return h("span.die", { class: foods.length > 1 ? "split" : "" }, foods.map(half));
}

export const stillDie = (face) =>
  h("span.die", { class: face.includes("/") ? "split" : "" }, dieFace(face));

export function feeder(faces, lit) {
  const reroll = lit("reroll");
  return h(
    "section.feeder",
    { "aria-label": "Feeder" },
    h("div.roof", h("h3", "Feeder")),
    h(
      "div.dice",
      faces.map((face, index) => die(face, index, lit)),
      range(facts.dice - faces.length).map(() => h("span.die.gone")),
      reroll.onclick &&
        h("button.reroll", { ...reroll, "aria-label": reroll.title }, icon("reroll")),
    ),
  );
}

/** Cards that would count for a bonus card of `player` are marked. */
export function tray(scene, player, lit) {
  const cards = scene.position.tray;
  const deck = lit("deck");
  return h(
    "section.tray",
    { "aria-label": "Tray" },
    cards.map((name) => birdCard(name, lit(`tray:${name}`, fitClass(player, name)))),
    range(facts.tray_slots - cards.length).map(() => h("div.slot")),
    h(
      deck.onclick ? "button.deck" : "div.deck",
      deck,
      icon("feather"),
      h("b", "Deck"),
      h("span", scene.deck),
    ),
  );
}

export const seatColour = (seat) => ({ "--seat": `var(--seat-${seat})` });

export const seatMark = (seat) => h("span.seat-mark", seatColour(seat), seat);

export function goalPicture(goal) {
  const words = goal.split("-");
  const thing = words.includes("birds") ? "bird" : "egg";
  const place = words.find((word) => word in facts.rows || facts.nests.includes(word));
  return h("span.tile", icon(thing), place && icon(place));
}

export function goalBoard(scene) {
  const { goals, goal_side: side, players, round } = scene.position;
  const standing = (index) => (seat, number) => {
    const scored = players[number].goal_points[index];
    const { count, points } = scene.goals[index][number];
    if (scored !== undefined)
      return h(
        "td",
        { title: `${seat.name} scored ${scored}` },
        h("b.scored", scored),
        h("small", "pt"),
      );
    const title = `${seat.name} has ${count}, now worth ${points}`;
    return h("td", { title }, h("b", count), h("small.worth", `${points} pt`));
  };
  const line = (goal, index) =>
    h(
      "tr",
      { class: scene.over || index + 1 < round ? "past" : index + 1 === round ? "now" : "" },
      h("th", { scope: "row" }, h("div", goalPicture(goal), h("span", facts.goals[goal]))),
      scene.seats.map(standing(index)),
    );
  const heading = scene.over ? "Game over" : `Round ${round} of ${facts.rounds}`;
  return h(
    "section.goals.panel",
    { class: `${side}-side`, "aria-label": `Goals, ${side} side` },
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          h("th", h("h3", heading)),
          scene.seats.map((seat, n) => h("th", { title: seat.name }, seatMark(n + 1))),
        ),
      ),
      h("tbody", goals.map(line)),
    ),
  );
}
