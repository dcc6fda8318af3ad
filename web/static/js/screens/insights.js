// Where a player loses points, across saved games.

import { report } from "../dialogs.js";
import { counted, h, patch } from "../dom.js";
import { learner, learnerField, learningHeader, passedOver } from "../learner.js";
import { get, Latest, outcome, url } from "../server.js";
import { WHEN } from "./lobby.js";

const LEGEND =
  "Lost is points of margin a game, and ± its standard error. Decisions leave out the trivial: " +
  "those in which no sensible move looks half a point worse than another.";

export async function insightsScreen(screen) {
  screen.name("Insights");
  const body = h("div.review.learning");
  const [loading, reviewing] = [new Latest(screen.signal), new Latest(screen.signal)];
  let found = null;
  /** How far the reviews have got, while they run. */
  let running = null;

  async function load() {
    found = await get(url("/insights", { player: learner() }), loading.start());
    draw();
  }

  async function review() {
    const advance = (message) => {
      if (!message.games) return;
      const hasFinishedOne = message.game > running.game;
      running = message;
      if (hasFinishedOne) load().catch(report);
      else draw();
    };
    const signal = reviewing.start();
    running = { progress: 0, game: 1, games: found.waiting };
    draw();
    await outcome("/insights/review", { player: learner() }, signal, advance).catch(report);
    if (screen.signal.aborted) return;
    running = null;
    await load();
  }

  function offer() {
    if (running) {
      const { progress, game, games } = running;
      return h(
        "section.panel.stack",
        h("p", `Reviewing game ${game} of ${games}. Those that are done are kept.`),
        h("progress", { max: 1, value: progress, "aria-label": "Progress of the reviews" }),
        h("div", h("button", { onclick: () => reviewing.stop(), "data-key": "stop" }, "Stop")),
      );
    }
    const games = counted(found.waiting, "game");
    const brief = found.brief ? ` (${found.brief} counted below from a brief review)` : "";
    return (
      found.waiting > 0 &&
      h(
        "section.panel.stack",
        h("p", `Still to review: ${games}${brief}. That takes up to 20 seconds a game.`),
        h("div", h("button.primary", { onclick: review, "data-key": "review" }, `Review ${games}`)),
      )
    );
  }

  function draw() {
    const { names, insights, waiting, unfinished, faults } = found;
    patch(
      body,
      learningHeader("Insights", "insights"),
      !running && learnerField(names, load),
      offer(),
      insights ? breakdowns(insights) : !waiting && noGames(),
      unfinished > 0 && h("p.nothing", `Left out: ${counted(unfinished, "unfinished game")}.`),
      passedOver(faults),
    );
    const bar = body.querySelector("progress");
    if (bar) bar.value = running.progress;
  }

  await load();
  screen.show(body);
}

const noGames = () =>
  h(
    "section.panel.stack",
    h("h2", "There is no finished game yet"),
    h(
      "p",
      "Play one to its end, here or in the terminal. This page then shows where your points go.",
    ),
    h(
      "div.buttons",
      h("a.button.primary", { href: "#/" }, "Play a game"),
      h("a.button", { href: "#/puzzles" }, "Try a puzzle"),
    ),
  );

function breakdowns({ sentences, periods, rounds, kinds, habits, worst }) {
  const span = ({ first, last }) => (first === last ? `Game ${first}` : `Games ${first}–${last}`);
  const overTime = periods.map((period) => ({ ...period, label: span(period) }));
  const wrong = habits.map((habit) => ({ ...habit, label: habit.text }));
  return [
    h("p.lead", sentences.join(" ")),
    h(
      "div.breakdowns",
      periods.length > 1 && losses("Over time", overTime),
      losses("By round", rounds, "Faults", "Decisions"),
      losses("By kind of decision", kinds, "Faults", "Decisions"),
      wrong.length > 0 && losses("Wrong actions", wrong, "Faults"),
      worst.length > 0 &&
        h(
          "section.panel",
          h("header", h("h2", "The costliest games")),
          h("ul.saved", worst.map(gameLine)),
        ),
    ),
    h("p.nothing", LEGEND),
  ];
}

/** `counts` are the headings of further columns, each named for a key of the rows. */
function losses(heading, rows, ...counts) {
  const most = Math.max(...rows.map(({ loss }) => loss)) || 1;
  const line = (row) =>
    h(
      "tr",
      h("th", { scope: "row" }, row.label, h("span.loss-bar", { "--share": `${row.loss / most}` })),
      h("td", row.loss.toFixed(1), row.error > 0 && h("small", ` ±${row.error.toFixed(1)}`)),
      counts.map((name) => h("td", row[name.toLowerCase()])),
    );
  const headings = ["Lost", ...counts].map((text) => h("th", { scope: "col" }, text));
  return h(
    "section.panel",
    { "aria-label": heading },
    h(
      "table.figures",
      h("thead", h("tr", h("th", { scope: "col" }, h("h2", heading)), headings)),
      h("tbody", rows.map(line)),
    ),
  );
}

function gameLine({ name, saved, loss, id, command }) {
  const about = [
    h("b", `${loss.toFixed(1)} points lost`),
    h("small", h("bdi", name), ` · ${WHEN.format(saved * 1000)}`),
  ];
  return h(
    "li",
    id ? h("a", { href: `#/review/${id}` }, about) : h("div", about, h("code", command)),
  );
}
