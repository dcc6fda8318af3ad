// Shows the screen that the address names: #/NAME, or #/NAME/GAME?QUERY.

import { dismissNotice, iconButton, report } from "./dialogs.js";
import { capital, fill, h } from "./dom.js";
import { showHelp } from "./help.js";
import { newQuestion } from "./input.js";
import { chooseLanguage } from "./languages.js";
import { adviserScreen } from "./screens/adviser.js";
import { boardScreen } from "./screens/board.js";
import { cardTableScreen } from "./screens/card-table.js";
import { editorScreen } from "./screens/editor.js";
import { gameScreen } from "./screens/game.js";
import { insightsScreen } from "./screens/insights.js";
import { analyzeLobby, learnLobby, playLobby, reviewLobby, tableLobby } from "./screens/lobby.js";
import { puzzleScreen } from "./screens/puzzle.js";
import { puzzlesScreen } from "./screens/puzzles.js";
import { retryScreen } from "./screens/retry.js";
import { reviewScreen } from "./screens/review.js";
import { url } from "./server.js";
import { cover, setViewer, viewerOf } from "./viewer.js";
import { hideWorth } from "./worth.js";

const SCREENS = new Map(
  Object.entries({
    analyze: analyzeLobby,
    review: reviewLobby,
    table: tableLobby,
    editor: editorScreen,
    opening: adviserScreen,
    learn: learnLobby,
    cards: cardTableScreen,
    puzzles: puzzlesScreen,
    insights: insightsScreen,
  }),
);
const GAME_SCREENS = new Map(
  Object.entries({
    game: gameScreen,
    board: boardScreen,
    review: reviewScreen,
    retry: retryScreen,
    puzzle: puzzleScreen,
    editor: editorScreen,
  }),
);

const main = document.getElementById("screen");
const tools = h("div.screen-tools");
let leaving = new AbortController();

/** Safari refuses the hundredth change in a few seconds, which quick steps through a game reach. */
function setAddress(address) {
  try {
    history.replaceState(null, "", address);
  } catch (error) {
    if (error.name !== "SecurityError") throw error;
  }
}

/** What a screen is handed: its game, who is looking, and its parts of the page. */
function screenAt(path, id, query, signal) {
  return {
    id,
    path: `/games/${id}`,
    seat: viewerOf(id),
    signal,
    tools,
    number: (key) => (/^\d+$/.test(query.get(key)) ? Number(query.get(key)) : null),
    show: (element) => signal.aborted || element.isConnected || fill(main, element),
    remember: (state) => setAddress(url(path, state)),
    reload: route,
    /** Hand the screen to a seat, or with null to nobody. */
    lookAs(seat) {
      setViewer(id, seat);
      route();
    },
    name(title, section) {
      document.title = `${title} · Stockfinch`;
      for (const link of document.querySelectorAll("[data-section]")) {
        link.ariaCurrent = link.dataset.section === section ? "page" : null;
      }
    },
  };
}

function clear() {
  leaving.abort();
  newQuestion();
  dismissNotice();
  hideWorth();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  fill(tools);
  fill(main);
}

async function route() {
  clear();
  scrollTo(0, 0);
  leaving = new AbortController();
  const [path, search] = location.hash.split("?");
  const [, name, id] = path.split("/");
  const query = new URLSearchParams(search);
  const screen = screenAt(path, id && encodeURIComponent(id), query, leaving.signal);
  try {
    await ((id ? GAME_SCREENS : SCREENS).get(name) ?? playLobby)(screen);
  } catch (error) {
    if (error.status === undefined) return report(error);
    if (error.people) return cover(screen, error.people);
    const home = h("a.button.primary", { href: "#/" }, "To the saved games");
    screen.show(
      h("div.curtain.panel", h("h1", "This cannot be shown"), h("p", capital(error.message)), home),
    );
  }
}

function switchTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  localStorage.setItem("theme", dataset.theme);
}

// The token is in a cookie by now, and has no place in a bookmark or a screenshot.
if (location.search) history.replaceState(null, "", `/${location.hash}`);
fill(
  document.getElementById("tools"),
  tools,
  iconButton("language", "Language of card names", () => chooseLanguage(route)),
  iconButton("help", "Help", showHelp),
  iconButton("theme", "Light or dark", switchTheme),
);
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});
addEventListener("hashchange", route);
// A browser may keep a page alive in its history, with a hand on it.
addEventListener("pagehide", () => {
  setViewer(null, null);
  clear();
});
addEventListener("pageshow", ({ persisted }) => persisted && route());
route();
