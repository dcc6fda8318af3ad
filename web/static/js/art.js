// Bird pictures: a few outlines on a 100 by 70 sheet, each coloured by the bird's plumage.

import { svg } from "./dom.js";
import { plumageOf } from "./plumage.js";

const BRANCH = `<path d="M20 63q30-5 62-1M70 61l11-7" class="twig"/>`;
const WATER = `<path d="M8 59q6-4 12 0t12 0 12 0 12 0 12 0 12 0 12 0" class="ripple"/>`;
const GROUND = `<path d="M26 68h50M30 68l-3-6m5 6 2-7m36 7 3-6" class="grass"/>`;
const TRUNK = `<path d="M62 0h13q-2 35 1 70H60q3-35 2-70" class="trunk"/>`;

// Beaks are drawn for a head of radius 10 at the origin, looking right.
const BEAKS = {
  short: "M8-3 17 1 8 4z",
  strong: "M7-4Q16-3 22 1L8 4z",
  hook: "M7-4Q18-5 16 6 13 2 8 3z",
  flat: "M7-2Q14 2 22 3 21 7 7 6z",
  spear: "M7-3 36 2 8 4z",
  needle: "M8-1.5 40 3 8 2z",
  pouch: "M6-4 50 14Q26 24 5 7z",
};

const PERCHED = {
  behind: BRANCH,
  legs: "M48 50l1 11M55 49l1 11",
  tail: "M36 42 11 52l3 5 27-8z",
  body: "M56 15C44 23 34 33 31 46c13 10 34 7 39-10 2-7 1-13-1-17z",
  wing: "M56 25C44 24 33 36 24 49c14 0 35-5 35-18q0-4-3-6z",
  bar: "M44 32q5 6 12 4",
  head: [63, 18, 10],
  beak: "short",
};
const SWIMMING = {
  front: WATER,
  tail: "M24 42 10 36q2 12 12 16z",
  body: "M18 42c12-9 34-7 46-6 16 0 18 16 10 22H28q-9-5-10-16z",
  wing: "M58 39C46 33 30 36 17 41c10 11 34 14 42 5q2-4-1-7z",
  bar: "M34 42q3 5 9 6",
  throat: "M61 24q1 8-2 14 8 5 16 1-4-7-2-15z",
  head: [67, 22, 9],
  beak: "flat",
};
const LONG_NECKED = {
  ...SWIMMING,
  throat: "M62 10c-5 10 6 18 0 27q7 6 14 3c3-12-8-19-5-27z",
  head: [67, 10, 6.5],
};

const SHAPES = {
  songbird: PERCHED,
  wren: { ...PERCHED, tail: "M36 46 18 20l7-3 17 21z", beak: "strong", head: [63, 20, 9.5] },
  longtail: { ...PERCHED, tail: "M36 41 1 55l3 6 37-12z", beak: "strong", head: [63, 17, 9.5] },
  kingfisher: { ...PERCHED, tail: "M36 42 19 52l4 5 18-8z", beak: "spear", head: [60, 20, 11.5] },
  climber: {
    behind: TRUNK,
    legs: "M54 40l8-3M54 45l8 2",
    tail: "M44 48l13 20 2-4-5-17z",
    body: "M36 18c-3 14 1 27 11 36 12-6 14-24 4-37z",
    wing: "M38 23c-6 10-1 26 9 36 4-12 4-32-9-36z",
    bar: "M39 35l7-2M41 42l6-2",
    head: [42, 15, 9],
    beak: "strong",
  },
  raptor: {
    behind: BRANCH,
    legs: "M50 52v9M57 51v10",
    tail: "M38 46 27 67l9 2 11-18z",
    body: "M48 13C38 24 35 38 37 52c17 8 32-3 30-22q0-9-4-16z",
    wing: "M50 21C37 23 32 42 28 59c14-5 29-16 28-31q-1-6-6-7z",
    bar: "M40 33q5 4 13 1",
    head: [56, 13, 9.5],
    beak: "hook",
  },
  duck: SWIMMING,
  swan: LONG_NECKED,
  pelican: { ...LONG_NECKED, beak: "pouch" },
  heron: {
    behind: GROUND,
    legs: "M45 43l-2 12 1 13M51 43l2 12-1 13",
    tail: "M34 36 22 46l16-3z",
    body: "M56 24C44 22 33 31 28 42c14 6 34 2 35-11z",
    wing: "M54 26C43 23 32 32 24 44c14 0 30-3 32-13z",
    bar: "M31 39q6 2 11 1",
    throat: "M56 7c-7 8 5 13-2 19l8 8c9-11-3-17 1-24z",
    head: [60, 7, 5.5],
    beak: "spear",
  },
  shorebird: {
    behind: GROUND,
    legs: "M45 46l-2 11 1 11M52 46l2 11-1 11",
    tail: "M32 34 17 36l16 7z",
    body: "M58 19C48 27 36 28 26 36c8 16 40 16 42-5l-1-10z",
    wing: "M56 28C45 25 32 31 20 37c13 7 34 7 38-4z",
    bar: "M40 31q2 6 8 7",
    head: [63, 17, 8],
    beak: "needle",
  },
  gull: {
    behind: GROUND,
    legs: "M48 52v16M55 52v16",
    tail: "M30 40 10 42l20 7z",
    body: "M59 19C54 31 36 33 24 43c12 15 48 16 49-8l-1-14z",
    wing: "M59 33C46 28 28 37 8 39c16 11 48 13 53-1z",
    bar: "M38 37q2 6 8 8",
    head: [66, 18, 8.5],
    beak: "strong",
  },
  fowl: {
    behind: GROUND,
    legs: "M47 57v11M55 57v11",
    tail: "M32 40 13 46l4 7 16-1z",
    body: "M58 19C50 28 32 28 27 46c8 18 46 18 46-8q0-9-4-18z",
    wing: "M56 33C44 28 30 38 24 50c14 5 34 1 35-11z",
    bar: "M38 39q3 7 10 8M46 35q2 6 8 8",
    head: [64, 19, 7.5],
    beak: "short",
  },
  flier: {
    tail: "M38 40 8 42l20 4-16 12 28-12z",
    body: "M66 29C54 30 42 36 32 43c14 7 30 4 40-5z",
    wing: "M62 34C60 16 42 5 18 3c14 10 24 22 28 35zM60 41C58 54 48 63 34 68q12-13 14-25z",
    bar: "M38 14l7-3",
    head: [70, 33, 7.5],
    beak: "short",
  },
  hummingbird: {
    tail: "M42 48 28 64l9-2 3 5 7-16z",
    body: "M52 22C44 30 40 42 40 53c14-3 25-14 24-27z",
    wing: "M52 31C44 16 30 8 14 8c4 14 18 26 32 31z",
    bar: "M30 18l10 8",
    head: [59, 22, 8],
    beak: "needle",
  },
};

const DARK = "#3a3632";
const fill = (path, colour) => (path && colour ? `<path d="${path}" fill="${colour}"/>` : "");
const mark = (path, colour) => fill(path, colour).replace("/>", ` stroke="none"/>`);
const line = (path, colour, width) =>
  path && colour
    ? `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`
    : "";

function head({ head: [x, y, radius], beak }, bird) {
  return `<g transform="translate(${x} ${y}) scale(${radius / 10})">
    ${fill("M-8-5-15-16q14 0 20 8z", bird.crest)}${fill(BEAKS[beak], bird.beak ?? DARK)}
    <circle r="10" fill="${bird.head}"/>
    ${mark("M-10-1A10 10 0 0 1 8.7-5Q0-6-10-1z", bird.cap)}
    ${mark("M9.5-3Q0-6-8 1 2 3 9.8 1z", bird.mask)}
    ${mark("M9.5 3Q11 12 5 15 0 11 1 5z", bird.bib)}
    ${line("M-7 8Q0 14 8 9", bird.neck, 3)}
    <circle cx="3.5" cy="-1.5" r="2.1" fill="#15151a" stroke="#fff" stroke-width=".7"/></g>`;
}

function sideView(shape, bird) {
  return [
    shape.behind,
    line(shape.legs, "#7a6350", 1.6),
    fill(shape.tail, bird.wing),
    fill(shape.body, bird.breast),
    fill(shape.throat, bird.head),
    fill(shape.wing, bird.wing),
    line(shape.bar, bird.bar ?? "#ffffff38", 2.4),
    head(shape, bird),
    shape.front,
  ].join("");
}

function owl(bird) {
  const eye = (x) => `<circle cx="${x}" cy="21" r="7.5" fill="${bird.head}" stroke="none"/>
    <circle cx="${x}" cy="21" r="2.8" fill="#15151a" stroke="#f3cf3e" stroke-width="1.2"/>`;
  return [
    BRANCH,
    fill("M36 15 33 2l13 7zM64 15l3-13-13 7z", bird.crest),
    fill("M35 26c-4 20 3 35 15 35s19-15 15-35z", bird.breast),
    fill("M35 26c-7 10-5 26 4 35q4-19-4-35zM65 26c7 10 5 26-4 35q-4-19 4-35z", bird.wing),
    `<ellipse cx="50" cy="20" rx="17" ry="14" fill="${bird.wing}"/>${eye(43)}${eye(57)}`,
    fill("M48 24h4l-2 6z", DARK),
    line("M45 41v3m5-1v3m5-5v3m-8 6v3m6-3v3", bird.wing, 1.4),
  ].join("");
}

export function birdPicture(name) {
  const bird = plumageOf(name);
  const drawing = bird.shape === "owl" ? owl(bird) : sideView(SHAPES[bird.shape], bird);
  return svg("0 0 100 70", drawing, "picture");
}
