// How to use the page, and its keys.

import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { NAME_CARDS_NOTE } from "./names.js";

const TIPS = [
  "Whatever is ringed in orange can be clicked. A star marks the engine's choice.",
  "Click a player to see their mat. A dot marks each card that changed since your last move.",
  "A small green card on a bird means that it counts for a bonus card of that player.",
  "Click any other card to read it. A ringed card enlarges on a right click or a long press.",
  "To put a card or a food somewhere, click the thing first, and then the bird or the player.",
  "Free gains, and payments with one cheapest way, are made for you unless Ask everything is on.",
  NAME_CARDS_NOTE,
];
const KEYS = [
  [["↑", "↓"], "Go to the next thing that can be chosen"],
  [["Enter"], "Choose it"],
  [["1–9"], "Press that button of the prompt"],
  [["S"], "Skip"],
  [
    ["A–Z"],
    "Type a card's name, where the prompt has a box for one. Letters are no shortcuts then",
  ],
  [["Esc"], "Drop a choice that is half made"],
  [["H"], "Hint"],
  [["U", "Ctrl Z"], "Take back; with Shift, redo"],
  [["←", "→"], "On the analysis board, step by a decision; with Shift, by a turn"],
];

export function showHelp() {
  const key = ([names, text]) => [
    h(
      "dt",
      names.map((name) => h("kbd", name)),
    ),
    h("dd", text),
  ];
  const tips = TIPS.map((tip) => h("li", tip));
  openDialog("How it works", h("ul.tips", tips), h("dl.keys", KEYS.map(key)));
}
