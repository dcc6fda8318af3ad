// A head in side view, with its beak, crest and marks: radius 10, at the origin, looking right.

import { DARK, fill, line, lookUp, mark, moved, oval, patches, within } from "./paint.js";

const SKULL = oval(0, 0, 10);

const BEAKS = {
  short: "M8-3 17 1 8 4z",
  strong: "M7-4Q16-3 22 1L8 4z",
  hook: "M7-4Q18-5 16 6 13 2 8 3z",
  flat: "M7-2Q14 2 22 3 21 7 7 6z",
  spear: "M7-3 36 2 8 4z",
  needle: "M8-1.5 40 3 8 2z",
  pouch: "M6-4 50 14Q26 24 5 7z",
  fine: "M8-1.8 18 .5 8 2.2z",
  slim: "M8-2 26 2 8 2.6z",
  dagger: "M7-3.5Q17-3 28 1 17 4 8 4z",
  notched: "M7-3.5Q19-4.5 19 3.5L16 2 8 3.5z",
  curved: "M8-2.5Q19-3 26 5 17 1 8 2.5z",
  arc: "M8-1.6Q24-1 36 10 23 2 8 1.8z",
  sickle: "M8-2.5Q30-3 42 17 27 2 8 3z",
  probe: "M8-2.2 46 6v1.2L8 3z",
  upturned: "M8-1.5Q30 7 44-2 32 10 8 2.5z",
  wry: "M8-1.8Q17 .5 23-1.5 19 3.5 8 2z",
  spoon: "M8-3 32 5c14-1 18 13 6 12q-5-1-8-7L7 4z",
  spatula: "M8-2 19 1l4-2.5L29 4l-8 3-2-3L8 3z",
  goose: "M7-5Q14 0 21 3q1 4-14 4z",
  shovel: "M7-4Q16 2 26 3q5 5 0 7Q16 6 7 6z",
  gaff: "M7-3 26-1q5 1 3 7l-3-3L7 4z",
};

// These reach into the face, so they are drawn over it.
const DEEP_BEAKS = {
  cone: "M8.5-4Q14-2.5 17 1L8.5 5Q6.5 1 8.5-4z",
  heavy: "M7.5-6Q15-4 19 1.5 14 6 7.5 6.5 5.5 1 7.5-6z",
  crossed: "M8-5Q18-5 18 6L15 2.5 20-1Q17 7 8 6 6 1 8-5z",
  stout: "M7.5-5Q20-6 25 2 16 4.5 8 4.5 6 0 7.5-5z",
  eagle: "M8.5-4.5C19-5 22 0 19.5 6Q18 2.5 14 3.2L6 3.5z",
  parrot: "M8-5C17-6 19 4 13 11L12 5Q11 9 6.5 7.5 5 2 8-5z",
  pick: "M8.5-3.5C16-3 20 4 18.5 12Q16 5.5 12.5 4 11 7 7.5 6 7 1 8.5-3.5z",
  gape: "M8-4Q17-2 17 5 9 8-1 4.5 6 2 8-4z",
  wedge: "M8-5Q22-3 35 3 20 7 7.5 6 6 1 8-5z",
  stork: "M8-5 46 12 7 6Q6 1 8-5z",
  horn: "M6-7C24-9 38 2 44 17 32 8 20 7 6 7 4 1 6-7z",
  bent: "M7-6Q18-4 25 3 28 12 21 21 19 10 6 7z",
};

// Where a beak's `tip` begins.
const TIPS = {
  strong: "M15-9H50V30H15z",
  hook: "M13-9H50V30H13z",
  eagle: "M14-9H50V30H14z",
  dagger: "M20-9H50V30H20z",
  spear: "M27-9H50V30H27z",
  probe: "M28-9H50V30H28z",
  sickle: "M34-9H50V30H34z",
  bent: "M30 0V30H10z",
};

const CRESTS = {
  tuft: "M-8-5-15-16q14 0 20 8z",
  spike: "M-5-8Q-7-16-11-24-1-18 3-9z",
  peak: "M-8-5-11-17l5 3-1-5Q2-15 6-7z",
  shag: "M7-7 4-14 1-12-3-16-5-12-12-14-11-9-16-7-12-4-15 1-8 3z",
  plume: "M-4-9Q-20-8-29 8-18-3-8-3z",
  mane: "M6-8C-4-16-20-8-21 11Q-14 5-7 5z",
  wisp: "M-4-8Q-11-15-8-24-6-17-1-15l-1-7Q2-14 7-7z",
  curl: "M-9-2Q-19-4-21-12l7 3Q-20-15-17-22l6 8Q-13-22-7-26l1 11Q-4-21 2-22-2-15 4-8z",
  fan: "M-9 0-25-3l1-5 7 1-7-7 4-4 7 6-4-10 5-2 5 10-1-12h5l1 12 4-11 5 2-2 16z",
  crown: `M-2-9-13-21l1-1L-2-11-5-24h1L0-11l4-12 1 .5L1-9z${oval(-13, -22, 3)}${oval(-4.5, -25, 3)}${oval(4.5, -24, 3)}`,
  comb: "M9-4 12-12 8-11 7-19 3-14 0-21-3-15-8-19-8-13-14-14-11-8-14-5-5-5z",
  helmet: "M-7-6C-11-26 3-30 10-4z",
  ruff: "M4-8-2-16-6-12-13-15-13-9-20-7-16-2-21 4-15 6-17 14-10 13-8 21-2 17 4 23 7 16 14 17 12 10 15 6z",
};

const SKULL_MARKS = {
  nape: "M-2-12Q-6 0-1 12H-12V-12z",
  face: "M4-11Q-3-3 1 11H12V-11z",
  throat: "M11 2Q2 1-6 11H11z",
  cheek: oval(-0.5, 3.5, 6, 4),
};
const FITTED_MARKS = {
  cap: "M-10-1A10 10 0 0 1 8.7-5Q0-6-10-1z",
  mask: "M9.5-3Q0-6-8 1 2 3 9.8 1z",
  bib: "M9.5 3Q11 12 5 15 0 11 1 5z",
};
const FINE_MARKS = {
  crown: "M-10-5Q-1-9 8-6V-12H-10z",
  forehead: "M2-11Q3-4 11-1V-11z",
  brow: "M9-4Q1-8.5-9-3 0-4.5 9-2.5z",
  eyeline: "M10-2Q0-3.5-10 0 0 .5 10 0z",
  moustache: "M8 1Q6 7 1 11 1 4 4 1z",
  ear: oval(-2.5, 3, 2.8),
  ring: oval(3.5, -1.5, 3.7),
};
const ORNAMENTS = {
  shield: "M3-9.5Q10-8 12-1L8 1Q7-5 3-9.5z",
  knob: oval(10, -4, 3.4),
  horn: "M10-4 13-12 15-3z",
  casque: "M0-9Q1-15 10-15L30-13Q25-9 26-3 14-9 0-9z",
  wattle: "M7 4Q12 15 6 17 1 14 4 4z",
  pouch: "M8 6C20 16 18 32 8 31 0 29 0 16 2 9z",
};

function crest(bird) {
  const outline = lookUp(CRESTS, bird.forms.crest ?? "tuft");
  const band = line(oval(-1, -1, bird.forms.crest === "fan" ? 23 : 16), bird.crestBand, 4.5);
  return fill(outline, bird.crest) + within(outline, band);
}

function beak(form, bird) {
  const outline = DEEP_BEAKS[form] ?? lookUp(BEAKS, form);
  const tip = bird.tip && mark(lookUp(TIPS, form), bird.tip);
  return fill(outline, bird.beak ?? DARK) + within(outline, tip);
}

const eye = (iris) =>
  iris
    ? `<circle cx="3.5" cy="-1.5" r="1.9" fill="#15151a" stroke="${iris}" stroke-width="1.3"/>`
    : `<circle cx="3.5" cy="-1.5" r="2.1" fill="#15151a" stroke="#fff" stroke-width=".7"/>`;

export function drawHead(shape, bird) {
  const [x, y, radius, tilt] = shape.head;
  const form = bird.forms.beak ?? shape.beak;
  const isDeep = form in DEEP_BEAKS;
  const parts = [
    crest(bird),
    isDeep ? "" : beak(form, bird),
    `<circle r="10" fill="${bird.head}"/>`,
    within(SKULL, patches(SKULL_MARKS, bird)),
    patches(FITTED_MARKS, bird),
    within(SKULL, patches(FINE_MARKS, bird)),
    line("M-7 8Q0 14 8 9", bird.collar, 3),
    isDeep ? beak(form, bird) : "",
    patches(ORNAMENTS, bird),
    eye(bird.eye),
  ];
  const turn = tilt ? ` rotate(${tilt})` : "";
  return moved(`translate(${x} ${y}) scale(${radius / 10})${turn}`, parts.join(""));
}
