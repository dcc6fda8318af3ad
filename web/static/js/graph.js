// The win-chance graph of a review.

import { seatColour } from "./commons.js";
import { h, percent, svg } from "./dom.js";

/** `linkTo(at)` is the address of a place in the game. */
export function winGraph(review, seats, linkTo) {
  const { graph } = review;
  const xOf = (index) => (100 * index) / Math.max(1, graph.length - 1);
  const indexAt = (at) =>
    Math.max(
      0,
      graph.findLastIndex((point) => point.at <= at),
    );
  const placed = (index, share = 1) => ({
    "--x": `${xOf(index)}%`,
    "--y": `${100 * (1 - share)}%`,
  });
  const reviewed = review.seats.map(({ seat }) => seat);

  const curve = (_, index) => {
    const points = graph.map(
      (point, n) => `${xOf(n).toFixed(2)},${(100 - 100 * point.win[index]).toFixed(2)}`,
    );
    const isFilled = reviewed.length === 1 && reviewed[0] === index + 1;
    const area = isFilled ? `<polygon points="0,100 ${points.join(" ")} 100,100"/>` : "";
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
    const title = seats.map(({ name }, n) => `${name} ${percent(point.win[n])}`).join(", ");
    const column = {
      ...placed(index),
      "--width": `${xOf(1)}%`,
      tabindex: "-1",
      "aria-hidden": "true",
    };
    return h("a.turn", { ...column, title, href: linkTo(point.at) });
  };
  const fault = ({ at, seat, grade, loss, text }) => {
    const index = indexAt(at);
    const title = `${seats[seat - 1].name}, ${grade} of ${loss.toFixed(1)} points: ${text}`;
    return h("a.dot", {
      ...placed(index, graph[index].win[seat - 1]),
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
      { role: "group", "aria-label": "Win chance over the game" },
      [1, 0.5, 0].map((share) => h("span.level", placed(0, share), h("span", percent(share)))),
      graph.map(roundLine),
      review.gaps.map(gap),
      seats.map(curve),
      graph.map(turn),
      review.decisions.filter(({ grade }) => grade === "mistake" || grade === "blunder").map(fault),
    ),
  );
}
