// The dialog that chooses the language of cards' names.

import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { act } from "./input.js";
import { language, NAME_CARDS_NOTE, setLanguage } from "./names.js";
import { facts } from "./server.js";

const NOTE =
  "Only the names change, and a card that has none in your language keeps its English one.";

export function chooseLanguage(redraw) {
  const choice = ([code, name]) => {
    const onclick = () =>
      act(async () => {
        await setLanguage(code);
        redraw();
      });
    const state = { "aria-pressed": String(code === language), lang: code ?? "en" };
    return h("button.toggle", { ...state, onclick }, name);
  };
  const choices = [[null, "English"], ...Object.entries(facts.languages)];
  openDialog(
    "Card names",
    h("div.languages", choices.map(choice)),
    h("p.nothing", `${NOTE} ${NAME_CARDS_NOTE}`),
  );
}
