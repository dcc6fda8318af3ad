// Choosing which puzzles to solve, and finding the next.

import { report } from "../dialogs.js";
import { counted, h, patch } from "../dom.js";
import { learner, learnerField, learningHeader, passedOver } from "../learner.js";
import { field, segmented } from "../pickers.js";
import { rulesetOf } from "../rules.js";
import { lastRuleset, rulesFields } from "../rules-form.js";
import { facts, get, Latest, outcome, url } from "../server.js";

const KEPT_WISH = "puzzles";
const SOURCES = Object.entries({ mistakes: "My mistakes", "self-play": "Self-play" });
const GOAL_SIDES = Object.entries({ green: "Green", blue: "Blue" });
const ABOUT =
  "Each position has one clearly best turn, which a long search has confirmed. " +
  "Play the whole turn, and then see why. One that you fail comes back later.";

function keptWish(source = "self-play") {
  const usual = { source, players: 2, goal_side: "green", ...lastRuleset().settings };
  return { ...usual, ...JSON.parse(localStorage.getItem(KEPT_WISH)) };
}

/** The next puzzle's `link`, or why there is `none`. `besides` is the id of the one on the table. */
export async function findPuzzle(signal, besides = null) {
  const body = { ...keptWish(), player: learner(), besides };
  const { id, tries, none } = await outcome("/puzzles", body, signal);
  return { link: id && url(`#/puzzle/${id}`, { tries }), none };
}

export async function puzzlesScreen(screen) {
  screen.name("Puzzles");
  const body = h("div.review.learning.narrow");
  const finding = new Latest(screen.signal);
  const overview = await get(url("/puzzles", { player: learner() }), screen.signal);
  const wish = keptWish(overview.reviewed ? "mistakes" : "self-play");

  function change(changes) {
    finding.stop();
    localStorage.setItem(KEPT_WISH, JSON.stringify(Object.assign(wish, changes)));
    draw();
  }

  async function start() {
    change({});
    draw({ isFinding: true });
    try {
      const { link, none } = await findPuzzle(finding.start());
      if (link) location.assign(link);
      else draw({ none });
    } catch (error) {
      if (error.name !== "AbortError") draw();
      report(error);
    }
  }

  const choice = (label, key, choices) =>
    field(
      label,
      segmented(label, choices, wish[key], (value) => change({ [key]: value })),
    );
  const selfPlayFields = () => [
    rulesFields(rulesetOf(wish), ({ settings }) => change(settings)),
    choice(
      "Players",
      "players",
      facts.player_counts.map((count) => [count, count]),
    ),
    choice("Goals", "goal_side", GOAL_SIDES),
  ];

  function draw({ isFinding = false, none = null } = {}) {
    const isOwn = wish.source === "mistakes";
    const begin = { onclick: start, disabled: isOwn && !overview.reviewed, "data-key": "start" };
    const stop = h("button", { onclick: () => change({}), "data-key": "stop" }, "Stop");
    patch(
      body,
      learningHeader("Puzzles", "puzzles"),
      h(
        "section.panel.stack",
        h("p", ABOUT),
        h(
          "div",
          choice("From", "source", SOURCES),
          isOwn ? learnerField(overview.names, screen.reload) : selfPlayFields(),
        ),
        isOwn && aboutGames(overview),
        h("p", { role: "status", hidden: !none }, none),
        isFinding
          ? h("div.buttons", h("span.thinking", "Looking for a puzzle"), stop)
          : h("button.primary.large", begin, "Start"),
        overview.tally && h("p.nothing", overview.tally),
      ),
      passedOver(overview.faults),
    );
  }

  screen.show(body);
  draw();
}

function aboutGames({ reviewed, waiting }) {
  const words = reviewed
    ? `From ${counted(reviewed, "reviewed game")}, costliest mistake first.`
    : `Your mistakes come from ${waiting ? "reviewed" : "finished"} games, and there is none yet.`;
  const [href, text] = waiting
    ? ["#/insights", `${counted(waiting, "game")} to review`]
    : ["#/", "Play a game"];
  return h(
    "div.buttons",
    h("p", words),
    (waiting > 0 || !reviewed) && h("a.button", { href }, text),
  );
}
