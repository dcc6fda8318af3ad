// Birds that walk, in the terms of shapes.js.

import { range } from "../dom.js";
import { dashes, fill, GROUND, line, mark, moved, oval } from "./paint.js";

const FOWL = {
  behind: GROUND,
  legs: "M47 57v11M55 57v11",
  tail: "M32 40 13 46l4 7 16-1z",
  body: "M58 19C50 28 32 28 27 46c8 18 46 18 46-8q0-9-4-18z",
  wing: "M56 33C44 28 30 38 24 50c14 5 34 1 35-11z",
  bar: "M38 39q3 7 10 8M46 35q2 6 8 8",
  head: [64, 19, 7.5],
  beak: "short",
  spine: [
    [66, 24],
    [30, 47],
    [14, 50],
  ],
  span: [
    [58, 36],
    [24, 50],
  ],
};
const WALKER = {
  behind: GROUND,
  legs: "M49 54l-2 7 3 7M56 54l-1 7 3 7",
  tail: "M35 43 11 48l1 5 25-2z",
  body: "M58 23C49 31 38 36 31 47c12 14 39 12 41-11l-1-10z",
  wing: "M57 31C46 28 34 39 23 50c15 3 36 0 37-12q0-5-3-7z",
  bar: "M44 37q3 6 10 7",
  head: [64, 25, 9],
  beak: "fine",
  spine: [
    [67, 28],
    [34, 47],
    [11, 51],
  ],
  span: [
    [59, 34],
    [23, 50],
  ],
};
const PHEASANT = {
  behind: GROUND,
  legs: "M59 55l-1 13M66 55l1 13",
  tail: "M47 39Q22 26-2 30 20 35 44 49z",
  body: "M70 27C62 33 48 33 42 44c8 17 38 17 39-6l-2-9z",
  neck: "M70 17q1 8-2 13 6 5 13 3-1-8 1-15z",
  wing: "M68 35C57 31 46 39 40 48c12 5 29 3 31-6q0-5-3-7z",
  bar: "M54 39q2 6 8 8",
  head: [76, 17, 6.5],
  beak: "short",
  spine: [
    [77, 30],
    [45, 44],
    [0, 30],
  ],
  span: [
    [70, 38],
    [40, 48],
  ],
};
const RATITE = {
  behind: GROUND,
  legs: "M42 44l-4 11 2 13h5M51 44l3 11-1 13h6",
  legWidth: 2.6,
  body: "M60 23C48 14 26 18 21 42l4-2v6l4-3 2 6 4-3 3 4 4-3 4 3 3-3c12 0 18-12 11-24z",
  neck: "M62 7c-2 8 0 13-6 17q2 8 8 10c6-7 4-17 5-25z",
  head: [66, 6, 5],
  beak: "strong",
  spine: [
    [64, 28],
    [22, 38],
    [12, 42],
  ],
};

const eyespot = (x, y) =>
  mark(oval(x, y, 3.3, 2.7), "#d9a520") +
  mark(oval(x, y, 2.2, 1.9), "#1fa9c4") +
  mark(oval(x, y, 1.2), "#2d3f7d");

function peacockFan(bird) {
  const feathers = range(13).map((n) => {
    const spots = eyespot(-39, 0) + (n % 2 ? eyespot(-29, 0) : n % 4 ? eyespot(-20, 0) : "");
    return moved(
      `translate(50 50) rotate(${n * 16.5 - 9})`,
      fill("M0 0-41-6q-11 6 0 12z", bird.plumes) + spots,
    );
  });
  return feathers.join("");
}

function lyre(bird) {
  const filaments =
    "M44 46Q26 28 20 4M44 46Q32 26 27 1M44 46Q36 24 34 1M44 46Q40 24 40 4M44 46Q22 34 14 10";
  const arms = "M44 48C12 50 22 26 10 17 3 13 0 22 6 23M45 46C60 28 42 20 47 7c3-7 11-3 8 2";
  return (
    line(filaments, "#a9a49a", 1.1) +
    line(arms, bird.plumes, 4.2) +
    dashes(arms, "#f8f5ec", 1.8, "0.6 4")
  );
}

export const GROUND_SHAPES = {
  walker: WALKER,
  hoopoe: {
    ...WALKER,
    head: [63, 25, 8.5],
    beak: "arc",
    bar: "M32 44l3 6M39 38q1 7 5 11M46 34q1 8 6 12",
  },
  crow: {
    behind: GROUND,
    legs: "M48 50l-2 9 3 9M56 50l-1 9 3 9",
    legWidth: 2,
    tail: "M34 39 7 51l4 7 27-9z",
    body: "M56 14C48 24 36 31 29 45c13 14 41 10 43-13l-1-14z",
    wing: "M55 24C42 23 30 38 18 51c18 1 40-5 41-19q0-6-4-8z",
    bar: "M41 33q5 7 13 6",
    head: [63, 16, 9.5],
    beak: "stout",
    spine: [
      [66, 20],
      [33, 45],
      [9, 54],
    ],
    span: [
      [58, 27],
      [18, 51],
    ],
  },
  groundParrot: {
    behind: GROUND,
    legs: "M48 59v9h4M57 59v9h4",
    legWidth: 2.8,
    tail: "M32 46 10 60l5 5 23-9z",
    body: "M55 19C42 24 29 35 28 51c10 17 46 16 46-13l-1-12z",
    wing: "M54 28C40 26 29 41 22 56c17 2 37-4 37-19q0-6-5-9z",
    head: [64, 24, 11],
    beak: "parrot",
    spine: [
      [68, 27],
      [31, 52],
      [12, 62],
    ],
    span: [
      [57, 31],
      [22, 56],
    ],
  },
  fowl: FOWL,
  quail: {
    ...FOWL,
    legs: "M47 60v8M55 60v8",
    tail: "M31 45 20 53l13 3z",
    body: "M57 24C46 27 30 32 27 50c9 17 46 17 46-9q0-7-3-14z",
    wing: "M55 32C42 28 30 39 25 51c14 3 33-1 34-12q0-5-4-7z",
    head: [64, 25, 8.5],
    spine: [
      [68, 28],
      [29, 51],
      [20, 54],
    ],
    span: [
      [58, 35],
      [25, 51],
    ],
  },
  pheasant: PHEASANT,
  rooster: {
    ...PHEASANT,
    tail: "M48 40C46 12 18 6 9 32q8-12 18-10Q12 30 14 50q5-16 16-17-8 8-6 21 6-12 21-6z",
    neck: "M70 16q-1 10-8 18l6-1v6l4-3 3 5 2-5 4 2q-1-10 1-20z",
  },
  peacock: {
    behind: GROUND,
    legs: "M48 58v10M54 58v10",
    train: peacockFan,
    body: "M49 24c2 10-9 14-9 25 0 15 22 15 22 0 0-10-7-14-5-25z",
    wing: "M44 41c-8 4-9 14-4 19q8-6 4-19z",
    head: [53, 24, 6.5],
    beak: "short",
    spine: [
      [53, 28],
      [50, 60],
      [50, 66],
    ],
    span: [
      [44, 41],
      [40, 60],
    ],
  },
  lyrebird: {
    ...PHEASANT,
    train: lyre,
    tail: null,
    body: "M70 31C62 37 48 37 42 46c8 14 36 14 38-5l-1-9z",
    neck: "M70 22q1 7-2 12 6 4 12 2-1-7 1-13z",
    wing: "M68 37C57 34 47 41 41 49c12 4 28 3 30-5q0-5-3-7z",
    head: [76, 23, 6.5],
    beak: "fine",
  },
  rail: {
    behind: GROUND,
    legs: "M46 48l-3 9 2 11h7M53 48l3 9-1 11h8",
    tail: "M33 33 20 25q0 12 11 17z",
    body: "M60 17C56 28 40 26 28 35c4 20 40 22 43-4l-1-12z",
    wing: "M57 28C46 23 34 29 24 35c9 10 32 12 36 0q0-5-3-7z",
    bar: "M36 42q10 5 20 1",
    head: [65, 16, 7.5],
    beak: "strong",
    spine: [
      [68, 23],
      [30, 38],
      [20, 28],
    ],
    span: [
      [59, 32],
      [24, 35],
    ],
  },
  bustard: {
    behind: GROUND,
    legs: "M45 48l-2 10 1 10M53 48l2 10-1 10",
    legWidth: 2,
    tail: "M31 32 15 37l3 5 14 1z",
    body: "M58 27C46 25 34 28 26 37c10 18 40 18 42-4z",
    neck: "M59 9q1 12-3 20 5 8 12 6 2-12 0-25z",
    wing: "M56 28C45 23 31 29 21 39c13 7 35 8 39-4q0-5-4-7z",
    head: [64, 9, 6],
    beak: "strong",
    spine: [
      [66, 29],
      [29, 38],
      [16, 40],
    ],
    span: [
      [59, 32],
      [21, 39],
    ],
  },
  emu: RATITE,
  cassowary: {
    ...RATITE,
    legs: "M42 48l-3 9 1 11h5M51 48l3 9-1 11h6",
    legWidth: 3.4,
    body: "M60 27C48 17 23 20 21 46l4-2v6l4-3 2 6 4-3 3 4 4-3 4 3 3-3c14 0 20-12 11-24z",
    neck: "M62 14q0 9-5 13 2 6 9 8 6-9 5-20z",
    finery: (bird) =>
      fill("M68 22q7 10 3 15-2 1-3-3-3 3-3-2zM61 17q0 6-4 10l3 2q3-5 3-11z", bird.plumes),
    head: [67, 13, 6],
  },
  kiwi: {
    behind: GROUND,
    legs: "M39 56l-1 12h6M49 56l2 12h6",
    legWidth: 3,
    body: "M64 24C56 23 52 15 39 16 12 19 12 56 40 59c16 1 19-14 27-22z",
    head: [66, 30, 7.5, 36],
    beak: "probe",
    spine: [
      [66, 28],
      [20, 42],
      [12, 44],
    ],
  },
};
