// Patches and patterns, which fit any shape: each is drawn along a part's axis and cut to its outline.
// On the axis, x runs from 0 at the front to 10 at the back, and y grows towards the belly.

import { range } from "../dom.js";
import { dashes, fill, line, lookUp, moved, oval, patches, within } from "./paint.js";

const rows = (count, row) => range(count).map(row).join("");
const STAGGERED_ROWS = rows(13, (n) => `M${n % 2 ? -2 : -2.7} ${(n - 6) * 0.8}h15`);

const PATTERNS = {
  streaks: (colour) => dashes(STAGGERED_ROWS, colour, 0.26, "0.8 0.75"),
  spots: (colour) => dashes(STAGGERED_ROWS, colour, 0.46, "0 1.3"),
  bars: (colour) =>
    line(
      rows(15, (n) => `M${n * 0.85 - 2}-6q2 6 0 12`),
      colour,
      0.27,
    ),
  scales: (colour) =>
    line(
      rows(10, (n) => `M${n * 1.15} ${n % 2 ? -5 : -5.6}${"q1.3.6 0 1.2".repeat(9)}`),
      colour,
      0.2,
    ),
};

// A part's marks, and the mark that names its pattern.
export const BODY = {
  marks: {
    chest: "M-9-9H2.5Q5 0 3.6 9H-9z",
    belly: "M5.5-9Q3.5 2 5 9H15V-9z",
    flank: oval(5, 2, 2.6, 1.2),
    vent: "M8.5-9 7 9H15V-9z",
    band: "M1.5-9Q3.5 0 1.7 9H3Q4.8 0 2.8-9z",
    stripe: "M0 1.5Q4 3.8 9 2.3V9H0z",
    back: "M-5-9V-1H15V-9z",
  },
  pattern: "below",
};
export const WING = {
  marks: {
    panel: "M3.5-9Q5 0 3 9H15V-9z",
    tips: "M7-9Q7.5 0 5 9H15V-9z",
    back: "M-5-9V-1Q3 .8 7-2V-9z",
    shoulder: oval(1.4, 1, 2.2, 1.5),
    patch: oval(4.6, 1.1, 1.7, 0.85),
  },
  pattern: "above",
};
export const TAIL = {
  marks: { rump: "M-9-9H3.5V9H-9z", tailBand: "M5.2-9H7.2V9H5.2z", tailTip: "M7.8-9H15V9H7.8z" },
  pattern: "across",
};

/** The transform that lays x along the line between two points, `length` units from end to end. */
export function along([x, y], [toX, toY], length = 10) {
  const [dx, dy] = [(toX - x) / length, (toY - y) / length];
  return `matrix(${dx} ${dy} ${dy} ${-dx} ${x} ${y})`;
}

export function pattern(name, bird) {
  return bird[name] ? lookUp(PATTERNS, bird.forms[name] ?? "bars")(bird[name]) : "";
}

/** An outline in one colour, under the bird's marks for that part, laid out by `transform`. */
export function marked(part, bird, outline, colour, transform) {
  if (!outline) return "";
  const marks = patches(part.marks, bird) + pattern(part.pattern, bird);
  return fill(outline, colour) + within(outline, moved(transform, marks));
}
