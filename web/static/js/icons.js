// Icons on a 24 by 24 sheet. Every food has a shape of its own as well as a colour.

import { h, svg, unseen } from "./dom.js";

const stroke = (path, colour = "currentColor", width = 2) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
const solid = (path, colour = "currentColor") => `<path d="${path}" fill="${colour}"/>`;
const dot = (x, y, radius, colour) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;
const tile = (colour) => `<rect x="1" y="1" width="22" height="22" rx="6" fill="${colour}"/>`;
const grain = (x, y, turn) =>
  `<ellipse cx="${x}" cy="${y}" rx="2.3" ry="3.7" transform="rotate(${turn} ${x} ${y})"
    fill="#e5ac2a" stroke="#8f6410" stroke-width=".7"/>`;
const petal = (turn) =>
  `<ellipse cx="12" cy="6.3" rx="4" ry="5" transform="rotate(${turn} 12 12.5)"
    fill="#ee7fb8" stroke="#8d2a63" stroke-width=".8"/>`;
const EGG = "M12 2.5c4.2 0 7.5 6.5 7.5 11.5a7.5 7.5 0 0 1-15 0C4.5 9 7.8 2.5 12 2.5z";
const WORM = "M3.5 18c1-9 6-10 7.5-5s6 5 8-6";

const ICONS = {
  invertebrate:
    stroke(WORM, "#2f6a2c", 6) +
    stroke(WORM, "#7dbb4c", 4.4) +
    dot(19.3, 6.3, 1, "#1d2a18") +
    stroke("M4 12l3 1.5M9.5 15l3-1.5M16 12l3 1.5", "#2f6a2c", 0.8),
  seed:
    stroke("M12 23V8", "#8f6410", 1.4) +
    grain(12, 4.6, 0) +
    [10, 16].map((y) => grain(8.4, y, -42) + grain(15.6, y, 42)).join(""),
  fish:
    solid("M1 12c4-7.5 12-7 16-2l6-4.5-1.5 6.5 1.5 6.5-6-4.5c-4 5-12 5.5-16-2z", "#3787c8") +
    dot(6, 11, 1.2, "#fff") +
    stroke("M9.5 8.5q2 3.5 0 7", "#cfe8fa", 1),
  fruit:
    stroke("M7 13Q9 6 14 2.5q0 7 3 11", "#4d6b2a", 1.5) +
    solid("M14 2.5q6-2 8 3-6 2-8-3z", "#5d9a3c") +
    dot(6.5, 16.5, 5, "#cf3345") +
    dot(17, 17.5, 5, "#b5243a") +
    dot(5, 15, 1.2, "#ffffffa0"),
  rodent:
    stroke("M19 17c5 0 4 5-1 5h-7", "#b08578", 1.3) +
    solid("M1 16C4 11 8 7 14 7.5c6 .5 8.5 7 6 11H6z", "#8b7b70") +
    dot(9, 8, 3.6, "#6e5f56") +
    dot(9, 8, 2, "#e2b3aa") +
    dot(5.8, 14, 1, "#1c1714") +
    dot(1.5, 16, 1.1, "#d98c8c"),
  nectar:
    [0, 72, 144, 216, 288].map(petal).join("") +
    dot(12, 12.5, 3.3, "#8d2a63") +
    dot(12, 12.5, 2.4, "#fbd75b"),
  wild:
    dot(12, 12, 10.5, "#6f665a") +
    dot(12, 12, 9.3, "#fffaf0") +
    stroke("M12 6v12M6.8 9l10.4 6M6.8 15l10.4-6", "#6f665a", 2.2),
  egg:
    `<path d="${EGG}" fill="#bfe3e0" stroke="#3f7773" stroke-width="1.4"/>` +
    dot(9.5, 15, 1, "#6ba39e") +
    dot(14, 11, 0.9, "#6ba39e") +
    dot(14.5, 17, 0.8, "#6ba39e"),
  die:
    `<rect x="2.5" y="2.5" width="19" height="19" rx="4.5" fill="#f1dcae" stroke="#7a5a2c" stroke-width="1.4"/>` +
    [7.5, 12, 16.5].map((at) => dot(at, at, 1.8, "#7a5a2c")).join(""),
  card:
    `<rect x="4.5" y="2" width="15" height="20" rx="2.5" fill="#5f8f96" stroke="#2f565c"/>` +
    solid("M8 17C8 10 11 7 16 6c0 6-2 9-8 11z", "#f3ecd9"),
  bonus:
    `<rect x="4.5" y="2" width="15" height="20" rx="2.5" fill="#8fae62" stroke="#4f6a2c"/>` +
    solid("M12 7l1.5 3.5 3.5.3-2.7 2.4.8 3.6-3.1-2-3.1 2 .8-3.6L7 10.8l3.5-.3z", "#fffaf0"),
  tucked: `<rect x="2" y="6" width="13" height="16" rx="2" fill="#9dbcc0" stroke="#2f565c"/>
    <rect x="8" y="2" width="13" height="16" rx="2" fill="#5f8f96" stroke="#2f565c"/>`,
  cached:
    solid("M4 11h16c0 6-4 10-8 12-4-2-8-6-8-12z", "#c98f4b") +
    solid("M2.5 11C3 6 7 4.5 11 4.2V1h2v3.2c4 .3 8 1.8 8.5 6.8z", "#6f4a28"),
  forest: tile("#3f7a4a") + solid("M12 3.5l5 7h-2.5l4 6H13v4h-2v-4H5.5l4-6H7z", "#fff"),
  grassland: tile("#bd8f1f") + stroke("M12 19V5M9 19Q9 12 5.5 9M15 19q0-7 3.5-10", "#fff", 1.9),
  wetland:
    tile("#3579a8") +
    stroke("M5 9q2.3-3 4.7 0t4.7 0T19 9M5 15q2.3-3 4.7 0t4.7 0T19 15", "#fff", 1.9),
  bowl:
    solid("M2 9h20c0 7-4.5 11-10 11S2 16 2 9z") +
    stroke("M7 7q2-4 4 0M13 7q2-4 4 0", undefined, 1.6),
  cavity: `<path fill-rule="evenodd" fill="currentColor" d="M4 2h16v20H4zM12 6a4.5 5.5 0 1 0 .01 0z"/>`,
  ground:
    stroke("M2 19h20M4 18 2.5 12M20 18l1.5-6") +
    solid("M12 6c3 0 5 4 5 7s-2 4-5 4-5-1-5-4 2-7 5-7z"),
  platform: stroke("M2 11h20M4 15h16M12 15v7M5 7l3 4M19 7l-3 4", undefined, 2.3),
  star: solid("M12 1.5l3 7 7.5.6-5.7 5 1.7 7.4-6.5-4-6.5 4 1.7-7.4-5.7-5L9 8.5z"),
  feather: solid("M4 19C4 9 11 3 21 2c0 9-4 16-14 16l-3 4-1-1z"),
  bird:
    solid("M1 16l7-4c2-2 4-3 5-5a4 4 0 0 1 7.5 0L23 8.5 20.5 10c0 7-6 10-12 7z") +
    stroke("M12 18v4M15 18v4", undefined, 1.2),
  cube:
    solid("M12 2l9 5v10l-9 5-9-5V7z") +
    stroke("M3.5 7.3 12 12l8.5-4.7M12 12v9.5", "#ffffff90", 1.2),
  left: solid("M2 12l13-8v5h7v6h-7v5z"),
  right: solid("M22 12 9 4v5H2v6h7v5z"),
  row: [2, 9, 16].map((x) => solid(`M${x} 8h6v8h-6z`)).join(""),
  column: [2, 9, 16].map((y) => solid(`M8 ${y}h8v6H8z`)).join(""),
  none: stroke("M12 3a9 9 0 1 0 .01 0zM5.7 18.3 18.3 5.7"),
  brown: `<rect x="2" y="7" width="20" height="10" rx="2" fill="#c99c62" stroke="#6b4f2f"/>`,
  white: `<rect x="2" y="7" width="20" height="10" rx="2" fill="#fff" stroke="#6b4f2f"/>`,
  sideways: stroke("M3 11h18v10H3zM7 7q5-6 10 0M17.5 3v4.5H13"),
  tick: stroke("M6 12.5l4.5 4.5L18 8", undefined, 3),
  language: stroke(
    "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
    undefined,
    1.6,
  ),
  hint: stroke("M9 18h6M10 21.5h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z"),
  undo: stroke("M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4"),
  redo: stroke("M16 4l5 5-5 5M21 9H10a6 6 0 0 0 0 12h4"),
  seats: stroke("M12 4a4 4 0 1 0 .01 0zM4 21c0-4 3-6 8-6s8 2 8 6"),
  edit: stroke("M4 20l1-5L16 4l4 4L9 19zM14 6l4 4"),
  sheet: stroke("M5 3h14v18H5zM9 8h6M9 12h6M9 16h3"),
  graph: stroke("M3 4v16h18M6 15l4-6 4 4 6-8"),
  lens: stroke("M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5 21 21"),
  save: stroke("M12 3v12M7 11l5 5 5-5M4 20h16"),
  open: stroke("M12 16V4M7 8l5-5 5 5M4 20h16"),
  close: stroke("M6 6l12 12M18 6 6 18"),
  reroll: stroke("M20 12a8 8 0 1 1-2.5-5.8M18.5 2v5h-5"),
  theme: stroke("M12 3a9 9 0 1 0 .01 0z") + solid("M12 3a9 9 0 0 1 0 18z"),
  help: stroke("M8 8.5a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 20v.01", undefined, 2.4),
  odds: stroke("M19 5 5 19M7.5 5a2.5 2.5 0 1 0 .01 0M16.5 14a2.5 2.5 0 1 0 .01 0"),
  ask: stroke("M4 5h16v11H11l-4 4v-4H4zM8.5 10.5h.01M12 10.5h.01M15.5 10.5h.01"),
  first: stroke("M6 5v14M18 5l-8 7 8 7"),
  earlier: stroke("M12 5l-7 7 7 7M19 5l-7 7 7 7"),
  back: stroke("M15 5l-7 7 7 7"),
  forward: stroke("M9 5l7 7-7 7"),
  later: stroke("M12 5l7 7-7 7M5 5l7 7-7 7"),
  last: stroke("M18 5v14M6 5l8 7-8 7"),
};

ICONS["cached-seed"] =
  `<g transform="translate(-3 0)">${ICONS.seed}</g>` +
  `<g transform="translate(10 10) scale(.6)">${ICONS.cached}</g>`;

/** A picture with no meaning of its own, for use beside words. */
export const icon = (name) => svg("0 0 24 24", ICONS[name] ?? "", `icon icon-${name}`);

/** An icon that stands in for its word. */
export const symbol = (name, word = name) =>
  h("span.symbol", { title: word }, icon(name), unseen(`${word} `));

export const amount = (name, count, word = name) =>
  h("span.amount", { class: count ? "" : "none" }, symbol(name, word), count);

export const dieFace = (face) => face.split("/").map((food) => symbol(food));
