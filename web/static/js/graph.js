// The graphs of a review: each seat's chance to win, and its expected margin.

import { seatColour } from "./commons.js";
import { h, percent, signed, svg } from "./dom.js";
import { translated } from "./names.js";

const MARGIN_STEP = 10;

/** `linkTo(at)` is the address of a place in the game. */
export function winGraph(review, seats, linkTo) {
  const scale = { key: "win", levels: [1, 0.5, 0], text: percent };
  return plot(review, seats, linkTo, scale, "Win chance over the game");
}

/** It still shows a fault where the game is as good as won. */
export function marginGraph(review, seats, linkTo) {
  const widest = Math.max(1, ...review.graph.flatMap(({ margin }) => margin.map(Math.abs)));
  const top = MARGIN_STEP * Math.ceil(widest / MARGIN_STEP);
  const text = (points) => signed(points).replace(/\.0$/, "");
  const scale = { key: "margin", levels: [top, 0, -top], text };
  return plot(review, seats, linkTo, scale, "Expected margin over the game");
}

/** `levels` are the values that get a line, from the top one to the bottom one. */
function plot(review, seats, linkTo, { key, levels, text }, label) {
  const yOf = (value) => (100 * (levels[0] - value)) / (levels[0] - levels.at(-1));
  const { graph } = review;
  const xOf = (index) => (100 * index) / Math.max(1, graph.length - 1);
  const indexAt = (at) =>
    Math.max(
      0,
      graph.findLastIndex((point) => point.at <= at),
    );
  const placed = (index, value = levels[0]) => ({
    "--x": `${xOf(index)}%`,
    "--y": `${yOf(value)}%`,
  });
  const reviewed = review.seats.map(({ seat }) => seat);

  const curve = (_, index) => {
    const points = graph.map(
      (point, n) => `${xOf(n).toFixed(2)},${yOf(point[key][index]).toFixed(2)}`,
    );
    const isFilled = reviewed.length === 1 && reviewed[0] === index + 1;
    const area = isFilled
      ? `<polygon points="0,${yOf(0)} ${points.join(" ")} 100,${yOf(0)}"/>`
      : "";
    const picture = svg("0 0 100 100", `${area}<polyline points="${points.join(" ")}"/>`, "curve");
    picture.setAttribute("preserveAspectRatio", "none");
    return h(
      "div.series",
      { ...seatColour(index + 1), class: reviewed.includes(index + 1) ? "" : "faint" },
      picture,
    );
  };
  const roundLine = (point, index) =>
    point.round !== graph[index - 1]?.round &&
    h("span.round-line", placed(index), h("span", `Round ${point.round}`));
  const turn = (point, index) => {
    const title = seats.map(({ name }, n) => `${name} ${text(point[key][n])}`).join(", ");
    const column = {
      ...placed(index),
      "--width": `${xOf(1)}%`,
      tabindex: "-1",
      "aria-hidden": "true",
    };
    return h("a.turn", { ...column, title, href: linkTo(point.at) });
  };
  const fault = ({ at, seat, grade, loss, text: played }) => {
    const index = indexAt(at);
    const title = `${seats[seat - 1].name}, ${grade} of ${loss.toFixed(1)} points: ${translated(played)}`;
    return h("a.dot", {
      ...placed(index, graph[index][key][seat - 1]),
      class: grade,
      title,
      "aria-label": title,
      href: linkTo(at),
    });
  };
  const gap = (at) =>
    h("span.gap-line", { ...placed(indexAt(at)), title: "A correction: not graded" });

  return h(
    "figure.graph",
    h(
      "div.plot",
      { role: "group", "aria-label": label },
      levels.map((value) => h("span.level", placed(0, value), h("span", text(value)))),
      graph.map(roundLine),
      review.gaps.map(gap),
      seats.map(curve),
      graph.map(turn),
      review.decisions.filter(({ grade }) => grade === "mistake" || grade === "blunder").map(fault),
    ),
  );
}
