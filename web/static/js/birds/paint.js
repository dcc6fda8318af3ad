// The strokes that a picture is made of, and its scenery. Without a colour, a stroke is left out.

import { svg } from "../dom.js";

export const BRANCH = `<path d="M20 63q30-5 62-1M70 61l11-7" class="twig"/>`;
export const WATER = `<path d="M8 59q6-4 12 0t12 0 12 0 12 0 12 0 12 0 12 0" class="ripple"/>`;
export const GROUND = `<path d="M26 68h50M30 68l-3-6m5 6 2-7m36 7 3-6" class="grass"/>`;
export const TRUNK = `<path d="M62 0h13q-2 35 1 70H60q3-35 2-70" class="trunk"/>`;

export const DARK = "#3a3632";

export const fill = (path, colour) =>
  path && colour ? `<path d="${path}" fill="${colour}"/>` : "";
export const mark = (path, colour) => fill(path, colour).replace("/>", ` stroke="none"/>`);
export const line = (path, colour, width) =>
  path && colour
    ? `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`
    : "";
export const dashes = (path, colour, width, pattern) =>
  line(path, colour, width).replace("/>", ` stroke-dasharray="${pattern}"/>`);
export const moved = (transform, markup) => markup && `<g transform="${transform}">${markup}</g>`;

export const oval = (x, y, width, height = width) =>
  `M${x - width} ${y}a${width} ${height} 0 1 0 ${2 * width} 0a${width} ${height} 0 1 0 ${-2 * width} 0z`;

/** Each of `marks` for which the bird has a colour, in the order of `marks`. */
export const patches = (marks, bird) =>
  Object.entries(marks)
    .map(([name, path]) => mark(path, bird[name]))
    .join("");

export function lookUp(table, name) {
  if (!(name in table)) throw new Error(`No bird can be drawn with "${name}".`);
  return table[name];
}

// Clip paths are kept apart from the pictures, because those in a hidden picture stop working.
const clips = document.body.appendChild(svg("0 0 1 1", "", "clips"));
Object.assign(clips.style, { position: "fixed", width: 0, height: 0 });
const clipIds = new Map();

/** The part of `markup` that lies inside `outline`. */
export function within(outline, markup) {
  if (!markup) return "";
  if (!clipIds.has(outline)) {
    const id = `outline-${clipIds.size}`;
    clipIds.set(outline, id);
    clips.insertAdjacentHTML("beforeend", `<clipPath id="${id}"><path d="${outline}"/></clipPath>`);
  }
  return `<g clip-path="url(#${clipIds.get(outline)})">${markup}</g>`;
}
