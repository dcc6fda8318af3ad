// The first screen of each section, and the list of saved games.

import { birdPicture } from "../art.js";
import { confirmed, iconButton, tool } from "../dialogs.js";
import { capital, fill, h } from "../dom.js";
import { exportGame, gameLink, importGame } from "../files.js";
import { icon } from "../icons.js";
import { act } from "../input.js";
import { newGameForm } from "../new-game.js";
import { get, request } from "../server.js";

const MODE_NAMES = { play: "Game", table: "Real table", analysis: "Analysis" };
export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function banner(habitat, birds, title, text) {
  const flock = h("div.flock", birds.map(birdPicture));
  return h("header.banner", { class: habitat }, h("div", h("h1", title), h("p", text)), flock);
}

async function savedGames(signal, heading, linkOf, isListed = () => true) {
  const list = h("ul.saved");
  const line = (game) => {
    const remove = async () => {
      if (
        !(await confirmed("Delete this game?", `“${game.title}” will be gone for good.`, "Delete"))
      )
        return;
      await act(async () => {
        await request("DELETE", `/games/${game.id}`);
        await draw();
      });
    };
    const state = game.scores?.length ? `Ended ${game.scores.join(" – ")}` : `Round ${game.round}`;
    const sets = game.expansions?.map(capital).join(", ");
    const parts = [MODE_NAMES[game.mode], sets, state, WHEN.format(game.saved * 1000)];
    const facts = game.fault ?? parts.filter(Boolean).join(" · ");
    const about = [h("b", game.title), h("small", facts)];
    return h(
      "li",
      game.fault ? h("div", about) : h("a", { href: linkOf(game) }, about),
      !game.fault &&
        iconButton("save", `Export ${game.title}`, async () =>
          exportGame(game.id, await get(`/games/${game.id}`, signal)),
        ),
      iconButton("close", `Delete ${game.title}`, remove),
    );
  };
  const draw = async () => {
    const games = (await get("/games", signal)).filter(isListed);
    fill(
      list,
      games.length
        ? games.map(line)
        : h("li.nothing", "Nothing here yet. Games are saved as they go."),
    );
  };
  await draw();
  return h(
    "section.panel",
    h("header", h("h2", heading), tool("open", "Import", importGame)),
    list,
  );
}

const panel = (heading, ...content) => h("section.panel", h("header", h("h2", heading)), content);
const door = (href, picture, title, text) =>
  h("a.door", { href }, icon(picture), h("b", title), h("span", text));
const resume = (game) => gameLink(game.id, game.mode);

export async function playLobby(screen) {
  screen.name("Play", "play");
  const birds = ["Northern Cardinal", "Blue Jay", "American Goldfinch"];
  const games = await savedGames(screen.signal, "Saved games", resume);
  const learn = door("#/learn", "hint", "Get better", "Card values, puzzles and insights.");
  learn.classList.add("quiet");
  screen.show(
    h(
      "div.lobby",
      banner(
        "forest",
        birds,
        "Play Wingspan",
        "For two to five people and bots, with or without expansions.",
      ),
      panel("New game", newGameForm("play")),
      h("div.stack", games, learn),
    ),
  );
}

export function learnLobby(screen) {
  screen.name("Get better");
  const birds = ["Common Raven", "Black-Billed Magpie", "Steller's Jay"];
  screen.show(
    h(
      "div.lobby.single",
      banner("wetland", birds, "Get better", "Learn from the engine's games, and from your own."),
      door("#/cards", "card", "What cards are worth", "Every bird and bonus card in points."),
      door("#/puzzles", "hint", "Puzzles", "Find the one clearly best turn, and then see why."),
      door("#/insights", "graph", "Insights", "Where you lose points, across your games."),
    ),
  );
}

export async function tableLobby(screen) {
  screen.name("Real table", "table");
  const text =
    "Follow a cardboard game, or re-enter an online one. You enter what happens; Stockfinch advises.";
  const games = await savedGames(
    screen.signal,
    "Games followed",
    resume,
    ({ mode }) => mode === "table",
  );
  const midGame = door(
    "#/editor",
    "edit",
    "Already under way?",
    "Set up the table in the editor, and follow it from there.",
  );
  screen.show(
    h(
      "div.lobby",
      banner(
        "grassland",
        ["California Quail", "Killdeer", "Western Meadowlark"],
        "At a real table",
        text,
      ),
      panel("From setup", newGameForm("table")),
      h("div.stack", midGame, games),
    ),
  );
}

export async function analyzeLobby(screen) {
  screen.name("Analyze", "analyze");
  const text = "See the best turns in any position, and why they are best.";
  const games = await savedGames(screen.signal, "Step through a game", ({ id }) => `#/board/${id}`);
  screen.show(
    h(
      "div.lobby",
      banner("wetland", ["Wood Duck", "Great Blue Heron", "Belted Kingfisher"], "Analyze", text),
      h(
        "div.stack",
        door("#/editor", "edit", "Position editor", "Set up any table, or open a position file."),
        door(
          "#/opening",
          "card",
          "Opening adviser",
          "Name five birds and two bonus cards, and see what to keep.",
        ),
      ),
      games,
    ),
  );
}

export async function reviewLobby(screen) {
  screen.name("Review", "review");
  const text =
    "Every decision graded, luck told apart from skill, and your costliest mistakes to try again.";
  const games = await savedGames(screen.signal, "Choose a game", ({ id }) => `#/review/${id}`);
  const birds = ["Barn Owl", "Bald Eagle", "Great Horned Owl"];
  screen.show(h("div.lobby.single", banner("forest", birds, "Review", text), games));
}
