// Shows the screen that the address names: #/NAME, or #/NAME/GAME?QUERY.

import { iconButton, report } from "./dialogs.js";
import { capital, fill, h } from "./dom.js";
import { showHelp } from "./help.js";
import { adviserScreen } from "./screens/adviser.js";
import { boardScreen } from "./screens/board.js";
import { editorScreen } from "./screens/editor.js";
import { gameScreen } from "./screens/game.js";
import { analyzeLobby, playLobby, reviewLobby, tableLobby } from "./screens/lobby.js";
import { retryScreen } from "./screens/retry.js";
import { reviewScreen } from "./screens/review.js";
import { url } from "./server.js";
import { viewerChoices } from "./viewer.js";

const SCREENS = new Map(
  Object.entries({
    analyze: analyzeLobby,
    review: reviewLobby,
    table: tableLobby,
    editor: editorScreen,
    opening: adviserScreen,
  }),
);
const GAME_SCREENS = new Map(
  Object.entries({
    game: gameScreen,
    board: boardScreen,
    review: reviewScreen,
    retry: retryScreen,
    editor: editorScreen,
  }),
);

const main = document.getElementById("screen");
const tools = h("div.screen-tools");
let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [path, search] = location.hash.split("?");
  const [, name, id] = path.split("/");
  const query = new URLSearchParams(search);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  fill(tools);
  fill(main);
  scrollTo(0, 0);

  const screen = {
    id: id && encodeURIComponent(id),
    signal,
    tools,
    number: (key) => (/^\d+$/.test(query.get(key)) ? Number(query.get(key)) : null),
    show: (element) => signal.aborted || element.isConnected || fill(main, element),
    remember: (state) => history.replaceState(null, "", url(path, state)),
    name(title, section) {
      document.title = `${title} · Stockfinch`;
      for (const link of document.querySelectorAll("[data-section]")) {
        link.ariaCurrent = link.dataset.section === section ? "page" : null;
      }
    },
  };
  try {
    await ((id ? GAME_SCREENS : SCREENS).get(name) ?? playLobby)(screen);
  } catch (error) {
    if (error.status === undefined) return report(error);
    if (error.people) {
      const look = (seat) => location.replace(url(path, { ...Object.fromEntries(query), seat }));
      return screen.show(
        h("div.curtain.panel", h("h1", "Who is looking?"), viewerChoices(error, look)),
      );
    }
    const home = h("a.button.primary", { href: "#/" }, "To the saved games");
    screen.show(
      h("div.curtain.panel", h("h1", "This cannot be shown"), h("p", capital(error.message)), home),
    );
  }
}

function switchTheme() {
  const shown =
    document.documentElement.dataset.theme ??
    (matchMedia("(prefers-color-scheme: dark)").matches && "dark");
  document.documentElement.dataset.theme = shown === "dark" ? "light" : "dark";
  localStorage.setItem("theme", document.documentElement.dataset.theme);
}

if (localStorage.getItem("theme"))
  document.documentElement.dataset.theme = localStorage.getItem("theme");
// The token is in a cookie by now, and has no place in a bookmark or a screenshot.
if (location.search) history.replaceState(null, "", `/${location.hash}`);
fill(
  document.getElementById("tools"),
  tools,
  iconButton("help", "Help", showHelp),
  iconButton("theme", "Light or dark", switchTheme),
);
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});
addEventListener("hashchange", route);
route();
