// Puts a bird together from its shape and its plumage.

import { drawHead } from "./head.js";
import { along, BODY, marked, pattern, TAIL, WING } from "./markings.js";
import { BRANCH, DARK, fill, line, lookUp, moved, within } from "./paint.js";
import { SHAPES } from "./shapes.js";

// Tails that any shape can wear: a length, and an outline that runs right from the rump.
const TAILS = {
  stub: [12, "M-5-4 11-3q2 3 0 6L-5 4z"],
  notched: [24, "M-5-3.5 24-4 20 0l4 4L-5 3.5z"],
  long: [35, "M-5-3.5 34-2.5q2 2.5 0 5L-5 3.5z"],
  broad: [34, "M-5-4 30-6q8 6 0 12L-5 4z"],
  fan: [28, "M-5-3 24-10q9 10 0 20L-5 3z"],
  wedge: [28, "M-5-4 17-6 28 0 17 6-5 4z"],
  pointed: [38, "M-5-4Q15-4 40 0 15 4-5 4z"],
  pin: [34, "M-5-4 18-3.5l1 2.6L35 0 19 .9l-1 2.6L-5 4z"],
  fork: [33, "M-5-3.5Q22-2 33-10 31-2 22 0 31 2 33 10 22 2-5 3.5z"],
  streamers: [32, "M-5-4Q10-4 33-9 15-3 10 0 15 3 33 9 10 4-5 4z"],
};

function tail(shape, bird) {
  const [, rump, end] = shape.spine;
  const colour = bird.tail ?? bird.wing;
  if (!bird.forms.tail) return marked(TAIL, bird, shape.tail, colour, along(rump, end));
  const [length, outline] = lookUp(TAILS, bird.forms.tail);
  const unscaled = along(rump, end, Math.hypot(end[0] - rump[0], end[1] - rump[1]));
  return moved(unscaled, marked(TAIL, bird, outline, colour, `scale(${length / 10})`));
}

const wing = (outline, span, bird) =>
  outline && marked(WING, bird, outline, bird.wing, along(...span));

function sideView(shape, bird) {
  const [nape, rump] = shape.spine;
  const sheen = bird.above ? null : "#ffffff38";
  return [
    shape.behind,
    line(shape.legs, bird.legs ?? "#7a6350", shape.legWidth ?? 1.6),
    shape.train?.(bird),
    tail(shape, bird),
    marked(BODY, bird, shape.body, bird.breast, along(nape, rump)),
    fill(shape.neck, bird.neck ?? bird.head),
    wing(shape.wing, shape.span, bird),
    wing(shape.lowerWing, shape.lowerSpan, bird),
    line(shape.bar, bird.bar ?? sheen, 2.4),
    shape.finery?.(bird),
    drawHead(shape, bird),
    shape.front,
  ].join("");
}

function owl(bird) {
  const body = "M35 26c-4 20 3 35 15 35s19-15 15-35z";
  const wings = "M35 26c-7 10-5 26 4 35q4-19-4-35zM65 26c7 10 5 26-4 35q-4-19 4-35z";
  const crown = "M33 20a17 14 0 0 1 34 0z";
  const downwards = (name) => moved(along([50, 26], [50, 62]), pattern(name, bird));
  const iris = bird.eye ?? "#f3cf3e";
  const eye = (x) => `<circle cx="${x}" cy="21" r="7.5" fill="${bird.head}" stroke="none"/>
    <circle cx="${x}" cy="21" r="2.8" fill="#15151a" stroke="${iris}" stroke-width="1.2"/>`;
  return [
    BRANCH,
    fill("M36 15 33 2l13 7zM64 15l3-13-13 7z", bird.crest),
    fill(body, bird.breast),
    within(body, downwards("below")),
    fill(wings, bird.wing),
    within(wings, downwards("above")),
    `<ellipse cx="50" cy="20" rx="17" ry="14" fill="${bird.wing}"/>`,
    within(crown, moved(along([50, 4], [50, 32]), pattern("above", bird))),
    eye(43),
    eye(57),
    line("M38 14q7-2 12 4 5-6 12-4", bird.brow, 1.8),
    fill("M48 24h4l-2 6z", bird.beak ?? DARK),
    bird.below ? "" : line("M45 41v3m5-1v3m5-5v3m-8 6v3m6-3v3", bird.wing, 1.4),
  ].join("");
}

/** The SVG markup for a plumage. */
export const drawBird = (bird) =>
  bird.shape === "owl" ? owl(bird) : sideView(lookUp(SHAPES, bird.shape), bird);
