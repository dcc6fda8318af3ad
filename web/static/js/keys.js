// Keyboard shortcuts for one screen.

import { range } from "./dom.js";

export function listenForKeys(signal, actions) {
  const onKey = (event) => {
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    const isTyping = event.target.matches("input, select, textarea");
    const isTaken =
      event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog");
    if (!action || isTyping || isTaken) return;
    event.preventDefault();
    action(event);
  };
  document.addEventListener("keydown", onKey, { signal });
}

/** The keys that answer a question, on any screen with a table. */
export const tableKeys = (table) => ({
  ArrowDown: () => table.focusNext(1),
  ArrowUp: () => table.focusNext(-1),
  ArrowRight: () => table.focusNext(1),
  ArrowLeft: () => table.focusNext(-1),
  Escape: () => table.choices?.cancel(),
  s: () => table.skip(),
  "/": () => table.prompt.querySelector("input")?.focus(),
  ...Object.fromEntries(range(9).map((index) => [index + 1, () => table.press(index)])),
});
