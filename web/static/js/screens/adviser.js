// The opening adviser: from a deal to a ranking of what to keep.

import { Advice } from "../advice.js";
import { birdCard, bonusCard } from "../cards.js";
import { iconButton } from "../dialogs.js";
import { h, range, redraw } from "../dom.js";
import { GOAL_SIDES, PLAYER_COUNTS } from "../new-game.js";
import { chip, dropDown, field, segmented, typeAhead } from "../pickers.js";
import { facts } from "../server.js";

const SIZES = { hand: 5, bonus: 2, tray: 3, goals: 4 };
const deal = { players: 2, goal_side: "green", hand: [], bonus: [], tray: [], goals: [] };

export function adviserScreen(screen) {
  const advice = new Advice(screen.signal);
  const form = h("section.panel.deal");
  const table = h("section.panel.deal");
  const set = (key) => (value) => {
    deal[key] = value;
    draw();
  };
  const without = (key, name) => () => set(key)(deal[key].filter((own) => own !== name));
  const box = (key, label, pile) => {
    const free = Object.keys(pile).filter(
      (name) => ![...deal.hand, ...deal.bonus, ...deal.tray].includes(name),
    );
    // One key for the birds and the bonus cards, so that typing runs on from one to the other.
    const isNext = key === "hand" || (key === "bonus" && deal.hand.length === SIZES.hand);
    const add = (name) => set(key)([...deal[key], name]);
    return (
      deal[key].length < SIZES[key] && typeAhead(label, free, add, { key: isNext ? "next" : key })
    );
  };
  const dealt = (key, card) => {
    const blanks = range(SIZES[key] - deal[key].length).map(() =>
      h("div.blank", { class: `for-${key}` }),
    );
    const held = (name) =>
      h("div.removable", card(name), iconButton("close", `Remove ${name}`, without(key, name)));
    return h("div.dealt", deal[key].map(held), blanks);
  };
  const goal = (round) => {
    const choices = [[undefined, `Round ${round + 1}: not known`], ...Object.entries(facts.goals)];
    const choose = (name) =>
      set("goals")(name ? deal.goals.toSpliced(round, 1, name) : deal.goals.slice(0, round));
    return dropDown(`Goal of round ${round + 1}`, choices, deal.goals[round], choose);
  };

  function draw() {
    redraw(
      form,
      h("header", h("h2", "Your five birds"), box("hand", "Add a bird", facts.birds)),
      dealt("hand", (name) => birdCard(name)),
      h("header", h("h2", "Your two bonus cards"), box("bonus", "Add a bonus card", facts.bonus)),
      dealt("bonus", (name) => bonusCard(name)),
    );
    redraw(
      table,
      h("header", h("h2", "The table"), h("small", "What you leave out is dealt at random.")),
      field("Players", segmented("Players", PLAYER_COUNTS, deal.players, set("players"))),
      field("Goal board", segmented("Goal board", GOAL_SIDES, deal.goal_side, set("goal_side"))),
      field(
        "Goals",
        h("div.buttons", range(Math.min(deal.goals.length + 1, SIZES.goals)).map(goal)),
      ),
      field(
        "Tray",
        h(
          "div.buttons",
          deal.tray.map((name) => chip(name, without("tray", name))),
          box("tray", "Add to the tray", facts.birds),
        ),
      ),
    );
    if (deal.hand.length === SIZES.hand && deal.bonus.length === SIZES.bonus) {
      advice.start({ path: "/opening", body: deal, question: { kind: "opening" } });
    } else advice.clear("Name all seven cards, and the best keeps will be ranked here.");
  }

  screen.name("Opening adviser", "analyze");
  screen.show(h("div.adviser", h("h1", "Opening adviser"), form, advice.element, table));
  draw();
  form.querySelector("input")?.focus();
}
