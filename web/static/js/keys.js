// Keyboard shortcuts for one screen.

import { range } from "./dom.js";
import { acceptsKey } from "./input.js";

const WORD_MILLISECONDS = 1000;
// These answer nothing, so they may be struck fast.
const REPEATING = /^Arrow|^(Shift\+)?u$|^Ctrl\+/;

function nameOf({ key, ctrlKey, metaKey, shiftKey }) {
  if (!/^[a-z]$/i.test(key)) return ctrlKey || metaKey ? null : key;
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${shiftKey ? "Shift+" : ""}${key.toLowerCase()}`;
}

/** While the prompt has a box for a card's name, letters go into it and are no shortcuts. */
export function listenForKeys(signal, actions) {
  let typedAt = -Infinity;
  const onKey = (event) => {
    const name = nameOf(event);
    if (!name || event.altKey || document.querySelector("dialog[open]")) return;
    const action = actions[name];
    const box = event.target.closest("input, select, textarea");
    if (box && (box.value || !name.startsWith("Ctrl+"))) return;
    if (/^(Shift\+)?[a-z]$/.test(name)) {
      const nameBox = document.querySelector(".prompt .type-ahead input");
      if (nameBox) return nameBox.focus({ preventScroll: true });
      // A name that is typed too early must not take anything back.
      if (!action || event.timeStamp - typedAt < WORD_MILLISECONDS) {
        typedAt = event.timeStamp;
        return;
      }
    }
    if (!action) return;
    event.preventDefault();
    if (REPEATING.test(name) || acceptsKey(event)) action(event);
  };
  document.addEventListener("keydown", onKey, { signal });
}

export const undoKeys = (undo, redo) => ({ "Ctrl+z": undo, "Ctrl+Shift+z": redo, "Ctrl+y": redo });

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
