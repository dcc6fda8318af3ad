// The strip of players: each one's standing at a glance, and a tab to their mat.

import { seatColour, seatMark } from "./commons.js";
import { counted, h, lazily, range, unseen } from "./dom.js";
import { amount } from "./icons.js";
import { slotsCovered } from "./mat.js";
import { HABITATS, rules } from "./rules.js";
import { facts } from "./server.js";

function miniMat(player, noted) {
  const cell = (perch) =>
    h(
      "i.bird",
      {
        class: `${facts.birds[perch.bird].colour} ${noted(perch)} ${perch.sideways ? "sideways" : ""}`,
      },
      perch.eggs || "",
    );
  const row = (habitat) =>
    h(
      "span",
      { class: habitat },
      player[habitat].map(cell),
      range(facts.row_slots - slotsCovered(player[habitat])).map(() => h("i")),
    );
  const inputs = HABITATS.map((habitat) => player[habitat].map((perch) => [perch, noted(perch)]));
  return lazily(h("span.mini-mat", { "aria-hidden": "true" }), inputs, () => HABITATS.map(row));
}

export function seatTabs(scene, shown, show, noted) {
  const tab = (seat, index) => {
    const number = index + 1;
    const player = scene.position.players[index];
    const score = scene.scores[index];
    const isMoving = !scene.over && (scene.to_move ?? scene.turn) === number;
    const scoreNote = score.total === null ? "points, without unseen bonus cards" : "points";
    const turns = `${counted(player.cubes, "turn")} left this round`;
    return h(
      "button.seat",
      {
        ...seatColour(number),
        class: isMoving ? "moving" : "",
        "aria-pressed": String(number === shown),
        "data-key": `seat ${number}`,
        onclick: () => show(number),
      },
      h(
        "span.who",
        seatMark(number),
        h("b", seat.name),
        seat.role === "bot" &&
          h("span.level", { title: `A bot of level ${seat.level}` }, `L${seat.level}`),
        isMoving && unseen(" to move "),
        scene.position.first_player === number &&
          h("span.first", { title: "Opened this round" }, "1st"),
      ),
      h(
        "span.total",
        { title: scoreNote },
        score.shown,
        score.total === null && h("small", "+"),
        unseen(scoreNote),
      ),
      h(
        "span.cubes",
        { title: turns },
        range(player.cubes).map(() => h("i")),
        unseen(turns),
      ),
      lazily(h("span.holdings"), [player.food, player.hand.length], () => [
        rules.foods.map((food) => amount(food, player.food[food])),
        amount("card", player.hand.length, "birds in hand"),
      ]),
      miniMat(player, noted),
    );
  };
  return h(
    "section.seats",
    { "aria-label": "Players", "data-count": scene.seats.length },
    scene.seats.map(tab),
  );
}
