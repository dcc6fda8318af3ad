// What all players share: the feeder, the tray and the goal board.

import { birdCard } from "./cards.js";
import { capital, h, range } from "./dom.js";
import { dieFace, icon, symbol } from "./icons.js";
import { fitClass } from "./mat.js";
import { HABITATS } from "./rules.js";
import { facts } from "./server.js";

// The goals whose names do not spell out their pictures. Anything that is no icon is text.
const GOAL_PICTURES = {
  "birds-in-one-row": ["bird", "row"],
  "filled-columns": ["bird", "column"],
  "birds-with-no-eggs": ["egg", "none"],
  "birds-over-4-points": ["bird", ">4"],
  "birds-up-to-3-points": ["bird", "≤3"],
  "birds-with-tucked-cards": ["bird", "tucked"],
  "food-cost-of-birds": ["bird", "wild"],
  "cards-in-hand": ["card"],
  "food-in-supply": ["wild"],
  "brown-powers": ["bird", "brown"],
  "white-and-no-powers": ["bird", "white"],
  "play-a-bird-cubes": ["cube", "bird"],
  "beaks-left": ["left", "bird"],
  "beaks-right": ["bird", "right"],
  "fruit-and-seeds-in-costs": ["fruit", "seed"],
  "invertebrates-in-costs": ["invertebrate"],
  "rodents-and-fish-in-costs": ["rodent", "fish"],
  "no-goal": ["none"],
};

function die(face, index, lit) {
  const whole = lit(`remove:${face}`);
  if (whole.onclick)
    return h("button.face-choice", { ...whole, "data-key": `die ${index}` }, stillDie(face));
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
  const place = (name) =>
    name ? birdCard(name, lit(`tray:${name}`, fitClass(player, name))) : h("div.slot");
  return h(
    "section.tray",
    { "aria-label": "Tray" },
    range(facts.tray_slots).map((index) => place(cards[index])),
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
  const part = (name) => (/^[a-z]/.test(name) ? icon(name) : h("b", name));
  if (goal in GOAL_PICTURES) return h("span.tile", GOAL_PICTURES[goal].map(part));
  const words = goal.split("-");
  const thing = words.includes("birds") ? "bird" : "egg";
  const place = words.find((word) => HABITATS.includes(word) || facts.nests.includes(word));
  return h("span.tile", icon(thing), place && icon(place));
}

export function goalBoard(scene) {
  const { goals, goal_side: side, players, round } = scene.position;
  const standing = (index) => (seat, number) => {
    if (goals[index] === "no-goal") return h("td.nothing", "–");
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
  const nectarLine = ([habitat, standings]) => {
    const cell = ({ count, points }, number) => {
      const title = `${scene.seats[number].name} has spent ${count}, now worth ${points}`;
      return h("td", { title }, h("b", count), h("small.worth", `${points} pt`));
    };
    const picture = h("span.tile", icon("nectar"), icon(habitat));
    return h(
      "tr",
      h(
        "th",
        { scope: "row", title: `Nectar spent in the ${habitat}, which scores at the game's end` },
        h("div", picture, h("span", `${capital(habitat)} nectar`)),
      ),
      standings.map(cell),
    );
  };
  const nectar = Object.entries(scene.nectar).map(nectarLine);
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
      nectar.length > 0 && h("tbody.majorities", nectar),
    ),
  );
}
