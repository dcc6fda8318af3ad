// The form that starts a game, against bots or at a real table.

import { UNKNOWN } from "./cards.js";
import { capital, h, patch, range } from "./dom.js";
import { icon } from "./icons.js";
import { act } from "./input.js";
import { language, NAME_CARDS_NOTE, NAME_CARDS_PRESET, translated } from "./names.js";
import { chip, dropDown, field, segmented } from "./pickers.js";
import { rules } from "./rules.js";
import { lastRuleset, rememberRuleset, rulesFields } from "./rules-form.js";
import { seatLines, seatOf } from "./seat-form.js";
import { facts, post } from "./server.js";
import { typeAhead } from "./type-ahead.js";

export const PLAYER_COUNTS = facts.player_counts.map((count) => [count, count]);
export const GOAL_SIDES = [
  ["green", "Green: ranked"],
  ["blue", "Blue: per item"],
];

export const goalChoices = () => rules.goals.map((goal) => [goal, facts.goals[goal]]);

const USUAL_LEVEL = 4;
// Finches that are not cards of the game, so that the log cannot be misread.
const BOT_NAMES = ["Linnet", "Serin", "Redpoll", "Citril", "Canary"];
const PRESET_NAMES = {
  "swift-start": "Swift-start birds",
  tournament: "Tournament bans",
  arena: "Board Game Arena bans",
  "name-cards": NAME_CARDS_PRESET,
  "base-birds": "Base-game birds",
};
const MOST_LISTED = 20;

function usualName(seats, index) {
  const { sitter } = seats[index];
  const alike = seats.filter((seat) => seat.sitter === sitter);
  if (sitter === "person") return alike.length > 1 ? `Player ${index + 1}` : "You";
  if (sitter === "opponent") return alike.length > 1 ? `Rival ${index + 1}` : "Rival";
  return BOT_NAMES.at(index - 1);
}

/** The index of the seat whose cards are best known. Among equals, it is the one to move. */
function ownSeat({ players, to_move: mover }) {
  const knowledge = ({ hand, bonus }) => {
    const cards = [...hand, ...bonus];
    return cards.includes(UNKNOWN) ? 0 : cards.length ? 2 : 1;
  };
  const ranks = players.map((player, index) => 2 * knowledge(player) + (index + 1 === mover));
  return ranks.indexOf(Math.max(...ranks));
}

function usualSettings(mode, position) {
  const other = mode === "play" ? USUAL_LEVEL : "opponent";
  const own = position ? ownSeat(position) : 0;
  const seats = BOT_NAMES.map((_, n) => ({ name: "", sitter: n === own ? "person" : other }));
  const count = position?.players.length ?? 2;
  const settings = { count, seats, side: "green", exclude: [] };
  const last = position ? null : JSON.parse(localStorage.getItem(`new-game-1-${mode}`));
  return { ...settings, first: mode === "play" ? 0 : 1, ...last };
}

/** What is left out of other rulesets is remembered, but neither shown nor sent. */
const isIn = (ruleset, name) => ruleset.cards.has(name) || name in ruleset.presets;

function leftOut(ruleset, exclude, set) {
  const toggle = (name) =>
    set(exclude.includes(name) ? exclude.filter((own) => own !== name) : [...exclude, name]);
  const preset = ([name, cards]) => {
    const state = { "aria-pressed": String(exclude.includes(name)), "data-key": name };
    const title = cards.length > MOST_LISTED ? `${cards.length} cards` : cards.join(", ");
    const properties = { ...state, title: translated(title), onclick: () => toggle(name) };
    return h("button.toggle", properties, PRESET_NAMES[name] ?? capital(name));
  };
  const singles = exclude.filter((name) => ruleset.cards.has(name));
  const others = [...ruleset.cards].filter((name) => !exclude.includes(name));
  const excuse = (name) => `${name} is left out already.`;
  return h(
    "div.buttons",
    Object.entries(ruleset.presets).map(preset),
    singles.map((name) => chip(name, () => toggle(name))),
    typeAhead("Another card", others, toggle, { excuse, ruleset }),
    language && !exclude.includes("name-cards") && h("small", NAME_CARDS_NOTE),
  );
}

/** With a `position`, the game starts there and not at setup. */
export function newGameForm(mode, position = null) {
  const settings = usualSettings(mode, position);
  const seats = () => settings.seats.slice(0, settings.count);
  let ruleset = lastRuleset();
  const changed = () => {
    if (settings.first > settings.count) settings.first = 1;
    if (!position) localStorage.setItem(`new-game-1-${mode}`, JSON.stringify(settings));
    draw();
  };
  const set = (key) => (value) => {
    settings[key] = value;
    changed();
  };

  const setRules = (chosen) => {
    ruleset = chosen;
    rememberRuleset(chosen);
    draw();
  };

  const tableSettings = () => {
    const starters = range(settings.count).map((index) => [index + 1, `Seat ${index + 1}`]);
    const choices = mode === "play" ? [[0, "Anyone, at random"], ...starters] : starters;
    return [
      rulesFields(ruleset, setRules),
      field("Goal board", segmented("Goal board", GOAL_SIDES, settings.side, set("side"))),
      field("First to move", dropDown("First to move", choices, settings.first, set("first"))),
      field("Leave out", leftOut(ruleset, settings.exclude, set("exclude"))),
    ];
  };

  const start = async () => {
    const { count, first, side, exclude } = settings;
    const seat = ({ name, sitter }, n) => seatOf(name.trim() || usualName(seats(), n), sitter);
    const { id } = await post("/games", {
      mode,
      seats: seats().map(seat),
      position,
      goal_side: side,
      first_player: first || 1 + Math.floor(Math.random() * count),
      exclude: exclude.filter((name) => isIn(ruleset, name)),
      ...ruleset.settings,
    });
    location.hash = `#/game/${id}`;
  };
  const onsubmit = (event) => {
    event.preventDefault();
    return act(start);
  };

  const form = h("form.new-game", { onsubmit });
  function draw() {
    const label = mode === "play" ? "Start the game" : "Follow the game";
    patch(
      form,
      !position &&
        field("Players", segmented("Players", PLAYER_COUNTS, settings.count, set("count"))),
      seatLines(mode, seats(), (index) => usualName(seats(), index), changed),
      !position && tableSettings(),
      h("button.primary.large", { type: "submit" }, icon("bird"), label),
    );
  }
  draw();
  return form;
}
