// The opening adviser: from a deal to a ranking of what to keep.

import { Advice } from "../advice.js";
import { birdCard, bonusCard, isBeakGoal } from "../cards.js";
import { confirmed, iconButton } from "../dialogs.js";
import { h, patch, range } from "../dom.js";
import { keep, recall } from "../kept.js";
import { cardName } from "../names.js";
import { GOAL_SIDES, goalChoices, PLAYER_COUNTS } from "../new-game.js";
import { chip, dropDown, field, segmented } from "../pickers.js";
import { Reading } from "../reading.js";
import { playBy, rules } from "../rules.js";
import { lastRuleset, rememberRuleset, rulesFields } from "../rules-form.js";
import { facts } from "../server.js";
import { typeAhead } from "../type-ahead.js";

const SIZES = { hand: 5, bonus: 2, tray: facts.tray_slots, goals: facts.rounds };
const KEPT_DEAL = "deal";
const NO_DEAL = {
  players: 2,
  place: null,
  goal_side: "green",
  hand: [],
  bonus: [],
  tray: [],
  goals: [],
};
const PLACES = ["1st", "2nd", "3rd", "4th", "5th"].map((word, index) => [index + 1, word]);

export function adviserScreen(screen) {
  const deal = { ...NO_DEAL, ...lastRuleset().settings, ...recall(KEPT_DEAL) };
  const reading = new Reading(screen.signal, "/opening/reading");
  const advice = new Advice(screen.signal, { reading });
  const form = h("section.panel.deal");
  const table = h("section.panel.deal");
  const set = (key) => (value) => {
    deal[key] = value;
    if (deal.place > deal.players) deal.place = null;
    keep(KEPT_DEAL, deal);
    draw();
  };
  const without = (key, name) => () => set(key)(deal[key].filter((own) => own !== name));
  const box = (key, label, pile) => {
    const free = pile.filter((name) => ![...deal.hand, ...deal.bonus, ...deal.tray].includes(name));
    // One key for the birds and the bonus cards, so that typing runs on from one to the other.
    const isNext = key === "hand" || (key === "bonus" && deal.hand.length === SIZES.hand);
    const add = (name) => set(key)([...deal[key], name]);
    const misfit = key === "bonus" ? "is not a bonus card" : "is not a bird";
    const excuse = (name) => `${name} ${pile.includes(name) ? "is named already" : misfit}.`;
    const settings = { key: isNext ? "next" : key, excuse };
    return deal[key].length < SIZES[key] && typeAhead(label, free, add, settings);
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
    const choices = [[undefined, `Round ${round + 1}: not known`], ...goalChoices()];
    const choose = (name) =>
      set("goals")(name ? deal.goals.toSpliced(round, 1, name) : deal.goals.slice(0, round));
    return dropDown(`Goal of round ${round + 1}`, choices, deal.goals[round], choose);
  };

  const setRules = async (ruleset) => {
    const cards = ["hand", "bonus", "tray"].flatMap((key) => deal[key]);
    const firstLost = deal.goals.findIndex((name) => !ruleset.goals.includes(name));
    const goals = firstLost < 0 ? deal.goals : deal.goals.slice(0, firstLost);
    const lost = [
      ...cards.filter((name) => !ruleset.cards.has(name)).map(cardName),
      ...deal.goals.slice(goals.length).map((name) => `the goal “${facts.goals[name]}”`),
    ];
    const text = `This takes away ${lost.join(", ")}.`;
    if (lost.length && !(await confirmed("Change the rules?", text, "Change them"))) return;
    for (const key of ["hand", "bonus", "tray"])
      deal[key] = deal[key].filter((name) => ruleset.cards.has(name));
    Object.assign(deal, ruleset.settings);
    rememberRuleset(ruleset);
    set("goals")(goals);
  };

  function draw() {
    playBy(deal);
    form.classList.toggle("beaks", deal.goals.some(isBeakGoal));
    const places = [[null, "Unknown"], ...PLACES.slice(0, deal.players)];
    patch(
      form,
      h("header", h("h2", "Your five birds"), box("hand", "Add a bird", rules.birds)),
      dealt("hand", (name) => birdCard(name)),
      h("header", h("h2", "Your two bonus cards"), box("bonus", "Add a bonus card", rules.bonus)),
      dealt("bonus", (name) => bonusCard(name)),
    );
    patch(
      table,
      h(
        "header",
        h("h2", "The table"),
        h("small", "The advice is averaged over what you leave out."),
      ),
      rulesFields(rules, setRules),
      field("Players", segmented("Players", PLAYER_COUNTS, deal.players, set("players"))),
      field("You play", segmented("You play", places, deal.place, set("place"))),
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
          box("tray", "Add to the tray", rules.birds),
        ),
      ),
    );
    reading.follow(deal);
    if (deal.hand.length === SIZES.hand && deal.bonus.length === SIZES.bonus) {
      advice.start({ path: "/opening", body: deal, question: { kind: "opening" } });
    } else advice.clear("Name all seven cards, and the best keeps will be ranked here.");
  }

  screen.name("Opening adviser", "analyze");
  screen.show(h("div.adviser", h("h1", "Opening adviser"), form, advice.element, table));
  draw();
  form.querySelector("input")?.focus();
}
