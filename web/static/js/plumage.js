// Reads the sets' tables, which list birds under their shapes: "Galah XXG cap=W beak=T/parrot".
// After the name come the colours of head, breast and wing, then any marks, each with a colour and
// perhaps a form. The marks are those of birds/head.js and birds/markings.js, and `bar` (on the
// wing), `neck`, `legs`, `tail` and `plumes`.

import { ASIA } from "./birds/asia.js";
import { BASE } from "./birds/base.js";
import { EUROPEAN } from "./birds/european.js";
import { OCEANIA } from "./birds/oceania.js";

const COLOURS = {
  K: "#2a2c33",
  W: "#f8f5ec",
  G: "#8e959c",
  g: "#c9cdd0",
  D: "#565c66",
  B: "#85603f",
  b: "#b79468",
  U: "#54402f",
  T: "#e2cba2",
  R: "#cf3a32",
  r: "#b5613a",
  O: "#ec8a2d",
  Y: "#f3cf3e",
  y: "#ece2a0",
  L: "#3b72c8",
  l: "#86b4e0",
  S: "#617f9f",
  N: "#2d3f7d",
  E: "#2f8060",
  V: "#8a9050",
  P: "#ee9aa8",
  M: "#6a4a9c",
  m: "#7a3437",
  A: "#1fa9c4",
  a: "#8fd8cf",
  F: "#58ab45",
  f: "#a9c64e",
  H: "#1f4a44",
  C: "#8c4526",
  c: "#dca064",
  Q: "#d9a520",
  p: "#d3ada0",
  X: "#dc5577",
  v: "#a48fcb",
  Z: "#2b46d4",
  u: "#8b7f70",
};

function read(shape, entry) {
  const words = entry.trim().split(/\s+/);
  const plain = words.filter((word) => !word.includes("="));
  const [head, breast, wing] = [...plain.pop()].map((letter) => COLOURS[letter]);
  const bird = { shape, head, breast, wing, forms: {} };
  for (const word of words.filter((word) => word.includes("="))) {
    const [mark, letter, form] = word.split(/[=/]/);
    bird[mark] = COLOURS[letter];
    if (form) bird.forms[mark] = form;
  }
  return [plain.join(" "), bird];
}

const PLUMAGE = new Map(
  [BASE, EUROPEAN, OCEANIA, ASIA]
    .flatMap(Object.entries)
    .flatMap(([shape, entries]) => entries.split(";").map((entry) => read(shape, entry))),
);

const [, PLAIN] = read("songbird", "bTB");

export const plumageOf = (name) => PLUMAGE.get(name) ?? PLAIN;
